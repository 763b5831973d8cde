"""A question to the host, during which the game goes on."""

from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.kit.gestures import note_change
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel
from dicetrip.ui.shell.page_stack import PageStack


class QuestionBar(Panel):
    """It lies above whichever page is open, for as long as the hosting lasts."""

    def __init__(self, pages: PageStack, hosting: Hosting) -> None:
        super().__init__(role="note")
        self.pages = pages
        pages.dock_above(self)
        self.hide()
        pages.retranslated.connect(self.refresh)
        hosting.caught_up.connect(self._follow_table)
        hosting.closed.connect(self.hide)
        hosting.closed.connect(self.deleteLater)

    def refresh(self) -> None:
        """Shows the question that is due, or hides."""
        raise NotImplementedError

    def answered(self) -> None:
        self.refresh()
        self.pages.front.activate()

    def _follow_table(self) -> None:
        """Refreshes, and guards the buttons if they now answer another question."""
        before = [label.text() for label in self.findChildren(Label)]
        self.refresh()
        if before != [label.text() for label in self.findChildren(Label)]:
            note_change(self)
