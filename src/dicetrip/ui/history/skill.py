"""Skill, game by game: what a player's moves gave up, whatever the dice did."""

from collections.abc import Sequence

from PySide6.QtGui import QHideEvent, QShowEvent

from dicetrip.present.wording import wording_of
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.skill import SkillSample
from dicetrip.storage.statistics import SeatResult, running_means, trend_span
from dicetrip.ui.history import words
from dicetrip.ui.history.analyst import SkillAnalyzer
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.plot import Plot
from dicetrip.words import numeral, sentences, tr, tr_as


class SkillCard(Panel):
    """A chart of a player's skill, game by game. Games are analyzed only while it is on screen."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(role="card")
        self.plot = Plot()
        self.plot.setAccessibleName(tr("Skill in each game"))
        self.legend = Label(role="quiet", wrap=True)
        heading = Label(tr("Skill"), "heading")
        self.setLayout(column(heading, (self.plot, 1), self.legend, gap=2, margin=12))
        self._game_id = ""
        self._games: list[tuple[int, SkillSample, bool]] = []
        """Each with its number in the plot of scores, and whether it was assisted."""
        self.analyst = SkillAnalyzer(self, catalog)
        self.analyst.learned.connect(self._show_findings)

    def show_seats(self, game_id: str, seats: Sequence[SeatResult]) -> None:
        ended = enumerate((seat for seat in seats if seat.entry.comparable), 1)
        self._game_id = game_id
        self._games = [(n, SkillSample.of(s), s.assisted) for n, s in ended if not s.entry.on_paper]
        self._show_findings()
        if self.isVisible():
            self._study()

    def showEvent(self, event: QShowEvent) -> None:
        self._study()

    def hideEvent(self, event: QHideEvent) -> None:
        self.analyst.stop()

    def _study(self) -> None:
        if self._games:
            self.analyst.study(self._game_id, [played for _, played, _ in reversed(self._games)])
        else:
            self.analyst.stop()

    def _show_findings(self) -> None:
        measure, findings = wording_of(self._game_id).measure, self.analyst.findings
        judged = [
            (number, found.given_up * measure.scale, assisted)
            for number, played, assisted in self._games
            if (found := findings.get(played))
        ]
        own = [(number, lost) for number, lost, assisted in judged if not assisted]
        rings = [number for number, _, assisted in judged if assisted]
        span = trend_span(len(self._games))
        means = running_means(own, span) if len(own) >= 2 * span else []
        points = [(number, lost) for number, lost, _ in judged]
        self.plot.show_series(
            points,
            x_title=tr_as("one that was played", "Game"),
            y_words=lambda lost: measure.figure.format(value=numeral(round(lost, 1), "g")),
            y_floor=0,
            lower_is_better=True,
            trend=means,
            rings=rings,
        )
        if left := sum(played not in findings for _, played, _ in self._games):
            more = words.analyzing(left)
        elif own:
            mean = numeral(sum(lost for _, lost in own) / len(own), ".1f")
            more = tr("Mean: {figure}.", figure=measure.figure.format(value=mean))
        else:
            more = ""
        nothing = tr("No finished game has moves to judge.")
        told = sentences(measure.given_up, tr("The higher the line, the better."), more)
        self.legend.setText(told if points or left else nothing)
