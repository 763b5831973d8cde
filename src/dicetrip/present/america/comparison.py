"""A comparison on the map: both plays, the areas that its reason names, and perhaps the risks."""

from collections.abc import Iterator
from functools import reduce

from dicetrip.present.america.risk import with_risk
from dicetrip.present.america.scene import Oval, Overlay, StateRow, sketch_of, state_rows
from dicetrip.present.america.words import allows, mark_name, pill_text
from dicetrip.present.comparison import Comparison
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState
from dicetrip.words import series, tr


def compared_map(
    state: AmericaState, seat: int, comparison: Comparison
) -> tuple[tuple[StateRow, ...], Overlay]:
    """The seat's map in the position that the plays answer."""
    advised, other = (
        sketch_of(state, play.moves) if play else {}
        for play in (comparison.advised, comparison.other)
    )
    fits = dict(comparison.reason.areas if comparison.reason else ())
    named = {code: None if left is None else _oval(left) for code, left in fits.items()}
    overlay = Overlay(sketch=advised, advised=True, other_play=other, named=named)
    rows = tuple(
        row._replace(spoken=series([row.spoken, *told]))
        if (told := [*_told(row.code, comparison, overlay, fits.get(row.code))])
        else row
        for row in state_rows(state, seat)
    )
    if play := comparison.at_risk:
        after = reduce(apply, play.moves, state)
        return with_risk(rows, overlay, play, after, seat)
    return rows, overlay


def _oval(fits: tuple[int, ...]) -> Oval:
    # A lone digit would look like one that is played.
    text = tr("only {number}", number=fits[0]) if len(fits) == 1 else pill_text(fits)
    return Oval(text, dead_end=not fits)


def _told(
    code: str, comparison: Comparison, overlay: Overlay, fits: tuple[int, ...] | None
) -> Iterator[str]:
    """What each play does to an area, for a screen reader."""
    advised, other = comparison.advised, comparison.other
    for play, sketch in ((advised, overlay.sketch), (other, overlay.other_play)):
        if play and code in sketch:
            yield tr("{title}: {value}", title=play.title, value=mark_name(sketch[code]))
    if other and fits is not None:
        yield tr("{title}: {value}", title=other.title, value=allows(fits))
