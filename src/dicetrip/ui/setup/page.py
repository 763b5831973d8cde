"""The one form that sets up a game: for this computer, for phones, or for a score pad."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dicetrip.match.night import NightTally
from dicetrip.present.setup import SetupPresenter
from dicetrip.present.setup_scene import SetupScene
from dicetrip.ui.kit.buttons import ENTER_KEYS, Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Item, Panel, ShownWhen, column, restyle, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.night import show_night
from dicetrip.ui.night.bar import NightBar
from dicetrip.ui.paper import print_blank
from dicetrip.ui.people import edit_seat
from dicetrip.ui.setup.game import GameCard
from dicetrip.ui.setup.players import PlayersCard
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_page import move_to
from dicetrip.words import listed, tr


class PhoneParts(NamedTuple):
    """What hosting adds to the form."""

    invitation: QWidget
    checklist: QWidget
    first_focus: QWidget


class SetupPage(Page):
    def __init__(
        self,
        shell: Shell,
        presenter: SetupPresenter,
        toggle_phones: Callable[[], object],
        phones: PhoneParts | None = None,
    ) -> None:
        super().__init__()
        self._shell, self.presenter, self.phones = shell, presenter, phones
        presenter.house_rules.follow_seats()
        self.scene = presenter.scene
        self.players, self.game = PlayersCard(presenter), GameCard(shell, presenter)
        self.players.badge_pressed.connect(
            lambda number: edit_seat(shell, presenter.table, presenter.seat_to_edit(number))
        )
        self.players.list_asked.connect(self._ask_for_list)
        self._heading = ElidedLabel(role="title")
        self.night_bar = NightBar(partial(show_night, shell))
        caption = tr("Play without phones") if phones else tr("Let phones join")
        self.phones_button = Button(caption, toggle_phones, "large")
        self.print_button = Button(tr("Print sheets…"), self._print_sheets, "large")
        self.status = Label(wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.start_button = Button("", self._start, "main")
        self.players.filled.connect(self.start_button.setFocus)
        self.house_rules_button = Button(tr("House rules…"), self._choose_house_rules, "small")
        self.house_rules = Label(role="strong", wrap=True)
        self.house_rules.setIndent(8)
        self._in_force = row((self.house_rules, 1), margin=3)
        self._house_rules_bar = Panel(self._in_force, "note")
        cards: list[Item] = [(self.players, 1), (self.game, 1)]
        if phones:
            players = column((self.players, 1), phones.checklist)
            cards = [(phones.invitation, 28), (players, 42), (self.game, 28)]
        self.setLayout(
            column(
                ShownWhen("roomy", self._heading),
                self.night_bar,
                (row(*cards), 1),
                self._house_rules_bar,
                row(self.phones_button, self.print_button, (self.status, 1), self.start_button),
                gap=8,
            )
        )
        self._stop_watching = (
            presenter.table.watch(lambda changes: self._follow()),
            shell.services.people.watch(presenter.follow_people),
            shell.services.boards.watch(presenter.follow_board),
        )
        self._show(self.scene)

    def show_night(self, tally: NightTally | None) -> None:
        self.night_bar.show_tally(tally)

    def activate(self) -> None:
        self._follow()  # A board may have been added meanwhile.
        if self.phones:
            self.phones.first_focus.setFocus()
            return
        (self.players.add_person if self.scene.problem else self.start_button).setFocus()
        if names := listed([player.name for player in self.scene.players]):
            announce(self, tr("{new_game}, for {names}.", new_game=self.title, names=names))

    def refresh(self) -> None:
        self._follow()

    def shut_down(self) -> None:
        for stop in self._stop_watching:
            stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.start_button.click()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._ask_for_list(QGuiApplication.clipboard().text())
        else:
            event.ignore()

    def _follow(self) -> None:
        if self.presenter.table.match:  # This page is about to give way to the game.
            return
        self.presenter.house_rules.follow_seats()
        before, scene = self.scene, self.presenter.scene
        if scene != before:
            self._show(scene)
            announce(self, _news(before, scene))
            self.actions_changed.emit()

    def _show(self, scene: SetupScene) -> None:
        self.scene, self.title = scene, scene.title
        self._heading.setText(scene.title)
        self.players.show_scene(scene)
        self.game.show_scene(scene)
        self.house_rules.setText(scene.house_rules)
        move_to(self._in_force if scene.house_rules else self.game.foot, self.house_rules_button)
        self._house_rules_bar.setVisible(bool(scene.house_rules))
        self.start_button.setAccessibleDescription(scene.house_rules)
        self.phones_button.setVisible(scene.takes_phones)
        self.status.setText(scene.problem or scene.note)
        restyle(self.status, "role", "strong" if scene.problem else "quiet")
        self.start_button.set_caption(scene.start)
        self.start_button.setEnabled(not scene.problem)

    def _ask_for_list(self, text: str) -> None:
        from dicetrip.ui.setup.name_list import NameListDialog

        dialog = NameListDialog(self, self.presenter, self._shell.services.people, text)
        dialog.accepted.connect(self.players.tell_count)
        dialog.accepted.connect(self.start_button.setFocus)
        dialog.open()

    def _print_sheets(self) -> None:
        self.presenter.roster.correct_names()
        setup = self.presenter.record
        print_blank(self._shell, setup.board, setup)

    def _choose_house_rules(self) -> None:
        from dicetrip.ui.setup.house_rules import HouseRulesDialog

        dialog = HouseRulesDialog(self, self._shell.services, self.presenter.house_rules)
        dialog.finished.connect(lambda: self.start_button.setFocus())
        dialog.open()

    def _start(self) -> None:
        self.presenter.roster.correct_names()
        record = self.presenter.record
        if record.seed is None:
            self.presenter.start(record)
        else:
            from dicetrip.ui.setup.deals import deal

            deal(self, self._shell.services, record, record.seed, self.presenter.start)


def _news(before: SetupScene, after: SetupScene) -> str:
    """What a screen reader says of a change."""
    was, now = ({p.name for p in s.players if p.guest and not p.away} for s in (before, after))
    news = [tr("{name} has joined.", name=name) for name in sorted(now - was)]
    news += [tr("{name} has left.", name=name) for name in sorted(was - now)]
    status = after.problem or after.note
    return " ".join([*news, status] if status != (before.problem or before.note) else news)
