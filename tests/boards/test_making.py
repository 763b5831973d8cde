"""Borders, regions, codes and the layout, as they are made from outlines, and edited."""

from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely

from dicetrip.boards.files import BadBoard, write_bytes
from dicetrip.boards.geometry import PLATE_SIZE, SCORE_SIZE, geometry_of, shared_edges
from dicetrip.boards.making.codes import make_codes
from dicetrip.boards.making.editing import with_area_back, with_border, without_area, without_border
from dicetrip.boards.making.polygons import outline_of
from tests.boards.drawn import borders_by, box, code_of, grid, grid_borders, imported, polygon


def rectangle(left, top, width, height):
    return shapely.box(left, top, left + width, top + height)


def outlines(board):
    return {code: outline_of(shape.rings) for code, shape in geometry_of(board).shapes.items()}


def assert_well_laid_out(board):
    geometry, areas = geometry_of(board), outlines(board)
    land = shapely.union_all([*areas.values()])
    boxes = [rectangle(*s.callout.box) for s in geometry.shapes.values() if s.callout]
    corner = rectangle(*geometry.plate, *PLATE_SIZE) | rectangle(*geometry.score, *SCORE_SIZE)
    assert not any(a.intersects(b) for a, b in combinations([land, corner, *boxes], 2))
    for code, shape in geometry.shapes.items():
        room = rectangle(*shape.callout.box) if shape.callout else areas[code]
        assert room.contains(shapely.Point(shape.spot).buffer(shape.radius - 3)), code
        assert room.contains(shapely.Point(shape.tag)), code
        if shape.callout:
            assert areas[code].distance(shapely.Point(shape.callout.leader[0])) < 0.2


def pieces(board, codes):
    left, count = set(codes), 0
    while left:
        edge, count = [left.pop()], count + 1
        while edge:
            found = left.intersection(board.neighbours[edge.pop()])
            left -= found
            edge += found
    return count


def voronoi(seed, count):
    """Cells that are small in one corner."""
    middles = np.random.default_rng(seed).random((count, 2)) ** 1.5 * (900, 600)
    cells = shapely.voronoi_polygons(shapely.multipoints(middles)).geoms
    return [cell & rectangle(0, 0, 900, 600) for cell in cells]


def drawn(cells):
    return [polygon(f"cell{n}", cell.exterior.coords) for n, cell in enumerate(cells)]


@pytest.mark.parametrize(("gap", "jitter"), [(0, 0), (0, 0.6), (1, 0), (2, 0.5), (6, 0), (-2, 0.3)])
def test_gaps_and_overlaps_hide_no_border_and_corners_make_none(gap, jitter):
    chance, squares = Random(1), []
    for x, y in np.ndindex(8, 6):
        corners = rectangle(x * 100, y * 100, 100 - gap, 100 - gap).exterior.coords[:4]
        shaken = [[n + chance.uniform(-jitter, jitter) for n in corner] for corner in corners]
        squares.append(polygon(f"c{x}r{y}", shaken))
    board = imported(*squares)
    assert borders_by(board) == grid_borders(8, 6)
    edges = {tuple(sorted(edge[:2])) for edge in shared_edges(geometry_of(board).shapes)}
    assert edges >= {*board.borders}


@pytest.mark.parametrize(
    ("extra", "neighbours"),
    [
        (box("new", 130, 130, 30, 30), ["c1r1"]),
        (box("new", 150, 150, 0.1, 0.1), ["c1r1"]),
        (box("new", 400, 299.5), ["c3r2"]),
        (box("new", 400, 300), []),
        (box("new", 410, 100), []),
        (polygon("new", [(400.3, 148), (400.3, 148.8), (480, 200), (480, 100)]), []),
        (box("new", 400.9, 110, 80, 80), ["c3r1"]),
        (polygon("new", [(200, 300), (250, 400), (150, 400)]), []),
    ],
    ids=["enclave", "speck", "short", "corner", "island", "strait", "river", "tip"],
)
def test_the_neighbours_of_one_more_area(extra, neighbours):
    board = imported(extra, grid())
    assert borders_by(board) == grid_borders() | {frozenset(("new", n)) for n in neighbours}


@pytest.mark.parametrize(("seed", "count"), [(1, 12), (2, 17), (3, 46), (4, 100)])
def test_a_map_of_any_size_makes_a_good_board(seed, count):
    cells = voronoi(seed, count)
    board = imported(*drawn(cells))
    lengths = {
        frozenset((f"cell{a}", f"cell{b}")): (cells[a] & cells[b].buffer(1e-6)).length / 2
        for a, b in combinations(range(count), 2)
    }
    assert {pair for pair, length in lengths.items() if length > 1} <= borders_by(board)
    assert all(lengths[pair] > 0 for pair in borders_by(board))
    sizes = [*map(len, board.regions.values())]
    assert sum(sizes) == count and max(sizes) - min(sizes) <= 2
    assert [pieces(board, codes) for codes in board.regions.values()] == [1] * 6
    assert_well_laid_out(board)


