"""Shows the host who waits for a seat, and asks about each newcomer. The game goes on."""

from collections.abc import Callable, Iterator
from functools import partial

from dicetrip.match.seats import Seat
from dicetrip.present.seating import waiting_words
from dicetrip.rules.game import Illegal
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.question_bar import QuestionBar
from dicetrip.ui.kit.buttons import Button, Command, MenuButton
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import row
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.words import sentences, tr

_BUTTONS = 4


class WaitingBar(QuestionBar):
    def __init__(self, pages: PageStack, hosting: Hosting) -> None:
        super().__init__(pages, hosting)
        self._table = hosting.table
        self._put_off: set[Seat] = set()
        self._choices: list[Command] = []
        self.label = Label(role="strong", wrap=True)
        self._buttons = [
            Button("", partial(self._choose, number), "plain", elides=True)
            for number in range(_BUTTONS)
        ]
        buttons = ((button, 2) for button in self._buttons)
        self._menu = MenuButton(tr("Decide"), self._every_choice, "small")
        parts = row(Canvas(2, 2), (self.label, 3), *buttons, self._menu, gap=6, margin=3)
        self.setLayout(parts)

    def refresh(self) -> None:
        table, guests = self._table, self._table.waiting.seats
        self._put_off &= set(guests)
        asking = next((s for s in guests if table.playing and s not in self._put_off), None)
        question, self._choices = "", []
        if asking:
            question = tr("{name} would like to join.", name=asking.name)
            put_off: Command = (tr("Let them wait"), partial(self._put_off.add, asking))
            self._choices = [*self._ways_in(asking)[: _BUTTONS - 1], put_off]
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(self._choices))
            if number < len(self._choices):
                button.set_caption(self._choices[number][0])
        self._menu.set_caption(tr("Decide"))
        self._menu.setVisible(not asking)
        self.setVisible(bool(guests))
        text = sentences(question, waiting_words(table, [s for s in guests if s is not asking]))
        if text != self.label.text():
            self.label.setText(text)
            announce(self, text)

    def _ways_in(self, guest: Seat) -> list[Command]:
        table = self._table
        ways: list[Command] = [
            (tr("Replace {name}", name=seat.name), partial(table.take_over, seat, guest))
            for seat in table.seats
            if seat.bot and table.playing
        ]
        if table.takes_latecomers:
            ways.insert(0, (tr("Let them catch up"), partial(table.seat_latecomer, guest)))
        return ways

    def _every_choice(self) -> Iterator[Command]:
        for guest in self._table.waiting.seats:
            away: Command = (tr("Turn them away"), partial(self._table.stop_waiting, guest))
            for caption, action in (*self._ways_in(guest), away):
                named = tr("{name}: {choice}", name=guest.name, choice=caption)
                yield named, partial(self._decide, guest, action)

    def _decide(self, guest: Seat, action: Callable[[], object]) -> None:
        if guest in self._table.waiting.seats:  # They may have given up while the menu was open.
            self._carry_out(action)

    def _choose(self, number: int) -> None:
        self._carry_out(self._choices[number][1])

    def _carry_out(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Illegal as refusal:
            show_notice(self, str(refusal), warning=True)
        self.answered()
