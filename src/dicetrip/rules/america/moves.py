"""Answers what a player may do, for views and bots that must not decide it themselves."""

from enum import Enum, auto

from dicetrip.rules.america.events import WILD, Die, Pass, Power
from dicetrip.rules.america.fouls import Foul, Refused
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState, Sheet
from dicetrip.rules.boards import REGIONS
from dicetrip.rules.game import Move


class Duty(Enum):
    """What a die calls for, if no power is spent."""

    WRITE = auto()
    CROSS = auto()
    PASS = auto()


def objection(state: AmericaState, move: Move) -> Foul | None:
    """Why the move would be refused, if it would."""
    try:
        apply(state, move)
    except Refused as refusal:
        return refusal.foul
    return None


def duty(sheet: Sheet, die: Die) -> Duty:
    if sheet.fitting(*die):
        return Duty.WRITE
    return Duty.CROSS if die.color != WILD and sheet.blanks(die.color) else Duty.PASS


def rescues(sheet: Sheet, die: Die) -> list[tuple[Power, ...]]:
    """The cheapest mixes of powers that would write a number which fits nowhere."""
    elsewhere = [color for color in REGIONS if die.color not in (color, WILD)]
    recolor, guard = sheet.left(Power.COLOR_CHANGE), sheet.left(Power.GUARD)
    ways: list[tuple[Power, ...]] = []
    if recolor and any(sheet.fitting(color, die.value) for color in elsewhere):
        ways.append((Power.COLOR_CHANGE,))
    if guard and sheet.blanks(die.color):
        ways.append((Power.GUARD,))
    if not ways and recolor and guard and any(sheet.blanks(color) for color in elsewhere):
        ways.append((Power.COLOR_CHANGE, Power.GUARD))
    return ways


def forced_pass(state: AmericaState, seat: int) -> Pass | None:
    """A pass that neither a power nor the other die could change."""
    dice = state.waiting[seat]
    if dice and all(_only_pass(state, state.sheets[seat], die) for die in dice):
        return Pass(seat, dice[0].color)
    return None


def _only_pass(state: AmericaState, sheet: Sheet, die: Die) -> bool:
    if state.pencil:
        # Any blank state takes any number, so passing for the player would give away a hint.
        reach = WILD if sheet.left(Power.COLOR_CHANGE) else die.color
        return not sheet.blanks(reach)
    return duty(sheet, die) is Duty.PASS and not rescues(sheet, die)


def narrowed_by(state: AmericaState, move: Move) -> dict[str, tuple[int, ...]]:
    """The blank states that a legal move would restrict, and the numbers left to each."""
    before, after = state.sheets[move.player], apply(state, move).sheets[move.player]
    touched = {
        neighbour
        for filled in after.marks.keys() - before.marks.keys()
        for neighbour in after.board.neighbours[filled]
        if neighbour not in after.marks
    }
    return {s: after.allowed(s) for s in touched if after.allowed(s) != before.allowed(s)}
