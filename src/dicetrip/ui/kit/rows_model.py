"""A list model whose rows are frozen values."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from dicetrip.ui.kit.labels import tooltip

Index = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()


class RowValue(Protocol):
    @property
    def spoken(self) -> str:
        """All that the row shows, as a screen reader should say it."""


R = TypeVar("R", bound=RowValue)


class RowsModel(QAbstractListModel, Generic[R]):
    """A list model that signals only the rows that differ, so views repaint no more than that."""

    changed = Signal()
    """Once after all the rows' own signals, for a view that shows them together."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: tuple[R, ...] = ()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.rows[index.row()].spoken
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.rows[index.row()].spoken)
        return None

    def set_rows(self, rows: Sequence[R]) -> None:
        old = self.rows
        if len(rows) != len(old):
            self.beginResetModel()
            self.rows = tuple(rows)
            self.endResetModel()
        else:
            self.rows = tuple(rows)
            for number, (before, after) in enumerate(zip(old, rows, strict=True)):
                if before is not after and before != after:
                    index = self.createIndex(number, 0)
                    self.dataChanged.emit(index, index)
        if self.rows != old:
            self.changed.emit()
