"""Settings that version 1's window wrote, each of them changed. The file never changes."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox

from dicetrip.match.record import Player
from dicetrip.storage.home import Home
from dicetrip.ui.window import MainWindow
from tests.ui.driver import (
    button,
    choose,
    click,
    dialogs,
    dispose,
    from_the_box,
    listed_players,
    notice_of,
    player_rows,
    preferences_of,
    roll_in_tray,
    round_in_tray,
    wait_until,
)

V1 = Path(__file__).parents[1] / "data" / "v1" / "settings.json"


@pytest.fixture
def window(launch, home):
    home.mkdir()
    shutil.copy(V1, home)
    return launch()


def test_the_preferences(window):
    with preferences_of(window) as dialog:
        lists = [box.currentText() for box in dialog.findChildren(QComboBox)]
        ticked = [
            b.text().replace("&", "") for b in dialog.findChildren(QCheckBox) if b.isChecked()
        ]
    assert lists == ["As the system", "Dark", "Medium", "Slow", "Anyone who hasn't chosen"]
    assert ticked == [
        *("Allowed numbers on the map", "Mark where nothing fits"),
        *("Preview a move's effect", "Odds in Dodge Dice"),
    ]
    assert not (notice_of(window) or window.page.welcome.isVisible())


def test_the_new_games(window):
    click(window.page, "Dodge Dice")
    assert listed_players(window.page) == [Player("<b>Bo</b>"), Player("Robin", "easy")]
    choose(window, "New Game…")
    click(window.page, "Rolling America")
    page = window.page
    assert listed_players(page) == [Player("陽菜"), Player("Robin", "expert")]
    assert player_rows(page)[0].name.itemText(1) == "<b>Bo</b>"
    lists = {box.currentText() for box in page.findChildren(QComboBox)}
    assert button(page, "Atlas").isChecked() and {"Checking: Pencil", "Someone at random"} <= lists


def test_the_dice_and_the_paper(window):
    from_the_box(window, "Dice only")
    assert (round_in_tray(window.page), roll_in_tray(window.page)) == (
        "Round 1 of 8",
        "Roll 2 of 3",
    )
    from_the_box(window, "Blank sheets")
    (dialog,) = dialogs()
    assert "Letter" in [box.currentText() for box in dialog.findChildren(QComboBox)]
    assert dialog.findChildren(QCheckBox)[-1].isChecked()
    dialog.reject()


def test_the_window_and_that_nothing_is_dropped(window, home):
    again = MainWindow(Home.at(home))
    assert again.height() == 700
    again.shell.show_start()
    again.show()
    wait_until(again.isMaximized)
    dispose(again)
    stored = json.loads((home / V1.name).read_bytes())
    # Each remembered name has gained its person's id.
    stored["people"] = [name for name, _, _ in stored["people"]]
    for lineup in ("dodge-dice.players", "rolling-america.players"):
        stored[lineup] = [[name, bot] for name, bot, _ in stored[lineup]]
    assert stored == json.loads(V1.read_bytes())
