"""Asks the host whether a browser may take over a seat. The game goes on meanwhile."""

from functools import partial

from dicetrip.net.admission import Claim
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.question_bar import QuestionBar
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.words import tr


class ClaimBar(QuestionBar):
    def __init__(self, pages: PageStack, hosting: Hosting) -> None:
        super().__init__(pages, hosting)
        self._server = hosting.server
        self._claim: Claim | None = None
        self.label = Label(role="strong", wrap=True)
        self._agree = Button("", partial(self._answer, agreed=True))
        self._agree.setProperty("advised", True)
        self._refuse = Button("", partial(self._answer, agreed=False), "plain")
        self.setLayout(row((self.label, 1), self._agree, self._refuse, margin=8))

    def refresh(self) -> None:
        claim = next(iter(self._server.claims), None)
        self.setVisible(claim is not None)
        before, self._claim = (self._claim, self.label.text()), claim
        if claim is None:
            return
        question = tr("Someone asks for {name}'s seat.", name=claim.seat.name)
        if (claim, question) != before:
            self._agree.set_caption(tr("Give them the seat"))
            self._refuse.set_caption(tr("Refuse"))
            self.label.setText(question)
            announce(self, question)

    def _answer(self, *, agreed: bool) -> None:
        if self._claim:
            self._server.answer(self._claim, agreed=agreed)
        self.answered()
