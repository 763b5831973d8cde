"""Says what a move does, from the facts of the position."""

from typing import NamedTuple

from dicetrip.bots.brain import NameOf
from dicetrip.bots.dodge.rolls import is_fatal, points_taken, prospects
from dicetrip.rules.dodge.events import Keep, Skip
from dicetrip.rules.dodge.play import apply
from dicetrip.rules.dodge.state import IGNORE_COST, SKIP_COST, DodgeState, Outcome
from dicetrip.rules.game import Move
from dicetrip.words import N_, Counted, Phrase


class _Ending(NamedTuple):
    """What follows a round's end, in a sentence for each thing done with the penalty."""

    takes: str
    takes_off: str
    gives: str


_PLAY_GOES_ON = _Ending(
    N_("Takes {points}, for a score of {score}."),
    N_("Takes {points} off, for a score of {score}."),
    N_("Gives {points} to {rival}, who goes to {score}."),
)
_WINS = _Ending(
    N_("Takes {points}, and wins the game."),
    N_("Takes {points} off, and wins the game."),
    N_("Gives {points} to {rival}, and wins the game."),
)
_ANOTHER_WINS = _Ending(
    N_("Takes {points}, and {winner} wins the game."),
    N_("Takes {points} off, and {winner} wins the game."),
    N_("Gives {points} to {rival}, and {winner} wins the game."),
)
_IS_OUT = _Ending(
    N_("Takes {points}, and is out of the game."),
    N_("Takes {points} off, and is out of the game."),
    N_("Gives {points} to {rival}, and is out of the game."),
)
_PLAY_OFF_GOES_ON = _Ending(
    N_("Takes {points}, and the play-off goes on."),
    N_("Takes {points} off, and the play-off goes on."),
    N_("Gives {points} to {rival}, and the play-off goes on."),
)
_PLAY_OFF_BEGINS = _Ending(
    N_("Takes {points}, and forces a play-off."),
    N_("Takes {points} off, and forces a play-off."),
    N_("Gives {points} to {rival}, and forces a play-off."),
)


def reason(state: DodgeState, move: Move) -> Phrase:
    outcome = state.outcome
    if outcome is None:
        return _skip(state) if isinstance(move, Skip) else _throw(state)
    if not isinstance(move, Keep):
        return _ignore(state, outcome)
    after = apply(state, move)
    return _end(state, outcome, move, after) if outcome.ends_round else _pass_on(outcome, after)


def _skip(state: DodgeState) -> Phrase:
    return Phrase(
        "Spends {chips} to dodge {risk}, and leaves the roll to {name}.",
        chips=_spent(state, SKIP_COST),
        risk=_risk(state),
        name=NameOf(state.next_turn),
    )


def _throw(state: DodgeState) -> Phrase:
    chips, risk = state.chips[state.turn], _risk(state)
    if not state.can_skip:
        return Phrase("With no chip to skip, there is no way around {risk}.", risk=risk)
    if chips >= IGNORE_COST:
        return Counted(
            "Runs {risk}, with {count} chip in hand to ignore a bad roll.",
            "Runs {risk}, with {count} chips in hand to ignore a bad roll.",
            chips,
            risk=risk,
        )
    return Phrase("Saves the last chip, and runs {risk}.", risk=risk)


def _pass_on(outcome: Outcome, after: DodgeState) -> Phrase:
    dice, name = after.in_play, NameOf(after.turn)
    if outcome.earns_chip:
        return Counted(
            "Earns a chip, and passes the last die to {name}.",
            "Earns a chip, and passes {count} dice to {name}.",
            dice,
            name=name,
        )
    return Counted(
        "Passes the last die to {name}.", "Passes {count} dice to {name}.", dice, name=name
    )


