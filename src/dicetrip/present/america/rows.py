"""The players' rows of Rolling America. A move changes one, and all screens share the rest."""

from collections.abc import Collection
from functools import partial

from dicetrip.match.view import View
from dicetrip.present.america import words
from dicetrip.present.america.turns import Turns
from dicetrip.present.players import Detail, Standing, player_row, standings_by_seat
from dicetrip.present.podium import told_scores
from dicetrip.present.scene import PlayerRow
from dicetrip.present.shared import Shared
from dicetrip.words import language

_rows: Shared[PlayerRow] = Shared(512)


def rows_of(
    turns: Turns, marked: Collection[int], own: Collection[int | None]
) -> tuple[PlayerRow, ...]:
    """`own` are the seats whose scores a class's screen may tell."""
    view, standings = turns.view, standings_by_seat(turns.view)
    told = told_scores([standing.place for standing in standings], own, finished=view.finished)
    for_all, rows = (language(), view.finished), []
    for seat, sheet in enumerate(view.state.sheets):
        facts = seat, standings[seat] if seat in told else None, seat in marked, turns.status(seat)
        key = for_all, facts, view.record.players[seat], view.bots[seat]
        rows.append(_rows.get(sheet, key, partial(_row, view, *facts)))
    return tuple(rows)


def _row(view: View, seat: int, standing: Standing | None, marked: bool, status: str) -> PlayerRow:
    progress = "" if view.finished else words.progress(view.state, seat)
    detail = Detail(status, view.state.marks(seat), "", progress)
    row = player_row(view, seat, standing or Standing(0, 0), marked, detail)
    return row if standing else row.without_score()
