"""A roll of real dice, as far as it has been entered, and the form for entering it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dicetrip.present.america.scene import DieEntry, RollEntryForm
from dicetrip.present.america.words import color_name, moment_name
from dicetrip.present.scene import Intent, Offer
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import COLORS, FACES, WILD, Die, Roll
from dicetrip.rules.america.fouls import Foul, Rule
from dicetrip.rules.america.state import AmericaState
from dicetrip.words import per_language, series, tr

# The same keys in every language.
COLOR_KEYS = {color: color[0] for color in COLORS}


@per_language
def keys_help() -> str:
    example = f"{COLOR_KEYS['blue']}3 {COLOR_KEYS[WILD]}6"
    names = {letter: color_name(color) for color, letter in COLOR_KEYS.items()}
    if all(name.lower().startswith(letter) for letter, name in names.items()):
        return tr(
            "Or type each die's first letter and number, such as {example}. Backspace clears.",
            example=example,
        )
    return tr(
        "Or type each die's letter and number, such as {example}: {letters}. Backspace clears.",
        example=example,
        letters=series([f"{letter}\N{NO-BREAK SPACE}{name}" for letter, name in names.items()]),
    )


class RollInProgress(NamedTuple):
    colors: tuple[str | None, str | None] = (None, None)
    values: tuple[int | None, int | None] = (None, None)

    @property
    def dice(self) -> list[Die | None]:
        pairs = zip(self.colors, self.values, strict=True)
        return [Die(color, value) if color and value else None for color, value in pairs]

    @property
    def roll(self) -> Roll | None:
        first, second = self.dice
        return Roll((first, second)) if first and second else None

    def drawable(self, bag: Bag, die: int) -> tuple[str, ...]:
        return tuple(color for color in bag.drawable if not (die and color == self.colors[0]))

    def with_color(self, die: int, color: str) -> "RollInProgress":
        first, second = self.colors
        colors = (first, color) if die else (color, None if second == color else second)
        return self._replace(colors=colors)

    def with_value(self, die: int, value: int) -> "RollInProgress":
        first, second = self.values
        return self._replace(values=(first, value) if die else (value, second))


def entry_form(
    so_far: RollInProgress,
    state: AmericaState,
    offer: Callable[..., Offer],
    enter: Callable[[RollInProgress], object],
    refuse: Callable[[Foul], object],
) -> RollEntryForm:
    """Makes the form's buttons through `offer`. A press on one calls `enter` or `refuse`."""

    def die_entry(die: int, title: str) -> DieEntry:
        drawable = so_far.drawable(state.bag, die)

        def button(face: str, name: str, entered: RollInProgress) -> Offer:
            action = partial(enter, entered)
            if face in COLORS and face not in drawable:
                action = partial(refuse, Foul(Rule.NOT_IN_BAG, color=face))
            caption = tr("{die}: {face}", die=title, face=name)
            return offer(Intent(f"die_{die}", face), caption, action, chosen=entered == so_far)

        colors = (button(c, color_name(c), so_far.with_color(die, c)) for c in COLORS)
        values = (button(str(v), str(v), so_far.with_value(die, v)) for v in FACES)
        return DieEntry(title, so_far.colors[die], tuple(colors), drawable, tuple(values))

    return RollEntryForm(
        tr("What was rolled?"),
        moment_name(state.rolls + 1),
        (die_entry(0, tr("First die")), die_entry(1, tr("Second die"))),
        next_die=int(so_far.dice[0] is not None),
        clear=offer(Intent("clear"), tr("Clear"), partial(enter, RollInProgress())),
        keys_help=keys_help(),
    )
