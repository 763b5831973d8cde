"""Finds the functions that lay out each game's sheets, filled or blank."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSizeF

from dicetrip.match.match import Match
from dicetrip.match.record import Record
from dicetrip.present.podium import is_class
from dicetrip.printing.america import blank as america_blank
from dicetrip.printing.america import counts as america_counts
from dicetrip.printing.america import sheets as america_sheets
from dicetrip.printing.dodge import blank as dodge_blank
from dicetrip.printing.dodge import sheets as dodge_sheets
from dicetrip.printing.night import keepsake
from dicetrip.printing.printout import PagePainter, PrintOptions, Printout
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.america.paper import ROLLING_AMERICA_ON_PAPER
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.paper import DODGE_DICE_ON_PAPER
from dicetrip.rules.game import Game
from dicetrip.storage.nights import Night
from dicetrip.words import tr

_MOST_TO_A_PAGE = 4


class SheetLayouts(NamedTuple):
    sheets: Callable[[Record, Any, PrintOptions, QSizeF], list[PagePainter]]
    blank: Callable[[PrintOptions, QSizeF], list[PagePainter]]
    has_maps: bool
    """Whether each player has a map of their own, so that there is a choice of layouts."""


SHEET_LAYOUTS: dict[Game[Any], SheetLayouts] = {
    ROLLING_AMERICA: SheetLayouts(america_sheets.lay_out, america_blank.lay_out, has_maps=True),
    DODGE_DICE: SheetLayouts(dodge_sheets.lay_out, dodge_blank.lay_out, has_maps=False),
    ROLLING_AMERICA_ON_PAPER: SheetLayouts(
        america_counts.lay_out, america_blank.lay_out, has_maps=False
    ),
    DODGE_DICE_ON_PAPER: SheetLayouts(dodge_sheets.lay_out, dodge_blank.lay_out, has_maps=False),
}


def score_sheets(record: Record, choices: PrintOptions) -> Printout:
    layouts = SHEET_LAYOUTS[record.game]
    # Each of a class takes their own sheet home.
    usual = 1 if is_class(len(record.players)) else _MOST_TO_A_PAGE
    choices = choices._replace(per_page=choices.per_page or usual)
    maps = min(choices.per_page, len(record.players)) if choices.seat is None else 1
    title = tr("{game} score sheet", game=record.game.title)
    return Printout(title, _landscape(layouts, maps), partial(_lay_out, record, choices))


def night_sheets(night: Night, records: Sequence[Record], *, ink_saving: bool = False) -> Printout:
    """The night's keepsake, and after it the score sheets of these games."""
    # The keepsake stands upright, and two maps fill such a page best. A class's are handed out.
    options = PrintOptions(1 if is_class(night.tally.most_players) else 2, ink_saving=ink_saving)
    return keepsake(night, ink_saving).followed_by([score_sheets(r, options) for r in records])


def blank_sheet(game: Game[Any], choices: PrintOptions) -> Printout:
    layouts = SHEET_LAYOUTS[game]
    choices = choices._replace(per_page=choices.per_page or 1)
    title = tr("{game} blank sheet", game=game.title)
    return Printout(title, _landscape(layouts, choices.per_page), partial(layouts.blank, choices))


def _lay_out(record: Record, choices: PrintOptions, room: QSizeF) -> list[PagePainter]:
    state = record.state_after()
    if state.finished and record.drafting:
        # The last moves can still be undone, so the mistakes and the deal are still secret.
        record = Match(record).view(None).record
        state = record.state_after()
    return SHEET_LAYOUTS[record.game].sheets(record, state, choices, room)


def _landscape(layouts: SheetLayouts, maps: int) -> bool:
    # A map is wider than it is tall, so two are largest one above the other.
    return layouts.has_maps and maps != 2
