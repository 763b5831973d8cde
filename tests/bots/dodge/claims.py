"""Checks each English sentence of a reason by playing the dice, without the coach's code."""

import re
from collections import Counter
from functools import cache
from itertools import product

from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import ACTIONS, FACES, Ignore, Keep, Roll, Skip
from dicetrip.rules.game import Illegal, Throw

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
apply = DODGE_DICE.apply
CLAIMS = {}


def claim(pattern):
    """In the pattern, # is a number and @ a player."""
    pattern = pattern.replace("#", r"(−?\d+)").replace("@", f"({'|'.join(NAMES)})")
    return lambda holds: CLAIMS.setdefault(pattern, holds)


def check(state, better, worse, text):
    """Returns the patterns of the sentences, all of which are true."""
    used = []
    for sentence in re.findall(r"(\S[^.]*)\.", text):
        matches = [(p, found) for p in CLAIMS if (found := re.fullmatch(p, sentence))]
        assert len(matches) == 1, f"Nothing checks: {sentence}"
        ((pattern, found),) = matches
        facts = [NAMES.index(f) if f in NAMES else int(f.replace("−", "-")) for f in found.groups()]
        assert CLAIMS[pattern](Table(state, better, worse), *facts), (sentence, state)
        used.append(pattern)
    return used


class Table:
    def __init__(self, state, better, worse):
        self.state, self.better, self.worse, self.me = state, better, worse, state.turn
        self.chips, self.scores = state.chips[state.turn], state.scores
        self.rolls, self.skips = better == Throw(self.me), better == Skip(self.me)
        self.keeps, self.ignores = isinstance(better, Keep), better == Ignore(self.me)

    @property
    def kept(self):
        return apply(self.state, self.better if self.keeps else self.worse or Keep(self.me))

    @property
    def cost(self):
        return self.kept.scores[self.me] - self.scores[self.me]

    @property
    def earned(self):
        return self.kept.chips[self.me] - self.chips

    def gives_to(self, seat):
        return self.better == Keep(self.me, seat)

    def can_ignore(self, *, after=None, chips=None, seat=None, times=1):
        """Tried on the engine, with a new roll each time."""
        state = apply(self.state, after) if after else self.state
        seat = self.me if seat is None else seat
        held = state.chips if chips is None else (chips,) * len(state.chips)
        state = state._replace(chips=held)
        try:
            for _ in range(times):
                state = state._replace(turn=seat, roll=None)
                state = apply(apply(state, DODGE_DICE.roll(state, lambda sides: 0)), Ignore(seat))
        except Illegal:
            return False
        return True

    def is_next_and_helpless(self, seat):
        return apply(self.state, self.better).turn == seat and not self.can_ignore(seat=seat)

    def is_nearest_the_end(self, seat, left):
        return self.state.target - left == self.scores[seat] == max(self.scores) and left <= 40

    def about(self, times, rolls, happens):
        chance = sum(share for share, after in endings(self.state) if happens(after))
        return (times == 1 or rolls <= 5) and abs(times / rolls - chance) <= 0.15 * chance


def endings(state):
    """Where each roll leads if it is kept, and its chance."""
    for penalty in [state.penalty] if state.penalty else FACES:
        for (dice, share), action in product(throws(penalty, state.in_play), ACTIONS):
            rolled = apply(
                state, Roll(state.turn, None if state.penalty else penalty, dice, action)
            )
            try:
                after = apply(rolled, Keep(state.turn))
            except Illegal:
                after = apply(rolled, Keep(state.turn, state.rivals[0]))
            yield share / len(ACTIONS) / (1 if state.penalty else len(FACES)), after


