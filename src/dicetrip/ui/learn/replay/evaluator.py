"""Has the coach evaluate a replay's step in the background, and then the steps beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from dicetrip.match.fork import Fork
from dicetrip.present.study import Evaluation, evaluate
from dicetrip.ui.kit.background import BackgroundTask


class Evaluator(QObject):
    found = Signal()
    """The step on screen now has its evaluation."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[tuple[int, int], Evaluation] = {}
        self._wanted: Sequence[Fork] = ()
        self.task: BackgroundTask[tuple[Fork, Evaluation]] = BackgroundTask(self, self._deliver)

    def of(self, fork: Fork) -> Evaluation | None:
        return self._known.get((fork.seat, fork.at))

    def want(self, *forks: Fork) -> None:
        """The one on screen comes first."""
        self._wanted = forks
        fork = next((fork for fork in forks if self.of(fork) is None), None)
        if fork and not self.task.busy:
            self.task.start(lambda: (fork, evaluate(fork)))

    def _deliver(self, outcome: tuple[Fork, Evaluation]) -> None:
        fork, evaluation = outcome
        self._known[fork.seat, fork.at] = evaluation
        if fork in self._wanted[:1]:
            self.found.emit()
        self.want(*self._wanted)
