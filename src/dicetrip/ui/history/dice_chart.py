"""The dice that were seen, against those that were expected."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import PLASTICS, paint_die, paint_plain_die
from dicetrip.drawing.shapes import faded, paint_box, paint_text, pen, square
from dicetrip.storage.statistics import DiceCounts
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.look import look
from dicetrip.words import capitalized, numeral, sentences, tr, trn

_UNUSUAL = 0.05
_VERY_UNUSUAL = 0.001
_DIE = 28


def verdict(tally: DiceCounts) -> str:
    chance = tally.chance
    if chance is None:
        return tr("Too few rolls to tell anything yet.")
    if chance >= _UNUSUAL:
        return trn(
            "Nothing unusual: fair dice stray this far {count} time in 100.",
            "Nothing unusual: fair dice stray this far {count} times in 100.",
            min(round(chance * 100), 99),
        )
    if chance >= _VERY_UNUSUAL:
        return tr(
            "Unusual, but it happens: fair dice stray this far about 1 time in {times}.",
            times=round(1 / chance),
        )
    return tr("Very unusual: fair dice stray this far less than 1 time in 1,000.")


class DiceChart(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel(role="strong")
        self.total = ElidedLabel(role="quiet")
        self.bars = _Bars()
        self.verdict = Label(role="quiet", wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(self.title, self.total, (self.bars, 1), self.verdict, gap=0))

    def show_tally(self, tally: DiceCounts, face_name: Callable[[str], str]) -> None:
        self.title.setText(tr(tally.kind.title))
        self.total.setText(trn("{count:,} rolled", "{count:,} rolled", tally.total))
        self.bars.show_tally(tally, face_name)
        self.verdict.setText(verdict(tally))


class _Bars(Canvas):
    def __init__(self) -> None:
        super().__init__(0, 0)
        self._tally: DiceCounts | None = None

    def show_tally(self, tally: DiceCounts, face_name: Callable[[str], str]) -> None:
        self._tally = tally
        faces = [
            tr(
                "{face}: {seen:,} seen, {expected:,.0f} expected.",
                face=capitalized(face_name(face)),
                seen=tally.seen[face],
                expected=due,
            )
            for face, due in tally.expected.items()
        ]
        said = sentences(*faces)
        self.setAccessibleName(said)
        set_tooltip(self, said)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (tally := self._tally):
            return
        theme, expected = look.theme, tally.expected
        floor, step = rect.height() - _DIE - 10, rect.width() / len(expected)
        scale = (floor - 20) / max(1, *tally.seen.values(), *expected.values())
        half = min(step * 0.3, 26)
        for number, (face, seen) in enumerate(tally.seen.items()):
            x, top, due = (
                (number + 0.5) * step,
                floor - seen * scale,
                floor - expected[face] * scale,
            )
            bar = QRectF(x - half, top, 2 * half, floor - top)
            paint_box(painter, bar, 4, faded(theme.focus, 0.45))
            painter.setPen(pen(theme.text, 2.5))
            painter.drawLine(QLineF(x - half - 5, due, x + half + 5, due))
            # At the bar's foot, where it can't be taken for the expected line's.
            label = QRectF(x - step / 2, floor - 20, step, 18)
            paint_text(painter, label, numeral(seen), 13, theme.text, bold=True)
            _paint_face(painter, square(QPointF(x, floor + 4 + _DIE / 2), _DIE), face)


def _paint_face(painter: QPainter, rect: QRectF, face: str) -> None:
    if face.isdecimal():
        paint_die(painter, rect, "orange", int(face))
    elif face in PLASTICS:
        paint_plain_die(painter, rect, face)
    else:
        paint_action_die(painter, rect, face)
