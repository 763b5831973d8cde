"""The host's window as the table that everyone watches."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from dicetrip.boards.making.editing import without_border
from dicetrip.net import limits
from dicetrip.present.narrator import Topic
from dicetrip.present.scene import plain
from dicetrip.rules.boards import shipped_board
from dicetrip.ui.kit.look import look
from tests.games import random_game
from tests.net import lobby, screens
from tests.net.tabs import board, filled, scene, write
from tests.net.windows import (
    answer,
    close_page,
    come_back,
    connections,
    finish,
    join,
    says,
    start,
    wait_until,
)
from tests.ui import driver
from tests.ui.driver import click, hand
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA, DODGE


@pytest.fixture
def watching(window):
    def watching(game_id):
        lobby.open_lobby(window, game_id, seated=False)
        guests = join(window, "Ada"), join(window, "Bo")
        start(window, *guests)
        return window, *guests

    return watching


def play_roll(tab):
    """Returns the states that were filled."""
    written = {write(tab), write(tab)}
    tab.intend("confirm")
    return written


def prompt(window):
    banner = window.page.banner
    return banner.heading.text(), banner.message.text()


def lower_half(card):
    return card.grab(QRect(12, card.height() // 2, card.width() - 24, card.height() // 2 - 12))


def test_it_shows_who_is_still_writing_and_no_draft(watching):
    host, ada, bo = watching(AMERICA)
    cards = host.page.wall.cards
    assert prompt(host) == ("Ready to roll", "Any player can roll.")
    ada.intend("roll")
    wait_until(lambda: board(bo)["targets"])
    driver.settle()
    assert prompt(host) == ("Still writing", "Ada and Bo")
    assert plain(host.page.tray.model.rows) == board(ada)["tray"]["rolled"]

    before, blank = driver.painted_afresh(host), lower_half(cards[0]).toImage()
    written = [{write(ada), write(ada)}]
    assert driver.painted_afresh(host) == before
    ada.intend("confirm")
    wait_until(lambda: prompt(host) == ("Still writing", "Bo"))
    assert [card.player.current for card in cards] == [False, True]
    assert cards[0].accessibleName() == "Ada, 0 filled, 0 Xs, done"
    assert lower_half(cards[0]).toImage() == blank and not cards[0].player.detail

    written.append(play_roll(bo))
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
        table.load(record)
        wait_until(lambda: "win" in " ".join(heard))
    for words in ("Guard, 3 left", "'s map", "mistake, which", "mistakes, and"):
        assert words not in " ".join(heard)


def test_it_shows_dodge_dice_without_anyones_buttons(watching):
    host, ada, _ = watching(DODGE)
    ada.intend("roll")
    assert host.page.view.record.events
    assert plain(host.page.board.dice.rows) == board(ada)["felt"]["dice"]
    for button in (host.page.main_button, host.page.skip_button, host.page.ignore_button):
        assert not button.isVisible()
    click(host, "Full screen")
    assert host.isFullScreen()
    click(host, "Full screen")
    assert not host.isFullScreen()


def test_it_becomes_a_sheet_while_the_host_plays_for_someone(watching, impatient):
    host, ada, bo = watching(AMERICA)
    ada.intend("roll")
    close_page(bo)
    play_roll(ada)
    says(host, "Lost touch with Bo")
    click(host, "Play for them here")
    driver.click_state(host.page, code := min(hand(host.page).targets()))
    bo = come_back(host, 1)
    says(host, "Back at the table")
    click(host, "Give the seat back")
    assert host.page.is_display and not host.page.wall.cards[1].player.detail
    wait_until(lambda: code in filled(bo, 1))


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


def test_a_sleeping_phone_alarms_nobody_until_the_table_waits_for_it(window, impatient, qtbot):
    lobby.open_lobby(window, AMERICA, seated=False)
    ada = join(window, "Ada")
    close_page(join(window, "Bo"))
    long_enough = int(1000 * (limits.MISSED_AFTER + 2 * limits.TICK))
    qtbot.wait(long_enough)
    assert lobby.kind_of_seat(window, 1) == "Guest"
    start(window, ada)
    ada.intend("roll")
    write(ada)
    qtbot.wait(long_enough)
    write(ada)
    assert "Lost touch" not in connections(window)
    assert window.page.scene.players[1].status == scene(ada)["players"][1]["status"] == "thinking…"
    ada.intend("confirm")
    says(window, "Lost touch with Bo")
    wait_until(lambda: scene(ada)["players"][1]["status"] == "lost touch")
    click(window, "Let a bot play")
    wait_until(lambda: window.page.view.state.rolls == 2)


def test_its_maps_have_water_where_a_border_was_removed(launch):
    def water_on(board):
        screens.host(
            window := launch(size=(1920, 1080)), random_game(AMERICA, 1, 5, 1, board=board)
        )
        image = window.page.wall.cards[0].grab().toImage()
        return bytes(image.constBits()).count(QColor(look.theme.shore).rgb().to_bytes(4, "little"))

    classic = shipped_board("classic")
    assert water_on("classic") == 0 and water_on(without_border(classic, "TX", "OK")) > 100
