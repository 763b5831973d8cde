"""The host's lobby, and the table that lasts an evening."""

import pytest
from PySide6.QtCore import QSize

from dicetrip.storage.recent import recent_games
from tests.net import lobby
from tests.net.camera import scan
from tests.net.lobby import open_lobby
from tests.net.screens import NETWORK_SCREENS
from tests.net.tabs import board, names, play, scene
from tests.net.windows import answer, finish, join, start, visit, wait_until
from tests.ui import driver
from tests.ui.driver import click, hosting, notice_of, notices
from tests.ui.positions import AMERICA, DODGE


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_the_qr_code_and_the_written_invitation_agree(window, theme):
    driver.prefer(window, theme)
    _, port, code = open_lobby(window)
    assert scan(window) == f"http://127.0.0.1:{port}/#{code}"
    assert lobby.written_invitation(window) == (f"127.0.0.1:{port}", f"{code[:3]}-{code[3:]}")
    assert (hosting(window).table.code, hosting(window).table.seats) == (code, [])


def test_a_guests_lobby_names_what_the_host_has_chosen(window):
    def shown():
        return guest.screen["lobby"]["game"], guest.screen["lobby"]["options"]

    open_lobby(window, AMERICA)
    guest = join(window, "Bo")
    assert shown() == ("Rolling America", "Classic, As you play")
    click(window, "Atlas")
    lobby.choose_next(window, "Checking")
    wait_until(lambda: shown() == ("Rolling America", "Atlas, Pencil"))
    lobby.choose_game(window, DODGE)
    wait_until(lambda: shown() == ("Dodge Dice", ""))


def test_the_table_lasts_the_evening(window):
    open_lobby(window, AMERICA, seated=False)
    guest, link = join(window, "Bo"), scan(window)
    lobby.add_bot(window)
    start(window, guest)

    click(window, "QR code and seats…")
    assert scan(driver.dialogs()[0]) == link
    answer("Back to the lobby…")
    answer("Back to the lobby")
    wait_until(lambda: not play(guest))
    click(window, "Atlas")
    start(window, guest)
    assert board(guest)["board"] == "atlas"
    finish(window, guest)

    click(window, "Play Dodge Dice")
    wait_until(lambda: not play(guest))
    assert guest.screen["lobby"]["last"] and scan(window) == link
    lobby.add_person(window)
    start(window, guest)
    assert (scene(guest)["game"], names(guest)) == (DODGE, ["Robin", "Bo", "Player 3"])
    assert not window.page.is_display
    finish(window, guest)
    click(window, "Play again")
    wait_until(lambda: not scene(guest)["ending"])
    assert sum(entry.finished for entry in recent_games(window.services.catalog, 9).games) == 2


def test_the_qr_code_and_eight_seats_fit_the_smallest_window(launch):
    window = launch(size=(960, 500))
    NETWORK_SCREENS["lobby"](window)
    assert scan(window) == hosting(window).invitation.link
    window.pages.close_all()
    window.shell.show_start()
    NETWORK_SCREENS["hosting"](window)
    click(window, "QR code and seats…")
    (dialog,) = driver.dialogs()
    assert dialog.size().boundedTo(window.size() - QSize(8, 40)) == dialog.size()
    assert scan(dialog) == hosting(window).invitation.link
    answer("Close")


def test_a_lobby_that_crashed_opens_again_with_its_code_and_guests(window, launch, home):
    invitation = open_lobby(window, DODGE, seated=False)
    join(window, "Bo")
    token, stored = hosting(window).table.seats[0].token, home / "network.json"
    at_the_crash = stored.read_bytes()
    window.pages.close_all()
    assert b"lobby" not in stored.read_bytes()
    stored.write_bytes(at_the_crash)

    assert open_lobby(again := launch(), DODGE, seated=False) == invitation
    assert [seat.name for seat in hosting(again).table.seats] == ["Bo"]
    assert visit(again, token, code="").screen["lobby"]["heading"] == "You're in, Bo"


def test_the_host_is_told_once_if_the_table_cant_be_stored(window, home):
    (stored := home / "network.json").mkdir(parents=True)
    open_lobby(window, DODGE)
    said = notice_of(window)
    assert "can't be saved" in said and str(stored) in said
    click(notices(window)[0], "Close")
    lobby.add_bot(window)
    assert not notice_of(window)

    stored.rmdir()
    lobby.add_bot(window)
    assert b"lobby" in stored.read_bytes()
