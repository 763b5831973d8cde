"""From the preview, through Qt's print dialog and a real CUPS server, to what the printer gets."""

import json
import os
import subprocess
import sys
from functools import partial
from math import dist
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QLineEdit,
    QSpinBox,
)

from dicetrip.ui.paper import print_page
from dicetrip.ui.paper.dialog import PaperDialog
from tests.games import random_game
from tests.printing.paper import AMERICA, DODGE, read_pdf, size_in_mm, texts
from tests.printing.server import inks, print_server, white_edges
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    dialogs,
    notices,
    open_record,
    pick_file,
    read_message,
    settle,
    wait_until,
)
from tests.ui.nights import a_night

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Other systems have own dialogs.")

A4, LETTER, A5 = (210, 297), (216, 279), (148, 210)
MARGINS = {"inkjet": (3.2, 12.7, 3.2, 3.2), "wide": (20, 30, 20, 15)}


@pytest.fixture(scope="module")
def cups():
    with print_server() as server:
        for name in ("a4", "troubled"):
            server.add(name)
        server.add("letter", ("Letter", "A4"))
        server.add("small", ("A5",))
        for name, margins in MARGINS.items():
            server.add(name, margins=margins)
        server.run("lpadmin", "-d", "a4")
        yield server


def select(parent, name, text):
    boxes = parent.findChildren(QComboBox)
    [box] = [box for box in boxes if name in (box.objectName(), box.accessibleName())]
    assert box.findText(text) >= 0
    box.setCurrentText(text)


def open_preview(window, game=DODGE, **choices):
    open_record(window, random_game(game, 3, 1))
    print_page(window.shell)
    [preview] = dialogs()
    for name, text in choices.items():
        select(preview, name, text)
    return preview


def open_print_dialog(preview, printer):
    click(preview, "Print…")
    [dialog] = [d for d in dialogs() if d is not preview]
    select(dialog, "printers", printer)
    return dialog


def in_properties(dialog, work, way_out="OK"):
    """Qt executes this dialog, so a timer must work it."""

    def visit():
        properties = QApplication.activeModalWidget()
        try:
            work(properties)
        finally:
            button(properties, way_out).click()

    QTimer.singleShot(0, visit)
    click(dialog, "Properties")


def news(window):
    return [notice.label.text() for notice in notices(window)]


def ink_size(edges, paper):
    left, bottom, right, top = edges
    return sorted((paper[0] - left - right, paper[1] - bottom - top))


@pytest.mark.parametrize("printer", MARGINS)
@pytest.mark.parametrize("game", [AMERICA, DODGE], ids=["landscape", "portrait"])
def test_the_previewed_sheet_lies_inside_the_printable_area(cups, window, tmp_path, printer, game):
    click(open_preview(window, game), "Save as PDF…")
    pick_file(saved := tmp_path / "previewed.pdf")
    print_page(window.shell)
    click(open_print_dialog(dialogs()[0], printer), "Print")
    assert news(window) == [f"Sent to {printer}."] and not dialogs()

    printed = cups.printed(printer)
    assert size_in_mm(printed) == A4
    for edges, previewed in zip(white_edges(printed), white_edges(saved), strict=True):
        assert all(e > least - 0.3 for e, least in zip(edges, MARGINS[printer], strict=True))
        # All of it is there, in its shape, and no smaller than the widest margin makes it.
        shrunk = (210 - 2 * max(MARGINS[printer])) / (210 - 2 * 11)
        whole = ink_size(previewed, size_in_mm(saved))
        assert ink_size(edges, A4) == pytest.approx([side * shrunk for side in whole], abs=1)


@pytest.mark.parametrize(
    ("chosen", "printer", "size"),
    [("Letter", "a4", LETTER), ("A4", "letter", A4), ("Letter", "small", A5)],
)
def test_the_previews_paper_is_used_if_the_printer_takes_it(cups, window, chosen, printer, size):
    click(open_print_dialog(open_preview(window, Paper=chosen), printer), "Print")
    printed = cups.printed(printer)
    assert size_in_mm(printed) == size
    assert min(white_edges(printed)[0]) > 10.5


