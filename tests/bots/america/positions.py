"""Positions and games for the tests of Rolling America's bots."""

from functools import reduce
from itertools import combinations, product

from dicetrip.bots import brain_for
from dicetrip.bots.simulation import Simulation
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import COLORS, Cross, Die, Pass, Power, Write
from dicetrip.rules.america.moves import objection
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState, Mark, Sheet
from tests.fifty_states import BOARDS, BOXES, REGIONS, ROLLS, STATES
from tests.games import random_game

BRAIN = brain_for("rolling-america")


def position(dice, blank, numbers=None, powers=(0, 0, 0), roll=ROLLS - 2):
    """Solo, with these states blank, these numbers, and a guarded 1 everywhere else."""
    dice = tuple(Die(*die) for die in dice)
    marks = {state: Mark(1, guarded=True) for state in STATES if state not in blank.split()}
    marks |= {state: Mark(number) for state, number in (numbers or {}).items()}
    spent = [power for power, left in zip(Power, powers, strict=True) for _ in range(BOXES - left)]
    others = [Die(color, 1) for color in COLORS if color not in dict(dice)]
    bag = Bag(8, roll, (*others[: (roll - 1) % 3 * 2], *dice))
    return AmericaState(False, bag, (Sheet(BOARDS["classic"], marks, tuple(spent)),), (dice,))


def odd_positions(seed):
    """(state, seat) all through a random game, on either board, and with pencil mistakes."""
    board, checking = ("classic", "atlas")[seed % 2], ("pencil", "strict")[seed % 3 == 2]
    record = random_game("rolling-america", 1 + seed % 3, seed, board=board, checking=checking)
    state = record.state_after(0)
    for event in record.events:
        state = apply(state, event)
        if state.to_act:
            yield state, min(state.to_act)


def strictly(state, moves):
    return reduce(apply, moves, state._replace(pencil=False))


def legal_moves(state, seat, die):
    """Whatever the engine accepts, found by trying everything."""
    sheet = state.sheets[seat]
    moves = [Pass(seat, die.color), *(Cross(seat, die.color, s) for s in sheet.blanks(die.color))]
    for recolor, size in product((None, *REGIONS), (1, 2)):
        for states in combinations(sheet.blanks(recolor or die.color), size):
            for guarded in dict.fromkeys([(), states[:1], states[1:], states]):
                moves.append(Write(seat, die.color, states, guarded, recolor))
    return [move for move in moves if objection(state._replace(pencil=False), move) is None]


def outcomes(state, seat):
    """The state after every legal way to play the seat's dice."""
    if not state.waiting[seat]:
        yield state
    for die in state.waiting[seat]:
        for move in legal_moves(state, seat, die):
            yield from outcomes(apply(state, move), seat)


def games(level, count, board="classic"):
    simulation = Simulation("rolling-america", (level,), count, 1, {"board": board})
    return [simulation.play(number) for number in range(count)]
