"""The host's lobby, and the table that lasts an evening."""

import platform
import socket

import pytest
from PySide6.QtCore import QSize
from PySide6.QtNetwork import QTcpServer, QTcpSocket

from dicetrip.net.invitation import read_invitation
from dicetrip.ui.hosting import checklist
from dicetrip.ui.hosting import join as join_page
from dicetrip.ui.hosting.tcp import Listener
from tests.net.camera import scan
from tests.net.screens import NETWORK_SCREENS
from tests.net.windows import answer, enter, finish, join, open_lobby, says, start, wait_until
from tests.ui import driver
from tests.ui.driver import Key, click, press, table
from tests.ui.positions import AMERICA, DODGE

PHONES = "Play with phones or other computers"


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_one_click_leads_to_a_qr_code(window, theme):
    driver.choose(window, theme)
    click(window, PHONES)
    card, hosting = window.page.invitation, driver.hosting(window)
    assert scan(window) == f"http://127.0.0.1:{hosting.invitation.port}/#{hosting.table.code}"
    assert read_invitation(f"{card.site.text()} {card.code.text()}") == hosting.invitation
    assert read_invitation(scan(window)) == hosting.invitation
    assert hosting.table.seats == []


def pick(window, name, *keys):
    driver.activate(window)
    driver.tab_to(name)
    press(*keys)


def test_a_guests_lobby_names_and_shows_what_the_host_has_chosen(computer):
    host, guest = computer(), computer()
    join(guest, open_lobby(host, AMERICA), "Bo")
    assert guest.page.choices.text() == "Board: Classic · Checking: As you play"
    classic = guest.page.picture.grab().toImage()
    pick(host, "Board", Key.Key_Down)
    pick(host, "Checking", Key.Key_Down)
    wait_until(lambda: guest.page.choices.text() == "Board: Atlas · Checking: Pencil")
    assert guest.page.picture.grab().toImage() != classic
    assert "Atlas" in guest.page.accessibleName()
    click(host, "Dodge Dice")
    wait_until(lambda: guest.page.title == "Dodge Dice")
    assert guest.page.choices.text() == ""


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")


def test_a_first_join_is_tried_again_and_a_mac_is_told_of_the_permission(computer, mac):
    host, guest = computer(), computer()
    invitation = open_lobby(host, DODGE)
    listener = host.findChild(QTcpServer)
    address, port = listener.serverAddress(), listener.serverPort()
    listener.close()
    enter(guest, invitation, "Bo")
    wait_until(lambda: "Still trying" in guest.page.status.text())
    assert "Local Network" in guest.page.status.text()
    assert listener.listen(address, port)
    wait_until(lambda: guest.page.title == "Dodge Dice")
    assert [seat.name for seat in driver.hosting(host).table.seats] == ["Player 1", "Bo"]


def test_trying_ends_with_typing_or_with_time(computer, monkeypatch):
    host, guest = computer(), computer()
    invitation = open_lobby(host, DODGE)
    click(host, "Close the lobby")
    enter(guest, invitation, "Bo")
    wait_until(lambda: "Still trying" in guest.page.status.text())
    press("b")
    assert guest.page.status.text() == "" and not guest.findChildren(QTcpSocket)
    monkeypatch.setattr(join_page, "KEEP_TRYING_MS", 0)
    press(Key.Key_Return)
    wait_until(lambda: guest.page.status.text().endswith("lets Dicetrip in."))
    assert not guest.findChildren(QTcpSocket)


def test_a_mac_that_cant_host_is_told_of_the_permission(window, mac, monkeypatch):
    monkeypatch.setenv("DICETRIP_LISTEN", "nowhere")
    click(window, PHONES)
    assert "Local Network" in driver.read_message()


def test_advice_and_other_addresses_come_if_nobody_connects(window, monkeypatch):
    # These are only shown. The host listens on loopback, and nothing calls them.
    monkeypatch.setattr(Listener, "addresses", ["192.0.2.1", "198.51.100.1"])
    monkeypatch.setattr(checklist, "PATIENCE_MS", 0)
    click(window, PHONES)
    page, port = window.page, driver.hosting(window).invitation.port
    wait_until(page.checklist.isVisible)
    for point in ("same Wi-Fi", "Guest and hotel networks", "firewall", "other addresses"):
        assert point in page.checklist.advice.text()
    assert read_invitation(scan(window)).address == "192.0.2.1"
    pick(window, "This computer's address", Key.Key_Down)
    assert read_invitation(scan(window)).address == "198.51.100.1"
    with socket.create_connection(("127.0.0.1", port)):
        wait_until(page.checklist.isHidden)


def test_the_table_lasts_the_evening(computer):
    host, guest = computer(), computer()
    join(guest, open_lobby(host, AMERICA, seated=False), "Bo")
    link = scan(host)
    click(host, "Add a bot")
    start(host, guest)

    click(host, "QR code and seats…")
    assert scan(driver.dialogs()[0]) == link
    answer("Back to the lobby…")
    answer("Back to the lobby")
    wait_until(lambda: table(guest) is None)
    pick(host, "Board", Key.Key_Down)
    start(host, guest)
    assert table(guest).view.record.options["board"] == "atlas"
    finish(host, guest)

    click(host, "Change the game or players")
    says(guest, "setting up the next game")
    assert scan(host) == link
    click(host, "Dodge Dice")
    click(host, "Play here too")
    click(host, "Start the game")
    wait_until(lambda: table(guest).view.record.game.id == DODGE)
    assert table(guest).view.record.names == ("Robin", "Bo", "Player 3")
    assert not host.page.is_display
    finish(host, guest)
    click(host, "Play again")
    wait_until(lambda: not table(guest).view.finished)
    guest.autosave.flush()
    assert len(list(guest.games.folder.glob("*.dicetrip"))) == 2


def test_the_qr_code_and_eight_seats_fit_the_smallest_window(launch):
    window = launch(size=(960, 500))
    NETWORK_SCREENS["lobby"](window)
    assert read_invitation(scan(window)) == driver.hosting(window).invitation
    window.pages.leave()
    window.commands.show_start()
    NETWORK_SCREENS["hosting"](window)
    click(window, "QR code and seats…")
    (dialog,) = driver.dialogs()
    assert dialog.size().boundedTo(window.size() - QSize(8, 40)) == dialog.size()
    assert read_invitation(scan(dialog)) == driver.hosting(window).invitation
    answer("Close")


def test_a_lobby_that_crashed_opens_again_with_its_code_and_guests(computer, launch):
    host, guest = computer(), computer()
    join(guest, invitation := open_lobby(host, "dodge-dice", seated=False), "Bo")
    stored = host.home.data / "network.json"
    at_the_crash = stored.read_bytes()
    host.pages.leave()
    assert b"lobby" not in stored.read_bytes()
    stored.write_bytes(at_the_crash)

    host = launch(host.home.data)
    assert open_lobby(host, "dodge-dice", seated=False) == invitation
    (seat,) = driver.hosting(host).table.seats
    assert (seat.name, seat.token) == ("Bo", driver.session(guest).visit.guest.hello.token)
    host.pages.leave()


def test_the_host_is_told_once_if_the_table_cant_be_stored(computer):
    host = computer()
    (stored := host.home.data / "network.json").mkdir(parents=True)
    open_lobby(host, "dodge-dice")
    assert "can't be saved" in host.notice.label.text() and str(stored) in host.notice.label.text()
    host.notice.hide()
    click(host, "Add a bot")
    assert not host.notice.isVisible()

    stored.rmdir()
    click(host, "Add a bot")
    assert b"lobby" in stored.read_bytes()
