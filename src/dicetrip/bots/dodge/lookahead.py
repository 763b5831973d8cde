"""The Expert: it weighs each move by the positions that it leads to, one roll ahead."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicetrip.bots.dodge import duel, network
from dicetrip.bots.dodge.rolls import prospects
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.play import apply
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import Move, Throw


class Candidate(NamedTuple):
    move: Move
    chances: NDArray[np.float64]
    """Each seat's winning chance, if Experts play on."""


def legal_moves(state: DodgeState) -> list[Move]:
    """The moves of the player in turn, with those that cost no chip first."""
    seat, outcome = state.turn, state.outcome
    if outcome is None:
        return [Throw(seat), Skip(seat)] if state.can_skip else [Throw(seat)]
    takers = state.rivals if outcome.gives else (None,)
    moves: list[Move] = [Keep(seat, taker) for taker in takers]
    return [*moves, Ignore(seat)] if state.can_ignore else moves


def weigh(state: DodgeState) -> list[Candidate]:
    """Every legal move, best first. Between equals, the one that saves chips."""
    options = [Candidate(move, chances_after(state, move)) for move in legal_moves(state)]
    return sorted(options, key=lambda option: -option.chances[state.turn])


def evaluate(states: Sequence[DodgeState]) -> NDArray[np.float64]:
    """Every seat's winning chance in each state, none of which has a roll waiting."""
    chances = np.zeros((len(states), len(states[0].scores)))
    batches = defaultdict(list)
    for number, state in enumerate(states):
        if state.finished:
            chances[number, state.winners] = 1
        elif len(state.scores) == 2:
            chances[number] = duel.chances(state)
        else:
            batches[network.Kind(state.play_off, len(state.still_in))].append(number)
    for kind, numbers in batches.items():
        chances[numbers] = network.chances(kind, [states[number] for number in numbers])
    return chances


def chances_after(state: DodgeState, move: Move) -> NDArray[np.float64]:
    if isinstance(move, Throw):
        return _after_throwing(state)
    chances: NDArray[np.float64] = evaluate([apply(state, move)])[0]
    return chances


def _after_throwing(state: DodgeState) -> NDArray[np.float64]:
    """The mean, over all rolls, of the best answer to each."""
    numbers: dict[DodgeState, int] = {}  # Many answers lead to the same position.
    state = state._replace(rounds=())
    answers = []
    for prospect in prospects(state):
        rolled = apply(state, prospect.roll)
        after = (apply(rolled, move) for move in legal_moves(rolled))
        answers.append([numbers.setdefault(position, len(numbers)) for position in after])
    chances = evaluate(list(numbers))
    own = chances[:, state.turn].tolist()
    best = [max(choices, key=own.__getitem__) for choices in answers]
    mean = np.array([prospect.chance for prospect in prospects(state)]) @ chances[best]
    clipped: NDArray[np.float64] = mean.clip(0, 1)
    return clipped
