"""The latest games, to continue or to print."""

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.dates import day_and_month
from dicetrip.match.dates import date_of
from dicetrip.match.match import Match
from dicetrip.match.night import PAUSE
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.wording import wording_of
from dicetrip.present.words import game_name, verdict
from dicetrip.ui.history import choose_file, show_history
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.night import show_night
from dicetrip.ui.paper import print_record
from dicetrip.ui.shell.services import Services
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import series, tr, tr_as

if TYPE_CHECKING:
    from dicetrip.ui.start.puzzles import PuzzleOffer

# Puzzles are looked for only once the screen is up.
_PAINTED_MS = 200
_SHOWN = 6
_ALWAYS_SHOWN = 4


class RecentGames(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(width=(400, 310))
        # Games that can't be saved just now are the latest of all.
        unsaved = shell.services.autosave.unsaved
        saved, unreadable = shell.services.games.recent(_SHOWN)
        games = [View.of_record(record) for record in reversed(unsaved.values())]
        games += [View.of_record(r, state=state) for r, state in saved if r.id not in unsaved]
        current = shell.services.people.current
        games = [
            replace(v, record=replace(v.record, players=current(v.record.players))) for v in games
        ]
        self.entries = [_Entry(shell, view) for view in games[:_SHOWN]]

        notes: list[QWidget] = []
        if not games:
            empty = tr("Every game is saved as you play. Yours will wait for you here.")
            notes.append(Panel(column(Label(empty, "quiet", wrap=True), margin=18), "card"))
        for path, refusal in unreadable[:1]:
            note = ElidedLabel(tr("A saved game can't be read. It was left as it is."), "error")
            set_tooltip(note, f"{path}: {refusal}")
            notes.append(note)
        buttons = row(
            Button(tr("History and statistics"), partial(show_history, shell), "plain"),
            Button(tr("Open a file…"), partial(choose_file, shell), "plain"),
            gap=8,
        )
        title = row(Label(tr("Recent games"), "heading"), STRETCH)
        if sum(map(_ended_tonight, games)) > 1:
            title.addWidget(Button(tr("Game night"), partial(show_night, shell), "small"))
        cards = self.entries
        more = [ShownWhen("roomy", *cards[_ALWAYS_SHOWN:], gap=5)] if cards[_ALWAYS_SHOWN:] else []
        self._parts = column(title, *cards[:_ALWAYS_SHOWN], *more, *notes, STRETCH, buttons, gap=5)
        self.setLayout(self._parts)
        self._shell, self._services = shell, shell.services
        self.puzzles: PuzzleOffer | None = None

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(_PAINTED_MS, self, self._offer_puzzles)

    def _offer_puzzles(self) -> None:
        from dicetrip.ui.start.puzzles import PuzzleOffer

        if self.puzzles is None:
            self.puzzles = PuzzleOffer(self, self._shell)
            self._parts.insertWidget(self._parts.count() - 1, self.puzzles)
        self.puzzles.look()


class _Entry(Panel):
    def __init__(self, shell: Shell, view: View) -> None:
        super().__init__(role="card")
        self.record = record = view.record
        finished = view.finished and not record.drafting
        status = verdict(view) if finished else tr("Round {round}", round=view.state.round)
        if finished and not record.players[1:]:
            status = wording_of(record.game.id).score_words(view.state.scores[0])
        if shell.services.network_games.hosted(record.id):
            status = tr("{status} · You host", status=status)
        names = series(record.names)
        moment = date_of(record, finished=finished)
        self.resume = Button(
            tr_as("look at a finished game", "View") if finished else tr("Continue"),
            lambda: shell.play(_latest(shell.services, record)),
            "" if finished else "plain",
        )
        self.print = Button(tr("Print"), lambda: print_record(shell, _printable(record)))
        for button in (self.resume, self.print):
            button.setAccessibleDescription(series([record.game.title, names, status]))
        words = column(
            ElidedLabel(game_name(record), "strong"),
            ElidedLabel(names, "quiet"),
            ElidedLabel(f"{day_and_month(moment)} · {status}" if moment else status, "quiet"),
            gap=0,
        )
        set_tooltip(self, names)
        self.setLayout(row((words, 1), self.resume, self.print, gap=6, margin=8))


def _ended_tonight(view: View) -> bool:
    """A guess from the games at hand, since starting up must read no others."""
    ended = view.record.finished if view.finished and view.record.players[1:] else None
    return ended is not None and abs(time.time() - ended.timestamp()) <= PAUSE


def _latest(services: Services, record: Record) -> Record:
    """Another computer may have played on since the list was made."""
    return services.autosave.unsaved.get(record.id) or services.games.open(record)


def _printable(record: Record) -> Record:
    """Without secret moves, unless there is nobody to keep them from."""
    return record if len(record.players) == 1 else Match(record).view(None).record
