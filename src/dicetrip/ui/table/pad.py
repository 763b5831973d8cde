"""A score pad on screen: what both games' pads do alike."""

from functools import partial

from PySide6.QtWidgets import QLayout

from dicetrip.match.lineups import next_game
from dicetrip.match.night import NightTally
from dicetrip.match.record import Record
from dicetrip.match.score_pad import ScorePad
from dicetrip.present.narrator import spoken
from dicetrip.present.players import ending_of, player_rows
from dicetrip.present.scene import Cue, Intent, Offer, PlayerRow, Prompt
from dicetrip.present.words import verdict
from dicetrip.ui.kit.layouts import Item, Panel, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.night import show_night
from dicetrip.ui.night.bar import NightBar
from dicetrip.ui.paper import preview_sheets, save_pdf
from dicetrip.ui.people import show_people
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.banner import Banner
from dicetrip.ui.table.confetti import Confetti
from dicetrip.ui.table.page import SIDE_WIDTH
from dicetrip.ui.table.results import NextSteps, Results
from dicetrip.words import tr


class PadPage(Page):
    escape_goes_back = False

    def __init__(self, shell: Shell, pad: ScorePad) -> None:
        super().__init__()
        self._shell, self._settings, self.pad = shell, shell.services.settings, pad
        self.title = tr("Score pad for {game}", game=pad.record.game.title)
        self.setAccessibleName(self.title)
        self.players: RowsModel[PlayerRow] = RowsModel(self)
        self.players.set_rows(player_rows(pad.view))
        self.banner = Banner(editable=True)
        self.banner.badge_pressed.connect(lambda seat: show_people(shell, pad.record.players[seat]))
        self.results: Results | None = None
        self._results_column = column()
        self._results_side = Panel(self._results_column, width=SIDE_WIDTH)
        self.night_bar = NightBar(partial(show_night, shell))
        self._night: NightTally | None = None
        self._down = column(self.night_bar, gap=6)
        self._confetti = Confetti(self)
        self.setLayout(self._down)
        look.changed.connect(self._place_steps)

    @property
    def shows_the_end(self) -> bool:
        return self.pad.view.finished

    def lay_out(self, middle: QLayout, *beside: Item) -> None:
        self._down.addLayout(row(self._results_side, (middle, 1), *beside), 1)

    def show_pad(self) -> Prompt:
        """Shows the game's own part, and returns what to do next."""
        raise NotImplementedError

    def rest_focus(self) -> None:
        self.setFocus()

    def play_again(self) -> None:
        self._shell.play(next_game(self.pad.record))

    def show_night(self, tally: NightTally | None) -> None:
        self._night = tally
        between = tally and self.shows_the_end and tally.follows(self.pad.record)
        self.night_bar.show_tally(tally if between else None)

    def activate(self) -> None:
        self.update_page()
        self.rest_focus()
        sound().prepare()

    def shown_record(self) -> tuple[Record, int | None] | None:
        return self.pad.record, None

    def noted(self) -> None:
        """Something new is on the pad."""
        self.update_page()
        self.rest_focus()
        won = self.shows_the_end and len(self.pad.record.players) > 1
        sound().play(Cue.WIN if won else Cue.PENCIL)
        if won:
            self._confetti.throw()

    def update_page(self) -> None:
        view = self.pad.view
        self.players.set_rows(player_rows(view))
        self._show_results()
        prompt, standings = self.show_pad(), []
        if self.shows_the_end:
            prompt = Prompt.of(view, view.state.winners[0], verdict(view), prompt.message)
            standings = [p.spoken for p in sorted(self.players.rows, key=lambda p: p.place)]
        self.banner.show_prompt(prompt)
        announce(self, spoken(prompt.news, prompt.heading, prompt.message, *standings))
        self.show_night(self._night)
        self.actions_changed.emit()

    def _show_results(self) -> None:
        if self.results:
            for part in (self.results, self.results.steps):
                part.hide()
                part.deleteLater()
        self.results = None
        if self.shows_the_end:
            shell = self._shell
            ending = ending_of(self.pad.view, Offer(Intent("again"), tr("Play again")))
            steps = NextSteps(
                play_again=self.play_again,
                same_dice=None,
                other_game=None,
                print=partial(preview_sheets, shell),
                save_pdf=partial(save_pdf, shell),
                review=None,
            )
            self.results = Results(ending, steps)
            self.results.show_ending(ending)
            self._results_column.addWidget(self.results)
            self._place_steps()
        self._results_side.setVisible(self.shows_the_end)

    def _place_steps(self) -> None:
        if self.results:
            place = self._down if look.compact else self.results.below
            if place.indexOf(self.results.steps) < 0:
                place.addWidget(self.results.steps)
