"""Trains and measures Rolling America's Expert. See docs/bots-america.md."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import chain, repeat
from pathlib import Path

# More threads are slower for arrays this small. It must precede NumPy's import.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from dicetrip.boards.files import BadBoard
from dicetrip.boards.loading import load_board
from dicetrip.bots.america.grid import grid_for
from dicetrip.bots.america.network import WEIGHTS, Network, read_weights
from dicetrip.bots.simulation import Simulation
from dicetrip.match.record import Record
from dicetrip.rules.boards import Board, board_for, shipped_board, shipped_ids
from tools.train_america import maps, measures, weights

_FIRST_GAMES = 200  # Played before any step, so that the first steps have enough to draw on.
_REPORT_GAMES = 250


def learn(args: Namespace) -> None:
    """go on training the shared weights, or a shipped board's own terms"""
    from tools.train_america.training import Teacher, Training  # Measuring needs no JAX.

    random = np.random.default_rng(args.seed)
    if args.board:
        board = shipped_board(args.board)
        grid = grid_for(board)
        training = Training(weights.own_terms(args.weights, grid), repeat(board), None, random)
    else:
        board = board_for()
        teacher = Teacher(Network(weights.own_terms(args.weights, grid_for(board))), board)
        training = Training(read_weights(args.weights), maps.of_all_sizes(random), teacher, random)
    for _ in range(min(_FIRST_GAMES, args.games)):
        training.play()
    errors = []
    for game in range(1, args.games + 1):
        training.play()
        errors += training.learn(args.rate * min(game / 20, 1.02 - game / args.games))
        if game % _REPORT_GAMES == 0 or game == args.games:
            value, risks, rivals, _ = np.mean(errors, axis=0)
            print(f"{game:,} games: value {value:.4f}, risks {risks:.3f}, rivals {rivals:.5f}")
            errors = []
            if args.board:
                weights.write_own(args.weights, training.weights, grid, args.board)
            else:
                weights.write_shared(args.weights, training.weights)


def measure(args: Namespace) -> None:
    """the Expert's Xs, their ratio to Normal's, and the risk map's calibration"""
    for board in args.boards:
        expert, normal = (_games(args, board, level) for level in ("expert", "normal"))
        ours, theirs = (list(map(measures.without_luck, games)) for games in (expert, normal))
        error = measures.calibration_error(chain.from_iterable(map(measures.forecasts, expert)))
        print(
            f"{board.name}: Expert {_told(measures.mean(ours))},",
            f"Normal {_told(measures.mean(theirs))},",
            f"ratio {_told(measures.ratio(ours, theirs))}, calibration error {error:.4f}",
        )


def luck(args: Namespace) -> None:
    """the mean luck that reviews find in Normal's games"""
    for board in args.boards:
        lucks = [measures.review_luck(game) for game in _games(args, board, "normal")]
        print(f"{board.name}: {_told(measures.mean(lucks))} Xs")


def _games(args: Namespace, board: Board, level: str) -> list[Record]:
    simulation = Simulation(
        "rolling-america", (level,), args.games, args.seed, {"board": board.option}
    )
    return [simulation.play(number) for number in range(args.games)]


def _board(source: str) -> Board:
    try:
        return load_board(source)
    except BadBoard as error:
        raise ArgumentTypeError(f"{source}: {error}") from None


def _told(figure: tuple[float, float]) -> str:
    return "{:.3f} ± {:.3f}".format(*figure)


def main() -> None:
    parser = ArgumentParser(prog="run.py train", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for job, games in ((learn, 5000), (measure, 400), (luck, 400)):
        command = commands.add_parser(job.__name__, help=job.__doc__)
        command.set_defaults(job=job)
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--seed", type=int, default=1)
        if job is learn:
            command.add_argument("--board", choices=shipped_ids(), help="whose own terms to train")
            command.add_argument("--rate", type=float, default=3e-3, help="Adam's, at first")
            command.add_argument("--weights", type=Path, default=WEIGHTS, help="read and rewritten")
        else:
            command.add_argument("boards", nargs="+", type=_board, help="ids, or files")
    args = parser.parse_args()
    args.job(args)


if __name__ == "__main__":
    main()
