"""Small screens, and larger text."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow

from tests.ui.driver import choose, dispose, notice_of, open_record, open_window, settle
from tests.ui.fitting import assert_unclipped
from tests.ui.positions import america, roll
from tests.ui.screens import SCREENS
from tests.ui.small_screen import COMMANDS


# What a task bar leaves of 1920×1080 at 200 %, of a netbook, and of 1366×768 at 125 %.
@pytest.mark.parametrize(("width", "height"), [(960, 492), (1024, 560), (1093, 566)])
def test_the_window_and_its_dialogs_open_inside_the_screen(home, tmp_path, width, height):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "window_size": [1900, 1000]}))
    screen = {"name": "small", "width": width, "height": height}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    # Relative, since Qt would split a Windows path at its colon.
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json"}
    roots = [str(Path(__file__).parents[2]), environment.get("PYTHONPATH", "")]
    environment["PYTHONPATH"] = os.pathsep.join(roots)
    command = [sys.executable, "-m", "tests.ui.small_screen"]
    places = json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))
    assert list(places) == ["window", *COMMANDS]
    for name, (left, top, right, bottom) in places.items():
        assert 0 <= left < right < width and 0 <= top < bottom < height, name


def text_height(window):
    settle()
    return window.page.banner.message.fontInfo().pixelSize()


def at_play(window):
    open_record(window, america(roll("blue 3", "wild 6")))
    return window


def test_the_keys_change_the_size_of_text_and_it_is_remembered(qtbot, home):
    window = at_play(open_window(home))
    sizes = [text_height(window)]
    for key in (Qt.Key.Key_Minus, Qt.Key.Key_Plus, Qt.Key.Key_Plus, Qt.Key.Key_Equal):
        QTest.keyClick(window, key, Qt.KeyboardModifier.ControlModifier)
        sizes.append(text_height(window))
    assert sizes == [15, 13, 15, 16, 18]
    dispose(window)
    window = at_play(open_window(home))
    assert text_height(window) == 18
    dispose(window)


@pytest.mark.parametrize("screen", ["setup", "america", "dodge's end", "america's display"])
def test_the_largest_text_still_fits(window, screen):
    for _ in range(6):
        choose(window, "Larger Text")
    assert "as large as" in notice_of(window)
    earlier = QApplication.topLevelWidgets()
    SCREENS[screen](window)
    assert_unclipped(window, window.size().toTuple())
    # A widget without a parent outlives its page.
    new = [each for each in QApplication.topLevelWidgets() if each not in earlier]
    assert not [each for each in new if not (each.parent() or isinstance(each, QMainWindow))]


def test_a_small_review_keeps_its_map_large_with_details_too(launch):
    SCREENS["a review's details"](window := launch(size=(960, 500)))
    assert window.page.board.map.width() > 560 and window.page.board.map.height() > 340
