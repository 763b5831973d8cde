"""Random boards with outlines, for tests: `python -m tools.maps.generated SEED AREAS FILE`.

Areas grow from single cells of a grid. So there are islands, lakes, areas in two pieces, areas
that meet only at a point, call-outs, and lines across water.
"""

import sys
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase

from dicetrip.boards.files import make_board, write_bytes
from dicetrip.boards.geometry import Callout, Geometry, Line, Point, Shape
from dicetrip.rules.boards import REGIONS, SIZES, Area, Board
from dicetrip.words.areas import PLURALS
from tools.maps.board import CALLOUT_HEIGHT, CALLOUT_WIDTH, drawn_borders

Cell = tuple[int, int]

_COLUMNS, _ROWS, _SIDE = 16, 12, 50
_SYLLABLES = "an bel cor dun el far gal hol is jor kal lum mar nor os pel ros sul tor ul ven yr"


@cache
def random_board(seed: int, size: int | None = None) -> Board:
    """The same board for the same arguments. Without a size, it has 12 to 100 areas."""
    chance = Random(seed)
    cells = _grown(chance, size or chance.choice(SIZES))
    codes = _codes(chance, len(cells))
    corners = {
        (x, y): (10 + x * _SIDE + chance.uniform(-3, 3), 20 + y * _SIDE + chance.uniform(-3, 3))
        for x, y in product(range(_COLUMNS + 1), range(_ROWS + 1))
    }
    shapes = {code: _shape(own, corners) for code, own in zip(codes, cells, strict=True)}
    borders = drawn_borders(Geometry(shapes))
    links = []
    for one, other in (chance.sample(codes, 2) for _ in range(chance.randrange(3))):
        borders.add((one, other))
        links.append([shapes[one].rings[0][0], shapes[other].rings[0][0]])
    eastern = sorted(codes, key=lambda code: shapes[code].spot)[::-1][: chance.randrange(4)]
    for number, code in enumerate(sorted(eastern, key=lambda code: shapes[code].spot[1])):
        shapes[code] = _called_out(shapes[code], 100 + 120 * number)
    regions = _regions([own[0] for own in cells])
    areas = [
        Area(code, _name(chance, code), region, f"shape-{code.lower()}")
        for code, region in zip(codes, regions, strict=True)
    ]
    geometry = Geometry(shapes, links, compass=(930, 492))
    return make_board(f"Random {seed}", areas, borders, geometry, chance.choice([*PLURALS]))


def _around(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def _grown(chance: Random, size: int) -> list[list[Cell]]:
    """Each area's cells, from the one that it began with."""
    sea = [*product(range(_COLUMNS), range(_ROWS))]
    chance.shuffle(sea)
    areas = [[sea.pop()] for _ in range(size)]
    free, left = set(sea), chance.randrange(4, 30)
    while len(free) > left:
        own = chance.choice(areas)
        beside = [near for cell in own for near in _around(cell) if near in free]
        if beside or chance.random() < 0.01:
            own.append(chance.choice(beside or sorted(free)))
            free.remove(own[-1])
    return areas


def _shape(cells: list[Cell], corners: dict[Cell, Point]) -> Shape:
    onward: dict[Cell, list[Cell]] = {}
    for x, y in cells:
        square = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, near in enumerate(_around((x, y))):
            if near not in cells:
                onward.setdefault(square[side], []).append(square[side + 1])
    rings: list[Line] = []
    for corner in onward:
        ring = []
        while onward[corner]:
            ring.append(corners[corner])
            corner = onward[corner].pop()
        rings += [ring] if ring else []
    left, top = 10 + cells[0][0] * _SIDE, 20 + cells[0][1] * _SIDE
    return Shape(rings, (left + 25, top + 31), 15, (left + 25, top + 10))


def _called_out(shape: Shape, top: float) -> Shape:
    middle = top + CALLOUT_HEIGHT / 2
    callout = Callout((920, top, CALLOUT_WIDTH, CALLOUT_HEIGHT), (shape.spot, (920, middle)))
    return Shape(shape.rings, (972, middle), 16, (939, middle), callout)


def _regions(homes: list[Cell]) -> list[str]:
    """Three strips from west to east, each cut in two."""
    found: dict[Cell, str] = {}
    size, by_x = len(homes), sorted(homes)
    for strip in range(3):
        by_y = sorted(by_x[size * strip // 3 : size * (strip + 1) // 3], key=lambda cell: cell[1])
        found |= {cell: REGIONS[strip * 2 + n * 2 // len(by_y)] for n, cell in enumerate(by_y)}
    return [found[home] for home in homes]


def _codes(chance: Random, size: int) -> list[str]:
    """On some boards, a few have three letters, and begin with another's two."""
    codes = chance.sample([a + b for a, b in product(ascii_uppercase, repeat=2)], size)
    for number in range(chance.choice((0, 3))):
        codes[number] = codes[-1 - number] + chance.choice(ascii_uppercase)
    return codes


def _name(chance: Random, code: str) -> str:
    return code.title() + "".join(chance.sample(_SYLLABLES.split(), chance.randrange(1, 4)))


if __name__ == "__main__":
    seed, size, file = sys.argv[1:]
    Path(file).write_bytes(write_bytes(random_board(int(seed), int(size))))
