"""Words for the screen and the screen reader. Users' text always stays text."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QCoreApplication, QLocale, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent


def tr(text: str) -> str:
    return QCoreApplication.translate("Dicetrip", text)


def counted(count: int, one: str, many: str) -> str:
    """`many` holds `{}` for the count."""
    return one if count == 1 else many.format(count)


def listed(items: Sequence[str]) -> str:
    return QLocale("en").createSeparatedList(list(items))


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so this leaves no doubt."""
    return f"<qt>{escape(text)}</qt>"


def level_name(level: str) -> str:
    return {"easy": tr("Easy bot"), "normal": tr("Normal bot"), "expert": tr("Expert bot")}[level]


def announce(source: QObject, message: str) -> None:
    """Has a screen reader say something, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, message))
