"""A missing library or display is one sentence, never an abort."""

import struct
import sys
from pathlib import Path

import PySide6
import pytest

from tests.packaging.desktop import environment, eventually, linux_only, output, run, x_display

pytestmark = linux_only

QT = Path(PySide6.__file__).parent / "Qt"
ASK = "from dicetrip.cli import preflight; {}; print(preflight.qt_problem(needs_display={}))"


@pytest.fixture(scope="module")
def display():
    with x_display() as name:
        yield name


@pytest.fixture
def programs(tmp_path):
    """An empty PATH, so that no real message box or package manager is found."""
    (tmp_path / "bin").mkdir()
    return tmp_path / "bin"


def ask(programs, needs_display=True, before="pass", **variables):
    code = ASK.format(before, needs_display)
    return output(sys.executable, "-c", code, env=environment(PATH=programs, **variables)).strip()


def add_program(folder, name, script=""):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def lacking(tmp_path, display):
    """A Qt whose X11 plug-in wants a library that no system has."""
    qt = tmp_path / "PySide6" / "Qt"
    (qt / "plugins" / "platforms").mkdir(parents=True)
    (qt.parent / "__init__.py").touch()
    (qt / "lib").symlink_to(QT / "lib")
    plugin = "plugins/platforms/libqxcb.so"
    binary = (QT / plugin).read_bytes()
    (qt / plugin).write_bytes(binary.replace(b"libxcb-cursor.so.0", b"libxcb-cursor.so.9"))
    known = "preflight.SYSTEM_LIBRARIES['libxcb-cursor9'] = ['libxcb-cursor.so.9']"
    return {"PYTHONPATH": tmp_path, "DISPLAY": display, "before": known}


def test_a_working_display_is_no_problem(programs, display):
    assert ask(programs, DISPLAY=display) == "None"


def test_the_window_without_a_display_says_so_and_exits(tmp_path):
    done = run(sys.executable, "-m", "dicetrip", env=environment(DICETRIP_HOME=tmp_path))
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    assert "no display" in sentence


def test_a_display_that_refuses_us_is_named(programs, tmp_path):
    fields = (b"", b"", b"MIT-MAGIC-COOKIE-1", bytes(range(16)))
    cookie = tmp_path / "cookie"
    cookie.write_bytes(b"\xff\xff" + b"".join(struct.pack(">H", len(f)) + f for f in fields))
    with x_display("-auth", cookie) as locked:
        assert f"can't reach the display (DISPLAY={locked})" in ask(programs, DISPLAY=locked)
        assert ask(programs, DISPLAY=locked, XAUTHORITY=cookie) == "None"


def test_a_dead_wayland_matters_only_without_x11(programs, tmp_path, display):
    dead = tmp_path / "wayland"
    assert f"(WAYLAND_DISPLAY={dead})" in ask(programs, WAYLAND_DISPLAY=dead)
    assert ask(programs, WAYLAND_DISPLAY=dead, DISPLAY=display) == "None"


def test_printing_needs_no_display_whatever_the_desktop_asks_for(programs):
    code = ASK.format("from PySide6.QtGui import QGuiApplication", False)
    code += "; print(QGuiApplication([]).platformName())"
    said = output(sys.executable, "-c", code, env=environment(QT_QPA_PLATFORM="xcb"))
    assert said.split() == ["None", "offscreen"]


@pytest.mark.parametrize(
    ("manager", "remedy"),
    [
        ("apt-get", "sudo apt-get install libxcb-cursor9"),
        ("dnf", "sudo dnf install 'libxcb-cursor.so.9()(64bit)'"),
        ("other", "Debian calls it libxcb-cursor9"),
    ],
)
def test_a_missing_library_is_named_with_its_package(programs, lacking, manager, remedy):
    add_program(programs, manager)
    sentence = ask(programs, **lacking)
    assert "needs the system library libxcb-cursor.so.9" in sentence
    assert remedy in sentence


def test_without_a_terminal_the_sentence_goes_on_the_desktop(programs, lacking, tmp_path):
    shown = tmp_path / "shown"
    add_program(programs, "xmessage", f"echo \"$2\" > '{shown}'")
    sentence = ask(programs, **lacking)
    assert eventually(lambda: shown.exists() and shown.read_text().strip()) == sentence
