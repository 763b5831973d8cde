import json
import time
from random import Random

import pytest

from dicetrip.match.reading import read_file


@pytest.mark.parametrize(
    ("game_id", "kills"),
    [
        ("rolling-america", 2),
        ("dodge-dice", 1),
        pytest.param("rolling-america", 100, marks=pytest.mark.soak),
        pytest.param("dodge-dice", 100, marks=pytest.mark.soak),
    ],
)
def test_a_killed_game_reopens_with_at_most_one_move_gone(start, game_file, home, game_id, kills):
    chance, diary = Random(kills), home.parent / "diary"
    program, whole_lines = start(game_file(game_id)), []
    for _ in range(kills):
        diary.write_text("".join(line + "\n" for line in whole_lines))
        program.do("play_for_ever", str(diary))
        while diary.read_text().count("\n") < len(whole_lines) + 3:
            program.do("look")
        # Much of this time is spent in the middle of a save.
        time.sleep(chance.uniform(0.02, 0.3))
        program.kill()
        *whole_lines, _ = diary.read_text().split("\n")
        # A game that was never rolled is not kept, so starting one is no move.
        last_two = [text for text in map(json.loads, whole_lines) if json.loads(text)["events"]][
            -2:
        ]

        program = start()
        reopened = program.do("click", "Continue", "View")
        assert reopened.record in last_two
        assert not (reopened.messages or reopened.notice)
    assert len(set(whole_lines)) > kills, "Moves were made."
    assert all(read_file(path) for path in home.glob("games/*.dicetrip"))
    assert not (home / "logs").exists()
