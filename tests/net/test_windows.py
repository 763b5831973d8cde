"""A host's window, worked by clicks and keys, with its guests' browsers on loopback."""

import json
import shutil
import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dicetrip.match.reading import read_file
from dicetrip.rules.dodge.events import Roll
from dicetrip.rules.game import Throw
from dicetrip.ui.window import SMALLEST
from tests.net import lobby
from tests.net.lobby import open_lobby
from tests.net.tabs import board, filled, names, play, problem, scene, write
from tests.net.windows import (
    answer,
    claim,
    close_page,
    come_back,
    finish,
    is_open,
    join,
    leave_table,
    says,
    see_the_end,
    start,
    visit,
    wait_until,
)
from tests.ui import driver
from tests.ui.coming_back import share
from tests.ui.driver import Key, activate, click, hand, hosting, notice_of, press, table
from tests.ui.ears import announcements

DODGE, AMERICA = "dodge-dice", "rolling-america"


def saved(window):
    return [read_file(path).record for path in window.games.folder.glob("*.dicetrip")]


def write_here(window):
    driver.click_state(table(window), min(hand(table(window)).targets()))


def test_the_lobby_by_keyboard(window):
    invitation = open_lobby(window, DODGE)
    assert not lobby.can_start(window)
    activate(window)
    driver.tab_to("Copy link")
    press(Key.Key_Return)
    assert QApplication.clipboard().text() == invitation.link
    (guest := visit(window, code=invitation.spaced_code.lower())).intend("join", "A&B")
    lobby.start_by_keyboard(window, first="A&B")
    wait_until(lambda: play(guest))
    assert [(row["name"], row["bot"]) for row in scene(guest)["players"]] == [
        ("A&B", None),
        ("Player 1", None),
        ("Robin", "normal"),
    ]
    assert scene(guest)["hint"]["enabled"]

    guest.intend("roll")
    assert isinstance(table(window).view.record.events[0], Roll)


def test_a_screen_reader_is_told_who_comes_and_goes(window, impatient):
    with announcements() as heard:
        open_lobby(window, DODGE)
        guest = join(window, "Bo")
        for widget in window.page.findChildren(QWidget):
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                assert widget.accessibleName() or widget.text()
        lobby.move_up(window, "Bo")
        start(window, guest)
        close_page(guest)
        says(window, "Lost touch")
        driver.settle()
    for news in ("Bo has joined.", "Lost touch with Bo."):
        assert news in " ".join(heard)


def test_each_refusal_has_its_own_message(window):
    invitation = open_lobby(window, DODGE)
    assert "not this table's code" in problem(visit(window, code="222222"))
    assert "That name has a seat" in problem(join(window, "player 1"))
    lobby.add_bot(window)
    assert "already has that name" in problem(join(window, "robin"))
    for _ in range(4):
        lobby.add_bot(window)
    for name in ("Cy", "Dee", "Eli", "Flo", "Gus"):
        assert "lobby" in join(window, name).screen
    guest = join(window, "Bo")
    assert "make room" in guest.screen["join"]["message"]
    leave_table(window)
    wait_until(lambda: guest.goodbye == "closed")
    assert not is_open(invitation.port)


def test_a_guest_who_is_removed_is_told(window):
    open_lobby(window, AMERICA)
    guest = join(window, "Bo")
    lobby.remove(window, "Bo")
    wait_until(lambda: guest.screen.get("join"))
    assert "off the list" in problem(guest)


def test_moves_are_secret_until_everyone_is_done(playing):
    host, guest = playing(AMERICA)
    assert not table(host).view.table_info.hints and not scene(guest)["hint"]
    guest.intend("roll")
    write(guest)
    guest.intend("undo")
    assert scene(guest)["redo"]["enabled"]
    write(guest)
    write(guest)
    guest.intend("confirm")
    wait_until(lambda: "done" in table(host).players.rows[1].status)
    assert table(host).view.state.sheets[1].marks == {}
    write_here(host)
    write_here(host)
    guest.intend("look", "0")
    assert str(hosting(host).table.record.seed) not in json.dumps(guest.heard)
    assert not filled(guest, 0) and not any(state["mark"] for state in board(guest)["states"])
    click(host, "Done")
    wait_until(lambda: len(filled(guest, 0)) == 2)
    assert table(host).view.state.rolls == 2 and not scene(guest)["undo"]["enabled"]


