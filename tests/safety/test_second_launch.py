import json
import signal
import sys
from pathlib import Path

import pytest

from dicetrip.match.challenges import invitation
from dicetrip.match.writing import write_bytes
from tests.games import random_game, run_dicetrip


def seed_of(sight):
    return sight.record and json.loads(sight.record)["seed"]


def test_it_hands_its_file_to_the_running_window(start, game_file, home, tmp_path):
    first = start(game_file())
    in_hand = first.do("move").record
    file = game_file("dodge-dice", "陽菜's spiel ü %20", seed=2)

    second = run_dicetrip(file.name, cwd=tmp_path)
    assert (second.returncode, second.stderr) == (0, "")
    first.wait_for(lambda sight: seed_of(sight) == 2)
    assert in_hand in [path.read_text("utf-8") for path in home.glob("games/*")]

    assert run_dicetrip().returncode == 0
    assert seed_of(first.do("look")) == 2


def test_a_killed_window_leaves_its_place_to_the_next(start, game_file):
    killed = start()
    killed.do("look")
    assert run_dicetrip().returncode == 0
    killed.kill()

    heir = start()
    heir.do("look")
    assert run_dicetrip(game_file(seed=3)).returncode == 0
    heir.wait_for(lambda sight: seed_of(sight) == 3)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_window_that_ends_without_answering_leaves_the_file_to_the_second(start, game_file):
    frozen = start()
    frozen.do("look")
    assert run_dicetrip().returncode == 0, "It has begun to listen."
    frozen.process.send_signal(signal.SIGSTOP)
    second = start(game_file(seed=4))
    assert second.process.stdout.readline() == "Waiting for the first window.\n"
    frozen.kill()
    assert seed_of(second.do("look")) == 4


def test_a_history_is_imported_by_the_first_launch_and_by_a_second(start):
    histories = Path(__file__).parents[1] / "data" / "rezipped"
    first = start(histories / "folder.zip")
    first.wait_for(lambda sight: any("folder.zip: 1 new" in label for label in sight.labels))
    assert run_dicetrip(histories / "backslash.zip").returncode == 0
    first.wait_for(lambda sight: any("Imported backslash.zip" in label for label in sight.labels))


def test_a_challenge_is_offered_by_the_first_launch_and_by_a_second(start, tmp_path):
    for name in ("Ada", "Bo"):
        record = invitation(random_game("rolling-america", [name], 5), 0, "Friend")
        (tmp_path / name).write_bytes(write_bytes(record))
    first = start(tmp_path / "Ada")
    first.wait_for(lambda sight: "Challenge from Ada" in sight.labels)
    assert run_dicetrip(tmp_path / "Bo").returncode == 0
    first.wait_for(lambda sight: "Challenge from Bo" in sight.labels)
