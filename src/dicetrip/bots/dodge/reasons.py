"""Says why one move beats another, by the fact on the table that explains most of the gap.

A fact's share is how much of the gap goes when the Expert weighs the same two moves at a table
without that fact. What a move plainly costs or saves stands unless a fact explains more than half.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from dicetrip.bots.brain import CLOSE_CALL, Idea, NameOf, Reason
from dicetrip.bots.dodge.ideas import BIG, FINISH, LATE, RIVAL, ROLL, SMALL
from dicetrip.bots.dodge.lookahead import chances_after, weigh
from dicetrip.bots.dodge.rolls import is_fatal, points_taken, prospects
from dicetrip.rules.dodge.events import POINTS, Ignore, Keep, Skip
from dicetrip.rules.dodge.play import apply
from dicetrip.rules.dodge.state import IGNORE_COST, PUBLISHED_TARGET, DodgeState, Outcome
from dicetrip.rules.game import Move, Throw
from dicetrip.words import Counted, Phrase

_PLAIN = 0.5
_CERTAIN = float("inf")
# One red penalty from the end.
_NEAR = POINTS["red"]
# A chance below this is not worth a child's worry.
_SLIGHT = 0.04
_RARE = 1 / 5
_CROWD = 4


class _Ground(NamedTuple):
    share: float
    idea: Idea
    first: Phrase
    second: Phrase


def why(state: DodgeState, better: Move, worse: Move) -> Reason | None:
    """None if nothing that a player can see explains it."""
    found = max(_Contrast(state, better, worse).grounds(), key=lambda g: g.share, default=None)
    if found is None or found.share < _PLAIN:
        return None
    return Reason((found.first, found.second), found.idea)


def close_call(state: DodgeState) -> Reason:
    outcome = state.outcome
    if outcome is None:
        said = Phrase(
            "This is a close call: the risk is worth about one chip, so either choice is fine."
        )
    elif points_taken(outcome) > 0 and not is_fatal(state, outcome):
        said = Phrase(
            "This is a close call: these {points} points are worth about two chips, "
            "so either choice is fine.",
            points=outcome.points,
        )
    else:
        return CLOSE_CALL
    return Reason((said,))


def no_choice(state: DodgeState) -> Reason:
    if state.roll is None:
        return Reason((Phrase("You have no chip to skip with, so you must roll."), _risk(state)))
    return Reason((Phrase("You need two chips to ignore a roll, so you must keep this one."),))


def loses(state: DodgeState, move: Move) -> bool:
    """There and then."""
    return isinstance(move, Keep) and state.turn not in apply(state, move).still_in


class _Contrast:
    """Two moves in one position, and all that is true of them."""

    def __init__(self, state: DodgeState, better: Move, worse: Move) -> None:
        self._state, self._better, self._worse = state, better, worse
        self._chips = state.chips[state.turn]
        self._gap = self._gap_at(state)

    def grounds(self) -> Iterator[_Ground]:
        outcome, better, worse = self._state.outcome, self._better, self._worse
        if outcome is None:
            return self._for_rolling() if isinstance(better, Throw) else self._for_skipping()
        if isinstance(better, Keep) and isinstance(worse, Keep):
            assert better.give_to is not None and worse.give_to is not None
            return self._for_giving(better.give_to, worse.give_to)
        if isinstance(better, Ignore):
            return self._for_ignoring(points_taken(outcome))
        return self._for_keeping(outcome)

    def _for_rolling(self) -> Iterator[_Ground]:
        state, seat = self._state, self._state.turn
        skipped = _chance(state, Skip(seat))
        worth = _chance(_with_chips(state, seat, self._chips + 1), Skip(seat)) - skipped
        times, rolls = risk = _how_often(state, _hurts)
        # Translators: these two are the {roll} that begins a sentence.
        roll = Phrase("That is rare, so roll") if times / rolls <= _RARE else Phrase("Roll anyway")
        if self._chips > IGNORE_COST:
            use = Phrase(
                "{roll}: a skip always costs a chip, "
                "but you pay two chips to ignore only if it goes badly.",
                roll=roll,
            )
        elif self._chips == IGNORE_COST:
            use = Phrase(
                "{roll}: ignoring a roll costs two chips, and a skip would leave you only one.",
                roll=roll,
            )
        else:
            use = Phrase(
                "{roll}, and save your chip: once you have two chips, you can ignore a bad roll.",
                roll=roll,
            )
        yield _Ground(max(worth / self._gap, _PLAIN), ROLL, _risk(state), use)

        lucky = [p for p in prospects(state) if _helps(p.outcome)]
        if sum(p.chance for p in lucky) >= _SLIGHT:
            best = ((p.chance, weigh(apply(state, p.roll))[0].chances[seat]) for p in lucky)
            times, rolls = _how_often(state, _helps)
            hope = Counted(
                "Here, about {count} roll in {rolls} would take points off your score "
                "or let you give them away.",
                "Here, about {count} rolls in {rolls} would take points off your score "
                "or let you give them away.",
                times,
                rolls=rolls,
            )
            gain = sum(chance * (value - skipped) for chance, value in best)
            advice = Phrase(
                "Roll: about {times} in {rolls} would cost points, "
                "but skipping loses that chance and a chip.",
                times=risk[0],
                rolls=risk[1],
            )
            yield _Ground(gain / self._gap, ROLL, hope, advice)

    def _for_skipping(self) -> Iterator[_Ground]:
        state = self._state
        lone = Phrase("One chip is too few to ignore a roll, so use it to skip.")
        fatal = sum(p.chance for p in prospects(state) if is_fatal(state, p.outcome))
        if self._chips < IGNORE_COST and fatal >= _SLIGHT:
            times, rolls = _how_often(state, lambda outcome: is_fatal(state, outcome))
            danger = Counted(
                "Here, about {count} roll in {rolls} would lose you the game.",
                "Here, about {count} rolls in {rolls} would lose you the game.",
                times,
                rolls=rolls,
            )
            share = _CERTAIN if state.play_off else self._share(_far_from_the_end(state))
            yield _Ground(share, LATE, danger, lone)
        risk = _risk(state)
        if late := _near_the_end(state, skips=True):
            yield _Ground(self._share(_far_from_the_end(state)), LATE, risk, late)
        if share := self._share_of_a_helpless_neighbor():
            advice = Phrase(
                "Skip, and pass that risk to {name}, who has too few chips to ignore a roll.",
                name=NameOf(state.next_turn),
            )
            yield _Ground(share, LATE, risk, advice)
        if share := self._share_of_spare_chips():
            advice = Phrase(
                "Skip: you have {chips} chips, so enough are left to ignore a roll later.",
                chips=self._chips,
            )
            yield _Ground(share, LATE, risk, advice)
        if self._chips < IGNORE_COST:
            yield _Ground(_PLAIN, LATE, risk, lone)

    def _for_ignoring(self, points: int) -> Iterator[_Ground]:
        state, seat = self._state, self._state.turn
        if loses(state, self._worse):
            danger = Phrase("Keeping this roll would lose you the game.")
            advice = Phrase("Ignore it: chips are worth nothing once you have lost.")
            yield _Ground(_CERTAIN, BIG, danger, advice)
            return
        if points <= 0:
            return
        cost = _cost(points)
        if points > POINTS["green"]:
            advice = Phrase("Pay two chips to ignore it: most penalties are only 10 or 20.")
            yield _Ground(_CERTAIN, BIG, cost, advice)
            return
        idea = BIG if points == POINTS["green"] and state.rivals[1:] else LATE
        if len(state.scores) >= _CROWD:
            advice = Phrase(
                "Ignore it: with {players} players, few penalties come to you, "
                "so saved chips may never be used.",
                players=len(state.scores),
            )
            yield _Ground(_PLAIN, idea, cost, advice)
        elif idea is BIG:
            advice = Phrase("Ignore it: two chips save those points, and someone else rolls next.")
            yield _Ground(_PLAIN, idea, cost, advice)
        if late := _near_the_end(state, skips=False):
            yield _Ground(self._share(_far_from_the_end(state)), idea, cost, late)
        if share := self._share_of_spare_chips():
            advice = Phrase(
                "Ignore it: you have {chips} chips, so enough are left to ignore another roll.",
                chips=self._chips,
            )
            yield _Ground(share, idea, cost, advice)
        if share := self._share_of_a_helpless_neighbor():
            advice = Phrase(
                "Ignore it, and pass the dice to {name}, who has too few chips to do the same.",
                name=NameOf(state.next_turn),
            )
            yield _Ground(share, idea, cost, advice)
        rival = min(state.rivals, key=state.scores.__getitem__)
        if 0 <= state.scores[rival] - state.scores[seat] < points:
            danger = Phrase(
                "These {points} points would leave you with more than {name}, "
                "and the lowest score wins.",
                points=points,
                name=NameOf(rival),
            )
            advice = Phrase("Ignore the roll: staying lowest is worth two chips.")
            safe = _with_score(state, seat, state.scores[rival] - 2 * points)
            yield _Ground(self._share(safe), idea, danger, advice)

    def _for_keeping(self, outcome: Outcome) -> Iterator[_Ground]:
        state, points = self._state, points_taken(outcome)
        assert isinstance(self._better, Keep) and state.roll is not None
        if apply(state, self._better).winners == (state.turn,):
            advice = Phrase("Keep it, and spend no chips.")
            yield _Ground(_CERTAIN, FINISH, Phrase("This roll wins you the game."), advice)
        elif points <= 0:
            advice = Phrase("Keep it, and save your chips for a roll that costs you points.")
            yield _Ground(_CERTAIN, SMALL, _blessing(outcome), advice)
        elif points < POINTS["red"]:
            advice = Phrase("Keep it, and save your chips: a later roll can cost 40 or more.")
            yield _Ground(_PLAIN, SMALL, _cost(points), advice)
            if self._chips < 2 * IGNORE_COST:
                advice = Phrase(
                    "Keep it: you have chips to ignore only one roll, "
                    "and a later one can cost 40 or more."
                )
                rich = _with_chips(state, state.turn, self._chips + IGNORE_COST)
                yield _Ground(self._share(rich), SMALL, _cost(points), advice)
        if points > 0 and outcome.earns_chip:
            both = Phrase("This roll costs you {points} points, but earns a chip.", points=points)
            advice = Phrase("Keep it: ignoring it would leave you three chips poorer.")
            bare = state._replace(roll=replace(state.roll, action="stop"))
            yield _Ground(self._share(bare), SMALL, both, advice)

    def _for_giving(self, taker: int, other: int) -> Iterator[_Ground]:
        state, name, spared = self._state, NameOf(taker), NameOf(other)
        after = apply(state, self._better)
        if after.winners == (state.turn,):
            fact = Phrase(
                "Give the penalty to {name}: that ends the game while you have the fewest points.",
                name=name,
            )
            loss = Phrase("Giving it to {other} would miss that win.", other=spared)
            yield _Ground(_CERTAIN, FINISH, fact, loss)
            return
        if loses(state, self._worse):
            fact = Phrase(
                "Giving the penalty to {other} would end the game for you, "
                "because someone has fewer points.",
                other=spared,
            )
            advice = Phrase("Give it to {name}, and play on.", name=name)
            yield _Ground(_CERTAIN, FINISH, fact, advice)
            return
        swapped = state._replace(scores=_swapped(state.scores, taker, other))
        if state.scores[taker] < state.scores[other]:
            fact = Phrase(
                "{name} has {score} points and {other} has {others}, "
                "so {name} is likelier to beat you.",
                name=name,
                score=_signed(state.scores[taker]),
                other=spared,
                others=_signed(state.scores[other]),
            )
            advice = Phrase("Give the penalty to the rival with fewer points.")
            yield _Ground(max(self._share(swapped), _PLAIN), RIVAL, fact, advice)
        elif state.scores[taker] > state.scores[other] and state.places[state.turn] == 1:
            fact = Phrase("Nobody has fewer points than you, so hurry the end.")
            advice = Phrase(
                "Give the penalty to {name}, who goes to {score}: the game ends at {target}.",
                name=name,
                score=_signed(after.scores[taker]),
                target=state.target,
            )
            yield _Ground(self._share(swapped), FINISH, fact, advice)
        if state.chips[taker] > state.chips[other]:
            fact = Phrase(
                "{name} has more chips than {other}, and so can dodge more penalties later.",
                name=name,
                other=spared,
            )
            advice = Phrase("Give this one to the rival with more chips.")
            swapped = state._replace(chips=_swapped(state.chips, taker, other))
            yield _Ground(self._share(swapped), RIVAL, fact, advice)

    def _share_of_a_helpless_neighbor(self) -> float:
        state, seat = self._state, self._state.next_turn
        helpless = state.chips[seat] < IGNORE_COST
        return self._share(_with_chips(state, seat, IGNORE_COST)) if helpless else 0

    def _share_of_spare_chips(self) -> float:
        state = self._state
        spare = self._chips >= 2 * IGNORE_COST
        return self._share(_with_chips(state, state.turn, IGNORE_COST)) if spare else 0

    def _share(self, without: DodgeState) -> float:
        return 1 - self._gap_at(without) / self._gap

    def _gap_at(self, state: DodgeState) -> float:
        return _chance(state, self._better) - _chance(state, self._worse)


def _chance(state: DodgeState, move: Move) -> float:
    return float(chances_after(state, move)[state.turn])


def _helps(outcome: Outcome) -> bool:
    return outcome.gives or outcome.points < 0


def _hurts(outcome: Outcome) -> bool:
    return points_taken(outcome) > 0


def _risk(state: DodgeState) -> Phrase:
    times, rolls = _how_often(state, _hurts)
    return Counted(
        "Here, about {count} roll in {rolls} would cost you points.",
        "Here, about {count} rolls in {rolls} would cost you points.",
        times,
        rolls=rolls,
    )


def _how_often(state: DodgeState, happens: Callable[[Outcome], bool]) -> tuple[int, int]:
    """The nearest fraction that is easy to picture: one in so many, or fifths at the finest."""
    chance = sum(p.chance for p in prospects(state) if happens(p.outcome))
    return Fraction(chance).limit_denominator(max(5, round(1 / chance))).as_integer_ratio()


def _cost(points: int) -> Phrase:
    return Phrase("This roll costs you {points} points.", points=points)


def _blessing(outcome: Outcome) -> Phrase:
    if outcome.gives:
        return Phrase("This roll lets you give {points} points away.", points=outcome.points)
    if outcome.points:
        return Phrase("This roll takes {points} points off your score.", points=-outcome.points)
    if outcome.earns_chip:
        return Phrase("This roll costs you nothing, and earns a chip.")
    return Phrase("This roll costs you nothing.")


def _near_the_end(state: DodgeState, *, skips: bool) -> Phrase | None:
    """The advice to skip, or else to ignore, while chips are still of use."""
    left = state.target - max(state.scores)
    if state.play_off or left > _NEAR:
        return None
    own = state.scores[state.turn] == max(state.scores)
    facts = {"points": left, "name": NameOf(state.scores.index(max(state.scores)))}
    if skips and own:
        return Phrase(
            "Skip: you are only {points} points from the end, so a saved chip may never be used.",
            points=left,
        )
    if skips:
        return Phrase(
            "Skip: {name} is only {points} points from the end, so a saved chip may never be used.",
            **facts,
        )
    if own:
        return Phrase(
            "Ignore it: you are only {points} points from the end, "
            "so saved chips may never be used.",
            points=left,
        )
    return Phrase(
        "Ignore it: {name} is only {points} points from the end, so saved chips may never be used.",
        **facts,
    )


def _far_from_the_end(state: DodgeState) -> DodgeState:
    return state._replace(target=max(state.scores) + PUBLISHED_TARGET)


def _with_chips(state: DodgeState, seat: int, chips: int) -> DodgeState:
    """Or with as many as the center can spare."""
    chips = min(chips, state.chips[seat] + state.centre)
    return state._replace(chips=(*state.chips[:seat], chips, *state.chips[seat + 1 :]))


def _with_score(state: DodgeState, seat: int, score: int) -> DodgeState:
    return state._replace(scores=(*state.scores[:seat], score, *state.scores[seat + 1 :]))


def _swapped(counts: tuple[int, ...], one: int, other: int) -> tuple[int, ...]:
    return tuple(counts[{one: other, other: one}.get(seat, seat)] for seat in range(len(counts)))


def _signed(score: int) -> str:
    return str(score).replace("-", "−")
