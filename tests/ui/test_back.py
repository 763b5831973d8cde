"""Back is one button, in one place, with the same keys on every page."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QMenuBar, QToolBar

from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.start.box import BoxPage
from dicetrip.ui.start.page import StartPage
from tests.games import random_game
from tests.ui.driver import (
    Key,
    button,
    click,
    from_the_box,
    go_back,
    open_record,
    press,
    settle,
    tab_to,
)
from tests.ui.positions import AMERICA, OPENING, america
from tests.ui.screens import SCREENS


def alt_left():
    press(Key.Key_Left, modifier=Qt.KeyboardModifier.AltModifier)


@pytest.mark.parametrize(
    "screen",
    ["setup", "history", "night", "calendar", "invitation", "both maps", "an unfinished review"],
)
def test_escape_leaves_a_page_whose_only_back_is_in_the_corner(window, screen):
    corner = window.back_button.mapTo(window, QPoint())
    SCREENS[screen](window)
    settle()
    assert button(window, "Back").mapTo(window, QPoint()) == corner == QPoint(0, 0)
    press(Key.Key_Escape)
    assert isinstance(window.page, StartPage) and not window.back_button.isEnabled()


@pytest.mark.parametrize("screen", ["six at play", "four at play", "counting Xs", "dice only"])
def test_escape_never_leaves_a_game_but_the_systems_back_key_does(window, screen):
    SCREENS[screen](window)
    page = window.page
    press(Key.Key_Escape, Key.Key_Escape, Key.Key_Backspace)
    assert window.page is page
    alt_left()
    assert isinstance(window.page, BoxPage if screen == "dice only" else StartPage)


def test_back_goes_one_page_at_a_time_and_says_where(window):
    page = open_record(window, random_game(AMERICA, 2, 5))
    click(page, "Review")
    assert window.back_button.accessibleDescription() == "Back to: Rolling America"
    go_back(window)
    assert window.page is page
    assert window.back_button.accessibleDescription() == "Back to: Start screen"
    tab_to("Back")
    press(" ")
    assert isinstance(window.page, StartPage) and window.page.hasFocus()


def test_back_has_a_bar_of_its_own_where_the_menus_are_the_systems(launch, monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _: True)
    window = launch()
    open_record(window, america(OPENING))
    click(window.findChild(QToolBar), "Back")
    assert isinstance(window.page, StartPage)


@pytest.mark.parametrize("way", ["Dice only", "Real dice", "Score pad for Dodge Dice"])
def test_back_returns_to_the_box_from_what_was_chosen_there(window, way):
    from_the_box(window, way)
    assert window.back_button.accessibleDescription() == "Back to: Play with the box"
    go_back(window)
    assert window.page.title == "Play with the box"
    go_back(window)
    assert isinstance(window.page, StartPage)


def test_a_screen_reader_finds_back_and_the_buttons_of_news(window):
    """A menu bar tells it only of its menus, whatever other widgets it holds."""

    def names(node):
        yield node.text(QAccessible.Text.Name)
        for number in range(node.childCount()):
            yield from names(node.child(number))

    show_news(window, "Saved.", ("Show it", lambda: None))
    found = set(names(QAccessible.queryAccessibleInterface(window)))
    assert {"Back", "Show it"} <= found


@pytest.mark.parametrize("size", [(960, 500), (1920, 1080)])
def test_back_covers_no_menu(window, size):
    window.resize(*size)
    settle()
    bar = window.menuBar()
    assert bar.actionGeometry(bar.actions()[0]).left() >= window.back_button.geometry().right()
