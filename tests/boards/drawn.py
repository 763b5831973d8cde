"""SVG maps that the tests draw."""

from pathlib import Path

from dicetrip.boards.svg.importing import import_svg

SAMPLES = Path(__file__).parents[1] / "data" / "maps"


def svg(*parts, attributes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{"".join(parts)}</svg>'.encode()


def polygon(name, corners, more=""):
    return f'<polygon id="{name}" points="{" ".join(f"{x},{y}" for x, y in corners)}" {more}/>'


def box(name, left, top, width=100, height=100, more=""):
    right, bottom = left + width, top + height
    return polygon(name, [(left, top), (right, top), (right, bottom), (left, bottom)], more)


def grid(columns=4, rows=3):
    """Squares of 100, with ids from c0r0."""
    return "".join(box(f"c{x}r{y}", x * 100, y * 100) for y in range(rows) for x in range(columns))


def grid_borders(columns=4, rows=3):
    return {
        frozenset((f"c{x}r{y}", f"c{x + right}r{y + down}"))
        for x in range(columns)
        for y in range(rows)
        for right, down in ((1, 0), (0, 1))
        if x + right < columns and y + down < rows
    }


def imported(*parts, attributes=""):
    return import_svg(svg(*parts, attributes=attributes), "Test")


def borders_by(board, key="id"):
    named = {area.code: getattr(area, key) for area in board.areas}
    return {frozenset(map(named.get, border)) for border in board.borders}


def code_of(board, shape_id):
    return next(area.code for area in board.areas if area.id == shape_id)
