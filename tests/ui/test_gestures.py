"""Input as the system delivers it: to a window, with the time at which it happened."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicetrip.match.acts import Act, ActKind
from dicetrip.rules.america.events import Roll
from dicetrip.rules.america.state import Mark
from dicetrip.rules.dodge.events import Skip
from dicetrip.rules.game import Throw
from dicetrip.ui.kit.notices import show_notice
from tests.games import SAFE_FIRST_ROLL, new_game, random_game
from tests.ui import driver
from tests.ui.driver import (
    Key,
    activate,
    button,
    choose,
    click,
    dialogs,
    press,
    settle,
)
from tests.ui.history.helpers import at_rest
from tests.ui.positions import AMERICA, DODGE, OPENING, america, dodge, opening, write

LATER = 2000


clock = SimpleNamespace(seconds=0)


@pytest.fixture(autouse=True)
def no_time_passes(monkeypatch):
    """Then only the events' own stamps tell how soon they came."""
    monkeypatch.setattr("dicetrip.ui.kit.gestures.monotonic", lambda: clock.seconds)


def look():
    """The player takes their time over what is on screen."""
    settle()
    clock.seconds += 10


def open_record(window, record):
    page = driver.open_record(window, record)
    look()
    return page


def tap(window, spot, after=LATER):
    """`after` is the milliseconds since the last. They are only stamped on it, not waited."""
    handle, left, plain = window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    QTest.mousePress(handle, left, plain, spot, after)
    QTest.mouseRelease(handle, left, plain, spot, 20)
    settle()


class Typist:
    def __init__(self, window):
        self.window, self.time = window, 0
        self.hit(Key.Key_Shift)

    def send(self, kind, key, after):
        self.time += after
        text = chr(key).lower() if key < 128 else ""
        event = QKeyEvent(kind, key, Qt.KeyboardModifier(0), key % 200 + 1, 0, 0, text)
        event.setTimestamp(self.time)
        QApplication.sendEvent(self.window.windowHandle(), event)
        settle()

    def hit(self, *keys, after=LATER, held=20):
        for key in keys:
            self.send(QEvent.Type.KeyPress, key, after)
            self.send(QEvent.Type.KeyRelease, key, held)


