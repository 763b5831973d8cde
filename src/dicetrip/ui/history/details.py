"""The chosen games, and what can be done with them."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal

from dicetrip.match.lineups import follows_its_seed, same_dice
from dicetrip.match.reading import BadRecord, Loaded, read_file
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.marks import house_rules_of
from dicetrip.present.players import usual_seat
from dicetrip.present.words import board_title
from dicetrip.rules.game import is_played_out
from dicetrip.storage.entries import Entry, public_view
from dicetrip.ui.history import words
from dicetrip.ui.history.seat_corrections import SeatCorrections
from dicetrip.ui.history.seat_picker import SeatPicker
from dicetrip.ui.history.thumbnail import Thumbnail
from dicetrip.ui.kit.buttons import Button, Command, MenuButton
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, restyle, row
from dicetrip.ui.paper import print_record
from dicetrip.ui.shell.game_files import save_copy
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.sharing import sequel, ways_to_share
from dicetrip.words import capitalized, tr, tr_as


class DetailsPanel(Panel):
    delete_asked = Signal()
    export_asked = Signal()
    """For several games."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(role="card", width=(320, 280))
        self._shell, self._services = shell, shell.services
        self.record: Record | None = None
        """The whole of the game, if just one is chosen."""
        self.view: View | None = None
        self._shown: Entry | None = None
        self._known = 0

        self.title = ElidedLabel(role="heading")
        self.note = Label(role="quiet", wrap=True)
        self.note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.thumbnail = Thumbnail()
        self.seats = SeatPicker((28, 23))
        self.seats.chosen.connect(self._show_thumbnail)
        self._continue = Button(tr("Continue"), self.open, "primary")
        self._view_pad = Button(tr_as("look at a finished game", "View"), self.open, "primary")
        self._review = Button(tr("Review"), self._ask_review)
        self._same_dice = Button(tr("Play these dice again"), self._deal_again)
        self._share = MenuButton(tr("Share"), self._ways_to_share, "small")
        self._sequel = Button("", self._follow_sequel, "small")
        self.corrections = SeatCorrections(self, shell.services)
        self.who_played = MenuButton(tr("Who played"), self._seat_choices, "small")
        """The page lays it out below, since eight players leave no room here."""
        self._print = Button(tr("Print…"), self._ask_print, "small")
        self._export = Button(tr("Export…"), self._ask_export, "small")
        self._delete = Button(tr("Delete"), self.delete_asked.emit, "small")
        beside_note = row((self.note, 100), STRETCH, self._share, gap=4)
        self.setLayout(
            column(
                column(ShownWhen("roomy", self.title), beside_note, gap=0),
                (self.thumbnail, 100),
                self.seats,
                STRETCH,
                row(self._continue, self._view_pad, self._review, gap=6),
                self._same_dice,
                self._sequel,
                row(self._print, self._export, self._delete, gap=6),
                gap=6,
                margin=12,
            )
        )
        self.show_games(None, 0)

    @property
    def printable(self) -> Record | None:
        """The game to print: without secret moves, unless there is nobody to keep them from."""
        return self.view.record if self.view and self.view.bots[1:] else self._with_current_names

    @property
    def _with_current_names(self) -> Record | None:
        return self.record and self._services.people.with_current_names(self.record)

    @property
    def has_moves(self) -> bool:
        """Whether the game can be shown and reviewed. One played on paper can't."""
        return self.record is not None and not self.record.game.on_paper

    def show_games(self, only: Entry | None, count: int) -> None:
        """Shows one game, or else says how many are chosen."""
        if only and only == self._shown and self._known == self._services.people.changes:
            return
        self._known = self._services.people.changes
        self.record = self.view = self._shown = None
        note = ""
        if only:
            self._shown = only
            board = board_title(self._shown.game, self._shown.board)
            self.title.setText(words.occasion(self._shown) or board)
            note = self._load(self._shown)
        elif count > 1:
            self.title.setText(words.games(count))
            note = tr("Export them as one file, or delete them.")
        else:
            self.title.clear()

        view, dealt = self.view, False
        if view and self.record:
            dealt = view.finished and follows_its_seed(self.record)
            if dealt:
                note = tr("Deal {number}", number=self.record.seed) + "\n" * bool(note) + note
            players = self._services.people.as_listed(view.record.players)
            self.seats.show_view(replace(view, record=replace(view.record, players=players)))
            self.seats.choose(usual_seat(view))
            self._show_thumbnail()
            restyle(self._review, "role", "primary" if is_played_out(view.state) else "")
        self.note.setText(note)
        self.note.setVisible(bool(note))
        for part in (self.seats, self._print):
            part.setVisible(view is not None)
        self.thumbnail.setVisible(self.has_moves)
        self._review.setVisible(self.has_moves)
        may_go_on = bool(view and not is_played_out(view.state))
        self._view_pad.setVisible(bool(view and not (may_go_on or self.has_moves)))
        self._continue.setVisible(may_go_on)
        self._same_dice.setVisible(dealt)
        self._share.setVisible(bool(view and view.finished))
        follow_up = sequel(self._shell, view.record) if view and view.finished else None
        self._sequel.set_caption(follow_up[0] if follow_up else "")
        self._sequel.setVisible(follow_up is not None)
        self.who_played.setVisible(bool(view and not all(p.bot for p in view.record.players)))
        self._export.setVisible(view is not None or count > 1)
        self._delete.setVisible(count > 0)

    def open(self) -> None:
        """Opens a game that can go on, or a score pad, and reviews any other."""
        over = self.view and is_played_out(self.view.state)
        if self._shown and self.record and not (over and self.has_moves):
            self._shell.play(self._services.games.open(self.record, self._shown.file))
        else:
            self._ask_review()

    def _load(self, entry: Entry) -> str:
        """Reads a game's file, and returns the note to show about it."""
        try:
            loaded = read_file(self._services.games.folder / entry.file)
            if entry.hides:  # Those copies may hold marks, or a corrected seat.
                loaded = loaded._replace(record=self._services.games.version_in(entry.file).record)
        except BadRecord as refusal:
            return tr("This game can't be opened. {reason}", reason=refusal)
        if newer := self._services.autosave.unsaved.get(loaded.record.id):
            loaded = Loaded(newer, newer.state_after())
        self.record, view = loaded.record, public_view(loaded)
        self.view = replace(view, record=self._services.people.with_current_names(view.record))
        lines = [] if self.view.finished else [words.outcome(entry)]
        if entry.comparable or not entry.finished:  # Otherwise they are among the marks.
            lines += map(capitalized, house_rules_of(entry))
        if marks := words.marks(entry):
            lines.append(tr("No personal best: {marks}", marks=marks))
        return "\n".join(lines)

    def _show_thumbnail(self) -> None:
        if self.view and self.has_moves:
            self.thumbnail.show_view(self.view, self.seats.seat)

    def _seat_choices(self) -> list[Command]:
        shown, view = self._shown, self.view
        return self.corrections.choices(shown.file, view.record) if shown and view else []

    def _ways_to_share(self) -> list[Command]:
        return ways_to_share(self._shell, self.view.record) if self.view else []

    def _follow_sequel(self) -> None:
        if follow_up := self.view and sequel(self._shell, self.view.record):
            follow_up[1]()

    def _ask_review(self) -> None:
        if record := self._with_current_names:
            self._shell.review(record, self.seats.seat)

    def _deal_again(self) -> None:
        if self.record:
            self._shell.play(same_dice(self.record))

    def _ask_print(self) -> None:
        if record := self.printable:
            print_record(self._shell, record)

    def _ask_export(self) -> None:
        if self.record:
            save_copy(self._shell, self.record)
        else:
            self.export_asked.emit()
