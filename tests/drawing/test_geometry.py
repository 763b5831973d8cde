"""The picture can't lie: what the maps show is measured, and compared with the rules."""

from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from dicetrip.drawing.map_paths import map_shape
from dicetrip.rules.boards import shipped_board
from tests.fifty_states import BOARDS

CLEARLY_VISIBLE = 14
TAG = QSizeF(26, 10)
EPSILON = 1e-6

every_board = pytest.mark.parametrize("board", BOARDS)


@cache
def edges(board, code):
    """The starts and the ends of a state's edges, as complex numbers."""
    rings = map_shape(shipped_board(board)).states[code].outline.toSubpathPolygons()
    points = ([complex(point.x(), point.y()) for point in ring] for ring in rings)
    return np.array([edge for ring in points for edge in pairwise(ring)]).T


def seen_from_edges(board, a, b):
    """The starts and ends of b's edges as each edge of a sees them, and the lengths of a's.

    The real part runs along a's edge, and the imaginary part is the distance from its line.
    """
    start, end = edges(board, a)[:, :, None]
    length = abs(end - start)
    first, last = ((points - start) * length / (end - start) for points in edges(board, b))
    return first, last, length


def shared_length(board, a, b):
    first, last, length = seen_from_edges(board, a, b)
    in_line = (abs(first.imag) < EPSILON) & (abs(last.imag) < EPSILON)
    return abs(first.real.clip(0, length) - last.real.clip(0, length))[in_line].sum()


def gap(board, a, b):
    views = seen_from_edges(board, a, b), seen_from_edges(board, b, a)
    return min(abs(corners - corners.real.clip(0, length)).min() for corners, _, length in views)


def pairs(board):
    return combinations(sorted(map_shape(shipped_board(board)).states), 2)


@cache
def drawn_borders(board):
    lengths = {pair: shared_length(board, *pair) for pair in pairs(board)}
    return {pair: length for pair, length in lengths.items() if length > EPSILON}


def surface(path):
    rings = ([complex(p.x(), p.y()) for p in ring] for ring in path.toSubpathPolygons())
    return sum(
        abs(sum((a.conjugate() * b).imag for a, b in pairwise(r + r[:1]))) / 2 for r in rings
    )


def spot_of(state):
    path = QPainterPath()
    path.addEllipse(state.spot, state.radius, state.radius)
    return path


def tag_of(state):
    box = QRectF(QPointF(), TAG)
    box.moveCenter(state.tag)
    return box


def called_out(board):
    return [state for state in map_shape(shipped_board(board)).states.values() if state.callout]


@every_board
def test_the_drawing_has_the_states_of_the_rules(board):
    assert set(map_shape(shipped_board(board)).states) == set(BOARDS[board].neighbours)


@pytest.mark.parametrize(("board", "count"), [("classic", 106), ("atlas", 105)])
def test_the_drawing_has_the_borders_of_the_rules(board, count):
    ruled = {(a, b) for a, others in BOARDS[board].neighbours.items() for b in others if a < b}
    assert set(drawn_borders(board)) == ruled
    assert len(ruled) == count


@every_board
def test_nothing_overlaps(board):
    states = map_shape(shipped_board(board)).states
    overlaps = {
        (a, b): surface(states[a].area.intersected(states[b].area)) for a, b in pairs(board)
    }
    assert {pair: size for pair, size in overlaps.items() if size > 0.01} == {}


@every_board
def test_the_drawing_fills_the_page_inside_a_margin(board):
    shape = map_shape(shipped_board(board))
    drawn = QRectF()
    for state in shape.states.values():
        drawn |= state.area.boundingRect()
    assert shape.size == QSizeF(1000, 640)
    assert QRectF(8, 8, 984, 624).contains(drawn)
    assert drawn.width() > 950
    assert drawn.height() > 570


@every_board
def test_number_and_code_lie_apart_inside_the_state_or_its_callout(board):
    for code, state in map_shape(shipped_board(board)).states.items():
        home = state.callout or state.outline
        assert home.contains(spot_of(state)), code
        assert home.contains(tag_of(state)), code
        assert not spot_of(state).intersects(tag_of(state)), code


@pytest.mark.parametrize(("board", "radius"), [("classic", 19), ("atlas", 16)])
def test_every_state_has_room_to_write_in(board, radius):
    assert min(state.radius for state in map_shape(shipped_board(board)).states.values()) >= radius


@every_board
def test_a_click_on_a_number_or_code_finds_its_state(board):
    shape = map_shape(shipped_board(board))
    for code, state in shape.states.items():
        assert shape.state_at(state.spot) == shape.state_at(state.tag) == code


@pytest.mark.parametrize(
    ("board", "x", "y", "code"),
    [
        pytest.param("classic", 620, 96, "MI", id="classic Upper Peninsula"),
        pytest.param("classic", 204, 504, "HI", id="classic Kauai"),
        pytest.param("classic", 612, 190, None, id="classic Lake Michigan"),
        pytest.param("classic", 256, 336, None, id="classic Four Corners"),
        pytest.param("atlas", 610, 141, "MI", id="atlas Upper Peninsula"),
        pytest.param("atlas", 627, 215, None, id="atlas Lake Michigan"),
        pytest.param("atlas", -5, 700, None, id="off the page"),
    ],
)
def test_clicks_follow_the_true_outline(board, x, y, code):
    assert map_shape(shipped_board(board)).state_at(QPointF(x, y)) == code


def test_classic_borders_are_long_enough_to_see():
    borders = drawn_borders("classic")
    assert {pair: length for pair, length in borders.items() if length < CLEARLY_VISIBLE} == {}


def test_classic_states_that_are_not_neighbours_stay_clearly_apart():
    gaps = {p: gap("classic", *p) for p in pairs("classic") if p not in drawn_borders("classic")}
    assert {("AZ", "CO"), ("NM", "UT")} <= set(gaps)  # the Four Corners
    assert {pair: width for pair, width in gaps.items() if width < CLEARLY_VISIBLE} == {}


def test_classic_edges_are_level_upright_or_diagonal():
    for code in map_shape(shipped_board("classic")).states:
        start, end = edges("classic", code)
        eighths = np.angle(end - start, deg=True) / 45
        assert eighths == pytest.approx(eighths.round()), code


def test_only_the_small_atlas_states_have_callouts():
    small = {"CT", "DE", "HI", "MA", "MD", "NH", "NJ", "RI", "VT"}
    assert {state.code for state in called_out("atlas")} == small
    assert called_out("classic") == []


def test_a_leader_joins_a_clickable_state_to_its_clickable_callout():
    shape = map_shape(shipped_board("atlas"))
    for state in called_out("atlas"):
        assert state.outline.contains(state.leader.p1()), state.code
        assert shape.state_at(state.leader.p1()) == state.code
        assert shape.state_at(state.callout.boundingRect().center()) == state.code
        tip = QRectF(state.leader.p2() - QPointF(0.5, 0.5), QSizeF(1, 1))
        assert state.callout.intersects(tip), state.code


def test_leaders_do_not_cross():
    for a, b in combinations(called_out("atlas"), 2):
        meeting, _ = a.leader.intersects(b.leader)
        assert meeting != QLineF.IntersectionType.BoundedIntersection, (a.code, b.code)
