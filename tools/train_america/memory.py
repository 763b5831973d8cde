"""Keeps the latest examples, padded to a few sizes, so that JAX compiles its step once."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from dicetrip.bots.america.layers import Inputs
from tools.train_america.games import Example

_MAPS = 6  # Of an example's, in one batch.


class Memory:
    def __init__(self, batch: Mapping[int, int], depth: int) -> None:
        """`batch` has, by the most blank areas, how many such examples a batch holds. The memory
        holds `depth` batches."""
        self._shelves = [_Shelf(areas, count, depth) for areas, count in sorted(batch.items())]

    def add(self, examples: Iterable[Example]) -> None:
        for example in examples:
            if blanks := len(example.risks):
                next(shelf for shelf in self._shelves if shelf.areas >= blanks).add(example)

    def batches(self, random: Generator) -> list[Example]:
        return [shelf.batch(random) for shelf in self._shelves if shelf.added]


class _Shelf:
    def __init__(self, areas: int, count: int, depth: int) -> None:
        self.areas, self.count, self.added = areas, count, 0
        self._room = count * depth
        self._columns: list[NDArray[Any]] = []

    def add(self, example: Example) -> None:
        given, to_come, surprise, risks = example
        spare = self.areas - len(risks)

        def padded(array: NDArray[Any], dtype: type, axes: int = 1) -> NDArray[Any]:
            shape = np.add(array.shape, [0] * (array.ndim - axes) + [spare] * axes)
            wide: NDArray[Any] = np.zeros(shape, dtype)
            wide[tuple(map(slice, array.shape))] = array
            return wide

        row = [
            padded(given.areas, np.int32),
            padded(given.members, np.int8),
            padded(given.borders, np.int8, axes=2),
            np.array(given.rolls_left, np.int32),
            given.bag.astype(np.int32),
            padded(given.kinds, np.int8),
            given.powers,
            to_come,
            surprise,
            padded(risks, np.float32),
        ]
        if not self._columns:
            self._columns = [np.zeros((self._room, *part.shape), part.dtype) for part in row]
        for column, part in zip(self._columns, row, strict=True):
            column[self.added % self._room] = part
        self.added += 1

    def batch(self, random: Generator) -> Example:
        rows = random.integers(min(self.added, self._room), size=self.count)
        *parts, to_come, surprise, risks = (column[rows] for column in self._columns)
        given, maps = Inputs(*parts), random.permutation(to_come.shape[1])[:_MAPS]
        given = given._replace(
            members=given.members.astype(np.float32),
            borders=given.borders.astype(np.float32),
            kinds=given.kinds[:, maps],
            powers=given.powers[:, maps],
        )
        return Example(given, to_come[:, maps], surprise, risks)
