"""Reads a reason's English, and holds each sentence against the rules and the network.

It shares no code with the coach: it knows only the words, the two plays and their sheets.
"""

import re

from dicetrip.bots.america.search import expected_xs
from dicetrip.rules.america.events import Cross, Pass, Power, Write
from dicetrip.rules.america.state import Mark, Sheet
from tests.bots.america.positions import strictly

POWERS = {power.value: power for power in Power}
SENTENCES = {}
COUNTS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def sentence(*patterns):
    """In a pattern, @ is an area's name, # a number, & a count, % a list of numbers, ~ a die."""

    def known(check):
        SENTENCES.update(dict.fromkeys(patterns, check))
        return check

    return known


class Play:
    def __init__(self, state, moves):
        self.state, self.moves = strictly(state, moves), moves
        self.sheet = self.state.sheets[0]
        self.xs = expected_xs(self.state, 0)

    def move_in(self, area):
        (move,) = (
            move
            for move in self.moves
            if area in getattr(move, "states", ()) or area == getattr(move, "state", None)
        )
        return move

    def writes(self, value, area):
        return isinstance(self.move_in(area), Write) and self.sheet.marks[area].number == value

    def shows(self, value, area):
        return self.writes(value, area) and not self.sheet.marks[area].guarded

    def blocked(self, area):
        """The neighbors that lose their last number to the number there."""
        unseen, near = self.unseen(area), self.sheet.board.neighbours[area]
        return {s for s in near if unseen.allowed(s) and not self.sheet.allowed(s)}

    def unseen(self, area):
        """The sheet, had the number there been guarded for free."""
        mark = self.sheet.marks[area]
        return self.sheet._replace(
            marks={**self.sheet.marks, area: Mark(mark.number, bool(mark.number))}
        )

    def taken(self, area):
        """How many numbers each blank neighbor loses to the number there."""
        unseen, near = self.unseen(area), self.sheet.board.neighbours[area]
        return [n for s in near if (n := len(unseen.allowed(s)) - len(self.sheet.allowed(s)))]

    def gain(self, sheet=None, **fits):
        """The Xs saved by this other sheet, in which some areas take other numbers."""

        class Loosened(Sheet):
            def allowed(self, area):
                return fits[area] if area in fits else super().allowed(area)

        loosened = Loosened(*(sheet or self.sheet))
        return self.xs - expected_xs(self.state._replace(sheets=(loosened,)), 0)


