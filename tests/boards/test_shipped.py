"""The West, East, Europe and Japan boards, against what an atlas says and what a player needs."""

from itertools import combinations

import pytest
import shapely

from dicetrip.boards.geometry import PLATE_SIZE, SCORE_SIZE, geometry_of, shared_edges
from dicetrip.boards.making.polygons import outline_of
from dicetrip.rules.boards import shipped_board
from tools.maps.europe import to_board

# Written from general knowledge, apart from the drawings. Each border is listed once.
LAND = {
    "europe": """
        PT ES, ES FR, FR BE LU DE CH IT, GB IE, BE NL LU DE, NL DE, LU DE, DE DK PL CZ AT CH,
        CH AT IT, IT AT SI, AT CZ SK HU SI, CZ PL SK, PL SK UA BY LT RU, SK HU UA,
        HU SI HR RS RO UA, SI HR, HR BA RS ME, BA RS ME, RS ME XK MK BG RO, ME XK AL, XK AL MK,
        AL MK GR, MK GR BG, GR BG TR, BG TR RO, RO MD UA, MD UA, UA BY RU, BY LT LV RU,
        LT LV RU, LV EE RU, EE RU, FI RU SE NO, NO SE RU""",
    "japan": """
        Aomori Iwate Akita, Iwate Akita Miyagi, Miyagi Akita Yamagata Fukushima, Akita Yamagata,
        Yamagata Fukushima Niigata, Fukushima Ibaraki Tochigi Gunma Niigata,
        Ibaraki Tochigi Saitama Chiba, Tochigi Gunma Saitama, Gunma Saitama Niigata Nagano,
        Saitama Chiba Tokyo Yamanashi Nagano, Chiba Tokyo, Tokyo Kanagawa Yamanashi,
        Kanagawa Yamanashi Shizuoka, Niigata Toyama Nagano, Toyama Ishikawa Nagano Gifu,
        Ishikawa Fukui Gifu, Fukui Gifu Shiga Kyoto, Yamanashi Nagano Shizuoka,
        Nagano Gifu Shizuoka Aichi, Gifu Aichi Mie Shiga, Shizuoka Aichi, Aichi Mie,
        Mie Shiga Kyoto Nara Wakayama, Shiga Kyoto, Kyoto Osaka Hyogo Nara,
        Osaka Hyogo Nara Wakayama, Hyogo Tottori Okayama, Nara Wakayama,
        Tottori Shimane Okayama Hiroshima, Shimane Hiroshima Yamaguchi, Okayama Hiroshima,
        Hiroshima Yamaguchi, Tokushima Kagawa Ehime Kochi, Kagawa Ehime, Ehime Kochi,
        Fukuoka Saga Kumamoto Oita, Saga Nagasaki, Kumamoto Oita Miyazaki Kagoshima,
        Oita Miyazaki, Miyazaki Kagoshima""",
}
SEA = {
    "west": "AK WA, HI CA",
    "east": "",
    "europe": "GB FR, DK SE, EE FI, IS NO, MT IT, CY TR",
    "japan": "Hokkaido Aomori, Yamaguchi Fukuoka, Hiroshima Ehime, Okayama Kagawa, Hyogo Tokushima",
}

every_board = pytest.mark.parametrize("board", [*map(shipped_board, SEA)], ids=[*SEA])


def listed(board, text):
    codes = {area.name: area.code for area in board.areas}
    rows = ([codes.get(word, word) for word in row.split()] for row in text.split(",") if row)
    return {frozenset((first, other)) for first, *others in rows for other in others}


def on_land(board):
    if board.id in LAND:
        return listed(board, LAND[board.id])
    borders = map(frozenset, shipped_board("classic").borders)
    return {border for border in borders if border <= {*board.codes}}


def outlines(board):
    return {code: outline_of(shape.rings) for code, shape in geometry_of(board).shapes.items()}


def rectangle(left, top, width, height):
    return shapely.box(left, top, left + width, top + height)


@pytest.mark.parametrize(
    ("board_id", "areas", "rounds", "boxes"),
    [("west", 25, 4, 2), ("east", 25, 4, 2), ("europe", 42, 7, 3), ("japan", 47, 8, 3)],
)
def test_its_size_and_length(board_id, areas, rounds, boxes):
    board = shipped_board(board_id)
    assert (len(board.areas), board.rounds, board.boxes) == (areas, rounds, boxes)
    sizes = [*map(len, board.regions.values())]
    assert max(sizes) - min(sizes) <= 1


def test_the_halves_make_the_fifty_states():
    west, east, classic = map(shipped_board, ("west", "east", "classic"))
    halves = sorted((area.code, area.name) for area in west.areas + east.areas)
    assert halves == [(area.code, area.name) for area in classic.areas]


@every_board
def test_the_rules_have_the_true_borders(board):
    assert {*map(frozenset, board.borders)} == on_land(board) | listed(board, SEA[board.id])


@every_board
def test_the_drawing_shows_each_border_and_no_other(board):
    geometry, land = geometry_of(board), outlines(board)
    assert {frozenset(edge[:2]) for edge in shared_edges(geometry.shapes)} == on_land(board)
    pairs = combinations(board.codes, 2)
    assert {(a, b) for a, b in pairs if land[a].dwithin(land[b], 2)} <= {*board.borders}
    ends = (shapely.multipoints([link[0], link[-1]]) for link in geometry.links)
    joined = {frozenset(c for c in land if land[c].boundary.dwithin(end, 0.5)) for end in ends}
    assert joined == listed(board, SEA[board.id])


@every_board
def test_each_region_hangs_together(board):
    for codes in board.regions.values():
        reached = {codes[0]}
        for _ in codes:
            reached |= {n for code in reached for n in board.neighbours[code] if n in codes}
        assert {board.name_of(code) for code in {*codes} - reached} <= {"Okinawa"}


@every_board
def test_every_area_has_room_to_write_in(board):
    land = outlines(board)
    for code, shape in geometry_of(board).shapes.items():
        home = rectangle(*shape.callout.box) if shape.callout else land[code]
        assert shape.radius >= 12, code
        assert home.contains(shapely.Point(shape.spot).buffer(shape.radius - 0.5)), code
        assert home.contains(shapely.Point(shape.tag)), code


@every_board
def test_boxes_lie_in_the_open_sea(board):
    geometry, land = geometry_of(board), shapely.union_all([*outlines(board).values()])
    callouts = [rectangle(*s.callout.box) for s in geometry.shapes.values() if s.callout]
    for box in (rectangle(*geometry.plate, *PLATE_SIZE), rectangle(*geometry.score, *SCORE_SIZE)):
        assert not shapely.intersects(box, [land, *callouts]).any()
    assert not shapely.intersects(land, callouts).any()


def test_crimea_is_part_of_ukraine_and_cyprus_is_whole():
    land = outlines(shipped_board("europe"))
    simferopol = shapely.Point(*to_board([(34.1, 45.1)]))
    assert [code for code in land if land[code].contains(simferopol)] == ["UA"]
    assert len(land["CY"].geoms) == 1
