"""Lets a finger scroll any list. To Qt's widgets it is a mouse, which would select rows."""

from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QScroller, QWidget
from shiboken6 import isValid

_PER_PIXEL = QAbstractItemView.ScrollMode.ScrollPerPixel
_Input = QScroller.Input


class FingerScrolling:
    """Holds a finger's press back until it is known to be a tap, and no drag."""

    def __init__(self) -> None:
        self._viewport: QWidget | None = None
        self._held: list[QMouseEvent] = []
        """The press, and a double tap's second event, until the finger moves."""
        self._tapping = False

    def takes(self, window: QWindow, event: QMouseEvent) -> bool:
        """Whether a finger's event has been used, so that no widget is to get it."""
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress and not self._tapping:
            self._viewport = _scrollable_at(window, event.position().toPoint())
        viewport = self._viewport
        if viewport is None or not isValid(viewport):
            return False
        scroller = QScroller.scroller(viewport)
        moment = viewport.mapFromGlobal(event.globalPosition()), event.timestamp()
        if kind == QEvent.Type.MouseButtonPress:
            stops_it = scroller.state() == QScroller.State.Scrolling
            self._held = [] if stops_it else [QMouseEvent(event)]
            scroller.handleInput(_Input.InputPress, *moment)
        elif kind == QEvent.Type.MouseButtonDblClick and self._held:
            self._held.append(QMouseEvent(event))
        elif kind == QEvent.Type.MouseMove:
            if not self._held or _has_left(self._held[0].globalPosition(), event.globalPosition()):
                self._held = []
                scroller.handleInput(_Input.InputMove, *moment)
        elif kind == QEvent.Type.MouseButtonRelease:
            scroller.handleInput(_Input.InputRelease, *moment)
            self._viewport = None
            return not self._tap(window)
        return True

    def _tap(self, window: QWindow) -> bool:
        held, self._held, self._tapping = self._held, [], True
        for event in held:
            QGuiApplication.sendEvent(window, event)
        self._tapping = False
        return bool(held)


def _has_left(start: QPointF, spot: QPointF) -> bool:
    return (spot - start).manhattanLength() > QGuiApplication.styleHints().startDragDistance()


def _scrollable_at(window: QWindow, point: QPoint) -> QWidget | None:
    """The viewport of the innermost list there that has more than it shows."""
    top = QWidget.find(window.winId())
    widget = top.childAt(point) if top else None
    while widget and not widget.isWindow():
        area = widget.parentWidget()
        if isinstance(area, QAbstractScrollArea) and widget is area.viewport() and _overflows(area):
            if isinstance(area, QAbstractItemView):
                _scroll_by_pixels(area)
            return widget
        widget = area
    return None


def _overflows(area: QAbstractScrollArea) -> bool:
    return bool(area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum())


def _scroll_by_pixels(view: QAbstractItemView) -> None:
    """Or each pixel that the finger moves would count as a row."""
    if (view.verticalScrollMode(), view.horizontalScrollMode()) != (_PER_PIXEL, _PER_PIXEL):
        top = view.indexAt(QPoint(4, 4))
        view.setVerticalScrollMode(_PER_PIXEL)
        view.setHorizontalScrollMode(_PER_PIXEL)
        view.scrollTo(top, QAbstractItemView.ScrollHint.PositionAtTop)
