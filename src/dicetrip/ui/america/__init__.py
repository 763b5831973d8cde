"""Rolling America on screen."""

from functools import partial
from typing import TYPE_CHECKING

from dicetrip.ui.america import art, words
from dicetrip.ui.face import BoardView, Choice, Face, Measure, Option
from dicetrip.ui.text import tr

if TYPE_CHECKING:
    from dicetrip.ui.sessions.session import Session
    from dicetrip.ui.table.page import TablePage
    from dicetrip.ui.window import MainWindow


def make_face() -> Face:
    classic = tr("Blocky states, with the published borders.")
    atlas = tr("The real map. Three borders differ: MD–WV touch; CT–NJ and PA–VA don't.")
    boards = (
        Choice("classic", tr("Classic"), classic, partial(art.paint_board, "classic")),
        Choice("atlas", tr("Atlas"), atlas, partial(art.paint_board, "atlas")),
    )
    checking = (
        Choice("strict", tr("As you play"), tr("A wrong move is refused, with the reason.")),
        Choice("pencil", tr("Pencil"), tr("No aids. At the end, each mistake costs an X.")),
    )
    return Face(
        blurb=tr("Fill fifty states with numbers that get along. The fewest Xs wins."),
        art=art.paint_cover,
        custom=tr("Whoever last visited another state"),
        options=(
            Option("board", tr("Board"), boards),
            Option("checking", tr("Checking"), checking),
        ),
        real_dice=True,
        make_table=_make_table,
        make_board=_make_board,
        score_words=words.xs,
        value_words=lambda value: tr("{:.1f} Xs expected").format(value),
        measure=Measure(
            title=tr("Expected Xs"),
            figure=tr("{}\N{NO-BREAK SPACE}Xs"),
            scale=1,
            lower_is_better=True,
            bounds=None,
            luck=tr("The dice"),
        ),
        moment_words=lambda state: words.moment_name(state.rolls),
        move_words=words.moves,
        result_words=words.result,
    )


def _make_table(window: "MainWindow", session: "Session") -> "TablePage":
    from dicetrip.ui.america.page import AmericaPage

    return AmericaPage(window, session)


def _make_board() -> BoardView:
    from dicetrip.ui.america.board import AmericaBoard

    return AmericaBoard()
