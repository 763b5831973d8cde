"""Shows the host who waits for a seat, and asks about newcomers. The game goes on."""

from collections.abc import Callable, Iterator
from functools import partial

from dicetrip.match.latecomers import free_seats, seat_latecomers, take_over
from dicetrip.match.seats import Seat
from dicetrip.present.seating import waiting_words
from dicetrip.present.words import some_names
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
from dicetrip.words import sentences, tr, trn

_BUTTONS = 5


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
        asking = [seat for seat in guests if table.playing and seat not in self._put_off]
        # All who fit are one question, so that a class doesn't ask 32.
        asking = asking[: max(free_seats(table), 1)]
        question, self._choices = "", []
        if asking:
            question = trn(
                "{names} would like to join.",
                "{names} would like to join.",
                len(asking),
                names=some_names([seat.name for seat in asking]),
            )
            put_off: Command = (tr("Let them wait"), partial(self._put_off.update, asking))
            self._choices = [*self._ways_in(*asking)[: _BUTTONS - 1], put_off]
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(self._choices))
            if number < len(self._choices):
                button.set_caption(self._choices[number][0])
        self._menu.set_caption(tr("Decide"))
        self._menu.setVisible(not asking)
        self.setVisible(bool(guests))
        text = sentences(question, waiting_words(table, [s for s in guests if s not in asking]))
        if text != self.label.text():
            self.label.setText(text)
            announce(self, text)

    def _ways_in(self, *guests: Seat) -> list[Command]:
        table, seat_them = self._table, partial(seat_latecomers, self._table, *guests)
        late: list[Command] = [
            (tr("Let them catch up"), seat_them),
            (tr("A bot catches up for them"), partial(seat_them, helped=True)),
        ]
        instead: list[Command] = [
            (tr("Replace {name}", name=seat.name), partial(take_over, table, seat, guests[0]))
            for seat in table.seats
            if seat.bot and table.playing and len(guests) == 1
        ]
        return (late if free_seats(table) else []) + instead

    def _every_choice(self) -> Iterator[Command]:
        guests = self._table.waiting.seats
        for caption, action in self._ways_in(*guests) if guests[1:] else ():
            yield tr("Everyone: {choice}", choice=caption), partial(self._decide, guests, action)
        for guest in guests:
            away: Command = (tr("Turn them away"), partial(self._table.stop_waiting, guest))
            for caption, action in (*self._ways_in(guest), away):
                named = tr("{name}: {choice}", name=guest.name, choice=caption)
                yield named, partial(self._decide, [guest], action)

    def _decide(self, guests: list[Seat], action: Callable[[], object]) -> None:
        # They may have given up while the menu was open.
        if set(guests) <= set(self._table.waiting.seats):
            self._carry_out(action)

    def _choose(self, number: int) -> None:
        self._carry_out(self._choices[number][1])

    def _carry_out(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Illegal as refusal:
            show_notice(self, str(refusal), warning=True)
        self.answered()
