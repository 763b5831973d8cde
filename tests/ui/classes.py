"""A teacher's class, and how she lists it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from dicetrip.match.record import Record
from dicetrip.rules.america import ROLLING_AMERICA
from tests.ui.driver import player_rows, settle

PUPILS = [
    "Ada",
    "Ben",
    "Cleo",
    "Dev",
    "Elif",
    "Finn",
    "Gita",
    "Hugo",
    "Ines",
    "Jon",
    "Kai",
    "Lena",
    "Milo",
    "Nour",
    "Omar",
    "Pia",
    "Quinn",
    "Rosa",
    "Sven",
    "Tara",
    "Uma",
    "Vito",
    "Wen",
    "Xena",
    "Yuri",
    "Zoe",
    "Arlo",
    "Bea",
    "Cruz",
    "Dara",
    "Emil",
    "Fay",
    "Gus",
]


def new_game(window, game=ROLLING_AMERICA):
    window.shell.set_up(Record(game, ()))
    settle()
    return window.page


def paste(form, text, row=0):
    """Pastes over a player's name."""
    QGuiApplication.clipboard().setText(text)
    box = player_rows(form)[row].name
    box.select_for_typing()
    QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settle()
