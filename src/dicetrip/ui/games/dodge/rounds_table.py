"""The table of scores by round."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QTableView

from dicetrip.drawing.shapes import paint_text, square
from dicetrip.present.scene import PlayerRow
from dicetrip.ui.games.dodge.models import RoundsModel
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.words import tr


class _Heads(QHeaderView):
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


class RoundsTable(QTableView):
    def __init__(self, rounds: RoundsModel, players: RowsModel[PlayerRow]) -> None:
        super().__init__()
        self.setModel(rounds)
        self.setHorizontalHeader(_Heads(players))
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
