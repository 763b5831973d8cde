"""The Expert's best few moves, in a strip along the board."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from dicetrip.present.hints import SHOWN
from dicetrip.present.scene import Hints
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.kit.tile import Tile
from dicetrip.ui.table.offers import OfferButton, OfferHandler


class _HintTile(Tile):
    def sizeHint(self) -> QSize:
        return QSize(px((200, 250)), super().sizeHint().height())


class HintStrip(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__()
        self._take = take
        self._hints: Hints | None = None
        self.tiles = [_HintTile("", "", None, (112, 100), text_size=13) for _ in range(SHOWN)]
        group = QButtonGroup(self)
        for number, tile in enumerate(self.tiles):
            tile.make_radio()
            tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            group.addButton(tile, number)
        group.idToggled.connect(self._choose)
        self.take = OfferButton(take, "primary")
        self.close_button = OfferButton(take, "plain")
        buttons = column(self.take, self.close_button, STRETCH, gap=6, turns=True)
        self.setLayout(row(*((tile, 1) for tile in self.tiles), buttons, gap=6, turns=True))
        self.hide()

    def show_hints(self, hints: Hints | None) -> None:
        before, self._hints = self._hints, hints
        if hints == before:
            return
        self.take.show_offer(hints.take if hints else None)
        self.close_button.show_offer(hints.close if hints else None)
        self.setVisible(hints is not None)
        if hints is None:
            return
        for number, tile in enumerate(self.tiles):
            tile.setVisible(number < len(hints.hints))
        for tile, hint in zip(self.tiles, hints.hints, strict=False):
            tile.set_words(hint.offer.caption, hint.words)
            set_tooltip(tile, hint.words)
            if hint.offer.chosen:
                tile.setChecked(True)
        if before is None:
            self.take.setFocus()
            announce(self, f"{hints.hints[0].offer.caption}. {hints.hints[0].words}")

    def _choose(self, number: int, checked: bool) -> None:
        if checked and self._hints and not self._hints.hints[number].offer.chosen:
            self._take(self._hints.hints[number].offer)