class Comparison:
    """`explained` is the Xs that the network gives to the facts that were read."""

    def __init__(self, state, better, worse):
        self.state, self.before = state, state.sheets[0]
        self.good, self.bad = Play(state, better), Play(state, worse)
        self.gap = self.bad.xs - self.good.xs
        self.explained, self.named, self.value = None, set(), None
        self.clashing = set()

    def read(self, text):
        codes = {self.before.board.name_of(code): code for code in self.before.board.codes}
        names = "|".join(map(re.escape, sorted(codes, key=len, reverse=True)))
        groups = {"@": f"({names})", "#": r"(\d+)", "%": r"(\d(?:,? (?:or )?\d)*)"}
        groups["~"] = r"((?:[a-z]+ )?\d)"
        groups["&"] = rf"({'|'.join(COUNTS)}|\d\d)"
        if found := re.fullmatch(r"Without a Guard, a (\d in (.+?) would .+)", text):
            assert self.good.sheet.marks[codes[found[2]]].guarded
            text = f"A {found[1]}"
        elif found := re.fullmatch(r"With the (\d) in (.+?), a (\d in (.+?) would .+)", text):
            spot, there = codes[found[2]], codes[found[4]]
            assert self.bad.writes(int(found[1]), spot)
            assert self.bad.move_in(spot) != self.bad.move_in(there)
            self.named.add(spot)
            text = f"A {found[3]}"
        for pattern, check in SENTENCES.items():
            if found := re.fullmatch(
                re.sub("[@#&%~]", lambda m: groups[m[0]], pattern) + r"\.", text
            ):
                facts = []
                for kind, fact in zip(re.findall("[@#&%~(]", pattern), found.groups(), strict=True):
                    numbers = tuple(map(int, re.findall(r"\d+", fact)))
                    if kind == "&":
                        facts.append(COUNTS.index(fact) if fact in COUNTS else int(fact))
                        continue
                    if kind == "~":
                        facts.append(self.die(fact, codes, text))
                        continue
                    facts.append(
                        {"@": codes.get(fact), "#": sum(numbers), "%": numbers}.get(kind, fact)
                    )
                    self.named |= {codes[fact]} if kind == "@" else set()
                return check(self, *facts)
        raise AssertionError(f"Nobody checks this: {text}")

    def die(self, words, codes, text):
        """Its number. It has its color if both dice show that number, and only then."""
        *color, value = words.split()
        alike = [die.color for die in self.state.bag.dice if die.value == int(value)]
        assert len(color) == len(alike) - 1
        for move in (move for move in self.good.moves if [move.die] == color):
            assert any(name in text for name, code in codes.items() if code in move.states)
        return int(value)

    def around(self, area):
        return sum(near not in self.before.marks for near in self.before.board.neighbours[area])

    def rival(self, area):
        """Where the better play puts the die that the worse puts in that area."""
        die = self.bad.move_in(area).die
        (move,) = (move for move in self.good.moves if move.die == die)
        return getattr(move, "states", [move.state] if isinstance(move, Cross) else [])

    def harm(self, there):
        """What that number costs its neighbors, beyond what it costs them in the better play."""
        spots = [spot for spot in self.rival(there) if spot not in self.bad.move_in(there).states]
        spots = spots or self.rival(there)
        least = min((self.good.gain(self.good.unseen(s)) for s in spots), default=0)
        return self.bad.gain(self.bad.unseen(there)) - least

    def waiting(self, there):
        """What it costs that the better play's area stays blank, and not this one."""
        unseen, fits = self.bad.unseen(there), self.good.sheet.allowed(there)
        spots = [spot for spot in self.rival(there) if spot not in unseen.marks]
        gains = (self.bad.gain(unseen, **{spot: fits}) for spot in spots)
        return max(gains, default=0) - self.bad.gain(unseen) * bool(spots)

    def place(self, there):
        """What the worse place costs, apart from the numbers that fit."""
        harm = self.harm(there) if self.bad.sheet.marks[there].number else 0
        return self.gap - max(harm, 0) - max(self.waiting(there), 0)

    def box(self, power):
        spent = list(self.bad.sheet.spent)
        spent.remove(power)
        return self.bad.gain(self.bad.sheet._replace(spent=tuple(spent)))

    def wasted(self):
        """What it costs that a die writes fewer numbers."""
        counts = [
            {move.die: len(getattr(move, "states", ())) for move in play.moves}
            for play in (self.good, self.bad)
        ]
        assert any(counts[0][die] > counts[1][die] for die in counts[0])
        return self.gap

    def strongest_rival(self):
        """The most that a blocked neighbor or a spent power explains, whatever the reason says."""
        good, bad = self.good.sheet, self.bad.sheet
        gains = [self.box(power) for power in Power if bad.left(power) < good.left(power)]
        for there in bad.marks.keys() - self.before.marks.keys():
            for near in bad.board.neighbours[there]:
                spared = self.bad.unseen(there).allowed(near)
                if spared and good.allowed(near) and not bad.allowed(near):
                    gains.append(self.bad.gain(**{near: spared}))
        return max(gains, default=0)


@sentence("A # in @ would leave no number for @, which also touches a #")
def _blocks(c, value, there, near, far):
    assert Mark(far) in map(c.bad.sheet.marks.get, c.before.board.neighbours[near])
    assert abs(far - value) > 2
    _squeezes(c, value, there, (), near)
    c.clashing = {
        s for s in c.before.board.neighbours[near] if c.bad.sheet.marks.get(s) == Mark(far)
    }


