"""Has the coach rate saved games in the background, while the skill chart is on screen."""

import time
from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from dicetrip.bots import brain_for
from dicetrip.jobs import Progress
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.games import SavedGames
from dicetrip.storage.skill import SkillSample, known_skill, note_skill
from dicetrip.ui.kit.background import BackgroundTask

Findings = Mapping[SkillSample, float | None]
"""What was given up, or None for a game that can't be judged."""

_SECONDS_BETWEEN_NEWS = 0.5


class SkillAnalyzer(QObject):
    learned = Signal()

    def __init__(self, parent: QObject, catalog: Catalog) -> None:
        super().__init__(parent)
        self.findings: dict[SkillSample, float | None] = {}
        self._catalog = catalog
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
        left = [played for played in self._wanted if played not in self.findings]
        if left and self._game_id in self._recalled:
            self._task.start_in_steps(partial(_analyze, self._catalog, self._game_id, left))
        elif left:
            self._task.start(partial(_recall, self._catalog, self._game_id))

    def _note(self, findings: Findings) -> None:
        self._recalled.add(self._game_id)
        self.findings |= findings
        self._go_on()
        self.learned.emit()


def _recall(catalog: Catalog, game_id: str) -> Findings:
    return known_skill(catalog, _edition(game_id))


def _edition(game_id: str) -> str:
    return f"{game_id} {brain_for(game_id).edition}"


def _analyze(
    catalog: Catalog, game_id: str, left: Sequence[SkillSample], progress: Progress
) -> Findings:
    """Analyzes and stores the first few games, until it is time to show what was found."""
    until = time.monotonic() + _SECONDS_BETWEEN_NEWS
    found: dict[SkillSample, float | None] = {}
    for played in left:
        found[played] = given_up = _given_up(catalog.games, game_id, played, progress)
        if given_up is not None:
            note_skill(catalog, _edition(game_id), played, given_up)
        if time.monotonic() > until:
            break
    return found


def _given_up(
    games: SavedGames, game_id: str, played: SkillSample, progress: Progress
) -> float | None:
    try:
        record, state = read_file(games.folder / played.file)
    except BadRecord:
        return None
    # The file may have been replaced since it was listed.
    has_moves = record.game.id == game_id and not record.game.on_paper
    if not (has_moves and state.finished and played.seat < len(record.players)):
        return None
    start = record.state_after(0)
    return float(brain_for(game_id).given_up(start, record.events, played.seat, progress))
