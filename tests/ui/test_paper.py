import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
)

from dicetrip.ui.paper.dialog import PaperDialog
from dicetrip.ui.paper.preview import Preview
from tests.class_games import CLASS_NAMES, class_game
from tests.games import new_game, random_game
from tests.printing.paper import AMERICA, DODGE, LONG_NAMES, size_in_mm, texts
from tests.ui import driver
from tests.ui.driver import from_the_box, open_record, press, settle, wait_until


def preview_of(window, record):
    open_record(window, record)
    driver.choose(window, "Print…")
    [dialog] = shown(window, PaperDialog)
    return dialog


def blank_sheets(window):
    from_the_box(window, "Blank sheets")
    [dialog] = shown(window, PaperDialog)
    return dialog


def shown(parent, kind):
    return [child for child in parent.findChildren(kind) if child.isVisible()]


def choices(dialog):
    return {box.accessibleName(): box for box in shown(dialog, QComboBox)}


def choose(qtbot, dialog, name, text):
    box = choices(dialog)[name]
    qtbot.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        qtbot.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == text
    painted(dialog)


def click(qtbot, dialog, caption):
    [button] = [b for b in shown(dialog, QAbstractButton) if b.text() == caption]
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def painted(dialog):
    wait_until(lambda: dialog.findChild(Preview).ready)


def labels(dialog):
    return " ".join(label.text() for label in shown(dialog, QLabel))


def save_as(qtbot, parent, path):
    """Returns the name that was suggested."""
    [dialog] = shown(parent, QFileDialog)
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    suggested = Path(dialog.selectedFiles()[0])
    name.setText(str(path))
    qtbot.keyClick(name, Qt.Key.Key_Return)
    settle()
    return suggested


def test_the_pdfs_key_asks_only_for_a_name_and_the_folder_is_remembered(qtbot, window, tmp_path):
    record = random_game(DODGE, ["../<b>Bo</b>", "陽菜: *?"], 1)
    record = replace(record, finished=datetime(2031, 5, 17, tzinfo=UTC))
    open_record(window, record)
    press("p", modifier=Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    suggested = save_as(qtbot, window, tmp_path / "sheet")
    assert suggested.name == "Dodge Dice 2031-05-17 b Bo b, 陽菜.pdf"
    assert "../<b>Bo</b>" in texts(tmp_path / "sheet.pdf")[0]

    click(qtbot, preview_of(window, record), "Save as picture…")
    assert save_as(qtbot, window, tmp_path / "sheet") == tmp_path / f"{suggested.stem}.png"
    assert QImage(str(tmp_path / "sheet.png")).width() > 1600


@pytest.mark.parametrize(("save", "ending"), [("PDF", "pdf"), ("picture", "png")])
def test_a_name_with_dots_gets_its_extension(qtbot, window, tmp_path, save, ending):
    click(qtbot, preview_of(window, random_game(DODGE, 2, 1)), f"Save as {save}…")
    save_as(qtbot, window, tmp_path / "copy 24.12.2026")
    assert [path.name for path in tmp_path.glob("copy*")] == [f"copy 24.12.2026.{ending}"]


def test_the_preview_follows_the_layout(qtbot, window, tmp_path):
    window.shell.review(random_game(AMERICA, 3, 1), 1)
    driver.choose(window, "Print…")
    [dialog] = shown(window, PaperDialog)
    assert list(choices(dialog)) == ["Layout", "Paper"]
    choose(qtbot, dialog, "Layout", "A page each")
    first = dialog.grab().toImage().copy(0, 0, 400, 400)
    click(qtbot, dialog, "Next page")
    assert "Page 2 of 3" in labels(dialog)
    painted(dialog)
    assert dialog.grab().toImage().copy(0, 0, 400, 400) != first

    choose(qtbot, dialog, "Layout", "Only this player")
    assert "Page 1 of 1" in labels(dialog)
    assert choices(dialog)["Player"].currentText() == "Bo"
    click(qtbot, dialog, "Save as PDF…")
    assert save_as(qtbot, dialog, tmp_path / "bo.pdf").stem.endswith(" Bo")
    [page] = texts(tmp_path / "bo.pdf")
    assert (page.count("Ada"), page.count("Bo")) == (1, 2)


def test_blank_sheets_and_remembered_choices(qtbot, window, launch, tmp_path):
    dialog = blank_sheets(window)
    choose(qtbot, dialog, "Board", "Atlas")
    choose(qtbot, dialog, "Maps to a page", "Four")
    choose(qtbot, dialog, "Paper", "Letter")
    qtbot.keyClick(dialog.findChildren(QCheckBox)[-1], Qt.Key.Key_Space)
    click(qtbot, dialog, "Save as PDF…")
    save_as(qtbot, dialog, tmp_path / "blank.pdf")
    assert texts(tmp_path / "blank.pdf")[0].count("Atlas board") == 4
    assert size_in_mm(tmp_path / "blank.pdf") == (279, 216)

    dialog = blank_sheets(launch())
    assert choices(dialog)["Paper"].currentText() == "Letter"
    assert dialog.findChildren(QCheckBox)[-1].isChecked()
    choose(qtbot, dialog, "Game", "Dodge Dice")
    assert list(choices(dialog)) == ["Game", "Ends at", "Paper"]
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)


