"""A board as a value, and the boards that Dicetrip ships."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from dicetrip.resources import resource
from dicetrip.words import N_, Phrase, PhraseAs, tr

# A color's id is also its English name.
REGIONS = (N_("orange"), N_("blue"), N_("green"), N_("yellow"), N_("red"), N_("purple"))
SIZES = range(12, 101)
"""How many areas a board may have."""
SUFFIX = ".dicetrip-board"


class Area(NamedTuple):
    code: str
    name: str
    """As the file has it. Players read `Board.name_of`."""
    region: str
    id: str = ""
    """That of its shape in the SVG map that it came from."""


class Shipping(NamedTuple):
    """What only a shipped board has. Its texts are in English."""

    id: str
    full_name: str
    """On a sheet, such as "Classic board"."""
    description: str
    record_version: int
    """The oldest version of the record whose reader knows the board."""
    lesson: Mapping[str, Any] | None = None
    """On the default board, the guided game's seed, its areas in order, and the moves it skips."""


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """A map to play on. `dicetrip.boards.files` makes one, and checks it."""

    name: str
    word: str
    """What its areas are called: one of `dicetrip.words.areas.PLURALS`."""
    areas: tuple[Area, ...]
    """In the order of their codes."""
    borders: tuple[tuple[str, str], ...]
    drawing: Mapping[str, Any]
    """As the file has it. The rules never look inside: `dicetrip.boards.geometry` does."""
    shipping: Shipping | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.id == other.id

    def __repr__(self) -> str:
        return f"<Board {self.id}>"

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def id(self) -> str:
        """A shipped board's is a word. Any other's changes with anything on it."""
        if self.shipping:
            return self.shipping.id
        return _digest(self.name, self.word, self.areas, self.borders, self.drawing)

    @cached_property
    def results_id(self) -> str:
        """The id, or a digest of how it plays, which keeps results apart, and then its name."""
        return self.id if self.shipping else f"{_digest(self.region_of, self.borders)} {self.name}"

    @property
    def option(self) -> "str | Board":
        """The value of a game's option: a shipped board goes by its id, and others are carried."""
        return self.id if self.shipping else self

    @cached_property
    def rounds(self) -> int:
        """The areas ÷ 6.25, rounded half up."""
        return (len(self.areas) * 16 + 50) // 100

    @cached_property
    def boxes(self) -> int:
        """Of each power: the areas × 0.06, rounded half up."""
        return (len(self.areas) * 6 + 50) // 100

    @cached_property
    def codes(self) -> tuple[str, ...]:
        return tuple(area.code for area in self.areas)

    @cached_property
    def region_of(self) -> Mapping[str, str]:
        return {area.code: area.region for area in self.areas}

    @cached_property
    def regions(self) -> Mapping[str, tuple[str, ...]]:
        """Each color's codes."""
        return {color: tuple(a.code for a in self.areas if a.region == color) for color in REGIONS}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        found: dict[str, list[str]] = {code: [] for code in self.codes}
        for one, other in self.borders:
            found[one].append(other)
            found[other].append(one)
        return {code: tuple(others) for code, others in found.items()}

    @property
    def title(self) -> str:
        """Its name for the reader. Only a shipped board's texts are translated."""
        return tr(self.name) if self.shipping else self.name

    @property
    def full_title(self) -> str:
        return tr(self.shipping.full_name) if self.shipping else self.name

    def name_of(self, code: str) -> str:
        """An area's name for the reader."""
        return str(self.named[code])

    @cached_property
    def named(self) -> Mapping[str, Phrase | str]:
        """Each area's name, as a fact of a phrase whose reader is not yet known."""
        if self.shipping:
            return {area.code: PhraseAs(self.word, area.name) for area in self.areas}
        return {area.code: area.name for area in self.areas}


def _digest(*parts: object) -> str:
    from hashlib import sha256

    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


@cache
def _shipped_files() -> dict[str, str]:
    """Each file's name by its board's id. A name is `PLACE-ID`, and the suffix."""
    names = sorted(path.name for path in resource("maps").iterdir() if path.suffix == SUFFIX)
    return {name.removesuffix(SUFFIX).partition("-")[2]: name for name in names}


def shipped_ids() -> tuple[str, ...]:
    """In the order of set-up. The first is the default, and the daily map."""
    return tuple(_shipped_files())


@cache
def shipped_board(board_id: str) -> Board:
    """Reads a file of `resources/maps`. The tests check these, so that a launch needn't."""
    fields = json.loads(resource("maps", _shipped_files()[board_id]).read_bytes())
    return Board(
        fields["name"],
        fields["word"],
        tuple(Area(**area) for area in fields["areas"]),
        tuple(map(tuple, fields["borders"])),
        fields["drawing"],
        Shipping(board_id, **fields["shipping"]),
    )


def board_for(option: "str | Board | None" = None) -> Board:
    """The board that the value of a game's option stands for, or else the default."""
    return option if isinstance(option, Board) else shipped_board(option or shipped_ids()[0])
