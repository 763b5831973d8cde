"""A score pad's page, as far as it is the same for every game."""

from functools import partial
from typing import Generic, Self

from PySide6.QtWidgets import QLayout

from dicetrip.match.corrections import with_seat_given
from dicetrip.match.lineups import next_game
from dicetrip.match.night import NightTally
from dicetrip.match.record import Record
from dicetrip.present.pad import END, REDO, TAKE_BACK_END, UNDO, Form, PadPresenter
from dicetrip.present.scene import Cue, Intent
from dicetrip.rules.game import Illegal
from dicetrip.storage.table_people import player_for_seat
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.people import show_people
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.banner import Banner
from dicetrip.ui.table.confetti import Confetti
from dicetrip.ui.table.game_page import GamePage
from dicetrip.ui.table.next_steps import NextSteps
from dicetrip.ui.table.results import ResultsCard
from dicetrip.words import tr


class PadPage(GamePage, Generic[Form]):
    """Draws the presenter's scenes, and sends it intents. Each game adds its form."""

    def __init__(self, shell: Shell, presenter: PadPresenter[Form]) -> None:
        super().__init__(shell)
        self.presenter, self.scene = presenter, presenter.scene()
        pad = self.pad = presenter.pad
        self.title = tr("Score pad for {game}", game=pad.record.game.title)
        self.setAccessibleName(self.title)
        self.players.set_rows(self.scene.players)
        self.banner = Banner(editable=True)
        self.banner.badge_pressed.connect(self._edit_seat)
        self._confetti = Confetti(self)

    def lay_out(self, middle: QLayout) -> None:
        self._across.addLayout(middle, 1)

    def show_form(self, form: Form) -> None:
        raise NotImplementedError

    def intend(self, intent: Intent) -> None:
        try:
            cue = self.presenter.intend(intent)
        except Illegal as refusal:
            cue = None
            show_message(self, str(refusal))
        self.setFocus()  # Or Qt would pass it on from a control that is hidden or disabled.
        self.show_scene()
        self.rest_focus()
        announce(self, self.scene.speech)
        if cue:
            sound().play(cue)
        if cue is Cue.WIN:
            self._confetti.throw()

    def undo(self) -> None:
        self.intend(UNDO)

    def redo(self) -> None:
        self.intend(REDO)

    def end_game(self) -> None:
        self.intend(END)

    def take_back_end(self) -> None:
        self.intend(TAKE_BACK_END)

    def restore_from(self, before: Self) -> None:
        self.presenter = before.presenter

    def _edit_seat(self, seat: int) -> None:
        pass_on = None if self.scene.ended else partial(self._pass_on, seat)
        show_people(self._shell, self.pad.record.players[seat], pass_on)

    def _pass_on(self, seat: int, name: str) -> None:
        record = self.pad.record
        player = player_for_seat(self._shell.services.people, record, seat, name)
        self._shell.play(with_seat_given(record, seat, player))

    def play_again(self) -> None:
        self._shell.play(next_game(self.pad.record))

    def show_night(self, tally: NightTally | None) -> None:
        self._night = tally
        between = tally and self.scene.ended and tally.follows(self.pad.record)
        self._show_tally(tally if between else None)

    def activate(self) -> None:
        self.show_scene()
        self.rest_focus()
        announce(self, self.scene.speech)
        sound().prepare()

    def shown_record(self) -> tuple[Record, int | None] | None:
        return self.pad.record, None

    def show_scene(self) -> None:
        scene = self.scene = self.presenter.scene()
        self.can_undo, self.can_redo, self.can_end = scene.can_undo, scene.can_redo, scene.can_end
        self.players.set_rows(scene.players)
        self._show_results()
        self.show_form(scene.form)
        self.banner.show_prompt(scene.prompt)
        self.show_night(self._night)
        self.actions_changed.emit()

    def _show_results(self) -> None:
        results, shell = None, self._shell
        if ending := self.scene.ending:
            results = ResultsCard(
                ending, NextSteps(shell, self, ending, self.play_again, shell.set_up)
            )
            results.show_ending(ending)
        self._set_results(results)
