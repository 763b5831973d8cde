"""Qt's own widgets keep our typeface, and their own parts, under the style sheet."""

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QApplication,
    QDoubleSpinBox,
    QHeaderView,
    QMenu,
    QMessageBox,
    QSpinBox,
    QStyle,
    QStyleOptionSpinBox,
    QTableView,
    QTimeEdit,
)

from dicetrip.ui.kit.look import look


@pytest.fixture
def fonts_as_on_windows(window):
    """There the system names a font for some classes, which outranks the application's."""
    usual = QApplication.font()
    for name in ("QMenu", "QMessageBox", "QAbstractItemView"):
        QApplication.setFont(QFont("Segoe UI", weight=QFont.Weight.Normal), name)
    yield
    QApplication.setFont(usual)


@pytest.mark.parametrize("kind", [QMenu, QMessageBox, QTableView])
def test_the_typeface_outranks_the_systems(window, fonts_as_on_windows, kind):
    widget = kind(window)
    for part in (widget, *widget.findChildren(QHeaderView)):
        part.ensurePolished()
        assert (part.font().family(), part.font().weight()) == ("Nunito", QFont.Weight.DemiBold)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("kind", [QSpinBox, QDoubleSpinBox, QTimeEdit])
def test_spin_boxes_show_both_arrows(window, theme, kind):
    look.choose_theme(theme)
    box = kind(window)
    box.resize(140, 36)
    image, option = box.grab().toImage(), QStyleOptionSpinBox()
    box.initStyleOption(option)
    for part in (QStyle.SubControl.SC_SpinBoxUp, QStyle.SubControl.SC_SpinBoxDown):
        area = box.style().subControlRect(QStyle.ComplexControl.CC_SpinBox, option, part, box)
        middle = area.center()
        colors = {
            image.pixel(middle.x() + x, middle.y() + y) for x in (-2, 0, 2) for y in (-2, 0, 2)
        }
        assert len(colors) > 1
