"""Proposes the head starts that give everyone about the same chance."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from dicetrip.bots.means import mean_score
from dicetrip.jobs import Progress
from dicetrip.match.record import Player, Record
from dicetrip.present.words import some_names
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.directory import Directory
from dicetrip.storage.statistics import Figures, seats_of
from dicetrip.words import sentences, tr, trn

_RECENT_GAMES = 10
_BEGINNER = "easy"


class Estimate(NamedTuple):
    """What a player is likely to score, and the head start that makes up for it."""

    player: Player
    mean: float
    games: int
    """How many of their own it rests on."""
    behind: int = 0
    """By how much they trail the best. A head start may be unable to make up for all of it."""
    head_start: int = 0

    @property
    def guessed(self) -> bool:
        return not (self.player.bot or self.games)

    @property
    def words(self) -> str:
        if self.guessed:
            return tr("no games here yet")
        if self.player.bot:
            return tr("{mean:.1f} Xs on average", mean=self.mean)
        return trn(
            "{mean:.1f} Xs in {count} game",
            "{mean:.1f} Xs over {count} games",
            self.games,
            mean=self.mean,
        )


def even_odds(
    setup: Record, catalog: Catalog, people: Directory, progress: Progress
) -> list[Estimate]:
    """For each player of a game on a board. This is slow, and any thread may run it."""
    game, board = setup.game, setup.board
    assert board is not None

    def recent(player: Player) -> list[int]:
        seats = seats_of(catalog, people, people.who(player), (game.id, board.results_id))
        return [score for _, score in Figures.of(seats).own[-_RECENT_GAMES:]]

    def estimate(player: Player, scores: Sequence[int]) -> Estimate:
        level = player.bot or _BEGINNER
        mean = fmean(scores) if scores else mean_score(game, board, level, progress)
        return Estimate(player, mean, len(scores))

    played = catalog.answer(lambda: [[] if p.bot else recent(p) for p in setup.players], progress)
    estimates = [*map(estimate, setup.players, played)]
    best = min(each.mean for each in estimates)
    # Rounded down, since the weaker player spends fewer powers, and so tends to win a tie.
    gaps = [int(round(each.mean - best, 6)) for each in estimates]
    return [
        each._replace(behind=behind, head_start=min(behind, game.head_starts[-1]))
        for each, behind in zip(estimates, gaps, strict=True)
    ]


def account_of(estimates: Sequence[Estimate]) -> str:
    """Says what was done, above all where a guess was needed or a head start falls short."""
    guessed = [each for each in estimates if each.guessed]
    short = [each for each in estimates if each.behind > each.head_start]
    said = [
        tr("Each head start makes up the gap to the best average on this board.")
        if any(each.head_start for each in estimates)
        else tr("Nobody gets a head start, since all are expected to score about the same.")
    ]
    if any(each.games for each in estimates):
        basis = tr("Averages are of the last {count} games played to the end without help.")
        said.append(basis.format(count=_RECENT_GAMES))
    if guessed:
        guess = trn(
            "{names} has no finished game without help on this board, and so counts as an Easy "
            "bot, with {mean:.1f} Xs.",
            "{names} have no finished game without help on this board, and so count as Easy "
            "bots, with {mean:.1f} Xs.",
            len(guessed),
            names=some_names([each.player.name for each in guessed]),
            mean=guessed[0].mean,
        )
        said.append(guess)
    if short:
        limit = tr(
            "A head start is at most {most} Xs, which is not enough for {names}.",
            most=short[0].head_start,
            names=some_names([each.player.name for each in short]),
        )
        said.append(limit)
    return sentences(*said)
