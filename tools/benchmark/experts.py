"""How long each game's Expert takes to decide."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

from dicetrip.bots import brain_for
from dicetrip.match.match import Match
from dicetrip.match.record import Player, Record
from dicetrip.rules import GAMES
from dicetrip.rules.boards import SIZES, board_for
from dicetrip.rules.game import Game
from tools.benchmark.figures import Figure, p99
from tools.maps.generated import random_board

_DECISIONS = 1000
_Options = dict[str, Any]


def experts(folder: Path) -> list[Figure]:
    figures = [
        Figure(f"Expert's decision, p99: {game.title}", _p99(game, _boards(game)), "ms", limit=100)
        for game in GAMES.values()
    ]
    large, usual = (
        _p99(GAMES["rolling-america"], [{"board": board.option}])
        for board in (random_board(1, max(SIZES)), board_for())
    )
    title = "Expert's decision, p99: 100 areas, beside Classic"
    return [*figures, Figure(title, large, "ms", usual, limit=4, goal=2, relative=True)]


def _boards(game: Game[Any]) -> list[_Options]:
    return [{"board": board} for board in game.options.get("board", ())] or [{}]


def _p99(game: Game[Any], boards: Sequence[_Options]) -> float:
    return p99(islice(_decision_times(game, boards), _DECISIONS))


def _decision_times(game: Game[Any], boards: Sequence[_Options]) -> Iterator[float]:
    """Where players affect each other, at tables of every size. Loading the data counts too."""
    sizes = game.seats[:1] if game.simultaneous else game.seats
    for seed, size, options in zip(count(1), cycle(sizes), cycle(boards)):
        players = tuple(Player(f"Expert {seat}", "expert") for seat in range(size))
        match = Match(Record(game, players, options, seed=seed))
        while not match.finished:
            if match.roll_due:
                match.roll()
                continue
            seat = min(match.to_act)
            state = match.view(seat).state
            if seat not in state.to_act:
                match.confirm(seat)
                continue
            began = perf_counter()
            moves = brain_for(game.id).choose(state, seat, "expert", Random(seed))
            yield (perf_counter() - began) * 1000
            match.play(seat, *moves)