def _end(state: DodgeState, outcome: Outcome, move: Keep, after: DodgeState) -> Phrase:
    ending, points = _ending(state, after), _points(abs(outcome.points))
    winner = NameOf(after.winners[0]) if after.finished else None
    if move.give_to is not None:
        rival, score = _rival(state, move.give_to), _score(after, move.give_to)
        return Phrase(ending.gives, points=points, rival=rival, score=score, winner=winner)
    score = _score(after, state.turn)
    if outcome.points < 0:
        return Phrase(ending.takes_off, points=points, score=score, winner=winner)
    if outcome.earns_chip:
        points = Counted("{count} point and a chip", "{count} points and a chip", outcome.points)
    if ending is _PLAY_GOES_ON and outcome.points and state.can_ignore:
        return Counted(
            "Takes {points}, for a score of {score}, and saves {count} chip.",
            "Takes {points}, for a score of {score}, and saves {count} chips.",
            IGNORE_COST,
            points=points,
            score=score,
        )
    return Phrase(ending.takes, points=points, score=score, winner=winner)


def _ignore(state: DodgeState, outcome: Outcome) -> Phrase:
    chips, points = _spent(state, IGNORE_COST), _points(abs(outcome.points))
    if is_fatal(state, outcome):
        return Phrase("Spends {chips} to stay in the game.", chips=chips)
    if outcome.gives:
        return Phrase(
            "Spends {chips}, and passes up giving {points} away.", chips=chips, points=points
        )
    if outcome.points < 0:
        return Phrase(
            "Spends {chips}, and passes up taking {points} off.", chips=chips, points=points
        )
    if outcome.points:
        return Phrase("Spends {chips} to dodge {points}.", chips=chips, points=points)
    return Counted(
        "Spends {chips} on a roll that costs no points, and leaves the last die to {name}.",
        "Spends {chips} on a roll that costs no points, and leaves all {count} dice to {name}.",
        state.in_play,
        chips=chips,
        name=NameOf(state.next_turn),
    )


def _ending(state: DodgeState, after: DodgeState) -> _Ending:
    if after.finished:
        return _WINS if after.winners == (state.turn,) else _ANOTHER_WINS
    if not after.play_off:
        return _PLAY_GOES_ON
    if state.turn not in after.still_in:
        return _IS_OUT
    return _PLAY_OFF_GOES_ON if state.play_off else _PLAY_OFF_BEGINS


def _risk(state: DodgeState) -> Phrase:
    """The worst kind of thing that the roll may do, if it is kept."""
    costly = [p for p in prospects(state) if points_taken(p.outcome) > 0]
    fatal = sum(p.chance for p in costly if is_fatal(state, p.outcome))
    if fatal >= 0.05:
        return _chance_of(Phrase("a roll that loses the game"), fatal)
    # All but impossible rolls would only blur the figure.
    likely = [p.outcome.points for p in costly if p.chance >= 0.005]
    least, most = min(likely), max(p.outcome.points for p in costly)
    if max(likely) == most:
        harm = Counted("{least} to {count} point", "{least} to {count} points", most, least=least)
    else:
        harm = Counted("{count} point or more", "{count} points or more", least)
    return _chance_of(harm, sum(p.chance for p in costly))


def _chance_of(harm: Phrase, chance: float) -> Phrase:
    percent = round(100 * chance)
    if percent in (8, 11, 18) or 80 <= percent < 90:
        return Phrase("an {percent}% risk of {harm}", percent=percent, harm=harm)
    return Phrase("a {percent}% risk of {harm}", percent=percent, harm=harm)


def _rival(state: DodgeState, seat: int) -> Phrase | NameOf:
    lowest = min(state.scores)
    alone = state.scores[seat] == lowest and state.scores.count(lowest) == 1
    if alone and len(state.scores) > 2 and not state.play_off:
        return Phrase("{name}, the leader", name=NameOf(seat))
    return NameOf(seat)


def _spent(state: DodgeState, cost: int) -> Phrase:
    chips = state.chips[state.turn]
    if chips > cost:
        return Counted("{cost} of {count} chip", "{cost} of {count} chips", chips, cost=cost)
    return Counted("the last chip", "the last {count} chips", cost)


def _points(count: int) -> Phrase:
    return Counted("{count} point", "{count} points", count)


def _score(state: DodgeState, seat: int) -> str:
    return str(state.scores[seat]).replace("-", "−")