@sentence("A # in @ would leave no number for @")
@sentence("A # in @ would leave no number for @ or @")
def _blocks_named(c, value, there, *named):
    for near in named:
        _squeezes(c, value, there, (), near)
    c.explained = c.bad.gain(**{near: c.bad.unseen(there).allowed(near) for near in named})


@sentence("A # in @ would leave no number for & neighbors")
def _blocks_several(c, value, there, count):
    good, blocked = c.good.sheet, c.bad.blocked(there)
    assert c.bad.shows(value, there) and len(blocked) == count > 1
    spared = [s for s in blocked if good.allowed(s) or good.marks.get(s, Mark()).number]
    c.explained = c.bad.gain(**{near: c.bad.unseen(there).allowed(near) for near in spared})
    c.named |= blocked
    c.value, c.count, c.harmed = value, count, c.good.blocked


@sentence("A # in @ would leave only a % for @")
def _squeezes(c, value, there, numbers, near):
    spared = c.bad.unseen(there).allowed(near)
    assert c.bad.shows(value, there) and near in c.before.board.neighbours[there]
    assert c.bad.sheet.allowed(near) == numbers and len(spared) > len(numbers)
    assert len(c.good.sheet.allowed(near)) > len(numbers) or c.good.sheet.marks[near].number
    c.explained = c.bad.gain(**{near: spared})


@sentence("A # in @ would leave fewer choices for & blank neighbors?")
def _takes(c, value, there, count):
    assert c.bad.shows(value, there) and len(c.bad.taken(there)) == count
    c.explained, c.value, c.count = c.harm(there), value, count
    c.harmed = c.good.taken


@sentence("Write the ~ in @, where that happens to only &")
@sentence("Write the ~ in @, where that happens to none")
def _takes_less(c, value, here, count=0):
    assert value == c.value and c.good.shows(value, here)
    assert len(c.harmed(here)) == count < c.count


@sentence("All told, a # leaves its neighbors fewer choices in @ than in @")
def _takes_in_all(c, value, there, here):
    assert c.bad.shows(value, there) and c.good.shows(value, here)
    assert sum(c.bad.taken(there)) > sum(c.good.taken(here))
    c.explained = c.harm(there)


@sentence("Only a % may touch a #, so put it where neighbors are (few)")
@sentence("A % may touch a #, so it can have (many) neighbors")
def _touches(c, numbers, value, wanted):
    board = c.before.board
    area = next(area for area in board.codes if board.neighbours[area])
    assert (
        c.before._replace(marks={area: Mark(value)}).allowed(board.neighbours[area][0]) == numbers
    )
    assert (wanted == "few") == (len(numbers) == 2)
    c.value, c.few = value, wanted == "few"


@sentence("Write the ~ in @, which has & blank neighbors?; @ has &")
def _lives(c, value, here, count, there, other):
    assert value == c.value and c.good.writes(value, here) and c.bad.writes(value, there)
    assert count < other if c.few else count > other
    _counts(c, here, count, there, other)
    c.explained = c.harm(there) if c.few else c.place(there)


@sentence("More blank neighbors make a spot harder to fill, so cross @, not @")
def _crosses_hub(c, here, there):
    assert c.good.sheet.marks[here] == c.bad.sheet.marks[there] == Mark()
    assert c.around(here) > c.around(there)
    c.explained = c.place(there)


@sentence("A Guard helps most among many neighbors, so use it in @, not in @")
def _guards_hub(c, here, there):
    assert here in c.good.move_in(here).guarded and there in c.bad.move_in(there).guarded
    assert c.around(here) > c.around(there)
    c.explained = c.place(there)


@sentence("@ has & blank neighbors?, and @ has &")
def _counts(c, here, count, there, other):
    assert (c.around(here), c.around(there)) == (count, other)
    c.named |= {*c.before.board.neighbours[here], *c.before.board.neighbours[there]} - {
        *c.before.marks
    }


@sentence("The (\\w+) region has & blanks, and the (\\w+) only &, so @ can wait")
def _crowded(c, color, many, other, few, there):
    regions = c.before.board.region_of
    assert len(c.before.blanks(color)) == many > few == len(c.before.blanks(other))
    assert regions[there] == other and color in map(regions.get, c.rival(there))
    c.explained = c.place(there)


