"""The host's window as the table that everyone watches."""

import json
import socket
from dataclasses import replace
from select import select

import pytest
import wsproto
from PySide6.QtCore import QRect
from wsproto.events import Request, TextMessage

from dicetrip.net import limits
from dicetrip.net.invitation import new_token
from dicetrip.net.wire import VERSION
from dicetrip.present.narrator import Topic
from dicetrip.ui.hosting.strip import ConnectionBar
from tests.games import random_game
from tests.net import screens
from tests.net.windows import answer, finish, join, open_lobby, says, start, wait_until
from tests.ui import driver
from tests.ui.driver import click, hand, table
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA, DODGE


@pytest.fixture
def watching(computer):
    def watching(game_id):
        host, ada, bo = computer(), computer(), computer()
        invitation = open_lobby(host, game_id, seated=False)
        join(ada, invitation, "Ada")
        join(bo, invitation, "Bo")
        start(host, ada)
        wait_until(lambda: table(bo))
        return host, ada, bo

    return watching


def write(window):
    page = table(window)
    before, code = len(page.view.record.events), min(hand(page).targets())
    driver.click_state(page, code)
    wait_until(lambda: len(page.view.record.events) > before)
    return code


def prompt(window):
    banner = window.page.banner
    return banner.heading.text(), banner.message.text()


