"""Asks the host about a guest who has come in mid-game. The game goes on meanwhile."""

from functools import partial

from dicetrip.match.seats import Seat
from dicetrip.rules.game import Illegal
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.question_bar import QuestionBar
from dicetrip.ui.kit.buttons import Button, Choice
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel
from dicetrip.ui.kit.layouts import row
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.words import tr

_BUTTONS = 4


class WaitingBar(QuestionBar):
    def __init__(self, pages: PageStack, hosting: Hosting) -> None:
        super().__init__(pages, hosting)
        self._table = hosting.table
        self._put_off: set[Seat] = set()
        self._choices: list[Choice] = []
        self.label = ElidedLabel(role="strong")
        self._buttons = [
            Button("", partial(self._choose, number), "plain", elides=True)
            for number in range(_BUTTONS)
        ]
        buttons = ((button, 2) for button in self._buttons)
        self.setLayout(row(Canvas(2, 2), (self.label, 3), *buttons, gap=6, margin=3))

    def refresh(self) -> None:
        table = self._table
        self._put_off &= set(table.waiting.seats)
        asking = [s for s in table.waiting.seats if table.playing and s not in self._put_off]
        question = tr("{name} would like to join.", name=asking[0].name) if asking else ""
        self._choices = self._choices_for(asking[0]) if asking else []
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(self._choices))
            if number < len(self._choices):
                button.set_caption(self._choices[number][0])
        self.setVisible(bool(asking))
        if question != self.label.text():
            self.label.setText(question)
            announce(self, question)

    def _choices_for(self, guest: Seat) -> list[Choice]:
        table = self._table
        ways: list[Choice] = [
            (tr("Replace {name}", name=seat.name), partial(table.take_over, seat, guest))
            for seat in table.seats
            if seat.bot
        ]
        if table.takes_latecomers:
            ways.insert(0, (tr("Let them catch up"), partial(table.seat_latecomer, guest)))
        return [*ways[: _BUTTONS - 1], (tr("Let them wait"), partial(self._put_off.add, guest))]

    def _choose(self, number: int) -> None:
        try:
            self._choices[number][1]()
        except Illegal as refusal:
            show_notice(self.pages, str(refusal))
        self.answered()
