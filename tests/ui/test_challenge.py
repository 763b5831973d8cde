import json
from dataclasses import replace
from datetime import time
from random import Random

import pytest
from PySide6.QtCore import QVariantAnimation
from PySide6.QtTest import QTest

from dicetrip.match.challenges import invitation, places
from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid, Player
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.present.challenge import tie_break
from dicetrip.ui.history import open_files
from dicetrip.ui.table.challenge import BothMapsPage
from dicetrip.ui.table.confetti import Confetti
from tests.games import random_game, run_dicetrip
from tests.safety.playing import play_on
from tests.ui.coming_back import (
    answer,
    calendar_of,
    daily,
    invitation_of,
    offered,
    open_challenge,
    play_out,
    share,
    take_up,
)
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    dialogs,
    open_record,
    pick_file,
    prefer,
    press,
    read_message,
    settle,
    wait_until,
)
from tests.ui.ears import sounds
from tests.ui.history.helpers import at_rest, listed, open_history, words_on
from tests.ui.positions import AMERICA, DODGE


@pytest.fixture(scope="module")
def adas():
    return random_game(AMERICA, ["Ada"], 77, board="atlas")


def test_a_friend_plays_the_same_dice_unspoiled_quits_and_ends_beside_the_challenger(
    launch, tmp_path
):
    game = random_game(AMERICA, ["Cy", "Ada", Player("Robin", "easy")], 9, board="atlas")
    score = game.state_after().scores[1]
    share(open_record(launch(), game.aided(Aid.HINTED, 1)), "Challenge a friend to beat Ada…")
    pick_file(file := tmp_path / "dare.dicetrip")
    sent = file.read_bytes()
    assert b"Cy" not in sent and b"person" not in sent

    choose(friend := launch(home := tmp_path / "friend"), "Open…")
    pick_file(file)
    words = words_on(page := invitation_of(friend))
    assert all(
        part in words
        for part in ("Challenge from Ada", f"beat {score} Xs", "Ada's game: with hints")
    )
    assert not page.start_button.isEnabled()
    page = take_up(friend, "Bo")
    assert page.view.record.names == ("Bo",) and not page.view.state.marks(0)
    assert f"To beat\n{score} Xs" in words_on(page.banner)
    play_out(page, 9)
    history = open_history(friend)
    assert (listed(history), listed(history, "Game")) == (["Bo"], ["Challenge from Ada"])
    assert history.games.details.view.record.challenge is None
    friend.close()

    friend = launch(home)
    click(friend.page, "Continue")
    play_out(table := friend.page)
    both = friend.page
    assert isinstance(both, BothMapsPage)
    own = table.view.state.scores[0]
    assert [side.accessibleName() for side in both.sides] == [
        f"Bo, {own} Xs",
        f"Ada, {score} Xs, with hints",
    ]
    ours, theirs = (side.badge.outfit for side in both.sides)
    assert ours.color != theirs.color and ours.token != theirs.token
    assert both.verdict.text() == ("Bo beats Ada!" if own < score else "Ada stays ahead of Bo.")
    assert table.view.record.challenge.state_after().marks(0) == game.state_after().marks(1)
    press(Key.Key_Escape)
    assert friend.page is table

    history = open_history(friend)
    assert [(e.names, e.aids) for e in history.watcher.catalog.entries()] == [(("Bo",), ("",))]
    assert [person.name for person in friend.services.people.everyone] == ["Bo"]
    click(history, "Compare")
    assert isinstance(friend.page, BothMapsPage) and file.read_bytes() == sent


def test_opening_it_again_goes_on_and_someone_else_starts_afresh(window, adas):
    open_challenge(window, adas)
    play_out(page := take_up(window, "Bo"), 3)
    begun = page.whole_record()
    assert open_challenge(window, adas).name.currentText() == "Bo"
    assert take_up(window, "bo", "Continue").whole_record() == begun
    open_challenge(window, adas)
    fresh = take_up(window, "Cy").whole_record()
    assert (fresh.names, fresh.events, fresh.replayed) == (("Cy",), (), False)


def test_whoever_has_played_the_same_daily_map_compares_at_once(window):
    open_record(window, daily("Bo", at=time(0, 2)))
    open_challenge(window, daily("Ada"))
    assert take_up(window, "Bo", "Compare").verdict.text() == "Bo ties with Ada."
    open_challenge(window, daily("Cy"))
    assert take_up(window, "Bo", "Compare").verdict.text() == "Bo ties with Cy."
    click(open_history(window), "Compare")
    assert window.page.verdict.text() == "Bo ties with Ada." and len(window.games.names()) == 1


def test_a_look_at_ones_own_challenge_leaves_the_game_as_it_was(window, adas):
    open_record(window, adas)
    open_challenge(window, adas)
    take_up(window, "Ada", "Compare")
    assert listed(open_history(window), "Game") == ["Rolling America · Atlas"]


