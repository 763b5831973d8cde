"""The copies that a sync program leaves when two computers changed one game."""

from dataclasses import replace

import pytest

from dicetrip.match.writing import write_bytes
from tests.games import random_game
from tests.ui.driver import Key, click, pick_file, press, recent_games
from tests.ui.history.helpers import at_rest, listed, open_history, words_on

WHOLE = random_game("dodge-dice", ["Ada", "Bo"], 1)
BEGUN = replace(WHOLE, events=WHOLE.events[:3], finished=None)


@pytest.mark.parametrize("stem", [WHOLE.id, "put here by hand"], ids=["ours", "by hand"])
def test_they_are_one_game_in_every_list_and_count(home, launch, tmp_path, stem):
    (folder := home / "games").mkdir(parents=True)
    for ending, record in ((" 2", WHOLE), (" (conflicted copy)", WHOLE), ("", BEGUN)):
        (folder / f"{stem}{ending}.dicetrip").write_bytes(write_bytes(record))
    window = launch()
    assert [entry.record.events for entry in recent_games(window.page)] == [WHOLE.events]
    page = open_history(window)
    assert listed(page) == ["Ada, Bo"] and page.games.count.text() == "1 game"

    press(Key.Key_Delete)
    assert "Deleted 1 game." in words_on(at_rest(window)) and not any(folder.iterdir())
    click(page, "Undo delete")
    assert "Brought back 1 game." in words_on(at_rest(window)) and len([*folder.iterdir()]) == 3

    click(page, "Export all…")
    pick_file(tmp_path / "all")
    assert "Exported 1 game " in words_on(at_rest(window))
    click(page.tabs)
    press(Key.Key_Right)
    assert page.statistics.players.model().index(0, 0).data().count("1 game") == 1
