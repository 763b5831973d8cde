import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QImage

from dicetrip.resources import resource
from dicetrip.ui.kit.look.themes import DARK
from dicetrip.ui.learn.help.dialog import HelpDialog
from dicetrip.ui.learn.help.reader import MarkdownView
from dicetrip.ui.learn.help.typesetting import pictures
from tests.ui.driver import Key, activate, choose, dialogs, prefer, press, settle


def open_help(window, item):
    choose(window, item)
    (dialog,) = dialogs()
    activate(dialog)
    return dialog


@pytest.fixture
def read(window, qtbot, tmp_path):
    def read(markdown):
        if markdown:
            (tmp_path / "topic.md").write_text(markdown, encoding="utf-8")
        qtbot.addWidget(reader := MarkdownView(tmp_path / "topic.md"))
        reader.resize(500, 400)
        reader.show()
        settle()
        return reader

    return read


def test_one_reader_serves_every_topic_by_keyboard(window):
    dialog = open_help(window, "Rules of Rolling America")
    assert not dialog.isModal() and dialog.height() <= 700
    reader = dialog.readers["rolling-america"]
    assert "The neighbor rule" in reader.toPlainText()
    press(Key.Key_PageDown)
    assert reader.verticalScrollBar().value() > 0
    press(Key.Key_Tab, modifier=Qt.KeyboardModifier.ControlModifier)
    assert dialog.readers["dodge-dice"].isVisible()
    press(Key.Key_Escape)
    assert not dialogs()

    assert open_help(window, "Manual").readers["manual"].hasFocus()
    assert window.findChildren(HelpDialog) == [dialog]
    press(Key.Key_Escape)


def test_the_strategy_page_has_tips_for_both_games(window):
    reader = open_help(window, "Strategy").readers["strategy"]
    assert reader.isVisible()
    assert all(
        words in reader.toPlainText()
        for words in ("Put 1s and 6s at the edge", "Roll first, then decide")
    )
    press(Key.Key_Escape)


def test_a_link_leads_to_another_topics_heading(window):
    dialog = open_help(window, "Manual")
    dialog.readers["manual"].anchorClicked.emit(QUrl("dodge-dice.md#the-action-die"))
    settle()
    reader = dialog.readers["dodge-dice"]
    assert reader.isVisible()
    assert reader.cursorForPosition(QPoint(100, 10)).block().text() == "The Action die"
    press(Key.Key_Escape)


def test_every_picture_and_link_leads_to_a_file():
    files = list(resource("help").glob("*.md"))
    links = [re.findall(r"\]\(([^):#]+)[#)]", file.read_text(encoding="utf-8")) for file in files]
    assert any(links)
    assert [link for found in links for link in found if not resource("help", link).exists()] == []


def test_large_pictures_follow_the_width_and_small_ones_stay(read, tmp_path):
    for name, width in (("large", 2000), ("small", 100)):
        picture = QImage(width, width // 2, QImage.Format.Format_RGB32)
        picture.fill("red")
        picture.save(str(tmp_path / f"{name}.png"))
    reader = read("![Large](large.png)\n\n![Small](small.png)")
    for width in (500, 400, 1500):
        reader.resize(width, 400)
        settle()
        large, small = (run.charFormat().toImageFormat() for run in pictures(reader.document()))
        assert large.width() == min(640, reader.viewport().width() - 40)
        assert large.height() == pytest.approx(large.width() / 2, abs=1)
        assert small.width() == 100
        assert reader.horizontalScrollBar().maximum() == 0
        middle = reader.viewport().width() // 2
        assert reader.viewport().grab().toImage().pixelColor(middle, 100) == QColor("red")


def test_a_picture_is_read_when_it_comes_into_sight(read, tmp_path):
    picture = QImage(2000, 1000, QImage.Format.Format_RGB32)
    picture.fill("red")
    picture.save(path := str(tmp_path / "far.png"))
    reader = read("Words.\n\n" * 100 + "![Far](far.png)")
    picture.fill("blue")
    picture.save(path)
    reader.verticalScrollBar().setValue(reader.verticalScrollBar().maximum())
    view = reader.viewport()
    assert view.grab().toImage().pixelColor(view.width() // 2, view.height() - 100) == QColor(
        "blue"
    )


def test_it_follows_the_theme_and_keeps_its_place(window, read):
    reader = read("[A link](#end)\n\n" + "Words.\n\n" * 100)
    reader.verticalScrollBar().setValue(900)
    prefer(window, "Dark")
    link = reader.document().find("A link").charFormat()
    assert link.foreground().color() == QColor(DARK.focus)
    assert reader.verticalScrollBar().value() == pytest.approx(900, abs=2)


def test_a_missing_file_is_named(read):
    assert "topic.md can't be read" in read(None).toPlainText()
