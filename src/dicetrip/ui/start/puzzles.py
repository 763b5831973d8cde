"""The start screen's ways to puzzles: those whose day has come, and a game's ideas."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from dicetrip.match.fork import Fork
from dicetrip.rules.game import TITLES
from dicetrip.storage.directory import Who
from dicetrip.storage.last_setup import known_people, usual_player
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button, Command, MenuButton, fill_menu
from dicetrip.ui.learn.practice import practice, repeat_puzzles
from dicetrip.ui.shell.damaged_files import report_damaged_files
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr, trn

_MOST_LEARNERS = 6


class PuzzleOffer(Button):
    """It is hidden unless some are due."""

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__("", self._start_puzzles, "primary", elides=True)
        self.setParent(parent)
        self.hide()
        self._shell, self._services = shell, shell.services
        self._book = PuzzleBook(shell.services.games.data)
        self._due: list[Fork] = []
        self._people = QMenu(self)
        self.reading: BackgroundTask[list[Fork]] = BackgroundTask(self, self._offer)

    def look(self) -> None:
        self._book = PuzzleBook(self._services.games.data)
        if self._book.path.exists():
            self.reading.start(partial(self._book.due, date.today()))

    def _offer(self, due: list[Fork]) -> None:
        self._due, people = due, self._services.people
        each: dict[Who, list[Fork]] = {}
        for puzzle in due:
            each.setdefault(people.who(puzzle.player), []).append(puzzle)
        choices: list[Command] = []
        for puzzles in each.values():
            name = people.labeled(puzzles[0].player).name
            words = trn(
                "{name}: {count} puzzle for today",
                "{name}: {count} puzzles for today",
                len(puzzles),
                name=name,
            )
            choices.append((words, partial(repeat_puzzles, self._shell, self, puzzles)))
        fill_menu(self._people, choices)
        self.setMenu(self._people if choices[1:] else None)  # type: ignore[arg-type]
        in_all = trn("{count} puzzle for today", "{count} puzzles for today", len(due))
        self.set_caption(choices[0][0] if len(choices) == 1 else in_all)
        self.setVisible(bool(due))
        report_damaged_files(self._shell)

    def _start_puzzles(self) -> None:
        if not self.menu():
            repeat_puzzles(self._shell, self, self._due)


class PracticeButton(MenuButton):
    """Offers each game to each of those who have played here lately."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Puzzles"), self._choices, "plain")
        self._shell = shell

    def _choices(self) -> Iterator[Command]:
        settings, people = self._shell.services.settings, self._shell.services.people
        learners = known_people(settings, people)[:_MOST_LEARNERS]
        for learner in learners or [usual_player(settings, people)]:
            for game_id, title in TITLES.items():
                named = tr("{title}: {value}", title=people.labeled(learner).name, value=title)
                start = partial(practice, self._shell, self, learner, game_id)
                yield named if learners else title, start
