"""Rolling America on printed sheets: only what the players count at the end is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.america.events import Power
from dicetrip.rules.america.state import ranked, ties_among
from dicetrip.rules.boards import Board, board_for
from dicetrip.rules.fields import Words, required
from dicetrip.rules.game import (
    End,
    Event,
    Illegal,
    Move,
    Options,
    less_head_starts,
    scored_on_paper,
)
from dicetrip.words import N_, Phrase


@dataclass(frozen=True, slots=True)
class Xs(Move):
    count: int


@dataclass(frozen=True, slots=True)
class Powers(Move):
    """The power boxes that were spent. They are counted only to break a tie."""

    count: int


class CountState(NamedTuple):
    board: Board
    counted: tuple[int | None, ...]
    """Each seat's Xs, once they are known."""
    powers: tuple[int | None, ...]
    head_starts: tuple[int, ...]
    ended_early: bool = False
    """The maps are counted all the same, with an X for each blank area."""

    @property
    def may_end(self) -> bool:
        return not self.ended_early

    @property
    def rolls(self) -> int:
        return 0

    @property
    def round(self) -> int:
        return self.board.rounds

    @property
    def most_xs(self) -> int:
        return len(self.board.areas)

    @property
    def most_spent(self) -> int:
        return self.board.boxes * len(Power)

    @property
    def roll_due(self) -> bool:
        return False

    @property
    def to_act(self) -> frozenset[int]:
        return frozenset()

    @property
    def tied(self) -> tuple[int, ...]:
        """The seats whose powers decide a place, once everyone has counted their Xs."""
        if None in self.counted:
            return ()
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if scores.count(score) > 1)

    @property
    def finished(self) -> bool:
        return None not in self.counted and all(self.powers[seat] is not None for seat in self.tied)

    @property
    def scores(self) -> tuple[int, ...]:
        return less_head_starts(self.xs, self.head_starts)

    @property
    def xs(self) -> tuple[int, ...]:
        return tuple(xs or 0 for xs in self.counted)

    @property
    def spent(self) -> tuple[int, ...]:
        return tuple(powers or 0 for powers in self.powers)

    @property
    def places(self) -> tuple[int, ...]:
        return ranked(self.scores, self.spent, final=self.finished)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1 and self.finished)

    @property
    def ties(self) -> dict[int, list[int]]:
        return ties_among(self.scores, self.spent) if self.finished else {}


def start(players: int, options: Options, head_starts: Sequence[int] = ()) -> CountState:
    unknown, forgiven = (None,) * players, tuple(head_starts) or (0,) * players
    return CountState(board_for(options.get("board")), unknown, unknown, forgiven)


def apply(state: CountState, event: Event) -> CountState:
    if isinstance(event, End):
        if not state.may_end:
            raise Illegal(Phrase("The game is over."))
        return state._replace(ended_early=True)
    assert isinstance(event, Xs | Powers)
    seat, count = event.player, event.count
    if isinstance(event, Xs):
        if not 0 <= seat < len(state.counted) or state.counted[seat] is not None:
            raise Illegal(Phrase("Each player's Xs are counted once."))
        if not 0 <= count <= state.most_xs:
            raise Illegal(Phrase("A map has 0 to {most} Xs.", most=state.most_xs))
        return state._replace(counted=(*state.counted[:seat], count, *state.counted[seat + 1 :]))
    if seat not in state.tied or state.powers[seat] is not None:
        raise Illegal(Phrase("Powers are counted once, after all Xs, by those who are tied."))
    if not 0 <= count <= state.most_spent:
        raise Illegal(Phrase("A player spends 0 to {most} powers.", most=state.most_spent))
    return state._replace(powers=(*state.powers[:seat], count, *state.powers[seat + 1 :]))


_KINDS: dict[str, type[Xs | Powers] | None] = {"xs": Xs, "powers": Powers, "end": None}
_KIND = Words(N_("{value} is not an event of a game on paper."), _KINDS)


def read_event(fields: dict[str, Any]) -> Event:
    kind = _KIND.required(fields, "type")
    if kind is None:
        return End()
    return kind(required(fields, "player", int), required(fields, "count", int))


def write_event(event: Event) -> dict[str, Any]:
    if isinstance(event, End):
        return {"type": "end"}
    assert isinstance(event, Xs | Powers)
    kind = "xs" if isinstance(event, Xs) else "powers"
    return {"type": kind, "player": event.player, "count": event.count}


ROLLING_AMERICA_ON_PAPER = scored_on_paper(ROLLING_AMERICA, start, apply, read_event, write_event)
