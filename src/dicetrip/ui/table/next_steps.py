"""The buttons at a game's end: Play again, the other game, Review, Print and More."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from dicetrip.match.lineups import same_dice
from dicetrip.match.record import Record
from dicetrip.present.next_game import other_game, same_game
from dicetrip.present.scene import Ending
from dicetrip.ui.kit.buttons import Button, Command, MenuButton
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.paper import print_page
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.sharing import sequel, ways_to_share
from dicetrip.words import tr


class NextSteps(Panel):
    def __init__(
        self,
        shell: Shell,
        page: Page,
        ending: Ending,
        again: Callable[[], object],
        set_up: Callable[[Record], object],
    ) -> None:
        """`page` shows the finished game, and `set_up` opens the form for another."""
        self._shell, self._page, self._set_up = shell, page, set_up
        self._same_dice = ending.same_dice
        record, _ = self.shown
        self.play_again = Button(ending.again.caption, again, "primary")
        other = Button(other_game(record).caption, self._play_the_other_game)
        review = Button(tr("Review"), lambda: shell.review(*self.shown))
        printing = Button(tr("Print…"), partial(print_page, shell))
        more = MenuButton(tr("More"), self._more)
        # A game on paper has no moves to review.
        looks = row(*([] if record.game.on_paper else [review]), printing, gap=6)
        buttons: list[tuple[QWidget | QLayout, int]] = [
            (self.play_again, 2),
            (other, 2),
            (looks, 3),
            (more, 1),
        ]
        if record.ended_early:
            buttons.insert(1, (Button(tr("Take back the end"), page.take_back_end), 2))
        super().__init__(column(*buttons, gap=6, turns=True))

    @property
    def shown(self) -> tuple[Record, int | None]:
        """Asked for anew, since a player can be renamed after the end."""
        shown = self._page.shown_record()
        assert shown is not None
        return shown

    def _play_the_other_game(self) -> None:
        other = other_game(self.shown[0])
        if other.objection:
            ask(self._page, other.objection, tr("Choose who plays"), self._change)
        else:
            self._set_up(other.setup)

    def _change(self) -> None:
        self._set_up(same_game(self.shown[0]))

    def _more(self) -> list[Command]:
        shell, (record, _) = self._shell, self.shown
        choices: list[Command] = [(tr("Change the game or players"), self._change)]
        if self._same_dice:
            choices.append((tr("Play these dice again"), lambda: shell.play(same_dice(record))))
        return [*choices, *ways_to_share(shell, record), *filter(None, [sequel(shell, record)])]
