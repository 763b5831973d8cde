"""Says what a move does, from the facts of the position. `{0}` stands for seat 0's name."""

from dicetrip.bots.dodge.rolls import is_fatal, points_taken, prospects
from dicetrip.rules.dodge.events import Keep, Skip
from dicetrip.rules.dodge.play import apply
from dicetrip.rules.dodge.state import IGNORE_COST, SKIP_COST, DodgeState, Outcome
from dicetrip.rules.game import Move


def reason(state: DodgeState, move: Move) -> str:
    outcome = state.outcome
    if outcome is None:
        return _skip(state) if isinstance(move, Skip) else _throw(state)
    return _keep(state, outcome, move) if isinstance(move, Keep) else _ignore(state, outcome)


def _skip(state: DodgeState) -> str:
    return (
        f"{_spends(state, SKIP_COST)} to dodge {_risk(state)}, "
        f"and leaves the roll to {_name(state.next_turn)}."
    )


def _throw(state: DodgeState) -> str:
    chips = state.chips[state.turn]
    if not state.can_skip:
        return f"With no chip to skip, there is no way round {_risk(state)}."
    if chips >= IGNORE_COST:
        return f"Runs {_risk(state)}, with {chips} chips in hand to ignore a bad roll."
    return f"Saves the last chip, and runs {_risk(state)}."


def _keep(state: DodgeState, outcome: Outcome, move: Keep) -> str:
    after = apply(state, move)
    if not outcome.ends_round:
        passes = f"{_dice(after.in_play)} to {_name(after.turn)}"
        return f"Earns a chip, and passes {passes}." if outcome.earns_chip else f"Passes {passes}."
    if move.give_to is not None:
        taker, points = move.give_to, outcome.points
        deed = f"Gives {points} points to {_name(taker)}{_standing(state, taker)}"
        sequel = f", who goes to {_score(after, taker)}"
    else:
        deed = f"Takes {abs(outcome.points)} points"
        deed += " off" if outcome.points < 0 else " and a chip" if outcome.earns_chip else ""
        sequel = f", for a score of {_score(after, state.turn)}"
        if outcome.points > 0 and state.can_ignore:
            sequel += f", and saves {IGNORE_COST} chips"
    return f"{deed}{_ending(state, after) or sequel}."


def _ignore(state: DodgeState, outcome: Outcome) -> str:
    spends = _spends(state, IGNORE_COST)
    if is_fatal(state, outcome):
        return f"{spends} to stay in the game."
    if outcome.gives:
        return f"{spends}, and passes up giving {outcome.points} points away."
    if outcome.points < 0:
        return f"{spends}, and passes up taking {-outcome.points} points off."
    if outcome.points:
        return f"{spends} to dodge {outcome.points} points."
    faces = f"all {state.in_play} dice" if state.in_play > 1 else "the last die"
    return (
        f"{spends} on a roll that costs no points, and leaves {faces} to {_name(state.next_turn)}."
    )


def _ending(state: DodgeState, after: DodgeState) -> str:
    if after.winners == (state.turn,):
        return ", and wins the game"
    if after.finished:
        return f", and {_name(after.winners[0])} wins the game"
    if not after.play_off:
        return ""
    if state.turn not in after.still_in:
        return ", and is out of the game"
    return ", and the play-off goes on" if state.play_off else ", and forces a play-off"


def _risk(state: DodgeState) -> str:
    """The worst kind of thing that the roll may do, if it is kept."""
    costly = [p for p in prospects(state) if points_taken(p.outcome) > 0]
    fatal = sum(p.chance for p in costly if is_fatal(state, p.outcome))
    if fatal >= 0.05:
        return f"{_percent(fatal)} risk of a roll that loses the game"
    # All but impossible rolls would only blur the figure.
    likely = [p.outcome.points for p in costly if p.chance >= 0.005]
    least, most = min(likely), max(p.outcome.points for p in costly)
    points = f"{least} to {most} points" if max(likely) == most else f"{least} points or more"
    return f"{_percent(sum(p.chance for p in costly))} risk of {points}"


def _standing(state: DodgeState, seat: int) -> str:
    lowest = min(state.scores)
    alone = state.scores[seat] == lowest and state.scores.count(lowest) == 1
    return ", the leader" if alone and len(state.scores) > 2 and not state.play_off else ""


def _spends(state: DodgeState, cost: int) -> str:
    chips = state.chips[state.turn]
    if chips > cost:
        return f"Spends {cost} of {chips} chips"
    return "Spends the last chip" if cost == 1 else f"Spends the last {cost} chips"


def _percent(chance: float) -> str:
    figure = round(100 * chance)
    return f"{'an' if figure in (8, 11, 18) or 80 <= figure < 90 else 'a'} {figure}%"


def _dice(count: int) -> str:
    return "the last die" if count == 1 else f"{count} dice"


def _score(state: DodgeState, seat: int) -> str:
    return str(state.scores[seat]).replace("-", "−")


def _name(seat: int) -> str:
    return f"{{{seat}}}"
