"""The Windows installer, for real: this user's Start menu, registry and saved games."""

import json
import os
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
from pypdf import PdfReader

from dicetrip import __version__
from tests.packaging import guests
from tests.packaging.desktop import (
    ROOT,
    environment,
    eventually,
    output,
    run,
    saves_with_montana,
    write_opening,
)

winreg = pytest.importorskip("winreg", reason="needs Windows")

from tests.packaging import win32  # noqa: E402

pytestmark = [
    pytest.mark.bundle,
    pytest.mark.timeout(900),
    pytest.mark.skipif(
        os.environ.get("DICETRIP_THROWAWAY") != "1",
        reason="installs Dicetrip and adds saved games: set DICETRIP_THROWAWAY=1 to allow it",
    ),
]

SETUP = ROOT / "dist" / f"dicetrip-{__version__}-windows-amd64-setup.exe"
PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Dicetrip")
HOME = Path(os.environ["LOCALAPPDATA"], "dicetrip")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Dicetrip.lnk")
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Dicetrip"
KEYS = [LISTING, r"Software\Classes\.dicetrip", r"Software\Classes\Dicetrip.Game"]


def registry(key, name=""):
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def registered(key):
    return registry(key) or registry(key, "DisplayName")


@contextmanager
def double_click(path):
    os.startfile(path)
    yield


def wait_until_closed():
    """A window goes a moment before its program does."""

    def program_ended():
        try:
            (PROGRAM / "dicetripw.exe").open("ab").close()
        except PermissionError:
            return False
        return True

    eventually(program_ended)


def new_game(folder):
    game = uuid.uuid4().hex
    return game, write_opening(folder / f"Zoë's game 陽菜 {game[:4]}.dicetrip", id=game)


def save_of(game):
    saves = saves_with_montana(HOME)
    return next((path for path in saves if game in path.read_text("utf-8")), None)


def test_from_installing_to_uninstalling(tmp_path, monkeypatch):
    for name in {*os.environ} - {*environment()} | {"DICETRIP_HOME"}:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PATH", str(Path(os.environ["SYSTEMROOT"], "System32")))
    monkeypatch.chdir(tmp_path)

    output(SETUP, "/S")
    assert registry(LISTING, "DisplayVersion") == __version__
    for program in (SETUP, PROGRAM / "dicetripw.exe", PROGRAM / "dicetrip.exe"):
        assert win32.version_detail(program, "ProductName") == "Dicetrip"
        assert win32.version_detail(program, "ProductVersion") == __version__
    assert b'level="asInvoker"' in SETUP.read_bytes()

    # A double-clicked game starts the program.
    first, record = new_game(tmp_path)
    with win32.window_of(double_click(record)) as press:
        press("m", "t", "Return")
        save = eventually(lambda: save_of(first))
        press("ctrl+shift+p")
        win32.answer_file_dialog("Save as PDF", tmp_path / "feuille 陽菜")
        eventually((tmp_path / "feuille 陽菜.pdf").exists)
    wait_until_closed()
    assert "Zoë" in PdfReader(tmp_path / "feuille 陽菜.pdf").pages[0].extract_text()

    hosted = uuid.uuid4().hex
    record, port = guests.leave_table(HOME, tmp_path, hosted)
    with win32.window_of(double_click(record)):
        guests.write_in_montana_by_phone(port)
        eventually(lambda: save_of(hosted))
    wait_until_closed()

    # Another goes to the window that the Start menu opened, which an upgrade then leaves alone.
    second, record = new_game(tmp_path)
    left_over = PROGRAM / "_internal" / "from-an-older-version.dll"
    left_over.touch()
    with win32.window_of(double_click(SHORTCUT)) as press:
        open_before = win32.windows()
        output(PROGRAM / "dicetripw.exe", record)
        press("m", "t", "Return")
        eventually(lambda: save_of(second))
        assert win32.windows() == open_before
        assert run(SETUP, "/S").returncode == 2
        assert left_over.exists()
    wait_until_closed()

    saved = {path: path.read_bytes() for path in (save, save_of(hosted), save_of(second))}
    output(SETUP, "/S")
    assert not left_over.exists()
    verdicts = output(PROGRAM / "dicetrip.exe", "verify", "Zo*.dicetrip", save, "--json")
    assert [json.loads(line)["valid"] for line in verdicts.splitlines()] == [True] * 3

    def uninstalled():
        return not any(map(registered, KEYS))

    assert all(map(registered, KEYS))
    # The uninstaller hands over to a copy of itself, and returns at once.
    output(Path(registry(LISTING, "UninstallString").strip('"')), "/S")
    eventually(uninstalled)
    assert not PROGRAM.exists() and not SHORTCUT.exists()
    assert {path: path.read_bytes() for path in saved} == saved


def test_the_program_carries_its_licences_and_no_part_of_windows():
    internal = ROOT / "build" / "bundle" / "frozen" / "dicetrip" / "_internal"
    expected = {"Dicetrip", "Python", "Qt", "libffi", "microsoft", "numpy", "zlib"}
    assert expected <= {folder.name for folder in (internal / "licences").iterdir()}
    unwanted = ("api-ms-", "bcrypt", "icu", "libcrypto", "libssl", "mscms", "ucrtbase")
    assert [p for p in internal.rglob("*.dll") if p.name.lower().startswith(unwanted)] == []
