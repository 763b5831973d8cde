"""Long work in short steps, so that whoever runs it stays responsive and can give it up."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")

# After each step a job yields how many steps are done, and of how many. Closing it cancels it.
Job = Generator[tuple[int, int], None, T]


def for_each(items: Sequence[T], step: Callable[[T], object]) -> Job[None]:
    for done, item in enumerate(items, 1):
        step(item)
        yield done, len(items)


def finish(job: Job[T]) -> T:
    """Runs a job to its end, here and now."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result
