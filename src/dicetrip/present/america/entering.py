"""A roll of real dice, as far as it has been entered."""

from typing import NamedTuple

from dicetrip.present.america.words import color_name
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import COLORS, WILD, Die, Roll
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
