"""What a player can see on the map that speaks against the worse of two moves."""

from collections.abc import Iterator
from typing import NamedTuple

from dicetrip.bots.america import ideas
from dicetrip.bots.america.contrast import Contrast, Side, filled_by
from dicetrip.bots.america.phrases import (
    FEW_NUMBERS,
    area_name,
    colored_die,
    die_here,
    neighbor_counts,
    one_of,
    other_die_in,
    power_where_needed,
    remedy,
    spelled,
    touching,
    worse_move,
    write_among,
    write_gently,
    write_twice,
)
from dicetrip.bots.brain import Idea
from dicetrip.rules.america.bag import ROLLS_PER_ROUND
from dicetrip.rules.america.events import Power
from dicetrip.words import Counted, Phrase

_ALL = float("inf")  # Whatever the die's move costs.
_LATE = ideas.LAST_ROUNDS * ROLLS_PER_ROUND  # Rolls left.


class Fact(NamedTuple):
    cost: float
    """The Xs that it explains."""
    idea: Idea
    phrases: tuple[Phrase, ...]
    others: tuple[str | None, ...] = ()
    """The states that it is about, besides those of the two moves."""
    faint: bool = False
    """Whether it is hard to see, as two counts are that differ by only one."""
    limited: tuple[str, ...] = ()
    """The blank neighbors whose lost numbers it is about."""


def facts(c: Contrast) -> Iterator[Fact]:
    """All that are true, the plainest first."""
    more = len(c.better.written) - len(c.worse.written)
    if more > 0:
        yield from _dupes(c) if c.worse.written else _rescues(c)
    if c.there:
        yield from _savings(c, c.there)
        yield from _neighbors(c, c.there)
    here, there = c.here, c.there
    if here and there and here != there and not more:
        yield from _tight_spots(c, here, there)
        yield from _places(c, here, there)


def _rescues(c: Contrast) -> Iterator[Fact]:
    """The better move writes the die, and the worse doesn't."""
    last, die = c.state.bag.spent, colored_die(c)
    if c.worse.other and c.before.fitting(*c.die):
        if blocker := _blocker(c):
            said = Phrase(
                "Playing the other die in {blocker} would leave no spot for the {color} {value}.",
                blocker=area_name(c, blocker),
                **die,
            )
            yield Fact(_ALL, ideas.TIGHT, (said, remedy(c)), (blocker,))
    elif c.there and last:
        said = Phrase(
            "This is the last roll, so don't cross {there} to keep a power.",
            there=area_name(c, c.there),
        )
        yield Fact(_ALL, ideas.SPEND, (said, remedy(c)))
    elif c.there and c.state.bag.round == c.state.bag.rounds:
        said = Phrase(
            "This is the last round, "
            "so spend a power on the {color} {value} rather than cross {there}.",
            there=area_name(c, c.there),
            **die,
        )
        yield Fact(_ALL, ideas.SPEND, (said, remedy(c)))
    elif c.there:
        said = Phrase(
            "Without powers, the {color} {value} fits nowhere and costs you an X in {there}.",
            there=area_name(c, c.there),
            **die,
        )
        yield Fact(_ALL, ideas.SPEND, (said, power_where_needed(c)))
    else:
        said = Phrase("Passing wastes the {color} {value}, but your powers can place it.", **die)
        yield Fact(_ALL, ideas.SPEND, (said, power_where_needed(c)))


def _blocker(c: Contrast) -> str | None:
    """Where the worse play's other die fills or borders a state that this die fitted."""
    assert c.worse.other
    fitting, borders = c.before.fitting(*c.die), c.before.board.neighbours
    return next((s for s in filled_by(c.worse.other) if {s, *borders[s]} & {*fitting}), None)


def _dupes(c: Contrast) -> Iterator[Fact]:
    """The better move writes the die twice, and the worse once."""
    assert c.here and c.there
    left, color = c.state.bag.rolls_left, c.before.board.region_of[c.here]
    blanks, rounds = len(c.before.blanks(color)), c.state.bag.rounds - c.state.bag.round + 1
    if not left:
        said = Phrase("This is the last roll, so use a Dupe now.")
    elif 0 < c.room(c.here) <= (1 if left < _LATE else FEW_NUMBERS):
        said = Phrase(
            "A Dupe fills two spots with one die, even {here}, where only a {numbers} fits.",
            numbers=one_of(c.before.allowed(c.here)),
            here=area_name(c, c.here),
        )
    elif left < _LATE:
        said = Counted(
            "You have {count} Dupe and only {rolls}, so use it now.",
            "You have {count} Dupes and only {rolls}, so use one now.",
            c.before.left(Power.DUPE),
            rolls=Counted("{count} more roll", "{count} more rolls", left),
        )
    elif blanks > rounds:
        said = Phrase(
            "The {color} region has {blanks} blanks but only {rounds} rounds left: "
            "a Dupe fills two spots with one die.",
            color=Phrase(color),
            blanks=spelled(blanks),
            rounds=spelled(rounds),
        )
    else:
        said = Phrase("A Dupe fills two spots with one die, and right now you have two good spots.")
    yield Fact(_ALL, ideas.DUPES, (said, write_twice(c)), c.better.written)