def test_until_a_paper_is_chosen_it_is_the_printers_own(cups, window, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    preview = open_preview(window)
    assert "A4" in [box.currentText() for box in preview.findChildren(QComboBox)]
    click(preview, "Close")
    choose(window, "Print…")
    click(open_print_dialog(*dialogs(), "a4"), "Print")
    assert size_in_mm(cups.printed("a4")) == A4


@pytest.mark.parametrize(("way_out", "size", "margin"), [("OK", A5, 40), ("Cancel", LETTER, 11)])
def test_properties_start_from_the_preview_and_have_the_last_word(
    cups, window, way_out, size, margin
):
    def change(properties):
        assert "Letter" in properties.findChild(QComboBox, "pageSizeCombo").currentText()
        select(properties, "pageSizeCombo", "A5")
        units = properties.findChild(QComboBox, "unitCombo")
        QTest.keyClick(units, Key.Key_Home)
        properties.findChild(QDoubleSpinBox, "leftMargin").setValue(40)

    dialog = open_print_dialog(open_preview(window, Paper="Letter"), "a4")
    in_properties(dialog, change, way_out)
    click(dialog, "Print")
    printed = cups.printed("a4")
    assert size_in_mm(printed) == size
    assert white_edges(printed)[0][0] == pytest.approx(margin, abs=1)


def test_the_dialog_decides_pages_and_copies(cups, window):
    preview = open_preview(window, AMERICA, Layout="A page each")

    def print_pages(first, last):
        dialog = open_print_dialog(preview, "a4")
        click(dialog, "Options >>")
        click(dialog, "Pages from")
        dialog.findChild(QSpinBox, "from").setValue(first)
        dialog.findChild(QSpinBox, "to").setValue(last)
        QTest.keyClick(dialog.findChild(QSpinBox, "copies"), Key.Key_Up)
        click(dialog, "Print")

    print_pages(7, 9)
    assert "the last page is page 3" in read_message()
    print_pages(2, 3)
    assert len(read_pdf(cups.printed("a4")).pages) == 4
    assert [page[-11:] for page in texts(cups.last_job())] == ["Page 2 of 3", "Page 3 of 3"]


def print_with(preview, *options, pages=None, span=None, page_set=None, copies=1):
    """`options` are the names of the dialog's buttons that are to be pressed."""
    dialog = open_print_dialog(preview, "a4")
    click(dialog, "Options >>")
    if pages:
        click(dialog, "Pages")
        QTest.keyClicks(dialog.findChild(QLineEdit, "pagesLineEdit"), pages)
    if span:
        click(dialog, "Pages from")
        for name, page in zip(("from", "to"), span, strict=True):
            dialog.findChild(QSpinBox, name).setValue(page)
    if page_set:
        select(dialog, "pageSetCombo", page_set)
    dialog.findChild(QSpinBox, "copies").setValue(copies)
    for name in options:
        dialog.findChild(QAbstractButton, name).click()
    click(dialog, "Print")


def test_the_chosen_pages_come_out_in_the_chosen_order(cups, window):
    def printed(*options, **how):
        print_page(window.shell)
        select(preview := dialogs()[0], "Layout", "A page each")
        print_with(preview, *options, **how)
        return inks(cups.printed("a4"))

    open_record(window, random_game(AMERICA, 5, 1))
    # What comes out has no text left, so a page is known by its ink.
    pages = printed()
    assert len(set(pages)) == 5
    for options, how, expected in [
        (["reverse"], {"pages": "1-2"}, [2, 1]),
        (["reverse"], {"pages": "1,4-9"}, [5, 4, 1]),
        (["reverse"], {"span": (2, 5), "page_set": "Odd Pages"}, [5, 3]),
        (["reverse"], {"pages": "2-5", "page_set": "Even Pages"}, [4, 2]),
        (["reverse"], {"pages": "2-3", "copies": 2}, [3, 2, 3, 2]),
        (["collate"], {"pages": "2,4", "copies": 2}, [2, 2, 4, 4]),
    ]:
        likest = [min(pages, key=partial(dist, page)) for page in printed(*options, **how)]
        assert [pages.index(page) + 1 for page in likest] == expected


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"pages": "9"}, "the last page is page 3"),
        ({"pages": "4,6-7"}, "the last page is page 3"),
        ({"pages": "1,3", "page_set": "Even Pages"}, "odd or even"),
        ({"span": (2, 2), "page_set": "Odd Pages"}, "odd or even"),
    ],
)
def test_a_choice_of_no_page_is_not_called_sent(cups, window, how, cause):
    preview, jobs = open_preview(window, AMERICA, Layout="A page each"), cups.jobs()
    print_with(preview, **how)
    assert cause in read_message() and not news(window) and cups.jobs() == jobs
    click(preview, "Close")


