"""Plays games and learns from them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from numpy.random import Generator

from dicetrip.bots.america.grid import Floats
from dicetrip.bots.america.network import Network
from dicetrip.rules.boards import Board
from tools.train_america import games
from tools.train_america.learner import Learner
from tools.train_america.memory import Memory

_STEPS_PER_GAME = 3
_LESSONS_PER_GAME = 0.08
_SLOPPY_GAMES = 0.2
# By the most blank areas, how many positions a step learns from.
_GAME_BATCH = {10: 32, 20: 32, 34: 28, 52: 14, 100: 10}
_LESSON_BATCH = {16: 10, 32: 10, 50: 10}


class Teacher(NamedTuple):
    """A board's own terms, which have learned from far more games than a short run can play."""

    network: Network
    board: Board


class Training:
    def __init__(
        self,
        start: Mapping[str, Floats],
        boards: Iterator[Board],
        teacher: Teacher | None,
        random: Generator,
    ) -> None:
        self._learner = Learner(start)
        self._boards, self._teacher, self._random = boards, teacher, random
        self._games = Memory(_GAME_BATCH, depth=1500)
        self._lessons = Memory(_LESSON_BATCH, depth=6000)

    @property
    def weights(self) -> dict[str, Floats]:
        return self._learner.weights

    def play(self) -> None:
        """Remembers a game on the next board, and now and then one of the teacher's."""
        network = Network(self.weights)
        self._games.add(games.experience(network, self._game(network, next(self._boards))))
        if self._teacher and self._random.uniform() < _LESSONS_PER_GAME:
            turns = self._game(*self._teacher)
            self._lessons.add(games.lessons(self._teacher.network, turns, self._random))

    def learn(self, rate: float) -> list[Floats]:
        """Takes the steps that go with one game, and returns the errors of each."""
        random = self._random
        return [
            self._learner.learn(self._games.batches(random), self._lessons.batches(random), rate)
            for _ in range(_STEPS_PER_GAME)
        ]

    def _game(self, network: Network, board: Board) -> list[games.Turn]:
        sloppy = self._random.uniform() ** 2 * (self._random.uniform() < _SLOPPY_GAMES)
        return games.play(network, board, self._random, sloppy)
