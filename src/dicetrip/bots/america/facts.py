"""What a player can see on the map that speaks against the worse of two moves."""

from collections.abc import Iterator
from typing import NamedTuple

from dicetrip.bots.america import ideas
from dicetrip.bots.america.contrast import Contrast, filled_by
from dicetrip.bots.brain import Idea
from dicetrip.rules.america.bag import ROLLS_PER_ROUND
from dicetrip.rules.america.events import Cross, Power
from dicetrip.words import Counted, Listing, Phrase, either

_ALL = float("inf")  # Whatever the die's move costs.
_LATE = ideas.LAST_ROUNDS * ROLLS_PER_ROUND  # Rolls left.


class Fact(NamedTuple):
    cost: float
    """The Xs that it explains."""
    idea: Idea
    phrases: tuple[Phrase, ...]
    others: tuple[str, ...] = ()
    """The states that it is about, besides those of the two moves."""
    faint: bool = False
    """Whether it rests on two counts that differ by only one."""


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


def remedy(c: Contrast) -> Phrase:
    """What to do with the die."""
    if not c.here:
        return Phrase(
            "Pass the {color} {value} instead.", color=Phrase(c.die.color), value=c.die.value
        )
    here, value = _name(c, c.here), c.die.value
    if isinstance(c.better.move, Cross):
        return Phrase("Cross {here} instead.", here=here)
    facts = {"here": here, "value": value}
    guards, changes = c.better.guards(c.here), Power.COLOR_CHANGE in c.better.powers
    if guards and changes:
        return Phrase("Use a Color Change and a Guard in {here}.", here=here)
    if guards:
        return Phrase("Use a Guard to write the {value} in {here}.", **facts)
    if changes:
        return Phrase("Use a Color Change to write the {value} in {here}.", **facts)
    return Phrase("Write the {value} in {here} instead.", **facts)


def _rescues(c: Contrast) -> Iterator[Fact]:
    """The better move writes the die, and the worse doesn't."""
    last, die = c.state.bag.spent, {"color": Phrase(c.die.color), "value": c.die.value}
    if c.worse.other and c.before.fitting(*c.die):
        if blocker := _blocker(c):
            said = Phrase(
                "Playing the other die in {blocker} would leave no spot for the {color} {value}.",
                blocker=_name(c, blocker),
                **die,
            )
            yield Fact(_ALL, ideas.TIGHT, (said, remedy(c)), (blocker,))
    elif c.there and last:
        said = Phrase(
            "This is the last roll, so don't cross {there} to keep a power.",
            there=_name(c, c.there),
        )
        yield Fact(_ALL, ideas.SPEND, (said, remedy(c)))
    elif c.there:
        said = Phrase(
            "Crossing {there} gives you an X, but you have a power for this die.",
            there=_name(c, c.there),
        )
        yield Fact(_ALL, ideas.SPEND, (said, remedy(c)))
    else:
        said = Phrase("Passing wastes the {color} {value}, but you have a power for it.", **die)
        yield Fact(_ALL, ideas.SPEND, (said, remedy(c)))


def _blocker(c: Contrast) -> str | None:
    """Where the worse play's other die fills or borders a state that this die fitted."""
    assert c.worse.other
    fitting, borders = c.before.fitting(*c.die), c.before.board.neighbours
    return next((s for s in filled_by(c.worse.other) if {s, *borders[s]} & {*fitting}), None)


