"""The offer of puzzles whose day has come."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from dicetrip.match.fork import Fork
from dicetrip.storage.directory import Who
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button, Command, fill_menu
from dicetrip.ui.learn.practice import repeat_puzzles
from dicetrip.ui.shell.damaged_files import report_damaged_files
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import trn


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
