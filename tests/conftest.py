import gc
import os
import sys
import time
from itertools import count

import pytest
from hypothesis import settings

from dicetrip.words import ENGLISH, language
from tools.chance import seeded

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"
os.environ["LANGUAGE"] = "en"
os.environ.pop("XDG_CURRENT_DESKTOP", None)  # KDE has a menu of its own.
if sys.platform == "win32":
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%SYSTEMROOT%\Fonts")
# No test may reach a real printer.
os.environ["CUPS_SERVER"] = "/nonexistent/cups.sock"
# Every host, here or in a process of its own, takes a free port on loopback.
os.environ["DICETRIP_LISTEN"] = "127.0.0.1"
# No test may reach a real loudspeaker.
os.environ["DICETRIP_SOUND"] = "off"
# No test may keep the real screen awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
# The tests begin at about noon, so that none of them meets midnight or a change of the clocks.
if hasattr(time, "tzset"):
    os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12:+}"
    time.tzset()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks through all the tests and their modules.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, has a home of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DICETRIP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_chance():
    with seeded():
        yield


@pytest.fixture(autouse=True)
def english_again():
    yield
    if language() is not ENGLISH:
        from dicetrip.ui.shell.language import install_language

        install_language(ENGLISH)


@pytest.fixture
def launch(qtbot, home):
    """Opens a main window on the start screen. A dialog left open fails the test."""
    from tests.ui import driver

    windows = []

    def launch(folder=home, **how):
        windows.append(driver.open_window(folder, **how))
        return windows[-1]

    yield launch
    left_open = [dialog.windowTitle() for dialog in driver.dialogs()]
    for window in windows:
        driver.dispose(window)
    assert not left_open


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Tests press at once, where a person would first look. So every change counts as seen."""
    seconds = count(step=10)
    monkeypatch.setattr("dicetrip.ui.kit.gestures.monotonic", lambda: next(seconds))
