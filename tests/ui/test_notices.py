"""Notices cover nothing, keep their clicks, and stay with their page."""

import pytest
from PySide6.QtCore import QObject, QPoint, QRect, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QAbstractButton

from dicetrip.ui.kit.notices import show_news, show_notice, withdraw_notice
from tests.games import random_game
from tests.ui.driver import (
    button,
    choose,
    click,
    go_back,
    more,
    notice_of,
    notices,
    open_record,
    painted_afresh,
    pick_file,
    prefer,
    settle,
)
from tests.ui.positions import AMERICA, OPENING, america
from tests.ui.test_look import contrast

LONG = "This is more than the end of any menu bar has room for. " * 5


def box(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def controls(window):
    found = [*window.page.findChildren(QAbstractButton), window.page.map, window.back_button]
    bar = window.menuBar()
    menus = [bar.actionGeometry(menu).translated(bar.pos()) for menu in bar.actions()]
    return [box(control) for control in found if control.isVisible()] + menus


@pytest.mark.parametrize("size", [(960, 500), (1366, 768)])
def test_news_covers_nothing_moves_nothing_and_stays_behind(window, size):
    window.resize(*size)
    page = open_record(window, random_game(AMERICA, 2, 3))
    before = controls(window)
    more(page, "Copy result")
    (news,) = notices(window)
    assert "The result is copied" in news.label.text() and window.rect().contains(box(news))
    assert controls(window) == before
    assert not any(control.intersects(box(news)) for control in before)
    assert news.isAncestorOf(window.childAt(box(news).center()))
    go_back(window)
    assert not notices(window)


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_news_stands_out_from_the_bar_that_it_is_in(window, theme):
    prefer(window, theme)
    show_news(window, "Copied.")
    settle()
    news, picture = box(notices(window)[0]), painted_afresh(window)
    inside, beside = (picture.pixelColor(news.left() + by, news.center().y()) for by in (6, -6))
    assert contrast(inside, beside) >= 4.5


def test_long_news_can_be_read_whole_above_the_page(window):
    open_record(window, america(OPENING))
    show_news(window, LONG)
    click(notices(window)[0], "Show all")
    (strip,) = notices(window)
    assert strip.label.text() == LONG and strip.label.wordWrap()
    assert not any(control.intersects(box(strip)) for control in controls(window))


def test_only_a_notice_with_a_topic_outlasts_its_page(window):
    answers = []
    show_notice(window, "About this page.")
    show_notice(window, "An old question?", topic="asking")
    show_notice(window, "A question?", ("Yes", lambda: answers.append("yes")), topic="asking")
    show_notice(window, "Trouble.", warning=True, topic="trouble")
    settle()
    click(window.page, "Dodge Dice")
    assert notice_of(window) == "A question?\nTrouble."
    click(window, "Yes")
    withdraw_notice(window, "trouble")
    assert answers == ["yes"] and not notices(window)


class Desktop(QObject):
    opened = None

    @Slot(QUrl)
    def open(self, url):
        self.opened = url.toLocalFile()


def test_saved_as_offers_to_open_the_file(window, tmp_path):
    open_record(window, america(OPENING))
    choose(window, "Save a Copy…")
    pick_file(tmp_path / "copy.dicetrip")
    desktop = Desktop()
    QDesktopServices.setUrlHandler("file", desktop, "open")
    try:
        click(button(window, "Open"))
    finally:
        QDesktopServices.unsetUrlHandler("file")
    assert desktop.opened == (tmp_path / "copy.dicetrip").as_posix()
