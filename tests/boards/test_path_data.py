"""Our reader of path data, against that of svgelements."""

from itertools import pairwise

import numpy as np
import pytest
import shapely
import svgelements
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetrip.boards.svg.path_data import PathReader

ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2}
NUMBERS = st.integers(-999, 999).map(lambda n: str(n / 10))


@st.composite
def commands(draw):
    kind, relative = draw(st.sampled_from([*ARGUMENTS, "A", "ZM"])), draw(st.booleans())
    numbers = []
    for _ in range(draw(st.integers(1, 2))):
        if kind == "A":
            numbers += [*(draw(st.sampled_from(options)) for options in (["30", "70"],) * 2)]
            numbers += [draw(NUMBERS), *(draw(st.sampled_from("01")) for _ in range(2))]
        numbers += [draw(NUMBERS) for _ in range(ARGUMENTS.get(kind, 2))]
    return (kind.lower() if relative else kind) + " ".join(numbers)


def mirrors_another_kind(path):
    """svgelements mirrors a quadratic curve's control point for a cubic one. Browsers don't."""
    return any(
        getattr(after, "smooth", False)
        and isinstance(before, svgelements.Curve)
        and type(before) is not type(after)
        for before, after in pairwise(path)
    )


def points_along(segment):
    if isinstance(segment, svgelements.Arc) and segment.start == segment.end:
        return [[*segment.end]] * 2
    return segment.npoint(np.linspace(0, 1, 60))


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(commands(), min_size=1, max_size=6))
def test_both_readers_draw_the_same_lines(drawn):
    text = "m1 2L9 5" + "".join(drawn)
    path = svgelements.Path(text)
    if mirrors_another_kind(path):
        return
    corners, starts, _ = PathReader().read(text)
    theirs = [points_along(each) for each in path if not isinstance(each, svgelements.Move)]
    ours = [line for line in np.split(corners, starts[1:]) if len(line) > 1]
    lines = [shapely.MultiLineString([np.array(line) for line in each]) for each in (ours, theirs)]
    assert shapely.hausdorff_distance(*lines) <= np.ptp(corners, axis=0).max() / 40


@pytest.mark.parametrize(
    ("text", "corners"),
    [
        ("M1-2.5.5+3", [(1, -2.5), (0.5, 3)]),
        ("M1e1 1E-1.5e+1.2", [(10, 0.1), (5, 0.2)]),
        ("\n m 1,1\t2,2 z m 1,0 h1", [(1, 1), (3, 3), (1, 1), (2, 1), (3, 1)]),
        ("M0 0a0 0 0 015 6 0 0 0 1,0-1-1", [(0, 0), (5, 6), (4, 5)]),
        ("M0 0L1 1L2", [(0, 0), (1, 1)]),
        ("M0 0L1 1 oops 2 2", [(0, 0), (1, 1)]),
    ],
)
def test_numbers_as_minifiers_write_them(text, corners):
    assert PathReader().read(text).corners.tolist() == [[*corner] for corner in corners]


@pytest.mark.parametrize("text", ["", "L1 1", "M", "M1", "M1 1L- 2", "M1e999 0", "Mé"])
def test_nonsense_draws_nothing(text):
    assert PathReader().read(text) is None
