"""`dicetrip simulate`."""

import hashlib
import json
import math
import shutil
import sys
import time
from argparse import Namespace
from contextlib import closing
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from dicetrip.bots.simulation import Played, Simulation, WorkerLost
from dicetrip.cli.arguments import chosen_length
from dicetrip.cli.board import chosen_board
from dicetrip.cli.terminal import complain, printable
from dicetrip.match.dice import new_seed
from dicetrip.rules import GAMES
from dicetrip.rules.game import Game
from dicetrip.storage.files import cause_of, write_atomically

_Z = 1.96  # 95% of a normal distribution is within this many deviations.


@dataclass
class _Seat:
    """Exact sums, so that the order in which games end can't change a figure."""

    bot: str
    games: int = 0
    points: int = 0
    squares: int = 0
    wins: Fraction = Fraction(0)

    def count(self, seat: int, played: Played) -> None:
        self.games += 1
        self.points += played.scores[seat]
        self.squares += played.scores[seat] ** 2
        self.wins += Fraction(seat in played.winners, len(played.winners))

    @property
    def mean_score(self) -> float:
        return self.points / self.games

    @property
    def win_share(self) -> float:
        return float(self.wins / self.games)

    def score_interval(self) -> str:
        n = self.games
        if n == 1:
            return ""
        error = math.sqrt((n * self.squares - self.points**2) / (n - 1)) / n
        margin = _students_t(n - 1) * error
        return f"({self.mean_score - margin:.2f} to {self.mean_score + margin:.2f})"

    def win_interval(self) -> str:
        """Wilson's, which holds for few games and for shares near 0 or 1."""
        n, share = self.games, self.win_share
        middle = (n * share + _Z**2 / 2) / (n + _Z**2)
        margin = _Z * math.sqrt(n * share * (1 - share) + _Z**2 / 4) / (n + _Z**2)
        return f"({max(middle - margin, 0):.1%} to {min(middle + margin, 1):.1%})"


class _ProgressBar:
    """Drawn on standard error, if that is a terminal."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._visible = sys.stderr is not None and sys.stderr.isatty()
        self._due = 0.0
        self._width = 0
        self.show(0)

    def show(self, done: int) -> None:
        if not self._visible or (time.monotonic() < self._due and done < self._total):
            return
        self._due = time.monotonic() + 0.1
        room = shutil.get_terminal_size().columns - 1
        count = f" {done:>{len(str(self._total))}}/{self._total}"
        length = min(40, room - len(count) - 2)
        line = f"[{'#' * (length * done // self._total):.<{max(length, 0)}}]{count}"[:room]
        self._width = len(line)
        print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._visible:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)


def run(args: Namespace) -> int:
    simulation = _simulation(args)
    began = time.perf_counter()
    try:
        seats = _play(simulation, args.out)
    except WorkerLost:
        return complain("The simulation stopped, because one of its processes ended early.")
    except _NotKept as error:
        return complain(f"{args.out}: The records can't be kept there. {error}.")
    seconds = time.perf_counter() - began
    print(_as_json(seats, seconds) if args.json else _in_words(simulation, seats, seconds))
    return 0


class _NotKept(Exception):
    pass


def _simulation(args: Namespace) -> Simulation:
    game = GAMES[args.game]
    if len(args.bots) not in game.seats:
        allowed = f"{game.seats[0]} to {game.seats[-1]}"
        args.parser.error(f"{game.title} is for {allowed} players; --bots names {len(args.bots)}")
    if args.board and not game.board_option:
        args.parser.error(f"{game.title} has no board to choose")
    if args.out == "":
        args.parser.error("--out needs the name of a folder")
    options = game.in_force(chosen_length(args, game))
    if board := chosen_board(args):
        options["board"] = board.option
    seed = new_seed() if args.seed is None else args.seed
    return Simulation(
        game.id,
        tuple(args.bots),
        args.games,
        seed,
        options,
        args.out is not None,
        _head_starts(args, game),
    )


def _head_starts(args: Namespace, game: Game[Any]) -> tuple[int, ...]:
    allowed, wanted = (0, *game.head_starts), args.head_starts
    if wanted and (len(wanted) != len(args.bots) or not set(wanted) <= set(allowed)):
        choices = ", ".join(map(str, allowed))
        args.parser.error(f"--head-starts needs one of these for each bot: {choices}")
    return tuple(wanted) if any(wanted) else ()


def _play(simulation: Simulation, out: str | None) -> list[_Seat]:
    seats = [_Seat(bot) for bot in simulation.bots]
    with closing(_ProgressBar(simulation.games)) as bar, closing(simulation.run()) as games:
        for done, played in enumerate(games, 1):
            for number, seat in enumerate(seats):
                seat.count(number, played)
            if out and played.record:
                _keep(Path(out, _file_name(simulation, played.number)), played.record)
            bar.show(done)
    return seats


def _keep(path: Path, record: bytes) -> None:
    try:
        write_atomically(path, record)
    except FileExistsError:
        raise _NotKept("It is a file, not a folder") from None
    except OSError as error:
        raise _NotKept(cause_of(error)) from None


def _file_name(simulation: Simulation, number: int) -> str:
    """Tagged with the set-up, so that a record is only ever replaced by the same game."""
    setup = (simulation.bots, simulation.seed, simulation.options, *simulation.head_starts)
    tag = hashlib.sha256(repr(setup).encode()).hexdigest()[:8]
    return f"{simulation.game_id}-{tag}-{number + 1:06}.dicetrip"


def _students_t(freedom: int) -> float:
    """Its 97.5th percentile: a table for the first few, then a series."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def _as_json(seats: list[_Seat], seconds: float) -> str:
    figures = [{"bot": s.bot, "mean_score": s.mean_score, "win_share": s.win_share} for s in seats]
    return json.dumps({"games": seats[0].games, "seats": figures, "seconds": round(seconds, 2)})


def _in_words(simulation: Simulation, seats: list[_Seat], seconds: float) -> str:
    board = GAMES[simulation.game_id].board_of(simulation.options)
    where = f" on {board.id if board.shipping else printable(board.name)}" if board else ""
    if length := GAMES[simulation.game_id].other_length(simulation.options):
        where += f" to {length}"
    if simulation.head_starts:
        where += f", with head starts of {', '.join(map(str, simulation.head_starts))}"
    games = "1 game" if simulation.games == 1 else f"{simulation.games:,} games"
    title = GAMES[simulation.game_id].title
    rows = [("Seat", "Bot", "Mean score", "(95% interval)", "Wins", "(95% interval)")]
    for number, seat in enumerate(seats):
        score, wins = f"{seat.mean_score:.2f}", f"{seat.win_share:.1%}"
        rows.append(
            (str(number), seat.bot, score, seat.score_interval(), wins, seat.win_interval())
        )
    columns = list(zip(*rows, strict=True))
    # A solo player always wins, so those columns are left out.
    widths = [max(map(len, column)) for column in (columns if len(seats) > 1 else columns[:4])]
    lines = [f"{title}{where}: {games} from seed {simulation.seed}, in {seconds:.1f} s.", ""]
    for row in rows:
        cells = zip(row, "<<><><", widths, strict=False)
        lines.append("  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip())
    return "\n".join(lines)
