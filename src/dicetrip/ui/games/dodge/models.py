"""The scores by round, as an item model."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QFont

from dicetrip.present.dodge.scene import ScoreLine
from dicetrip.present.scene import Badge
from dicetrip.ui.kit.labels import tooltip
from dicetrip.ui.kit.rows_model import NO_PARENT, Index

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
        is_total = index.row() == len(self._lines) - 1
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == _Role.FontRole and is_total:
            bold = QFont()  # What it leaves unset, the view supplies.
            bold.setWeight(QFont.Weight.ExtraBold)
            return bold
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
