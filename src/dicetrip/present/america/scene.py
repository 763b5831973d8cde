"""Rolling America's part of a scene: the map, the dice and the powers."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import takewhile
from types import MappingProxyType
from typing import NamedTuple

from dicetrip.match.view import View
from dicetrip.present.america import words
from dicetrip.present.scene import Badge, Offer
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import Cross, Die, Roll, Write
from dicetrip.rules.america.state import AmericaState, Mark, Mistake
from dicetrip.rules.boards import Board
from dicetrip.rules.game import Event
from dicetrip.words import capitalized, listed, per_language, series, tr


class StateRow(NamedTuple):
    code: str
    name: str
    mark: Mark | None
    allowed: tuple[int, ...] | None
    """None if the state is filled, or if the player must work it out."""
    mistaken: int | None
    """The number of its mistake in the list."""
    holds: str
    spoken: str


class Oval(NamedTuple):
    """The numbers that the worse of two plays leaves to a blank area."""

    text: str
    dead_end: bool


class Overlay(NamedTuple):
    """What is shown on a map beside its marks. None of it is part of the game."""

    lit: frozenset[str] = frozenset()
    crossing: bool = False
    sketch: Mapping[str, Mark] = MappingProxyType({})
    """Marks that aren't made yet: a Dupe's first copy, or else the `advised` play's."""
    advised: bool = False
    other_play: Mapping[str, Mark] = MappingProxyType({})
    """The marks of the play that tempts, or that was made."""
    named: Mapping[str, Oval | None] = MappingProxyType({})
    """The areas that a reason names. They light up, and some have an oval."""
    blamed: tuple[str, ...] = ()
    show_allowed: bool = False
    show_dead_ends: bool = False
    previews: Mapping[str, Mapping[str, tuple[int, ...]]] = MappingProxyType({})
    """For each lit state, what a move there would leave to its neighbors."""
    risk: Mapping[str, int] = MappingProxyType({})
    """Blank states' chances of ending as an X, in percent."""
    risk_key: str = ""
    striped: frozenset[str] = frozenset()
    high_risk: frozenset[str] = frozenset()


class Place(StrEnum):
    TO_PLAY = "to_play"
    PLAYED = "played"
    OUT = "out"
    IN_BAG = "in_bag"


class DieRow(NamedTuple):
    color: str
    value: int | None
    place: Place
    name: str
    spoken: str


class Shelf(NamedTuple):
    """A row of small dice."""

    title: str
    dice: tuple[DieRow, ...]
    spoken: str


class Tray(NamedTuple):
    round: int
    rounds: int
    rounds_done: int
    round_name: str
    roll_name: str
    note: str
    rolled: tuple[DieRow, ...]
    out: Shelf
    bag: Shelf


class PowerRow(NamedTuple):
    offer: Offer
    gist: str
    effect: str
    boxes: int
    left: int
    pending: int
    """How many of its boxes the move in hand would spend."""
    spoken: str


class DieEntry(NamedTuple):
    title: str
    color: str | None
    colors: tuple[Offer, ...]
    """One for each of the seven. Those that can't have been drawn only refuse."""
    drawable: tuple[str, ...]
    values: tuple[Offer, ...]


class RollEntryForm(NamedTuple):
    """A roll of real dice that is being entered."""

    title: str
    moment: str
    dice: tuple[DieEntry, ...]
    next_die: int
    clear: Offer
    keys_help: str


class MistakeRow(NamedTuple):
    offer: Offer
    spoken: str


class Check(NamedTuple):
    """The end-of-game check of a map that was played in pencil."""

    title: str
    mistakes: tuple[MistakeRow, ...]


class Frame(NamedTuple):
    """Around the map, where several people share a screen."""

    caption: str
    badge: Badge | None
    """Whose turn it is, if the map is theirs."""


class AmericaBoard(NamedTuple):
    """Any state can be intended while there is a `region`. A wrong one gets a refusal."""

    board: Board
    shown: int
    """Whose map is large."""
    states: tuple[StateRow, ...]
    overlay: Overlay
    region: str | None
    """Where the move in hand goes: a color, or wild for anywhere."""
    targets: frozenset[str]
    """The states that the rules would accept."""
    tray: Tray
    picks: tuple[Offer, ...]
    """One for each die of the roll."""
    powers: tuple[PowerRow, ...]
    cross: Offer | None
    pass_die: Offer | None
    cancel: Offer | None
    looks: tuple[Offer, ...]
    """One for each player's map."""
    entry: RollEntryForm | None
    take_back: Offer | None
    solo_score: str
    check: Check | None
    for_all: bool
    """Whether it is a shared display's, which shows every map and is nobody's sheet."""
    revealed: tuple[tuple[str, ...], ...]
    """There, the states that each player filled in the last roll that all played."""
    this_roll: tuple[str, ...]
    """The states of the large map that were filled with the dice that are on the table."""
    frame: Frame | None


