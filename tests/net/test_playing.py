"""What a guest may see and do, and what survives a lost line."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from dicetrip.match.acts import Act, ActKind, position_of
from dicetrip.match.seats import AT_HOST, Actor
from dicetrip.net.invitation import new_token
from dicetrip.rules.dodge.events import Ignore, Keep, Roll, Skip
from dicetrip.rules.game import Illegal
from tests.games import SAFE_FIRST_ROLL, new_game, random_move, random_step
from tests.net.tabs import (
    board,
    filled,
    names,
    play,
    refusal,
    restart,
    scene,
    step,
    table_of,
    write,
)
from tools.phones.memory import Room

AMERICA, DODGE = "rolling-america", "dodge-dice"


def finish(room):
    rng = random.Random(0)
    while not room.table.match.finished:
        random_step(room.table.match, rng)
    room.table.notify()
    room.deliver()


def come_back(room, seat):
    return room.open(room.table.seats[seat].token, code="")


def force(room, seat, do, *events, position=None):
    """Gives the table a guest's act that no page offers."""
    room.table.act(Act(do, seat, events, Actor.GUEST, position=position))
    room.deliver()


def kinds(room):
    return [type(event) for event in room.table.record.events]


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_a_guest_sees_exactly_what_their_seat_may(game_id):
    room, *tabs = table_of(game_id)
    table, rng = room.table, random.Random(2)
    seed = table.record.seed
    assert seed >= 1 << 62
    while not table.match.finished:
        told = [json.dumps(tab.heard) for tab in tabs]
        tab = rng.choice([tab for tab in tabs if scene(tab)["your_move"]])
        if scene(tab)["undo"]["enabled"] and rng.random() < 0.2:
            tab.intend("undo")
        else:
            assert step(tab, rng)
        for seat, each in enumerate(tabs):
            assert not refusal(each)
            rows, own, onlooker = scene(each)["players"], table.view(seat), table.view(None)
            assert tuple(row["score"] for row in rows) == own.state.scores
            if game_id == AMERICA:
                assert filled(each, seat) == set(own.state.marks(seat))
                assert filled(each, 1 - seat) == set(onlooker.state.marks(1 - seat))
    assert not any(str(seed) in before_the_end for before_the_end in told)
    assert [scene(tab)["ending"]["deal"] for tab in tabs] == [str(seed)] * 2


def test_not_a_byte_tells_of_anothers_draft():
    _, bo, cy = table_of(AMERICA)
    heard = json.dumps(cy.heard)
    write(bo)
    bo.intend("undo")
    assert scene(bo)["redo"]["enabled"] and json.dumps(cy.heard) == heard


@pytest.mark.parametrize(
    ("seat", "do", "events"),
    [
        (1, ActKind.PLAY, [Skip(0)]),
        (1, ActKind.THROW, []),
        (0, ActKind.PLAY, [Roll(0, "blue", ("red",) * 8, "chip")]),
        (0, ActKind.ROLL, [Roll(0, "blue", ("red",) * 8, "chip")]),
    ],
)
def test_a_guest_cannot_move_for_another_seat_nor_choose_the_dice(seat, do, events):
    room, *tabs = table_of(DODGE)
    force(room, seat, do, *events)
    assert refusal(tabs[seat]) and room.table.record.events == ()


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_guest_enters_a_roll_only_if_the_dice_are_real(real_dice):
    room = Room(replace(new_game(AMERICA, ["Ada"], None), real_dice=real_dice))
    bo = room.join("Bo", new_token())
    room.table.start()
    room.deliver()
    for die, face in ((0, "red"), (0, "1"), (1, "blue"), (1, "2")):
        bo.intend(f"die_{die}", face)
    if not real_dice:
        roll = room.table.setup.game.roll(room.table.view(None).state, lambda sides: 0)
        force(room, 1, ActKind.ROLL, roll)
    rolls = [roll.dice for roll in room.table.record.events]
    assert rolls == ([(("red", 1), ("blue", 2))] if real_dice else [])


