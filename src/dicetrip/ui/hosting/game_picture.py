"""The next game, in a lobby."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicetrip.present.words import chosen
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.table.game_ui import game_ui

_LEAST_HEIGHT = 48


class GamePicture(Canvas):
    def __init__(self) -> None:
        super().__init__(0, 0)

    def show_game(self, game_id: str, options: Mapping[str, object]) -> None:
        """The chosen board's picture, or else the game's."""
        ui = game_ui(game_id)
        pictures = (ui.choice_art.get(choice.value) for _, choice in chosen(game_id, options))
        self._art = next(filter(None, pictures), ui.art)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        picture = QRectF(0, 0, rect.width(), min(rect.height(), rect.width() * 0.75))
        picture.moveCenter(rect.center())
        if picture.height() >= _LEAST_HEIGHT:
            super().paint(painter, picture)
