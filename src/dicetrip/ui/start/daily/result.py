"""One day's map, and what can be done with it."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from dicetrip.bots.par import par_for
from dicetrip.drawing.dates import long_day
from dicetrip.match.challenges import challengers
from dicetrip.match.lineups import daily_game, same_dice
from dicetrip.match.reading import BadRecord, Loaded, read_file
from dicetrip.match.record import Player, Record
from dicetrip.match.view import View
from dicetrip.present.marks import marks_in
from dicetrip.present.par import dice_have_par, par_words
from dicetrip.storage.dailies import Diary
from dicetrip.storage.entries import Entry, public_view
from dicetrip.storage.games import file_name_of
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.shell.game_files import save_challenge
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.daily.month import lateness, standing
from dicetrip.ui.start.daily.today import play_missed_day, play_today
from dicetrip.ui.table.copy_result import copy_result
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr


class DayResult(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(role="card")
        self._shell, self._services = shell, shell.services
        self.record: Record | None = None
        self.heading, self.note = ElidedLabel(role="title"), ElidedLabel(role="quiet")
        self._blank = daily_game(Player(""), date.today())
        self.board = game_ui(self._blank.game.id).make_board()
        self.par = ElidedLabel(role="quiet")
        self._playing_out: BackgroundTask[Mapping[str, int]] = BackgroundTask(self, self._show_par)
        self._player, self._file, self._day = Player(""), "", date.today()
        self._play = Button(tr("Play today's map"), self._start, "primary")
        self._make_up = Button(tr("Play this day's map"), self._start_late, "primary")
        self._continue = Button(tr("Continue"), self._go_on, "primary")
        self._challenge = Button(tr("Challenge a friend…"), partial(self._with_game, self._dare))
        self._once_done = Panel(
            column(
                row(
                    Button(
                        tr("Copy result"),
                        partial(self._with_game, partial(copy_result, shell)),
                        "primary",
                    ),
                    self._challenge,
                    gap=6,
                ),
                row(
                    Button(tr("Review"), partial(self._with_game, self._review)),
                    Button(tr("Play these dice again"), partial(self._with_game, self._again)),
                    gap=6,
                ),
                gap=6,
            )
        )
        steps = (self.par, self._play, self._make_up, self._continue, self._once_done)
        words = column(self.heading, self.note, gap=0)
        self.setLayout(column(words, (self.board, 1), *steps, gap=6, margin=12))
        for step in steps:
            step.hide()

    def show_day(self, diary: Diary, day: date, today: date) -> None:
        entry, notes = diary.days.get(day), [long_day(day)]
        self._player, self._file, self._day = diary.player, entry.file if entry else "", day
        notes += lateness(entry)
        self.record, view = None, View.of_record(self._blank)
        try:
            if entry:
                loaded = self._load(entry)
                self.record, view = loaded.record, public_view(loaded)
                notes += marks_in(self.record)
        except BadRecord as refusal:
            notes.append(tr("This game can't be opened. {reason}", reason=refusal))
        self.heading.setText(standing(entry))
        self.note.setText(" · ".join(notes))
        self.board.show_view(view)
        self._play.setVisible(entry is None and day == today)
        self._make_up.setVisible(entry is None and day < today)
        self._continue.setVisible(bool(self.record and entry and not entry.played_out))
        self._once_done.setVisible(view.finished)
        self._challenge.setVisible(bool(self.record and view.finished and challengers(self.record)))
        self.stop()
        has_par = view.finished and dice_have_par(view.record)
        self.par.setVisible(has_par)
        if self.record and has_par:
            self.par.setText(tr("The bots are playing these dice…"))
            self._playing_out.start_in_steps(partial(par_for, self.record))

    def stop(self) -> None:
        self._playing_out.cancel()

    @property
    def finished(self) -> Record | None:
        return (
            None
            if self._once_done.isHidden() or not self.record
            else self._services.people.with_current_names(self.record)
        )

    def _load(self, entry: Entry) -> Loaded:
        for record in self._services.autosave.unsaved.values():
            if file_name_of(record.id or "") == entry.file:
                return Loaded(record, record.state_after())
        return read_file(self._services.games.folder / entry.file)

    def _start(self) -> None:
        play_today(self, self._shell, self._player)

    def _start_late(self) -> None:
        play_missed_day(self, self._shell, self._player, self._day)

    def _show_par(self, par: Mapping[str, int]) -> None:
        if self.record:
            self.par.setText(par_words(self.record, par))

    def _go_on(self) -> None:
        if self.record:
            self._shell.play(self._services.games.open(self.record, self._file))

    def _with_game(self, step: Callable[[Record], object]) -> None:
        if record := self.finished:
            step(record)

    def _dare(self, record: Record) -> None:
        save_challenge(self._shell, record, 0)

    def _review(self, record: Record) -> None:
        self._shell.review(record, 0)

    def _again(self, record: Record) -> None:
        self._shell.play(same_dice(record))
