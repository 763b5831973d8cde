"""The table of scores by round, and its model."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import paint_text, square
from dicetrip.present.dodge.scene import ScoreLine
from dicetrip.present.scene import Badge, PlayerRow
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.labels import tooltip
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.rows_model import NO_PARENT, Index, RowsModel
from dicetrip.words import tr

_Role = Qt.ItemDataRole


class RoundsModel(QAbstractTableModel):
    """A row for each round that has ended, and last, the totals."""

    def __init__(self, parent: QObject, names: Sequence[str], lines: Sequence[ScoreLine]) -> None:
        super().__init__(parent)
        self._names = names
        self._badges: Sequence[Badge] = ()
        self._lines = lines

    def show_lines(self, lines: Sequence[ScoreLine], badges: Sequence[Badge] = ()) -> None:
        if (lines, badges) != (self._lines, self._badges):
            self.beginResetModel()
            self._lines, self._badges = lines, badges
            self._names = [badge.name for badge in badges] or self._names
            self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        return self._lines[index.row()].cells[index.column()] if role == _Role.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            title = " ".join(self._names[section].split())
        else:
            title = self._lines[section].title
        if role == _Role.ToolTipRole:
            return tooltip(title)
        return title if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None


class _PlayerHeader(QHeaderView):
    """Each player's badge and name."""

    def __init__(self, players: RowsModel[PlayerRow]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._players = players
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return QSize(0, px(48))

    def paintSection(self, painter: QPainter, rect: QRect, seat: int) -> None:
        player = self._players.rows[seat]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        name = QRectF(rect).adjusted(0, px(28), 0, 0)
        badge = square(QPointF(name.center().x(), px(15)), px(26))
        paint_avatar(painter, badge, player.badge)
        size = px(13 if rect.width() > px(60) else 11)
        paint_text(painter, name, player.name, size, look.theme.text, bold=True)


class _ScoreDelegate(QStyledItemDelegate):
    """Paints a score whole, in smaller digits if its column is narrow. The totals are bold."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, text = QRectF(option.rect), index.data()
        is_total = index.row() == index.model().rowCount() - 1
        size = option.font.pixelSize()
        needed = QFontMetricsF(font(size, bold=is_total)).horizontalAdvance(text) + 2
        size = min(size, int(size * cell.width() / needed))
        paint_text(painter, cell, text, size, look.theme.text, bold=is_total)


class RoundsTable(QTableView):
    def __init__(self, rounds: RoundsModel, players: RowsModel[PlayerRow]) -> None:
        super().__init__()
        self.setModel(rounds)
        self.setItemDelegate(_ScoreDelegate(self))
        self.setHorizontalHeader(_PlayerHeader(players))
        self.setAccessibleName(tr("Scores by round"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self._rescale()
        look.changed.connect(self._rescale)
        # The totals stay in view as rounds are added, and as the window is resized.
        self.verticalScrollBar().rangeChanged.connect(self._show_totals)

    def _show_totals(self, first: int, last: int) -> None:
        self.verticalScrollBar().setValue(last)

    def _rescale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(30))