@pytest.mark.parametrize("mode", ["color", "grayscale"])
@pytest.mark.parametrize("game", [AMERICA, DODGE])
def test_grayscale_uses_no_colored_ink(cups, window, game, mode):
    print_with(open_preview(window, game), mode)
    [(*colors, black)] = inks(cups.printed("a4"))
    assert black and any(colors) == (mode == "color")


def test_a_nights_sheets_are_one_job(cups, window):
    a_night(window, ["Ada", "Bo", "Cy"])
    choose(window, "Game Nights")
    wait_until(lambda: window.page.night)
    settle()
    choose(window, "Print…")
    click(preview := dialogs()[0], "Add every game's score sheet")
    jobs = cups.jobs()
    print_with(preview)
    assert cups.jobs() == jobs + 1 and len(inks(cups.printed("a4"))) == 5
    titles = ["Game night", "Rolling America", "Rolling America", "Dodge Dice", "Rolling America"]
    for page, title in zip(texts(cups.last_job()), titles, strict=True):
        assert title in page and "Ada" in page and ("night" in page) == (title == "Game night")


def test_the_file_for_a_macs_preview_is_written_as_the_dialog_closes(cups, window, tmp_path):
    dialog = open_print_dialog(open_preview(window), "a4")
    # This is what Qt does on a Mac. It opens the file on the event loop's next turn.
    dialog.printer().setOutputFileName(str(path := tmp_path / "preview.pdf"))
    dialog.accepted.connect(lambda printer: printer.outputFormat())  # As it does after our slot.
    dialog.done(QDialog.DialogCode.Accepted)
    assert "Dodge Dice" in texts(path)[0] and not dialogs()


def test_a_job_for_a_paused_printer_is_not_called_sent(cups, window):
    dialog = open_print_dialog(open_preview(window), "troubled")
    cups.run("cupsdisable", "troubled")
    try:
        click(dialog, "Print")
        assert read_message().startswith("The pages are waiting in the queue of troubled.")
        assert not news(window) and not dialogs()
    finally:
        cups.run("cupsenable", "troubled")
    assert size_in_mm(cups.printed("troubled")) == A4


def test_a_job_that_is_put_on_hold_is_not_called_sent(cups, window):
    dialog = open_print_dialog(open_preview(window), "troubled")
    in_properties(dialog, lambda p: select(p, "jobHoldComboBox", "Hold Indefinitely"))
    click(dialog, "Print")
    assert read_message().startswith("The pages are waiting")
    cups.run("cancel", "-a", "troubled")


@pytest.mark.parametrize("fault", ["rejecting", "no server", "no printer"])
def test_a_failure_says_why_and_the_preview_stays(cups, window, fault):
    def run(*command):
        return lambda: cups.run(*command, "troubled")

    trouble, remedy, cause = {
        "rejecting": (run("cupsreject"), run("cupsaccept"), "is not accepting jobs"),
        "no server": (cups.stop, cups.start, "can't be reached"),
        "no printer": (run("lpadmin", "-x"), lambda: cups.add("troubled"), "can't be reached"),
    }[fault]
    preview = open_preview(window)
    dialog = open_print_dialog(preview, "troubled")
    trouble()
    try:
        click(dialog, "Print")
        message = read_message()
    finally:
        remedy()
    assert message.startswith("The pages could not be sent to troubled.") and cause in message
    assert not news(window) and [type(d) for d in dialogs()] == [PaperDialog]
    click(open_print_dialog(preview, "troubled"), "Print")
    assert news(window) == ["Sent to troubled."]
    assert size_in_mm(cups.printed("troubled")) == A4


@pytest.mark.parametrize("printers", [True, False])
def test_every_dialog_fits_the_smallest_screen(cups, tmp_path, printers):
    screen = tmp_path / "screen.json"
    screen.write_text(json.dumps({"screens": [{"name": "small", "width": 960, "height": 500}]}))
    environment = {**os.environ, "QT_QPA_PLATFORM": f"offscreen:configfile={screen}"}
    if not printers:
        environment["CUPS_SERVER"] = str(tmp_path / "none")
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.paper_dialogs"],
        cwd=Path(__file__).parents[2],
        env=environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    places = json.loads(done.stdout)
    assert len(places) == (5 if printers else 2)
    for name, (left, top, right, bottom) in places.items():
        # Above it there must be room for a title bar.
        assert left >= 0 and top >= 30 and right < 960 and bottom < 500, name
