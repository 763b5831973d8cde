"""Asks which of a game's versions is right, when the files can't tell."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from dicetrip.match.reading import BadRecord
from dicetrip.present.wording import wording_of
from dicetrip.storage.entries import Entry
from dicetrip.storage.files import cause_of
from dicetrip.storage.people import People
from dicetrip.ui.history import words
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, ScrollArea, card, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.notices import show_notice, withdraw_notice
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr

_TOPIC = "versions"


class VersionQuestion(QObject):
    """Asks in a notice above the history, one game at a time."""

    answered = Signal(str)
    """With the file that was chosen."""

    def __init__(self, page: QWidget, services: Services) -> None:
        super().__init__(page)
        self._page, self._services = page, services
        self._versions: list[Entry] = []

    def ask_about(self, disputed: Sequence[Entry]) -> None:
        """Asks about the latest of these games. One that was put off waits for the next visit."""
        latest = disputed[-1] if disputed else None
        versions = [e for e in disputed if latest and (e is latest or e.file in latest.rivals)]
        if versions != self._versions:
            self._versions = versions
            self._ask()

    def _ask(self) -> None:
        if not self._versions:
            withdraw_notice(self._page, _TOPIC)
            return
        question = tr(
            "The game of {date} has versions that differ. Which is right? "
            "Until you choose, only one counts.",
            date=words.when(self._versions[-1]),
        )
        show_notice(self._page, question, (tr("Choose…"), self._compare), topic=_TOPIC)

    def _compare(self) -> None:
        dialog = VersionDialog(self._page, self._versions, self._services.people, self._choose)
        dialog.rejected.connect(self._ask)
        dialog.open()

    def _choose(self, name: str, keep_rivals: bool) -> None:
        try:
            self._services.games.choose_version(name, keep_rivals=keep_rivals)
        except (OSError, BadRecord) as error:
            cause = cause_of(error) + "." if isinstance(error, OSError) else str(error)
            self._ask()
            show_message(self._page, tr("Your choice can't be saved.") + f"\n\n{cause}")
        else:
            self.answered.emit(name)


class VersionDialog(QDialog):
    """Shows the versions side by side."""

    def __init__(
        self,
        parent: QWidget,
        versions: Sequence[Entry],
        people: People,
        choose: Callable[[str, bool], object],
    ) -> None:
        """`choose` gets the right version's file, and whether the others are games of their own."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title := tr("Which version is right?"))
        self._people, self._choose = people, choose
        cards = [(self._card(number, entry), 1) for number, entry in enumerate(versions, 1)]
        keep_all = partial(self._answer, versions[0], keep_rivals=True)
        cancel = Button(tr("Cancel"), self.reject, "plain")
        foot = row(cancel, STRETCH, Button(tr("They are different games"), keep_all, "plain"))
        note = Label(tr("The one that you keep replaces the rest, also in imports."), wrap=True)
        body = ScrollArea(row(*cards, gap=8))
        self.setLayout(column(Label(title, "title"), note, (body, 1), foot, gap=8, margin=18))
        self.resize(px(680), px(420))
        for button in self.findChildren(Button):
            button.setAutoDefault(False)
        cancel.setFocus()

    def _card(self, number: int, entry: Entry) -> QWidget:
        names = tuple(self._people.labeled(player).name for player in entry.players)
        scores = [*map(wording_of(entry.game).score_words, entry.scores)]
        seats = [*zip(names, scores, strict=True)]
        result = words.result(entry._replace(names=names))
        keep = Button(tr("Keep version {number}", number=number), partial(self._answer, entry))
        keep.setAccessibleDescription(", ".join([result, *map(" ".join, seats)]))
        lines = [row((ElidedLabel(name), 1), Label(score)) for name, score in seats]
        return card(ElidedLabel(result, "strong"), column(*lines, gap=2), STRETCH, keep)

    def _answer(self, entry: Entry, *, keep_rivals: bool = False) -> None:
        self.accept()
        self._choose(entry.file, keep_rivals)
