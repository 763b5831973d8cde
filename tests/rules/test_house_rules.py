"""Another length, head starts and an early end, as a record holds them."""

import json
from dataclasses import replace

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.catching_up import with_latecomer
from dicetrip.match.challenges import invitation, places
from dicetrip.match.corrections import with_seat_given
from dicetrip.match.dice import SECRET_SEEDS
from dicetrip.match.fork import Fork
from dicetrip.match.lineups import next_game
from dicetrip.match.reading import BadRecord, read_bytes, read_fields
from dicetrip.match.record import Player
from dicetrip.match.seats import Actor
from dicetrip.match.secrets import has_secret_seed, without_secrets
from dicetrip.match.table import Table
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.rules.dodge.events import Keep
from dicetrip.rules.game import End, Illegal
from tests.games import america_on_paper, dodge_on_paper, new_game, random_game, run_dicetrip
from tests.ui.positions import AMERICA, DODGE, OPENING, america, dodge, lost_round, opening, write


def seated(*head_starts):
    return [Player(f"P{seat}", head_start=each) for seat, each in enumerate(head_starts)]


def reread(record):
    loaded = read_bytes(write_bytes(record))
    assert (loaded.record.events, loaded.record.players) == (record.events, record.players)
    assert write_fields(record)["version"] == 3
    return loaded.state


ONE_ROLL = (OPENING, write("blue", "MT"), write("wild", "HI"))


@pytest.mark.parametrize(("target", "rounds"), [(50, 2), ("50", 2), (100, 3), (150, 4)])
@pytest.mark.parametrize("paper", [False, True])
def test_dodge_dice_ends_at_its_target(target, rounds, paper):
    for played in (rounds - 1, rounds):
        turns = [lost_round(n % 2, "red", "give" if n % 2 else "stop") for n in range(played)]
        events = [e for roll, keep in turns for e in (roll, Keep(1, 0) if keep.player else keep)]
        record = dodge_on_paper(2, "0 red") if paper else dodge(*events)
        if paper:
            record = replace(record, events=record.events * played)
        fields = write_fields(replace(record, options={"target": "150"}))
        state = read_fields(fields | {"options": {"target": target}}).state
        assert (state.scores, state.finished) == ((40 * played, 0), played == rounds)


def test_only_a_house_rule_changes_what_is_written():
    plain = random_game(DODGE, 2, 1)
    assert write_bytes(replace(plain, options={"target": "100"})) == write_bytes(plain)
    assert write_fields(plain)["version"] == 1 and "options" not in write_fields(plain)
    short = write_fields(random_game(DODGE, 2, 1, target="50"))
    assert (short["version"], short["options"]) == (3, {"target": 50})
    versions = [write_fields(new_game(AMERICA, seated(*[0] * n), 1))["version"] for n in (8, 9, 32)]
    assert versions == [1, 3, 3]


def test_earlier_versions_ignore_these_keys_as_their_readers_did():
    fields = write_fields(new_game(DODGE, seated(10, 0), 1, target="50")) | {"version": 1}
    state = read_fields(fields).state
    assert (state.scores, state.target) == ((0, 0), 100)


def test_forgiven_xs_come_off_at_all_times_and_decide_the_places():
    plain = random_game(AMERICA, 2, 5)
    xs = plain.state_after().scores
    loser = xs.index(max(xs))
    head_starts = [15 * (seat == loser) for seat in range(2)]
    record = replace(plain, players=tuple(seated(*head_starts)))
    assert record.state_after(0).scores[loser] == -15
    state = reread(record)
    assert (state.xs, state.scores[loser], state.winners) == (xs, xs[loser] - 15, (loser,))


def test_on_paper_a_head_start_makes_and_breaks_ties():
    record = replace(america_on_paper(3, (9, 7, 9)), players=tuple(seated(2, 0, 0)))
    state = reread(record)
    assert (state.scores, state.tied) == ((7, 7, 9), (0, 1))


def test_a_head_start_in_dodge_dice_is_a_score_below_zero():
    record = dodge(*lost_round(0, "red", "triple"), players=seated(30, 0))
    state = reread(record)
    assert (state.scores, state.finished) == ((90, 0), False)


def test_a_head_start_goes_with_its_player():
    record = random_game(AMERICA, seated(0, 4), 5)
    table = Table.of(record)
    assert table.record.head_starts == (0, 4) and next_game(record).head_starts == (4, 0)
    table.back_to_lobby()
    table.start()
    assert table.record.head_starts == (4, 0)
    assert with_latecomer(record, Player("Cy", head_start=2)).head_starts == (0, 4, 2)
    assert with_seat_given(record, 1, Player("Cy")).head_starts == (0, 4)
    assert Fork(record, 1, 0).alone().state.scores == (-4,)
    dare = read_bytes(write_bytes(invitation(record, 1, "Friend"))).record
    assert (dare.head_starts, dare.challenge.head_starts) == ((0,), (4,))
    assert places(replace(dare, events=dare.challenge.events)) == (2, 1)


