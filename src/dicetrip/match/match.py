"""A game being played: dice, drafts, undo, and who may see what."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from dicetrip.match.dice import chance_for, new_seed
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.rules.game import Event, Illegal, Move, Throw


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def new_id() -> str:
    return os.urandom(16).hex()


class Match:
    """Every method either does all that it says, or raises `Illegal` and changes nothing.

    In a simultaneous game, moves since the latest roll are secret drafts until every seat has
    confirmed. In any other, a move is public and final at once.
    """

    def __init__(self, record: Record) -> None:
        self.game = record.game
        self.bots = [player.bot for player in record.players]
        """Who plays each seat now. It may change in mid-game."""
        self._setup = replace(
            record,
            options={key: choices[0] for key, choices in self.game.options.items()}
            | dict(record.options),
            seed=new_seed() if record.seed is None else record.seed,
            id=record.id or new_id(),
            started=record.started or now(),
        )
        self._load(record.events, record.drafting)
        if not self.finished:  # A record that was cut short may still name the time of its end.
            self._setup = replace(self._setup, finished=None)

    def _load(self, events: Sequence[Event], drafting: Sequence[int] = ()) -> None:
        public = self._after_last_roll(events) if self.game.simultaneous else len(events)
        self._public = list(events[:public])
        self._public_state = self._setup.played(self._setup.state_after(0), self._public)
        self._drafts = [event for event in events[public:] if isinstance(event, Move)]
        self._state = self._setup.played(self._public_state, self._drafts)
        self._undone: dict[int, list[list[Move]]] = {}
        self._unconfirmed: set[int] = set()
        if self.game.simultaneous:
            self._unconfirmed = set(drafting) & self._public_state.to_act | self._state.to_act
        self._reveal_if_all_confirmed()

    @property
    def record(self) -> Record:
        """The whole truth, for saving. Players get a `view` instead."""
        drafting = tuple(sorted(self._unconfirmed - self._state.to_act))
        return replace(self._setup, events=(*self._public, *self._drafts), drafting=drafting)

    @property
    def to_act(self) -> frozenset[int]:
        return frozenset(self._unconfirmed | self._state.to_act)

    @property
    def roll_due(self) -> bool:
        return bool(self._state.roll_due) and not self._unconfirmed

    @property
    def finished(self) -> bool:
        return bool(self._state.finished) and not self._unconfirmed

    def view(self, seat: int | None) -> View:
        own = self._drafts_of(seat)
        seed = self._setup.seed if self.finished else None
        state = self._setup.played(self._public_state, own)
        if state.finished and not self.finished:
            state = self.game.as_draft(state)
        drafting = tuple(self._unconfirmed - state.to_act)
        return View(
            seat,
            replace(self._setup, seed=seed, events=(*self._public, *own), drafting=drafting),
            state,
            self.to_act,
            tuple(self.bots),
            self.roll_due,
            self.finished,
            can_undo=seat in self._unconfirmed and bool(self._last_step(seat)),
            can_redo=seat in self._unconfirmed and bool(self._undone.get(seat)),
        )

    def play(self, seat: int, *moves: Event) -> None:
        """Makes a seat's moves, along with any that they imply or force."""
        state = self._state
        played: list[Move] = []
        implied = self.game.implied(state)
        # A bot's choice is never implied: it may want the other one.
        if moves and implied and implied.player != seat and not self.bots[implied.player]:
            played.append(implied)
            state = self.game.apply(state, implied)
        for move in moves:
            if not isinstance(move, Move) or move.player != seat:
                raise Illegal("A player can move only for their own seat.")
            if isinstance(move, self.game.roll_type):
                raise Illegal("A player can't choose what the dice show.")
            if isinstance(move, Throw):
                move = self._thrown(state, seat)
            state = self.game.apply(state, move)
            played.append(move)
        self._undone.pop(seat, None)
        self._add(played, state)
        self._add_forced(seat)

    def confirm(self, seat: int) -> None:
        """Makes a seat's draft final."""
        if seat not in self._unconfirmed:
            raise Illegal("This player has nothing to confirm.")
        if seat in self._state.to_act:
            raise Illegal("This player still has a die to play.")
        self._unconfirmed.remove(seat)
        self._reveal_if_all_confirmed()

    def undo(self, seat: int) -> None:
        step = self._last_step(seat) if seat in self._unconfirmed else []
        if not step:
            raise Illegal("There is nothing to undo.")
        self._undone.setdefault(seat, []).append(step)
        self._drafts = [move for move in self._drafts if move not in step]
        self._state = self._setup.played(self._public_state, self._drafts)

    def redo(self, seat: int) -> None:
        if seat not in self._unconfirmed or not self._undone.get(seat):
            raise Illegal("There is nothing to redo.")
        step = self._undone[seat].pop()
        self._add(step, self._setup.played(self._state, step))

    def roll(self, real: Event | None = None) -> None:
        """Makes the roll that is due, from the seed or from real dice."""
        if not self.roll_due:
            raise Illegal("No roll is due.")
        if (real is not None) != self._real_dice:
            raise Illegal("A game is played either with real dice or without them.")
        event = real or self._seeded_roll(self._state)
        self._state = self._public_state = self.game.apply(self._state, event)
        self._public.append(event)
        self._unconfirmed = set(self._state.to_act)
        self._undone.clear()
        for seat in sorted(self._unconfirmed):
            self._add_forced(seat)

    def take_back_roll(self) -> None:
        """Forgets a mistyped roll of real dice, and what was played with it."""
        if not (self._real_dice and self._state.rolls) or self.finished:
            raise Illegal("There is no roll of real dice to take back.")
        self._load(self._public[: self._after_last_roll(self._public) - 1])

    def mark_hinted(self) -> None:
        self._setup = replace(self._setup, hinted=True)

    @property
    def _real_dice(self) -> bool:
        # A roll that is a seat's own move always comes from the seed.
        return self._setup.real_dice and not issubclass(self.game.roll_type, Move)

    def _thrown(self, state: Any, seat: int) -> Move:
        event = self._seeded_roll(state)
        if not isinstance(event, Move) or event.player != seat:
            raise Illegal("It is not this player's turn to roll.")
        return event

    def _seeded_roll(self, state: Any) -> Event:
        assert self._setup.seed is not None
        return self.game.roll(state, chance_for(self._setup.seed, state.rolls))

    def _add(self, moves: list[Move], state: Any) -> None:
        self._drafts += moves
        self._state = state
        self._reveal_if_all_confirmed()

    def _add_forced(self, seat: int) -> None:
        while seat in self._state.to_act and (move := self.game.forced(self._state, seat)):
            self._add([move], self.game.apply(self._state, move))

    def _reveal_if_all_confirmed(self) -> None:
        if self._unconfirmed:
            return
        self._public += self._drafts
        self._public_state = self._state
        self._drafts = []
        if self._state.finished and self._setup.finished is None:
            self._setup = replace(self._setup, finished=now())

    def _drafts_of(self, seat: int | None) -> list[Move]:
        return [move for move in self._drafts if move.player == seat]

    def _last_step(self, seat: int) -> list[Move]:
        """The seat's latest choice, and the moves that it forced."""
        step: list[Move] = []
        state = self._public_state
        for move in self._drafts_of(seat):
            if move != self.game.forced(state, seat):
                step = [move]
            elif step:
                step.append(move)
            state = self.game.apply(state, move)
        return step

    def _after_last_roll(self, events: Sequence[Event]) -> int:
        rolls = (n for n, event in enumerate(events, 1) if isinstance(event, self.game.roll_type))
        return max(rolls, default=0)
