"""Asks once whether two namesakes are one person. Everything else goes on meanwhile."""

from dicetrip.storage.people import People
from dicetrip.storage.person import Person
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.words import tr


class MergeProposal(Panel):
    """A strip above whichever page is open. It is hidden while there is nothing to ask."""

    def __init__(self, pages: PageStack, people: People) -> None:
        super().__init__(role="note")
        self._pages, self._people = pages, people
        self._pair: tuple[Person, Person] | None = None
        self.label = Label(role="strong", wrap=True)
        self._same = Button("", self._merge)
        self._different = Button("", self._go_on)
        self._all_different = Button("", self._dismiss_all, "plain")
        buttons = (self._same, self._different, self._all_different)
        self.setLayout(row((self.label, 1), *buttons, gap=6, margin=8))
        pages.dock_above(self)
        self.hide()
        pages.retranslated.connect(self.refresh)

    def refresh(self) -> None:
        """Shows the question that is open, or else the next."""
        people = self._people
        if not self._still_open():
            self._pair = people.merge_to_propose()
            if self._pair:
                people.mark_proposed(*self._pair)
        self.setVisible(self._pair is not None)
        if self._pair is None:
            return
        new, known = map(people.label, self._pair)
        words = tr("Two people have one name: {known} and {new}. Are they the same person?")
        self._same.set_caption(tr("Same person"))
        self._different.set_caption(tr("Different people"))
        self._all_different.set_caption(tr("Skip all"))
        self._all_different.setVisible(people.merge_to_propose() is not None)
        if (question := words.format(known=known, new=new)) != self.label.text():
            self.label.setText(question)
            announce(self, question)

    def _still_open(self) -> bool:
        """The People dialog may have settled it."""
        names = {person.id: person.name for person in self._people.everyone}
        return self._pair is not None and all(names.get(p.id) == p.name for p in self._pair)

    def _merge(self) -> None:
        if self._pair:
            self._people.merge(*self._pair)
            show_news(self, tr("They are merged. You can undo that under People."))
        self._go_on()

    def _dismiss_all(self) -> None:
        while pair := self._people.merge_to_propose():
            self._people.mark_proposed(*pair)
        self._go_on()

    def _go_on(self) -> None:
        self._pair = None
        self.refresh()
        if self.isHidden():
            self._pages.front.activate()
