"""Turns the `d` of an SVG path into corners.

svgelements makes objects of every segment, which takes 9 seconds for 20 MB of lines. Here NumPy
takes all of a path's segments at once. The tests compare the two.
"""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from svgelements import Arc

from dicetrip.boards.svg.document import too_intricate

Numbers = NDArray[np.float64]
Indexes = NDArray[np.intp]

FINENESS = 1500
"""A curve strays from its corners by about the path's size divided by this."""
MOST_STEPS = 16
MOST_CORNERS = 6_000_000
MOST_ARCS = 10_000
MOST_STEPWISE = 300_000
"""Of the segments that are taken one by one."""

_ARGUMENTS = dict(zip(b"MLHVCSQTAZ", (2, 2, 1, 1, 6, 4, 4, 2, 7, 0), strict=True))
_COMMANDS = bytes(_ARGUMENTS) + bytes(_ARGUMENTS).lower()
_M, _L, _H, _V, _C, _S, _Q, _T, _A, _Z = _ARGUMENTS
_COUNTS = np.array([_ARGUMENTS.get(byte, 0) for byte in range(128)])
_NOT_COMMANDS = bytes(set(range(256)).difference(_COMMANDS))
_MARKED = bytes.maketrans(_COMMANDS + b",E", b"n" * len(_COMMANDS) + b" e")
_LEGIBLE = re.compile(rb"\s*+[Mm][-+.,0-9eE\s%b]*+" % _COMMANDS)
_NUMBER = rb"[\s,]*+([-+]?+(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?+)"
_ARC_RUN = re.compile(rb"(?<=[Aa])[-+.,0-9eE\s]++")
_ARC = re.compile(_NUMBER * 3 + rb"[\s,]*+([01])" * 2 + _NUMBER * 2 + rb"|(?s:.+)")


class Subpaths(NamedTuple):
    corners: Numbers
    starts: Indexes
    """Where each subpath begins in `corners`."""
    closed: bool
    """Whether any of them ends with Z."""


class PathReader:
    """Reads the paths of one file, which share the limits."""

    def __init__(self) -> None:
        self._corners = self._arcs = self._stepwise = 0

    def read(self, text: str) -> Subpaths | None:
        """None if the path draws nothing, or its numbers make no sense."""
        legible = _LEGIBLE.match(text.encode("ascii", "replace"))
        if not legible:
            return None
        # A command takes at least one corner, and more time than a number does.
        commands = legible[0].translate(None, _NOT_COMMANDS)
        if self._corners + 2 * len(commands) > MOST_CORNERS:
            raise too_intricate()
        try:
            segments = _segments(commands, _numbers(legible[0]))
        except ValueError:
            return None
        if segments is None:
            return None
        kinds, relative, first, numbers = segments
        self._stepwise += int(((kinds == _Z) | (kinds == _T)).sum())
        if self._stepwise > MOST_STEPWISE or self._corners + len(kinds) > MOST_CORNERS:
            raise too_intricate()
        ends = _ends(kinds, relative, first, numbers)
        tolerance = float(np.ptp(ends, axis=0).max()) / FINENESS
        starts = np.concatenate([ends[:1], ends[:-1]])
        steps = np.ones(len(kinds), np.intp)

        curves, controls = _curves(kinds, relative, first, numbers, starts, ends)
        if len(curves):
            tolerance = max(tolerance, float(np.ptp(controls, axis=1).max()) / FINENESS)
            bends = np.abs(np.diff(controls, 2, axis=0)).max(axis=(0, 2))
            steps[curves] = np.sqrt(bends / (tolerance or 1)).clip(1, MOST_STEPS)
        arcs = np.flatnonzero(kinds == _A)
        arcs = arcs[_bulges(numbers, first[arcs], ends[arcs] - starts[arcs]) > 2 * tolerance]
        steps[arcs] = MOST_STEPS

        self._corners += int(steps.sum())
        self._arcs += len(arcs)
        if self._corners > MOST_CORNERS or self._arcs > MOST_ARCS:
            raise too_intricate()
        corners, places = np.repeat(ends, steps, axis=0), np.cumsum(steps) - steps
        if len(curves):
            _trace_curves(corners, places[curves], steps[curves], controls)
        for arc in arcs:
            shape = numbers[first[arc] : first[arc] + 5]
            _trace_arc(corners[places[arc] :], starts[arc], shape, ends[arc])
        # What follows a Z without an M begins where the Z ended, and so may share its ring.
        return Subpaths(corners, places[kinds == _M], bool((kinds == _Z).any()))


def _numbers(text: bytes) -> Numbers:
    """With a NaN in the place of each command."""
    if b"a" in text or b"A" in text:
        # An arc's two flags need no space after them.
        text = _ARC_RUN.sub(lambda run: b" ".join(map(b" ".join, _ARC.findall(run[0]))), text)
    marked = text.translate(_MARKED).replace(b"-", b" -").replace(b"+", b" +")
    marked = marked.replace(b"e ", b"e").replace(b"n", b" nan ")
    # A second point, or one after an exponent, begins a new number.
    letters = np.frombuffer(marked, np.uint8)
    marks = np.flatnonzero((letters < ord("+")) | (letters == ord(".")) | (letters == ord("e")))
    signs = letters[marks]
    splits = marks[1:][(signs[1:] == ord(".")) & (signs[:-1] >= ord("."))]
    if len(splits):
        marked = np.insert(letters, splits, ord(" ")).tobytes()
    return np.fromiter(map(float, marked.split()), float)


