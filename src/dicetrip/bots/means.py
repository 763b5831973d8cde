"""What each level of bot scores on average, in a game that everyone plays alone on a board."""

from statistics import fmean
from typing import Any

from dicetrip.bots import brain_for
from dicetrip.bots.simulation import Simulation
from dicetrip.jobs import Progress
from dicetrip.match.record import LEVELS
from dicetrip.rules.boards import Board
from dicetrip.rules.game import Game

# Rolling America's, in the order of `LEVELS`. docs/bots-america.md says how they were measured.
_ON_SHIPPED_BOARDS = {
    "classic": (16.1, 11.0, 5.8),
    "atlas": (16.2, 11.1, 5.8),
    "west": (10.0, 6.6, 4.5),
    "east": (9.3, 5.8, 4.0),
    "europe": (13.0, 8.3, 4.3),
    "japan": (14.6, 9.4, 5.1),
}
# On a board of 50 areas these take a second, and their mean errs by about a fifth of an X.
_GAMES = 100
_known: dict[tuple[str, Board, str], float] = {}


def mean_score(game: Game[Any], board: Board, level: str, progress: Progress) -> float:
    """The same board always gives the same mean. An imported board's first call is slow."""
    if board.shipping and board.id in _ON_SHIPPED_BOARDS:
        return _ON_SHIPPED_BOARDS[board.id][LEVELS.index(level)]
    if (key := (game.id, board, level)) not in _known:
        _known[key] = _measure(game, board, level, progress)
    return _known[key]


def _measure(game: Game[Any], board: Board, level: str, progress: Progress) -> float:
    options = game.in_force({str(game.board_option): board.option})
    if level == "expert":  # It knows what it expects, and its games would take too long.
        return brain_for(game.id).outlook(game.start(1, options), 0).value
    games, scores = Simulation(game.id, (level,), _GAMES, 0, options), []
    for number in range(_GAMES):
        progress(number, _GAMES)
        scores.append(games.play(number).state_after().scores[0])
    return fmean(scores)
