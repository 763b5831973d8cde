"""Tells the player something, or asks, without stopping the game or covering any of it.

News takes the free end of the menu bar's row, so that nothing moves. What must be read whole, or
answered, gets a strip above the page.
"""

from functools import partial
from pathlib import Path

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QMenuBar, QToolBar, QWidget

from dicetrip.ui.kit.buttons import Button, Command
from dicetrip.ui.kit.dialogs import main_window
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr

_LEAST_MS, _MS_PER_LETTER = 6000, 100
_BAR_CHANGES = (QEvent.Type.Resize, QEvent.Type.ActionChanged)


def show_news(source: QWidget, text: str, *actions: Command, whole: bool = False) -> None:
    """Shows passing news in the window to which `source` belongs. With actions, it waits for them.

    If it is too long, it offers to show the rest, or with `whole`, shows it at once.
    """
    _notices_of(source).show_news(text, actions, whole=whole)


def show_notice(
    source: QWidget, text: str, *actions: Command, warning: bool = False, topic: str = ""
) -> None:
    """Shows a strip, until it is closed, an action is chosen, or another page comes.

    One with a `topic` is about more than this page, and outlasts it. It replaces the last one on
    that topic.
    """
    _notices_of(source).show_strip(text, actions, warning=warning, topic=topic)
    announce(main_window(source), text)


def notice_on(source: QWidget, topic: str) -> "Notice | None":
    """Returns the strip that is shown on this topic."""
    return _notices_of(source).strip_on(topic)


def withdraw_notice(source: QWidget, topic: str) -> None:
    _notices_of(source).withdraw(topic)


def report_saved(source: QWidget, path: Path) -> None:
    opening = (tr("Open"), partial(QtGui.QDesktopServices.openUrl, QtCore.QUrl.fromLocalFile(path)))
    show_news(source, tr("Saved as {path}.", path=path), opening)


class Notice(Panel):
    """A text and its actions. Any of them closes it."""

    def __init__(self, label: Label, actions: tuple[Command, ...], role: str) -> None:
        super().__init__(role=role)
        self.label = label
        self.seen = False
        """False while it can still be meant for a page that is about to open."""
        self._inline = role == "news"
        self._row = row((label, 1), gap=6, margin=0 if self._inline else 8)
        self.setLayout(self._row)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        for action in actions:
            self.add_action(action)
        QTimer.singleShot(0, self, partial(setattr, self, "seen", True))

    def add_action(self, choice: Command) -> None:
        caption, action = choice

        def act() -> None:
            self.dismiss()
            action()

        self._row.addWidget(Button(caption, act, "inline" if self._inline else "plain"))

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()


class Notices(QObject):
    """Places a window's notices."""

    def __init__(self, bar: QMenuBar | QToolBar, strips: QBoxLayout) -> None:
        """`bar` is the row at the top of the window, and `strips` a column above the page."""
        super().__init__(bar)
        self._bar, self._strips = bar, strips

    def show_news(self, text: str, actions: tuple[Command, ...], *, whole: bool) -> None:
        for older in self._news():
            older.dismiss()
        news = Notice(ElidedLabel(text), actions, "news")
        news.setParent(self._bar.window())  # A screen reader can't look inside a menu bar.
        news.ensurePolished()
        announce(self._bar.window(), text)
        in_full = partial(self.show_strip, text, actions, warning=False, topic="")
        if news.sizeHint().width() > self._room():
            if whole:
                news.dismiss()
                in_full()
                return
            news.add_action((tr("Show all"), in_full))
        self._bar.installEventFilter(self)
        news.show()
        self._place_news()
        if not actions:
            QTimer.singleShot(max(_LEAST_MS, _MS_PER_LETTER * len(text)), news, news.dismiss)

    def show_strip(
        self, text: str, actions: tuple[Command, ...], *, warning: bool, topic: str
    ) -> None:
        self.withdraw(topic)
        close: Command = (tr("Close"), lambda: None)
        strip = Notice(Label(text, wrap=True), (*actions, close), "warning" if warning else "note")
        strip.setProperty("topic", topic)
        self._strips.addWidget(strip)
        strip.show()

    def strip_on(self, topic: str) -> Notice | None:
        strips = self._shown(self._strips.parentWidget())
        return next((strip for strip in strips if strip.property("topic") == topic), None)

    def withdraw(self, topic: str) -> None:
        if strip := self.strip_on(topic):
            strip.dismiss()

    def leave_page(self) -> None:
        for notice in (*self._news(), *self._shown(self._strips.parentWidget())):
            if notice.seen and not notice.property("topic"):
                notice.dismiss()

    def eventFilter(self, bar: QObject, event: QEvent) -> bool:
        if event.type() in _BAR_CHANGES:
            QTimer.singleShot(0, self, self._place_news)  # Once the bar has placed its menus.
        return False

    def _news(self) -> list[Notice]:
        return self._shown(self._bar.window())

    def _shown(self, parent: QWidget | None) -> list[Notice]:
        children = parent.children() if parent else ()
        return [each for each in children if isinstance(each, Notice) and not each.isHidden()]

    def _room(self) -> int:
        bar = self._bar
        taken = max((bar.actionGeometry(action).right() for action in bar.actions()), default=0)
        return bar.width() - taken - 2 * px(10)

    def _place_news(self) -> None:
        for news in self._news():
            width = min(news.sizeHint().width(), self._room())
            bar = self._bar.geometry()
            news.setGeometry(bar.right() + 1 - px(10) - width, bar.top(), width, bar.height())


def _notices_of(source: QWidget) -> Notices:
    notices = main_window(source).findChild(Notices)
    assert notices
    return notices
