"""The dialog for a game's length and head starts. Each change holds at once."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QRadioButton

from dicetrip.match.record import Player
from dicetrip.match.seats import Seat
from dicetrip.present.house_rules import HouseRules
from dicetrip.present.scene import Badge
from dicetrip.present.wording import wording_of
from dicetrip.present.words import name_with_level
from dicetrip.storage.directory import Directory
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, card, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.progress import in_background
from dicetrip.ui.kit.screen import keep_on_screen
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr

_ROW = (40, 34)


class HouseRulesDialog(QDialog):
    def __init__(self, page: Page, services: Services, rules: HouseRules) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("House rules"))
        self._services, self._rules = services, rules
        self._rows: dict[Seat, _PlayerRow] = {}
        self._list = column(gap=2)
        lengths = rules.table.setup.game.lengths
        self._lengths = {length: QRadioButton(str(length)) for length in lengths}
        for length, button in self._lengths.items():
            button.setAccessibleName(tr("Play to {target}", target=length))
            button.clicked.connect(partial(rules.choose_length, length))
        parts = column(margin=12)
        if self._lengths:
            title = Label(tr("The game ends at"), "heading")
            parts.addWidget(card(row(title, *self._lengths.values(), STRETCH, gap=18), margin=12))
        heading = row(Label(tr("Head starts"), "heading"), STRETCH)
        self.even = Button(tr("Even the odds"), self._even_the_odds)
        heading.addWidget(self.even)
        self.note = Label(tr("A head start is taken off that player's score."), wrap=True)
        scroller = ScrollArea(column(self._list, STRETCH))
        parts.addWidget(card(heading, self.note, (scroller, 1), margin=12), 1)
        self._drop = Button(tr("No house rules"), self._drop_all, "plain")
        self._done = Button(tr("Done"), self.accept, "primary")
        parts.addLayout(row(self._drop, STRETCH, self._done))
        self.setLayout(parts)
        self.even.setVisible(rules.can_even)
        for other in (self.even, self._drop):
            other.setAutoDefault(False)
        self._done.setDefault(True)
        stop_watching = rules.table.watch(lambda changes: self._refresh())  # Guests come and go.
        self.destroyed.connect(lambda: stop_watching())
        self._refresh()
        wanted = px(270 + _ROW[0] * max(len(self._rows), 2))
        self.resize(px(720), min(wanted, page.window().height() - px(30)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        keep_on_screen(self)

    def _refresh(self) -> None:
        rules, seats = self._rules, self._rules.table.seats
        for seat in [seat for seat in self._rows if seat not in seats]:
            self._rows[seat].hide()
            self._rows.pop(seat).deleteLater()
        for number, seat in enumerate(seats):
            if seat not in self._rows:
                self._rows[seat] = _PlayerRow(rules, seat)
                self._list.insertWidget(number, self._rows[seat])
                self.setTabOrder(self._rows[seat].head_start, self._drop)
            self._rows[seat].show_player(number, seat.player)
        for length, button in self._lengths.items():
            button.setChecked(length == rules.length)
        self.even.setEnabled(len(seats) > 1)
        self._drop.setEnabled(bool(rules.summary))

    def _drop_all(self) -> None:
        self._done.setFocus()
        self._rules.drop_all()
        self.note.setText(tr("A head start is taken off that player's score."))

    @flow
    async def _even_the_odds(self) -> None:
        from dicetrip.present.even_odds import account_of, even_odds

        rules, services = self._rules, self._services
        seats, people = list(rules.table.seats), Directory(services.people.all)
        services.autosave.flush()  # The game that has just ended counts too.
        work = partial(even_odds, rules.record, services.catalog, people)
        estimates = await in_background(self, tr("Comparing everyone's games…"), work)
        proposed = dict(zip(seats, estimates, strict=True))
        rules.give_head_starts({seat: each.head_start for seat, each in proposed.items()})
        for seat, player_row in self._rows.items():
            player_row.basis.setText(proposed[seat].words if seat in proposed else "")
        self.note.setText(account_of(estimates))
        announce(self, " ".join([self.note.text(), rules.summary]))


class _PlayerRow(Panel):
    def __init__(self, rules: HouseRules, seat: Seat) -> None:
        super().__init__(height=_ROW)
        game = rules.table.setup.game
        self._avatar, self._name = BadgeButton((34, 28), _ROW), ElidedLabel(role="strong")
        self._name.elide = Qt.TextElideMode.ElideMiddle
        self.basis = Label(role="quiet")
        box = self.head_start = ComboBox(tr("Head start for {name}", name=seat.name))
        box.addItem(tr("No head start"), 0)
        for amount in game.head_starts:
            box.addItem(wording_of(game.id).score_words(amount), amount)
        box.setMaxVisibleItems(box.count())
        box.activated.connect(lambda: rules.give_head_starts({seat: box.currentData()}))
        self.setLayout(row(self._avatar, (self._name, 1), self.basis, box, gap=8))

    def show_player(self, number: int, player: Player) -> None:
        self._avatar.show_badge(Badge.of(number, player), editable=False)
        self._name.setText(name_with_level(player.name, player.bot))
        self.head_start.setAccessibleName(tr("Head start for {name}", name=player.name))
        self.head_start.setCurrentIndex(self.head_start.findData(player.head_start))