def _savings(c: Contrast, there: str) -> Iterator[Fact]:
    """The worse play spends a power that the better keeps."""
    if c.state.bag.spent:
        return
    for power in dict.fromkeys(c.worse.powers):
        kept = c.better.sheet.left(power) > c.worse.sheet.left(power)
        if not kept or c.better.powers.count(power) >= c.worse.powers.count(power):
            continue
        if power is Power.DUPE:
            yield Fact(c.cost_of_box(power), ideas.DUPES, _dupe_too_soon(c, there))
        elif power is Power.COLOR_CHANGE or c.worse.guards(there):
            yield Fact(c.cost_of_box(power), ideas.SAVE, _too_soon(c, there, power))


def _dupe_too_soon(c: Contrast, there: str) -> tuple[Phrase, ...]:
    name = area_name(c, there)
    if c.room(there) > FEW_NUMBERS:
        said = Phrase(
            "{there} still allows {room} numbers, so it can wait: "
            "save your Dupe for a tighter spot.",
            there=name,
            room=c.room(there),
        )
    else:
        said = Counted(
            "With {count} roll to come, your Dupe can do more later than in {there}.",
            "With {count} rolls to come, your Dupe can do more later than in {there}.",
            c.state.bag.rolls_left,
            there=name,
        )
    if c.better.shows(c.here) and not c.better.powers and c.here:
        return said, Phrase("Write the {value} only in {here}.", **die_here(c, c.here))
    return said, remedy(c)


def _too_soon(c: Contrast, there: str, power: Power) -> tuple[Phrase, ...]:
    facts = {"there": area_name(c, there), "power": Phrase(power.value), **colored_die(c)}
    if c.here and c.better.written and not {*c.better.powers} - {Power.DUPE}:
        return (
            Phrase("The {value} fits in {here} without using a power.", **die_here(c, c.here)),
            Phrase(
                "Don't spend a {power} on the {color} {value} in {there}: "
                "save it for a die that fits nowhere.",
                **facts,
            ),
        )
    if c.here and not c.better.written and not c.room(c.here) and c.here != there:
        return (
            Phrase("No number fits in {here} anyway, so cross it.", here=area_name(c, c.here)),
            Phrase(
                "Don't spend a {power} on the {color} {value} in {there} yet: "
                "it can do more later.",
                **facts,
            ),
        )
    said = Counted(
        "With {count} roll to come, "
        "your {power} can do more later than on the {color} {value} in {there}.",
        "With {count} rolls to come, "
        "your {power} can do more later than on the {color} {value} in {there}.",
        c.state.bag.rolls_left,
        **facts,
    )
    return said, remedy(c)


