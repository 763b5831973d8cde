"""Dodge Dice on screen."""

from typing import TYPE_CHECKING

from dicetrip.ui.dodge import art, words
from dicetrip.ui.face import BoardView, Face, Measure
from dicetrip.ui.text import counted, tr

if TYPE_CHECKING:
    from dicetrip.ui.sessions.session import Session
    from dicetrip.ui.table.page import TablePage
    from dicetrip.ui.window import MainWindow


def make_face() -> Face:
    return Face(
        blurb=tr("Roll, or pay a chip to duck. Don't be the one who ends the round."),
        art=art.paint_cover,
        custom=tr("Whoever last played dodgeball"),
        options=(),
        real_dice=False,
        make_table=_make_table,
        make_board=_make_board,
        score_words=words.points,
        value_words=lambda value: tr("{:.1f}% to win").format(value * 100),
        measure=Measure(
            title=tr("Chance to win"),
            figure=tr("{}%"),
            scale=100,
            lower_is_better=False,
            bounds=(0, 1),
            luck=tr("The dice and the others' choices"),
        ),
        moment_words=lambda state: tr("Round {}, {}").format(
            state.round, counted(state.in_play, tr("1 die"), tr("{} dice"))
        ),
        move_words=words.moves,
        result_words=words.result,
    )


def _make_table(window: "MainWindow", session: "Session") -> "TablePage":
    from dicetrip.ui.dodge.page import DodgePage

    return DodgePage(window, session)


def _make_board() -> BoardView:
    from dicetrip.ui.dodge.board import DodgeBoard

    return DodgeBoard()
