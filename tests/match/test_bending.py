"""Seats change hands, late-comers catch up, and marks stay on their seats."""

import json
import random
from dataclasses import replace

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.catching_up import strands
from dicetrip.match.latecomers import seat_latecomers, take_over
from dicetrip.match.lineups import next_game
from dicetrip.match.reading import BadRecord, read_bytes
from dicetrip.match.record import Aid, Outfit, Player
from dicetrip.match.seats import Actor, Seat
from dicetrip.match.table import Table
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.rules.game import Illegal
from dicetrip.storage.copies import covers
from tests.games import new_game, random_game, random_move

AMERICA = "rolling-america"


def answer(table, seat, rng):
    """Plays the seat's whole roll, as whoever has the seat."""
    by = table.seats[seat].played_by
    while seat in (state := table.view(seat).state).to_act:
        table.act(Act.of(seat, random_move(AMERICA, state, seat, rng), by=by))
    table.act(Act(ActKind.CONFIRM, seat, by=by))


def reloaded(record):
    return read_bytes(write_bytes(record)).record


def aids(record):
    return [set(record.aids_of(seat)) for seat in range(len(record.players))]


@pytest.mark.parametrize("events", [0, 1, 4, 5, 33, 35, 119])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_latecomer_catches_up_and_the_others_lose_nothing(events, restarts):
    before, rng = random_game(AMERICA, 2, 7, events), random.Random(events)
    table = Table.of(before)
    before = table.record
    seat_latecomers(table, Seat("Cy"))
    while table.view(None).table_info.rolls_ahead:
        assert table.view(None).to_act == {2} and not table.view(2).record.ahead
        saved = table.record
        assert covers(saved, before) and not covers(before, saved)
        assert write_fields(saved)["version"] == 2
        table = Table.of(reloaded(saved)) if restarts else table
        answer(table, 2, rng)
        assert covers(table.record, saved)
    assert write_fields(table.record)["version"] == 1
    assert {s: strands(table.record)[s] for s in strands(before)} == strands(before)
    while table.playing:
        view = table.view(None)
        table.act(Act(ActKind.ROLL)) if view.roll_due else answer(table, min(view.to_act), rng)
    assert strands(table.record)[None] == strands(random_game(AMERICA, 1, 7))[None]
    assert reloaded(table.record) == table.record and covers(table.record, before)


def test_a_draft_is_still_a_draft_after_a_latecomer_has_caught_up():
    table, rng = Table.of(replace(random_game(AMERICA, 2, 7, 13), drafting=(0,))), random.Random(1)
    seat_latecomers(table, Seat("Cy"))
    with pytest.raises(Illegal, match="caught up"):
        table.act(Act(ActKind.REOPEN, 0))
    table = Table.of(reloaded(table.record))
    while table.view(None).table_info.rolls_ahead:
        answer(table, 2, rng)
    assert table.view(None).to_act == {0, 1, 2} and table.view(0).can_undo


def test_a_bot_that_helps_to_catch_up_gives_the_seat_back():
    table, rng = Table.of(random_game(AMERICA, 2, 7, 36)), random.Random(1)
    seat_latecomers(table, Seat("Cy"))
    table.act(Act(ActKind.REST, 2))
    while table.bot_turn:
        answer(table, 2, rng)
    assert (table.view(None).state.rolls, table.here) == (8, (0, 1, 2))
    assert aids(table.record) == [set(), set(), {Aid.STAND_IN}]


@pytest.mark.parametrize(
    ("record", "name", "cause"),
    [
        (lambda: random_game(AMERICA, [f"P{n}" for n in range(32)], 1, 3), "Ivy", "Every seat"),
        (lambda: random_game(AMERICA, 2, 1, 3), "ADA", "that name"),
        (lambda: random_game(AMERICA, 2, 1), "Ivy", "Nobody can join"),
        (lambda: random_game("dodge-dice", 2, 1, 3), "Ivy", "Nobody can join"),
    ],
)
def test_a_latecomer_is_told_why_not(record, name, cause):
    table = Table.of(record())
    before = table.record
    with pytest.raises(Illegal, match=cause):
        seat_latecomers(table, Seat(name))
    assert table.record == before


@pytest.mark.parametrize("fault", ["no roll", "twice", "no seat", "after a gap"])
def test_what_is_ahead_is_checked(fault):
    table = Table.of(random_game(AMERICA, 2, 7, 20))
    seat_latecomers(table, Seat("Cy"))
    fields = write_fields(table.record)
    roll, move, *rest = fields["ahead"]
    fields["ahead"] = {
        "no roll": [move, *rest],
        "twice": [roll, move, move, *rest],
        "no seat": [roll, move, move | {"player": 5}, *rest],
        "after a gap": [roll, move, move | {"player": 2}, *rest],
    }[fault]
    with pytest.raises(BadRecord):
        read_bytes(json.dumps(fields).encode())


def test_a_seat_is_marked_only_once_its_stand_in_has_moved():
    table = Table.of(random_game(AMERICA, 2, 7, 1))
    table.act(Act(ActKind.REST, 1))
    table.act(Act(ActKind.RETURN, 1))
    assert table.here == (0, 1) and aids(table.record) == [set(), set()]
    table.act(Act(ActKind.REST, 1))
    assert table.seats[1].played_by is Actor.BOT and table.bot_turn.seat == 1
    answer(table, 1, random.Random(1))
    table.act(Act(ActKind.HINT, 0))
    assert aids(reloaded(table.record)) == [{Aid.HINTED}, {Aid.STAND_IN}]
    assert write_fields(table.record)["hinted"] is True
    assert aids(next_game(table.record)) == [set(), set()]


def test_someone_new_takes_over_a_bots_seat():
    table = Table.of(random_game(AMERICA, ["Ada", Player("Robin", "easy")], 7, 6))
    cy = Player("Cy", outfit=Outfit("teal", "fox"))
    with pytest.raises(Illegal, match="No bot"):
        take_over(table, table.seats[0], Seat.of(cy))
    take_over(table, table.seats[1], Seat.of(cy))
    assert table.here == (0, 1) and table.bot_turn is None
    assert reloaded(table.record).players[1] == cy._replace(aids={Aid.STAND_IN})


def test_a_mark_of_the_first_release_holds_for_all_who_were_there():
    table = Table.of(replace(random_game(AMERICA, 2, 7, 6), replayed=True))
    seat_latecomers(table, Seat("Cy"))
    assert aids(reloaded(table.record)) == [{Aid.REPLAYED}, {Aid.REPLAYED}, set()]


def test_a_players_strange_keys_are_still_ignored():
    fields = write_fields(new_game(AMERICA, 1, 1))
    fields["players"] = [{"name": "Ada", "color": 5, "token": "<b>", "person": {}, "hinted": "x"}]
    assert read_bytes(json.dumps(fields).encode()).record.players == (Player("Ada"),)
