"""What the coach says to do with a die, and how it names dice and areas."""

from dicetrip.bots.america.contrast import Contrast
from dicetrip.rules.america.events import Cross, Power
from dicetrip.words import Counted, Listing, Phrase, either

FEW_NUMBERS = 2  # Where more numbers fit, a spot can wait.


def remedy(c: Contrast) -> Phrase:
    """What to do with the die."""
    if not c.here:
        return Phrase("Pass the {color} {value}.", color=Phrase(c.die.color), value=c.die.value)
    here, value = area_name(c, c.here), die_value(c)
    if isinstance(c.better.move, Cross):
        return Phrase("Cross {here}.", here=here)
    facts = {"here": here, "value": value}
    guards, changes = c.better.guards(c.here), Power.COLOR_CHANGE in c.better.powers
    if guards and changes:
        return Phrase("Use a Color Change and a Guard in {here}.", here=here)
    if guards:
        return Phrase("Use a Guard to write the {value} in {here}.", **facts)
    if changes:
        return Phrase("Use a Color Change to write the {value} in {here}.", **facts)
    return Phrase("Write the {value} in {here}.", **facts)


def power_where_needed(c: Contrast) -> Phrase:
    """The remedy, and what speaks for its spot."""
    assert c.here
    here, fits = area_name(c, c.here), c.before.allowed(c.here)
    guards, changes = c.better.guards(c.here), Power.COLOR_CHANGE in c.better.powers
    if guards and changes and not fits:
        return Phrase(
            "Use a Color Change and a Guard in {here}, where nothing else fits.", here=here
        )
    if guards and not fits:
        return Phrase("Nothing fits in {here}, so use a Guard to fill it.", here=here)
    if changes and not guards and 0 < len(fits) <= FEW_NUMBERS:
        return Phrase(
            "Use a Color Change in {here}, where only a {numbers} fits.",
            here=here,
            numbers=Listing(either, fits),
        )
    return remedy(c)


def neighbor_counts(c: Contrast, here: str, there: str) -> Phrase:
    return Counted(
        "{here} has {count} blank neighbor, and {there} has {others}.",
        "{here} has {count} blank neighbors, and {there} has {others}.",
        len(c.blank_neighbors(here)),
        here=area_name(c, here),
        there=area_name(c, there),
        others=len(c.blank_neighbors(there)),
    )


def write_among(c: Contrast, here: str, there: str) -> Phrase:
    return Counted(
        "Write the {value} in {here}, which has {count} blank neighbor; {there} has {others}.",
        "Write the {value} in {here}, which has {count} blank neighbors; {there} has {others}.",
        len(c.blank_neighbors(here)),
        there=area_name(c, there),
        others=len(c.blank_neighbors(there)),
        **die_here(c, here),
    )


def touching(c: Contrast) -> dict[str, object]:
    numbers = tuple(number for number in range(1, 7) if abs(number - c.die.value) <= 1)
    return {"value": c.die.value, "numbers": Listing(either, numbers)}


def die_here(c: Contrast, here: str) -> dict[str, object]:
    return {"value": die_value(c), "here": area_name(c, here)}


def die_value(c: Contrast) -> Phrase | int:
    """With its color, if the other die shows the same number."""
    if all(die == c.die or die.value != c.die.value for die in c.state.bag.dice):
        return c.die.value
    return Phrase("{color} {value}", color=Phrase(c.die.color), value=c.die.value)


def area_name(c: Contrast, state: str) -> Phrase | str:
    return c.before.board.named[state]