def lower_half(card):
    return card.grab(QRect(12, card.height() // 2, card.width() - 24, card.height() // 2 - 12))


def test_it_shows_who_is_still_writing_and_no_draft(watching):
    host, ada, bo = watching(AMERICA)
    cards = host.page.wall.cards
    assert prompt(host) == ("Ready to roll", "Any player can roll.")
    click(ada.page.main_button)
    wait_until(lambda: hand(table(ada)) and hand(table(bo)))
    assert prompt(host) == ("Still writing", "Ada and Bo")
    assert host.page.tray.model.rows == ada.page.controls.tray.model.rows

    before, blank = driver.painted_afresh(host), lower_half(cards[0]).toImage()
    written = [{write(ada), write(ada)}]
    assert driver.painted_afresh(host) == before
    click(ada, "Done")
    wait_until(lambda: prompt(host) == ("Still writing", "Bo"))
    assert [card.player.current for card in cards] == [False, True]
    assert cards[0].accessibleName() == "Ada, 0 filled, 0 Xs, done"
    assert lower_half(cards[0]).toImage() == blank and not cards[0].player.detail

    written.append({write(bo), write(bo)})
    click(bo, "Done")
    wait_until(lambda: prompt(host) == ("Still writing", "Ada and Bo"))
    assert [set(card.player.detail) for card in cards] == written
    assert [set(card.latest) for card in cards] == written
    finish(host, ada)
    assert prompt(host)[0] == host.page.scene.ending.verdict
    winners = [seat for seat, card in enumerate(cards) if card.player.current]
    assert winners == list(host.page.view.state.winners)


def test_it_is_nobodys_sheet_to_a_screen_reader_either(window):
    record = random_game(AMERICA, 2, 5, checking="pencil")
    table = screens.host(window, replace(record, events=record.events[:1], finished=None))
    with announcements() as heard:
        for topic in Topic:
            window.page.say(topic)
            driver.settle()
        table.take_up(record)
        wait_until(lambda: "win" in " ".join(heard))
    for words in ("Guard, 3 left", "'s map", "mistake, which", "mistakes, and"):
        assert words not in " ".join(heard)


def test_it_shows_dodge_dice_without_anyones_buttons(watching):
    host, ada, _ = watching(DODGE)
    click(ada.page.main_button)
    wait_until(lambda: host.page.view.record.events and ada.page.view.record.events)
    assert host.page.board.dice.rows == ada.page.board.dice.rows
    for button in (host.page.main_button, host.page.skip_button, host.page.ignore_button):
        assert not button.isVisible()
    click(host, "Full screen")
    assert host.isFullScreen()
    click(host, "Full screen")
    assert not host.isFullScreen()


def test_it_becomes_a_sheet_while_the_host_plays_for_someone(watching):
    host, ada, bo = watching(AMERICA)
    click(ada.page.main_button)
    bo.commands.show_start()
    answer("Leave the table")
    says(host, "Lost touch with Bo")
    click(host, "Play for them here")
    code = write(host)
    click(bo, "Rejoin")
    says(host, "Back at the table")
    click(host, "Give the seat back")
    assert host.page.is_display and not host.page.wall.cards[1].player.detail
    wait_until(lambda: table(bo) and code in table(bo).view.state.sheets[1].marks)


@pytest.mark.parametrize(
    ("players", "width"), list(enumerate((1400, 900, 600, 700, 600, 600, 450, 450), 1))
)
def test_the_maps_fill_a_television(launch, players, width):
    window = launch(size=(1920, 1080))
    screens.host(window, random_game(AMERICA, players, 5, 1))
    wall = window.page.wall
    places = [card.geometry() for card in wall.cards]
    assert all(wall.rect().contains(place) for place in places)
    assert sum(one.intersects(other) for one in places for other in places) == players
    assert all(place.width() >= width and 350 <= place.height() <= width for place in places)
    assert all(min(die.size().toTuple()) >= 160 for die in window.page.tray.dice)


@pytest.mark.parametrize("players", [2, 3])
def test_a_few_maps_fill_a_television_at_the_end_too(launch, players):
    window = launch(size=(1920, 1080))
    screens.host(window, random_game(AMERICA, players, 5))
    wall = window.page.wall
    areas = {card.player.place: card.width() * card.height() for card in wall.cards}
    assert 0.95 < sum(areas.values()) / (wall.width() * wall.height()) < 1
    assert areas[1] == max(areas.values())


def test_a_roll_of_real_dice_that_is_taken_back_leaves_the_maps(window):
    record = random_game(AMERICA, 2, 5, 6)
    screens.host(window, replace(record, real_dice=True))
    cards = window.page.wall.cards
    assert [len(card.player.detail) for card in cards] == [2, 2]
    for _ in range(2):
        click(window.page.take_back)
        if driver.dialogs():
            answer("Take it back")
    assert [len(card.player.detail) for card in cards] == [0, 0]


def seat_phone(hosting, name):
    """Returns its connection. Closing that is what a phone does when it locks."""
    site, code = hosting.invitation.site, hosting.table.code
    edition = hosting.phones._files.edition
    line = socket.create_connection(("127.0.0.1", hosting.invitation.port))
    web = wsproto.WSConnection(wsproto.ConnectionType.CLIENT)
    line.sendall(web.send(Request(site, "/line", extra_headers=[("Origin", f"http://{site}")])))
    wait_until(lambda: select([line], [], [], 0)[0])
    web.receive_data(line.recv(4096))
    for message in (
        {"type": "hello", "edition": edition, "languages": "en", "token": new_token()},
        {"type": "intent", "kind": "join", "what": name, "code": code, "number": 1, "stamp": ""},
    ):
        line.sendall(web.send(TextMessage(json.dumps({"version": VERSION, **message}))))
    wait_until(lambda: hosting.table.has_name(name))
    return line


def test_a_sleeping_phone_alarms_nobody_until_the_table_waits_for_it(computer, monkeypatch):
    monkeypatch.setattr(limits, "MISSED_AFTER", 0)
    host, guest = computer(), computer()
    join(guest, open_lobby(host, AMERICA, seated=False), "Ada")
    hosting = driver.hosting(host)
    seat_phone(hosting, "Bo").close()
    wait_until(lambda: not hosting.phones.addresses)
    hosting.phones.tick()
    assert host.page.lineup.rows[1].kind.text() == "Guest"
    start(host, guest)
    click(guest.page.main_button)
    wait_until(lambda: hand(table(guest)))
    write(guest)
    hosting.phones.tick()
    write(guest)
    for window in (host, guest):
        assert "Lost touch" not in window.page.findChild(ConnectionBar).status.text()
        assert window.page.scene.players[1].status == "thinking…"
    click(guest, "Done")
    for window in (host, guest):
        says(window, "Lost touch with Bo")
    click(host, "Let a bot play")
    wait_until(lambda: host.page.view.state.rolls == 2)
