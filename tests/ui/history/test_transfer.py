import shutil

import pytest

from dicetrip.match.reading import read_file
from dicetrip.storage.games import SavedGames
from tests.games import random_game
from tests.storage.folders import archive_of
from tests.ui.driver import (
    Key,
    click,
    dialogs,
    go_back,
    offered_folder,
    pick_file,
    press,
    read_message,
    recent_games,
    wait_until,
)
from tests.ui.history.helpers import (
    CONTROL,
    at_rest,
    keep,
    listed,
    open_history,
    transfer,
    words_on,
)
from tools.benchmark.history import fill


@pytest.fixture
def page(home, launch):
    keep(home, *(random_game("dodge-dice", [name, "Bo"], 1) for name in ("Ada", "Cy", "Dee")))
    return open_history(launch())


def test_the_history_moves_to_another_computer(page, launch, tmp_path):
    transfer(page, "Export all…", path := tmp_path / "陽菜 {x}.zip")
    assert "Exported 3 games to 陽菜 {x}.zip." in words_on(page)
    there = open_history(window := launch(tmp_path / "there"))
    transfer(there, "Import a history…", path)
    assert "3 new, 0 updated, 0 already here" in words_on(there)
    transfer(there, "Import…", path)
    assert "0 new, 0 updated, 3 already here" in words_on(there)
    assert listed(there) == listed(page)
    go_back(window)
    assert len(recent_games(window.page)) == 3


def test_only_the_chosen_games_are_exported(page, tmp_path):
    press("a", modifier=CONTROL)
    press(Key.Key_Space, modifier=CONTROL)
    transfer(page, "Export…", tmp_path / "some.zip")
    assert "Exported 2 games" in words_on(page)


def test_a_bad_archive_is_refused_with_its_cause(page, tmp_path):
    (path := tmp_path / "bad.zip").write_bytes(b"PK\3\4 and no more")
    click(page, "Import…")
    pick_file(path)
    assert read_message() == (
        "bad.zip was not imported, and your history is as it was.\n\n"
        "It is damaged, or was cut short."
    )
    assert len(listed(page)) == 3


def test_an_export_that_cannot_be_written_says_why(page, tmp_path):
    (tmp_path / ".all.zip.part").mkdir()
    click(page, "Export all…")
    pick_file(tmp_path / "all.zip")
    wait_until(lambda: not page.history_actions.busy)
    assert "all.zip was not written" in read_message()


def test_a_long_import_shows_progress_and_can_be_cancelled(page, home, tmp_path):
    fill(tmp_path / "there", 5)
    there = SavedGames(tmp_path / "there")
    records = [read_file(path).record for path in there.folder.iterdir()] * 200
    (path := tmp_path / "long.zip").write_bytes(archive_of(*records))
    before = sorted(home.rglob("*"))
    click(page, "Import…")
    pick_file(path)
    (progress,) = dialogs()
    wait_until(lambda: "of 1,000 games" in words_on(progress))
    click(progress, "Cancel")
    assert not dialogs() and not page.history_actions.busy
    assert sorted(home.rglob("*")) == before


def test_import_takes_the_game_that_export_wrote(page, launch, tmp_path):
    transfer(page, "Export…", path := tmp_path / "one.dicetrip")
    there = open_history(launch(tmp_path / "there"))
    transfer(there, "Import…", path.rename(path.with_suffix(".zip")))
    assert "1 new, 0 updated" in words_on(there) and listed(there) == listed(page)[:1]


def test_an_export_gets_its_extension_and_asks_before_it_replaces(page, tmp_path):
    transfer(page, "Export all…", tmp_path / "copy 24.12.2026")
    (path := tmp_path / "copy 24.12.2026.zip").rename(tmp_path / "first.zip")
    path.write_text("mine")
    for answer, start in (("Cancel", b"mi"), ("Replace", b"PK")):
        click(page, "Export all…")
        pick_file(tmp_path / "copy 24.12.2026")
        click(*dialogs(), answer)
        at_rest(page.window())
        assert path.read_bytes()[:2] == start


def test_the_folder_is_remembered_while_it_exists(page, launch, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    transfer(page, "Export all…", stick / "all")
    page = open_history(launch())
    click(page, "Import…")
    assert offered_folder() == stick
    shutil.rmtree(stick)
    click(page, "Import…")
    assert offered_folder().is_dir()
