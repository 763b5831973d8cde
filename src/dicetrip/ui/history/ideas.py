"""The ideas that a player has mastered, and those that still cost them."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dicetrip.bots.brain import Idea
from dicetrip.present.mastery import Grasp, Mastery, basis_words, masteries
from dicetrip.present.narrator import spoken
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.skill import SkillSample
from dicetrip.storage.statistics import SeatResult
from dicetrip.ui.history import words
from dicetrip.ui.history.analyst import SkillAnalyzer
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr, tr_as


class IdeasView(Panel):
    """Games are analyzed only while it is on screen."""

    def __init__(
        self, catalog: Catalog, practice: Callable[[Idea], object], before: QWidget
    ) -> None:
        """Tab comes to its buttons from the control `before`."""
        super().__init__()
        self._practice, self._before = practice, before
        self._game_id = ""
        self._recent: Sequence[SeatResult] = ()
        self.shown: list[Mastery] = []
        self.note = Label(role="quiet", wrap=True)
        self._groups = Panel()
        self._parts = column(self._groups, STRETCH, gap=0)
        self.setLayout(column((ScrollArea(self._parts), 1), self.note, gap=8))
        self.analyst = SkillAnalyzer(self, catalog, with_ideas=True)
        self.analyst.learned.connect(self._show_findings)

    def show_seats(self, game_id: str, recent: Sequence[SeatResult]) -> None:
        self._game_id, self._recent = game_id, recent
        if self.isVisible():
            self._study()

    def showEvent(self, event: QShowEvent) -> None:
        if self._game_id:
            self._study()

    def hideEvent(self, event: QHideEvent) -> None:
        self.analyst.stop()

    def _study(self) -> None:
        self.analyst.study(self._game_id, [*map(SkillSample.of, self._recent)])
        self._show_findings()

    def _show_findings(self) -> None:
        """Nothing is rated until all is known, so that no row moves under the pointer."""
        findings, busy = self.analyst.findings, self.analyst.busy
        left = sum(SkillSample.of(seat) not in findings for seat in self._recent)
        self.note.setText(words.analyzing(left) if left else basis_words(self._recent))
        rated = [] if left or busy else masteries(self._game_id, self._recent, findings)
        if rated != self.shown:
            self.shown = rated
            self._show_groups()

    def _show_groups(self) -> None:
        groups = [(g, [*ideas]) for g, ideas in groupby(self.shown, lambda each: each.grasp)]
        cards = (
            card(Label(grasp.title, "heading"), *map(self._make_row, ideas), gap=6, margin=12)
            for grasp, ideas in groups
        )
        old, self._groups = self._groups, Panel(column(*cards, gap=8))
        self._parts.replaceWidget(old, self._groups)
        old.hide()
        old.deleteLater()
        # The new buttons were made last, but Tab should reach them where they stand.
        for one, other in pairwise([self._before, *self._groups.findChildren(Button)]):
            self.setTabOrder(one, other)
        if groups:
            told = (spoken(g.title, *(str(e.idea.title) for e in ideas)) for g, ideas in groups)
            announce(self, spoken(*told, self.note.text()))

    def _make_row(self, mastery: Mastery) -> QWidget:
        title, tip = str(mastery.idea.title), str(mastery.idea.tip)
        button = Button(tr_as("to do puzzles", "Practice"), role="small")
        button.clicked.connect(lambda: self._practice(mastery.idea))
        button.setAccessibleName(tr("Practice: {idea}", idea=title))
        button.setAccessibleDescription(spoken(mastery.grasp.title, mastery.words, tip))
        name = Label(title, "strong", wrap=True)
        set_tooltip(name, tip)
        parts = column(row((name, 1), Label(mastery.words, "quiet"), button), gap=0)
        if mastery is self.shown[0] and mastery.grasp is Grasp.TRICKY:
            parts.addWidget(Label(tip, wrap=True))
        return Panel(parts)