def middle(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def twice(widget, apart=80, astray=0):
    window, spot = widget.window(), middle(widget)
    tap(window, spot)
    tap(window, spot + QPoint(astray, 0), apart)


def state(page, code):
    return page.map.mapTo(page.window(), page.map.spot_of(code))


@pytest.mark.parametrize(("apart", "astray"), [(80, 0), (450, 0), (300, 40)])
def test_two_presses_on_skip_spend_one_players_chip(window, apart, astray):
    page = open_record(window, dodge(players=3))
    twice(page.skip_button, apart, astray)
    assert page.view.record.events == (Skip(0),)
    tap(window, middle(page.skip_button), 520)
    assert page.view.record.events == (Skip(0), Skip(1))


def test_two_presses_on_roll_roll_once(window):
    page = open_record(window, new_game(DODGE, 2, SAFE_FIRST_ROLL))
    twice(page.main_button, 450)
    assert len(page.view.record.events) == 1


def test_a_slower_double_click_of_the_systems_is_heeded(window):
    hints = QGuiApplication.styleHints()
    usual = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(900)
    try:
        page = open_record(window, dodge(players=3))
        twice(page.skip_button, 800)
    finally:
        hints.setMouseDoubleClickInterval(usual)
    assert page.view.record.events == (Skip(0),)


def test_a_double_click_on_finish_stays_on_the_results(window):
    whole = random_game(AMERICA, 1, 3)
    page = open_record(window, replace(whole, finished=None, drafting=(0,)))
    spot = middle(button(page, "Finish"))
    tap(window, spot)
    assert window.childAt(spot) is button(page, "More")
    tap(window, spot, 200)
    assert window.page is page and not QApplication.activePopupWidget()


def test_a_double_click_on_the_map_is_not_refused_and_arms_a_power_once(window):
    page = open_record(window, america(OPENING))
    twice(page.controls.powers.buttons[2])
    assert page.controls.powers.buttons[2].isChecked()
    for code in ("MT", "MN"):
        tap(window, state(page, code))
        tap(window, state(page, code), 100)
    assert page.view.state.sheets[0].marks == {"MT": Mark(3), "MN": Mark(3)}
    assert not page.scene.prompt.refused


def test_quick_play_elsewhere_is_never_slowed(window):
    page = open_record(window, america(OPENING))
    for spot in (state(page, "MT"), state(page, "TX"), *[middle(page.undo_button)] * 2):
        tap(window, spot, 30)
    assert not page.view.state.sheets[0].marks
    for spot in (state(page, "MT"), state(page, "TX"), middle(page.main_button)):
        tap(window, spot, 30)
    assert page.view.state.rolls == 2


def test_removing_a_player_takes_one_but_adding_bots_takes_each(window):
    click(window.page, "Rolling America")
    look()
    page = window.page
    before = len(driver.listed_players(page))
    twice(button(page, "Add a bot"))
    assert len(driver.listed_players(page)) == before + 2
    twice(button(page, "Remove Player 1"))
    assert len(driver.listed_players(page)) == before + 1


def test_the_second_half_does_not_go_through_a_closing_dialog(window):
    page = open_record(window, dodge(players=3))
    choose(window, "About Dicetrip")
    (box,) = dialogs()
    activate(box)
    okay, skip = button(box, "OK"), page.skip_button
    box.move(
        box.pos() + skip.mapToGlobal(skip.rect().center()) - okay.mapToGlobal(okay.rect().center())
    )
    look()
    tap(box, middle(okay))
    tap(window, middle(skip), 100)
    assert not dialogs() and page.view.record.events == ()


def test_a_click_on_what_someone_else_has_just_changed_does_nothing(window):
    page = open_record(window, replace(america(), real_dice=True))
    tap(window, middle(page.controls.entry.dice[0].colors["blue"]))
    page.presenter.table.act(Act(ActKind.ROLL, events=(Roll(OPENING.dice),)))
    settle()
    tap(window, middle(page.controls.powers.buttons[2]), 200)
    tap(window, state(page, "MT"), 200)
    assert not page.view.state.sheets[0].marks and not driver.hand(page).armed
    tap(window, state(page, "MT"), 200)
    assert page.view.state.sheets[0].marks == {"MT": Mark(3)}


def test_a_button_that_changes_while_it_is_down_does_nothing(window):
    page = open_record(window, new_game(DODGE, 2, SAFE_FIRST_ROLL))
    how = (window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    QTest.mousePress(*how, middle(page.main_button), LATER)
    settle()
    driver.play(page, 0, Throw(0))
    QTest.mouseRelease(*how, middle(page.main_button), LATER)
    assert len(page.view.record.events) == 1 and not page.main_button.isDown()


def test_a_click_is_held_when_a_strip_has_just_moved_the_page(window):
    page = open_record(window, america(OPENING))
    tap(window, middle(page.banner.message))
    show_notice(window, "Someone has come.")
    settle()
    tap(window, state(page, "MT"), 300)
    assert not page.view.state.sheets[0].marks


def test_a_press_that_slides_off_its_state_is_cancelled(window):
    page = open_record(window, america(OPENING))
    how = (window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    for end, written in (("ND", []), ("MT", ["MT"])):
        QTest.mousePress(*how, state(page, "MT"), LATER)
        QTest.mouseMove(how[0], state(page, "ND"))
        QTest.mouseRelease(*how, state(page, end), 300)
        assert list(page.view.state.sheets[0].marks) == written


def test_a_key_waits_for_another_players_change_and_for_its_own_double(window):
    page = open_record(window, dodge(players=3))
    typist = Typist(window)
    driver.play(page, 0, Skip(0))
    typist.hit(Key.Key_S, after=200)
    assert page.view.record.events == (Skip(0),)
    typist.hit(Key.Key_S)
    typist.hit(Key.Key_S, after=300)
    assert page.view.record.events == (Skip(0), Skip(1))


def test_a_typists_quick_different_keys_all_count(window):
    page = open_record(window, america(OPENING))
    typist = Typist(window)
    typist.hit(Key.Key_M)
    typist.hit(Key.Key_T, Key.Key_Return, Key.Key_T, Key.Key_X, Key.Key_Return, after=10)
    typist.hit(Key.Key_Space, Key.Key_4, after=10)
    assert page.view.state.rolls == 2 and driver.hand(page).armed


def test_a_held_key_acts_once_when_its_repeats_come_unmarked(window):
    page = open_record(window, dodge(players=3))
    typist = Typist(window)
    typist.hit(Key.Key_S, held=660)
    typist.hit(*[Key.Key_S] * 40, after=0, held=40)
    assert page.view.record.events == (Skip(0),)


def hold(window, key, text=""):
    handle, modifier = window.windowHandle(), Qt.KeyboardModifier.NoModifier
    QTest.keyPress(handle, key, modifier)
    for _ in range(5):
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            QApplication.sendEvent(handle, QKeyEvent(kind, key, modifier, text, True))
        settle()
    QTest.keyRelease(handle, key, modifier)
    settle()


def test_a_held_key_acts_once(window):
    click(window.page, "Dodge Dice")
    look()
    hold(window, Key.Key_Return)
    assert window.page.view.record.events == ()
    page = open_record(window, dodge(players=3))
    hold(window, Key.Key_S, "s")
    assert page.view.record.events == (Skip(0),)
    page = open_record(window, america(OPENING))
    for code in ("MT", "TX"):
        tap(window, state(page, code))
    for repeated in (False, True, True):
        control = Qt.KeyboardModifier.ControlModifier
        QTest.simulateEvent(page, True, Key.Key_Z, control, "", repeated)
    assert list(page.view.state.sheets[0].marks) == ["MT"]


def test_a_held_key_still_types_and_moves_the_cursor(window):
    page = open_record(window, america(OPENING))
    hold(window, Key.Key_Left)
    assert page.map.cursor_at in ("CA", "OR", "HI", "AK")
    choose(window, "History and Statistics")
    (search := at_rest(window).games.filters.search).setFocus()
    hold(window, Key.Key_A, "a")
    assert search.text() == "a" * 6


# Scan codes of X11 and Wayland, and Windows' virtual keys.
PLACES = {"t": 28, "x": 53, "b": 56, "w": 25, "s": 39, "3": 12, "6": 15}
LAYOUTS = {
    "russian": "ечицы36",
    "greek": "τχβςσ36",
    "hebrew": ("א", "ס", "נ", "'", "ד", "3", "6"),
    "hindi": ("ू", "ं", "व", "ै", "े", "३", "६"),
    "thai": ("ะ", "ป", "ิ", "ไ", "ห", "-", "ุ"),
}


def type_in(layout, keys, placed=True):
    for key in keys:
        text = LAYOUTS[layout][list(PLACES).index(key)]
        codes = (PLACES[key], ord(key.upper()), 0) if placed else (0, 0, 0)
        event = QKeyEvent(
            QEvent.Type.KeyPress, ord(text.upper()), Qt.KeyboardModifier(0), *codes, text
        )
        QApplication.sendEvent(QApplication.focusWidget(), event)
        settle()


@pytest.mark.skipif("sys.platform == 'darwin'", reason="Its keys have other codes.")
@pytest.mark.parametrize(
    ("layout", "placed"),
    [*((name, True) for name in LAYOUTS), ("russian", False), ("greek", False)],
)
def test_typing_under_another_scripts_layout(window, layout, placed):
    page = open_record(window, america(OPENING, write("blue", "MT")))
    type_in(layout, "tx", placed)
    press(Key.Key_Return)
    assert page.view.state.sheets[0].marks["TX"] == Mark(6)
    page = open_record(window, replace(america(), real_dice=True))
    type_in(layout, "b3w6", placed)
    assert page.view.record.events == (Roll(OPENING.dice),)
    page = open_record(window, dodge(players=3))
    type_in(layout, "s", placed)
    assert page.view.record.events == (Skip(0),)


def test_enter_after_a_code_that_is_no_states_writes_nothing(window):
    page = open_record(window, america(OPENING, write("blue", "MT")))
    press("tx", "qq", Key.Key_Return)
    assert list(page.view.state.sheets[0].marks) == ["MT"]


def test_space_presses_a_lone_give(window):
    page = open_record(window, dodge(opening(0, "red", 8, "give")))
    press(" ")
    assert page.view.state.scores == (0, 40)
