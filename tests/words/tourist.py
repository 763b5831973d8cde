"""Works a window that is in the pseudo-language, and has a look after each step."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox, QTabBar

from dicetrip.ui.kit.background import BackgroundTask
from tests.ui import driver
from tests.words.pseudo import in_english

_LOST = "The tour can't find {!r}. If it was renamed, follow it in tests/words/tours.py. Here: {}"


def caption(part):
    spoken = part.accessibleName() if isinstance(part, QAbstractButton) else ""
    return in_english(spoken or part.text()).replace("&", "")


class Tourist:
    """Finds controls by their English names."""

    def __init__(self, window, reader):
        self.window, self.look = window, reader.look
        self.look()

    @property
    def page(self):
        return self.window.page

    def buttons(self):
        within = (driver.dialogs() or [self.window])[-1]
        found = within.findChildren(QAbstractButton)
        return {caption(each): each for each in found if each.isVisible() and each.isEnabled()}

    def click(self, *names):
        for name in names:
            self.wait_for(name)
            driver.click(self.buttons()[name])
            self.look()

    def wait_for(self, name):
        try:
            self.wait_until(lambda: name in self.buttons())
        except AssertionError:
            raise AssertionError(_LOST.format(name, sorted(self.buttons()))) from None

    def wait_until(self, condition):
        driver.wait_until(condition)
        self.look()

    def wait_for_hints_and_bots(self):
        """Both change what the table offers, sooner or later as the machine allows."""

        def at_rest():
            view, tasks = self.page.view, self.window.findChildren(BackgroundTask)
            writing = view.record.game.simultaneous and any(view.bots[s] for s in view.to_act)
            return not writing and not any(task.busy for task in tasks)

        self.wait_until(at_rest)

    def choose(self, title):
        actions = {caption(each): each for each in self.window.findChildren(QAction)}
        assert title in actions, _LOST.format(title, sorted(actions))
        driver.choose(self.window, actions[title].text().replace("&", ""))
        self.look()

    def prefer(self, title):
        with driver.preferences_of(self.window) as dialog:
            self.look()
            (box,) = [box for box in dialog.findChildren(QCheckBox) if caption(box) == title]
            driver.click(box)

    def from_menu(self, button, title):
        driver.menu_of(self.buttons()[button])
        self.look()  # This fills the menu again.
        items = driver.menu_of(self.buttons()[button])
        {caption(each): each for each in items.values()}[title].trigger()
        driver.settle()
        self.look()

    def press(self, *keys):
        driver.activate(self.window)
        for key in keys:
            driver.press(key)
            self.look()

    def open(self, record):
        driver.open_record(self.window, record)
        self.look()

    def dismiss(self):
        """Waits for a dialog, reads it and closes it."""
        self.wait_until(driver.dialogs)
        for dialog in driver.dialogs():
            dialog.reject()
        driver.activate(self.window)

    def try_each_choice(self, within):
        for box in within.findChildren(QComboBox):
            for index in reversed(range(box.count() if box.isVisible() else 0)):
                box.setCurrentIndex(index)
                self.look()

    def try_each_tab(self, within):
        for bar in within.findChildren(QTabBar):
            for index in range(bar.count() if bar.isVisible() else 0):
                bar.setCurrentIndex(index)
                self.look()

    def hint(self):
        self.choose("Hint")
        self.click("Take a hint")
        self.wait_until(lambda: driver.hint_shown(self.page))
