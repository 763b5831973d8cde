"""A list of players, each with their badge and a line about them."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicetrip.drawing.shapes import LEFT, inset, paint_box, paint_text, pen
from dicetrip.present.scene import Badge
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.rows_model import Index, RowsModel
from dicetrip.words import series, tr


@dataclass(frozen=True)
class PlayerListRow:
    """A row of the list: a player's badge, and a line about them."""

    badge: Badge
    summary: str

    @property
    def spoken(self) -> str:
        return series([part for part in (self.badge.name, self.summary) if part])


class PlayerList(QListView):
    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.listed: RowsModel[PlayerListRow] = RowsModel(self)
        self.setAccessibleName(tr("Players"))
        self.setModel(self.listed)
        self.setItemDelegate(_Delegate(self.listed))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: RowsModel[PlayerListRow]) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(50))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, player = look.theme, self._model.rows[index.row()]
        rect = QRectF(0, 0, option.rect.width() / look.zoom, 50)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(look.zoom, look.zoom)
        if option.state & QStyle.StateFlag.State_Selected:
            paint_box(painter, inset(rect, 2), 10, theme.chosen, pen(theme.accent, 2))
        paint_avatar(painter, QRectF(9, 8, 34, 34), player.badge)
        name = rect.adjusted(51, 3, -8, -20 if player.summary else -3)
        paint_name(painter, name, player.badge.name, 15, theme.text)
        paint_text(painter, rect.adjusted(51, 28, -8, -4), player.summary, 13, theme.quiet, LEFT)
        painter.restore()
