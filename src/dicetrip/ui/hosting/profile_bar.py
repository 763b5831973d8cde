"""Asks the host about a guest's change that would reach into earlier games."""

from collections.abc import Callable
from functools import partial

from dicetrip.match import profiles
from dicetrip.match.seats import ProfileRequest, Seat
from dicetrip.rules.game import Illegal
from dicetrip.storage.people import People
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.question_bar import QuestionBar
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import row
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.words import tr


class ProfileBar(QuestionBar):
    def __init__(self, pages: PageStack, hosting: Hosting, people: People) -> None:
        super().__init__(pages, hosting)
        self._table, self._people = hosting.table, people
        self._asked: tuple[Seat, ProfileRequest, str] | None = None
        self.label = Label(role="strong", wrap=True)
        self._agree = Button("", partial(self._answer, self._grant))
        self._someone_else = Button("", partial(self._answer, self._pass_on))
        self._refuse = Button("", partial(self._answer, self._turn_down), "plain")
        buttons = (self._agree, self._someone_else, self._refuse)
        self.setLayout(row((self.label, 1), *buttons, gap=6, margin=8))

    def refresh(self) -> None:
        waiting = self._waiting()
        # Another guest's question must not replace the one that is being read.
        if self._asked not in waiting:
            self._asked = next(iter(waiting), None)
        self.setVisible(self._asked is not None)
        if self._asked is None:
            self.label.clear()
            return
        question, agree, refuse = self._words(*self._asked)
        self._agree.set_caption(agree)
        self._refuse.set_caption(refuse)
        self._someone_else.set_caption(tr("Someone else is playing"))
        self._someone_else.setVisible(self._asked[1] is ProfileRequest.NAME)
        if question != self.label.text():
            self.label.setText(question)
            announce(self, question)

    def _waiting(self) -> list[tuple[Seat, ProfileRequest, str]]:
        return [(seat, *asked) for seat in self._table.seats for asked in seat.requests.items()]

    def _words(self, seat: Seat, request: ProfileRequest, name: str) -> tuple[str, str, str]:
        """Returns the question, the yes and the no."""
        if request is ProfileRequest.OUTFIT:
            question = tr("{name} has chosen another color or token.", name=seat.name)
            return question, tr("Use it in all games"), tr("Only tonight")
        person = self._people.person_of(seat.player)
        if request is ProfileRequest.SEAT:
            words, agree = tr("{new} asks to go on with {old}'s game."), tr("Give them the seat")
        elif person is None or self._people.find(name, self._people.class_of(person)) in (
            None,
            person,
        ):
            words = tr("{old} asks to be called {new}, also in earlier games.")
            agree = tr("Correct the name")
        else:
            words, agree = tr("{old} asks to be {new}, also in earlier games."), tr("Merge")
        return words.format(old=seat.name, new=name), agree, tr("Refuse")

    def _answer(self, step: Callable[[Seat, ProfileRequest, str], None]) -> None:
        if self._asked and self._asked in self._waiting():
            try:
                step(*self._asked)
            except Illegal as refusal:
                show_news(self, str(refusal))
        self.answered()

    def _grant(self, seat: Seat, request: ProfileRequest, name: str) -> None:
        profiles.grant(self._table, seat, request)

    def _pass_on(self, seat: Seat, request: ProfileRequest, name: str) -> None:
        profiles.pass_on(self._table, seat, name)

    def _turn_down(self, seat: Seat, request: ProfileRequest, name: str) -> None:
        profiles.refuse(self._table, seat, request)
