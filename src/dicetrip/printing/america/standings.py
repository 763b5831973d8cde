"""Rolling America's standings: a family's beside its maps, and a class's on a page of their own."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QRectF

from dicetrip.match.record import Record
from dicetrip.present.america.words import xs
from dicetrip.present.podium import is_class, told_seats
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, page_of
from dicetrip.printing.inks import Inks
from dicetrip.printing.parts import StandingsColumn, standings
from dicetrip.printing.printout import PagePainter
from dicetrip.printing.text import Text
from dicetrip.rules.game import Position
from dicetrip.words import tr

_LONGEST_PODIUM = 8
# The width of a column of standings, before it is enlarged to fill the page.
_COLUMN = 100


def score_figures(
    record: Record, crossed: StandingsColumn, scores: StandingsColumn
) -> dict[str, StandingsColumn]:
    """The columns that decide the places: the Xs, or with head starts, what those leave."""
    if not any(record.head_starts):
        return {tr("Xs"): crossed}
    return {tr("Score"): scores, tr("Xs"): crossed}


def seats_beside(state: Position, own: Sequence[int]) -> list[int]:
    """Whose places a page tells that has the sheets of these seats, the best first."""
    told = told_seats(state.places, own)
    if is_class(len(state.places)) and (not state.finished or len(told) > _LONGEST_PODIUM):
        return [seat for seat in told if seat in own]
    return told


def tie_breaks(ties: Mapping[int, list[int]], players: int) -> list[str]:
    if is_class(players):
        return [tr("In a tie, fewer power boxes spent comes first.")] if ties else []
    return [
        tr("Tie-break at {score}: fewer power boxes spent comes first.", score=xs(score))
        if len(set(boxes)) > 1
        else tr("Tied at {score} and on power boxes: the place is shared.", score=xs(score))
        for score, boxes in ties.items()
    ]


def class_standings(
    record: Record,
    state: Position,
    inks: Inks,
    room: QRectF,
    heading: Block,
    figures: Mapping[str, StandingsColumn],
    notes: Sequence[str],
) -> PagePainter:
    """The teacher's page, with everyone's place."""
    seats = sorted(range(len(record.players)), key=state.places.__getitem__)
    across = 2 if room.width() > room.height() else 1
    rows = ceil(len(seats) / across)
    tables = [
        (None, standings(record, state, inks, figures, seats[first : first + rows]))
        for first in range(0, len(seats), rows)
    ]
    table = SideBySide(tables, padding=2, from_top=True)
    whole = Stack([heading, table, *(Text(note, 2.7) for note in notes), Drawing(1)])
    return page_of(whole, room, room.width() / (_COLUMN * across))