def _neighbors(c: Contrast, there: str) -> Iterator[Fact]:
    """The worse move's number takes numbers from blank neighbors."""
    hurt, nicked = c.taken(c.worse, there), c.taken(c.better, c.here)
    if not hurt or c.state.bag.spent:
        return
    blocked, at_the_edge = _blocked(c, there), _is_at_the_edge(c)
    # Where only the other die's number clashes, the edge is the easier thing to see.
    if blocked and not (at_the_edge and all(c.room(near) == 6 for near in blocked.limited)):
        yield blocked
        # It is the plainest harm, so it stands for all the harm if it is half of it.
        if blocked.cost >= min(c.cost_to_neighbors, c.cost) / 2:
            return
    facts = {"value": c.die.value, "there": area_name(c, there)}
    cost, limited = c.cost_to_neighbors, tuple(hurt)
    if c.here and at_the_edge:
        said: Phrase = Phrase(
            "Only a {numbers} may touch a {value}, so put it where neighbors are few.",
            **touching(c),
        )
        phrases = (said, write_among(c, c.here, there))
        yield Fact(cost, ideas.EDGES, phrases, _counted(c, c.here, there), c.more_neighbors == -1)
    elif len(hurt) > len(nicked):
        around = c.blank_neighbors(there)
        if c.here and c.better.other == c.worse.other:
            around += c.blank_neighbors(c.here)
        partner = other_die_in(c, around)
        said = Counted(
            "{move} would leave fewer choices for one blank neighbor.",
            "{move} would leave fewer choices for {number} blank neighbors.",
            len(hurt),
            move=worse_move(c, there, partner),
            number=spelled(len(hurt)),
        )
        counted: tuple[str, ...] = ()
        if c.here and c.better.shows(c.here) and not c.needs_power:
            counted, then = tuple(nicked), write_gently(c, c.here, len(nicked))
        else:
            then = remedy(c)
        faint = len(hurt) == len(nicked) + 1
        yield Fact(cost, ideas.NEIGHBORS, (said, then), (*counted, partner), faint, limited)
    elif c.here and sum(hurt.values()) > sum(nicked.values()):
        said = Phrase(
            "All told, a {value} leaves its neighbors fewer choices in {there} than in {here}.",
            here=area_name(c, c.here),
            **facts,
        )
        yield Fact(cost, ideas.NEIGHBORS, (said, remedy(c)), faint=True, limited=limited)
    for left in (1, 2):
        for near in _squeezed(c, there, left):
            # Two numbers leave too few words to name the other die.
            partner = _partner(c, near) if left == 1 else None
            said = Phrase(
                "{move} would leave only a {numbers} for {neighbor}.",
                move=worse_move(c, there, partner),
                numbers=one_of(c.worse.sheet.allowed(near)),
                neighbor=area_name(c, near),
            )
            yield Fact(
                c.cost_to(near), ideas.NEIGHBORS, (said, remedy(c)), (partner,), limited=(near,)
            )


def _squeezed(c: Contrast, there: str, left: int) -> tuple[str, ...]:
    """The neighbors that only the worse move leaves this many numbers, if it squeezes more."""
    good, bad = c.better.sheet, c.worse.sheet
    rooms = {near: len(bad.allowed(near)) for near in c.taken(c.worse, there)}
    as_bad = sum(len(good.allowed(near)) <= left for near in c.taken(c.better, c.here))
    if sum(room <= left for room in rooms.values()) <= as_bad:
        return ()
    return tuple(
        near
        for near, room in rooms.items()
        if room == left
        and (good.marks[near].number if near in good.marks else len(good.allowed(near)) > room)
    )


def _blocked(c: Contrast, there: str) -> Fact | None:
    """The worse move leaves neighbors no number at all."""
    if not (blocked := _squeezed(c, there, 0)):
        return None
    near, partner = blocked[0], _partner(c, *blocked)
    facts = {"move": worse_move(c, there, partner), "neighbor": area_name(c, near)}
    clashing, then = tuple(_clashing(c, state) for state in blocked), remedy(c)
    stuck, also = _stuck(c, c.worse, there), () if c.needs_power else _stuck(c, c.better, c.here)
    if c.here and also:
        then = write_gently(c, c.here, len(also))
    if also or len(blocked) > (1 if partner else 2):
        said = Phrase(
            "{move} would leave no number for {number} neighbors.",
            move=facts["move"],
            number=spelled(len(stuck)),
        )
    elif blocked[1:]:
        said = Phrase(
            "{move} would leave no number for {neighbor} or {other_neighbor}.",
            other_neighbor=area_name(c, blocked[1]),
            **facts,
        )
    elif partner in clashing and not c.better.guards(there):
        said = Phrase("{move} would leave no number for {neighbor}.", **facts)
    else:
        said = Phrase(
            "{move} would leave no number for {neighbor}, which also touches a {far}.",
            move=worse_move(c, there),
            neighbor=facts["neighbor"],
            far=c.worse.sheet.marks[clashing[0]].number,
        )
    others = (*clashing, *stuck, *also, partner)
    return Fact(c.cost_to(*blocked), ideas.NEIGHBORS, (said, then), others, limited=blocked)


def _stuck(c: Contrast, side: Side, state: str | None) -> tuple[str, ...]:
    """The neighbors that lose their last number to the side's number there."""
    return tuple(near for near in c.taken(side, state) if not side.sheet.allowed(near))


def _partner(c: Contrast, *squeezed: str) -> str | None:
    """Where the worse play's other die is, if this die alone would leave these states more."""
    for near in squeezed:
        alone = sum(abs(number - c.die.value) <= 1 for number in c.before.allowed(near))
        if alone > len(c.worse.sheet.allowed(near)):
            return other_die_in(c, c.before.board.neighbours[near])
    return None


