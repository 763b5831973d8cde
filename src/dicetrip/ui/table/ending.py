"""What a table shows and plays once its game is over: results, par and the cheer."""

from PySide6.QtWidgets import QWidget

from dicetrip.match.view import View
from dicetrip.present.par import has_par
from dicetrip.present.scene import Cue, Effects, Ending
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.table.confetti import Confetti
from dicetrip.ui.table.next_steps import NextSteps
from dicetrip.ui.table.par import ParPanel
from dicetrip.ui.table.results import ResultsCard


class TableEnding:
    """The page places the `results`, and their steps."""

    def __init__(
        self,
        page: QWidget,
        view: View,
        ending: Ending,
        steps: NextSteps,
    ) -> None:
        self.results = ResultsCard(ending, steps)
        self.par: ParPanel | None = None
        if has_par(view.record):
            self.par = ParPanel(view, self.results.trophy)
            self.results.add_under_standings(self.par)
        self._confetti = Confetti(page)

    def conclude(self, effects: Effects) -> None:
        """Shows par, and celebrates a game that has just ended. Call it after any reveal."""
        if self.par:  # Par decides whether there is anything to cheer.
            self.par.reveal(self._celebrate if effects.ended else None)
            return
        sound().play(*effects.cues)
        if effects.ended:
            self._confetti.throw()

    def stop(self) -> None:
        if self.par:
            self.par.stop()

    def discard(self) -> None:
        self.stop()
        self._confetti.hide()
        self._confetti.deleteLater()

    def _celebrate(self, cheer: float) -> None:
        sound().play(Cue.WIN)
        self._confetti.throw(cheer)
