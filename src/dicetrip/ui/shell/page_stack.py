"""The stack of open pages, with room for notices above it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import Signal
from PySide6.QtGui import QMoveEvent
from PySide6.QtWidgets import QStackedWidget

from dicetrip.ui.kit.dialogs import ask, close_dialogs
from dicetrip.ui.kit.gestures import note_change
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.shell.page import Page
from dicetrip.words import tr

P = TypeVar("P", bound=Page)


class PageOwner(Protocol):
    """Something that lasts as long as the open pages, and may exchange the lowest for another."""

    def class_name(self) -> str:
        """The class that is at the table. The family has none."""

    def leave_warning(self) -> str:
        """What to ask before leaving, if others depend on this computer."""

    def retranslate(self) -> None:
        """Makes the lowest page again."""

    def make_way_for_setup(self, go_on: Callable[[], object]) -> None:
        """A host goes back to the lobby first, after asking if that is needed."""

    def shut_down(self) -> None: ...


class _Stack(QStackedWidget):
    def moveEvent(self, event: QMoveEvent) -> None:
        note_change(self)  # A strip has come or gone, so other controls are under the pointer.


class PageStack(Panel):
    changed = Signal()
    """Another page is in front, or the one in front has other offers for the menus."""
    turned = Signal()
    """Another page is coming to the front."""
    preferences_changed = Signal()
    retranslated = Signal()

    def __init__(self) -> None:
        self.strips = column()
        self._stack = _Stack()
        self._column = column(self.strips, (self._stack, 1), margin=10)
        super().__init__(self._column)
        self._open: list[Page] = []
        self.owner: PageOwner | None = None
        self.retranslating = False

    @property
    def any_open(self) -> bool:
        return bool(self._open)

    @property
    def stacked(self) -> bool:
        """Whether the page in front lies over another."""
        return len(self._open) > 1

    @property
    def front(self) -> Page:
        return self._open[-1]

    @property
    def bottom(self) -> Page:
        return self._open[0]

    @property
    def below(self) -> Page | None:
        """The page that `pop` would bring back."""
        return self._open[-2] if self.stacked else None

    def page_of(self, kind: type[P]) -> P | None:
        return next((page for page in self._open if isinstance(page, kind)), None)

    @property
    def leave_warning(self) -> str:
        return self.owner.leave_warning() if self.owner else ""

    def dock_above(self, bar: Panel) -> None:
        self._column.insertWidget(0, bar)

    def show_only(self, make: Callable[[], Page]) -> None:
        self.close_all_then(lambda: self.open_over(make))

    def show_next(self, make: Callable[[], Page]) -> None:
        """Like `show_only`, but keeps the page in front if it `stays_below`."""

        def leave() -> None:
            kept = [self._open.pop()] if self._open and self.front.stays_below else []
            self.close_all()
            self._open += kept
            self.open_over(make)

        self._ask_to_leave(leave)

    def open_over(self, make: Callable[[], Page]) -> None:
        page = make()
        page.factory = make
        self.push(page)

    def retranslate(self, keep_open: "QtWidgets.QDialog | None" = None) -> None:
        """Makes every page anew in the present language. Games live on in their tables."""
        close_dialogs(self.window(), keep_open)
        if self.owner:
            lowest, self.retranslating = self._open[0], True
            self.owner.retranslate()
            self.retranslating = False
            if type(self._open[0]) is type(lowest):
                self._open[0].restore_from(lowest)
        for place, before in enumerate(self._open):
            if make := before.factory:
                page = self._open[place] = make()
                page.factory = make
                page.restore_from(before)
                self._discard(before)
                self._admit(page)
        self.retranslated.emit()
        self._bring_forward()

    def close_all_then(self, go_on: Callable[[], object]) -> None:
        """Leaves every open page for what `go_on` shows, after asking if that is needed."""

        def leave() -> None:
            self.close_all()
            go_on()

        self._ask_to_leave(leave)

    def _ask_to_leave(self, leave: Callable[[], object]) -> None:
        if question := self.leave_warning:
            ask(self.window(), question, tr("Leave the table"), leave)
        else:
            leave()

    def close_all(self) -> None:
        while self._open:
            self._discard(self._open.pop())
        owner, self.owner = self.owner, None
        if owner:
            owner.shut_down()

    def push(self, page: Page) -> None:
        """Opens a page over the present one, which `pop` brings back."""
        self._open.append(page)
        self._admit(page)
        self._bring_forward()

    def pop(self) -> None:
        self._discard(self._open.pop())
        self._bring_forward()

    def replace_bottom(self, page: Page) -> None:
        """Puts a page in place of the lowest. Those above it stay."""
        if self._open:
            self._discard(self._open.pop(0))
        self._open.insert(0, page)
        self._admit(page)
        if page is self.front:
            self._bring_forward()

    def _admit(self, page: Page) -> None:
        self._stack.addWidget(page)
        page.actions_changed.connect(self.changed)
        self.preferences_changed.connect(page.refresh)

    def _bring_forward(self) -> None:
        self.turned.emit()
        note_change(self._stack)
        self._drop_focus()
        self._stack.setCurrentWidget(self.front)
        self.front.activate()
        self.changed.emit()

    def _drop_focus(self) -> None:
        """Clears the focus, or Qt would pass it along, and a screen reader name each control."""
        focus = self.window().focusWidget()
        if focus and self._stack.isAncestorOf(focus):
            focus.clearFocus()

    def _discard(self, page: Page) -> None:
        page.actions_changed.disconnect(self.changed)
        self.preferences_changed.disconnect(page.refresh)
        page.shut_down()
        close_dialogs(page)
        if page is self._stack.currentWidget():
            self._drop_focus()
        self._stack.removeWidget(page)
        page.hide()
        page.deleteLater()