def _dupes(c: Contrast) -> Iterator[Fact]:
    """The better move writes the die twice, and the worse once."""
    assert c.here and c.there
    one, other = (_name(c, state) for state in c.better.written)
    facts = {"value": c.die.value, "spot": one, "other_spot": other}
    both = (
        Phrase("Use your powers to write the {value} in both {spot} and {other_spot}.", **facts)
        if c.needs_power
        else Phrase("Write the {value} in both {spot} and {other_spot}.", **facts)
    )
    left, color = c.state.bag.rolls_left, c.before.board.region_of[c.here]
    if not left:
        said = Phrase("This is the last roll, so don't keep your Dupe.")
    elif 0 < c.room(c.here) <= (1 if left < _LATE else 3):
        said = Phrase(
            "Only a {numbers} fits in {here}, so don't keep your Dupe.",
            numbers=Listing(either, c.before.allowed(c.here)),
            here=_name(c, c.here),
        )
    elif left < _LATE:
        said = Counted(
            "Only {count} roll is left, so don't keep your Dupe.",
            "Only {count} rolls are left, so don't keep your Dupe.",
            left,
        )
    else:
        said = Counted(
            "The {color} region still has {count} blank to fill, so don't keep your Dupe.",
            "The {color} region still has {count} blanks to fill, so don't keep your Dupe.",
            len(c.before.blanks(color)),
            color=Phrase(color),
        )
    yield Fact(_ALL, ideas.DUPES, (said, both), c.better.written)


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
    name = _name(c, there)
    if c.room(there) > 1:
        said = Phrase(
            "{there} takes {room} different numbers and can wait, so don't spend a Dupe on it.",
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
        return said, Phrase(
            "Write the {value} only in {here}.", value=c.die.value, here=_name(c, c.here)
        )
    return said, remedy(c)


def _too_soon(c: Contrast, there: str, power: Power) -> tuple[Phrase, ...]:
    facts = {"there": _name(c, there), "power": Phrase(power.value)}
    if c.here and c.better.written and not {*c.better.powers} - {Power.DUPE}:
        return (
            Phrase("The {value} fits in {here} with no power.", **_die_here(c, c.here)),
            Phrase(
                "Don't spend a {power} in {there}: save it for a die that fits nowhere.", **facts
            ),
        )
    if c.here and not c.better.written and not c.room(c.here) and c.here != there:
        return (
            Phrase("No number fits in {here} anyway, so cross it.", here=_name(c, c.here)),
            Phrase("Don't spend a {power} in {there} yet: it can do more later.", **facts),
        )
    said = Counted(
        "With {count} roll to come, your {power} can do more later than in {there}.",
        "With {count} rolls to come, your {power} can do more later than in {there}.",
        c.state.bag.rolls_left,
        **facts,
    )
    return said, remedy(c)


def _neighbors(c: Contrast, there: str) -> Iterator[Fact]:
    """The worse move's number takes numbers from blank neighbors."""
    hurt, nicked = c.taken(c.worse, there), c.taken(c.better, c.here)
    if not hurt or c.state.bag.spent:
        return
    yield from _squeezed(c, there, 0)
    facts = {"value": c.die.value, "there": _name(c, there)}
    if edge := _edge(c, there):
        yield Fact(c.cost_to_neighbors, ideas.EDGES, edge, faint=c.more_neighbors == -1)
    elif len(hurt) > len(nicked):
        said: Phrase = Counted(
            "A {value} in {there} would take numbers away from {count} blank neighbor.",
            "A {value} in {there} would take numbers away from {count} blank neighbors.",
            len(hurt),
            **facts,
        )
        if not (c.here and c.better.shows(c.here)) or c.needs_power:
            then = remedy(c)
        elif nicked:
            then = Phrase(
                "Write it in {here}, where it takes from only {few}.",
                here=_name(c, c.here),
                few=len(nicked),
            )
        else:
            then = Phrase("Write it in {here}, where it takes none away.", here=_name(c, c.here))
        faint = len(hurt) == len(nicked) + 1
        yield Fact(c.cost_to_neighbors, ideas.NEIGHBORS, (said, then), tuple(hurt), faint)
    elif c.here and (many := sum(hurt.values())) > (few := sum(nicked.values())):
        said = Phrase(
            "A {value} in {there} would take {many} numbers from its neighbors, "
            "but in {here} only {few}.",
            here=_name(c, c.here),
            many=many,
            few=few,
            **facts,
        )
        yield Fact(c.cost_to_neighbors, ideas.NEIGHBORS, (said, remedy(c)), (*hurt, *nicked))
    yield from _squeezed(c, there, 1)
    yield from _squeezed(c, there, 2)


def _squeezed(c: Contrast, there: str, left: int) -> Iterator[Fact]:
    """The worse move leaves a neighbor this many numbers, and does that to more than the better."""
    good, bad = c.better.sheet, c.worse.sheet
    rooms = {near: len(bad.allowed(near)) for near in c.taken(c.worse, there)}
    as_bad = sum(len(good.allowed(near)) <= left for near in c.taken(c.better, c.here))
    if sum(room <= left for room in rooms.values()) <= as_bad:
        return
    for near, room in rooms.items():
        saved = good.marks[near].number if near in good.marks else len(good.allowed(near)) > room
        if room != left or not saved:
            continue
        facts: dict[str, object] = {
            "value": c.die.value,
            "there": _name(c, there),
            "neighbor": _name(c, near),
        }
        if room:
            facts["numbers"] = Listing(either, bad.allowed(near))
            said = Phrase(
                "A {value} in {there} would leave only a {numbers} for {neighbor}.", **facts
            )
        else:
            marks = (bad.marks.get(state) for state in bad.board.neighbours[near])
            numbers = (mark.number for mark in marks if mark and mark.number and not mark.guarded)
            said = Phrase(
                "A {value} in {there} would leave no number for {neighbor}, "
                "which also touches a {far}.",
                far=max(numbers, key=lambda number: abs(number - c.die.value)),
                **facts,
            )
        yield Fact(c.cost_to(near), ideas.NEIGHBORS, (said, remedy(c)), (near,))


def _edge(c: Contrast, there: str) -> tuple[Phrase, ...]:
    if not (c.here and c.better.shows(c.here) and c.die.value in ideas.EXTREMES):
        return ()
    if c.more_neighbors >= 0 or c.needs_power:
        return ()
    said = Phrase(
        "A {value} is hard to live next to, so write it in {here}, not in {there}.",
        there=_name(c, there),
        **_die_here(c, c.here),
    )
    return said, _neighbor_counts(c, c.here, there)


def _tight_spots(c: Contrast, here: str, there: str) -> Iterator[Fact]:
    """The better move leaves the state that is easier to fill."""
    if c.state.bag.spent or here in c.worse.sheet.marks or there in c.better.sheet.marks:
        return
    tight, loose = c.before.allowed(here), c.better.sheet.allowed(there)
    idea = ideas.TIGHT if c.better.shows(here) else ideas.STUCK
    names = {"here": _name(c, here), "there": _name(c, there)}
    if not c.before.board.neighbours[there] and c.before.board.neighbours[here]:
        said = Phrase(
            "{there} has no neighbors and takes any number, "
            "so save it for a die that fits nowhere else.",
            there=names["there"],
        )
        yield Fact(max(c.cost_of_waiting, 0) + c.cost_of_place, idea, (said, remedy(c)))
    elif len(tight) < len(loose):
        if tight:
            said = Phrase(
                "Only a {numbers} fits in {here}, but {there} takes more numbers and can wait.",
                numbers=Listing(either, tight),
                **names,
            )
        else:
            said = Phrase("No number fits in {here}, but {there} can still be filled.", **names)
        yield Fact(c.cost_of_waiting, idea, (said, remedy(c)))
    elif 0 < len(left := c.worse.sheet.allowed(here)) < len(loose):
        said = Phrase(
            "After this roll, only a {numbers} would fit in {here}, but {there} can wait.",
            numbers=Listing(either, left),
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
            many=many,
            few=few,
            there=_name(c, there),
        )
        yield Fact(c.cost_of_place, ideas.CROWDED, (said, remedy(c)))
    elif hub > 0:
        names = {"here": _name(c, here), "there": _name(c, there)}
        idea = ideas.STUCK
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
            idea = ideas.EDGES
            said = Phrase(
                "A {value} is easy to live next to, so write it in {here}, not in {there}.",
                value=c.die.value,
                **names,
            )
        else:
            return
        yield Fact(c.cost_of_place, idea, (said, _neighbor_counts(c, here, there)), faint=hub == 1)


def _neighbor_counts(c: Contrast, here: str, there: str) -> Phrase:
    return Counted(
        "{here} has {count} blank neighbor, and {there} has {others}.",
        "{here} has {count} blank neighbors, and {there} has {others}.",
        len(c.blank_neighbors(here)),
        here=_name(c, here),
        there=_name(c, there),
        others=len(c.blank_neighbors(there)),
    )


def _die_here(c: Contrast, here: str) -> dict[str, object]:
    return {"value": c.die.value, "here": _name(c, here)}


def _name(c: Contrast, state: str) -> Phrase | str:
    return c.before.board.named[state]
