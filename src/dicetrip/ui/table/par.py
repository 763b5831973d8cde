"""Sets a solo result against par, which the bots play out in the background."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from dicetrip.bots.par import par_for
from dicetrip.drawing.shapes import inset, paint_box, paint_text, pen
from dicetrip.match.view import View
from dicetrip.present.par import Award, Placing, Rung, placing
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.table.trophy import Trophy
from dicetrip.words import sentences, tr

# The share of a winner's confetti. For less there is none, and no fanfare.
_CHEERS = {Award.CUP: 1.0, Award.SILVER: 0.3}


class ParPanel(Panel):
    """It does nothing before `reveal`, so as neither to slow a reveal nor to give it away."""

    def __init__(self, view: View, trophy: Trophy) -> None:
        super().__init__()
        self.placing: Placing | None = None
        self._trophy = trophy
        self._place = partial(placing, view.record, view.state.xs[0])
        self._play_out = partial(par_for, view.record)
        self._told = False
        self._celebrate: Callable[[float], object] | None = None
        self.ladder = _Ladder()
        self.remark = Label(tr("The bots are playing these dice…"), "strong", wrap=True)
        title = Label(tr("Par on these dice"), "quiet")
        self.setLayout(column(title, self.ladder, self.remark, gap=3))
        self.hide()
        self._task: BackgroundTask[Mapping[str, int]] = BackgroundTask(self, self._deliver)

    def reveal(self, celebrate: Callable[[float], object] | None) -> None:
        """`celebrate` is for a game that has only just ended, and is called once par is known."""
        if not self._told:
            self._told, self._celebrate = True, celebrate
            self.show()
            self._task.start_in_steps(self._play_out)

    def stop(self) -> None:
        self._task.cancel()

    def _deliver(self, par: Mapping[str, int]) -> None:
        self.placing = self._place(par)
        rungs, remark, award = self.placing
        self.ladder.show_rungs(rungs)
        self.remark.setText(remark)
        self._trophy.show_award(award)
        self._trophy.setHidden(award is Award.NONE)
        if self._celebrate and self.isVisible():
            announce(self, sentences(self.ladder.accessibleName(), remark), last=True)
            if award in _CHEERS:
                self._celebrate(_CHEERS[award])


class _Ladder(Canvas):
    def __init__(self) -> None:
        super().__init__(0, 44)
        self.rungs: tuple[Rung, ...] = ()
        how = tr(
            "What each bot scores with your rolls. Easy and Normal show their middle game of five."
        )
        set_tooltip(self, how)

    def show_rungs(self, rungs: tuple[Rung, ...]) -> None:
        self.rungs = rungs
        pars = sentences(*(rung.spoken for rung in rungs))
        self.setAccessibleName(tr("{title}: {value}", title=tr("Par on these dice"), value=pars))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        paint_box(painter, rect, 9, theme.sunken)
        for number, rung in enumerate(self.rungs):
            width = rect.width() / len(self.rungs)
            cell = inset(QRectF(number * width, 0, width, rect.height()), 2)
            if rung.reached:
                paint_box(painter, cell, 7, theme.chosen, pen(theme.accent, 1.5))
            line = QRectF(cell.x(), 4, cell.width(), 17)
            paint_text(
                painter, line, f"✓ {rung.title}" if rung.reached else rung.title, 13, theme.text
            )
            paint_text(painter, line.translated(0, 18), rung.score, 16, theme.text, bold=True)
        if self.hasFocus():
            paint_box(painter, inset(rect, 1.5), 9, None, pen(theme.focus, 3))
