"""Rolling America on a class's projector, to be read from the back of the room."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.map_paths import map_shape
from dicetrip.match.table import Table
from dicetrip.present.america.display import Writer, writers_among
from dicetrip.present.america.scene import AmericaBoard
from dicetrip.present.america.words import xs
from dicetrip.present.scene import Effects, Ending
from dicetrip.ui.games.america.tray import TrayView
from dicetrip.ui.games.america.wall import MapsInTurn
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, card, column, restyle, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.name_grid import paint_name_grid
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.offers import OfferButton
from dicetrip.ui.table.page import TableOptions, TablePage
from dicetrip.ui.table.podium import Podium
from dicetrip.words import listed

_DICE_WIDTH = 400
_TALLEST_NAME = 68


class ClassDisplay(TablePage):
    has_room_to_invite = True

    def __init__(self, shell: Shell, table: Table, options: TableOptions) -> None:
        super().__init__(shell, table, options)
        self.tray = TrayView(size=1.7, shape="upright")
        self.tray.out.hide()
        self.tray.bag.hide()
        self.wall = MapsInTurn(map_shape(self.scene.board.board), self.scene.players)
        self.take_back = OfferButton(self.take, "plain", elides=True)
        self.heading = ElidedLabel(role="hero")
        self.message = Label(role="title", wrap=True)
        self.writers = _Writers()
        self.podium = Podium(xs)

        head = row((self.heading, 1), (self.take_back, 1), self.main_button)
        self._foot = row((card(head, self.message, (self.writers, 1), gap=2, margin=12), 1))
        self._above = Panel(row(Panel(row(self.tray), width=_DICE_WIDTH), (self.wall, 1)))
        self._below = Panel(self._foot)
        self._stage = card(self.podium)
        restyle(self.banner.heading, "role", "hero")
        parts = column(self.banner, (self._above, 11), (self._below, 9), (self._stage, 1))
        self.lay_out(None, parts, None)

    def show_invitation(self, card: QWidget) -> None:
        self._foot.addWidget(card)

    def show_board(self, board: AmericaBoard, effects: Effects) -> None:
        scene = self.scene
        self.tray.show_tray(board.tray._replace(note=""))
        if effects.rolled:
            self.tray.tumble()
        self.wall.show_maps(scene.players, board.revealed)
        self.take_back.show_offer(board.take_back)
        writers = () if scene.ending else writers_among(scene.players)
        self.writers.show_writers(writers)
        self.heading.setText(scene.prompt.heading)
        self.message.setText(scene.prompt.message)
        self.message.setHidden(bool(writers))
        self._show_stage(scene.ending)

    def _show_stage(self, ending: Ending | None) -> None:
        """At the end the podium has all the room. A map would single out its player's Xs."""
        for part in (self._above, self._below):
            part.setVisible(ending is None)
        for part in (self.banner, self._stage):
            part.setVisible(ending is not None)
        if ending and self.results:
            self.podium.show_ending(ending)
            self.results.podium.hide()


class _Writers(Canvas):
    """The fewer they are, the larger their names."""

    def __init__(self) -> None:
        super().__init__(0, 0)
        self.rows: tuple[Writer, ...] = ()

    def show_writers(self, writers: tuple[Writer, ...]) -> None:
        if writers != self.rows:
            self.rows = writers
            self.setAccessibleName(listed([writer.badge.name for writer in writers]))
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        badges, names = [w.badge for w in self.rows], [w.short_name for w in self.rows]
        paint_name_grid(painter, rect, badges, names, _TALLEST_NAME, look.theme.text)
