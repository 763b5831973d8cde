"""What lies on the table, and the story of how it got there."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.match.view import View
from dicetrip.present.dodge import words
from dicetrip.present.words import signed
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.play import apply, implied_keep
from dicetrip.rules.dodge.state import DodgeState, Outcome, Round
from dicetrip.rules.game import End, Event
from dicetrip.words import listed, sentences, tr, trn


class RoundNews(NamedTuple):
    state: DodgeState
    dice: DodgeState
    """The moment whose dice are shown. The game's last roll stays on the table."""
    last: Event | None

    @classmethod
    def of(cls, view: View) -> "RoundNews":
        events = view.record.events
        dice = view.record.state_after(-1) if view.state.finished else view.state
        return cls(view.state, dice, events[-1] if events else None)

    @property
    def round_over(self) -> bool:
        return isinstance(self.last, Keep) and not self.state.penalty

    def told(self, names: Sequence[str]) -> str:
        if self.round_over:
            return sentences(round_end(self.state.rounds[-1], names), self._tie(names))
        if self.state.roll:
            return self._roll(names)
        match self.last:
            case End():
                return tr("The game was ended here. Only finished rounds count.")
            case Skip(player):
                return tr("{name} paid a chip to skip.", name=names[player])
            case Ignore(player):
                return tr("{name} paid two chips to ignore the roll.", name=names[player])
            case Keep(player):
                return sentences(tr("{name} kept the roll.", name=names[player]), _left(self.state))
        return tr("The opening roll sets the penalty.")

    def _tie(self, names: Sequence[str]) -> str:
        state = self.state
        if not state.play_off:
            return ""
        return tr(
            "{names} tie at {score}, and play on.",
            names=listed([names[seat] for seat in state.still_in]),
            score=signed(min(state.scores)),
        )

    def _roll(self, names: Sequence[str]) -> str:
        outcome, roll = self.state.outcome, self.state.roll
        assert outcome is not None and roll is not None
        name, matched = names[self.state.turn], outcome.matched
        if outcome.ends_round:
            if matched == self.state.in_play:
                story = tr("{name} matched the last die, with {action}.")
            else:
                story = tr("{name} rolled {action}.")
            rolled = story.format(name=name, action=words.action_name(roll.action))
            return sentences(rolled, _at_stake(self.state, outcome, names))
        safe = trn(
            "{name} is safe, and sets {count} die aside.",
            "{name} is safe, and sets {count} dice aside.",
            matched,
            name=name,
        )
        return sentences(
            safe if matched else tr("{name} is safe, with nothing to set aside.", name=name),
            tr("The roll earns a chip.") if outcome.earns_chip else "",
        )


def _at_stake(state: DodgeState, outcome: Outcome, names: Sequence[str]) -> str:
    seat = state.turn
    if outcome.gives and state.rivals[1:]:
        stake = tr("{name} is choosing who takes {points}.")
    elif outcome.points < 0:
        stake = tr("That would take {points} off.")
    elif outcome.gives:
        seat, stake = state.rivals[0], tr("{name} would take {points}.")
    else:
        stake = tr("That would cost {points}.")
    return stake.format(name=names[seat], points=words.points(abs(outcome.points)))


def round_end(ended: Round, names: Sequence[str]) -> str:
    if ended.taker != ended.roller:
        story = tr("{roller} gave {points} to {taker}.")
    elif ended.points < 0:
        story = tr("{taker} took off {points}.")
    else:
        story = tr("{taker} took {points}.")
    roller, taker = names[ended.roller], names[ended.taker]
    return story.format(roller=roller, taker=taker, points=words.points(abs(ended.points)))


def kept(state: DodgeState) -> DodgeState:
    """The table as a safe roll leaves it, which is what the next player must judge."""
    keep = implied_keep(state)
    return apply(state, keep) if keep else state


def _left(state: DodgeState) -> str:
    return trn("One die is left.", "{count} dice are left.", state.in_play)
