"""Names stay text. The monkey also checks this, on every screen that it comes to."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel, QPushButton, QTabBar, QWidget

from dicetrip.match.match import Match
from dicetrip.storage.last_setup import remember_lineup, remember_people
from tests.games import random_game
from tests.safety.markup import HTML, MNEMONIC, NAMES, leaks
from tests.ui.driver import choose, click, dialogs, listed_players, open_record, settle, wait_until

GAMES = {"rolling-america": NAMES, "dodge-dice": NAMES[:6]}


def test_the_search_finds_each_kind_of_leak(qtbot):
    qtbot.addWidget(window := QWidget())
    QLabel(f"{HTML} wins", window)
    QPushButton(f"Next: {MNEMONIC}", window).setToolTip(HTML)
    window.show()
    assert len(list(leaks(window))) == 3


@pytest.mark.parametrize("game_id", GAMES)
def test_at_the_table(window, game_id):
    heard = ""
    for events in (*range(1, 26, 3), None):
        page = open_record(window, random_game(game_id, GAMES[game_id], 5, events))
        assert not list(leaks(window))
        heard += "".join(label.text() for label in page.findChildren(QLabel))
    assert HTML in heard and MNEMONIC in heard
    assert [row.name for row in page.players.rows] == list(GAMES[game_id])


@pytest.mark.parametrize("game_id", GAMES)
def test_before_and_after_a_game(window, game_id):
    record = Match(random_game(game_id, NAMES[:2], 5)).record
    window.games.save(record)
    window.games.save(replace(record, id="unfinished", events=record.events[:3], finished=None))
    remember_lineup(window.settings, window.shell.services.people, record.players)
    remember_people(window.settings, record.players)

    def check(name=HTML):
        wait_until(lambda: any(name in label.text() for label in window.findChildren(QLabel)))
        assert not list(leaks(window))

    choose(window, "New Game…")
    check()
    click(window.page, record.game.title)
    assert listed_players(window.page) == list(record.players)
    assert not list(leaks(window))

    open_record(window, record)
    choose(window, "Print…")
    check(name=record.names[record.state_after().winners[0]])
    dialogs()[0].reject()

    choose(window, "History and Statistics")
    for tabs in window.page.findChildren(QTabBar):
        for tab in range(tabs.count()):
            tabs.setCurrentIndex(tab)
            settle()
            assert not list(leaks(window))
