"""The latest games, to continue or to print."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.dates import day_and_month
from dicetrip.match.match import Match
from dicetrip.match.night import PAUSE
from dicetrip.match.reading import BadRecord
from dicetrip.match.record import Record
from dicetrip.present.marks import with_head_start
from dicetrip.present.wording import wording_of
from dicetrip.present.words import board_title, on_paper, winners_verdict
from dicetrip.rules import GAMES
from dicetrip.rules.boards import shipped_ids
from dicetrip.storage.entries import Entry, as_known, unsaved_entry
from dicetrip.storage.recent import Recent, recent_games
from dicetrip.ui.history import choose_file, show_history
from dicetrip.ui.history.words import occasion
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.labels import ElidedLabel, Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.night import show_night
from dicetrip.ui.paper import print_record
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.practice import PracticeButton
from dicetrip.words import series, tr, tr_as

if TYPE_CHECKING:
    from dicetrip.ui.shell.catalog_watcher import CatalogWatcher
    from dicetrip.ui.start.puzzles import PuzzleOffer

# Puzzles and changed files are looked for only once the screen is up.
_PAINTED_MS = 200
_SHOWN = 6
_ALWAYS_SHOWN = 4


class RecentGames(Panel):
    """It shows what the catalog knows at once, and mends that when the files have been checked."""

    checked = Signal()
    """Every file has been looked at, and some hold games."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(width=(400, 310))
        self._shell, self._services = shell, shell.services
        self.entries: list[_Card] = []
        self.puzzles: PuzzleOffer | None = None
        self.watcher: CatalogWatcher | None = None
        self._shown: object = None
        self._list = self._make_list(self._read())
        self._offers = row(PracticeButton(shell), gap=8)
        buttons = row(
            Button(tr("History and statistics"), partial(show_history, shell), "plain"),
            Button(tr("Open a file…"), partial(choose_file, shell), "plain"),
            gap=8,
        )
        self._parts = column(self._list, STRETCH, self._offers, buttons, gap=5)
        self.setLayout(self._parts)
        self._painted = QTimer(self, singleShot=True, interval=_PAINTED_MS)
        self._painted.timeout.connect(self._offer_puzzles)
        self._painted.timeout.connect(self._check)

    def activate(self) -> None:
        self._painted.start()

    def shut_down(self) -> None:
        self._painted.stop()
        if self.watcher:
            self.watcher.close()

    def _read(self) -> Recent:
        return recent_games(self._services.catalog, _SHOWN)

    def _make_list(self, recent: Recent) -> QWidget:
        # Games that can't be saved just now are the latest of all.
        services = self._services
        unsaved = [*map(unsaved_entry, reversed(services.autosave.unsaved.values()))]
        saved = (e for e in recent.games if e.id not in services.autosave.unsaved)
        games = as_known([*unsaved, *saved], services.people)
        self._shown = recent
        self.entries = cards = [_Card(self._shell, entry) for entry in games[:_SHOWN]]

        notes: list[QWidget] = []
        if not games and not any(self._services.games.scan()):
            empty = tr("Every game is saved as you play. Yours will wait for you here.")
            notes.append(Panel(column(Label(empty, "quiet", wrap=True), margin=18), "card"))
        for name in recent.damaged[:1]:
            note = ElidedLabel(tr("A saved game can't be read. It was left as it is."), "error")
            set_tooltip(note, f"{services.games.folder / name}: {services.catalog.fault_of(name)}")
            notes.append(note)
        title = row(Label(tr("Recent games"), "heading"), STRETCH)
        if sum(map(_ended_tonight, games)) > 1:
            title.addWidget(Button(tr("Game night"), partial(show_night, self._shell), "small"))
        more = [ShownWhen("roomy", *cards[_ALWAYS_SHOWN:], gap=5)] if cards[_ALWAYS_SHOWN:] else []
        return Panel(column(title, *cards[:_ALWAYS_SHOWN], *more, *notes, gap=5))

    def _check(self) -> None:
        from dicetrip.ui.shell.catalog_watcher import CatalogWatcher, ReadingBar

        if self.watcher is None:
            self.watcher = CatalogWatcher(self, self._services.catalog, self._services.people)
            self._parts.insertWidget(self._parts.count() - 1, ReadingBar(self.watcher.checking))
            self.watcher.changed.connect(self._update_list)
            self.watcher.checked.connect(self._checked)
        self.watcher.check(at_once=True)

    def _checked(self) -> None:
        self._update_list()
        if self.entries:
            self.checked.emit()

    def _update_list(self) -> None:
        if (recent := self._read()) == self._shown:
            return
        old, self._list = self._list, self._make_list(recent)
        self._parts.replaceWidget(old, self._list)
        # The new buttons were made last, but Tab should reach them where they stand.
        for one, other in pairwise([self._before_list(old), *self._list.findChildren(Button)]):
            self.setTabOrder(one, other)
        old.hide()
        old.deleteLater()

    @staticmethod
    def _before_list(widget: QWidget) -> QWidget:
        """The control that Tab leaves for the list."""
        while (before := widget.previousInFocusChain()) and not before.focusPolicy().value:
            widget = before
        return before or widget

    def _offer_puzzles(self) -> None:
        from dicetrip.ui.start.puzzles import PuzzleOffer

        if self.puzzles is None:
            self.puzzles = PuzzleOffer(self, self._shell)
            self._offers.insertWidget(0, self.puzzles, 1)
        self.puzzles.look()