def test_with_no_printer_enter_saves_a_pdf(qtbot, window, tmp_path):
    dialog = preview_of(window, random_game(AMERICA, LONG_NAMES, 1, events=5))
    assert "No printer was found" in labels(dialog)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert len(save_as(qtbot, dialog, tmp_path / "all.pdf").name.encode()) < 100
    assert len(texts(tmp_path / "all.pdf")) == 2


def test_a_failed_save_says_why_and_keeps_the_choices(qtbot, window, tmp_path):
    # Windows allows neither a tag in a name nor, for most users, a link.
    if sys.platform == "win32":
        cause = "Invalid argument."
    else:
        cause = "Its folder doesn't exist."
        (tmp_path / "<b>.pdf").symlink_to(tmp_path / "gone" / "sheet.pdf")
    dialog = blank_sheets(window)
    click(qtbot, dialog, "Save as PDF…")
    save_as(qtbot, dialog, tmp_path / "<b>.pdf")
    [message] = shown(dialog, QMessageBox)
    assert f"<b>.pdf can't be written. {cause}" in message.text()
    message.accept()
    click(qtbot, dialog, "Close")


def test_with_no_printer_print_says_so(qtbot, window):
    dialog = blank_sheets(window)
    click(qtbot, dialog, "Print…")
    [message] = shown(dialog, QDialog)
    assert message.text().startswith("No printer was found.")
    message.accept()
    click(qtbot, dialog, "Close")


def test_a_class_prints_all_sheets_or_only_the_standings(qtbot, window):
    click(qtbot, dialog := preview_of(window, class_game()), "Show the pages")
    painted(dialog)
    assert "Page 1 of 33" in labels(dialog)
    choose(qtbot, dialog, "Layout", "Only the standings")
    assert "Page 1 of 1" in labels(dialog)
    click(qtbot, dialog, "Close")


def test_named_blank_sheets_are_printed_before_any_game(window, tmp_path):
    window.shell.set_up(new_game(AMERICA, CLASS_NAMES[:9], None, board="europe"))
    driver.click(window.page, "Print sheets…")
    driver.saved_pdf(driver.dialogs()[0], tmp_path / "class.pdf")
    pages = texts(tmp_path / "class.pdf")
    assert all(
        name in page and "Europe" in page for name, page in zip(CLASS_NAMES[:9], pages, strict=True)
    )


def test_a_players_name_that_looks_like_a_list_gets_one_sheet(window, tmp_path):
    names = ("Jo, the Great", "1. FC Bo")
    window.shell.set_up(new_game(AMERICA, [*names, *CLASS_NAMES[:7]], None))
    driver.click(window.page, "Print sheets…")
    driver.saved_pdf(driver.dialogs()[0], tmp_path / "class.pdf")
    pages = texts(tmp_path / "class.pdf")
    assert len(pages) == 9 and names[0] in pages[0] and names[1] in pages[1]


def test_names_can_be_pasted_for_blank_sheets(qtbot, window, tmp_path):
    click(qtbot, dialog := blank_sheets(window), "A sheet for each of these &names")
    [box] = shown(dialog, QPlainTextEdit)
    box.selectAll()
    qtbot.keyClicks(box, "Ada; Bo")
    driver.saved_pdf(dialog, tmp_path / "two.pdf")
    assert [("Ada" in page, "Bo " in page) for page in texts(tmp_path / "two.pdf")] == [
        (True, False),
        (False, True),
    ]