def test_detail_is_simplified_and_neighbours_still_share_their_corners():
    def winding(corners):
        return corners + np.sin(corners[:, ::-1] / 1.7) * 1.2

    cells = shapely.transform(shapely.segmentize(voronoi(5, 60), 0.5), winding)
    board = imported(*drawn(cells))
    assert 50_000 < len(write_bytes(board)) < 100_000
    edges = {tuple(sorted(edge[:2])) for edge in shared_edges(geometry_of(board).shapes)}
    assert edges >= {*board.borders}


def test_islands_alone_make_even_regions_and_no_borders():
    chance = Random(2)
    islands = (
        box(f"c{x}r{y}", x * 100 + chance.uniform(0, 30), y * 100 + chance.uniform(0, 30), 60, 60)
        for x, y in np.ndindex(5, 4)
    )
    board = imported(*islands)
    assert not board.borders
    assert np.ptp([*map(len, board.regions.values())]) <= 2


def test_a_hundred_specks_all_get_call_outs():
    board = imported(
        *(box(f"c{x}r{y}", x * 9, y * 9, 9, 9) for x, y in np.ndindex(11, 9)),
        box("vast", 99, 0, 900, 600),
    )
    assert sum(bool(shape.callout) for shape in geometry_of(board).shapes.values()) == 99
    assert_well_laid_out(board)


def test_a_remote_island_is_moved_closer():
    board = imported(grid(), box("far", -2000, 1500, 40, 40))
    areas = outlines(board)
    assert areas[code_of(board, "c0r0")].area > 150**2
    (divider,) = geometry_of(board).dividers
    assert shapely.Polygon(divider).contains(areas[code_of(board, "far")])
    assert_well_laid_out(board)


def test_an_area_that_others_hide_is_left_out():
    hidden = polygon("hidden", [(10, 10), (190, 10), (190, 20), (20, 20), (20, 290), (10, 290)])
    strips = (box(f"s{n}", 0, n * 10, 200, 10) for n in range(30))
    assert "hidden" not in {area.id for area in imported(hidden, *strips).areas}


def test_codes_come_from_ids_or_else_names():
    areas = [("", "Calabria"), ("US-CA", "California"), ("", "New York"), ("", "Île"), ("", "東京")]
    assert make_codes(areas) == ["CL", "CA", "NY", "IL", "AA"]
    assert len({*make_codes([("ab", "Ab")] * 100)}) == 100


@pytest.fixture(scope="module")
def coast():
    return imported(grid(5, 3), box("isle", 530, 120, 8, 8))


def test_a_border_across_water_has_a_line_until_it_is_removed(coast):
    isle, shore, inland = (code_of(coast, name) for name in ("isle", "c4r1", "c3r1"))
    linked = with_border(coast, isle, shore)
    ((start, end),) = geometry_of(linked).links
    assert linked.neighbours[isle] == (shore,)
    assert outlines(linked)[isle].contains(shapely.Point(start))
    assert outlines(linked)[shore].contains(shapely.Point(end))
    assert without_border(linked, shore, isle) == coast
    assert with_border(without_border(coast, shore, inland), inland, shore) == coast


def test_an_area_that_is_left_out_becomes_scenery(coast):
    isle, shore = code_of(coast, "isle"), code_of(coast, "c4r1")
    board = without_area(with_border(coast, isle, shore), shore)
    assert shore not in board.codes and not board.neighbours[isle]
    assert not geometry_of(board).links
    assert outline_of(geometry_of(board).backdrop).equals(outlines(coast)[shore])
    assert_well_laid_out(board)


@pytest.mark.parametrize("order", [1, -1])
def test_areas_come_back_in_any_order_with_their_borders_and_lines(coast, order):
    isle, shore, inland = (code_of(coast, name) for name in ("isle", "c4r1", "c3r1"))
    board = whole = with_border(coast, isle, shore)
    for code in (isle, shore, inland):
        board = without_area(board, code)
    for code in (isle, shore, inland)[::order]:
        board = with_area_back(board, code)
        assert bool(geometry_of(board).links) == ({isle, shore} <= {*board.codes})
    assert board == whole


def test_twelve_areas_are_the_fewest():
    board = imported(grid())
    with pytest.raises(BadBoard, match="12 to 100 areas, not 11"):
        without_area(board, board.codes[0])
