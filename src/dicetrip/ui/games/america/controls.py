"""The dice and the powers, or in their place, the way to enter a roll of real dice."""

from dicetrip.present.america.scene import AmericaBoard
from dicetrip.present.scene import Effects
from dicetrip.ui.games.america.powers import PowersPanel
from dicetrip.ui.games.america.roll_entry import RollEntry
from dicetrip.ui.games.america.tray import TrayView
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.table.offers import OfferButton, OfferHandler


class DiceControls(Panel):
    def __init__(self, take: OfferHandler) -> None:
        self._take = take
        self.entering = False
        """Whether a roll of real dice is being entered."""
        self.tray = TrayView(take)
        self.powers = PowersPanel(take)
        self.entry: RollEntry | None = None
        self.take_back = OfferButton(take, "plain", elides=True)
        self._parts = column((self.tray, 17), (self.powers, 10), self.take_back, gap=6)
        super().__init__(self._parts)

    def show_board(self, board: AmericaBoard, effects: Effects) -> None:
        self.entering = board.entry is not None
        if board.entry:
            if self.entry is None:
                self.entry = RollEntry(self._take)
                self._parts.insertWidget(0, self.entry, 1)
            self.entry.show_entry(board.entry)
        if self.entry:
            self.entry.setVisible(self.entering)
        self.tray.setVisible(not self.entering)
        self.powers.setVisible(not self.entering)
        self.take_back.show_offer(board.take_back)
        self.tray.show_tray(board.tray, board.picks)
        if effects.rolled:
            self.tray.tumble()
        self.powers.model.set_rows(board.powers)
