"""Files that version 1 wrote. They never change, and every later version must open them."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from dicetrip.match.match import Match
from dicetrip.match.reading import read_file
from dicetrip.match.record import Player
from tests.storage.helpers import recent

V1 = Path(__file__).parents[1] / "data" / "v1"


def opened(name):
    return Match(read_file(V1 / f"{name}.dicetrip").record)


@pytest.mark.parametrize(
    ("name", "scores", "winners", "to_act"),
    [
        ("rolling-america-finished", (17, 17), (0,), set()),
        ("rolling-america-drafting", (0, 0, 0), (), {1, 2}),
        ("dodge-dice-finished", (100, 90, 40), (2,), set()),
        ("dodge-dice-roll-waiting", (10, 30), (), {1}),
    ],
)
def test_the_position(name, scores, winners, to_act):
    view = opened(name).view(None)
    assert (view.state.scores, view.state.winners, view.to_act) == (scores, winners, to_act)


def test_the_optional_keys():
    record = opened("rolling-america-finished").record
    assert record.players == (Player("陽菜"), Player("<b>Bo</b>", "expert"))
    assert record.options == {"board": "atlas", "checking": "pencil"}
    assert (record.seed, record.id) == (11, "0" * 31 + "1")
    assert record.started == datetime.fromisoformat("2026-12-25T18:30:00+01:00")
    assert record.finished == datetime.fromisoformat("2026-12-25T18:55:00+01:00")
    assert (record.hinted, record.replayed, record.real_dice) == (True, True, False)

    match = opened("rolling-america-drafting")
    assert match.record.real_dice
    assert [match.view(seat).can_undo for seat in range(3)] == [False, True, False]


def test_the_list_of_recent_games(tmp_path):
    shutil.copytree(V1, tmp_path / "games")
    shutil.copy(V1 / "recent.json", tmp_path)
    assert [record.seed for record in recent(tmp_path, 2)] == [14, 11]
