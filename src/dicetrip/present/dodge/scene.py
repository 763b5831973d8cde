"""Dodge Dice's part of a scene: the felt, the scores by round, and the moves."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from dicetrip.match.change import Change
from dicetrip.match.view import View
from dicetrip.present.dodge import words
from dicetrip.present.dodge.story import RoundNews, kept
from dicetrip.present.players import Detail, player_rows
from dicetrip.present.scene import Effects, Offer, PlayerRow
from dicetrip.present.words import signed
from dicetrip.rules.dodge.events import POINTS, Keep, Roll
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import Event
from dicetrip.words import Phrase, sentences, stopped, tr, trn


class DieRole(StrEnum):
    PENALTY = "penalty"
    ACTION = "action"
    IN_PLAY = "in_play"
    MATCHED = "matched"
    SET_ASIDE = "set_aside"


class DieRow(NamedTuple):
    kind: DieRole
    face: str | None
    """None until it is rolled."""
    spoken: str
    aside: bool = False
    """Whether it lies with those that the next player doesn't roll."""
    thrown: bool = False
    """Whether it was part of the roll that is shown."""
    points: int | None = None


class Caption(NamedTuple):
    title: str
    name: str
    effect: str


class DiceArea(NamedTuple):
    dice: tuple[DieRow, ...]
    """The Penalty die, the Action die, and the eight Dodge dice."""
    in_play: str
    set_aside: str
    penalty: Caption
    action: Caption
    center: int
    center_words: str
    marked: tuple[int, ...]
    """The seats that a sketched move gives the penalty to."""


class ScoreLine(NamedTuple):
    title: str
    cells: tuple[str, ...]


class DodgeBoard(NamedTuple):
    felt: DiceArea
    round_name: str
    round_over: bool
    goal: str
    rounds: tuple[ScoreLine, ...]
    """Each round that has ended, and last, the totals."""
    odds: str | None
    """None unless they are wanted."""
    ignore: Offer
    skip: Offer
    gives: tuple[Offer, ...]
    """Each intent names the rival's seat."""
    action_key: tuple[tuple[str | None, str, str], ...]
    shows_undo: bool
    """False where nothing can ever be undone: with guests, in a puzzle, or in a past game."""


def felt_of(story: RoundNews, moves: Sequence[Event] = ()) -> DiceArea:
    shown, after, center = story.dice, kept(story.dice), kept(story.state).centre
    dice = _dice(shown, settled=after is not shown)
    penalty, action = dice[0].face, dice[1].face
    of_penalty, of_action = ("", tr("Set by the opening roll.")), ("", "")
    if penalty:
        rule = tr("Every {color} die that is rolled is set aside.", color=Phrase(penalty))
        of_penalty = (words.points(POINTS[penalty]), rule)
    if action:
        of_action = (words.action_name(action), _effect(shown, action))
    return DiceArea(
        dice,
        tr("In play: {dice}", dice=after.in_play),
        tr("Set aside: {dice}", dice=after.set_aside),
        Caption(tr("Penalty"), *of_penalty),
        Caption(tr("Action"), *of_action),
        center,
        trn("{count} chip in the center", "{count} chips in the center", center),
        tuple(m.give_to for m in moves if isinstance(m, Keep) and m.give_to is not None),
    )


def seats_of(view: View, current: int) -> tuple[PlayerRow, ...]:
    state: DodgeState = view.state
    details = [
        Detail(_status(view, seat, chips > state.chips[seat]), chips, words.chips(chips))
        for seat, chips in enumerate(kept(state).chips)
    ]
    return player_rows(view, state.winners[0] if state.finished else current, details)


def score_lines(state: DodgeState) -> tuple[ScoreLine, ...]:
    seats = range(len(state.scores))
    lines = [
        ScoreLine(
            tr("Play-off") if ended.play_off else str(number),
            tuple(signed(ended.points, "+") if ended.taker == seat else "" for seat in seats),
        )
        for number, ended in enumerate(state.rounds, 1)
    ]
    if any(state.head_starts):
        ahead = tuple(signed(-amount) if amount else "" for amount in state.head_starts)
        lines.insert(0, ScoreLine(tr("Head start"), ahead))
    return (*lines, ScoreLine(tr("Total"), tuple(map(signed, state.scores))))


def effects_of(change: Change) -> Effects:
    if change.before is None:
        return Effects()
    had, has = (kept(view.state).chips for view in (change.before, change.after))
    gained = tuple(now - then for then, now in zip(had, has, strict=True))
    roller = next((event.player for event in change.events if isinstance(event, Roll)), None)
    return Effects(rolled=change.rolled, chips=gained if any(gained) else (), roller=roller)


def dice_news(felt: DiceArea) -> str:
    penalty, action = felt.dice[:2]
    opening = stopped(penalty.spoken) if penalty.thrown else ""
    return sentences(opening, _action_words(action.face)) if action.face else ""


def _dice(state: DodgeState, *, settled: bool) -> tuple[DieRow, ...]:
    """Once a roll is known to be safe, the dice that match lie aside."""
    roll, outcome = state.roll, state.outcome
    penalty = outcome.penalty if outcome else state.penalty
    faces: Sequence[str | None] = roll.dodge if roll else [None] * state.in_play
    dodge = [_dodge_die(face, face == penalty, settled) for face in faces]
    dodge.sort(key=lambda die: die.aside)
    penalty_die = DieRow(DieRole.PENALTY, None, tr("Penalty die, not rolled yet"))
    action_die = DieRow(DieRole.ACTION, None, tr("Action die, not rolled yet"))
    if penalty:
        color, points = words.color_name(penalty), POINTS[penalty]
        spoken = tr("Penalty die: {color}, {points}", color=color, points=words.points(points))
        thrown = bool(roll and roll.penalty)
        penalty_die = DieRow(DieRole.PENALTY, penalty, spoken, thrown=thrown, points=points)
        spoken = tr("Dodge die: {color}, set aside", color=color)
        dodge += [DieRow(DieRole.SET_ASIDE, penalty, spoken, aside=True)] * state.set_aside
    if roll:
        spoken = sentences(_action_words(roll.action), _effect(state, roll.action))
        action_die = DieRow(DieRole.ACTION, roll.action, spoken, thrown=True)
    return (penalty_die, action_die, *dodge)


def _dodge_die(face: str | None, matches: bool, settled: bool) -> DieRow:
    if face is None:
        return DieRow(DieRole.IN_PLAY, None, tr("Dodge die, not rolled yet"))
    color = words.color_name(face)
    if matches:
        spoken = tr("Dodge die: {color}, matches", color=color)
        return DieRow(DieRole.MATCHED, face, spoken, aside=settled, thrown=True)
    return DieRow(
        DieRole.IN_PLAY, face, tr("Dodge die: {color}, in play", color=color), thrown=True
    )


def _effect(state: DodgeState, action: str) -> str:
    if action == "chip" and not state.centre:
        return tr("The center has no chip to take.")
    return words.action_effect(action)


def _action_words(action: str) -> str:
    return tr("Action die: {action}.", action=words.action_name(action))


def _status(view: View, seat: int, earned: bool) -> str:
    state: DodgeState = view.state
    if state.finished:
        return tr("winner") if seat in state.winners else ""
    if view.lost_touch(seat):
        return tr("lost touch")
    if earned:
        return tr("earned a chip")
    if state.play_off:
        return tr("still in the play-off") if seat in state.still_in else tr("out")
    return ""
