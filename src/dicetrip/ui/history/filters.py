"""The controls that choose which games are listed."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox

from dicetrip.match.record import Player
from dicetrip.present.words import name_with_level
from dicetrip.rules import GAMES
from dicetrip.storage.directory import Who
from dicetrip.storage.listing import Filter
from dicetrip.storage.people import People
from dicetrip.ui.kit.inputs import ComboBox, LineEdit
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.words import tr


class FilterBar(Panel):
    changed = Signal()

    def __init__(self, people: People) -> None:
        super().__init__()
        self._people = people
        self.search = LineEdit(tr("Search"), example=tr("Search names, dates, deals"))
        self.search.textChanged.connect(self.changed)
        self._kinds = {
            tr("All games"): Filter(),
            **{game.title: Filter(game=game.id) for game in GAMES.values()},
            tr("Daily maps"): Filter(kind=attrgetter("daily")),
            tr("Challenges"): Filter(kind=attrgetter("challenger")),
        }
        self.game = self._choice(tr("Game"), [*self._kinds])
        self.player = self._choice(tr("Player"), [tr("All players")])
        progress = [tr("Finished or not"), tr("Finished"), tr("Unfinished")]
        self.progress = self._choice(tr("Finished or not"), progress)
        self._players: list[Who | None] = [None]
        choices = ((choice, 3) for choice in (self.game, self.player, self.progress))
        self.setLayout(row((self.search, 4), *choices, gap=8))

    @property
    def wanted(self) -> Filter:
        text = self.search.text()
        if text:
            from dicetrip.present.sharing import named_deal

            text = named_deal(text) or text
        return self._kinds[self.game.currentText()]._replace(
            text=text,
            who=self._players[self.player.currentIndex()],
            finished=(None, True, False)[self.progress.currentIndex()],
        )

    def clear(self) -> None:
        with QSignalBlocker(self):
            self.search.clear()
            for choice in (self.game, self.player, self.progress):
                choice.setCurrentIndex(0)
        self.changed.emit()

    def offer_players(self, players: Iterable[Player]) -> None:
        people = self._people
        titles = {
            who: name_with_level(*people.labeled(player)[:2])
            for player in players
            if not people.is_deleted(who := people.who(player))
        }
        pupils = {Who(person.id) for person in people.everyone if people.class_of(person)}
        order = sorted(titles, key=lambda w: (w in pupils, bool(w.bot), titles[w].casefold(), w))
        chosen = self.wanted.who
        shown = [self.player.itemText(number) for number in range(1, self.player.count())]
        if order == self._players[1:] and shown == [titles[who] for who in order]:
            return
        self._players = [None, *order]
        with QSignalBlocker(self.player):
            self.player.clear()
            self.player.addItems([tr("All players"), *(titles[who] for who in order)])
            self.player.setCurrentIndex(self._players.index(chosen) if chosen in titles else 0)
        if self.wanted.who != chosen:
            self.changed.emit()

    def _choice(self, name: str, titles: Sequence[str]) -> QComboBox:
        choice = ComboBox(name)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.addItems(titles)
        choice.currentIndexChanged.connect(self.changed)
        return choice