def _clashing(c: Contrast, state: str) -> str:
    """Its neighbor whose number is farthest from the die's, after the worse play."""
    marks = ((near, c.worse.sheet.marks.get(near)) for near in c.before.board.neighbours[state])
    numbers = {near: m.number for near, m in marks if m and m.number and not m.guarded}
    return max(numbers, key=lambda near: abs(numbers[near] - c.die.value))


def _is_at_the_edge(c: Contrast) -> bool:
    """Whether the better move gives a 1 or a 6 fewer neighbors."""
    extreme = c.better.shows(c.here) and c.die.value in ideas.EXTREMES
    return extreme and c.more_neighbors < 0 and not c.needs_power


def _tight_spots(c: Contrast, here: str, there: str) -> Iterator[Fact]:
    """The better move leaves the state that is easier to fill."""
    if c.state.bag.spent or here in c.worse.sheet.marks or there in c.better.sheet.marks:
        return
    tight, loose = c.before.allowed(here), c.better.sheet.allowed(there)
    idea = ideas.TIGHT if c.better.shows(here) else ideas.STUCK
    names = {"here": area_name(c, here), "there": area_name(c, there)}
    if not c.before.board.neighbours[there] and c.before.board.neighbours[here]:
        said = Phrase(
            "{there} has no neighbors, so any number fits: "
            "save it for a die that fits nowhere else.",
            there=names["there"],
        )
        yield Fact(max(c.cost_of_waiting, 0) + c.cost_of_place, idea, (said, remedy(c)))
    elif len(tight) < len(loose):
        if tight:
            said = Phrase(
                "Only a {numbers} fits in {here}, but {there} allows more numbers and can wait.",
                numbers=one_of(tight),
                **names,
            )
        else:
            said = Phrase("No number fits in {here}, but {there} can still be filled.", **names)
        yield Fact(c.cost_of_waiting, idea, (said, remedy(c)))
    elif 0 < len(left := c.worse.sheet.allowed(here)) < len(loose):
        said = Phrase(
            "After this roll, only a {numbers} would fit in {here}, but {there} can wait.",
            numbers=one_of(left),
            **names,
        )
        yield Fact(c.cost_of_waiting, idea, (said, remedy(c)))
    else:
        color = c.before.board.region_of[there]
        for number in loose:
            if c.before.fitting(color, number) == [there] and number != c.die.value:
                said = Phrase(
                    "Keep {there} blank: "
                    "it is the only spot in the {color} region where a {number} fits.",
                    there=names["there"],
                    color=Phrase(color),
                    number=number,
                )
                yield Fact(c.cost_of_waiting, idea, (said, remedy(c)))
                break


def _places(c: Contrast, here: str, there: str) -> Iterator[Fact]:
    """The better move's state lies in a fuller region, or among more blank neighbors."""
    if c.state.bag.spent:
        return
    color, other = (c.before.board.region_of[state] for state in (here, there))
    many, few = len(c.before.blanks(color)), len(c.before.blanks(other))
    hub = c.more_neighbors
    if many - few > (hub > 1):
        said = Phrase(
            "The {color} region has {many} blanks, and the {other_color} only {few}, "
            "so {there} can wait.",
            color=Phrase(color),
            other_color=Phrase(other),
            many=spelled(many),
            few=spelled(few),
            there=area_name(c, there),
        )
        yield Fact(c.cost_of_place, ideas.CROWDED, (said, remedy(c)))
    elif hub > 0:
        names = {"here": area_name(c, here), "there": area_name(c, there)}
        idea, counts = ideas.STUCK, neighbor_counts(c, here, there)
        if not c.better.written:
            said = Phrase(
                "More blank neighbors make a spot harder to fill, so cross {here}, not {there}.",
                **names,
            )
        elif c.better.guards(here) and c.worse.guards(there):
            said = Phrase(
                "A Guard helps most among many neighbors, so use it in {here}, not in {there}.",
                **names,
            )
        elif c.die.value not in ideas.EXTREMES and not c.needs_power:
            idea, counts = ideas.EDGES, write_among(c, here, there)
            said = Phrase(
                "A {numbers} may touch a {value}, so it can have many neighbors.", **touching(c)
            )
        else:
            return
        yield Fact(c.cost_of_place, idea, (said, counts), _counted(c, here, there), hub == 1)


def _counted(c: Contrast, here: str, there: str) -> tuple[str, ...]:
    return (*c.blank_neighbors(here), *c.blank_neighbors(there))
