"""Disks that fail for real, under a real process."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from dicetrip.match.reading import read_file
from dicetrip.storage.nights import night_ends
from dicetrip.storage.settings import Settings
from dicetrip.ui.shell.preferences import THEME
from tests.games import america_on_paper, ended_ago
from tests.ui.driver import (
    choose,
    click,
    dialogs,
    notice_of,
    open_record,
    pick_file,
    prefer,
    read_message,
    wait_until,
)
from tests.ui.history.helpers import COPIES, open_history, transfer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's mounts and limits")


@pytest.fixture
def disk(home):
    """Makes the home a small disk of its own."""
    home.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", home]
    if refusal := subprocess.run(command, capture_output=True, text=True).stderr:
        pytest.skip(f"can't mount a small disk here: {refusal.splitlines()[0]}")
    yield
    subprocess.run(["umount", "--lazy", home], check=True)


@contextmanager
def full(home, program):
    with suppress(OSError), (home / "ballast").open("wb", buffering=0) as ballast:
        for _ in range(1024):
            ballast.write(bytes(1024))
    yield "No space left on device"
    (home / "ballast").unlink()


@contextmanager
def read_only(home, program):
    subprocess.run(["mount", "-o", "remount,ro", home], check=True)
    yield "Read-only file system"
    subprocess.run(["mount", "-o", "remount,rw", home], check=True)


@contextmanager
def forbidden(home, program):
    (home / "games").chmod(0o555)
    yield "Permission denied"
    (home / "games").chmod(0o755)


@contextmanager
def short_writes(home, program):
    from resource import RLIMIT_FSIZE, prlimit

    pid = program.process.pid
    before = prlimit(pid, RLIMIT_FSIZE)
    prlimit(pid, RLIMIT_FSIZE, (100, before[1]))
    yield "File too large"
    prlimit(pid, RLIMIT_FSIZE, before)


def may_write_anywhere(folder):
    (folder / "locked").mkdir(0o555)
    return os.access(folder / "locked", os.W_OK)


def the_save(home):
    (path,) = (home / "games").iterdir()
    assert read_file(path)
    return path.read_text("utf-8")


@pytest.mark.parametrize("fault", [full, read_only, forbidden, short_writes])
def test_play_goes_on_and_saving_resumes(fault, request, start, game_file, home, monkeypatch):
    # Python doesn't notice a short write of its byte code, and would trip over it ever after.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    if fault in (full, read_only):
        request.getfixturevalue("disk")
    if fault is forbidden and may_write_anywhere(home.parent):
        pytest.skip("root may write anywhere; the read-only disk stands in")
    program = start(game_file())
    last_good = program.do("move").record

    with fault(home, program) as cause:
        assert cause in program.do("move").notice
        program.do("click", "Close")
        for _ in range(3):
            sight = program.do("move")
            assert not (sight.notice or sight.messages), "The player is told only once."
        assert the_save(home) == last_good != sight.record

        assert "can't be saved" in program.do("close").messages[0]
        assert program.do("click", "Cancel", "&Cancel").record == sight.record

    program.wait_for(lambda sight: "Saving works again" in sight.notice)
    assert the_save(home) == sight.record
    program.tell("close")
    assert program.process.wait(60) == 0


def test_a_read_only_home_can_be_played_in_and_left(disk, start, game_file, home):
    with read_only(home, None) as cause:
        program = start(game_file())
        assert cause in program.do("move").notice
        program.do("close")
        program.tell("click", "Quit anyway")
        assert program.process.wait(60) == 0


def test_a_night_is_not_shown_as_ended_until_that_is_stored(disk, home, launch):
    open_record(window := launch(), ended_ago(america_on_paper(2, (5, 9)), 5))
    window.autosave.flush()
    choose(window, "Game Nights")
    wait_until(lambda: not window.page.busy)
    with full(home, None) as cause:
        click(window.page, "End the night")
        assert cause in read_message()
    click(window.page, "End the night")
    assert len(night_ends(Settings(home)).ends) == 1


def test_a_preference_that_cannot_be_stored_is_reported_and_stored_later(disk, home, launch):
    window = launch()
    with full(home, None) as cause:
        prefer(window, "Dark")
        assert "settings can't be saved" in notice_of(window) and cause in notice_of(window)
    wait_until(lambda: "Saving works again" in notice_of(window))
    assert Settings(home)[THEME] == "dark"


def test_the_history_reports_nothing_as_done_that_is_not(disk, home, launch, tmp_path):
    shutil.copytree(COPIES / "mended" / "home", home, dirs_exist_ok=True)
    transfer(page := open_history(launch()), "Import…", COPIES / "mended" / "backup.zip")
    before = {path: path.read_bytes() for path in (home / "games").iterdir()}
    (home / "deleted").touch()  # Moving a file needs no room, so something else is in the way.
    with full(home, None) as cause:
        for command, path, failure in (
            ("Export all…", home / "all.zip", "was not written"),
            ("Import…", COPIES / "backup" / "export.zip", "was not imported"),
        ):
            click(page, command)
            pick_file(path)
            wait_until(lambda: not page.history_actions.busy)
            assert failure in (message := read_message()) and cause in message
        click(page.window(), "Choose…")
        click(*dialogs(), "Keep version 1")
        assert cause in read_message()
        click(page, "Delete")
        assert "Not everything could be deleted" in read_message()
        assert not page.news.text()
    assert {path: path.read_bytes() for path in (home / "games").iterdir()} == before
    assert not (home / "all.zip").exists()
