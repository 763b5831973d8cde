"""Works the real window as a person does: by clicks, keys and menus."""

import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pypdf import PdfReader
from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QThreadPool
from PySide6.QtGui import QAction, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QMessageBox,
    QPushButton,
)

from dicetrip.match.acts import Act
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.storage.home import Home
from dicetrip.storage.settings import Settings
from dicetrip.ui.history import open_file
from dicetrip.ui.kit.notices import Notice
from dicetrip.ui.kit.progress import running_tasks
from dicetrip.ui.kit.speech import announcer
from dicetrip.ui.shell.preferences import ANIMATIONS, BOT_PACE
from dicetrip.ui.shell.preferences_dialog import PreferencesDialog
from dicetrip.ui.table.page import TablePage
from dicetrip.ui.table.session import Session
from dicetrip.ui.window import MainWindow

Key = Qt.Key


def open_window(folder, size=(1366, 768), *, animated=False):
    settings = Settings(folder)
    if not (folder / "settings.json").exists():
        settings[ANIMATIONS] = animated
        settings[BOT_PACE] = "fast"
    window = MainWindow(Home.at(folder), QSize(*size))
    window.shell.show_start()
    window.show()
    activate(window)
    return window


def activate(window):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)


def dispose(window):
    window.autosave.unsaved.clear()
    for dialog in dialogs():
        dialog.reject()
    window.pages.close_all()
    window.close()
    QThreadPool.globalInstance().waitForDone()
    window.deleteLater()
    settle()


def settle():
    """Lets the window catch up, also with any work that a person would wait for."""
    QApplication.processEvents()
    while announcer().about_to_speak or _waiting_for_a_worker():
        if QThreadPool.globalInstance().waitForDone(10):
            time.sleep(0.001)
        QApplication.processEvents()
    for window in QApplication.topLevelWidgets():
        if isinstance(window, MainWindow) and window.autosave.busy:
            window.autosave.flush()
        while isinstance(window, MainWindow) and _counting_night(window):
            QThreadPool.globalInstance().waitForDone(10)
            QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(6):  # A change of size climbs one nested layout at a time.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _waiting_for_a_worker():
    windows = QApplication.topLevelWidgets()
    return any(shown.task.on_thread for window in windows for shown in running_tasks(window))


def _counting_night(window):
    owner = window.pages.owner
    return isinstance(owner, Session) and owner.night_counter and owner.night_counter.busy


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        settle()
        time.sleep(0.002)


def open_record(window, record):
    """Opens the record as a file from outside, and returns its table."""
    path = window.home.data / "outside.dicetrip"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(write_bytes(record))
    assert open_file(window.shell, path)
    settle()
    return window.page


def table(window):
    """The page of the game on screen, or None in a lobby."""
    return window.page if isinstance(window.page, TablePage) else None


def session(window):
    return window.pages.owner


def hosting(window):
    return session(window).hosting


def hand(page):
    """The move that is being put together in Rolling America."""
    return page.presenter.hand


# What the screens show. Tests ask here, so that only this file knows how widgets nest.


def heading_of(page):
    return page.banner.heading.text()


def message_of(page):
    return page.banner.message.text()


def notices(window):
    return [notice for notice in window.findChildren(Notice) if notice.isVisible()]


def notice_of(window):
    return "\n".join(notice.label.text() for notice in notices(window))


def lit_states(page):
    return page.map.overlay.lit


def sketched_states(page):
    return page.map.overlay.sketch


def risks_on(page):
    return page.map.overlay.risk


def states_on(page):
    return page.map.model.rows


def state_buttons(page):
    return page.map.buttons


def maps_on_display(page):
    return page.wall.cards


def dice_in_tray(page):
    return page.tray.model.rows


def round_in_tray(page):
    return page.tray.round.text()


def roll_in_tray(page):
    return page.tray.roll.text()


def award_of(page):
    return page.results.trophy.award


def play_again_button(page):
    return page.results.steps.play_again


def explanation_of(page):
    return page.results.explanation.text()


def par_of(page):
    return page.ending.par.placing


def seating_note(page):
    return page.seating.note.text()


def recent_games(page):
    return page.recent.entries


def puzzle_offer(page):
    return page.recent.puzzles


def listed_players(page):
    return [Player(seat.name, seat.bot) for seat in page.scene.players]


def player_rows(page):
    return page.players.rows


def hint_shown(page):
    return bool(page.hints and page.hints.isVisible())


def other_play_on(page):
    return page.map.overlay.other_play


def costly_moments(review):
    return review.scene.findings.costly


# What a person does.


def host(window, record):
    """Sets this game up, with only the record's players, and lets phones join."""
    window.shell.set_up(record)
    own = listed_players(window.page)
    click(window.page.phones_button)
    for _ in () if record.players else own:
        click(player_rows(window.page)[0].remove)


def pick(page, name, item):
    """Chooses an item of the list that a screen reader would call this."""
    (box,) = [
        b for b in page.findChildren(QComboBox) if b.isVisible() and b.accessibleName() == name
    ]
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findText(item), 0))
    QTest.keyClick(box.view(), Key.Key_Return)
    activate(page.window())
    settle()
    assert box.currentText() == item


def play(page, seat, *moves):
    """Makes moves at the page's table, without the clicks."""
    page.presenter.table.act(Act.of(seat, *moves))


def button(parent, name):
    """The one visible button that a screen reader would call this."""
    found = [
        candidate
        for candidate in parent.findChildren(QAbstractButton)
        if candidate.isVisible()
        and (candidate.accessibleName() or candidate.text().replace("&", "")) == name
    ]
    assert len(found) == 1, f"{len(found)} buttons are called {name!r}"
    return found[0]


