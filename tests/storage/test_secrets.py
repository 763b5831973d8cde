"""What leaves the host of an unfinished game."""

import io
from dataclasses import replace
from random import Random
from zipfile import ZipFile

import pytest

from dicetrip.match.catching_up import strands, with_latecomer
from dicetrip.match.dice import new_secret_seed
from dicetrip.match.lineups import same_dice
from dicetrip.match.match import Match
from dicetrip.match.reading import read_bytes
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.storage.copies import covers, versions_of
from dicetrip.storage.deals import past_of
from dicetrip.storage.exporting import copy_to_send
from dicetrip.storage.games import SavedGames
from dicetrip.storage.importing import Imported
from tests.games import new_game, random_game, random_step
from tests.storage.folders import export_from, import_into, user_at
from tests.storage.helpers import refreshed


def sent(user, record):
    return read_bytes(write_bytes(copy_to_send(user, record))).record


def moves_in(record):
    return {(seat, n) for seat, moves in strands(record).items() for n in range(len(moves))}


@pytest.mark.parametrize(
    ("game_id", "late"),
    [("dodge-dice", ()), *(("rolling-america", at) for at in [(), (30,), (12, 16), (40, 52)])],
)
def test_a_copy_holds_only_what_the_table_has_seen_and_never_forks(home, game_id, late):
    user, rng = user_at(home), Random(1)
    match = Match(new_game(game_id, 3, new_secret_seed()))
    revealed, copies = set(), []
    for step in range(110):
        if match.finished:
            break
        if step in late:
            match = Match(with_latecomer(match.record, Player(f"Late {step}")))
        random_step(match, rng)
        revealed |= moves_in(match.view(None).record)
        if not match.finished:
            copies.append(copy := sent(user, match.record))
            assert copy.seed is None and moves_in(copy) <= revealed
            assert late or moves_in(copy) == revealed
    assert len(copies) > 20
    for copy in copies[::7]:
        # Whoever opens it gives it other dice.
        opened = Match(copy)
        (version,) = versions_of({"copy": opened.record, "the real one": match.record})
        assert version.record.seed == match.record.seed and covers(version.record, match.record)
    while not opened.finished:
        random_step(opened, rng)


@pytest.mark.parametrize("chosen", [False, True])
@pytest.mark.parametrize("seed", [(1 << 62) + 12345, 482913])
def test_an_export_keeps_the_secrets_and_comes_back_as_the_same_game(home, tmp_path, seed, chosen):
    user, real = user_at(home), random_game("rolling-america", 2, seed, events=8)
    user.games.save(real)
    user.network_games.keep_hosted(real.id, {})
    data = export_from(user.games, user.games.names() if chosen else None)
    with ZipFile(io.BytesIO(data)) as archive:
        copy = read_bytes(archive.read("games/000001.dicetrip")).record
        assert str((1 << 62) + 12345).encode() not in archive.read("history.json")
    assert (copy.seed, copy.events) == (None, real.events[:6])

    (path := tmp_path / "sent.zip").write_bytes(data)
    assert import_into(user.games, path) == Imported(known=1)
    opened = user.games.open(copy)
    assert (opened.id, opened.seed, opened.events) == (real.id, seed, real.events)
    import_into(restored := SavedGames(tmp_path / "restored"), path)
    played = past_of(refreshed(restored), "rolling-america", 482913).played
    assert played == (seed == 482913 and not chosen)


def test_dice_that_are_no_secret_stay_in_a_copy(home):
    user, ended = user_at(home), random_game("rolling-america", 2, new_secret_seed())
    again = replace(same_dice(ended), events=ended.events[:3])
    for record in (ended, again, random_game("rolling-america", 2, 7, events=3)):
        copy = sent(user, record)
        assert (copy.seed, copy.events) == (record.seed, record.events)
