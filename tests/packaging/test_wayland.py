"""The window on a real Wayland desktop, judged by that desktop's own screenshots."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from dicetrip.ui.kit.look.themes import LIGHT
from tests.needs import need
from tests.packaging.desktop import environment, eventually, linux_only, output, running

pytestmark = linux_only

FRAME = QColor(LIGHT.outline).rgb()
TITLE_BAR = 30


@contextmanager
def on_weston(folder, size, scale, *arguments):
    """Gives a function that takes a screenshot, and one that lists the windows' sizes in it."""
    weston = [need("weston"), "--backend=headless-backend.so", "--use-pixman", "--no-config"]
    weston += ["--debug", "--idle-time=0", "--socket=wayland", f"--scale={scale}"]
    weston += [f"--width={size[0]}", f"--height={size[1]}"]
    log = folder / "protocol.log"

    def screenshot():
        output("weston-screenshooter", env=env, cwd=folder, timeout=60)
        (file,) = folder.glob("wayland-screenshot*.png")
        image = QImage(str(file)).convertToFormat(QImage.Format.Format_RGB32)
        file.unlink()
        return np.frombuffer(image.bits(), np.uint32).reshape(image.height(), -1).copy()

    def sizes():
        asked = re.findall(
            r"(\d+)\.set_window_geometry\(.*, (\d+), (\d+)\)", log.read_text("utf-8")
        )
        return list({window: (int(w) * scale, int(h) * scale) for window, w, h in asked}.values())

    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as sockets, log.open("w") as protocol:
        env = environment(XDG_RUNTIME_DIR=sockets, WAYLAND_DISPLAY="wayland", HOME=folder)
        env["XDG_CURRENT_DESKTOP"] = "weston"
        with running(*weston, env=env, stderr=subprocess.DEVNULL):
            eventually(Path(sockets, "wayland").exists)
            eventually(lambda: has_panel(screenshot()))
            game = env | {"WAYLAND_DEBUG": "client", "PYTHONPATH": ":".join(sys.path)}
            with running(sys.executable, "-m", "dicetrip", *arguments, env=game, stderr=protocol):
                yield screenshot, sizes


def has_panel(picture):
    return QColor(int(picture[2, 200])).lightness() + 20 < QColor(int(picture[-2, 200])).lightness()


def find_frame(picture, size, scale):
    """What lies in a frame of this size, if all four of its sides can be seen."""
    width, height = size
    framed = picture == FRAME
    corner = 4 * scale  # They are rounded.
    side = slice(corner, -corner)
    for top in np.flatnonzero(framed.sum(axis=1) >= width - 2 * corner):
        for left in np.flatnonzero(framed.sum(axis=0) >= height - 2 * corner):
            box = np.s_[top : top + height, left : left + width]
            found = framed[box]
            whole = found.shape == (height, width)
            if whole and found[[0, -1], side].all() and found[side, [0, -1]].all():
                return picture[box]
    return None


def seen_whole(screenshot, sizes, scale, pick):
    def whole_frame():
        found = find_frame(screenshot(), pick(sizes()), scale) if sizes() else None
        return found is not None and [found]

    return eventually(whole_frame, 30)[0]


@pytest.mark.parametrize(("size", "scale"), [((1366, 768), 1), ((1920, 1080), 1), ((1280, 800), 2)])
def test_the_window_lies_inside_the_screen_with_its_icon(tmp_path, size, scale):
    with on_weston(tmp_path, size, scale) as (screenshot, sizes):
        window = seen_whole(screenshot, sizes, scale, max)
        assert screenshot().shape == (size[1] * scale, size[0] * scale)
    assert f"set_buffer_scale({scale})" in (tmp_path / "protocol.log").read_text("utf-8")
    icon = window[: TITLE_BAR * scale, : TITLE_BAR * scale]
    assert (icon != FRAME).mean() > 0.3


def test_a_message_at_the_start_is_on_top_and_has_an_edge(tmp_path):
    (tmp_path / "junk.dicetrip").write_text("junk")
    with on_weston(tmp_path, (1366, 768), 1, tmp_path / "junk.dicetrip") as (screenshot, sizes):
        eventually(lambda: (screenshot() == QColor(LIGHT.window).rgb()).mean() > 0.2)
        message = seen_whole(screenshot, sizes, 1, min)
    assert message.shape[1] < 700
    assert message[-8, 8] == QColor(LIGHT.window).rgb()