def state_rows(state: AmericaState, seat: int) -> tuple[StateRow, ...]:
    sheet, marks = state.sheets[seat], state.marks(seat)
    mistaken = {mistake.state: n for n, mistake in enumerate(state.mistakes(seat), 1)}
    return tuple(
        [
            _state_row(
                sheet.board,
                code,
                marks.get(code),
                None if state.pencil or code in marks else sheet.allowed(code),
                mistaken.get(code),
            )
            for code in sheet.board.codes
        ]
    )


def sketch_of(state: AmericaState, moves: Sequence[Event]) -> dict[str, Mark]:
    """The marks that moves would make."""
    values = dict(state.bag.dice)
    marks: dict[str, Mark] = {}
    for move in moves:
        if isinstance(move, Write):
            marks |= {code: Mark(values[move.die], code in move.guarded) for code in move.states}
        elif isinstance(move, Cross):
            marks[move.state] = Mark()
    return marks


def revealed(view: View) -> tuple[tuple[str, ...], ...]:
    filled: list[tuple[str, ...]] = [()] * len(view.bots)
    for event in reversed(view.record.events):
        if isinstance(event, Write):
            filled[event.player] += event.states
        elif isinstance(event, Cross):
            filled[event.player] += (event.state,)
        elif isinstance(event, Roll) and any(filled):
            break
    return tuple(filled)


def filled_this_roll(view: View, seat: int) -> tuple[str, ...]:
    moves = takewhile(lambda event: not isinstance(event, Roll), reversed(view.record.events))
    own = [move for move in moves if isinstance(move, Write | Cross) and move.player == seat]
    return tuple(sketch_of(view.state, own)) if own and view.to_act else ()


def tray_of(bag: Bag, to_play: Sequence[Die], rounds_done: int, note: str = "") -> Tray:
    rolled = [_die_row(*die, Place.TO_PLAY if die in to_play else Place.PLAYED) for die in bag.dice]
    return Tray(
        bag.round,
        bag.rounds,
        rounds_done,
        words.round_name(bag),
        words.roll_name(bag),
        note,
        tuple(rolled),
        shelf_of(tr("Out"), [_die_row(*die, Place.OUT) for die in bag.out[:-2]]),
        shelf_of(tr("Bag"), [_die_row(color, None, Place.IN_BAG) for color in bag.inside]),
    )


def named_for_next_roll(tray: Tray, bag: Bag) -> Tray:
    """While real dice are awaited, the talk is of the roll that is due."""
    due = bag._replace(rolls=bag.rolls + 1)
    return tray._replace(
        round=due.round, round_name=words.round_name(due), roll_name=words.roll_name(due)
    )


def shelf_of(title: str, dice: Sequence[DieRow]) -> Shelf:
    spoken = listed([die.spoken for die in dice]) or tr("none")
    return Shelf(title, tuple(dice), tr("{title}: {dice}", title=title, dice=spoken))


def mistake_words(number: int, mistake: Mistake) -> str:
    roll, foul, where = mistake
    if foul.neighbour:
        text = tr("{number}. {moment}: {reason}")
    elif where:
        text = tr("{number}. {moment}, crossed {state}: {reason}")
    else:
        text = tr("{number}. {moment}, passed: {reason}")
    state = where and foul.board and foul.board.name_of(where)
    return text.format(number=number, moment=words.moment_name(roll), state=state, reason=str(foul))


# Handing over changes most of the rows, and there are only so many different ones.
@per_language
def _state_row(
    board: Board,
    code: str,
    mark: Mark | None,
    allowed: tuple[int, ...] | None,
    mistaken: int | None,
) -> StateRow:
    holds = words.mark_name(mark) if mark else tr("blank")
    name = board.name_of(code)
    parts = [name, words.color_name(board.region_of[code]), holds]
    if allowed is not None:
        parts.append(words.allows(allowed))
    spoken = series([*parts, tr("a mistake")] if mistaken else parts)
    return StateRow(code, name, mark, allowed, mistaken, holds, spoken)


@per_language
def _die_row(color: str, value: int | None, place: Place) -> DieRow:
    name = words.color_name(color) if value is None else words.die_name(Die(color, value))
    spoken = tr("{die}, played", die=name) if place is Place.PLAYED else name
    return DieRow(color, value, place, capitalized(name), spoken)
