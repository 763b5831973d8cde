"""Reads all that the windows show or say, and notes whatever is still in English."""

import re

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAction, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QMenu,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from dicetrip.rules import GAMES
from dicetrip.rules.boards import shipped_board, shipped_ids
from dicetrip.storage.last_setup import BOT_NAMES
from tests.ui.driver import settle

TITLES = ("Dicetrip", *(game.title for game in GAMES.values()))
_CODES = sorted({code for name in shipped_ids() for code in shipped_board(name).codes})

_PROPERTIES = (
    *("text", "title", "windowTitle", "placeholderText", "prefix", "suffix", "informativeText"),
    *("toolTip", "statusTip", "whatsThis", "accessibleName", "accessibleDescription"),
)
_Role = Qt.ItemDataRole
_ROLES = (
    *(_Role.DisplayRole, _Role.ToolTipRole),
    *(_Role.AccessibleTextRole, _Role.AccessibleDescriptionRole),
)
_EXEMPT = re.compile(
    "|".join(
        [
            r"</?\w[^<>]*>|&\w+;",  # Markup.
            r"\S*/\S+/\S+",  # Paths.
            r"\*?\.(dicetrip-board|dicetrip|pdf|png|svg|zip)\b",  # Kinds of file.
            r"^English$",  # Each language names itself.
            r"\(Ctrl\+Shift\+M\)",  # Qt translates the names of keys.
            r'"version"',  # A key in a damaged record.
            r"[\d.]+:\d+\S*( [A-Z\d-]+\b)?",  # An invitation.
            r"\b[A-Z\d]{3}-[A-Z\d]{3}$",  # A table's code.
            rf"\b({'|'.join([*TITLES, *BOT_NAMES])})\b",
            rf"\b({'|'.join(_CODES)})+\b",  # In a PDF, areas' codes may run together.
        ]
    )
)


def is_english(text):
    """A lone letter is an initial or a key."""
    return bool(re.search("[A-Za-z]{2}", _EXEMPT.sub(" ", text)))


class Reader:
    def __init__(self, monkeypatch):
        self.texts = {}
        """Each text, and where it was first seen."""
        draw = QPainter.drawText

        def draw_and_note(painter, *arguments):
            self.note(arguments, f"painted on a {type(painter.device()).__name__}")
            return draw(painter, *arguments)

        monkeypatch.setattr(QPainter, "drawText", draw_and_note)

    def note(self, texts, place):
        for text in texts:
            if isinstance(text, str):
                self.texts.setdefault(text, place)

    @property
    def english(self):
        return sorted(text for text in self.texts if is_english(text) and not _is_cut_title(text))

    def look(self):
        settle()
        for window in QApplication.topLevelWidgets():
            if window.isVisible():
                if not isinstance(window, QFileDialog):
                    window.grab()
                self.note(_texts_in(window), f"in {type(getattr(window, 'page', window)).__name__}")


def _is_cut_title(text):
    return text.endswith("…") and any(title.startswith(text[:-1]) for title in TITLES)


def _texts_in(part):
    if isinstance(part, QFileDialog):
        yield from (part.windowTitle(), *part.nameFilters())
        return
    if _is_qts_own(part):
        return
    yield from map(part.property, _PROPERTIES)
    if isinstance(part, QTextBrowser):
        yield from part.toPlainText().splitlines()
        return
    if isinstance(part, QTabBar):
        yield from map(part.tabText, range(part.count()))
        return
    if isinstance(part, QComboBox):
        yield from _texts_of_model(part.model(), 1)
        return
    if isinstance(part, QAbstractItemView):
        model = part.model()
        yield from _texts_of_model(model, 1 if part.inherits("QListView") else model.columnCount())
        return
    if isinstance(part, QMenu):
        part.aboutToShow.emit()
    if isinstance(part, QWidget) and part.isVisible():
        spoken = QAccessible.queryAccessibleInterface(part)
        yield from map(spoken.text, (QAccessible.Text.Name, QAccessible.Text.Description))
    for child in QObject.children(part):
        if isinstance(child, QWidget | QAction):
            yield from _texts_in(child)


def _is_qts_own(part):
    box = QObject.parent(part)
    if isinstance(part, QAbstractButton) and isinstance(box, QDialogButtonBox):
        return box.standardButton(part) != QDialogButtonBox.StandardButton.NoButton
    return isinstance(part, QAbstractButton) and part.objectName().startswith("qt_")


def _texts_of_model(model, columns):
    for column in range(columns):
        for role in _ROLES:
            yield model.headerData(column, Qt.Orientation.Horizontal, role)
            for row in range(model.rowCount()):
                yield model.index(row, column).data(role)
                yield model.headerData(row, Qt.Orientation.Vertical, role)
