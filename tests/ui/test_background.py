"""Work off the window's thread: its results, its progress, and what the player sees meanwhile."""

import gc
import threading

import pytest
from PySide6.QtCore import QThreadPool
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar, QWidget
from shiboken6 import delete

from dicetrip.drawing.map_paths import map_shape
from dicetrip.match.record import Player
from dicetrip.rules.boards import shipped_board
from dicetrip.storage.last_setup import remember_people
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.dialogs import question_box
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.progress import in_background, running_tasks
from dicetrip.ui.paper.dialog import PaperDialog
from dicetrip.ui.paper.preview import Preview
from tests.games import random_game
from tests.printing.paper import texts
from tests.ui import driver
from tests.ui.driver import Key, button, choose, dialogs, menu_item, open_record, settle
from tests.ui.history.helpers import open_history


def finish():
    QThreadPool.globalInstance().waitForDone()
    settle()


@pytest.fixture
def page(qtbot):
    return QWidget()


@pytest.fixture
def gate(window):
    """Until it is set, every worker is taken, so any work lasts as long as the test likes."""
    pool, gate = QThreadPool.globalInstance(), threading.Event()
    for _ in range(pool.maxThreadCount()):
        pool.start(lambda: gate.wait(60))
    yield gate
    gate.set()
    finish()


def test_only_the_latest_result_arrives(page):
    results = []
    task = BackgroundTask(page, results.append)
    task.start(lambda: "old")
    task.start(lambda: "new")
    assert task.busy
    finish()
    assert results == ["new"] and not task.busy


def test_dropped_work_stops_at_its_next_step(page):
    begun, dropped, steps, heard = threading.Event(), threading.Event(), [], []

    def work(progress):
        for step in range(5):
            progress(step, 5)
            steps.append(step)
            begun.set()
            dropped.wait(30)

    task = BackgroundTask(page, heard.append)
    task.progressed.connect(lambda *step: heard.append(step))
    task.start_in_steps(work)
    assert begun.wait(30)
    task.cancel()
    dropped.set()
    finish()
    assert (steps, heard) == ([0], [])


def test_a_fault_is_raised_on_the_windows_thread(qtbot, page):
    task = BackgroundTask(page, print)
    with qtbot.captureExceptions() as faults:
        task.start(lambda: 1 / 0)
        finish()
    assert [kind for kind, *_ in faults] == [ZeroDivisionError] and not task.busy


def test_a_worker_paints_with_paths_of_its_own(page):
    shapes = []
    task = BackgroundTask(page, shapes.append)
    task.start(lambda: map_shape(shipped_board("classic")))
    finish()
    assert (
        shapes[0] is not map_shape(shipped_board("classic")) is map_shape(shipped_board("classic"))
    )


def progress_dialogs():
    return [dialog for dialog in dialogs() if not isinstance(dialog, PaperDialog)]


def waiting_dialog(qtbot):
    qtbot.waitUntil(
        lambda: any(d.findChild(QProgressBar) for d in progress_dialogs()), timeout=30_000
    )
    (dialog,) = progress_dialogs()
    return dialog


def test_a_slow_daily_map_shows_and_a_second_press_is_harmless(qtbot, window, gate):
    remember_people(window.services.settings, [Player("Ada")])
    start = window.page
    for _ in range(2):
        menu_item(window, "Daily Map").trigger()
    dialog = waiting_dialog(qtbot)
    for key in (Key.Key_Return, Key.Key_Space):
        QTest.keyClick(dialog.focusWidget(), key)
    assert window.page is start
    gate.set()
    finish()
    assert window.page.title == "Daily map" and not dialogs()
    assert not window.page.whole_record().replayed


def test_the_daily_map_can_be_cancelled(qtbot, window, gate):
    remember_people(window.services.settings, [Player("Ada")])
    start = window.page
    menu_item(window, "Daily Map").trigger()
    button(waiting_dialog(qtbot), "Cancel").click()
    gate.set()
    finish()
    assert window.page is start and not dialogs()


def test_the_daily_map_does_not_fetch_back_a_player_who_has_gone_on(window, gate):
    remember_people(window.services.settings, [Player("Ada")])
    menu_item(window, "Daily Map").trigger()
    show_dice_only(window.shell)
    chosen = window.page
    gate.set()
    finish()
    assert window.page is chosen


