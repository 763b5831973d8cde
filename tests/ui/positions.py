"""Positions to test on, built from real events."""

from dataclasses import replace

from dicetrip.rules.america.events import Die, Roll, Write
from dicetrip.rules.dodge.events import Keep
from dicetrip.rules.dodge.events import Roll as DodgeRoll
from tests.fifty_states import REGIONS
from tests.games import new_game, random_game

AMERICA, DODGE = "rolling-america", "dodge-dice"
LONG_NAMES = [f"Wilhelmina Montgomery-Featherstonehaugh{number}" for number in range(8)]


def roll(first, second):
    """Such as roll("blue 3", "wild 6")."""
    return Roll(tuple(Die(die.split()[0], int(die.split()[1])) for die in (first, second)))


def write(die, *states, seat=0, **powers):
    return Write(seat, die, states, **powers)


def america(*events, players=1, **options):
    return replace(new_game(AMERICA, players, 1, **options), events=events)


def dodge(*events, players=2, seed=1):
    return replace(new_game(DODGE, players, seed), events=events)


def opening(seat, penalty, matched, action):
    other = "green" if penalty == "blue" else "blue"
    return DodgeRoll(seat, penalty, (penalty,) * matched + (other,) * (8 - matched), action)


def lost_round(seat, penalty, action="stop"):
    return opening(seat, penalty, 8, action), Keep(seat)


def first_position(wanted, **options):
    """The first solo position, in random games, with both dice to play that `wanted` accepts."""
    for seed in range(200):
        record = random_game(AMERICA, 1, seed, **options)
        state = record.state_after(0)
        for played, event in enumerate(record.events, 1):
            state = record.game.apply(state, event)
            if isinstance(event, Roll) and wanted(state.sheets[0], *event.dice):
                return replace(record, events=record.events[:played], finished=None)
    raise AssertionError("No such position.")


def is_full(sheet, die):
    return die.color in REGIONS and not sheet.blanks(die.color)


OPENING = roll("blue 3", "wild 6")
# Three Guards and a Color Change, spent on the opening for nothing.
SQUANDERED = (
    write("blue", "KY", "MO", guarded=("KY", "MO"), recolor="yellow"),
    write("wild", "AK", guarded=("AK",)),
)