class _Card(Panel):
    """One game. Its file is read only when a button is pressed."""

    def __init__(self, shell: Shell, entry: Entry) -> None:
        super().__init__(role="card")
        self._shell, self._entry = shell, entry
        finished, game = entry.finished, GAMES[entry.game]
        if not finished:
            status = tr("Round {round}", round=entry.round)
        elif entry.names[1:]:
            status = winners_verdict(entry.names, entry.winners)
        else:
            score = wording_of(game.id).score_words(entry.scores[0])
            status = with_head_start(score, entry.head_starts[0])
        if shell.services.network_games.hosted(entry.id):
            status = tr("{status} · You host", status=status)
        names = series(entry.names)
        usual = entry.board == shipped_ids()[0]
        played = game.title if usual else board_title(game.id, entry.board)
        title = on_paper(played) if entry.on_paper else occasion(entry) or played
        self.resume = Button(
            tr_as("look at a finished game", "View") if finished else tr("Continue"),
            partial(self._with_record, self._resume),
            "" if finished else "plain",
        )
        self.print = Button(tr("Print"), partial(self._with_record, self._print))
        for button in (self.resume, self.print):
            button.setAccessibleDescription(series([played, names, status]))
        words = column(
            ElidedLabel(names, "quiet"),
            ElidedLabel(f"{day_and_month(entry.date)} · {status}", "quiet"),
            gap=0,
        )
        set_tooltip(self, names)
        below = row((words, 1), self.resume, self.print, gap=6)
        self.setLayout(column(ElidedLabel(title, "strong"), below, gap=0, margin=8))

    @property
    def record(self) -> Record:
        """As it is now: another computer may have played on. Raises `BadRecord`."""
        services = self._shell.services
        unsaved = services.autosave.unsaved.get(self._entry.id)
        record = unsaved or services.games.version_in(self._entry.file).record
        return replace(record, players=services.people.current(record.players))

    def _with_record(self, use: Callable[[Record], object]) -> None:
        try:
            record = self.record
        except BadRecord as refusal:
            show_message(self, tr("This game can't be opened. {reason}", reason=refusal))
        else:
            use(record)

    def _resume(self, record: Record) -> None:
        services = self._shell.services
        unsaved = services.autosave.unsaved.get(record.id)
        self._shell.play(unsaved or services.games.open(record, self._entry.file))

    def _print(self, record: Record) -> None:
        """Without secret moves, unless there is nobody to keep them from."""
        alone = len(record.players) == 1
        print_record(self._shell, record if alone else Match(record).view(None).record)


def _ended_tonight(entry: Entry) -> bool:
    """A guess from the games at hand, since starting up must read no others."""
    return entry.is_contest and abs(time.time() - entry.when) <= PAUSE