def test_a_head_start_for_the_other_game_is_dropped():
    table = Table(new_game(DODGE, seated(4, 0), 1))
    table.start()
    assert table.record.head_starts == (0, 0)


def test_an_early_end_crosses_every_blank_state():
    state = reread(america(*ONE_ROLL, End(), players=seated(3)))
    assert (state.finished, state.xs, state.scores, state.roll_due) == (True, (48,), (45,), False)


def test_an_early_end_drops_the_round_and_equals_share_the_win():
    state = reread(
        dodge(*lost_round(0, "blue"), opening(1, "red", 3, "double"), Keep(1), End(), players=3)
    )
    assert (state.scores, state.winners, state.round, state.penalty) == (
        (10, 0, 0),
        (1, 2),
        1,
        None,
    )
    assert not state.to_act


def test_a_play_off_can_be_ended_too():
    record = dodge_on_paper(3, "0 red triple")
    assert reread(replace(record, events=(*record.events, End()))).winners == (1, 2)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (america(End()), "before its first roll"),
        (america(*ONE_ROLL[:2], End()), "while a die is waiting"),
        (america(*ONE_ROLL, End(), End()), "The game is over"),
        (america(*ONE_ROLL, End(), OPENING), "The game is over"),
        (america(*random_game(AMERICA, 1, 1).events, End()), "The game is over"),
        (dodge(End()), "first round"),
        (dodge(*lost_round(0, "blue"), opening(1, "red", 3, "chip"), End()), "kept or ignored"),
        (dodge(*lost_round(0, "red", "triple"), End()), "The game is over"),
    ],
)
def test_an_end_at_the_wrong_moment_is_refused(record, cause):
    with pytest.raises(BadRecord, match=cause) as refusal:
        read_fields(write_fields(record) | {"version": 3})
    assert refusal.value.event == len(record.events) - 1


def _with_head_start(value):
    return {"players": [{"name": "Ada"}, {"name": "Bo", "head_start": value}]}


@pytest.mark.parametrize(
    ("game_id", "change", "cause"),
    [
        *(
            (DODGE, {"options": {"target": bad}}, '"target" must be one of 50, 100, 150, not')
            for bad in (75, "long", True, 50.0, [50], 0)
        ),
        *(
            (DODGE, _with_head_start(bad), 'Seat 1: "head_start" must be one of 10, 20, 30, 40, 50')
            for bad in (5, -10, 60)
        ),
        *((AMERICA, _with_head_start(bad), f"14, 15, not {bad}") for bad in (-1, 0, 16)),
        (AMERICA, _with_head_start("3"), "must be a whole number"),
        (AMERICA, write_fields(america(*ONE_ROLL, End())) | {"version": 1}, '"version": 3'),
    ],
)
def test_a_bad_value_is_named(game_id, change, cause):
    with pytest.raises(BadRecord, match=cause):
        read_fields(write_fields(new_game(game_id, 2, 1)) | {"version": 3} | change)


def test_verify_gives_the_scores_that_decide_the_places(tmp_path):
    file = tmp_path / "bedtime.dicetrip"
    file.write_bytes(write_bytes(dodge(*lost_round(0, "blue"), End(), players=seated(20, 0))))
    line = json.loads(run_dicetrip("verify", "--json", file).stdout)
    assert (line["finished"], line["scores"], line["winners"]) == (True, [-10, 0], [0])
    assert "ended early. P0 -10 (head start 20), P1 0." in run_dicetrip("verify", file).stdout


def test_simulate_plays_by_them(tmp_path):
    rules = ("--target", 50, "--head-starts", "20,0", "--out", tmp_path)
    run = run_dicetrip("simulate", DODGE, "--bots", "easy,easy", "--games", 1, *rules)
    assert "Dodge Dice to 50, with head starts of 20, 0" in run.stdout
    record, state = read_bytes(next(tmp_path.iterdir()).read_bytes())
    assert (record.head_starts, state.target, state.finished) == ((20, 0), 50, True)


def test_an_early_end_gives_no_hosts_dice_away():
    ended = replace(america(*ONE_ROLL, End()), seed=SECRET_SEEDS[0])
    assert has_secret_seed(ended)
    assert without_secrets(ended).seed is None and without_secrets(ended).ended_early


def test_a_table_refuses_an_end_from_a_guest_and_while_someone_catches_up():
    table = Table.of(random_game(AMERICA, 2, 5, 13))
    with pytest.raises(Illegal, match="Only the host"):
        table.act(Act(ActKind.END, by=Actor.BOT))
    table.act(Act(ActKind.END, by=Actor.GUEST))
    assert table.playing
    behind = Table.of(with_latecomer(table.record, Player("Cy")))
    with pytest.raises(Illegal, match="caught up"):
        behind.act(Act(ActKind.END))
