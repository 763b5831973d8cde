"""What a table shows and plays once its game is over: results, par, sharing and the cheer."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from dicetrip.match.lineups import same_dice
from dicetrip.match.record import Record
from dicetrip.present.par import has_par
from dicetrip.present.presenter import Action, Presenter
from dicetrip.present.scene import Cue, Effects, Ending
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.paper import preview_sheets, save_pdf
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.confetti import Confetti
from dicetrip.ui.table.par import ParPanel
from dicetrip.ui.table.results import NextSteps, Results
from dicetrip.ui.table.sharing import Sharing


class TableEnding:
    """The page places the `results`, and their steps."""

    def __init__(
        self,
        shell: Shell,
        page: QWidget,
        presenter: Presenter[Any],
        ending: Ending,
        *,
        again: Action,
        other_game: Action | None,
        practice: bool,
    ) -> None:
        view, self._practice = presenter.view, practice
        steps = NextSteps(
            play_again=again,
            same_dice=lambda: shell.play(same_dice(view.record)),
            other_game=other_game,
            print=partial(preview_sheets, shell),
            save_pdf=partial(save_pdf, shell),
            review=lambda: shell.review(view.record, presenter.seat_shown),
        )
        self._sharing = None if practice else Sharing(shell)
        self.results = Results(ending, steps, self._sharing)
        self.par: ParPanel | None = None
        if has_par(view.record):
            self.par = ParPanel(view, self.results.trophy, practice=practice)
            self.results.add_under_standings(self.par)
        self._confetti = Confetti(page)

    def show_ending(self, ending: Ending, record: Record) -> None:
        self.results.show_ending(ending)
        if self._sharing:
            self._sharing.show_game(record)

    def conclude(self, effects: Effects) -> None:
        """For each scene after the reveal."""
        if self.par:  # Par decides whether there is anything to cheer.
            self.par.tell(self._celebrate if effects.ended else None)
        elif not effects.ended:
            sound().play(*effects.cues)
        elif not self._practice:  # With the dice known, it is no feat.
            sound().play(*effects.cues)
            self._confetti.throw()

    def stop(self) -> None:
        if self.par:
            self.par.stop()

    def discard(self) -> None:
        self.stop()
        for part in (self.results, self.results.steps, self._confetti):
            part.hide()
            part.deleteLater()

    def _celebrate(self, cheer: float) -> None:
        sound().play(Cue.WIN)
        self._confetti.throw(cheer)
