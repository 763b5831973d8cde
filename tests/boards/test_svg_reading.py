"""What is read of an SVG map, and what is refused."""

import gzip
import json
import subprocess
import sys

import pytest

from dicetrip.boards.files import BadBoard, write_bytes
from dicetrip.boards.geometry import geometry_of
from dicetrip.boards.loading import load_board
from dicetrip.boards.making.polygons import outline_of
from dicetrip.boards.svg.importing import import_svg
from tests.boards.drawn import (
    SAMPLES,
    borders_by,
    box,
    code_of,
    grid,
    grid_borders,
    imported,
    svg,
)

WOODS = [
    ["Alder", "Birch", "Cedar", "Dogwood"],
    ["Elm", "Fir", "Ginkgo", "Hazel"],
    ["Ivy", "Juniper", "Kapok", "Löwen Tal"],
]
NAMES = {f"c{x}r{y}": name for y, row in enumerate(WOODS) for x, name in enumerate(row)}


def names(board):
    return sorted(area.name for area in board.areas)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.svg")), ids=lambda path: path.stem)
def test_every_program_draws_the_same_twelve_woods(path):
    board = load_board(path)
    assert (board.name, names(board)) == (path.stem, sorted(NAMES.values()))
    assert borders_by(board, "name") == {frozenset(map(NAMES.get, b)) for b in grid_borders()}


def test_islands_holes_and_foreign_land_are_kept():
    board = load_board(SAMPLES / "wikimedia.svg")
    geometry = geometry_of(board)
    assert len(outline_of(geometry.shapes["LO"].rings).geoms) == 2
    assert len(outline_of(geometry.shapes["FI"].rings).interiors) == 1
    assert geometry.scenery
    assert code_of(board, "lo") == "LO"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_is_known_by_its_contents(tmp_path, encoding):
    (path := tmp_path / "my_woods.txt").write_text(svg(grid()).decode(), encoding)
    board = load_board(path)
    assert (board.name, borders_by(board)) == ("my woods", grid_borders())


