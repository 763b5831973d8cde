"""Asks once whether two namesakes are one person. Everything else goes on meanwhile."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.storage.people import People
from dicetrip.storage.person import Person
from dicetrip.ui.kit.buttons import Command
from dicetrip.ui.kit.notices import notice_on, show_news, show_notice, withdraw_notice
from dicetrip.words import tr

_TOPIC = "namesakes"


class MergeProposals:
    """Shows one question at a time, as a notice."""

    def __init__(self, window: QWidget, people: People) -> None:
        self._window, self._people = window, people
        self._pair: tuple[Person, ...] = ()

    def refresh(self) -> None:
        """Leaves a question that is still open, and otherwise asks the next."""
        people = self._people
        names = {person.id: person.name for person in people.everyone}
        if notice_on(self._window, _TOPIC) and all(names.get(p.id) == p.name for p in self._pair):
            return
        withdraw_notice(self._window, _TOPIC)  # The People dialog may have settled it.
        if (pair := people.merge_to_propose()) is None:
            return
        self._pair = pair
        people.mark_proposed(*pair)
        answers: list[Command] = [
            (tr("Same person"), partial(self._merge, *pair)),
            (tr("Different people"), self.refresh),
        ]
        if people.merge_to_propose():
            answers.append((tr("Skip all"), self._skip_all))
        words = tr("Two people have one name: {known} and {new}. Are they the same person?")
        new, known = map(people.label, pair)
        show_notice(self._window, words.format(known=known, new=new), *answers, topic=_TOPIC)

    def _merge(self, person: Person, into: Person) -> None:
        self._people.merge(person, into)
        show_news(self._window, tr("They are merged. You can undo that under People."))

    def _skip_all(self) -> None:
        while pair := self._people.merge_to_propose():
            self._people.mark_proposed(*pair)
