"""In no language is a text cut short in the smallest window, unless a long name is in it."""

import os
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from dicetrip.rules import GAMES
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.labels import ElidedLabel
from dicetrip.ui.learn.guide import start_guide
from dicetrip.ui.learn.guide.controller import LessonController
from dicetrip.ui.shell.language import install_language
from dicetrip.words import ENGLISH
from dicetrip.words.catalogs import best_language, catalogs, own_names
from tests.ui import driver
from tests.ui.coming_back import streak_of
from tests.ui.fitting import assert_unclipped
from tests.ui.screens import SCREENS

SMALLEST = (960, 500)
_ARROW_AND_PADDING = 40


@pytest.fixture
def shortened(monkeypatch):
    """The texts that have been given an ellipsis."""
    texts, elide = [], QFontMetrics.elidedText

    def elide_and_note(metrics, text, *how):
        line = elide(metrics, text, *how)
        if line != text:
            texts.append(text)
        return line

    monkeypatch.setattr(QFontMetrics, "elidedText", elide_and_note)
    return texts


def squeezed(window):
    for part in filter(QWidget.isVisible, window.page.findChildren(QWidget)):
        if isinstance(part, QComboBox):
            text = part.currentText()
            if part.fontMetrics().horizontalAdvance(text) + _ARROW_AND_PADDING > part.width():
                yield text
        elif isinstance(part, PaintedButton | ElidedLabel) or part.property("wordWrap"):
            continue
        elif isinstance(part, QLabel | QAbstractButton):
            caption = getattr(part, "caption", part.text())
            if getattr(part, "_elides", False):
                too_narrow = part.text().count("…") > caption.count("…")
            else:
                too_narrow = part.sizeHint().width() > part.width()
            if too_narrow:
                yield caption


@pytest.mark.parametrize("screen", SCREENS)
def test_each_screen_changes_its_language_and_still_fits(screen, launch, shortened):
    SCREENS[screen](window := launch(size=SMALLEST))
    assert_unclipped(window, SMALLEST)
    kind, cut = type(window.page), set()
    hinted = driver.table(window) and window.page.scene.hints
    for code, name in own_names().items():
        if code == ENGLISH.code:
            continue
        before = window.page
        driver.prefer(window, name)
        assert type(window.page) is kind and window.page is not before
        if hinted:
            window.page.presenter.intend(window.page.scene.hint.intent)
            driver.wait_until(lambda: driver.hint_shown(window.page))
        if takeaways := getattr(window.page, "takeaways", None):
            driver.wait_until(takeaways.progress.isHidden)
        if days := getattr(window.page, "days", None):
            driver.wait_until(lambda days=days: days.known)
        if screen == "streak":
            streak_of(window)
        driver.settle()
        shortened.clear()
        QPixmapCache.clear()
        picture = window.grab()
        if folder := os.environ.get("DICETRIP_PICTURES"):
            picture.save(f"{folder}/{screen} {code}.png")
        cut |= {*shortened, *squeezed(window)}
        assert_unclipped(window, SMALLEST)
    assert not {text for text in cut if not re.search("Wilh|stonehaugh", text)}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("code", catalogs())
def test_each_step_of_a_guided_game_fits(code, game, launch, shortened):
    install_language(best_language([code]))
    window = launch(size=SMALLEST)
    start_guide(window.shell, game.id)
    controller = window.page.findChild(LessonController)
    for _ in range(30):
        assert_unclipped(window, SMALLEST)
        shortened.clear()
        window.grab()
        assert not {*shortened, *squeezed(window)}
        if not controller.table.step:
            return
        target = controller.spotlight.instruction.target
        spot = target.mapTo(window, target.rect().center())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    raise AssertionError("The lesson never ends.")


def test_a_long_message_gets_smaller_letters_for_as_long_as_it_stands(launch):
    SCREENS["four at play"](window := launch(size=SMALLEST))
    message, sizes = window.page.banner.message, []
    for times in (1, 4, 1):
        message.setText("Die blaue 3 passt nirgends. Lass sie aus. " * times)
        assert_unclipped(window, SMALLEST)
        sizes.append(message.fontInfo().pixelSize())
    assert sizes == [15, 12, 15]
