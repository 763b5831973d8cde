"""Words for the screen and the screen reader. Users' text always stays text."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from dicetrip.match.lineups import is_daily
from dicetrip.match.record import Record


def tr(text: str) -> str:
    return QCoreApplication.translate("Dicetrip", text)


def counted(count: int, one: str, many: str) -> str:
    """`many` holds `{}` for the count."""
    return one if count == 1 else many.format(count)


def listed(items: Sequence[str]) -> str:
    # Not QLocale, whose enums would take as long to load as the map takes to paint.
    if len(items) < 3:
        return tr(" and ").join(items)
    return tr("{}, and {}").format(", ".join(items[:-1]), items[-1])


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so this leaves no doubt."""
    return f"<qt>{text.replace('&', '&amp;').replace('<', '&lt;')}</qt>"


def game_name(record: Record) -> str:
    return tr("Daily map") if is_daily(record) else record.game.title


def level_name(level: str) -> str:
    return {"easy": tr("Easy bot"), "normal": tr("Normal bot"), "expert": tr("Expert bot")}[level]


def announce(source: QObject, message: str) -> None:
    """Has a screen reader say something, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, message))
