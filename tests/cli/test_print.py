import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games import run_dicetrip
from tests.needs import need
from tests.printing.paper import size_in_mm, texts

CASES = Path(__file__).parents[1] / "data" / "cases"
GAME = CASES / "dodge-dice-play-off-narrows.dicetrip"


def assert_one_sentence(result, status, words):
    assert result.returncode == status
    assert words in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


def test_prints_with_no_display_and_leaves_saved_games_alone(tmp_path):
    out, home = tmp_path / "陽菜.pdf", tmp_path / "untouched"
    env = {"DICETRIP_HOME": home, "DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": "xcb"}
    result = run_dicetrip("print", GAME, "-o", out, "--paper", "a4", env=env)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert "Player 4 wins" in texts(out)[0]
    assert size_in_mm(out) == (210, 297)
    assert not home.exists()


def test_a_blank_sheet_on_the_locales_paper(tmp_path):
    out = tmp_path / "blank.pdf"
    blank = ("--blank", "rolling-america", "--board", "atlas")
    result = run_dicetrip("print", *blank, "-o", out, env={"LC_ALL": "en_US.UTF-8"})
    assert result.returncode == 0
    assert "Atlas board" in texts(out)[0]
    assert size_in_mm(out) == (279, 216)


def test_a_blank_pad_of_another_length(tmp_path):
    out = tmp_path / "pad.pdf"
    assert not run_dicetrip("print", "--blank", "dodge-dice", "--target", "50", "-o", out).stderr
    assert "Played to 50" in texts(out)[0] and "100" not in texts(out)[0]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ((GAME,), "has its own length"),
        (("--blank", "rolling-america"), "Rolling America has no target"),
        (("--blank", "dodge-dice"), "one of 50, 100, 150"),
    ],
)
def test_a_length_that_cannot_be_chosen(tmp_path, source, words):
    result = run_dicetrip("print", *source, "--target", "70", "-o", tmp_path / "out.pdf")
    assert_one_sentence(result, 2, words)


def test_a_refused_file_writes_nothing(tmp_path):
    bad, out = CASES / "dodge-dice-unknown-face.dicetrip", tmp_path / "out.pdf"
    assert_one_sentence(run_dicetrip("print", bad, "-o", out), 1, f"{bad}: Event 0")
    assert not out.exists()


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("no/out.pdf", "doesn't exist")])
def test_an_output_that_cannot_be_written(tmp_path, name, cause):
    assert_one_sentence(run_dicetrip("print", GAME, "-o", tmp_path / name), 1, cause)
    assert not (tmp_path / "no").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_write_that_fails_halfway_harms_nothing(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    out = tmp_path / "sheets" / "out.pdf"
    out.parent.mkdir()
    out.write_bytes(b"the old sheet")
    result = run_dicetrip("print", GAME, "-o", out, preexec_fn=limit)
    assert_one_sentence(result, 1, "can't be written")
    assert [file.read_bytes() for file in out.parent.iterdir()] == [b"the old sheet"]


@pytest.mark.parametrize(
    ("source", "words"),
    [((GAME,), "has its own board"), (("--blank", "dodge-dice"), "Dodge Dice has no board")],
)
def test_a_board_where_none_can_be_chosen(tmp_path, source, words):
    result = run_dicetrip("print", *source, "--board", "atlas", "-o", tmp_path / "out.pdf")
    assert_one_sentence(result, 2, words)


def test_the_game_is_never_overwritten(tmp_path):
    game = Path(shutil.copy(GAME, tmp_path))
    result = run_dicetrip("print", game, "-o", game.name, cwd=tmp_path)
    assert_one_sentence(result, 2, "is the game itself")
    assert game.read_bytes() == GAME.read_bytes()


def test_a_sheet_has_todays_names(tmp_path):
    home = shutil.copytree(CASES.parent / "people" / "own-challenge" / "home", tmp_path / "home")
    (game,), out = (home / "games").iterdir(), tmp_path / "sheet.pdf"
    assert run_dicetrip("print", game, "-o", out, env={"DICETRIP_HOME": home}).returncode == 0
    assert "Ada" in texts(out)[0] and "Player 1" not in texts(out)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="It makes a locale for glibc.")
@pytest.mark.parametrize("locale", ["tr_TR", "az_AZ", "ca_ES", "nl_NL"])
def test_names_can_be_found_whatever_the_locale(tmp_path, locale):
    """The typeface has letters of its own for these languages."""
    names = ["Filiz", "Ştefan Ţuţu", "Gal·la", "Bíj ÍJ"]
    if subprocess.call([need("localedef"), "-i", locale, "-f", "UTF-8", tmp_path / locale]):
        pytest.skip("The sources of locales are not installed.")
    game, out = tmp_path / "game.dicetrip", tmp_path / "out.pdf"
    text = GAME.read_text("utf-8")
    for number, name in enumerate(names, 1):
        text = text.replace(f"Player {number}", name)
    game.write_text(text, "utf-8")
    env = {"LOCPATH": tmp_path, "LC_ALL": locale, "LANGUAGE": ""}
    run_dicetrip("print", game, "-o", out, env=env)
    assert all(word in texts(out)[0] for word in [*names, "Dodge Dice"])