@sentence("Only a % fits in @, but @ allows more numbers and can wait")
def _tight(c, numbers, here, there):
    assert c.before.allowed(here) == numbers and here in c.rival(there)
    assert len(c.good.sheet.allowed(there)) > len(numbers)
    c.explained = c.waiting(there)


@sentence("After this roll, only a % would fit in @, but @ can wait")
def _tightened(c, numbers, here, there):
    assert c.bad.sheet.allowed(here) == numbers and here in c.rival(there)
    assert len(c.good.sheet.allowed(there)) > len(numbers)
    c.explained = c.waiting(there)


@sentence("No number fits in @, but @ can still be filled")
def _stuck(c, here, there):
    _tight(c, (), here, there)


@sentence("@ has no neighbors, so any number fits: save it for a die that fits nowhere else")
def _island(c, there):
    assert not c.before.board.neighbours[there] and len(c.good.sheet.allowed(there)) == 6
    c.explained = c.place(there) + max(c.waiting(there), 0)


@sentence("Keep @ blank: it is the only spot in the (\\w+) region where a # fits")
def _only_spot(c, there, color, number):
    assert c.before.fitting(color, number) == [there] and number in c.good.sheet.allowed(there)
    c.explained = c.waiting(there)


@sentence("Playing the other die in @ would leave no spot for the (\\w+) #")
def _in_the_way(c, area, color, value):
    move = c.bad.move_in(area)
    assert (color, value) in c.state.waiting[0] and move.die != color
    assert c.before.fitting(color, value)
    assert not strictly(c.state, [move]).sheets[0].fitting(color, value)
    c.explained = c.wasted()


def _crosses(c, there):
    assert isinstance(c.bad.move_in(there), Cross) and c.good.move_in(c.rival(there)[0]).powers
    c.explained = c.wasted()


@sentence("Without powers, the (\\w+) # fits nowhere and costs you an X in @")
def _fits_nowhere(c, color, value, there):
    assert (color, value) in c.state.waiting[0] and c.bad.move_in(there).die == color
    assert not c.before.fitting(color, value)
    _crosses(c, there)


@sentence("This is the last round, so spend a power on the (\\w+) # rather than cross @")
def _crosses_late(c, color, value, there):
    assert (color, value) in c.state.waiting[0] and c.bad.move_in(there).die == color
    assert c.state.bag.rolls_left < 3
    _crosses(c, there)


@sentence("Nothing fits in @, so use a Guard to fill it")
def _only_a_guard(c, here):
    assert not c.before.allowed(here) and c.good.sheet.marks[here].guarded


@sentence("Nothing fits in @ without a Guard, so use one there with a Color Change")
def _only_both(c, here):
    _only_a_guard(c, here)
    _uses_both(c, here)


@sentence("Use a Color Change in @, where only a % fits")
def _changes_for_tight(c, here, numbers):
    assert c.before.allowed(here) == numbers and c.good.move_in(here).recolor


@sentence("This is the last roll, so don't cross @ to keep a power")
def _crosses_last(c, there):
    assert c.state.bag.spent
    _crosses(c, there)


@sentence("Passing wastes the (\\w+) #, but your powers can place it")
def _passes(c, color, value):
    assert (color, value) in c.state.waiting[0] and Pass(0, color) in c.bad.moves
    assert any(move.die == color and move.powers for move in c.good.moves if type(move) is Write)
    c.explained = c.wasted()


@sentence("This is the last roll, so use a Dupe now")
def _dupes_late(c, left=0):
    assert c.state.bag.rolls_left == left
    c.explained = c.wasted()


@sentence("You have # Dupes? and only # more rolls?, so use (it|one) now")
def _dupes_left(c, dupes, left, which):
    assert c.before.left(Power.DUPE) == dupes and (which == "it") == (dupes == 1)
    _dupes_late(c, left)


