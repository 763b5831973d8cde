"""Rows, columns and cards whose spacing grows with the window."""

from typing import Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget

from dicetrip.ui.kit.look import Length, look, px

STRETCH = None
_COMPACT_SPACING = 0.65
_Direction = QBoxLayout.Direction
_Part = QWidget | QLayout | None
# A part alone, or with its share of the spare room.
Item = _Part | tuple[_Part, int]


class BoxLayout(QBoxLayout):
    """A box layout whose spacing follows the zoom. `row` and `column` make one."""

    def __init__(
        self,
        direction: QBoxLayout.Direction,
        items: tuple[Item, ...],
        gap: int,
        margin: int,
        turns: bool,
    ) -> None:
        super().__init__(direction)
        across = direction == _Direction.LeftToRight
        turned = _Direction.TopToBottom if across else _Direction.LeftToRight
        self._directions = (direction, turned if turns else direction)
        self._gap, self._margin = gap, margin
        for item in items:
            part, share = item if isinstance(item, tuple) else (item, 0)
            if part is STRETCH:
                self.addStretch(share or 1)
            elif isinstance(part, QLayout):
                self.addLayout(part, share)
            else:
                self.addWidget(part, share)
        self._rescale()
        look.changed.connect(self._rescale)

    def _rescale(self) -> None:
        tight = _COMPACT_SPACING if look.compact else 1
        self.setDirection(self._directions[look.compact])
        self.setSpacing(px(self._gap * tight))
        self.setContentsMargins(*[px(self._margin * tight)] * 4)


def row(*items: Item, gap: int = 10, margin: int = 0, turns: bool = False) -> BoxLayout:
    """Lays items out side by side. One that `turns` is a column in a compact window."""
    return BoxLayout(_Direction.LeftToRight, items, gap, margin, turns)


def column(*items: Item, gap: int = 10, margin: int = 0, turns: bool = False) -> BoxLayout:
    """Lays items out one below another. One that `turns` is a row in a compact window."""
    return BoxLayout(_Direction.TopToBottom, items, gap, margin, turns)


class Panel(QFrame):
    """Holds a layout. Its role is "card", "note" or "warning", or none to be invisible."""

    def __init__(
        self,
        layout: QLayout | None = None,
        role: str = "",
        *,
        width: Length = 0,
        height: Length = 0,
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        if layout is not None:
            self.setLayout(layout)
        self._fixed = (width, height)
        if width or height:
            self._rescale()
            look.changed.connect(self._rescale)

    def _rescale(self) -> None:
        width, height = self._fixed
        if width:
            self.setFixedWidth(px(width))
        if height:
            self.setFixedHeight(px(height))


class ShownWhen(Panel):
    """Holds what is shown only in a compact window, or only in a roomy one."""

    def __init__(self, room: Literal["compact", "roomy"], *items: Item, gap: int = 0) -> None:
        super().__init__(column(*items, gap=gap))
        self._compact = room == "compact"
        if look.compact != self._compact:
            self.hide()
        look.changed.connect(self._refit)

    def _refit(self) -> None:
        if self.parentWidget():
            self.setVisible(look.compact == self._compact)


def card(*items: Item, gap: int = 8, margin: int = 14) -> Panel:
    return Panel(column(*items, gap=gap, margin=margin), "card")


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Changes a property that the style sheet looks at."""
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        # Setting a sheet, even one that says nothing, makes Qt match the rules again.
        widget.setStyleSheet(f"/* {value} */")


class ScrollArea(QScrollArea):
    """A column that scrolls if it must."""

    def __init__(self, parts: QLayout) -> None:
        super().__init__()
        content = Panel(parts)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # It follows the focus by itself, so Tab need not stop here.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for layer in (content, self.viewport()):
            layer.setAutoFillBackground(False)

    def reveal(self, part: QWidget) -> None:
        """Scrolls to a part that has just been added, once it has its place."""
        QTimer.singleShot(0, part, lambda: self.ensureWidgetVisible(part, 0, 0))
