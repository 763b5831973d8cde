"""One player's figures on one board."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.present.wording import wording_of
from dicetrip.rules import GAMES
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.statistics import DiceCounts, Figures, SeatResult, tallies, trend_span
from dicetrip.ui.history.dice_chart import DiceChart
from dicetrip.ui.history.skill import SkillCard
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, card, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.plot import Plot
from dicetrip.words import numeral, sentences, tr, tr_as, trn

_NONE = "–"


class Results(NamedTuple):
    """What one player's games on one board add up to. Any thread may work it out."""

    game_id: str
    seats: Sequence[SeatResult]
    figures: Figures
    dice: list[DiceCounts]

    @classmethod
    def of(cls, game_id: str, seats: Sequence[SeatResult]) -> "Results":
        return cls(game_id, seats, Figures.of(seats), tallies(game_id, seats))


class StatisticCard(Panel):
    """A card with one statistic: its title, its value and a note."""

    def __init__(self, title: str) -> None:
        super().__init__(role="card")
        self._title = title
        self.value, self.note = ElidedLabel(role="title"), ElidedLabel(role="quiet")
        self.setLayout(
            column(ElidedLabel(title, "strong"), self.value, self.note, gap=0, margin=10)
        )

    def show_value(self, value: str, note: str) -> None:
        self.value.setText(value)
        self.note.setText(note)
        self.setAccessibleName(
            tr("{title}: {value}, {note}", title=self._title, value=value, note=note)
        )


class CareerView(Panel):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        self.games, self.wins = StatisticCard(tr("Games finished")), StatisticCard(tr("Wins"))
        self.best, self.mean = StatisticCard(tr("Best score")), StatisticCard(tr("Mean score"))
        self.plot = Plot()
        self.plot.setAccessibleName(tr("Score in each game"))
        self._legend = Label(role="quiet", wrap=True)
        self.charts = [DiceChart() for _ in range(max(len(game.dice) for game in GAMES.values()))]
        self.rule = Label(role="quiet", wrap=True)

        self.skill = SkillCard(catalog)
        self.dice_button = Button(tr("Dice"), self.share_room, "plain")
        """For the tab to place. A compact window has room for either the plots or the dice."""
        self.dice_button.setCheckable(True)

        score = card(Label(tr("Score"), "heading"), (self.plot, 1), self._legend, gap=2, margin=12)
        self._plots = Panel(column((score, 1), (self.skill, 1), gap=8, turns=True))
        self._dice = card(
            row(
                Label(tr("Dice"), "heading"),
                (ElidedLabel(tr("Lines mark what is expected."), "quiet"), 1),
            ),
            (row(*((chart, 1) for chart in self.charts), gap=16), 1),
            gap=4,
            margin=12,
        )
        self._pictures = row((self._plots, 6), self._dice, gap=8)
        figures = ((figure, 1) for figure in (self.games, self.wins, self.best, self.mean))
        self.setLayout(column(row(*figures, gap=8), (self._pictures, 1), self.rule, gap=8))
        self.share_room()
        look.changed.connect(self.share_room)

    def show_results(self, results: Results) -> None:
        game_id, seats, figures, found = results
        self._show_figures(game_id, figures, len(seats))
        self._show_trend(figures)
        self.skill.show_seats(game_id, seats)
        self._pictures.setStretch(1, 1 + 3 * len(found))
        for number, chart in enumerate(self.charts):
            chart.setVisible(number < len(found))
            if number < len(found):
                chart.show_tally(found[number], wording_of(game_id).face_name)
        rule = tr(
            "Games with hints, a stand-in or a known deal are assisted, and stay out of means. "
            "Those and games with real dice or on paper set no personal best ({games:,} here). "
            "The dice are the computer's, with each deal counted once.",
            games=figures.aided,
        )
        bent = tr(
            "Games that ended early, and Dodge Dice with another length or a head start, count "
            "only as played and won ({games:,} here).",
            games=figures.games - len(figures.scores),
        )
        self.rule.setText(sentences(rule, bent if figures.games > len(figures.scores) else ""))

    def share_room(self) -> None:
        wanted = self.dice_button.isChecked()
        self._dice.setHidden(look.compact and not wanted)
        self._plots.setHidden(look.compact and wanted)

    def _show_figures(self, game_id: str, figures: Figures, begun: int) -> None:
        ended, contests, best, mean = (
            figures.games,
            figures.contests,
            figures.best,
            figures.mean,
        )
        unfinished = trn("and {count:,} unfinished", "and {count:,} unfinished", begun - ended)
        self.games.show_value(
            numeral(ended), unfinished if begun > ended else tr("none unfinished")
        )
        if contests:
            rivals = trn("of {count:,} game with rivals", "of {count:,} with rivals", contests)
            self.wins.show_value(numeral(figures.wins), rivals)
        else:
            self.wins.show_value(_NONE, tr("solo games don't count") if ended else "")
        if best is None:
            self.best.show_value(_NONE, tr("none yet"))
        else:
            self.best.show_value(wording_of(game_id).score_words(best), tr("lower is better"))
        if mean is None:
            self.mean.show_value(_NONE, "")
        else:
            self.mean.show_value(
                _score(round(mean, 1)),
                trn("over {count:,} game", "over {count:,} games", len(figures.own)),
            )

    def _show_trend(self, figures: Figures) -> None:
        span = trend_span(len(figures.scores))
        means = figures.trend(span) if len(figures.own) >= 2 * span else []
        self.plot.show_series(
            list(enumerate(figures.scores, 1)),
            x_title=tr_as("one that was played", "Game"),
            y_words=_score,
            lower_is_better=True,
            trend=means,
            rings=[at + 1 for at in sorted(figures.assisted)],
            marks=[] if figures.best_at is None else [figures.best_at + 1],
        )
        legend = [tr("Each game's score.") if figures.games else tr("No finished game yet.")]
        if means:
            legend.append(tr("The thick line is the mean of the last {games}.", games=span))
        if figures.best_at is not None:
            legend.append(tr("The diamond is the personal best."))
        if figures.assisted:
            legend.append(tr("Rings are assisted games."))
        self._legend.setText(sentences(*legend))


def _score(value: float) -> str:
    return numeral(value, "g").replace("-", "−")