@sentence("A Dupe fills two spots with one die, even @, where only a % fits")
def _dupes_tight(c, here, numbers):
    assert c.before.allowed(here) == numbers and Power.DUPE in c.good.move_in(here).powers
    c.explained = c.wasted()


@sentence(
    "The (\\w+) region has & blanks but only & rounds left: a Dupe fills two spots with one die"
)
def _dupes_crowded(c, color, count, rounds):
    assert len(c.before.blanks(color)) == count > len(c.good.sheet.blanks(color))
    assert count > rounds == c.state.bag.rolls_left // 3 + 1 > 1
    _dupes(c)


@sentence("A Dupe fills two spots with one die, and right now you have two good spots")
def _dupes(c):
    assert any(len(getattr(move, "states", ())) == 2 for move in c.good.moves)
    c.explained = c.wasted()


@sentence("Write the ~ in both @ and @")
@sentence("Write the ~ in @ and @, with a (Guard|Color Change)")
def _both(c, value, one, other, *powers):
    move = c.good.move_in(one)
    assert c.good.writes(value, one) and move.states == (one, other)
    assert sorted(power.value for power in move.powers) == sorted(("Dupe", *powers))


@sentence("Fill @ and @, with a (Color Change and a Guard|Guard in each)")
def _both_with_powers(c, one, other, powers):
    move = c.good.move_in(one)
    assert move.states == (one, other) and move.guarded
    assert move.recolor if "Color" in powers else len(move.guarded) == 2


@sentence("@ still allows # numbers, so it can wait: save your Dupe for a tighter spot")
def _dupe_can_wait(c, there, count):
    assert len(c.before.allowed(there)) == count > 2
    _saves(c, "Dupe", there)


@sentence("With # rolls? to come, your Dupe can do more later than in @")
def _saves_dupe(c, left, there):
    assert c.state.bag.rolls_left == left > 0
    _saves(c, "Dupe", there)


@sentence("With # rolls? to come, your ([\\w ]+) can do more later than on the (\\w+) # in @")
def _saves_for_later(c, left, power, color, value, there):
    assert c.state.bag.rolls_left == left > 0
    _saves_on(c, power, color, value, there)


@sentence("Don't spend a ([\\w ]+) on the (\\w+) # in @: save it for a die that fits nowhere")
@sentence("Don't spend a ([\\w ]+) on the (\\w+) # in @ yet: it can do more later")
def _saves_on(c, power, color, value, there):
    assert c.bad.writes(value, there) and c.bad.move_in(there).die == color
    _saves(c, power, there)


def _saves(c, name, there):
    power = POWERS[name]
    assert power in c.bad.move_in(there).powers
    assert c.good.sheet.left(power) > c.bad.sheet.left(power)
    c.explained = c.box(power)


@sentence("The ~ fits in @ without using a power")
def _fits(c, value, here):
    assert c.good.shows(value, here) and not c.good.move_in(here).recolor


@sentence("Write the ~ only in @")
def _once(c, value, here):
    assert c.good.shows(value, here) and not c.good.move_in(here).powers


@sentence("Write the ~ in @")
def _writes(c, value, here):
    _fits(c, value, here)


@sentence("Use a (Guard|Color Change) to write the ~ in @")
def _uses(c, power, value, here):
    assert c.good.writes(value, here) and POWERS[power] in c.good.move_in(here).powers


@sentence("Use a Color Change and a Guard in @")
def _uses_both(c, here):
    assert c.good.move_in(here).recolor and c.good.sheet.marks[here].guarded


@sentence("No number fits in @ anyway, so cross it")
def _gives_up(c, here):
    assert not c.before.allowed(here)
    _cross(c, here)


@sentence("Cross @")
def _cross(c, here):
    assert isinstance(c.good.move_in(here), Cross)


@sentence("Pass the (\\w+) #")
def _pass(c, color, value):
    assert (color, value) in c.state.waiting[0] and Pass(0, color) in c.good.moves


@sentence("Several small things add up against this move in @")
@sentence("Several small things add up against passing")
def _adds_up(c, there=None):
    assert c.bad.move_in(there) if there else any(type(move) is Pass for move in c.bad.moves)
