"""A cache for each thread, since sheets are painted on other threads than the window's."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import local
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def per_thread(make: Callable[P, T], most: int | None = None) -> Callable[P, T]:
    """`functools.cache`, for fonts and paths: Qt writes into them as it paints, without a lock."""
    mine = local()

    @wraps(make)
    def kept(*arguments: P.args, **named: P.kwargs) -> T:
        try:
            made: Callable[P, T] = mine.made
        except AttributeError:
            made = mine.made = lru_cache(most)(make)  # type: ignore[assignment]
        return made(*arguments, **named)

    return kept


def few_per_thread(make: Callable[P, T]) -> Callable[P, T]:
    """Keeps only the latest, for what is made of a board: each edit of one makes another."""
    return per_thread(make, 24)
