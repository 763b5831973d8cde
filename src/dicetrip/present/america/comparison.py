"""A comparison on the map: both plays, the areas that its reason names, and perhaps the risks."""

from collections.abc import Iterator, Mapping
from functools import reduce

from dicetrip.bots.brain import NamedArea
from dicetrip.present.america.risk import with_risk
from dicetrip.present.america.scene import Overlay, StateRow, sketch_of, state_rows
from dicetrip.present.america.words import allows, mark_name
from dicetrip.present.comparison import Comparison
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState, Mark
from dicetrip.words import series, tr

# With more named areas than this, two sets of numbers in each would hide the map.
_FEW_AREAS = 3


def compared_map(
    state: AmericaState, seat: int, comparison: Comparison
) -> tuple[tuple[StateRow, ...], Overlay]:
    """The seat's map in the position that the plays answer."""
    advised, other = (
        sketch_of(state, play.moves) if play else {}
        for play in (comparison.advised, comparison.other)
    )
    areas = comparison.reason.areas if comparison.reason else ()
    overlay = Overlay(
        sketch=advised, advised=True, other_play=other, named={area.code: area for area in areas}
    )
    rows = tuple(
        row._replace(spoken=series([row.spoken, *told]))
        if (told := [*_told(row.code, comparison, overlay)])
        else row
        for row in state_rows(state, seat)
    )
    if len(areas) > _FEW_AREAS:
        noted = {*advised, *other}
        overlay = overlay._replace(named={a.code: _in_short(a, a.code in noted) for a in areas})
    if play := comparison.at_risk:
        after = reduce(apply, play.moves, state)
        return with_risk(rows, overlay, play, after, seat)
    return rows, overlay


def _in_short(area: NamedArea, has_note: bool) -> NamedArea:
    """With only the numbers of the play that leaves it fewer, and none beside a note."""
    if has_note or area.advised is None or area.other is None:
        return NamedArea(area.code, None, None)
    if len(area.other) < len(area.advised):
        return area._replace(advised=None)
    return area._replace(other=None)


def _told(code: str, comparison: Comparison, overlay: Overlay) -> Iterator[str]:
    """What each play does to an area, for a screen reader."""
    named = overlay.named.get(code)
    sketches: tuple[Mapping[str, Mark], ...] = (overlay.sketch, overlay.other_play)
    fitting = (named.advised, named.other) if named else (None, None)
    plays = (comparison.advised, comparison.other)
    for play, sketch, allowed in zip(plays, sketches, fitting, strict=True):
        if play and code in sketch:
            yield tr("{title}: {value}", title=play.title, value=mark_name(sketch[code]))
        elif play and allowed is not None:
            yield tr("{title}: {value}", title=play.title, value=allows(allowed))
