import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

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
    QWidget,
)

from dicetrip.storage.settings import Settings
from dicetrip.ui import paper
from dicetrip.ui.kit.look import look
from dicetrip.ui.paper.dialog import PaperDialog
from dicetrip.ui.paper.preview import Preview
from tests.games import random_game
from tests.printing.paper import AMERICA, DODGE, LONG_NAMES, size_in_mm, texts
from tests.ui.driver import settle, wait_until


@pytest.fixture
def parent(qtbot):
    look.choose_theme("light")
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    yield widget
    assert shown(widget, QDialog) == []


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path)


def shell_for(parent, settings, *shown_record):
    """Of a window that shows this game."""
    pages = SimpleNamespace(front=SimpleNamespace(shown_record=lambda: shown_record))
    return SimpleNamespace(window=parent, services=SimpleNamespace(settings=settings), pages=pages)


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


def test_save_pdf_asks_only_for_a_name_and_remembers_the_folder(qtbot, parent, settings, tmp_path):
    record = random_game(DODGE, ["../<b>Bo</b>", "陽菜: *?"], 1)
    record = replace(record, finished=datetime(2031, 5, 17, tzinfo=UTC))
    paper.save_pdf(shell_for(parent, settings, record, 0))
    suggested = save_as(qtbot, parent, tmp_path / "sheet")
    assert suggested.name == "Dodge Dice 2031-05-17 b Bo b, 陽菜.pdf"
    assert "../<b>Bo</b>" in texts(tmp_path / "sheet.pdf")[0]

    paper.save_picture(shell_for(parent, settings, record, 0))
    assert save_as(qtbot, parent, tmp_path / "sheet") == tmp_path / f"{suggested.stem}.png"
    assert QImage(str(tmp_path / "sheet.png")).width() > 1600


@pytest.mark.parametrize(("save", "ending"), [(paper.save_pdf, "pdf"), (paper.save_picture, "png")])
def test_a_name_with_dots_gets_its_extension(qtbot, parent, settings, tmp_path, save, ending):
    save(shell_for(parent, settings, random_game(DODGE, 2, 1), 0))
    save_as(qtbot, parent, tmp_path / "copy 24.12.2026")
    assert [path.name for path in tmp_path.glob("copy*")] == [f"copy 24.12.2026.{ending}"]


def test_the_preview_follows_the_layout(qtbot, parent, settings, tmp_path):
    paper.preview_sheets(shell_for(parent, settings, random_game(AMERICA, 3, 1, events=20), 1))
    [dialog] = shown(parent, PaperDialog)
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


def test_blank_sheets_and_remembered_choices(qtbot, parent, settings, tmp_path):
    paper.print_blank(shell_for(parent, settings))
    [dialog] = shown(parent, PaperDialog)
    choose(qtbot, dialog, "Board", "Atlas")
    choose(qtbot, dialog, "Maps to a page", "Four")
    choose(qtbot, dialog, "Paper", "Letter")
    qtbot.keyClick(dialog.findChild(QCheckBox), Qt.Key.Key_Space)
    click(qtbot, dialog, "Save as PDF…")
    save_as(qtbot, dialog, tmp_path / "blank.pdf")
    assert texts(tmp_path / "blank.pdf")[0].count("Atlas board") == 4
    assert size_in_mm(tmp_path / "blank.pdf") == (279, 216)

    paper.print_blank(shell_for(parent, Settings(tmp_path)))
    [dialog] = shown(parent, PaperDialog)
    assert choices(dialog)["Paper"].currentText() == "Letter"
    assert dialog.findChild(QCheckBox).isChecked()
    choose(qtbot, dialog, "Game", "Dodge Dice")
    assert list(choices(dialog)) == ["Game", "Paper"]
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)


def test_with_no_printer_enter_saves_a_pdf(qtbot, parent, settings, tmp_path):
    paper.print_sheets(
        shell_for(parent, settings, random_game(AMERICA, LONG_NAMES, 1, events=5), None)
    )
    [dialog] = shown(parent, PaperDialog)
    assert "No printer was found" in labels(dialog)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert len(save_as(qtbot, dialog, tmp_path / "all.pdf").name.encode()) < 100
    assert len(texts(tmp_path / "all.pdf")) == 2


def test_a_failed_save_says_why_and_keeps_the_choices(qtbot, parent, settings, tmp_path):
    # Windows allows neither a tag in a name nor, for most users, a link.
    if sys.platform == "win32":
        cause = "Invalid argument."
    else:
        cause = "Its folder doesn't exist."
        (tmp_path / "<b>.pdf").symlink_to(tmp_path / "gone" / "sheet.pdf")
    paper.print_blank(shell_for(parent, settings))
    [dialog] = shown(parent, PaperDialog)
    click(qtbot, dialog, "Save as PDF…")
    save_as(qtbot, dialog, tmp_path / "<b>.pdf")
    [message] = shown(dialog, QMessageBox)
    assert f"<b>.pdf can't be written. {cause}" in message.text()
    message.accept()
    click(qtbot, dialog, "Close")


def test_with_no_printer_print_says_so(qtbot, parent, settings):
    paper.print_blank(shell_for(parent, settings))
    [dialog] = shown(parent, PaperDialog)
    click(qtbot, dialog, "Print…")
    [message] = shown(dialog, QDialog)
    assert message.text().startswith("No printer was found.")
    message.accept()
    click(qtbot, dialog, "Close")
