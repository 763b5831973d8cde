"""A class's games."""

from dataclasses import replace
from functools import cache
from itertools import product

from dicetrip.rules.america.events import Roll
from tests.games import random_game

_FIRST = ["Maximiliane", "Bartholomew", "Guadalupe", "Oluwaseun", "Anna-Katharina", "Konstantin"]
_LAST = ["Featherstonehaugh", "Papadopoulos", "Ramasubramanian", "Villalobos", "Wu", "Adeyemi"]
CLASS_NAMES = [f"{first} {last}" for last, first in product(_LAST, _FIRST)][:32]


@cache
def _played(players):
    return random_game("rolling-america", CLASS_NAMES[:players], 5)


def best_first(record):
    return sorted(range(len(record.players)), key=record.state_after().places.__getitem__)


def class_game(players=32, *, rolls=None, tied_third=0):
    """It ends, or waits at that roll. The last `tied_third` pupils play just as the third does."""
    record = _played(players)
    seats = best_first(record)
    copies, events = seats[players - tied_third :], []
    for event in record.events:
        if isinstance(event, Roll):
            events.append(event)
            if sum(isinstance(e, Roll) for e in events) == rolls:
                return replace(record, events=tuple(events), finished=None)
        elif event.player not in copies:
            events.append(event)
            events += [replace(event, player=seat) for seat in copies if event.player == seats[2]]
    return replace(record, events=tuple(events))
