"""Dodge Dice in a player's words."""

from collections.abc import Sequence

from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.odds import odds
from dicetrip.rules.dodge.state import IGNORE_COST, LAST_ROUND_AT, SKIP_COST, DodgeState, Outcome
from dicetrip.rules.game import Event
from dicetrip.ui.text import counted, tr


def points(score: int) -> str:
    return tr("{} points").format(score).replace("-", "−")


def chips(count: int) -> str:
    return counted(count, tr("1 chip"), tr("{} chips"))


def color_name(color: str) -> str:
    return {"blue": tr("blue"), "green": tr("green"), "red": tr("red")}[color]


def action_name(action: str) -> str:
    return _actions()[action][0]


def action_effect(action: str) -> str:
    return _actions()[action][1]


def _actions() -> dict[str, tuple[str, str]]:
    return {
        "stop": (tr("Stop"), tr("The round ends, and the roller takes the penalty.")),
        "chip": (tr("Chip"), tr("The roller takes a chip from the centre.")),
        "double": (tr("Double"), tr("Twice the penalty, if the last die matches.")),
        "triple": (tr("Triple"), tr("Three times the penalty, if the last die matches.")),
        "subtract": (tr("Subtract"), tr("The penalty comes off, if the last die matches.")),
        "give": (tr("Give"), tr("A rival takes the penalty, if the last die matches.")),
    }


def skip() -> str:
    return tr("Skip: {}").format(chips(SKIP_COST))


def ignore() -> str:
    return tr("Ignore: {}").format(chips(IGNORE_COST))


def keep(outcome: Outcome) -> str:
    if not outcome.ends_round:
        return tr("Keep")
    words = tr("Take {}") if outcome.points > 0 else tr("Take off {}")
    return words.format(points(abs(outcome.points)))


def give(outcome: Outcome, name: str) -> str:
    return tr("Give {points} to {name}").format(points=outcome.points, name=name)


def moves(state: DodgeState, events: Sequence[Event], names: Sequence[str]) -> str:
    outcome = state.outcome
    match events[0]:
        case Skip():
            return skip()
        case Ignore():
            return ignore()
        case Keep(give_to=rival) if outcome:
            return keep(outcome) if rival is None else give(outcome, names[rival])
    return tr("Roll")


def chances(state: DodgeState) -> str:
    ends, expected = odds(state)
    words = tr(
        "The next roll has a {:.2f}% chance to end its round, and costs {:.2f} points on average."
    )
    return words.format(float(ends) * 100, float(expected))


def result(state: DodgeState, names: Sequence[str]) -> str:
    rounds = sum(ended.play_off for ended in state.rounds)
    if rounds:
        length = counted(rounds, tr("one round"), tr("{} rounds"))
        return tr("The lowest score was shared, so a play-off of {} decided it.").format(length)
    return tr("A score reached {}, so the lowest wins.").format(LAST_ROUND_AT)
