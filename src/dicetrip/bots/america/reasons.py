"""Says why one play beats another: the true fact that explains most of the difference."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.bots.america.contrast import Contrast, contrasts
from dicetrip.bots.america.facts import facts
from dicetrip.bots.america.forecast import WhatIf
from dicetrip.bots.america.phrases import remedy
from dicetrip.bots.brain import Idea, NamedArea, Reason
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Move
from dicetrip.words import Phrase

# A fact that explains less of the difference is not its ground.
_LEAST_SHARE = 0.25


class Ground(NamedTuple):
    reason: Reason
    clear: bool
    """Whether it is easy to see, and explains at least half of the difference."""


def ground(
    state: AmericaState, better: Sequence[Move], worse: Sequence[Move], gap: float, what_if: WhatIf
) -> Ground | None:
    """For plays that are `gap` Xs apart. Of facts that explain it all, the plainest is told."""
    dice = list(contrasts(state, better, worse, what_if))
    found = []
    for contrast in dice:
        # A move may do its harm with either play's other move.
        cost = max(contrast.cost, gap - sum(one.cost for one in dice if one is not contrast))
        if cost >= gap * _LEAST_SHARE:
            found += [(min(fact.cost, cost, gap) / gap, fact, contrast) for fact in facts(contrast)]
    if not found:
        return None
    share, fact, contrast = max(found, key=lambda one: round(one[0], 3))
    if share < _LEAST_SHARE:
        return None
    reason = _reason(contrast, fact.phrases, fact.idea, fact.others, fact.limited)
    return Ground(reason, share >= 0.5 and not fact.faint)


def bare_advice(
    state: AmericaState, better: Sequence[Move], worse: Sequence[Move], what_if: WhatIf
) -> Reason:
    """For a large difference that has no ground: the move that matters most."""
    found = contrasts(state, better, worse, what_if)
    contrast = max(found, key=lambda one: (bool(one.here and one.there), one.cost))
    if contrast.there:
        there = state.board.named[contrast.there]
        said = Phrase("Several small things add up against this move in {there}.", there=there)
    else:
        said = Phrase("Several small things add up against passing.")
    return _reason(contrast, (said, remedy(contrast)), None)


def _reason(
    contrast: Contrast,
    phrases: tuple[Phrase, ...],
    idea: Idea | None,
    others: Sequence[str | None] = (),
    limited: Sequence[str] = (),
) -> Reason:
    better, worse = contrast.better.sheet, contrast.worse.sheet
    fits = {
        code: worse.allowed(code)
        for code in limited
        if code not in better.marks and better.allowed(code) != worse.allowed(code)
    }
    codes = dict.fromkeys((contrast.here, contrast.there, *others, *limited))
    areas = tuple(NamedArea(code, fits.get(code)) for code in codes if code)
    return Reason(phrases, idea, areas, contrast.die.color)