def test_the_command_describes_a_map_and_loads_shapely_only_for_that():
    def run(source):
        command = [sys.executable, "-X", "importtime", "-m", "dicetrip", "board", source, "--json"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
        return json.loads(done.stdout), "shapely" in done.stderr

    fields, loaded = run(SAMPLES / "web-package.svg")
    assert (fields["rounds"], fields["powers"], len(fields["borders"]), loaded) == (2, 1, 17, True)
    assert [fields["areas"][0][key] for key in ("code", "id", "name")] == ["AL", "WD-AL", "Alder"]
    assert not run("classic")[1]


@pytest.mark.parametrize(
    "extra",
    [
        '<g id="legend"><rect x="450" y="0" width="60" height="60"/></g>',
        '<rect x="450" y="0" width="60" height="60" fill="red"/>',
        '<rect id="inset" x="420" y="0" width="90" height="90" fill="none"/>',
        '<path id="Baltic_Sea" fill="#aad3ff" d="M400 0h150v300h-150z"/>',
        '<path id="Country" d="M0 0h400v300h-400z"/>',
        '<path fill="gray" d="M2 2h100v100h-100z"/>',
        '<circle id="Capital" cx="50" cy="50" r="5" fill="red"/>',
        '<path id="Road" fill="none" d="M10 10L390 50L200 290"/>',
        '<path id="Unseen" visibility="hidden" d="M400 0h100v100h-100z"/>',
        '<path id="Broken" transform="rotate(x)" d="M400 0h1e999v100z"/>',
        '<g id="Towns">' + "".join(f'<path d="M{x}20 120h5v5h-5z"/>' for x in range(4)) + "</g>",
    ],
)
def test_decoration_is_left_out(extra):
    board = imported(extra, grid())
    assert (len(board.areas), borders_by(board)) == (12, grid_borders())


def test_an_area_may_be_called_lake_or_be_blue():
    shapes = [box(f"s{n}", n * 100, 0, more=f'name="Area {n}"') for n in range(12)]
    lake, blue = (
        box("l", 0, 100, more='name="Lake"'),
        box("b", 100, 100, more='name="B" fill="blue"'),
    )
    assert {"Lake", "B"} < {*names(imported(*shapes, lake, blue))}


def test_numbered_pieces_are_one_area_and_namesakes_are_two():
    pieces = box("Michigan1", 0, 300), box("Michigan2", 200, 300)
    assert names(imported(grid(), *pieces)).count("Michigan") == 1
    namesakes = box("be", 0, 300, more='name="Limburg"'), box("nl", 100, 300, more='name="Limburg"')
    assert names(imported(grid(), *namesakes)).count("Limburg") == 2


def test_ids_lose_the_prefix_that_all_have():
    shapes = (box(f"sm_state_{name.lower()}", n * 100, 0) for n, name in enumerate(NAMES.values()))
    assert {"Alder", "Löwen Tal"} < {*names(imported(*shapes))}


def test_shapes_without_names_get_some():
    board = imported(*(box(f"path{n}", n * 100, 0) for n in range(12)))
    assert board.areas[1][:2] == ("AB", "Area AB")


def test_names_stay_text_and_nothing_else_is_kept(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("SECRET")
    (other := tmp_path / "other.svg").write_bytes(svg(box("SECRET", 400, 0)))
    doctype = f'<!DOCTYPE svg [<!ENTITY outside SYSTEM "{secret.as_uri()}">]>'.encode()
    data = doctype + svg(
        grid(),
        '<path onclick="SECRET()" d="M0 300h100v100H0z">',
        f"<title>&lt;b>Bold&lt;/b>\n&outside;\x7f{'!' * 99}</title></path>",
        f'<script>SECRET()</script><use href="{other.as_uri()}#SECRET"/><image href="{other}"/>',
    )
    board = import_svg(data, "\ud800\n")
    assert (board.name, len(board.areas)) == ("My map", 13)
    assert "<b>Bold</b> " + "!" * 48 in names(board)
    assert b"SECRET" not in write_bytes(board)


def test_a_few_specks_too_many_become_scenery():
    specks = (box(f"speck{chr(97 + n)}", 1020, n * 50, 12, 12) for n in range(3))
    board = imported(grid(10, 10), *specks)
    assert borders_by(board) == grid_borders(10, 10)


def test_a_map_with_too_many_areas_is_played_by_its_groups():
    def strips(x):
        return "".join(box(f"x{x}y{y}", x * 100, y * 10, 100, 10) for y in range(9))

    groups = (f'<g id="{name}">{strips(x)}</g>' for x, name in enumerate(NAMES.values()))
    assert names(imported(*groups)) == sorted(NAMES.values())


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
DOUBLING = "".join(
    f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40)
)
SCRIBBLE = "".join(f"L{n * 7919 % 1000} {n * 104729 % 997}" for n in range(9000))
REFUSED = {
    "empty": (b"", "not an SVG file"),
    "picture": (b"\x89PNG\r\n", "not an SVG file"),
    "compressed": (gzip.compress(svg(grid())), "as plain SVG"),
    "web page": (b"<html><svg/></html>", "not an SVG file"),
    "cut short": (svg("\n", grid())[:-9], "damaged at line 2"),
    "encoding": (b'<?xml version="1.0" encoding="Shift_JIS"?><svg/>', "as UTF-8"),
    "photo": (svg('<image href="map.png"/>'), "No outlines"),
    "eleven": (svg(grid(11, 1)), "at least 12 areas, and this map has 11."),
    "101": (svg(grid(10, 10), box("more", 1000, 0)), "at most 100 areas, and this map has 101."),
    "900": (svg(grid(30, 30)), "this map has 900."),
    "nested entities": (
        f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]><svg>&e9;</svg>'.encode(),
        "entities",
    ),
    "long entity": (
        f'<!DOCTYPE svg [<!ENTITY e "{"a" * 9999}">]><svg>{"&e;" * 9999}</svg>'.encode(),
        "entities",
    ),
    "endless use": (svg('<g id="g0"/>', DOUBLING), "too many parts"),
    "use of itself": (svg('<g id="a"><use href="#a"/></g>'), "No outlines"),
    "deep": (svg("<g>" * 5000, "</g>" * 5000), "too many parts"),
    "endless closing": (svg(f'<path d="M0 0h9v9{"z" * 400_000}"/>'), "too many parts"),
    "scribble": (svg(grid(), f'<path d="M0 0{SCRIBBLE}z"/>'), "too many parts"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_cause(case):
    data, cause = REFUSED[case]
    with pytest.raises(BadBoard, match=cause):
        import_svg(data, "Test")


def test_a_file_over_20_mb_is_refused(tmp_path):
    (path := tmp_path / "large.svg").write_bytes(svg(grid()) + b" " * 20 * 1024 * 1024)
    with pytest.raises(BadBoard, match="larger than 20 MB"):
        load_board(path)


def test_progress_rises_and_can_cancel():
    steps = []
    board = import_svg(svg(grid()), "Test", lambda done, steps_in_all: steps.append(done))
    assert len(steps) > 10 and steps == sorted({*steps}) and steps[-1] < 100
    assert board == imported(grid())

    def cancel(done, _):
        if done > 10:
            raise ValueError("canceled")

    with pytest.raises(ValueError, match="canceled"):
        import_svg(svg(grid()), "Test", cancel)