@cache
def throws(color, dice):
    """One throw for each count of matches, with its chance."""
    miss = next(face for face in FACES if face != color)
    ways = Counter({(): 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for (seen, count), face in product(before.items(), FACES):
            ways[tuple(sorted((*seen, color if face == color else miss)))] += count
    return [(seen, count / len(FACES) ** dice) for seen, count in ways.items()]


def penalties(state):
    """How often each penalty comes to someone who rolls with any color and number of dice."""
    found = Counter()
    for color, dice in product(FACES, range(1, 9)):
        table = state._replace(penalty=color, in_play=dice, roll=None)
        for share, after in endings(table):
            found[after.scores[state.turn] - state.scores[state.turn]] += share
    return Counter({points: share for points, share in found.items() if points > 0})


PENALTIES = penalties(DODGE_DICE.start(2, {}))


@claim("Here, about # rolls? in # would cost you points")
def _(t, times, rolls):
    return t.about(times, rolls, lambda after: after.scores[t.me] > t.scores[t.me])


@claim("Here, about # rolls? in # would lose you the game")
def _(t, times, rolls):
    return t.about(times, rolls, lambda after: t.me not in after.still_in and hit(t, after))


def hit(t, after):
    return after.scores[t.me] > t.scores[t.me]


@claim("Here, about # rolls? in # would take points off your score or let you give them away")
def _(t, times, rolls):
    return t.about(times, rolls, lambda after: after.scores != t.scores and not hit(t, after))


def rolls_because(reason):
    """After either opening, of which one calls the risk rare."""

    def known(holds):
        claim(f"That is rare, so roll{reason}")(lambda t: t.rolls and risk(t) < 0.23 and holds(t))
        claim(f"Roll anyway{reason}")(lambda t: t.rolls and risk(t) > 0.2 and holds(t))

    return known


def risk(t):
    return sum(share for share, after in endings(t.state) if hit(t, after))


@rolls_because(
    ": a skip always costs a chip, but you pay two chips to ignore only if it goes badly"
)
def _(t):
    return t.can_ignore()


@rolls_because(": ignoring a roll costs two chips, and a skip would leave you only one")
def _(t):
    return t.chips == 2 and t.can_ignore() and not t.can_ignore(after=Skip(t.me))


@rolls_because(", and save your chip: once you have two chips, you can ignore a bad roll")
def _(t):
    return t.chips == 1 and t.can_ignore(chips=2)


@claim("Roll: about # in # would cost points, but skipping loses that chance and a chip")
def _(t, times, rolls):
    return t.rolls and t.worse == Skip(t.me) and t.about(times, rolls, lambda after: hit(t, after))


@claim("One chip is too few to ignore a roll, so use it to skip")
def _(t):
    return t.skips and t.chips == 1 and not t.can_ignore()


@claim("Skip: @ is only # points from the end, so a saved chip may never be used")
def _(t, seat, left):
    return t.skips and seat != t.me and t.is_nearest_the_end(seat, left)


@claim("Skip: you are only # points from the end, so a saved chip may never be used")
def _(t, left):
    return t.skips and t.is_nearest_the_end(t.me, left)


@claim("Skip, and pass that risk to @, who has too few chips to ignore a roll")
def _(t, seat):
    return t.skips and t.is_next_and_helpless(seat)


@claim("Skip: you have # chips, so enough are left to ignore a roll later")
def _(t, chips):
    return t.skips and chips == t.chips and t.can_ignore(after=t.better)


@claim("Keeping this roll would lose you the game")
def _(t):
    return t.me not in t.kept.still_in


@claim("Ignore it: chips are worth nothing once you have lost")
def _(t):
    return t.ignores


@claim("This roll costs you # points")
def _(t, points):
    return t.cost == points > 0


@claim("Pay two chips to ignore it: most penalties are only 10 or 20")
def _(t):
    return t.ignores and t.cost > 20 and PENALTIES[10] + PENALTIES[20] > PENALTIES.total() / 2


@claim("Ignore it: with # players, few penalties come to you, so saved chips may never be used")
def _(t, players):
    return t.ignores and players == len(t.state.still_in) >= 4


@claim("Ignore it: two chips save those points, and someone else rolls next")
def _(t):
    after = apply(t.state, t.better)
    return t.ignores and after.scores == t.scores and after.turn != t.me


@claim("Ignore it: @ is only # points from the end, so saved chips may never be used")
def _(t, seat, left):
    return t.ignores and seat != t.me and t.is_nearest_the_end(seat, left)


@claim("Ignore it: you are only # points from the end, so saved chips may never be used")
def _(t, left):
    return t.ignores and t.is_nearest_the_end(t.me, left)


@claim("Ignore it: you have # chips, so enough are left to ignore another roll")
def _(t, chips):
    return t.ignores and chips == t.chips and t.can_ignore(times=2)


@claim("Ignore it, and pass the dice to @, who has too few chips to do the same")
def _(t, seat):
    return t.ignores and t.is_next_and_helpless(seat)


@claim("These # points would leave you with more than @, and the lowest score wins")
def _(t, points, seat):
    behind = t.kept.scores[seat] < t.kept.scores[t.me]
    return t.cost == points and behind and t.scores[seat] >= t.scores[t.me]


@claim("Ignore the roll: staying lowest is worth two chips")
def _(t):
    return t.ignores and t.scores[t.me] == min(t.scores)


@claim("This roll wins you the game")
def _(t):
    return t.kept.winners == (t.me,)


@claim("Keep it, and (?:spend no chips|save your chips for a roll that costs you points)")
def _(t):
    return t.keeps and t.cost <= 0 and t.can_ignore()


@claim("This roll costs you nothing")
def _(t):
    return t.kept.scores == t.scores and not t.earned


@claim("This roll costs you nothing, and earns a chip")
def _(t):
    return t.kept.scores == t.scores and t.earned == 1


@claim("This roll takes # points off your score")
def _(t, points):
    return t.cost == -points < 0


@claim("This roll lets you give # points away")
def _(t, points):
    return t.cost == 0 and sum(t.kept.scores) - sum(t.scores) == points > 0


@claim("Keep it, and save your chips: a later roll can cost 40 or more")
def _(t):
    return t.keeps and t.cost < 40 <= max(PENALTIES) and not t.kept.finished


@claim("Keep it: you have chips to ignore only one roll, and a later one can cost 40 or more")
def _(t):
    return t.keeps and t.cost < 40 and t.can_ignore() and not t.can_ignore(times=2)


@claim("This roll costs you # points, but earns a chip")
def _(t, points):
    return (t.cost, t.earned) == (points, 1)


@claim("Keep it: ignoring it would leave you three chips poorer")
def _(t):
    return t.keeps and t.kept.chips[t.me] - apply(t.state, Ignore(t.me)).chips[t.me] == 3


@claim("Give the penalty to @: that ends the game while you have the fewest points")
def _(t, seat):
    return t.gives_to(seat) and t.kept.winners == (t.me,)


@claim("Giving it to @ would miss that win")
def _(t, seat):
    return t.worse == Keep(t.me, seat) and t.me not in apply(t.state, t.worse).winners


@claim("Giving the penalty to @ would end the game for you, because someone has fewer points")
def _(t, seat):
    after = apply(t.state, t.worse)
    beaten = min(after.scores) < after.scores[t.me]
    return t.worse == Keep(t.me, seat) and t.me not in after.still_in and beaten


@claim("Give it to @, and play on")
def _(t, seat):
    return t.gives_to(seat) and t.me in t.kept.still_in and not t.kept.finished


@claim("@ has # points and @ has #, so @ is likelier to beat you")
def _(t, seat, score, other, others, again):
    named = t.gives_to(seat) and t.worse == Keep(t.me, other) and again == seat
    return named and t.scores[seat] == score < others == t.scores[other]


@claim("Give the penalty to the rival with fewer points")
def _(t):
    return t.scores[t.better.give_to] < t.scores[t.worse.give_to]


@claim("Nobody has fewer points than you, so hurry the end")
def _(t):
    nearer = t.scores[t.better.give_to] > t.scores[t.worse.give_to]
    return t.scores[t.me] == min(t.scores) and nearer


@claim("Give the penalty to @, who goes to #: the game ends at #")
def _(t, seat, score, target):
    return t.gives_to(seat) and (t.kept.scores[seat], t.state.target) == (score, target)


@claim("@ has more chips than @, and so can dodge more penalties later")
def _(t, seat, other):
    return t.gives_to(seat) and t.worse == Keep(t.me, other)


@claim("Give this one to the rival with more chips")
def _(t):
    return t.state.chips[t.better.give_to] > t.state.chips[t.worse.give_to]


@claim("You have no chip to skip with, so you must roll")
def _(t):
    return t.rolls and t.chips == 0


@claim("You need two chips to ignore a roll, so you must keep this one")
def _(t):
    return t.keeps and not t.can_ignore()


@claim("This is a close call: the risk is worth about one chip, so either choice is fine")
def _(t):
    return (t.rolls or t.skips) and t.chips > 0


@claim("This is a close call: these # points are worth about two chips, so either choice is fine")
def _(t, points):
    return t.cost == points and t.can_ignore()


@claim("This is a close call: it hardly matters which good play you pick")
def _(t):
    return t.state.roll is not None


@claim("No simple rule decides this one, but the Expert wins more often with this play")
def _(t):
    return t.worse is not None
