"""Rolling America on a screen that a family watches, and nobody plays at."""

from dicetrip.drawing.map_paths import map_shape
from dicetrip.match.table import Table
from dicetrip.present.america.scene import AmericaBoard
from dicetrip.present.scene import Effects
from dicetrip.ui.games.america.tray import TrayView
from dicetrip.ui.games.america.wall import MapWall
from dicetrip.ui.kit.layouts import Panel, column, restyle, row
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.offers import OfferButton
from dicetrip.ui.table.page import TableOptions, TablePage

# On a wide screen, these many maps are largest beside the dice, and all others below them.
_BESIDE_THE_DICE = (1, 4)
# These many leave room for the words to have a line of their own.
_HALF_THE_HEIGHT = 3
_WORDS_WIDTH = (330, 270)


class AmericaDisplay(TablePage):
    def __init__(self, shell: Shell, table: Table, options: TableOptions) -> None:
        super().__init__(shell, table, options)
        maps = len(self.scene.players)
        beside = maps in _BESIDE_THE_DICE
        self.tray = TrayView(size=1.7, shape="upright" if beside else "band")
        self.wall = MapWall(map_shape(self.scene.board.board), self.scene.players)
        self.take_back = OfferButton(self.take, "plain", elides=True)
        if beside:
            dice = column(self.banner, (self.tray, 1), self.take_back, self.main_button)
            self._dice = Panel(dice, width=_WORDS_WIDTH)
            self._maps = column((self.wall, 1))
        else:
            words = column((self.banner, 1), self.take_back, self.main_button, gap=4)
            if maps == _HALF_THE_HEIGHT:
                self._dice = Panel(column(words, (self.tray, 1)))
            else:
                self._dice = Panel(row(Panel(words, width=_WORDS_WIDTH), (self.tray, 1)))
            # The dice get whatever height the maps have no use for.
            self._maps = column((self._dice, 1), self.wall)
        self.lay_out(self._dice if beside else None, self._maps, None)

    def show_board(self, board: AmericaBoard, effects: Effects) -> None:
        self.tray.show_tray(board.tray._replace(note=""))
        if effects.rolled:
            self.tray.tumble()
        self.wall.show_maps(self.scene.players, board.revealed)
        self.take_back.show_offer(board.take_back)
        if self.scene.ending and not self._dice.isHidden():
            self._dice.hide()
            self._maps.insertWidget(0, self.banner)
            self._maps.setStretchFactor(self.wall, 1)
            restyle(self.banner.heading, "role", "hero")
        if self.scene.ending:
            self.wall.show_end()
