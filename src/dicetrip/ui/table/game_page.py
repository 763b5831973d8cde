"""The frame that a table's page and a score pad's share: bars on top, and results at the left."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from dicetrip.match.night import NightTally
from dicetrip.present.scene import PlayerRow
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.night import show_night
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell

if TYPE_CHECKING:  # Most games show neither at first, so launching doesn't load them.
    from dicetrip.ui.night.bar import NightBar
    from dicetrip.ui.table.results import ResultsCard

SIDE_WIDTH = (268, 244)


class GamePage(Page):
    """A subclass adds the game itself to `_across`."""

    escape_goes_back = False

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.players: RowsModel[PlayerRow] = RowsModel(self)
        self.night_bar: NightBar | None = None
        self._night: NightTally | None = None
        self.results: ResultsCard | None = None
        self._results_column = column()
        self._results_side = Panel(self._results_column, width=SIDE_WIDTH)
        self._results_side.hide()
        self._across = row(self._results_side)
        self._down = column((self._across, 1), gap=6)
        self.setLayout(self._down)
        look.changed.connect(self._place_steps)

    def dock_above(self, widget: QWidget) -> None:
        self._down.insertWidget(0, widget)

    def dock_beside(self, widget: QWidget) -> None:
        self._across.addWidget(widget)

    def rest_focus(self) -> None:
        """Puts the focus where the game's keys work."""
        self.setFocus()

    def _show_tally(self, tally: NightTally | None, *, large: bool = False) -> None:
        if tally and not self.night_bar:
            from dicetrip.ui.night.bar import NightBar

            self.night_bar = NightBar(partial(show_night, self._shell), large=large)
            self._down.insertWidget(self._down.indexOf(self._across), self.night_bar)
        if self.night_bar:
            self.night_bar.show_tally(tally)

    def _set_results(self, results: "ResultsCard | None") -> None:
        """Shows these in place of any others, which are deleted."""
        if self.results:
            for part in (self.results, self.results.steps):
                part.hide()
                part.deleteLater()
        self.results = results
        if results:
            self._results_column.addWidget(results)
            self._place_steps()
        self._results_side.setVisible(results is not None)

    def _place_steps(self) -> None:
        """Puts the results' buttons below the whole page, if the window lacks height."""
        if self.results:
            move_to(self._down if look.compact else self.results.below, self.results.steps)


def move_to(layout: QBoxLayout, widget: QWidget) -> None:
    if layout.indexOf(widget) < 0:
        layout.addWidget(widget)
