"""The colors and tokens to choose from."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup

from dicetrip.drawing.shapes import inset, paint_box, pen, square
from dicetrip.drawing.tokens import paint_token
from dicetrip.match.outfits import COLORS, TOKENS
from dicetrip.match.record import Outfit
from dicetrip.present.words import color_names
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.look import look
from dicetrip.words import tr

_IN_A_ROW = 11


class OutfitPicker(Panel):
    chosen = Signal(object)
    """With the `Outfit`."""

    def __init__(self) -> None:
        super().__init__()
        self._colors = {color: _Choice(title, 40) for color, title in color_names().items()}
        self._tokens = {token: _Choice(tr(title), 44) for token, title in TOKENS.items()}
        for choices in (self._colors, self._tokens):
            group = QButtonGroup(self)
            for choice in choices.values():
                group.addButton(choice)
                choice.clicked.connect(self._choose)
        tokens = [*self._tokens.values()]
        rows = (tokens[at : at + _IN_A_ROW] for at in range(0, len(tokens), _IN_A_ROW))
        self.setLayout(
            column(
                Label(tr("Color"), "strong"),
                row(*self._colors.values(), STRETCH, gap=0),
                Label(tr("Token"), "strong"),
                *(row(*some, STRETCH, gap=0) for some in rows),
                gap=2,
            )
        )

    def show_outfit(self, outfit: Outfit, name: str, taken: Sequence[Outfit]) -> None:
        """Shows what each choice would look like. A color that is `taken` shows by which token."""
        worn = {other.color: other.token for other in taken} | {outfit.color: outfit.token}
        for color, choice in self._colors.items():
            choice.show_outfit(Outfit(color, worn.get(color, "")), name, color == outfit.color)
        for token, choice in self._tokens.items():
            choice.show_outfit(Outfit(outfit.color, token), name, token == outfit.token)

    def _choose(self) -> None:
        color, token = (
            next(key for key, choice in choices.items() if choice.isChecked())
            for choices in (self._colors, self._tokens)
        )
        self.chosen.emit(Outfit(color, token))


class _Choice(PaintedButton):
    def __init__(self, title: str, side: int) -> None:
        size = (side, side * 4 // 5)
        super().__init__(size, size)
        self.make_radio()
        self.setAccessibleName(title)
        set_tooltip(self, title)
        self._outfit, self._name = Outfit("gray"), ""

    def show_outfit(self, outfit: Outfit, name: str, chosen: bool) -> None:
        self._outfit, self._name = outfit, name
        if chosen:
            self.setChecked(True)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, (color, token) = look.theme, self._outfit
        ring = square(rect.center(), min(rect.width(), rect.height()) - 3)
        if self.isChecked() or self.hasFocus() or self.underMouse():
            ink = theme.text if self.isChecked() else theme.outline
            edge = pen(theme.focus if self.hasFocus() else ink, 2.5)
            paint_box(painter, ring, ring.width() / 2, None, edge)
        name = self._name if token else ""
        paint_token(painter, inset(ring, 3), token, name, COLORS[color])