@pytest.mark.parametrize("way_out", ["quit", "Cancel"])
def test_quitting_finishes_a_file_and_cancelling_leaves_none(
    qtbot, window, request, tmp_path, way_out
):
    open_record(window, random_game("dodge-dice", 2, 1))
    choose(window, "Print…")
    (preview,) = dialogs()
    driver.wait_until(lambda: preview.findChild(Preview).ready)
    driver.click(preview, "Save as PDF…")
    gate = request.getfixturevalue("gate")
    chooser = preview.findChild(QFileDialog)
    field = chooser.findChild(QWidget, "fileNameEdit")
    field.setText(str(tmp_path / "sheet.pdf"))
    QTest.keyClick(field, Key.Key_Return)
    dialog = waiting_dialog(qtbot)
    if way_out == "quit":
        QApplication.closeAllWindows()
        assert not window.isVisible()
    else:
        driver.button(dialog, "Cancel").click()
    gate.set()
    finish()
    for left in dialogs():
        left.reject()
    written = [texts(path)[0] for path in tmp_path.glob("*.pdf")]
    assert ["Dodge Dice" in text for text in written] == [True] * (way_out == "quit")


def test_work_that_cannot_be_taken_back_cannot_be_cancelled(qtbot, window):
    gate, results = threading.Event(), []

    def work(progress):
        progress(1, 1)
        return gate.wait(30)

    @flow
    async def print_out():
        results.append(await in_background(window, "Printing…", work))

    print_out()
    dialog = waiting_dialog(qtbot)
    qtbot.waitUntil(lambda: not button(dialog, "Cancel").isEnabled())
    QTest.keyClick(dialog, Key.Key_Escape)
    gate.set()
    finish()
    assert results == [True]


@flow
async def ask_and_divide(page, divisor, log):
    try:
        await accepted(question_box(page, "Divide?", "Divide"))
        log.append(await in_background(page, "Dividing…", lambda progress: 6 // divisor))
    except ZeroDivisionError:
        log.append("refused")
    finally:
        log.append("ended")


@pytest.mark.parametrize(
    ("answer", "divisor", "expected"),
    [("Divide", 2, [3, "ended"]), ("Divide", 0, ["refused", "ended"]), ("Cancel", 2, ["ended"])],
)
def test_a_flow_is_resumed_with_each_steps_outcome(window, answer, divisor, expected):
    ask_and_divide(window.page, divisor, log := [])
    assert log == []
    button(*dialogs(), answer).click()
    finish()
    assert log == expected


@pytest.mark.parametrize("step", ["dialog", "worker"])
def test_a_flow_ends_when_its_page_is_deleted(window, step):
    (page := QWidget(window)).show()
    ask_and_divide(page, 2, log := [])
    if step == "worker":
        button(*dialogs(), "Divide").click()
    delete(page)
    finish()
    assert log == ["ended"] and not dialogs()


def test_a_fault_in_a_flow_is_not_swallowed(qtbot, window):
    with qtbot.captureExceptions() as faults:
        ask_and_divide(window.page, "two", [])
        button(*dialogs(), "Divide").click()
        finish()
    assert [kind for kind, *_ in faults] == [TypeError]


def test_an_export_that_fails_after_its_page_has_gone_says_so(window, request, tmp_path):
    window.games.save(random_game("dodge-dice", 2, 1))
    (tmp_path / ".all.zip.part").mkdir()
    driver.click(open_history(window), "Export all…")
    gate = request.getfixturevalue("gate")
    field = dialogs()[0].findChild(QWidget, "fileNameEdit")
    field.setText(str(tmp_path / "all.zip"))
    QTest.keyClick(field, Key.Key_Return)
    while not any(shown.task.on_thread for shown in running_tasks(window)):
        assert running_tasks(window), "The export never began to write."
        QApplication.processEvents()
    window.shell.show_start()
    gate.set()
    finish()
    assert "all.zip was not written" in driver.read_message()


def test_the_windows_garbage_is_never_collected_on_a_workers_thread(page):
    freed_on = []

    class Litter:
        def __init__(self):
            self.circle = self

        def __del__(self):
            freed_on.append(threading.current_thread())

    littered, task = threading.Event(), BackgroundTask(page, len)
    task.start(lambda: littered.wait() and [[] for _ in range(100_000)])
    Litter()
    littered.set()
    finish()
    assert gc.isenabled()
    gc.collect()
    assert freed_on == [threading.main_thread()]