def test_a_seat_goes_to_a_bot_and_back(playing, impatient):
    host, guest = playing(AMERICA)
    click(table(host).main_button)
    close_page(guest)
    write_here(host)
    write_here(host)
    click(host, "Done")
    says(host, "Lost touch with <b>Bo</b>")
    activate(host)
    driver.tab_to("Let a bot play")
    press(Key.Key_Space)
    wait_until(lambda: table(host).view.state.rolls == 2 and table(host).view.to_act == {0})

    guest = come_back(host, 1)
    assert "A bot plays for" in scene(guest)["seating"]["note"]
    click(host, "Give the seat back")
    wait_until(lambda: not scene(guest)["seating"]["note"])
    assert not any(table(host).view.bots)

    click(host, "QR code and seats…")
    (dialog,) = driver.dialogs()
    activate(dialog)
    driver.tab_to("Who plays for <b>Bo</b>")
    press(Key.Key_Down)
    assert hosting(host).table.here == (0, 1)
    wait_until(lambda: scene(guest)["seating"]["due"])
    guest.intend("return", "1")
    wait_until(lambda: hosting(host).table.here == (0,))
    assert dialog.focusWidget().currentText() == "The guest"
    press(Key.Key_Escape)


def test_leaving_asks_first_and_continue_brings_the_guests_back(playing):
    host, guest = playing(DODGE)
    port, page = hosting(host).invitation.port, host.page
    for leave in (
        host.close,
        host.shell.show_start,
        lambda: driver.go_back(host),
    ):
        leave()
        answer("Cancel")
        assert host.page is page and host.isVisible()
    leave_table(host)
    wait_until(lambda: guest.goodbye == "paused")
    assert not is_open(port)
    click(host, "Continue")
    assert play(come_back(host, 1))["id"] == play(guest)["id"]
    says(host, "Connected: <b>Bo</b>")
    assert hosting(host).invitation.port == port


def test_a_host_that_crashes_before_saving_has_the_move_in_its_journal(playing, launch, tmp_path):
    host, _ = playing(DODGE)
    driver.play(table(host), 0, Throw(0))
    record = host.page.whole_record()
    shutil.copytree(host.home.data, tmp_path / "crashed")
    journal = tmp_path / "crashed" / "unsaved.jsonl"
    (game,) = (tmp_path / "crashed").glob("games/*.dicetrip")
    assert read_file(game).record.events == ()
    journal.write_bytes(journal.read_bytes() + b'\n{"format": "dice')

    restarted = launch(tmp_path / "crashed")
    click(restarted, "Continue")
    assert restarted.page.whole_record() == record and len(record.events) == 1
    assert not journal.exists()
    wait_until(lambda: not (host.home.data / journal.name).exists())
    assert read_file(host.games.path_of(record.id)).record == record


def test_guests_find_a_host_whose_port_was_taken(playing):
    host, _ = playing(DODGE)
    port = hosting(host).invitation.port
    leave_table(host)
    with socket.create_server(("127.0.0.1", port)):
        click(host, "Continue")
    invitation = hosting(host).invitation
    assert invitation.site in notice_of(host) and invitation.port != port
    # To a browser, another port is another site, of which it knows nothing.
    assert play(claim(host, "<b>Bo</b>"))["you"] == 1


def test_the_host_stops_hosting_and_finishes_alone(playing):
    host, guest = playing(DODGE)
    port, game_id = hosting(host).invitation.port, host.page.whole_record().id
    click(host, "QR code and seats…")
    answer("Stop hosting and finish here…")
    answer("Stop hosting")
    assert host.page.presenter.table.here == (0, 1) and host.page.whole_record().id == game_id
    wait_until(lambda: guest.goodbye == "closed")
    assert not is_open(port)
    click(host.page.main_button)
    host.shell.show_start()
    click(host, "Continue")
    assert not host.page.view.table_info.shared


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_the_end_a_rematch_and_going_home(playing, game_id):
    host, guest = playing(game_id, size=SMALLEST.toTuple())
    for _ in range(2):
        assert host.centralWidget().minimumSizeHint().height() <= host.centralWidget().height()
        first = names(guest)[0]
        finish(host, guest)
        assert (record := table(host).view.record) in saved(host)
        deal = share(host.page, "Copy deal number")
        assert deal == scene(guest)["ending"]["deal"] == str(record.seed)
        if len(saved(host)) == 1:
            guest.intend("again")
            says(host, "<b>Bo</b> would like to play again")
            click(host, "Play again")
            wait_until(lambda: not scene(guest)["ending"])
    assert len(saved(host)) == 2 and first == "<b>Bo</b>"
    wait_until(lambda: not any(seat.result_unseen for seat in hosting(host).table.seats))

    leave_table(host)
    wait_until(lambda: guest.goodbye == "closed")
    assert not host.services.network_games.hosted_ids


@pytest.mark.parametrize("gone", [True, False], ids=["gone", "frozen"])
def test_a_guest_who_missed_the_end_sees_it_when_the_host_views_the_game(playing, gone):
    host, guest = playing(DODGE)
    if gone:
        close_page(guest)
    finish(host)
    leave_table(host)
    click(host, "View")
    see_the_end(guest := come_back(host, 1))
    assert [record.id for record in saved(host)] == [play(guest)["id"]]
    wait_until(lambda: not hosting(host).table.seats[1].result_unseen)
    leave_table(host)
    assert not host.services.network_games.hosted_ids
