"""The host's list of players, into which guests may arrive at any moment."""

from collections.abc import Sequence
from functools import partial

from dicetrip.match import lobby
from dicetrip.match.reading import tidy_name
from dicetrip.match.table import Table
from dicetrip.rules import GAMES
from dicetrip.storage.last_setup import BOT_NAMES
from dicetrip.ui.hosting.seat_rows import ROW_GAP, EditedSeatRow, FreeSeats
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, column, row
from dicetrip.words import tr, trn


class Lineup(Panel):
    def __init__(self, table: Table, known: Sequence[str]) -> None:
        super().__init__(role="card")
        self._table, self._known = table, known
        most = max(game.seats[-1] for game in GAMES.values())
        self.rows = [EditedSeatRow(seat) for seat in range(most)]
        for seat, seat_row in enumerate(self.rows):
            seat_row.edited.connect(partial(self._edit, seat))
            seat_row.moved.connect(partial(self._move, seat))
            seat_row.removed.connect(partial(lobby.remove, table, seat))
        self._room = Label(role="quiet")
        self._person = Button("", self._add_person)
        self._bot = Button(tr("Add a bot"), partial(lobby.add, table, BOT_NAMES, "normal"))
        self._free = FreeSeats()
        heading = row(Label(tr("Players"), "heading"), STRETCH, self._room)
        adders = row(self._person, self._bot, STRETCH, gap=6)
        seats = ScrollArea(column(*self.rows, (self._free, 1), gap=ROW_GAP))
        self.setLayout(column(heading, (seats, 1), adders, gap=6, margin=12))

    @property
    def problem(self) -> str:
        """Why these players can't start, if they can't."""
        return str(lobby.obstacle(self._table) or "")

    def refresh(self) -> None:
        seats = self._table.seats
        for number, seat_row in enumerate(self.rows):
            seat = seats[number] if number < len(seats) else None
            seat_row.show_sitter(seat.sitter if seat else None)
            if seat and tidy_name(seat_row.name_field.text()) != seat.name:
                seat_row.name_field.setText(seat.name)
                seat_row.name_field.setCursorPosition(0)
            seat_row.up.setEnabled(number > 0)
            seat_row.down.setEnabled(number < len(seats) - 1)
        free = self._table.setup.game.seats[-1] - len(seats)
        room = trn("{count} seat is free", "{count} seats are free", free)
        self._room.setText(room if free else tr("The table is full"))
        self._free.show_count(free)
        self._person.set_caption(tr("Add a person") if self._table.here else tr("Play here too"))
        for button in (self._person, self._bot):
            button.setVisible(free > 0)

    def _edit(self, number: int) -> None:
        seat_row = self.rows[number]
        name, bot = tidy_name(seat_row.name_field.text()), seat_row.level.currentData()
        lobby.change(self._table, number, name, bot)

    def _move(self, number: int, by: int) -> None:
        lobby.move(self._table, number, by)
        moved = self.rows[number + by]
        ahead, back = (moved.up, moved.down) if by < 0 else (moved.down, moved.up)
        (ahead if ahead.isEnabled() else back).setFocus()

    def _add_person(self) -> None:
        count = len(self._table.seats)
        numbered = [tr("Player {number}", number=n + 1) for n in range(count, 2 * len(self.rows))]
        lobby.add(self._table, [*self._known, *numbered], None)
        self.rows[count].name_field.setFocus()
        self.rows[count].name_field.selectAll()
