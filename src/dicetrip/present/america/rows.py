"""The players' rows of Rolling America. A move changes one, and all screens share the rest."""

from collections.abc import Collection
from functools import partial

from dicetrip.match.view import View
from dicetrip.present.america import words
from dicetrip.present.america.turns import Turns
from dicetrip.present.players import Detail, Ranking, player_row, rankings
from dicetrip.present.podium import is_class, told_seats
from dicetrip.present.scene import PlayerRow
from dicetrip.present.shared import Shared
from dicetrip.words import language

_rows: Shared[PlayerRow] = Shared(512)


def rows_of(
    turns: Turns, marked: Collection[int], own: Collection[int | None]
) -> tuple[PlayerRow, ...]:
    """`own` are the seats whose scores a class's screen may tell."""
    view = turns.view
    if is_class(len(view.bots)) and not view.finished:
        scores = view.state.scores
        told = {seat: Ranking(scores[seat], 0) for seat in own if seat is not None}
    else:
        standings = rankings(view)
        told = {seat: standings[seat] for seat in told_seats([s.place for s in standings], own)}
    for_all, rows = (language(), view.finished), []
    seats = zip(view.state.sheets, view.record.players, view.bots, strict=True)
    for seat, (sheet, player, bot) in enumerate(seats):
        facts = seat, told.get(seat), seat in marked, turns.status(seat)
        rows.append(_rows.get(sheet, (for_all, facts, player, bot), partial(_row, view, *facts)))
    return tuple(rows)


def _row(view: View, seat: int, standing: Ranking | None, marked: bool, status: str) -> PlayerRow:
    progress = "" if view.finished else words.progress(view.state, seat)
    detail = Detail(status, view.state.marks(seat), "", progress)
    row = player_row(view, seat, standing or Ranking(0, 0), marked, detail)
    return row if standing else row.without_score()
