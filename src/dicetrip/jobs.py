"""Long work in short steps, so that whoever runs it stays responsive and can give it up."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")

# After each step a job yields how many steps are done, and of how many. Closing it cancels it.
Job = Generator[tuple[int, int], None, T]

Progress = Callable[[int, int], object]
"""Is told the steps done and the steps in all. It may raise, to end the work."""


def unwatched(done: int, steps: int) -> None:
    """The `Progress` of work that nobody follows."""


def for_each(items: Sequence[T], step: Callable[[T], object]) -> Job[None]:
    for done, item in enumerate(items, 1):
        step(item)
        yield done, len(items)


def finish(job: Job[T], progress: Progress = unwatched) -> T:
    """Runs a job to its end, here and now."""
    try:
        while True:
            progress(*next(job))
    except StopIteration as end:
        result: T = end.value
        return result
