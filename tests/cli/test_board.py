import json
import subprocess
import sys

import pytest

from dicetrip.boards.files import write_bytes
from dicetrip.match import writing
from tests.games import random_game, run_dicetrip
from tests.printing.paper import texts
from tests.rules.oracle import BOARDS
from tools.maps.generated import random_board

BOARD = random_board(5, 12)


@pytest.fixture
def board_file(tmp_path):
    (path := tmp_path / "mine.dicetrip-board").write_bytes(write_bytes(BOARD))
    return path


def test_a_shipped_board_as_one_line_of_json():
    (line,) = run_dicetrip("board", "Atlas", "--json").stdout.splitlines()
    fields, near = json.loads(line), BOARDS["neighbours"]["atlas"]
    assert fields.pop("borders") == sorted([a, b] for a in near for b in near[a] if a < b)
    areas = fields.pop("areas")
    assert areas[0] == {"code": "AK", "id": "AK", "name": "Alaska", "region": "orange"}
    assert len(areas) == 50 and fields == {"name": "Atlas", "rounds": 8, "powers": 3}


def test_a_boards_file_in_words(board_file):
    said = run_dicetrip("board", board_file).stdout
    assert said.startswith("Random 5: 12 areas, ") and "2 rounds, 1 box of each power." in said
    assert all(area.name in said for area in BOARD.areas)


def test_games_on_a_boards_file_verify_and_print_once_it_is_gone(board_file, tmp_path):
    blank, sheet = tmp_path / "blank.pdf", tmp_path / "sheet.pdf"
    run_dicetrip("print", "--blank", "rolling-america", "--board", board_file, "-o", blank)
    assert "After two rounds, cross every blank area" in texts(blank)[0]
    games = ("--bots", "expert,easy", "--games", 2, "--out", tmp_path / "games")
    assert (
        run_dicetrip("simulate", "rolling-america", *games, "--board", board_file).returncode == 0
    )
    board_file.unlink()
    game, _ = (tmp_path / "games").iterdir()
    assert json.loads(run_dicetrip("verify", game, "--json").stdout)["finished"]
    run_dicetrip("print", game, "-o", sheet)
    assert all(part in texts(sheet)[0] for part in ("Random 5", *BOARD.codes))


@pytest.mark.parametrize(
    ("source", "status", "cause"),
    [("nowhere", 2, "no such board"), ("gone.json", 1, "can't be read"), (__file__, 1, "damaged")],
)
def test_a_board_that_is_refused(source, status, cause):
    simulate = ("simulate", "rolling-america", "--bots", "easy", "--games", 1, "--board", source)
    for command, expected in ((simulate, status), (("board", source), 1)):
        done = run_dicetrip(*command)
        assert (done.returncode, done.stdout) == (expected, "") and cause in done.stderr


def test_verify_reads_no_outline_of_a_shipped_board(tmp_path):
    game = tmp_path / "game.dicetrip"
    game.write_bytes(writing.write_bytes(random_game("rolling-america", 1, 1, board="atlas")))
    command = [sys.executable, "-X", "importtime", "-m", "dicetrip", "verify", game]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "dicetrip.rules.boards" in imported and "dicetrip.boards" not in imported
