"""What lies on the table, and the story of how it got there."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.match.view import View
from dicetrip.present.dodge import words
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.play import apply, implied_keep
from dicetrip.rules.dodge.state import DodgeState, Round
from dicetrip.rules.game import Event
from dicetrip.words import sentences, tr, trn


class RoundNews(NamedTuple):
    state: DodgeState
    dice: DodgeState
    """The moment whose dice are shown: a round's last roll stays until someone goes on."""
    last: Event | None

    @classmethod
    def of(cls, view: View) -> "RoundNews":
        events = view.record.events
        ended = view.state.rounds and isinstance(events[-1], Keep) and not view.state.penalty
        dice = view.record.state_after(-1) if ended else view.state
        return cls(view.state, dice, events[-1] if events else None)

    @property
    def round_over(self) -> bool:
        return self.dice is not self.state

    def told(self, names: Sequence[str]) -> str:
        if self.round_over:
            return round_end(self.state.rounds[-1], names)
        if self.state.roll:
            return self._roll(names[self.state.turn])
        match self.last:
            case Skip(player):
                return tr("{name} paid a chip to skip.", name=names[player])
            case Ignore(player):
                return tr("{name} paid two chips to ignore the roll.", name=names[player])
            case Keep(player):
                return sentences(tr("{name} kept the roll.", name=names[player]), _left(self.state))
        return tr("The opening roll sets the penalty.")

    def _roll(self, name: str) -> str:
        outcome, roll = self.state.outcome, self.state.roll
        assert outcome is not None and roll is not None
        action, matched = words.action_name(roll.action), outcome.matched
        if matched == self.state.in_play:
            story = tr("{name} matched the last die, with {action}. That ends the round.")
            return story.format(name=name, action=action)
        if outcome.ends_round:
            return tr("{name} rolled {action}. That ends the round.", name=name, action=action)
        safe = trn(
            "{name} is safe, and sets {count} die aside.",
            "{name} is safe, and sets {count} dice aside.",
            matched,
            name=name,
        )
        return sentences(
            safe if matched else tr("{name} is safe, with nothing to set aside.", name=name),
            tr("The roll earns a chip.") if outcome.earns_chip else "",
            _left(kept(self.state)),
        )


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