def click(widget, name=None):
    """Clicks a widget, or with a name, the button of that name inside it."""
    target = button(widget, name) if name else widget
    assert target.isVisible() and target.isEnabled()
    spot = target.rect().center()
    if target.inherits("QRadioButton") or target.inherits("QCheckBox"):
        spot.setX(max(12, spot.y()))  # Its box lies further in on a large screen.
    QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=spot)
    settle()


def go_back(window):
    click(window.back_button)


def take_hint():
    """Goes past the warning before someone's first hint."""
    for box in dialogs():
        window = box.parentWidget().window()
        click(box, "Take a hint")
        activate(window)


def click_state(page, code):
    QTest.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=page.map.spot_of(code))
    settle()


def hover_state(page, code):
    spot = page.map.mapTo(page.window(), page.map.spot_of(code))
    QTest.mouseMove(page.window().windowHandle(), spot)
    settle()


def pixels(image):
    return image.convertToFormat(QImage.Format.Format_RGB32)


def on_screen(window):
    """What the window has really painted, with whatever it forgot to repaint."""
    return pixels(window.screen().grabWindow(window.winId()).toImage())


def painted_afresh(window):
    """Not `repaint`, which would skip opaque widgets such as the map."""
    return pixels(window.grab().toImage())


def press(*keys, modifier=Qt.KeyboardModifier.NoModifier):
    """Sends keys, or the letters of strings, wherever the focus is."""
    for key in keys:
        for stroke in key if isinstance(key, str) else [key]:
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            QTest.keyClick(target or QApplication.activeWindow(), stroke, modifier)
            settle()


def tab_to(name):
    """Presses Tab until the control of this name has the focus."""
    for _ in range(120):
        focus = QApplication.focusWidget()
        text = focus.text() if isinstance(focus, QAbstractButton) else ""
        if focus and name == (focus.accessibleName() or text.replace("&", "")):
            return focus
        press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name!r}")


def menu_item(window, title):
    (action,) = [a for a in window.findChildren(QAction) if a.text().replace("&", "") == title]
    return action


def choose(window, title):
    """Chooses a menu's item."""
    action = menu_item(window, title)
    assert action.isEnabled()
    action.trigger()
    settle()


def choose_seating(window, title):
    """Opens the Seats menu, which is filled only then, and chooses from it."""
    seats = menu_item(window, "Seats")
    assert seats.isVisible()
    seats.menu().aboutToShow.emit()
    choose(window, title)


def dialogs():
    return [w for w in QApplication.topLevelWidgets() if isinstance(w, QDialog) and w.isVisible()]


def read_message():
    """Closes the one open message, and returns what it said."""
    (box,) = [dialog for dialog in dialogs() if isinstance(dialog, QMessageBox)]
    text, parent = box.text(), box.parentWidget()
    click(box, "OK")
    activate(parent.window())
    return text


def saved_pdf(page, path):
    """Saves a PDF from the preview, or from a finished game's, and returns its text."""
    if not isinstance(page, QDialog):
        click(page, "Print…")
    (preview,) = dialogs()
    window = preview.parentWidget()
    click(preview, "Save as PDF…")
    pick_file(path)
    activate(window)
    return "".join(sheet.extract_text() for sheet in PdfReader(path).pages)


def offered_folder():
    """Cancels the open file dialog, and returns the folder that it showed."""
    (dialog,) = dialogs()
    folder = Path(dialog.directory().path())
    dialog.reject()
    settle()
    return folder


def pick_file(path):
    """Types a path into the open file dialog."""
    (dialog,) = [dialog for dialog in dialogs() if isinstance(dialog, QFileDialog)]
    field = dialog.findChild(object, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Key.Key_Return)
    settle()


@contextmanager
def preferences_of(window):
    """Opens Preferences, whatever it is called just now, and closes it afterwards."""
    active, role = QApplication.activeWindow(), QAction.MenuRole.PreferencesRole
    (action,) = [each for each in window.findChildren(QAction) if each.menuRole() == role]
    action.trigger()
    (dialog,) = [each for each in dialogs() if isinstance(each, PreferencesDialog)]
    yield dialog
    dialog.accept()
    settle()
    activate(active if active and active.isVisible() else window)


def prefer(window, *titles):
    """In Preferences, clicks the check box, or chooses the item, whose title begins like each."""
    with preferences_of(window) as dialog:
        for title in titles:
            _preference(dialog, title)()


def _preference(dialog, title):
    for box in dialog.findChildren(QCheckBox):
        if box.text().replace("&", "").startswith(title):
            return partial(click, box)
    for box in dialog.findChildren(QComboBox):
        for index in range(box.count()):
            if box.itemText(index).startswith(title):
                return partial(box.setCurrentIndex, index)
    raise AssertionError(f"Preferences has no {title!r}")


def from_the_box(window, title):
    choose(window, "Play with the Box")
    click(window.page, title)


def menu_of(control):
    """Clicks a button that opens a menu, and returns the menu's items by their titles."""
    if isinstance(control, QPushButton):  # Its menu would run a loop of its own.
        control.menu().popup(QPoint())
    else:
        click(control)
    menu = QApplication.activePopupWidget()
    menu.close()
    return {action.text(): action for action in menu.actions()}


def more(page, title):
    """Chooses from the More menu at a game's end."""
    menu_of(button(page, "More"))[title].trigger()
    settle()
