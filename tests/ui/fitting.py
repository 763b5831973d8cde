"""Whether a page fits its window."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QWidget

from dicetrip.ui.table.explanation import ReadingArea
from dicetrip.ui.table.offers import OfferButton
from tests.ui.driver import settle, table

LEAST_SIDE = 20


def assert_unclipped(window, size):
    settle()
    assert_within_reach(window)
    assert window.size().toTuple() == size
    needed = window.centralWidget().minimumSizeHint()
    assert needed.boundedTo(window.centralWidget().size()) == needed
    for area in filter(QWidget.isVisible, window.page.findChildren(ReadingArea)):
        assert area.widget().width() <= area.viewport().width()
    for widget in window.page.findChildren(QWidget):
        if widget.isVisible() and isinstance(widget, QLabel | QAbstractButton):
            place = QRect(widget.mapTo(window, QPoint()), widget.size())
            if _scrolls(widget):
                place.moveTop(0)
            assert window.rect().contains(place)
            if isinstance(widget, QLabel) and widget.wordWrap() and widget.text():
                assert widget.heightForWidth(widget.width()) <= widget.height(), widget.text()
                assert widget.minimumSizeHint().width() <= widget.width(), widget.text()


def assert_within_reach(window):
    """Every button that is on can be seen and hit, and every move on offer has one."""
    buttons = window.centralWidget().findChildren(QAbstractButton)
    live = [button for button in buttons if button.isVisible() and button.isEnabled()]
    for button in filter(_takes_clicks, live):
        name = button.accessibleName() or button.text()
        assert min(button.width(), button.height()) >= LEAST_SIDE, f"{name} has no size"
        if not _scrolls(button):
            hit = window.childAt(button.mapTo(window, button.rect().center()))
            assert hit is button or button.isAncestorOf(hit), f"{name} is covered"
    if (page := table(window)) and not page.scene.ending:
        scene = page.scene
        moves = [getattr(scene.board, name, None) for name in ("ignore", "skip", "pass_die")]
        offers = [scene.main, *moves, *getattr(scene.board, "gives", ()), *scene.seating.due[:1]]
        shown = {button.offer.intent for button in live if isinstance(button, OfferButton)}
        assert {offer.intent for offer in offers if offer and offer.enabled} <= shown


def _takes_clicks(button):
    """A map's states are buttons only to a screen reader."""
    return not button.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


def _scrolls(widget):
    while widget and not isinstance(widget, QAbstractScrollArea):
        widget = widget.parentWidget()
    return widget is not None
