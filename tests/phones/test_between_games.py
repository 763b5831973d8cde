"""Leaving, playing again and keeping a sheet, once a game is over."""

from base64 import b64decode
from random import Random

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.writing import write_bytes
from dicetrip.net.downloads import SheetFiles
from dicetrip.net.invitation import new_token
from tests.games import new_game, random_game, random_step
from tools.phones.memory import Room


def finished_by(*names, game="dodge-dice", **room):
    room = Room(new_game(game, (), 5), **room)
    tabs = [room.join(name, name[0].lower() * 32) for name in names]
    table = room.table
    table.start()
    table.load(random_game(game, list(names), 5))
    room.deliver()
    assert table.match.finished
    return room, *tabs


def test_the_rematch_starts_when_the_last_one_who_had_not_agreed_leaves():
    room, ada, bo, cy = finished_by("Ada", "Bo", "Cy")
    ada.intend("again")
    bo.intend("again")
    cy.intend("leave")
    assert room.table.playing and sorted(room.table.record.names) == ["Ada", "Bo"]


def test_those_who_stay_can_agree_after_another_has_left():
    room, ada, bo, cy = finished_by("Ada", "Bo", "Cy")
    cy.intend("leave")
    assert room.table.match.finished
    ada.intend("again")
    bo.intend("again")
    assert room.table.playing and sorted(room.table.record.names) == ["Ada", "Bo"]


def test_too_few_for_a_rematch_go_to_the_lobby():
    room, ada, bo = finished_by("Ada", "Bo")
    ada.intend("again")
    bo.intend("leave")
    assert room.table.match is None and [seat.name for seat in room.table.seats] == ["Ada"]


def test_the_result_stays_up_when_everyone_leaves():
    room, *tabs = finished_by("Ada", "Bo")
    for tab in tabs:
        tab.intend("leave")
    assert room.table.match.finished


def test_a_leave_that_is_sent_again_seats_nobody():
    room, ada, _ = finished_by("Ada", "Bo")
    ada.intend("leave")
    ada.intend("leave")
    assert room.table.seats[0].left and "join" in ada.screen
    ada.intend("join", "Ada")
    assert not room.table.seats[0].left and "play" in ada.screen


def test_a_sheet_that_failed_can_be_asked_for_again():
    faults = [OSError("No fonts")]

    def draw(record, seat):
        if faults:
            raise faults.pop()
        return SheetFiles("Ada's", b"", b"")

    room, ada, _ = finished_by("Ada", "Bo", draw=draw)
    with pytest.raises(OSError, match="No fonts"):
        ada.ask("/keep")
    room.deliver()
    assert ada.refused == 500
    ada.call()
    assert ada.ask("/keep")["name"] == "Ada's"


def test_only_its_players_can_keep_a_game_and_only_once_it_is_over():
    room, ada, bo = finished_by("Ada", "Bo")
    finished, stranger = room.table.record, room.open("c" * 32)
    assert stranger.ask("/keep") is None and stranger.refused == 404
    ada.intend("again")
    bo.intend("again")
    assert room.table.playing and b64decode(ada.ask("/keep")["game"]) == write_bytes(finished)

    room = Room(new_game("dodge-dice", ("Bo",), 5))
    ada = room.join("Ada", "a" * 32)
    room.table.start()
    assert ada.ask("/keep") is None and ada.refused == 404


def test_a_closed_table_promises_no_game(host, new_phone):
    (phone := new_phone()).join(host.ask("host", "dodge-dice", [["Ada"]]), "Bo")
    assert "You're in" in phone.text(".welcome")
    host.ask("close_table")
    phone.wait_for('.trouble:has-text("closed the table")')
    assert phone.text(".welcome").strip() == "Dicetrip"


@pytest.mark.parametrize(("game", "rolls"), [("rolling-america", 4), ("dodge-dice", 9)])
def test_a_phone_follows_an_early_end_that_is_taken_back_after_a_restart(
    start_host, new_phone, game, rolls
):
    host, ada = start_host(), new_phone()
    ada.join(host.ask("host", game, [["Bo"]], seed=5), "Ada")
    host.click_soon("Start the game")
    host.ask("skip", rolls)
    host.ask("end_early")
    ada.page.wait_for_selector(".ending")
    assert "was ended" in ada.text()

    host.kill()
    host = start_host()
    host.click_soon("View")
    host.click_soon("Take back the end")
    ada.page.wait_for_selector(".ending", state="detached")
    host.ask("skip")
    ada.page.wait_for_selector(".ending")
    assert "was ended" not in ada.text()


def test_a_guest_who_left_after_an_early_end_gets_their_seat_back():
    room = Room(new_game("dodge-dice", (), 5))
    ada, _ = (room.join(name, new_token()) for name in ("Ada", "Bo"))
    table, rng = room.table, Random(1)
    table.start()
    while not table.match.view(None).state.rounds:
        random_step(table.match, rng)
    table.act(Act(ActKind.END))
    room.deliver()
    ada.intend("leave")
    assert table.seats[0].left
    table.act(Act(ActKind.TAKE_BACK_END))
    room.deliver()
    assert room.open(table.seats[0].token).screen["play"]["scene"]["ending"] is None
    assert not table.seats[0].info.away
