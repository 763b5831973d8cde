import os
import subprocess
import sys
from dataclasses import replace
from itertools import groupby, product

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from dicetrip.drawing.dice import PLASTICS
from dicetrip.drawing.symbols import SYMBOL_OF
from dicetrip.match import outfits
from dicetrip.rules.america.events import COLORS
from dicetrip.ui.kit.look.themes import DARK, LIGHT
from tests.ui.driver import button, lit_states, open_record, prefer, settle
from tests.ui.fitting import assert_unclipped
from tests.ui.positions import america, dodge, opening, roll
from tests.ui.screens import SCREENS


def contrast(one, other):
    def luminance(color):
        channels = QColor(color).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_a_contrast_of_four_and_a_half(theme):
    grounds = (theme.window, theme.card, theme.sunken, theme.chosen, theme.danger_ground)
    pairs = [
        *product((theme.text, theme.quiet, theme.danger, theme.focus), grounds),
        *product([theme.on_primary], (theme.primary, theme.primary_hover)),
        *product([theme.on_felt], (theme.felt, theme.felt_well)),
        (theme.on_accent, theme.accent),
        *product(["white"], outfits.COLORS.values()),
        *PLASTICS.values(),
    ]
    for style in (theme.map, theme.lit_map):
        pairs += product((style.ink, style.cross, style.tag), style.fills.values())
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("theme", ["Light", "Dark"])
@pytest.mark.parametrize("screen", ["start", "setup", "america's end", "dodge"])
def test_labels_and_buttons_have_that_contrast_as_painted(window, screen, theme):
    prefer(window, theme)
    SCREENS[screen](window)
    picture = window.grab().toImage()
    for widget in window.page.findChildren(QWidget):
        lettered = isinstance(widget, QLabel | QPushButton) and len(widget.text()) > 1
        if lettered and widget.isVisible() and widget.isEnabled():
            middle = widget.mapTo(window, widget.rect().center())
            above = picture.pixelColor(middle.x(), middle.y() - widget.height() // 2 + 4)
            ink = widget.palette().color(widget.foregroundRole())
            ground = above if isinstance(widget, QPushButton) else _corner(picture, widget)
            assert contrast(ink, ground) >= 4.5, widget.text()


def _corner(picture, widget):
    return picture.pixelColor(widget.mapTo(widget.window(), widget.rect().bottomRight()))


def test_the_theme_follows_the_system_unless_one_is_chosen(window):
    hints = QGuiApplication.styleHints()
    try:
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        assert window.grab().toImage().pixelColor(2, 400).name() == DARK.window
        prefer(window, "Light")
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        assert window.grab().toImage().pixelColor(2, 400).name() == LIGHT.window
    finally:
        hints.colorSchemeChanged.emit(hints.colorScheme())


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_every_region_has_its_dies_hue_and_is_too_light_for_brown_or_olive(theme):
    for style, color in product((theme.map, theme.lit_map), theme.map.fills):
        fill, die = QColor(style.fills[color]), QColor(PLASTICS[color].body)
        assert abs((fill.hue() - die.hue() + 180) % 360 - 180) <= 25, color
        assert fill.valueF() >= 0.8, color


def test_every_colour_has_a_symbol_of_its_own():
    assert len({SYMBOL_OF[color] for color in COLORS}) == len(COLORS)


@pytest.mark.soak
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_clipped_on_the_largest_screen(launch, screen):
    """test_access.py checks the usual size, and test_fit.py the least."""
    window = launch(size=(3840, 2100))
    SCREENS[screen](window)
    assert_unclipped(window, (3840, 2100))


def test_controls_grow_with_the_window_and_shrink_again(window):
    page = open_record(window, america(roll("blue 3", "wild 6")))
    small = page.main_button.size()
    window.resize(3840, 2160)
    settle()
    assert page.main_button.height() > 2.5 * small.height()
    window.resize(1366, 768)
    settle()
    settle()
    assert page.main_button.size() == small


_GRAB = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.ui import driver, positions
app = QApplication([])
window = driver.open_window(Path(sys.argv[1]))
page = driver.open_record(window, positions.america(positions.roll("blue 3", "wild 6")))
page.map.grab().save(sys.argv[2])
print(page.map.width(), page.map.spot_of("UT").y())
driver.dispose(window)
"""


@pytest.mark.parametrize("scale", [1.5, 2])
def test_the_map_is_sharp_on_a_dense_screen(home, tmp_path, scale):
    command = [sys.executable, "-c", _GRAB, home, tmp_path / "map.png"]
    environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
    width, y = map(int, subprocess.check_output(command, env=environment).split())
    picture = QImage(str(tmp_path / "map.png"))
    assert picture.width() == round(width * scale)
    line = [picture.pixelColor(x, int(y * scale)).name() for x in range(picture.width())]
    # Utah's western border. Enlarged from a coarser picture, it would have more blurred pixels.
    fill, border = LIGHT.map.fills["orange"], LIGHT.map.border
    crossings = [list(run) for flat, run in groupby(line, lambda color: color == fill) if not flat]
    crossing = crossings[-2]
    # Whether one pixel lies wholly on so thin a line depends on the layout, and so on the system.
    assert min(QColor(color).lightness() for color in crossing) < QColor(border).lightness() + 20
    assert len([color for color in crossing if color != border]) <= 2


def running(window):
    animations = window.findChildren(QAbstractAnimation)
    return [a for a in animations if a.state() == QAbstractAnimation.State.Running]


def test_animations_never_delay_input_and_one_switch_turns_them_off(launch):
    window = launch(animated=True)

    def play(seed):
        """No events are handled between a click and the look, so no animation can have ended."""
        page = open_record(window, replace(america(), seed=seed))
        button(page, "Roll").click()
        yield running(window)
        settle()
        spot = page.map.spot_of(min(lit_states(page)))
        QTest.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=spot)
        assert page.view.state.sheets[0].marks
        yield running(page.map)
        page = open_record(window, dodge(opening(0, "red", 8, "triple"), seed=seed))
        button(page, "Ignore: 2 chips").click()
        yield running(page.board.chips)
        page = open_record(window, dodge(opening(0, "red", 8, "triple"), seed=seed + 1))
        page.main_button.click()
        yield running(page)

    assert all(play(10))
    prefer(window, "Animations")
    assert not any(play(20))
