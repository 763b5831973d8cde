"""Rows, columns and cards whose spacing grows with the window."""

from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QWidget

from dicetrip.ui.look import look, px

STRETCH = None
_Part = QWidget | QLayout | None
# A part alone, or with its share of the spare room.
Item = _Part | tuple[_Part, int]


class Box(QBoxLayout):
    def __init__(
        self, direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margin: int
    ) -> None:
        super().__init__(direction)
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
        self.setSpacing(px(self._gap))
        self.setContentsMargins(*[px(self._margin)] * 4)


def row(*items: Item, gap: int = 10, margin: int = 0) -> Box:
    return Box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 10, margin: int = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


class Panel(QFrame):
    """Holds a layout. Its role is "card", "note" or "warning", or none to be invisible."""

    def __init__(
        self, layout: QLayout | None = None, role: str = "", *, width: int = 0, height: int = 0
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


def card(*items: Item, gap: int = 8, margin: int = 14) -> Panel:
    return Panel(column(*items, gap=gap, margin=margin), "card")


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Changes a property that the style sheet looks at."""
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        # Setting a sheet, even one that says nothing, makes Qt match the rules again.
        widget.setStyleSheet(f"/* {value} */")