@pytest.mark.parametrize("ahead", [True, False])
def test_beating_the_challenger_is_cheered_once(launch, ahead):
    games = (random_game(AMERICA, 2, seed) for seed in range(200))
    game = next(g for g in games if g.state_after().winners == (0 if ahead else 1,))
    own, rival = (invitation(game, seat, "Friend").challenge for seat in range(2))
    page = open_record(
        window := launch(animated=True), replace(own, challenge=rival, drafting=(0,), finished=None)
    )
    with sounds() as cues:
        press(Key.Key_Space)
        page.revealing.skip()
        wait_until(lambda: window.page is not page)
        assert window.page.findChild(Confetti).isVisible() == ahead
        prefer(window, "Deutsch")
        prefer(window, "English")
        window.shell.compare(page.view.record, False)
    assert cues.count("win") == ahead


def test_rolls_that_are_not_the_deals_make_no_challenge(window):
    today = daily("Bo")
    window.games.save(forged := replace(today, events=daily("Bo", 1).events))
    window.shell.show_calendar(forged.players[0], None)
    calendar = calendar_of(window)
    window.shell.compare(replace(forged, challenge=invitation(today, 0, "Friend").challenge), False)
    for page in (window.page, calendar):
        assert button(page, "Copy result")
        with pytest.raises(AssertionError, match="0 buttons"):
            button(page, "Challenge a friend…")
        window.shell.back()


def test_a_begun_game_takes_the_challenge_on(window, adas):
    open_record(window, begun := replace(answer(adas, "Bo", 10), challenge=None))
    open_challenge(window, adas)
    take_up(window, "Bo", "Continue")
    open_record(window, begun)  # A copy without it, as the first release leaves one.
    assert read_file(window.games.path_of(begun.id)).record.challenge.names == ("Ada",)


def test_equal_xs_are_ranked_by_the_rules():
    games = (random_game(AMERICA, 2, seed) for seed in range(200))
    game = next(g for g in games if (state := g.state_after()).ties and len(state.winners) == 1)
    first, second = (invitation(game, seat, "Friend").challenge for seat in range(2))
    assert places(both := replace(first, challenge=second)) == game.state_after().places
    assert "fewer powers" in tie_break(both) and not tie_break(replace(first, challenge=first))


@pytest.mark.parametrize(
    ("record", "items"),
    [
        (lambda: random_game(AMERICA, 1, 3), 3),
        (lambda: random_game(DODGE, 2, 3), 2),
        (lambda: replace(random_game(AMERICA, 1, 3), real_dice=True), 1),
    ],
)
def test_only_what_can_be_dealt_again_is_offered(window, record, items):
    whole = ["Copy result", "Copy deal number", "Challenge a friend…"]
    offers = offered(open_record(window, record()))
    assert [title for title in offers if title in whole] == whole[:items]


def test_an_import_leaves_a_challenge_out_and_says_why(window, adas, tmp_path):
    files = [tmp_path / "a.dicetrip", tmp_path / "b.dicetrip"]
    files[0].write_bytes(write_bytes(answer(adas, "Bo")))
    files[1].write_bytes(write_bytes(invitation(adas, 0, "Friend")))
    open_files(window.shell, files)
    wait_until(dialogs)
    assert "It is a challenge." in read_message()
    assert listed(at_rest(window), "Game") == ["Challenge from Ada"]


def test_verify_checks_the_challenge_and_scores_only_the_game_around_it(adas, tmp_path):
    good = write_fields(invitation(adas, 0, "Friend"))
    inner, events = good["challenge"], good["challenge"]["events"]
    cases = {
        "good": good,
        "not ours": good | {"challenge": "a note"},
        "illegal": good | {"challenge": inner | {"events": events[1:]}},
        "unfinished": good | {"challenge": inner | {"events": events[:-1]}},
        "other dice": good | {"seed": 78},
        "forged dice": good | {"seed": 78, "challenge": inner | {"seed": 78}},
        "other board": good | {"options": {}},
    }
    for name, fields in cases.items():
        (tmp_path / name).write_text(json.dumps(fields))
    said = run_dicetrip("verify", "--json", *cases, cwd=tmp_path).stdout.splitlines()
    good, ignored, illegal, *unfair = map(json.loads, said)
    for line in (good, ignored):
        assert (line["valid"], line["finished"], line["scores"]) == (True, False, [0])
    assert illegal["event"] is None and "In its challenge: Event 0" in illegal["error"]
    assert ["same dice and options" in line["error"] for line in unfair] == [True] * 4


def test_both_maps_wait_for_the_reveal(launch, adas):
    page = open_record(window := launch(animated=True), answer(adas, "Bo", 70))
    while not page.view.finished:
        play_on(page, Random(1))
    page.revealing.findChild(QVariantAnimation).pause()
    settle()
    assert window.page is page
    QTest.keyClick(window.windowHandle(), Key.Key_Space)
    settle()
    assert isinstance(window.page, BothMapsPage)


def test_dice_that_were_seen_at_a_table_are_marked(window):
    open_record(window, game := random_game(AMERICA, ["Ada", "Bo"], 4))
    open_challenge(window, game).name.setEditText("Bo")
    assert "already played" in window.page.note.text()
    assert take_up(window, "Bo").whole_record().replayed
