"""Dodge Dice in a player's words."""

from collections.abc import Callable, Sequence

from dicetrip.present.wording import Measure, Wording
from dicetrip.present.words import signed
from dicetrip.rules.dodge.events import POINTS, Ignore, Keep, Skip
from dicetrip.rules.dodge.odds import odds
from dicetrip.rules.dodge.paper import PLAIN
from dicetrip.rules.dodge.state import (
    IGNORE_COST,
    PUBLISHED_TARGET,
    SKIP_COST,
    STARTING_CHIPS,
    DodgeState,
    Outcome,
)
from dicetrip.rules.game import Event
from dicetrip.words import per_language, series, tr, tr_as, trn

PLAIN_ACTIONS = ("stop", "chip", "give")


def wording(board: None, length: int | None) -> Wording:
    return Wording(
        blurb=tr("Roll, or pay a chip to duck. Don't be the one who ends the round."),
        rules=(
            *(("", rule) for rule in short_rules(length)),
            *((action_name(action), effect) for action, effect in short_effects().items()),
        ),
        keys=_keys(),
        custom=tr("By custom: whoever last played dodgeball."),
        options=lambda: (),
        real_dice=False,
        score_words=points,
        value_words=lambda value: tr("{chance:.1%} to win", chance=value),
        measure=Measure(
            figure=tr("{value}%"),
            scale=100,
            lower_is_better=False,
            bounds=(0, 1),
            curve_title=tr("Chance to win through the game"),
            luck=(
                tr("The dice and the others' choices cost {figure}."),
                tr("The dice and the others' choices made no difference."),
                tr("The dice and the others' choices helped by {figure}."),
            ),
            given_up=tr("Winning chance that the moves cost, without the luck."),
        ),
        face_name=lambda face: color_name(face) if face in POINTS else action_name(face),
        moment_words=lambda state: trn(
            "Round {round} with {count} die left",
            "Round {round} with {count} dice left",
            state.in_play,
            round=state.round,
        ),
        move_words=moves,
        result_words=result,
    )


def short_rules(length: int | None) -> tuple[str, str]:
    """Of a turn, and of the end, which comes at the published score unless `length` is given."""
    turn = tr(
        "Start with {start} each. On your turn, skip for {skip}, or roll. Keep the "
        "roll, or ignore it for {ignore}. A round opens with all ten dice, which sets the "
        "penalty. Set aside Dodge dice of its color: whoever matches the last one takes it.",
        start=chips(STARTING_CHIPS),
        skip=chips(SKIP_COST),
        ignore=chips(IGNORE_COST),
    )
    end = tr(
        "When a round ends with a score of {limit} or more, the lowest wins. Players tied for "
        "lowest play on alone.",
        limit=length or PUBLISHED_TARGET,
    )
    return turn, end


def short_effects() -> dict[str, str]:
    return {
        "stop": tr("Take the penalty now. The round ends."),
        "chip": tr("Take a chip from the center."),
        "double": tr("With the last die: take twice the penalty."),
        "triple": tr("With the last die: take three times the penalty."),
        "subtract": tr("With the last die: it comes off your score."),
        "give": tr("With the last die: choose who takes the penalty."),
    }


def points(score: int) -> str:
    return trn("{score} point", "{score} points", abs(score), score=signed(score))


def chips(count: int) -> str:
    return trn("{count} chip", "{count} chips", count)


def color_name(color: str) -> str:
    return {"blue": tr("blue"), "green": tr("green"), "red": tr("red")}[color]


def action_name(action: str) -> str:
    return _actions()[action][0]


def action_effect(action: str) -> str:
    return _actions()[action][1]


@per_language
def _actions() -> dict[str, tuple[str, str]]:
    return {
        "stop": (tr("Stop"), tr("The round ends, and the roller takes the penalty.")),
        "chip": (tr("Chip"), tr("The roller takes a chip from the center.")),
        "double": (tr("Double"), tr("Twice the penalty, if the last die matches.")),
        "triple": (tr("Triple"), tr("Three times the penalty, if the last die matches.")),
        "subtract": (tr("Subtract"), tr("The penalty comes off, if the last die matches.")),
        "give": (tr("Give"), tr("A rival takes the penalty, if the last die matches.")),
    }


@per_language
def action_key() -> tuple[tuple[str | None, str, str], ...]:
    """A reminder of the Action die: each face, its name and its gist. A heading has no face."""
    lines = (
        (None, tr("On any roll")),
        ("stop", tr("take the penalty")),
        ("chip", tr("take a chip")),
        (None, tr("If the last die matches")),
        ("double", tr("take twice the penalty")),
        ("triple", tr("take three times")),
        ("subtract", tr("take it off your score")),
        ("give", tr("give it to a rival")),
    )
    return tuple((face, action_name(face) if face else "", gist) for face, gist in lines)


def _keys() -> tuple[tuple[str, str], ...]:
    return (
        (tr("Space"), tr("Press the green button")),
        ("S", tr("Skip your roll")),
        ("I", tr("Ignore your roll")),
        ("1–6", tr("Give the penalty to that seat")),
    )


def goal(state: DodgeState) -> str:
    if state.play_off:
        return tr("Tied at {score}. The lowest score wins.", score=signed(min(state.scores)))
    return tr("Ends at {limit}. The lowest score wins.", limit=state.target)


def skip() -> str:
    return trn("Skip: {count} chip", "Skip: {count} chips", SKIP_COST)


def ignore() -> str:
    return trn("Ignore: {count} chip", "Ignore: {count} chips", IGNORE_COST)


def keep(outcome: Outcome) -> str:
    if not outcome.ends_round:
        return tr("Keep")
    if outcome.points > 0:
        return trn("Take {count} point", "Take {count} points", outcome.points)
    return trn("Take off {count} point", "Take off {count} points", -outcome.points)


def give(outcome: Outcome, name: str) -> str:
    return tr("Give {points} to {name}", points=outcome.points, name=name)


def moves(state: DodgeState, events: Sequence[Event], names: Sequence[str]) -> str:
    outcome = state.outcome
    match events[0]:
        case Skip():
            return skip()
        case Ignore():
            return ignore()
        case Keep(give_to=rival) if outcome:
            return keep(outcome) if rival is None else give(outcome, names[rival])
    return tr_as("button", "Roll")


def chances(state: DodgeState) -> str:
    ends, expected = odds(state)
    return tr(
        "The next roll has a {chance:.2%} chance to end its round, "
        "and costs {points:.2f} points on average.",
        chance=float(ends),
        points=float(expected),
    )


def result(state: DodgeState, names: Sequence[str]) -> str:
    if state.ended_early:
        return trn(
            "The game was ended after {count} round, so the lowest score wins.",
            "The game was ended after {count} rounds, so the lowest score wins.",
            len(state.rounds),
        )
    if rounds := sum(ended.play_off for ended in state.rounds):
        return trn(
            "The lowest score was shared, so a play-off of one round decided it.",
            "The lowest score was shared, so a play-off of {count} rounds decided it.",
            rounds,
        )
    return tr("A score reached {limit}, so the lowest wins.", limit=state.target)


def effect_name(effect: str, join: Callable[[Sequence[str]], str] = series) -> str:
    """Names the actions that have this effect on a penalty."""
    actions = PLAIN_ACTIONS if effect == PLAIN else (effect,)
    return join([action_name(action) for action in actions])
