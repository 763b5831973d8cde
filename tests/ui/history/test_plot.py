import pytest
from PySide6.QtGui import QColor

from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.plot import Plot, ticks


@pytest.mark.parametrize(
    ("low", "high", "whole", "expected"),
    [
        (3, 19, False, [0, 5, 10, 15, 20]),
        (0, 1, False, [0, 0.5, 1]),
        (-10, 190, False, [-50, 0, 50, 100, 150, 200]),
        (12, 13, True, [12, 13]),
        (7, 7, True, [6, 7, 8]),
    ],
)
def test_ticks_are_round(low, high, whole, expected):
    assert ticks(low, high, 4, whole=whole) == expected


@pytest.mark.parametrize("count", [1, 2, 40, 10_000])
def test_it_paints_marks_and_a_cursor_and_describes_itself(qtbot, count):
    qtbot.addWidget(plot := Plot())
    blank = plot.grab().toImage()
    points = [(x, x % 7) for x in range(count)]
    plot.show_series(points, x_title="Game", y_words="{:g} Xs".format, marks=[count // 2])
    plain = plot.grab().toImage()
    colors = {
        plain.pixel(x, y) for x in range(0, plain.width(), 3) for y in range(0, plain.height(), 3)
    }
    assert plain != blank and QColor(look.theme.accent).rgb() in colors
    assert plot.accessibleDescription().startswith("It starts at 0 Xs")
    plot.set_cursor(0)
    assert plot.grab().toImage() != plain
    plot.set_cursor(None)
    assert plot.grab().toImage() == plain
