"""Plays an event: the next state, or a refusal."""

from collections.abc import Sequence

from dicetrip.rules.dodge.events import ACTIONS, FACES, POINTS, Ignore, Keep, Roll, Skip
from dicetrip.rules.dodge.fouls import Refused, Rule
from dicetrip.rules.dodge.state import (
    DODGE_DICE,
    IGNORE_COST,
    PUBLISHED_TARGET,
    SKIP_COST,
    STARTING_CHIPS,
    DodgeState,
    Round,
    points_for,
)
from dicetrip.rules.game import Chance, End, Event, Options


def start(players: int, options: Options, head_starts: Sequence[int] = ()) -> DodgeState:
    head_starts = tuple(head_starts) or (0,) * players
    return DodgeState(
        scores=tuple([-points for points in head_starts]),
        chips=(STARTING_CHIPS,) * players,
        still_in=tuple(range(players)),
        target=int(str(options.get("target", PUBLISHED_TARGET))),
        head_starts=head_starts,
    )


def roll(state: DodgeState, chance: Chance) -> Roll:
    # The Penalty die is always drawn, so that a roll's number alone decides every other die.
    penalty, action = FACES[chance(6)], ACTIONS[chance(6)]
    dodge = tuple(FACES[chance(6)] for _ in range(state.in_play))
    return Roll(state.turn, None if state.penalty else penalty, dodge, action)


def implied_keep(state: DodgeState) -> Keep | None:
    """A roll that doesn't end the round is kept when the next player goes on."""
    outcome = state.outcome
    return Keep(state.turn) if outcome and not outcome.ends_round else None


def apply(state: DodgeState, event: Event) -> DodgeState:
    if isinstance(event, End):
        return end_early(state)
    assert isinstance(event, Skip | Roll | Keep | Ignore)
    if state.finished:
        raise Refused(Rule.GAME_OVER)
    if event.player != state.turn:
        raise Refused(Rule.NOT_YOUR_TURN)
    answers_roll = isinstance(event, Keep | Ignore)
    if answers_roll != (state.roll is not None):
        raise Refused(Rule.NO_ROLL if answers_roll else Rule.ROLL_WAITING)

    match event:
        case Roll():
            _check_roll(state, event)
            return state._replace(roll=event, rolls=state.rolls + 1)
        case Skip():
            if not state.can_skip:
                raise Refused(Rule.SKIP_COST)
            state = state._replace(chips=_plus(state.chips, state.turn, -SKIP_COST))
        case Ignore():
            if not state.can_ignore:
                raise Refused(Rule.IGNORE_COST)
            state = state._replace(chips=_plus(state.chips, state.turn, -IGNORE_COST))
        case Keep():
            state = _keep(state, event.give_to)
    return state._replace(roll=None, turn=state.next_turn)


def _check_roll(state: DodgeState, event: Roll) -> None:
    if (event.penalty is None) == (state.penalty is None):
        raise Refused(Rule.PENALTY_DIE)
    if len(event.dodge) != state.in_play:
        raise Refused(Rule.DICE_IN_PLAY)
    colors = {*event.dodge, event.penalty or state.penalty}
    if event.action not in ACTIONS or not colors <= POINTS.keys():
        raise Refused(Rule.NO_SUCH_FACE)


def _keep(state: DodgeState, give_to: int | None) -> DodgeState:
    outcome = state.outcome
    assert outcome is not None and state.roll is not None
    if outcome.gives and give_to not in state.rivals:
        raise Refused(Rule.GIVE_TO_WHOM)
    if not outcome.gives and give_to is not None:
        raise Refused(Rule.NOTHING_TO_GIVE)

    chips = _plus(state.chips, state.turn, outcome.earns_chip)
    if not outcome.ends_round:
        in_play = state.in_play - outcome.matched
        return state._replace(chips=chips, penalty=outcome.penalty, in_play=in_play)

    taker = state.turn if give_to is None else give_to
    paid = state._replace(chips=chips)
    return end_round(paid, state.turn, taker, outcome.penalty, state.roll.action)


def end_round(state: DodgeState, roller: int, taker: int, penalty: str, action: str) -> DodgeState:
    """Scores a round, and sees who is still in."""
    points = points_for(penalty, action)
    scores = _plus(state.scores, taker, points)
    ended = Round(roller, taker, points, penalty, action, state.play_off, scores)
    deciding = state.play_off or max(scores) >= state.target
    still_in = _lowest(state.still_in, scores) if deciding else state.still_in
    return state._replace(
        scores=scores,
        still_in=still_in,
        penalty=None,
        in_play=DODGE_DICE,
        play_off=deciding and len(still_in) > 1,
        rounds=(*state.rounds, ended),
    )


def end_early(state: DodgeState) -> DodgeState:
    """Drops the round under way. There is no play-off: equals share the win."""
    if state.finished:
        raise Refused(Rule.GAME_OVER)
    if not state.may_end:
        raise Refused(Rule.ROLL_WAITING if state.rounds else Rule.END_UNBEGUN)
    return state._replace(
        still_in=_lowest(state.still_in, state.scores),
        penalty=None,
        in_play=DODGE_DICE,
        play_off=False,
        ended_early=True,
    )


def _lowest(seats: tuple[int, ...], scores: tuple[int, ...]) -> tuple[int, ...]:
    lowest = min(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == lowest)


def _plus(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])
