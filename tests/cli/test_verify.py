import json
import os
import shutil
from pathlib import Path

import pytest

from tests.games import run_dicetrip

DATA = Path(__file__).parents[1] / "data"
CASES = DATA / "cases"
FINISHED = "dodge-dice-finished-035.dicetrip"


def verdicts(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_every_case_gets_its_verdict_in_order():
    expected = json.loads((CASES / "expected.json").read_text("utf-8"))
    done = run_dicetrip("verify", "--json", *expected, cwd=CASES)
    assert (done.returncode, done.stderr) == (1, "")
    for found, (name, verdict) in zip(verdicts(done), expected.items(), strict=True):
        if verdict.pop("why", None):
            assert found.pop("error").endswith(".")
        assert found == {"file": name} | verdict


def test_scores_in_words_and_nothing_is_stored(tmp_path):
    files = ["dodge-dice-finished.dicetrip", "rolling-america-drafting.dicetrip"]
    done = run_dicetrip("verify", *files, cwd=DATA / "v1", env={"DICETRIP_HOME": tmp_path})
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "dodge-dice-finished.dicetrip: "
        "Dodge Dice, finished. Ada 100, Robin 90, A&B 40. Won by A&B.",
        "rolling-america-drafting.dicetrip: Rolling America, in round 2. Ada 0, Bo 0, Robin 0.",
    ]
    assert not list(tmp_path.iterdir())


def test_each_refusal_is_one_line_and_the_other_files_are_still_handled(tmp_path):
    shutil.copy(CASES / FINISHED, tmp_path / "good")
    shutil.copy(CASES / "dodge-dice-centre-chips-6-players.dicetrip", tmp_path / "illegal")
    (tmp_path / "text").write_text("Dear Bo")
    (tmp_path / "folder").mkdir()
    files = ["missing", "folder", "text", "illegal", "good"]
    done = run_dicetrip("verify", *files, cwd=tmp_path)
    assert done.returncode == 1 and done.stdout.startswith("good: Dodge Dice, finished.")
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == files[:-1]
    assert done.stderr.endswith(": Event 30: Skipping takes a chip, and this player has none.\n")
    assert (tmp_path / "text").read_text() == "Dear Bo"

    found = verdicts(run_dicetrip("verify", *files, "--json", cwd=tmp_path))
    assert [verdict.get("event", "valid") for verdict in found] == [None, None, None, 30, "valid"]


def test_no_name_upsets_the_terminal(tmp_path):
    fields = json.loads((CASES / FINISHED).read_bytes())
    fields["players"] = [{"name": "陽"}, {"name": "\x1b[2J\n"}]
    (tmp_path / "é").write_text(json.dumps(fields))
    done = run_dicetrip("verify", "é", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert done.stdout.startswith(r"\xe9: Dodge Dice, finished. \u967d 140, \x1b[2J\n 20.")


def test_it_imports_neither_qt_nor_numpy():
    done = run_dicetrip("verify", CASES / FINISHED, env={"PYTHONPROFILEIMPORTTIME": 1})
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "dicetrip" in imported
    assert not imported & {"PySide6", "shiboken6", "numpy"}


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and limits")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_cannot_be_written_gives_no_traceback(tmp_path, unbuffered):
    arguments, env = ("verify", CASES / FINISHED), {"PYTHONUNBUFFERED": unbuffered}
    reader, writer = os.pipe()
    os.close(reader)
    done = run_dicetrip(*arguments, stdout=writer, env=env)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")

    (tmp_path / "out").touch()
    with (tmp_path / "out").open() as read_only:
        done = run_dicetrip(*arguments, stdout=read_only, env=env)
    assert (done.returncode, done.stderr) == (1, "dicetrip: Bad file descriptor.\n")
