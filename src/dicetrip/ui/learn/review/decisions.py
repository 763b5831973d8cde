"""The list of a player's costliest decisions."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicetrip.bots.brain import Decision, Review
from dicetrip.drawing.shapes import LEFT, RIGHT, inset, paint_box, paint_text, pen
from dicetrip.match.fork import Fork
from dicetrip.match.record import Record
from dicetrip.present.wording import wording_of
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.rows_model import Index, RowsModel
from dicetrip.ui.learn.figures import cost, figure
from dicetrip.words import tr

_MOST = 10


@dataclass(frozen=True)
class DecisionRow:
    decision: Decision
    moment: str
    played: str
    best: str
    cost: str

    @property
    def spoken(self) -> str:
        return tr(
            "{moment}: {played}. It cost {cost}. Better: {best}.",
            moment=self.moment,
            played=self.played,
            cost=self.cost,
            best=self.best,
        )


def costliest(record: Record, seat: int, review: Review) -> list[DecisionRow]:
    wording = wording_of(record.game.id)
    ranked = sorted(review.decisions, key=lambda decision: -cost(decision, wording.measure))
    rows = []
    for decision in ranked[:_MOST]:
        if lost := cost(decision, wording.measure):
            state = Fork(record, seat, decision.event).state
            played, best = (
                wording.move_words(state, advice.moves, record.names)
                for advice in (decision.played, decision.best)
            )
            moment = wording.moment_words(state)
            rows.append(DecisionRow(decision, moment, played, best, figure(lost, wording.measure)))
    return rows


class DecisionList(QListView):
    def __init__(self) -> None:
        super().__init__()
        self.decisions: RowsModel[DecisionRow] = RowsModel(self)
        self.setModel(self.decisions)
        self.setItemDelegate(_Entry(self))
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Costliest decisions"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rows(self, rows: list[DecisionRow]) -> None:
        self.selectionModel().clear()
        self.decisions.set_rows(rows)
        self.setCurrentIndex(self.decisions.index(0))

    def point_at(self, at: int) -> None:
        """Marks the decision after so many events, or none if it isn't listed."""
        listed = [row.decision.event for row in self.decisions.rows]
        if at in listed:
            self.setCurrentIndex(self.decisions.index(listed.index(at)))
        else:
            self.selectionModel().clear()


class _Entry(QStyledItemDelegate):
    def __init__(self, view: DecisionList) -> None:
        super().__init__(view)
        self._decisions = view.decisions

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(48))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, zoom, row = look.theme, look.zoom, self._decisions.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        box = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        if option.state & QStyle.StateFlag.State_Selected:
            paint_box(painter, inset(box, 1.5), 9, theme.chosen, pen(theme.accent, 2))
        line = QRectF(10, 5, box.width() - 20, 20)
        paint_text(painter, line, row.moment, 15, theme.text, LEFT, bold=True)
        paint_text(painter, line, row.cost, 15, theme.danger, RIGHT, bold=True)
        paint_text(painter, line.translated(0, 19), row.played, 13, theme.quiet, LEFT)
        painter.restore()
