import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from dicetrip.match.reading import read_file
from dicetrip.match.writing import write_bytes
from tests.games import run_dicetrip
from tests.ui.driver import (
    choose,
    click,
    click_state,
    notice_of,
    open_record,
    pick_file,
    read_message,
    settle,
)
from tests.ui.positions import OPENING, america, write


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "Grandma's spiel ü.dicetrip"
    path.write_bytes(write_bytes(america(OPENING)))
    return path


def saved(home):
    return [read_file(path).record for path in (home / "games").glob("*.dicetrip")]


def test_every_move_is_saved_at_once_and_undone_ones_are_not(window, home):
    page = open_record(window, america(OPENING))
    click_state(page, "MT")
    assert saved(home)[0].events == (OPENING, write("blue", "MT"))
    click(page, "Undo")
    assert saved(home)[0].events == (OPENING,)


def test_reopening_gives_the_same_dice_to_come_and_keeps_undo(launch, tmp_path):
    window = launch()
    page = open_record(window, america(OPENING))
    click_state(page, "MT")
    click_state(page, "TX")
    choose(window, "Save a Copy…")
    pick_file(tmp_path / "copy")
    assert notice_of(window) == f"Saved as {tmp_path / 'copy.dicetrip'}."
    click(page.main_button)

    other = launch(tmp_path / "another home")
    choose(other, "Open…")
    pick_file(tmp_path / "copy.dicetrip")
    assert other.page.undo_button.isEnabled()
    click(other.page.main_button)
    assert other.page.view.state == page.view.state


def test_a_dropped_file_is_played_as_a_copy(window, home, outside):
    before = outside.read_bytes()
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(outside)])
    how = (
        Qt.DropAction.CopyAction,
        carried,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window.windowHandle(), kind(QPointF(300, 300), *how))
    settle()
    click_state(window.page, "MT")
    assert outside.read_bytes() == before
    assert [len(record.events) for record in saved(home)] == [2]


def test_a_bad_file_gets_a_message_and_the_game_in_hand_stays(window, outside):
    page = open_record(window, america(OPENING))
    outside.write_bytes(write_bytes(america(OPENING, write("blue", "TX"))))
    choose(window, "Open…")
    pick_file(outside)
    assert read_message() == (
        f"{outside.name} can't be opened, and was left as it is.\n\n"
        "Event 1: Texas is not in the blue region."
    )
    assert window.page is page


@pytest.mark.parametrize("size", [(1366, 768), (800, 500)])
def test_the_screenshot_command_needs_no_display_and_leaves_the_home_alone(outside, home, size):
    picture = outside.with_suffix(".png")
    bare = {"QT_QPA_PLATFORM": "", "DISPLAY": ""}
    done = run_dicetrip(
        "screenshot", outside, "-o", picture, "--size", "{}x{}".format(*size), env=bare
    )
    assert (done.returncode, done.stderr) == (0, "")
    image = QImage(str(picture))
    assert image.size().toTuple() == size and not home.exists()
    row = [image.pixelColor(x, size[1] * 28 // 100).name() for x in range(size[0])]
    assert "#62adff" in row, "The blue region is lit."


def test_the_screenshot_command_refuses_a_bad_file(outside):
    outside.write_text("{}")
    done = run_dicetrip("screenshot", outside, "-o", outside.with_suffix(".png"))
    assert done.returncode == 1 and "not a Dicetrip game" in done.stderr
    assert not outside.with_suffix(".png").exists()
