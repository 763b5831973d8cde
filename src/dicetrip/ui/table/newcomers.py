"""The ways in which someone at this computer joins a game that is under way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QWidget

from dicetrip.match.acts import Act, Do
from dicetrip.match.record import LONGEST_NAME, Aid
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.rules.game import Illegal
from dicetrip.storage.deals import Past, past_of
from dicetrip.storage.last_setup import known_people, remember_lineup, remember_people
from dicetrip.storage.settings import Settings
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button, Choice
from dicetrip.ui.kit.inputs import NameBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr

Way = tuple[str, Callable[[str], object]]
"""A button, and what it does with the name. That may raise `Illegal`."""


class Newcomers:
    def __init__(self, page: QWidget, settings: Settings, table: Table) -> None:
        self._page, self._settings, self._table = page, settings, table

    def choices(self) -> list[Choice]:
        table = self._table
        late: list[Choice] = [(tr("Someone joins late…"), self._ask_late)]
        return late[: table.takes_latecomers] + [
            (tr("Someone takes over from {name}…", name=seat.name), partial(self._ask_over, seat))
            for seat in table.seats
            if seat.bot and table.playing
        ]

    def _ask_late(self) -> None:
        self._ask(
            tr("They get a fresh map and play the rolls so far. Then the game goes on as it was."),
            (tr("They catch up"), self._seat_late),
            (tr("A bot catches up for them"), partial(self._seat_late, helped=True)),
        )

    def _ask_over(self, bot: Seat) -> None:
        words = tr("They go on from where {name} has got to.", name=bot.name)
        self._ask(words, (tr("Take the seat"), partial(self._take_over, bot)))

    def _ask(self, words: str, *ways: Way) -> None:
        known = [name for name in known_people(self._settings) if not self._table.has_name(name)]
        NewcomerDialog(self._page, words, known, *ways).open()

    def _seat_late(self, name: str, *, helped: bool = False) -> None:
        table = self._table
        table.seat_latecomer(Seat(name))
        self._remember(name)
        if helped and table.view(None).company.rolls_ahead:
            table.act(Act(Do.REST, len(table.seats) - 1))

    def _take_over(self, bot: Seat, name: str) -> None:
        self._table.take_over(bot, Seat(name))
        self._remember(name)

    def _remember(self, name: str) -> None:
        remember_people(self._settings, [name])
        if self._table.code is None:
            remember_lineup(self._settings, self._table.record.players)


def mark_if_seen(owner: QObject, services: Services, table: Table, seat: Seat) -> None:
    """Looks, in the background, whether someone who has just sat down knows these dice."""
    record = table.record
    assert record.seed is not None

    def heed(past: Past) -> None:
        if table.playing and table.record.id == record.id:
            alone = replace(record, players=(seat.player,), replayed=False)
            if past.marked(alone, services.people).replayed:
                table.mark(seat, Aid.REPLAYED)

    unsaved = tuple(services.autosave.unsaved.values())
    look = partial(past_of, services.games, record.game.id, record.seed, unsaved, but=record.id)
    BackgroundTask(owner, heed).start(look)


class NewcomerDialog(QDialog):
    def __init__(self, parent: QWidget, words: str, known: Sequence[str], *ways: Way) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title := tr("Who is joining?"))
        self.name = NameBox(title, known)
        self.name.setAccessibleDescription(words)
        self.problem = Label(role="error", wrap=True)
        buttons = [self._button(*way) for way in ways]
        cancel = Button(tr("Cancel"), self.reject, "plain")
        heading = column(Label(title, "title"), Label(words, wrap=True), gap=4)
        form = column(heading, self.name, self.problem, row(cancel, STRETCH, *buttons[::-1], gap=6))
        self.setLayout(column(Panel(form, width=560), margin=18))
        for button in (cancel, *buttons):
            button.setAutoDefault(False)
        buttons[0].setDefault(True)
        self.name.setFocus()

    def _button(self, caption: str, seat: Callable[[str], object]) -> Button:
        return Button(caption, lambda: self._try(seat), "plain")

    def _try(self, seat: Callable[[str], object]) -> None:
        name = " ".join(self.name.currentText().split())
        problem = tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME)
        if 0 < len(name) <= LONGEST_NAME:
            try:
                seat(name)
            except Illegal as refusal:
                problem = str(refusal)
            else:
                self.accept()
                return
        self.problem.setText(problem)
        announce(self, problem)
