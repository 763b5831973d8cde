"""Has the coach rate saved games in the background, while what shows them is on screen."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from dicetrip.jobs import Progress
from dicetrip.present.mastery import Findings
from dicetrip.present.skill import analyze, recall
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.skill import Finding, SkillSample
from dicetrip.ui.kit.background import BackgroundTask

_SECONDS_BETWEEN_NEWS = 0.5


class SkillAnalyzer(QObject):
    learned = Signal()

    def __init__(self, parent: QObject, catalog: Catalog, *, with_ideas: bool = False) -> None:
        super().__init__(parent)
        self.findings: dict[SkillSample, Finding | None] = {}
        """None for a game that can't be judged."""
        self._catalog, self._with_ideas = catalog, with_ideas
        self._game_id = ""
        self._wanted: Sequence[SkillSample] = ()
        self._recalled: set[str] = set()
        self._task: BackgroundTask[Findings] = BackgroundTask(self, self._note)

    @property
    def busy(self) -> bool:
        return self._task.busy

    def study(self, game_id: str, wanted: Sequence[SkillSample]) -> None:
        """Analyzes these games in this order, in place of whatever was wanted before."""
        if not (self.busy and (game_id, wanted) == (self._game_id, self._wanted)):
            self.stop()
            self._game_id, self._wanted = game_id, wanted
            self._go_on()

    def stop(self) -> None:
        self._task.cancel()

    def _go_on(self) -> None:
        work = (self._catalog, self._game_id, self._with_ideas)
        left = [played for played in self._wanted if played not in self.findings]
        if self._game_id not in self._recalled:
            self._task.start(partial(_recall, *work))
        elif left:
            self._task.start_in_steps(partial(_analyze, *work, left))

    def _note(self, findings: Findings) -> None:
        self._recalled.add(self._game_id)
        self.findings |= findings
        self._go_on()
        self.learned.emit()


def _recall(catalog: Catalog, game_id: str, with_ideas: bool) -> Findings:
    known = recall(catalog, game_id).items()
    return {played: found for played, found in known if found.ideas is not None or not with_ideas}


def _analyze(
    catalog: Catalog,
    game_id: str,
    with_ideas: bool,
    left: Sequence[SkillSample],
    progress: Progress,
) -> Findings:
    """Analyzes and stores the first few games, until it is time to show what was found."""
    until = time.monotonic() + _SECONDS_BETWEEN_NEWS
    found: dict[SkillSample, Finding | None] = {}
    for played in left:
        found[played] = analyze(catalog, game_id, played, progress, with_ideas=with_ideas)
        if time.monotonic() > until:
            break
    return found