def _segments(
    commands: bytes, numbers: Numbers
) -> tuple[Indexes, NDArray[np.bool_], Indexes, Numbers] | None:
    """Each segment's command, whether it is relative, and where its numbers begin."""
    letters = np.frombuffer(commands, np.uint8).astype(np.intp)
    kinds, marks = letters & ~32, np.flatnonzero(np.isnan(numbers))
    counts = _COUNTS[kinds]
    given = np.concatenate([marks[1:], [len(numbers)]]) - marks - 1
    repeats = np.where(counts, given // np.maximum(counts, 1), 1)
    numbers[marks] = 0
    if not repeats[0] or np.abs(numbers).max() > 1e12:
        return None
    command = np.repeat(np.arange(len(kinds)), repeats)
    nth = np.arange(len(command)) - (np.cumsum(repeats) - repeats)[command]
    first = marks[command] + 1 + nth * counts[command]
    kinds = kinds[command]
    kinds[(kinds == _M) & (nth > 0)] = _L
    return kinds, letters[command] >= ord("a"), first, numbers


def _ends(kinds: Indexes, relative: NDArray[np.bool_], first: Indexes, numbers: Numbers) -> Numbers:
    last, index = first + _COUNTS[kinds] - 1, np.arange(len(kinds))
    closing = kinds == _Z
    closes = np.flatnonzero(closing)
    moves = np.maximum.accumulate(np.where(kinds == _M, index, 0))[closes]
    ends = np.empty((len(kinds), 2))
    for axis, (place, unmoved) in enumerate(((last - (kinds != _H), _V), (last, _H))):
        values = np.where((kinds == unmoved) | closing, 0, numbers[place])
        absolute = ~relative & (kinds != unmoved) | closing
        # An end is the last absolute value, and all the relative ones since.
        anchor = np.maximum.accumulate(np.where(absolute, index, 0))
        absolute[0] = True
        travel = np.cumsum(np.where(absolute, 0, values))
        travel -= travel[anchor]
        for close, before, since in zip(
            closes.tolist(), anchor[moves].tolist(), travel[moves].tolist(), strict=True
        ):
            values[close] = values[before] + since
        ends[:, axis] = values[anchor] + travel
    return ends


def _curves(
    kinds: Indexes,
    relative: NDArray[np.bool_],
    first: Indexes,
    numbers: Numbers,
    starts: Numbers,
    ends: Numbers,
) -> tuple[Indexes, Numbers]:
    """Which segments are Bézier curves, and their four control points as cubic ones."""
    curves = np.flatnonzero((kinds == _C) | (kinds == _S) | (kinds == _Q) | (kinds == _T))
    if not len(curves):
        return curves, ends[:0]
    kind, before, start, end = kinds[curves], kinds[curves - 1], starts[curves], ends[curves]
    origin = start * relative[curves, None]
    one = numbers[first[curves, None] + (0, 1)] + origin
    two = numbers[(first[curves] + 2 * (kind == _C))[:, None] + (0, 1)] + origin
    smooth = (kind == _S) | (kind == _T)
    one[smooth] = start[smooth]
    mirrored = np.flatnonzero((kind == _S) & ((before == _C) | (before == _S)))
    one[mirrored] = 2 * start[mirrored] - two[mirrored - 1]
    for n in np.flatnonzero((kind == _T) & ((before == _Q) | (before == _T))).tolist():
        one[n] = 2 * start[n] - one[n - 1]
    square = (kind == _Q) | (kind == _T)
    two[square] = (end[square] + 2 * one[square]) / 3
    one[square] = (start[square] + 2 * one[square]) / 3
    return curves, np.array([start, one, two, end])


def _trace_curves(corners: Numbers, places: Indexes, steps: Indexes, controls: Numbers) -> None:
    inner = steps - 1
    curve = np.repeat(np.arange(len(steps)), inner)
    nth = np.arange(len(curve)) - (np.cumsum(inner) - inner)[curve]
    t = ((nth + 1) / steps[curve])[:, None]
    u, (start, one, two, end) = 1 - t, controls[:, curve]
    corners[places[curve] + nth] = u * u * (u * start + 3 * t * one) + t * t * (
        3 * u * two + t * end
    )


def _bulges(numbers: Numbers, first: Indexes, chords: Numbers) -> Numbers:
    """Roughly how far each arc strays from its chord."""
    radius = np.minimum(np.abs(numbers[first]), np.abs(numbers[first + 1]))
    length = np.hypot(*chords.T)
    short = np.minimum(length / 2, length**2 / (4 * radius + 1e-12))
    bulges: Numbers = np.where(numbers[first + 3], np.maximum(radius, length), short)
    bulges[(radius < 1e-9) | (length < 1e-9)] = 0
    return bulges


def _trace_arc(corners: Numbers, start: Numbers, shape: Numbers, end: Numbers) -> None:
    rx, ry, rotation, large, sweep = shape.tolist()
    arc = Arc(start.tolist(), abs(rx), abs(ry), rotation, large, sweep, end.tolist())
    corners[: MOST_STEPS - 1] = arc.npoint(np.arange(1, MOST_STEPS) / MOST_STEPS)
