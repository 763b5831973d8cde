"""Puts into a player's words what a play does. Every sentence is a fact that the rules give."""

from collections.abc import Iterable, Sequence

from dicetrip.rules.america.boards import NAMES
from dicetrip.rules.america.events import WILD, Cross, Die, Pass, Power, Write
from dicetrip.rules.america.moves import Duty, duty, rescues
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState, Sheet
from dicetrip.rules.game import Move


def reason_for(state: AmericaState, moves: Sequence[Move]) -> str:
    """A sentence for each of a seat's moves."""
    seat = moves[0].player
    dice = {die.color: die for die in state.waiting[seat]}
    sheets = [state.sheets[seat]]
    for move in moves:
        state = apply(state, move)
        sheets.append(state.sheets[seat])

    sentences = []
    for move, before, after in zip(moves, sheets, sheets[1:], strict=False):
        assert isinstance(move, Write | Cross | Pass)
        die = dice[move.die]
        if mistakes := after.mistakes[len(before.mistakes) :]:
            sentences.append(f"A mistake: {mistakes[0].foul}")
        elif isinstance(move, Pass):
            sentences.append(_passing(before, die))
        elif isinstance(move, Cross):
            sentences.append(_crossing(before, die, move.state))
        elif move.powers:
            sentences.append(_spending(before, die, move))
        elif state.bag.spent:
            sentences.append(f"Fills {NAMES[move.states[0]]} without a power.")
        else:
            sentences.append(_writing(before, after, sheets[-1], move.states[0]))
    return " ".join(sentences)


def _passing(sheet: Sheet, die: Die) -> str:
    if rescues(sheet, die):
        return f"Passes the {die.color} {die.value} rather than spend a power."
    if die.color == WILD:
        return f"The wild {die.value} fits nowhere."
    return f"The {die.color} region is full."


def _crossing(sheet: Sheet, die: Die, state: str) -> str:
    if not sheet.allowed(state):
        return f"Crosses {NAMES[state]}, where no number fits anyway."
    if rescues(sheet, die):
        return f"Crosses {NAMES[state]} rather than spend a power."
    return f"Crosses {NAMES[state]}, where {_only(sheet.allowed(state))}."


def _spending(sheet: Sheet, die: Die, move: Write) -> str:
    powers = _listed(
        f"a {power.value}" if move.powers.count(power) == 1 else f"two {power.value}s"
        for power in Power
        if power in move.powers
    )
    states = _names(move.states)
    owed = duty(sheet, die)
    if len(move.states) > 1:
        return f"Fills both {states} with {powers}."
    if owed is Duty.CROSS:
        return f"Saves a cross with {powers} in {states}."
    if owed is Duty.PASS:
        return f"Fills {states} with {powers} instead of passing."
    if not sheet.allowed(move.states[0]):
        return f"Fills {states}, where no number fits, with {powers}."
    if move.recolor:
        instead = sheet.fitting(*die)
        avoided = NAMES[instead[0]] if len(instead) == 1 else f"the {die.color} region"
        return f"Keeps the {die.value} out of {avoided} with {powers}."
    if sheet.obstacle(move.states[0], die.value):
        return f"Fills {states}, where a {die.value} doesn't fit, with a Guard."
    return f"Spends a Guard so that {states} restricts no neighbour."


def _writing(before: Sheet, after: Sheet, end: Sheet, state: str) -> str:
    """`end` has the whole play on it: what one die leaves open, the other may close."""
    name = NAMES[state]
    blank = [other for other in end.board.neighbours[state] if other not in end.marks]
    narrowed = [other for other in blank if after.allowed(other) != before.allowed(other)]
    if closed := [other for other in narrowed if not after.allowed(other)]:
        return f"Fills {name}, but leaves no number for {_names(closed, 'or')}."
    if not blank:
        return f"{name} has no blank neighbour to restrict."
    if len(before.allowed(state)) <= 2:
        return f"Fills {name}, where {_only(before.allowed(state))}."
    if not narrowed:
        return f"{name} takes no number away from its neighbours."
    tightest = min(narrowed, key=lambda other: len(end.allowed(other)))
    if len(left := end.allowed(tightest)) == 1:
        return f"Fills {name}, but leaves only a {left[0]} for {NAMES[tightest]}."
    if len(narrowed) <= 2:
        return f"{name} narrows only {_names(narrowed)}."
    if all(end.allowed(other) for other in blank):
        return f"Leaves every blank neighbour of {name} open."
    return f"{name} narrows {len(narrowed)} neighbours."


def _only(numbers: Sequence[int]) -> str:
    return f"only a {_listed(map(str, numbers), 'or')} fits"


def _names(states: Iterable[str], word: str = "and") -> str:
    return _listed((NAMES[state] for state in states), word)


def _listed(items: Iterable[str], word: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {word} {last}" if most else last
