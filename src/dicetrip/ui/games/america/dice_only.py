"""The computer as the bag and the round counter, for people with printed sheets."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from dicetrip.match.dice import chance_for, new_seed
from dicetrip.match.record import Record
from dicetrip.present.america.scene import tray_of
from dicetrip.present.america.words import roll_news
from dicetrip.present.scene import Cue
from dicetrip.rules import ON_PAPER
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.america.bag import ROLLS_PER_ROUND, Bag
from dicetrip.rules.boards import Board
from dicetrip.storage.settings import Setting
from dicetrip.ui.games.america.tray import TrayView
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.paper import print_blank
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.services import Services
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr, tr_as, trn
from dicetrip.words.areas import tr_area

# The seed, and how many rolls have been made. Only the count at the end goes into the history.
_PROGRESS: Setting[list[int]] = Setting(
    "dice_only", [], lambda saved: list(map(type, saved)) == [int, int] and saved[1] >= 0
)
_BOARD = Setting("dice_only.board", "")


def reset_finished_dice(services: Services) -> bool:
    """Resets Dice only if all its rolls were made, and returns whether they were."""
    settings = services.settings
    _, rolls = settings[_PROGRESS] or (0, 0)
    spent = rolls >= services.boards.by_key(settings[_BOARD]).rounds * ROLLS_PER_ROUND
    if spent:
        settings[_PROGRESS] = []
    return spent


class DiceOnlyPage(Page):
    escape_goes_back = False
    stays_below = True

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.title = tr("Dice only")
        self._settings = shell.services.settings
        self._seed, self._rolls = self._settings[_PROGRESS] or (new_seed(), 0)
        self._own_boards = shell.services.boards
        self.board_list = ComboBox(tr("Board"), shrinks=True)
        self._list_boards()
        self.board_list.activated.connect(self._choose_board)
        self.tray = TrayView(size=2.6)
        self.roll_button = Button(tr_as("button", "Roll"), self._roll, "main")
        self.count_button = Button(
            tr("Count the Xs"),
            lambda: shell.set_up(
                Record(ON_PAPER[ROLLING_AMERICA.id], (), {"board": self._board.option})
            ),
            "main",
        )
        self.previous_button = Button(tr("Previous roll"), self.undo, "plain", repeats=True)
        self.advice = Label(wrap=True)
        side = column(
            Label(self.title, "title"),
            self.board_list,
            self.advice,
            STRETCH,
            Button(tr("Print blank sheets…"), lambda: print_blank(shell, self._board), "plain"),
            Button(tr("Start over"), self._ask_to_start_over, "plain"),
            self.previous_button,
            self.roll_button,
            self.count_button,
        )
        self.setLayout(row(Panel(side, width=(268, 244)), (self.tray, 1), gap=16))
        self._space = QShortcut(QKeySequence(Qt.Key.Key_Space), self, self.roll_button.click)
        self._space.setAutoRepeat(False)

    def activate(self) -> None:
        self._list_boards()
        self.setFocus()
        self._show_bag()
        sound().prepare()

    def undo(self) -> None:
        self._go_to(min(self._rolls, self._last_roll) - 1)

    @property
    def _last_roll(self) -> int:
        return self._board.rounds * ROLLS_PER_ROUND

    def _list_boards(self) -> None:
        self._boards = self._own_boards.with_shipped()
        self._board = self._own_boards.by_key(self._settings[_BOARD])
        self.board_list.set_items([_with_rounds(board) for board in self._boards])
        self.board_list.setCurrentIndex(self._boards.index(self._board))

    def _choose_board(self, number: int) -> None:
        """The dice stay as they are, so a choice that is made late loses nothing."""
        self._board = self._boards[number]
        self._settings[_BOARD] = self._own_boards.key_of(self._board)
        self.setFocus()
        self._show_bag()

    def _roll(self) -> None:
        self._go_to(self._rolls + 1)
        self.tray.tumble()
        sound().play(Cue.DICE)

    def _ask_to_start_over(self) -> None:
        if 0 < self._rolls < self._last_roll:
            ask(self, tr("Give up these dice for a new game?"), tr("Start over"), self._start_over)
        else:
            self._start_over()

    def _start_over(self) -> None:
        self._seed = new_seed()
        self._go_to(0)

    def _go_to(self, rolls: int) -> None:
        self._rolls = rolls
        self._settings[_PROGRESS] = [self._seed, rolls]
        self._show_bag()

    def _show_bag(self) -> None:
        bag = Bag(self._board.rounds)
        for number in range(min(self._rolls, self._last_roll)):
            bag = bag.after(bag.draw(chance_for(self._seed, number)))
        advice = tr("Everyone plays both dice on their own sheet. Then press Roll or Space.")
        if bag.spent:
            advice = tr_area(
                self._board.word,
                "This is the last roll. Play it, cross every blank area, and count Xs.",
            )
        elif not bag.rolls:
            advice = tr("Give everyone a sheet and a pencil, then press Roll or Space.")
        elif bag.roll_in_round == ROLLS_PER_ROUND:
            advice = tr("Play both dice, and check off a round box. Then press Roll or Space.")
        self.advice.setText(advice)
        self.tray.show_tray(tray_of(bag, bag.dice, bag.round - 1))
        self.can_undo = bag.rolls > 0
        self.previous_button.setEnabled(self.can_undo)
        if self.count_button.hasFocus() and not bag.spent:
            self.setFocus()
        self.roll_button.setVisible(not bag.spent)
        self.count_button.setVisible(bag.spent)
        self._space.setEnabled(not bag.spent)
        if bag.spent:
            self.count_button.setFocus()
        self.actions_changed.emit()
        announce(self, f"{roll_news(bag)} {advice}".strip())


def _with_rounds(board: Board) -> str:
    return trn("{board}, {count} round", "{board}, {count} rounds", board.rounds, board=board.title)
