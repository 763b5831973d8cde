"""Positions and games for the tests of Dodge Dice's bots."""

from random import Random

from dicetrip.bots.dodge.lookahead import legal_moves
from dicetrip.bots.simulation import Simulation
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import POINTS, Roll
from dicetrip.rules.dodge.state import CHIPS, DodgeState
from dicetrip.rules.game import Throw


def table(scores, chips, penalty=None, in_play=8, **more):
    more.setdefault("still_in", tuple(range(len(scores))))
    return DodgeState(tuple(scores), tuple(chips), penalty=penalty, in_play=in_play, **more)


def last_die(scores, chips, penalty, action, **more):
    """Seat 0 has just matched the last die."""
    return table(scores, chips, penalty, 1, roll=Roll(0, None, (penalty,), action), **more)


def odd_positions(count, seed=0):
    """From random play after random starts, with scores far below the floor and play-offs."""
    random = Random(seed)
    while True:
        seats = random.randint(2, 6)
        depth = random.choice([0, 3, 40])
        scores = [10 * random.randint(-depth, 9) for _ in range(seats)]
        chips = [0] * seats
        for _ in range(random.choice([random.randint(0, CHIPS), CHIPS])):
            chips[random.choice([0, random.randrange(seats)])] += 1
        state = table(scores, chips, random.choice(list(POINTS)), random.randint(1, 8))
        if seats > 2 and random.random() < 0.3:
            tied = tuple(sorted(random.sample(range(seats), random.randint(2, seats - 1))))
            scores = [0 if seat in tied else 100 for seat in range(seats)]
            state = table(scores, chips, still_in=tied, turn=tied[-1], play_off=True)
        for _ in range(20):
            if state.finished:
                break
            yield state
            count -= 1
            if not count:
                return
            move = random.choice(legal_moves(state))
            thrown = isinstance(move, Throw)
            event = DODGE_DICE.roll(state, random.randrange) if thrown else move
            state = DODGE_DICE.apply(state, event)


def games(bots, count):
    """Pairs of a record and the seat of `bots[0]`, who takes each seat in turn."""
    for number in range(count):
        seat = number % len(bots)
        seated = (*bots[len(bots) - seat :], *bots[: len(bots) - seat])
        yield Simulation("dodge-dice", seated, count, seed=1).play(number), seat