def test_a_tap_sent_twice_is_applied_once_even_if_its_position_comes_back():
    room, bo, _ = table_of(AMERICA)
    stamp, code = play(bo)["stamp"], write(bo)
    bo.intend("undo")
    bo.intend("state", code, stamp=stamp)
    assert len(room.table.record.events) == 1


def test_a_double_press_acts_once():
    room, bo, _ = table_of(DODGE, SAFE_FIRST_ROLL)
    stamp = play(bo)["stamp"]
    bo.intend("roll")
    assert board(bo)["ignore"]["enabled"]
    bo.intend("ignore", stamp=stamp)
    assert kinds(room) == [Roll]


@pytest.mark.parametrize(
    ("arrived", "host_restarts", "marks"),
    [(True, False, 1), (True, True, 1), (False, False, 1), (False, True, 2)],
)
def test_a_tap_on_a_line_that_breaks_is_never_applied_twice(arrived, host_restarts, marks):
    """A host that has restarted can't tell whether it had the tap, so the player taps again."""
    room, bo, _ = table_of(AMERICA)
    write(bo)
    write(bo)
    stamp = play(bo)["stamp"]
    if arrived:
        bo.intend("undo")
    bo.vanish()
    if host_restarts:
        restart(room)
    (bo := come_back(room, 0)).intend("undo", stamp=stamp)
    assert len(filled(bo, 0)) == len(room.table.record.events) - 1 == marks


def test_an_act_for_an_earlier_position_is_refused():
    room, bo, cy = table_of(DODGE)
    stamp, position = play(bo)["stamp"], position_of(room.table.view(0))
    for tab in (bo, cy):
        tab.intend("skip")
    bo.intend("roll", stamp=stamp)
    force(room, 0, ActKind.THROW, position=position)
    assert "moved on" in refusal(bo) and kinds(room) == [Skip, Skip]


@pytest.fixture
def pondering():
    """Bo has made a safe roll that he could ignore, and Cy has pressed Roll, again and again."""
    room, bo, cy = table_of(DODGE, 31483)
    bo.intend("roll")
    for _ in range(10):
        cy.intend("roll")
        room.wait(1)
    return room, bo, cy


def test_only_the_rollers_own_press_passes_the_dice_on(pondering):
    room, bo, cy = pondering
    assert kinds(room) == [Roll] and board(bo)["ignore"]["enabled"]
    assert (scene(bo)["main"]["caption"], scene(cy)["main"]["caption"]) == (
        "Keep",
        "Waiting for Bo",
    )
    assert scene(cy)["prompt"]["heading"] == "Bo's turn" and not scene(cy)["your_move"]
    bo.intend("keep")
    assert kinds(room) == [Roll, Keep] and scene(cy)["main"]["enabled"]


def test_the_next_player_is_told_that_the_roll_was_ignored(pondering):
    room, bo, cy = pondering
    bo.intend("ignore")
    assert kinds(room) == [Roll, Ignore] and not refusal(cy)
    assert scene(cy)["prompt"]["message"] == "Bo paid two chips to ignore the roll."


@pytest.mark.parametrize("stand_ins", [(AT_HOST, None), (None, AT_HOST), (None, "easy")])
def test_no_other_screen_or_bot_can_overtake_the_roller(pondering, stand_ins):
    table = pondering[0].table
    for seat, stand_in in zip(table.seats, stand_ins, strict=True):
        table.hand_over(seat, stand_in)
    with suppress(Illegal):
        table.act(Act(ActKind.THROW, 1, by=table.seats[1].played_by))
    assert len(table.record.events) == 1 and table.bot_turn is None


def test_the_dice_pass_on_by_themselves_if_the_roller_cannot_afford_to_ignore():
    room, bo, cy = table_of(DODGE, SAFE_FIRST_ROLL)
    for tab in (bo, cy, bo, cy):
        tab.intend("skip")
    bo.intend("roll")
    assert board(bo)["ignore"]["caption"] == "Ignore: too few chips"
    assert not scene(bo)["main"]["enabled"] and scene(cy)["your_move"]
    cy.intend("roll")
    assert kinds(room)[4:] == [Roll, Keep, Roll]


