"""The timetable of a game's end. Every screen gets the same, so that none tells before another."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

_MOST_STROKES = 6
# In milliseconds.
_BREATH, _STROKE, _COUNT, _SUSPENSE = 500, 320, 650, 700
_LONGEST_TURN, _ALL_TURNS = 1300, 6400
_FRAME = 65


class Tally(NamedTuple):
    """As much of one line of the standings as is told."""

    score: int | None
    named: bool


class Count(NamedTuple):
    """When a total starts to climb, when it is reached, and when it is told whose it is."""

    total: int
    begins: int
    ends: int
    named: int

    def at(self, time: float) -> Tally:
        score = int(self.total * min(1, (time - self.begins) / (self.ends - self.begins)))
        return Tally(score if time >= self.begins else None, time >= self.named)

    def steps(self) -> tuple[tuple[int, Tally], ...]:
        """Each tally that is shown, and from when."""
        times = {0, *range(self.begins, self.ends, _FRAME), self.ends, self.named}
        return tuple((time, self.at(time)) for time in sorted(times))


class Script(NamedTuple):
    """A reveal that is worked out in advance, for a page that only watches the clock."""

    heading: str
    message: str
    crosses: dict[str, int]
    """When each blank state of the sheet on screen is crossed."""
    lines: tuple[tuple[tuple[int, Tally], ...], ...]
    """The steps of each line of the standings."""
    length: int


class Moment(NamedTuple):
    strokes: int
    tallies: tuple[Tally, ...]


class Reveal(NamedTuple):
    """Its times are milliseconds from the end of the game."""

    heading: str
    message: str
    shown: int
    """Whose sheet stays on screen, since turning to the winner's would tell."""
    blanks: tuple[tuple[str, ...], ...]
    """For each seat, what is to be crossed. Each stroke takes an equal share."""
    strokes: tuple[int, ...]
    counts: tuple[Count, ...]
    """For each line of the standings."""
    length: int

    def at(self, time: float) -> Moment:
        tallies = tuple(count.at(time) for count in self.counts)
        return Moment(sum(time >= stroke for stroke in self.strokes), tallies)

    def script(self, seat: int) -> Script:
        """For a screen that shows this seat's sheet."""
        crosses: dict[str, int] = {}
        for time in self.strokes:
            still = self.still_blank(seat, self.at(time))
            crosses = {code: time for code in self.blanks[seat] if code not in still} | crosses
        lines = tuple(count.steps() for count in self.counts)
        return Script(self.heading, self.message, crosses, lines, self.length)

    def still_blank(self, seat: int, moment: Moment) -> tuple[str, ...]:
        blanks = self.blanks[seat]
        return blanks and blanks[ceil(len(blanks) * moment.strokes / len(self.strokes)) :]


def podium_timetable(
    blanks: int, totals: Sequence[int], places: Sequence[int]
) -> tuple[tuple[int, ...], tuple[Count, ...], int]:
    """As `timetable`, but step by step: however many share a place, they are told together."""
    steps = dict(zip(places, totals, strict=True))
    strokes, counts, length = timetable(blanks, list(steps.values()), 0)
    by_place = dict(zip(steps, counts, strict=True))
    by_place[1] = by_place[1]._replace(named=length)
    return strokes, tuple(by_place[place] for place in places), length


def timetable(
    blanks: int, totals: Sequence[int], winners: int
) -> tuple[tuple[int, ...], tuple[Count, ...], int]:
    """The strokes for the most blanks on a sheet, the counts from first place on, the length."""
    strokes = tuple(_BREATH + _STROKE * number for number in range(min(blanks, _MOST_STROKES)))
    first, turn = (
        _STROKE * len(strokes) + 2 * _BREATH,
        min(_LONGEST_TURN, _ALL_TURNS // len(totals)),
    )
    starts = [first + turn * number for number in reversed(range(len(totals)))]
    length = starts[0] + _COUNT + _SUSPENSE
    # To name the runner-up would name the winner, so they are told together.
    named = [length if n <= winners else start + _COUNT for n, start in enumerate(starts)]
    if len(totals) == 1:
        named = [0]
    ends = [start + _COUNT for start in starts]
    return strokes, tuple(map(Count, totals, starts, ends, named)), length
