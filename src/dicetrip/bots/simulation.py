"""Plays bots against each other, on all the cores that the process may use."""

import hashlib
import multiprocessing
import os
import signal
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import repeat
from multiprocessing.connection import Connection, wait
from random import Random
from typing import NamedTuple

from dicetrip.bots import brain_for
from dicetrip.match.dice import LAST_DEAL
from dicetrip.match.match import Match
from dicetrip.match.record import Player, Record
from dicetrip.match.writing import write_bytes
from dicetrip.rules import GAMES
from dicetrip.rules.game import Options

_ONE_BLAS_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class WorkerLost(Exception):
    """A process ended before it had played its games."""


class Played(NamedTuple):
    number: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    record: bytes | None


@dataclass(frozen=True)
class Simulation:
    """A series of games, each of which depends only on the seed and its number, from 0."""

    game_id: str
    bots: tuple[str, ...]
    games: int
    seed: int
    options: Options = field(default_factory=dict)
    keeps_records: bool = False
    head_starts: tuple[int, ...] = ()
    """One for each seat, or none."""

    def play(self, number: int) -> Record:
        game, brain = GAMES[self.game_id], brain_for(self.game_id)
        seats = enumerate(zip(self.bots, self.head_starts or repeat(0), strict=False), 1)
        players = (Player(f"{bot.title()} {n}", bot, head_start=off) for n, (bot, off) in seats)
        deal = self._derive("dice", number) % LAST_DEAL + 1
        match = Match(Record(game, tuple(players), self.options, seed=deal))
        whims = [Random(self._derive(f"whims {seat}", number)) for seat in range(len(self.bots))]
        while not match.finished:
            if match.roll_due:
                match.roll()
                continue
            seat = min(match.to_act)
            state = match.view(seat).state
            if seat in state.to_act:
                match.play(seat, *brain.choose(state, seat, self.bots[seat], whims[seat]))
            else:
                match.confirm(seat)
        return match.record

    def run(self) -> Generator[Played, None, None]:
        """Yields the games as they end, in no fixed order. Closing it stops the workers.

        A frozen program must call `multiprocessing.freeze_support()` as it starts.
        """
        # Not a pool: neither kind can be stopped at once and also notice a worker's death.
        context = multiprocessing.get_context("spawn")
        count = min(usable_cores(), self.games)
        workers, pipes = [], []
        try:
            with _inherited_by_workers():
                for first in range(count):
                    pipe, far_end = context.Pipe(duplex=False)
                    numbers = range(first, self.games, count)
                    worker = context.Process(target=self._work, args=(numbers, far_end))
                    worker.start()
                    far_end.close()
                    workers.append(worker)
                    pipes.append(pipe)
            while pipes:
                ready = wait(pipes)
                for pipe in [pipe for pipe in pipes if pipe in ready]:
                    played = _receive(pipe)
                    if played.number + count >= self.games:
                        pipes.remove(pipe)
                    yield played
        finally:
            for worker in workers:
                worker.terminate()
                worker.join()

    def _work(self, numbers: range, pipe: Connection) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        with suppress(BrokenPipeError):  # Nobody is listening any more.
            for number in numbers:
                record = self.play(number)
                state = record.state_after()
                data = write_bytes(record) if self.keeps_records else None
                pipe.send(Played(number, state.scores, state.winners, data))

    def _derive(self, purpose: str, number: int) -> int:
        """A one-way hash, so that a bot's whims hold nothing of the dice."""
        return int.from_bytes(hashlib.sha256(f"{purpose}:{self.seed}:{number}".encode()).digest())


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on few more pipes than this.


def _receive(pipe: Connection) -> Played:
    try:
        played: Played = pipe.recv()
    except (EOFError, OSError):
        raise WorkerLost from None
    return played


@contextmanager
def _inherited_by_workers() -> Iterator[None]:
    """One BLAS thread each, and no Ctrl-C, from the moment that they start."""
    before = {name: os.environ[name] for name in _ONE_BLAS_THREAD if name in os.environ}
    os.environ.update(_ONE_BLAS_THREAD)
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        for name in _ONE_BLAS_THREAD:
            del os.environ[name]
        os.environ.update(before)
