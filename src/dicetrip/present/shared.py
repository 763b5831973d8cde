"""Keeps what all of a table's screens have in common, so that it is worked out once."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Shared(Generic[T]):
    """A cache for results that depend on an object which never changes, but can't be hashed."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[tuple[int, Hashable], tuple[T, object]] = {}

    def get(self, source: object, key: Hashable, make: Callable[[], T]) -> T:
        """`key` holds all that the result depends on, beside this very `source`."""
        if (found := self._kept.get((id(source), key))) is None:
            if len(self._kept) >= self._most:
                self._kept.clear()
            # While the source is held, no other object gets its id.
            found = self._kept[id(source), key] = make(), source
        return found[0]
