"""How a screen reader is noticed on Windows. tests/by_ear does it with a real Orca on Linux."""

import ctypes
import sys

import pytest
from PySide6.QtGui import QAccessible

from dicetrip.ui.kit.screen_reader import screen_reader_running


@pytest.mark.skipif(sys.platform != "win32", reason="Narrator is Windows's.")
def test_narrator_is_noticed_for_as_long_as_it_runs(qapp, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    if screen_reader_running():
        pytest.skip("A real screen reader is running.")
    kernel = ctypes.windll.kernel32
    narrator = kernel.CreateMutexW(None, False, "NarratorRunning")
    try:
        assert screen_reader_running()
    finally:
        kernel.CloseHandle(narrator)
    assert not screen_reader_running()
