"""Rolling America in a player's words."""

from collections.abc import Sequence
from functools import cache

from dicetrip.rules.america.bag import ROLLS_PER_ROUND, ROUNDS, Bag
from dicetrip.rules.america.boards import NAMES, STATES
from dicetrip.rules.america.events import Cross, Die, Pass, Power, Write
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Event
from dicetrip.ui.text import counted, listed, tr


def xs(score: int) -> str:
    return counted(score, tr("1 X"), tr("{} Xs"))


@cache
def color_name(color: str) -> str:
    return {
        "orange": tr("orange"),
        "blue": tr("blue"),
        "green": tr("green"),
        "yellow": tr("yellow"),
        "red": tr("red"),
        "purple": tr("purple"),
        "wild": tr("wild"),
    }[color]


def die_name(die: Die) -> str:
    return f"{color_name(die.color)} {die.value}"


def power_name(power: Power) -> str:
    return {
        Power.COLOR_CHANGE: tr("Color Change"),
        Power.GUARD: tr("Guard"),
        Power.DUPE: tr("Dupe"),
    }[power]


def number_range(allowed: Sequence[int]) -> str:
    """Allowed numbers are always a run, such as 3–5."""
    return f"{allowed[0]}–{allowed[-1]}" if len(allowed) > 1 else str(allowed[0])


def allows(allowed: Sequence[int]) -> str:
    if len(allowed) > 1:
        return tr("allows {} to {}").format(allowed[0], allowed[-1])
    return tr("allows only {}").format(allowed[0]) if allowed else tr("nothing fits")


def round_name(bag: Bag) -> str:
    return tr("Round {} of {}").format(bag.round, ROUNDS)


def roll_name(bag: Bag) -> str:
    return tr("Roll {} of {}").format(bag.roll_in_round, ROLLS_PER_ROUND) if bag.rolls else ""


def moment_name(roll: int) -> str:
    """Given a roll's number in the game, from 1."""
    rounds, rolls = divmod(roll - 1, ROLLS_PER_ROUND)
    return tr("Round {}, roll {}").format(rounds + 1, rolls + 1)


def roll_news(bag: Bag) -> str:
    dice = listed([die_name(die) for die in bag.dice])
    return f"{round_name(bag)}. {roll_name(bag)}: {dice}" if bag.rolls else ""


def moves(state: AmericaState, events: Sequence[Event], names: Sequence[str]) -> str:
    values = dict(state.bag.dice)
    parts = []
    for event in events:
        match event:
            case Write(die=color, states=states):
                part = tr("{die} in {states}").format(
                    die=die_name(Die(color, values[color])),
                    states=listed([NAMES[code] for code in states]),
                )
                spent = ", ".join(map(power_name, event.powers))
                parts.append(f"{part} ({spent})" if spent else part)
            case Cross(state=code):
                parts.append(tr("cross {}").format(NAMES[code]))
            case Pass(die=color):
                parts.append(tr("pass the {}").format(die_name(Die(color, values[color]))))
    sentence = tr(", then ").join(parts)
    return sentence[:1].upper() + sentence[1:]


def result(state: AmericaState, names: Sequence[str]) -> str:
    if len(names) == 1:
        return tr("{} of {} states filled.").format(state.sheets[0].written, len(STATES))
    best, ties = min(state.scores), state.ties
    spent = ties.pop(best, None)
    if spent is None:
        words = tr("The fewest Xs wins.")
    elif len(state.winners) > 1:
        words = tr("Tied on {xs}, and on power boxes spent ({boxes}), so the win is shared.")
        words = words.format(xs=xs(best), boxes=spent[0])
    else:
        words = tr("Tied on {xs}, so the fewest power boxes spent wins: {boxes} against {others}.")
        words = words.format(xs=xs(best), boxes=spent[0], others=listed([*map(str, spent[1:])]))
    if ties:
        lower = tr("At {} Xs, fewer power boxes spent comes first, and equals share a place.")
        words += " " + lower.format(listed([*map(str, ties)]))
    return words
