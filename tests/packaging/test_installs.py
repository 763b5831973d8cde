"""Each way of getting Dicetrip finds its resources and plays, away from the checkout."""

import json
import os
import shutil
import sys
import time

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage

from dicetrip import __version__
from tests.needs import need
from tests.packaging import guests
from tests.packaging.desktop import (
    CASES,
    ROOT,
    environment,
    eventually,
    open_window,
    output,
    running,
    saves_with_montana,
    types_keys,
    write_in_montana,
    write_opening,
)
from tests.sound.server import sound_server

pytestmark = [pytest.mark.bundle, pytest.mark.timeout(900)]

UV = os.environ.get("UV", "uv")
WINDOWS = sys.platform == "win32"
FROZEN = ROOT / "build" / "bundle" / "frozen"


def from_bundle(folder):
    if sys.platform == "darwin":
        shutil.copytree(FROZEN / "Dicetrip.app", folder / "Dicetrip.app", symlinks=True)
        return folder / "Dicetrip.app" / "Contents" / "MacOS" / "dicetrip"
    if WINDOWS:
        return shutil.copytree(FROZEN / "dicetrip", folder / "dicetrip") / "dicetrip.exe"
    (archive,) = (ROOT / "dist").glob(f"dicetrip-{__version__}-*.tar.xz")
    output("tar", "--extract", "--file", archive, "-C", folder)
    return folder / "dicetrip" / "dicetrip"


def from_wheel(folder):
    output(UV, "build", "--out-dir", folder, ROOT)  # by way of the source archive
    (wheel,) = folder.glob("*.whl")
    return install(folder, wheel.name)


def from_git(folder):
    need("git")
    return install(folder, f"dicetrip @ git+{ROOT.as_uri()}")


def install(folder, requirement):
    shutil.copy(ROOT / "requirements.lock", folder)
    output(UV, "venv", "--python", sys.executable, cwd=folder)
    output(UV, "pip", "install", "-c", "requirements.lock", requirement, cwd=folder)
    return folder / ".venv" / ("Scripts/dicetrip.exe" if WINDOWS else "bin/dicetrip")


@pytest.fixture(scope="module", params=[from_bundle, from_wheel, from_git])
def program(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install") / "Jeux de dés 陽菜"
    folder.mkdir()
    yield request.param(folder)
    shutil.rmtree(folder, ignore_errors=True)  # Windows keeps libraries that are in use.


@pytest.fixture
def no_python(tmp_path):
    (tmp_path / "empty").mkdir()
    path = tmp_path / "empty"
    return environment(PATH=path, DICETRIP_HOME=tmp_path / "home")


@pytest.fixture
def dicetrip(program, no_python, tmp_path):
    return lambda *arguments: output(program, *arguments, env=no_python, cwd=tmp_path)


@types_keys
def test_the_window_opens_and_a_move_is_made_saved_and_printed(
    program, dicetrip, no_python, tmp_path
):
    save = write_in_montana([program], tmp_path, no_python)
    move = json.loads(save.read_text("utf-8"))["events"][1]
    assert move == {"type": "write", "player": 0, "die": "blue", "states": ["MT"]}
    assert json.loads(dicetrip("verify", save, "--json"))["valid"]
    dicetrip("print", save, "-o", "feuille 陽菜.pdf")
    assert "Zoë" in PdfReader(tmp_path / "feuille 陽菜.pdf").pages[0].extract_text()


def test_the_start_screen_makes_its_catalog(program, no_python, tmp_path):
    (games := tmp_path / "home" / "games").mkdir(parents=True)
    write_opening(games / "a.dicetrip")
    catalog = games.parent / "cache" / "catalog.sqlite3"
    with open_window([program], games.parent, no_python):
        eventually(lambda: catalog.exists() and b"a.dicetrip" in catalog.read_bytes())


def test_a_refused_move_is_heard(program, no_python, tmp_path):
    record, home = write_opening(tmp_path / "a.dicetrip"), tmp_path / "home"
    with (
        sound_server() as server,
        open_window([program, record], home, no_python | server.environment) as press,
    ):

        def heard():
            press("t", "x", "Return")
            time.sleep(0.7)
            return 0.5 in server.gains_of("refusal")

        assert eventually(heard)


def test_a_phone_gets_its_page_and_its_move_is_saved(program, no_python, tmp_path):
    home = tmp_path / "home"
    record, port = guests.leave_table(home, tmp_path, "a" * 32)
    with running(program, record, env=no_python | {"QT_QPA_PLATFORM": "offscreen"}, cwd=tmp_path):
        guests.write_in_montana_by_phone(port)
        (save,) = eventually(lambda: saves_with_montana(home))
    assert json.loads(save.read_text("utf-8"))["events"][1]["player"] == 1


@pytest.mark.parametrize("board", ["classic", "atlas"])
def test_a_blank_sheet_has_its_map_and_typeface(dicetrip, tmp_path, board):
    dicetrip("print", "--blank", "rolling-america", "--board", board, "-o", "blank.pdf")
    page = PdfReader(tmp_path / "blank.pdf").pages[0]
    assert "MT" in page.extract_text()
    assert any("Nunito" in font["/BaseFont"] for font in fonts_of(page))


@pytest.mark.parametrize(("tag", "word"), [("de", "Farbwechsel"), ("es", "Escudo")])
def test_it_carries_each_language(program, no_python, tmp_path, tag, word):
    blank = ("print", "--blank", "rolling-america", "-o", "blank.pdf")
    output(program, *blank, env=no_python | {"LANGUAGE": tag}, cwd=tmp_path)
    assert word in PdfReader(tmp_path / "blank.pdf").pages[0].extract_text()
    for file in (f"qtbase_{tag}.qm", f"languages/{tag}/manual.md"):
        assert any(program.parents[1].rglob(file)), file


def fonts_of(page):
    return [font.get_object() for font in page["/Resources"]["/Font"].values()]


def test_the_table_of_dodge_dice_is_drawn(dicetrip, tmp_path):
    dicetrip("screenshot", CASES / "dodge-dice-partial-011.dicetrip", "-o", "table.png")
    assert QImage(str(tmp_path / "table.png")).size().toTuple() == (1366, 768)


def test_the_expert_has_a_move_in_both_games(dicetrip, tmp_path):
    records = write_opening(tmp_path / "a.dicetrip"), CASES / "dodge-dice-partial-011.dicetrip"
    america, dodge = map(json.loads, dicetrip("hint", *records, "--json").splitlines())
    assert sorted(event["die"] for event in america["events"]) == ["blue", "red"]
    assert len(dodge["events"]) == 1


def test_bots_play_in_several_processes(dicetrip):
    games = ("--bots", "easy,normal", "--games", "200", "--seed", "1", "--json")
    assert json.loads(dicetrip("simulate", "dodge-dice", *games))["games"] == 200
