"""What the coach says to do with a die, and how it names dice and areas."""

from collections.abc import Collection, Sequence

from dicetrip.bots.america.contrast import Contrast
from dicetrip.rules.america.events import Cross, Power
from dicetrip.words import Counted, Phrase

FEW_NUMBERS = 2  # Where more numbers fit, a spot can wait.
_SPELLED = (
    Phrase("zero"),
    Phrase("one"),
    Phrase("two"),
    Phrase("three"),
    Phrase("four"),
    Phrase("five"),
    Phrase("six"),
    Phrase("seven"),
    Phrase("eight"),
    Phrase("nine"),
    Phrase("ten"),
)


def remedy(c: Contrast) -> Phrase:
    """What to do with the die."""
    if not c.here:
        return Phrase("Pass the {color} {value}.", **colored_die(c))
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
            "Nothing fits in {here} without a Guard, so use one there with a Color Change.",
            here=here,
        )
    if guards and not fits:
        return Phrase("Nothing fits in {here}, so use a Guard to fill it.", here=here)
    if changes and not guards and 0 < len(fits) <= FEW_NUMBERS:
        return Phrase(
            "Use a Color Change in {here}, where only a {numbers} fits.",
            here=here,
            numbers=one_of(fits),
        )
    return remedy(c)


def write_twice(c: Contrast) -> Phrase:
    """The remedy with a Dupe, and any other power that it needs."""
    one, other = (area_name(c, state) for state in c.better.written)
    facts = {"value": die_value(c), "spot": one, "other_spot": other}
    powers = [power for power in c.better.powers if power is not Power.DUPE]
    if not powers:
        return Phrase("Write the {value} in both {spot} and {other_spot}.", **facts)
    if not powers[1:]:
        return Phrase(
            "Write the {value} in {spot} and {other_spot}, with a {power}.",
            power=Phrase(powers[0].value),
            **facts,
        )
    if Power.COLOR_CHANGE in powers:
        return Phrase("Fill {spot} and {other_spot}, with a Color Change and a Guard.", **facts)
    return Phrase("Fill {spot} and {other_spot}, with a Guard in each.", **facts)


def write_gently(c: Contrast, here: str, harmed: int) -> Phrase:
    """The remedy, and how many neighbors it harms as the worse move does."""
    facts = die_here(c, here)
    if not harmed:
        return Phrase("Write the {value} in {here}, where that happens to none.", **facts)
    return Counted(
        "Write the {value} in {here}, where that happens to only one.",
        "Write the {value} in {here}, where that happens to only {number}.",
        harmed,
        number=spelled(harmed),
        **facts,
    )


def worse_move(c: Contrast, there: str, partner: str | None = None) -> Phrase:
    """Opens a sentence on its harm. The other die shares the blame, if it is in `partner`."""
    facts = {"value": c.die.value, "there": area_name(c, there)}
    if c.better.guards(there):
        # Translators: this and the next two are the {move} that begins a sentence.
        return Phrase("Without a Guard, a {value} in {there}", **facts)
    if partner:
        return Phrase(
            "With the {number} in {spot}, a {value} in {there}",
            number=c.worse.sheet.marks[partner].number,
            spot=area_name(c, partner),
            **facts,
        )
    return Phrase("A {value} in {there}", **facts)


def other_die_in(c: Contrast, states: Collection[str]) -> str | None:
    """The one of these in which the worse play writes its other die."""
    marks = c.worse.sheet.marks
    new = (s for s in states if s in marks and s not in (*c.before.marks, *c.worse.written))
    return next((state for state in new if marks[state].number), None)


def neighbor_counts(c: Contrast, here: str, there: str) -> Phrase:
    return Counted(
        "{here} has one blank neighbor, and {there} has {others}.",
        "{here} has {number} blank neighbors, and {there} has {others}.",
        len(c.blank_neighbors(here)),
        here=area_name(c, here),
        **_counts(c, here, there),
    )


def write_among(c: Contrast, here: str, there: str) -> Phrase:
    return Counted(
        "Write the {value} in {here}, which has one blank neighbor; {there} has {others}.",
        "Write the {value} in {here}, which has {number} blank neighbors; {there} has {others}.",
        len(c.blank_neighbors(here)),
        **die_here(c, here),
        **_counts(c, here, there),
    )


def _counts(c: Contrast, here: str, there: str) -> dict[str, object]:
    number, others = (spelled(len(c.blank_neighbors(state))) for state in (here, there))
    return {"number": number, "there": area_name(c, there), "others": others}


def spelled(count: int) -> Phrase | int:
    """As a word, so that it isn't taken for a number on the map."""
    return _SPELLED[count] if count < len(_SPELLED) else count


def one_of(numbers: Sequence[int]) -> Phrase | int:
    """Up to three, after an article that a language may repeat: "un 1 o un 2"."""
    match numbers:
        case low, high:
            return Phrase("{low} or {high}", low=low, high=high)
        case low, middle, high:
            return Phrase("{low}, {middle}, or {high}", low=low, middle=middle, high=high)
    (only,) = numbers
    return only


def colored_die(c: Contrast) -> dict[str, object]:
    return {"color": Phrase(c.die.color), "value": c.die.value}


def touching(c: Contrast) -> dict[str, object]:
    numbers = tuple(number for number in range(1, 7) if abs(number - c.die.value) <= 1)
    return {"value": c.die.value, "numbers": one_of(numbers)}


def die_here(c: Contrast, here: str) -> dict[str, object]:
    return {"value": die_value(c), "here": area_name(c, here)}


def die_value(c: Contrast) -> Phrase | int:
    """With its color, if the other die shows the same number."""
    if all(die == c.die or die.value != c.die.value for die in c.state.bag.dice):
        return c.die.value
    return Phrase("{color} {value}", **colored_die(c))


def area_name(c: Contrast, state: str) -> Phrase | str:
    return c.before.board.named[state]
