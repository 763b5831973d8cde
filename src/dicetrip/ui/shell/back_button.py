"""The one Back button, at the top left of the window on every page."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenuBar, QToolBar, QWidget

from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.look import look
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


class _Gap(QWidget):
    """Takes as much room as another widget."""

    def __init__(self, other: QWidget) -> None:
        super().__init__()
        self._other = other

    def sizeHint(self) -> QSize:
        return self._other.sizeHint()


class BackButton(Button):
    """It shares the menu bar's row, so that it costs a page no height."""

    def __init__(self, window: QMainWindow, shell: Shell) -> None:
        super().__init__("", shell.back, "corner")
        self._window, self._pages = window, shell.pages
        self._destination: str | None = None
        self._tool_bar: QToolBar | None = None
        if window.menuBar().isNativeMenuBar():  # The system's bar, as on macOS, holds no widgets.
            self._tool_bar = QToolBar(movable=False)
            self._tool_bar.toggleViewAction().setVisible(False)
            self._tool_bar.addWidget(self)
            window.addToolBar(self._tool_bar)
        else:
            # A screen reader can't find a widget inside a menu bar, so a gap there holds its place.
            self._gap = _Gap(self)
            self.setParent(window)
            look.changed.connect(self._lie_over_bar)
        self._retranslate()
        # Windows also lists Backspace, which corrects a score or a name here.
        keys = QKeySequence.keyBindings(QKeySequence.StandardKey.Back)
        shortcut = QShortcut(window)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([key for key in keys if key != QKeySequence(Qt.Key.Key_Backspace)])
        shortcut.activated.connect(self.click)
        shell.pages.changed.connect(self._follow_page)
        shell.pages.retranslated.connect(self._retranslate)

    @property
    def bar(self) -> QMenuBar | QToolBar:
        return self._tool_bar or self._window.menuBar()

    def escape(self) -> None:
        """Goes back for an Escape that no control of the page has used."""
        if self._pages.front.escape_goes_back:
            self.click()

    def _retranslate(self) -> None:
        self._destination = None
        self.set_caption(tr("Back"))
        self.setText(f"← {self.text()}")
        if not self._tool_bar:
            self._lie_over_bar()

    def _lie_over_bar(self) -> None:
        self.ensurePolished()
        self.adjustSize()
        self.raise_()
        # The bar measures its corner when it is given one.
        self._window.menuBar().setCornerWidget(self._gap, Qt.Corner.TopLeftCorner)

    def _follow_page(self) -> None:
        self.setEnabled(self._pages.front.can_go_back)
        below = self._pages.below
        destination = below.title if below else ""
        if destination != self._destination:
            self._destination = destination
            set_tooltip(self, tr("Back to: {page}", page=destination or tr("Start screen")))
