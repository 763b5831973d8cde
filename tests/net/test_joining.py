"""Who is let in, and who is turned away."""

import subprocess
import sys

import pytest

from dicetrip.net import limits
from dicetrip.net.invitation import new_token
from tests.games import NAMES, new_game
from tests.net.tabs import problem, scene, table_of
from tools.phones.memory import CODE, Room


@pytest.fixture
def room():
    return Room(new_game("dodge-dice", ["Ada"], None))


def join(room, name, code=CODE, address="laptop"):
    tab = room.open(new_token(), "", address)
    tab.intend("join", name, code=code)
    return tab


def seated(tab):
    return "lobby" in tab.screen


def names(room):
    return [seat.name for seat in room.table.seats]


def test_each_refusal_has_its_own_reason(room):
    assert "not this table's code" in problem(join(room, "Bo", code="WRÖNG"))
    assert room.open("0" * 32, code="").screen["join"]["asks_code"]
    assert "That name has a seat" in problem(join(room, " ADA "))
    assert all(seated(join(room, name)) for name in NAMES[1:6])
    assert "No seat is free" in join(room, "Gus").screen["join"]["heading"]
    room.table.start()
    assert "make room" in join(room, "Gus").screen["join"]["message"]
    assert names(room) == [*NAMES[:6]] and not room.table.waiting.seats
    (begun := Room(new_game("dodge-dice", 2, None))).table.start()
    assert "in the next game" in join(begun, "Gus").screen["join"]["message"]


def test_a_join_said_twice_takes_one_seat(room):
    tabs = room.open("a" * 32), room.open("a" * 32)
    for tab in tabs:
        tab.intend("join", "Bo")
    room.wait(3)
    assert names(room) == ["Ada", "Bo"] and all(map(seated, tabs))


def test_a_name_is_one_line_of_text(room):
    join(room, "<b>Bo</b>\n\x1b{0}\0")
    for name in ("", " ", "x" * 41, "\ud800"):
        assert not seated(join(room, name))
    assert names(room) == ["Ada", "<b>Bo</b> {0}"]


def test_leaving_the_lobby_frees_the_seat_and_dropping_out_does_not(room):
    leaver, dropper, removed = (join(room, name) for name in ("Bo", "Cy", "Dee"))
    leaver.intend("leave")
    dropper.vanish()
    del room.table.seats[-1]
    room.table.notify()
    room.wait(30)
    assert names(room) == ["Ada", "Cy"] and "off the list" in problem(removed)
    assert seated(room.open(room.table.seats[1].token, code=""))


def test_wrong_codes_lock_an_address_out_for_a_minute_but_never_a_seated_guest(room):
    bo = join(room, "Bo")
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        assert "not this table's code" in problem(join(room, "Cy", code="222222"))
    assert "Wait a minute" in problem(join(room, "Cy"))
    assert seated(join(room, "Dee", address="another"))
    bo.vanish()
    assert seated(room.open(room.table.seats[1].token, "", "laptop"))
    room.wait(limits.WRONG_CODES_COUNT_FOR)
    assert seated(join(room, "Cy"))


def test_wrong_codes_from_many_addresses_add_up(room):
    for number in range(limits.WRONG_CODES):
        assert "not this" in problem(join(room, "Cy", code="222222", address=str(number)))
    assert "Wait a minute" in problem(join(room, "Cy", address="new"))


def test_a_page_that_falls_silent_is_missed_and_one_that_only_waits_is_not():
    room, quiet, lively = table_of("dodge-dice")
    room.wait(30)
    assert not any(sitter.away for sitter in room.table.seat_infos)
    room.tabs.remove(quiet)
    room.wait(limits.SILENCE + limits.MISSED_AFTER + limits.POLL_HELD)
    assert [row["status"] for row in scene(lively)["players"]] == ["lost touch", ""]
    room.open(room.table.seats[0].token, code="")
    assert not any(sitter.away for sitter in room.table.seat_infos)


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("import dicetrip.net.server", ("PySide6",)),
        (
            "from dicetrip.ui.app import *; app = make_application();"
            "MainWindow(Home.find()).shell.show_start()",
            ("dicetrip.net", "dicetrip.ui.hosting"),
        ),
    ],
)
def test_what_is_not_imported(program, unwanted):
    listing = f"{program}; import sys; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", listing], capture_output=True, check=True)
    assert not set(done.stdout.decode().split()) & set(unwanted)
