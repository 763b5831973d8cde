"""A board's file, and the board that a record carries."""

import json
from copy import deepcopy
from random import Random

import pytest

from dicetrip.boards import files
from dicetrip.boards.files import BadBoard, make_board, read_fields, write_fields
from dicetrip.boards.geometry import geometry_of
from dicetrip.boards.loading import load_board
from dicetrip.boards.making.editing import without_area
from dicetrip.match.challenges import invitation
from dicetrip.match.reading import BadRecord, read_bytes
from dicetrip.match.writing import write_bytes
from dicetrip.resources import resource
from dicetrip.rules.boards import SUFFIX, shipped_board, shipped_ids
from tests.games import random_game
from tools.maps.generated import random_board

AMERICA = "rolling-america"
SMALL = random_board(5, 12)
FIRST = SMALL.codes[0]


def changed(path, value):
    """The small board's JSON, with another value at a path such as "areas/0/name"."""
    fields = inner = deepcopy(files.write_fields(SMALL))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return fields


@pytest.mark.parametrize(
    ("size", "rounds", "boxes"),
    [
        (12, 2, 1),
        (15, 2, 1),
        (16, 3, 1),
        (24, 4, 1),
        (25, 4, 2),
        (47, 8, 3),
        (75, 12, 5),
        (100, 16, 6),
    ],
)
def test_rounds_and_boxes_follow_the_size(size, rounds, boxes):
    board = random_board(1, size)
    assert (board.rounds, board.boxes) == (rounds, boxes)


@pytest.mark.parametrize("board_id", shipped_ids())
def test_a_shipped_file_passes_the_checks_that_a_launch_skips(board_id):
    (path,) = resource("maps").glob(f"*-{board_id}{SUFFIX}")
    assert files.write_fields(files.read_file(path)) == files.write_fields(shipped_board(board_id))
    assert load_board(path) is load_board(board_id.upper()) is shipped_board(board_id)


