"""Tonight's tally and games, and those of every earlier night."""

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QBoxLayout, QWidget

from dicetrip.drawing.dates import long_day
from dicetrip.match.night import PAUSE_HOURS
from dicetrip.present.night import night_board, night_verdict, rule
from dicetrip.storage import nights
from dicetrip.storage.entries import Entry
from dicetrip.storage.files import cause_of
from dicetrip.storage.nights import Night, Span
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, ScrollArea, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.night.rows import GameLine, PlayerLine
from dicetrip.ui.paper import print_page
from dicetrip.ui.shell.catalog_watcher import CatalogQuery, CatalogWatcher, ReadingBar
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import sentences, stopped, tr, trn


class NightPage(Page):
    def __init__(self, shell: Shell, ended: Callable[[], object], class_name: str | None) -> None:
        """Builds the page. It calls `ended` when a night is ended, or taken up again.

        It opens on the latest night of `class_name`, as a `Span` has it, or with None, of anyone.
        """
        super().__init__()
        self._shell, self._services, self._ended = shell, shell.services, ended
        self.title = tr("Game night")
        self.night: Night | None = None
        self._nights: list[Span] = []
        self._at, self._class_name = 0, class_name
        self._entries: list[Entry] = []
        """The games of the night that is shown."""
        self._known = False
        self._unsaved = [*shell.services.autosave.unsaved.values()]
        self._watcher = CatalogWatcher(self, shell.services.catalog, shell.services.people)
        self._query = CatalogQuery(self, self._watcher, self._nights_found)

        self.verdict, self.day = ElidedLabel(role="title"), ElidedLabel(role="quiet")
        self.note = Label(role="quiet", wrap=True)
        self._players, self._games = column(gap=0), column(gap=3)
        self._earlier = Button(
            tr("Earlier night"), partial(self._step_by, -1), "plain", repeats=True
        )
        self._later = Button(tr("Later night"), partial(self._step_by, 1), "plain", repeats=True)
        self._end = Button("", self._toggle_ended, "large")
        self._print = Button(tr("Print…"), partial(print_page, shell), "main")
        head = row((column(self.verdict, self.day, gap=0), 1), self._earlier, self._later)
        players = card((ScrollArea(column(self._players, STRETCH)), 1), Label(rule(), wrap=True))
        games = card(ScrollArea(column(self._games, STRETCH)))
        foot = row((self.note, 1), ReadingBar(self._watcher.checking, 260), self._end, self._print)
        self.setLayout(column(head, (row((players, 5), (games, 4)), 1), foot, gap=8, margin=4))
        self._watcher.changed.connect(self._show)
        # Until every file has been looked at, a tally might lack games.
        self._watcher.checked.connect(self._find_nights)
        self._watcher.check(at_once=True)
        self._show()

    @property
    def busy(self) -> bool:
        return self._watcher.checking.busy or self._query.busy

    def shown_night(self) -> Night | None:
        return self.night

    def shut_down(self) -> None:
        self._watcher.close()

    def _find_nights(self) -> None:
        services = self._services
        self._query.run(
            partial(
                nights.find_nights,
                services.catalog,
                services.settings,
                services.people,
                self._unsaved,
            )
        )

    def _nights_found(self, found: list[Span]) -> None:
        if self._services.catalog.complete:
            # The latest night stays in view as it grows, and an earlier one as others arrive.
            shown = self._nights[self._at][1:] if self._nights[self._at + 1 :] else None
            same = (at for at, span in enumerate(found) if span[1:] == shown)
            own = (at for at, span in enumerate(found) if span.class_name == self._class_name)
            self._nights, self._known = found, True
            self._show_night_at(next(same, max(own, default=len(found) - 1)))

    def _step_by(self, by: int) -> None:
        self._show_night_at(self._at + by)

    def _show_night_at(self, at: int) -> None:
        catalog, self._at = self._services.catalog, max(at, 0)
        people, spans = self._services.people, self._nights
        entries = nights.games_in(catalog, spans[at], people, self._unsaved) if spans else []
        self._watcher.check_if_lost()
        if catalog.complete:
            self._entries = entries
            self._show()

    def _toggle_ended(self) -> None:
        games, settings = self._entries, self._services.settings
        try:
            nights.set_ended(games, settings, not nights.was_ended(games, settings))
        except OSError as error:
            words = tr("The night stays as it was, since this can't be saved in {folder}: {cause}.")
            show_message(self, words.format(folder=settings.folder, cause=cause_of(error)))
            return
        self._ended()
        self._show()

    def _show(self) -> None:
        focus, said = self.focusWidget(), self.verdict.text() + self.day.text()
        games = self._entries
        whose = [span.class_name for span in self._nights[self._at :]]
        is_open = bool(games) and whose[0] not in whose[1:] and nights.is_recent(games, time.time())
        ended = is_open and nights.was_ended(games, self._services.settings)
        self._show_night(nights.night_of(games, self._services.people) if games else None)
        if self.night:
            self.verdict.setText(night_verdict(self.night.tally, over=ended or not is_open))
            self.day.setText(long_day(games[0].date))
        else:
            self.verdict.setText(tr("No nights yet") if self._known else tr("Reading games…"))
            self.day.setText(tr("Games that you finish together, one after another, make a night."))
        lapse = trn(
            "A night ends by itself {count} hour after its last game.",
            "A night ends by itself {count} hours after its last game.",
            PAUSE_HOURS,
        )
        self.note.setText(tr("The next game begins a new night.") if ended else lapse * is_open)
        self._end.set_caption(tr("Go on with this night") if ended else tr("End the night"))
        self._end.setVisible(is_open)
        self._print.setEnabled(self.night is not None)
        self.actions_changed.emit()
        self._earlier.setEnabled(self._at > 0)
        self._later.setEnabled(bool(games) and len(whose) > 1)
        if focus and not focus.isEnabled():
            self.setFocus()
        if said != self.verdict.text() + self.day.text():
            announce(self, sentences(stopped(self.day.text()), self.verdict.text()))

    def _show_night(self, night: Night | None) -> None:
        before, self.night = self.night, night
        if night is None:
            _fill(self._players, [])
            _fill(self._games, [])
        if night is None or night == before:
            return
        rows = night_board(night.tally).rows
        players = [PlayerLine(player, rows[0].points) for player in rows]
        games = [GameLine(*game, rows) for game in zip(night.games, night.seats, strict=True)]
        _fill(self._players, [*players])
        _fill(self._games, [*games])
        stops = [self._later, *players, *games]
        for one, other in pairwise(stops):
            self.setTabOrder(one, other)


def _fill(layout: QBoxLayout, lines: list[QWidget]) -> None:
    while (item := layout.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()
    for line in lines:
        layout.addWidget(line)
