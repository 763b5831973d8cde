"""Real dice at a table with guests: the bag, the pad, and taking a roll back."""

from dataclasses import replace

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.latecomers import seat_latecomers
from dicetrip.match.reading import read_bytes
from dicetrip.match.record import Player
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.match.writing import write_bytes
from dicetrip.net.invitation import new_token
from dicetrip.present.america.real_dice import bag_holder
from dicetrip.rules.america.events import COLORS, Die, Roll
from tests.games import new_game
from tests.net.tabs import board, filled, scene, take, write
from tools.chance import bot_moves
from tools.phones.memory import Room

AMERICA = "rolling-america"


def play_out(table):
    while to_act := table.view(None).to_act:
        seat = min(to_act)
        by, state = table.seats[seat].played_by, table.view(seat).state
        if seat in state.to_act:
            table.act(Act.of(seat, *bot_moves(AMERICA, state, seat, "easy"), by=by))
        else:
            table.act(Act(ActKind.CONFIRM, seat, by=by))


def play_rolls(table, count):
    """Returns who had the bag for each."""
    holders = []
    for _ in range(count):
        play_out(table)
        holders.append(bag_holder(table.view(None)))
        first = table.match.rolls % 3 * 2
        roll = Roll(tuple(Die(color, 3) for color in COLORS[first : first + 2]))
        table.act(Act(ActKind.ROLL, events=(roll,)))
        assert bag_holder(table.view(None)) == holders[-1]
    return holders


def test_the_bag_goes_round_the_people_whoever_comes_late_and_after_a_restart():
    record = new_game(AMERICA, ("Ada", "Bo", Player("Robin", "easy")), 1)
    table = Table.of(replace(record, real_dice=True))
    assert play_rolls(table, 5) == [0, 1, 0, 1, 0]
    seat_latecomers(table, Seat("Cy"))
    table = Table.of(read_bytes(write_bytes(table.record)).record)
    assert play_rolls(table, 4) == [1, 3, 0, 1]
    table.act(Act(ActKind.TAKE_BACK))
    assert play_rolls(table, 2) == [1, 3]


@pytest.fixture
def guests():
    room = Room(replace(new_game(AMERICA, (), 1), real_dice=True))
    tabs = [room.join(name, new_token()) for name in ("Bo", "Cy")]
    room.table.start()
    room.deliver()
    return room, *tabs


def enter(tab, *faces):
    for place, face in enumerate(faces):
        tab.intend(f"die_{place // 2}", face)


def told(tab):
    return scene(tab)["prompt"]["message"]


def test_the_slower_of_two_is_told_who_entered_what(guests):
    room, bo, cy = guests
    enter(cy, "blue", "3", "red")
    enter(bo, "blue", "3", "wild", "6")
    room.deliver()
    assert told(cy).startswith("Bo entered blue 3 and wild 6.") and "entered" not in told(bo)
    write(cy)
    assert "entered" not in told(cy)


def test_whoever_entered_a_roll_can_take_it_back_and_all_are_told(guests):
    room, bo, cy = guests
    enter(bo, "blue", "3", "wild", "6")
    room.deliver()
    write(cy)
    assert board(cy)["take_back"] is None and board(bo)["take_back"]["warning"]
    take(bo, board(bo)["take_back"])
    room.deliver()
    assert told(cy).startswith("Bo took back blue 3 and wild 6, so that roll's moves are erased.")
    assert "erased" in told(bo) and not filled(cy, 1) and board(cy)["entry"]


def test_a_resting_player_enters_the_roll_that_the_bar_names(guests):
    room, bo, _ = guests
    play_rolls(room.table, 3)
    play_out(room.table)
    room.deliver()
    take(bo, scene(bo)["seating"]["rests"][0])
    tray = board(bo)["tray"]
    assert (tray["round_name"], tray["roll_name"]) == ("Round 2 of 8", "Roll 1 of 3")
    enter(bo, "blue", "3", "wild", "6")
    assert room.table.match.rolls == 4


def test_a_late_yes_takes_back_no_other_roll(guests):
    room, bo, _ = guests
    enter(bo, "blue", "3", "wild", "6")
    asked_about = board(bo)["take_back"]
    room.table.act(Act(ActKind.TAKE_BACK))
    room.deliver()
    enter(bo, "blue", "4", "wild", "6")
    take(bo, asked_about)
    assert room.table.match.rolls == 1