@pytest.mark.parametrize("seed", range(5))
def test_a_board_comes_back_from_its_file_in_any_order_and_indentation(seed):
    board = random_board(seed)
    fields = files.write_fields(board)
    fields |= {"areas": fields["areas"][::-1], "borders": [b[::-1] for b in fields["borders"]]}
    for data in (files.write_bytes(board), json.dumps(fields, indent=4).encode("utf-16")):
        assert files.write_bytes(files.read_bytes(data)) == files.write_bytes(board)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", "dicetrip", "not a Dicetrip board"),
        ("version", 2, "newer version"),
        ("name", " ", '"name" must be one line of 1 to 60'),
        ("word", "shire", "not a choice"),
        ("areas", [{}] * 11, "12 to 100 areas, not 11"),
        ("areas", [{}] * 101, "12 to 100 areas, not 101"),
        (
            "areas",
            [a._replace(region="red")._asdict() for a in SMALL.areas],
            "orange region is empty",
        ),
        ("areas/1/code", FIRST, f"Two areas have the code {FIRST}"),
        ("areas/0/code", "A1", "two or three capitals"),
        ("areas/0/code", "AB\n", "two or three capitals"),
        ("areas/0/name", "a\x1b[2J", f'Area {FIRST}: "name" must be one line'),
        ("areas/0/name", "\ud800", "must be one line"),
        ("areas/0/region", "wild", "not a region's color"),
        ("borders/0", [FIRST, FIRST], "two different areas"),
        ("borders/0", [FIRST, "NONE"], '"NONE" is not the code'),
        ("borders", [[]] * 401, "at most 400 borders"),
        (f"drawing/shapes/{FIRST}", None, f'"{FIRST}" is missing'),
        (f"drawing/shapes/{FIRST}/outline", 'M1,1 2,2 3,1Z"/><script>', "straight lines"),
        (f"drawing/shapes/{FIRST}/outline", "M1,1 2,2Z", "straight lines"),
        (f"drawing/shapes/{FIRST}/outline", "M1,1 2,2 3,641Z", "from 0 to 640"),
        (f"drawing/shapes/{FIRST}/spot", [True, 1], "from 0 to 1000, not true"),
        (f"drawing/shapes/{FIRST}/radius", 0, "from 6 to 40"),
        ("drawing/score", [900, 10], "from 0 to 830"),
        ("drawing/scenery", "M1,1" + " 22.5,33.5" * 12_000 + "Z", "more than 120 kB"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_fault_is_named(path, value, cause):
    with pytest.raises(BadBoard) as refusal:
        files.read_bytes(json.dumps(changed(path, value)).encode())
    assert cause in str(refusal.value)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield "/".join(map(str, (*path, key)))
            yield from paths_in(value[key], (*path, key))


def test_whatever_is_put_anywhere_is_refused_or_plays():
    odd = (None, True, -1, 7, 10**400, 1.5, "", "M", "M.,. .,. .,.", FIRST, [], [[]], {}, {"": []})
    whim, paths, accepted = Random(1), [*paths_in(files.write_fields(SMALL))], 0
    for _ in range(1500):
        try:
            board = files.read_fields(changed(whim.choice(paths), whim.choice(odd)))
        except BadBoard as refusal:
            assert str(refusal).endswith(".")
        else:
            accepted += 1
            assert geometry_of(board).shapes.keys() == board.neighbours.keys()
            assert random_game(AMERICA, 1, 1, board=board).is_over
    assert 0 < accepted < 750


def test_only_the_formats_own_keys_are_kept():
    fields = changed("drawing/onload", "alert(1)") | {"shipping": {"record_version": 1}}
    assert files.read_fields(fields) == SMALL


def test_results_outlast_new_names_of_areas_but_not_new_borders():
    areas = [area._replace(name="Renamed") for area in SMALL.areas]
    renamed = make_board(SMALL.name, areas, SMALL.borders, geometry_of(SMALL))
    cut = make_board(SMALL.name, SMALL.areas, SMALL.borders[1:], geometry_of(SMALL))
    assert renamed != SMALL and renamed.results_id == SMALL.results_id != cut.results_id


def test_a_record_carries_any_board_that_is_not_shipped():
    record = random_game(AMERICA, 1, 3, board=SMALL)
    for saved in (record, invitation(record, 0, "Friend")):
        fields = json.loads(data := write_bytes(saved))
        assert fields["version"] == 3 and fields["options"]["board"] == files.write_fields(SMALL)
        assert read_bytes(data).record == saved


@pytest.mark.parametrize("board_id", shipped_ids())
def test_a_shipped_board_is_named_in_the_oldest_version_that_knows_it(board_id):
    fields = json.loads(write_bytes(random_game(AMERICA, 1, 3, 4, board=board_id)))
    assert fields["options"]["board"] == board_id
    assert fields["version"] == (1 if board_id in ("classic", "atlas") else 3)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version": 3', b'"version": 2', '"board" must be text'),
        (b'"region": "red"', b'"region": "pink"', "In its board: Area"),
        (b'"states": ["', b'"states": ["ZZ', "is not an area's code"),
    ],
)
def test_a_fault_in_a_carried_board_or_its_events(old, new, cause):
    data = write_bytes(random_game(AMERICA, 1, 3, board=SMALL))
    with pytest.raises(BadRecord) as refusal:
        read_bytes(data.replace(old, new))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"neighbors": ["ZZZ"]}, "not the code of one of its areas"),
        ({"neighbors": [[]]}, '"neighbors"'),
        ({"name": "two\nlines"}, "must be one line"),
        ({"outline": ""}, '"outline" is missing'),
    ],
)
def test_an_area_that_is_left_out_is_checked_like_any_other(change, cause):
    board = random_board(5, 20)
    fields = write_fields(without_area(board, max(board.regions.values(), key=len)[0]))
    (gone,) = fields["drawing"]["left_out"]
    with pytest.raises(BadBoard, match=cause):
        read_fields(fields | {"drawing": fields["drawing"] | {"left_out": [gone | change]}})