@pytest.mark.parametrize("stand_in", [AT_HOST, "expert"])
def test_a_seat_is_handed_over_and_back(stand_in):
    room, *_ = table_of(AMERICA)
    move = random_move(AMERICA, room.table.view(0).state, 0, random.Random(1))
    room.table.hand_over(room.table.seats[0], stand_in)
    restart(room)
    table, bo = room.table, come_back(room, 0)
    assert table.match.bots[0] == (None if stand_in == AT_HOST else stand_in)
    table.match.play(0, move)
    bo.intend("undo")
    force(room, 0, ActKind.UNDO)
    assert move in table.record.events and not filled(bo, 0)
    assert "plays for Bo" in play(bo)["notice"]
    table.hand_over(table.seats[0], None)
    room.deliver()
    assert scene(bo)["undo"]["enabled"] and table.match.bots[0] is None


@pytest.mark.parametrize("allowed", [False, True])
def test_a_hint_marks_the_game_even_if_it_was_asked_while_away(allowed):
    room, bo, _ = table_of(DODGE)
    room.table.hints = allowed
    room.table.notify()
    stamp = play(bo)["stamp"]
    bo.vanish()
    (bo := come_back(room, 0)).intend("hint", stamp=stamp)
    assert room.table.record.hinted is bool(scene(bo)["hints"]) is allowed
    force(room, 0, ActKind.HINT)
    assert room.table.record.hinted is allowed


def test_a_finished_record_never_changes():
    room, bo, _ = table_of(AMERICA)
    room.table.hints = True
    finish(room)
    record = room.table.record
    for do in (ActKind.HINT, ActKind.UNDO):
        bo.intend(do.value)
        force(room, 0, do)
    assert room.table.record == record


def test_a_rematch_keeps_the_table_with_new_dice_and_the_next_starter():
    room, bo, cy = table_of(DODGE)
    finish(room)
    first = room.table.record
    bo.intend("again")
    assert play(cy)["notice"] == "Bo would like to play again."
    room.table.act(Act(ActKind.AGAIN))
    room.deliver()
    second = room.table.record
    assert (names(bo), play(bo)["you"]) == (["Cy", "Bo"], 1)
    assert first.id != play(bo)["id"] == second.id and first.seed != second.seed >= 1 << 62
    assert str(second.seed) not in json.dumps(bo.heard)


def test_a_guest_who_missed_the_end_and_the_rematch_can_still_keep_the_game():
    room, bo, cy = table_of(DODGE)
    bo.vanish()
    room.wait(10)
    assert room.table.seat_infos[0].away
    finish(room)
    first = room.table.record
    cy.intend("leave")
    room.table.act(Act(ActKind.AGAIN))
    assert room.table.match is None and [seat.name for seat in room.table.seats] == ["Bo"]
    room.join("Dee", new_token())
    room.table.start()
    restart(room)
    bo = come_back(room, 0)
    assert room.table.latest_finished == first and play(bo)["id"] != first.id
    room.table.back_to_lobby()
    room.deliver()
    assert bo.screen["lobby"]["last"]["id"] == first.id


def test_a_guest_who_froze_before_the_end_has_yet_to_see_it():
    room, bo, cy = table_of(DODGE)
    finish(room)
    seats, game_id = room.table.seats, room.table.record.id
    cy.see(game_id)
    assert [(seat.present, seat.result_unseen) for seat in seats] == [(True, True), (True, False)]
    bo.see(game_id)
    assert not seats[0].result_unseen


def test_a_renamed_player_is_in_the_same_game():
    room, bo, _ = table_of(DODGE)
    seen, before = [], (play(bo)["id"], play(bo)["stamp"])
    room.table.watch(seen.append)
    room.table.seats[1].name = "Cyrus"
    room.table.notify()
    room.deliver()
    assert names(bo) == ["Bo", "Cyrus"] and (play(bo)["id"], play(bo)["stamp"]) == before
    (change,) = [changes[None] for changes in seen]
    assert change.before.record.names == ("Bo", "Cy") and not change.moved
