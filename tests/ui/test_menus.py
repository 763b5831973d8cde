"""The menus are short, and Preferences holds the choices."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox

from dicetrip.ui.kit.look import SMALLEST, look
from dicetrip.ui.kit.look.themes import DARK
from dicetrip.ui.kit.sound import sound
from tests.ui.driver import (
    Key,
    activate,
    click_state,
    dialogs,
    notice_of,
    open_record,
    prefer,
    preferences_of,
    press,
    tab_to,
)
from tests.ui.ears import announcements
from tests.ui.positions import OPENING, america

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def commands(menu):
    """Opens every menu. Seats is left out: it lists the people at the table."""
    for action in menu.actions():
        if below := action.menu():
            below.aboutToShow.emit()
            yield from () if action.iconText() == "Seats" else commands(below)
        elif not action.isSeparator():
            yield action.iconText()


def last_toast(window):
    return notice_of(window)


def test_at_most_40_commands_and_only_a_screen_reader_gets_the_five_that_say_things(window):
    open_record(window, america(OPENING))
    seen = [*commands(window.menuBar())]
    with announcements():
        heard = [*commands(window.menuBar())]
    assert len(set(heard)) == len(heard) <= 40
    assert [title.split()[0] for title in heard if title not in seen] == ["Say"] * 5
    assert not any(title.startswith("Say") for title in seen)


def test_the_keys_that_say_things_work_unlisted_and_in_another_language(window):
    open_record(window, america(OPENING))
    assert "Say the Scores" not in commands(window.menuBar())
    press(Key.Key_F7)
    assert last_toast(window).startswith("Scores")
    prefer(window, "Deutsch")
    press(Key.Key_F6)
    assert "Runde 1" in last_toast(window)


def test_the_mute_key_says_what_it_did_and_preferences_shows_it(window):
    press("m", modifier=CTRL | SHIFT)
    assert (last_toast(window), sound().gain) == ("The sound is off.", 0)
    with preferences_of(window) as dialog:
        (ticked,) = [box for box in dialog.findChildren(QCheckBox) if box.isChecked()]
        assert ticked.text().startswith("M&ute")
    press("m", modifier=CTRL | SHIFT)
    assert last_toast(window) == "The sound is on." and sound().gain


@pytest.mark.parametrize(
    ("system", "desktop", "place"),
    [
        ("win32", "", ("Game", "Settings", "Ctrl+,")),
        ("linux", "ubuntu:GNOME", ("Game", "Preferences", "Ctrl+,")),
        ("linux", "KDE", ("Settings", "Configure Dicetrip", "Ctrl+Shift+,")),
    ],
)
def test_preferences_has_each_systems_place_name_and_key(
    window, monkeypatch, system, desktop, place
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setenv("XDG_CURRENT_DESKTOP", desktop)
        window.pages.retranslated.emit()
    (found,) = [
        (title.iconText(), action.iconText(), action.shortcut().toString())
        for title in window.menuBar().actions()
        for action in title.menu().actions()
        if action.menuRole() == QAction.MenuRole.PreferencesRole
    ]
    assert found == place


def test_by_keyboard_changes_apply_at_once_in_mid_game_with_the_dialog_open(launch):
    click_state(open_record(window := launch(size=(960, 500)), america(OPENING)), "MT")
    played = window.page.view.record
    press(",", modifier=CTRL)
    (dialog,) = dialogs()
    activate(dialog)
    tab_to("Theme")
    press(Key.Key_End)
    assert look.theme is DARK
    languages = tab_to("Language")
    for _ in range(languages.findText("Deutsch")):
        press(Key.Key_Down)
    assert dialogs() == [dialog] and dialog.windowTitle() == "Einstellungen"
    assert QApplication.focusWidget().currentText() == "Deutsch"
    assert [box.accessibleName() for box in dialog.findChildren(QComboBox)][1] == "Design"
    assert dialog.frameSize().boundedTo(SMALLEST) == dialog.frameSize()
    assert window.menuBar().actions()[0].iconText() == "Spiel"
    assert window.back_button.caption == "Zurück" and window.page.view.record == played
    press(Key.Key_Escape)
    assert not dialogs() and window.page.view.record == played
