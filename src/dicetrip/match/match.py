"""A game being played: dice, drafts, undo, and who may see what."""

import os
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from datetime import datetime
from typing import Any

from dicetrip.match.acts import TableRefusal
from dicetrip.match.catching_up import next_roll
from dicetrip.match.change import BySeat, Views
from dicetrip.match.corrections import with_early_end, with_events, with_seats_confirmed
from dicetrip.match.dice import chance_for, new_seed
from dicetrip.match.reading import MOST_EVENTS
from dicetrip.match.real_dice import bag_holders
from dicetrip.match.record import Aid, Player, Record
from dicetrip.match.seats import Seat
from dicetrip.match.slips import Slip, latest_slip
from dicetrip.match.view import TableInfo, View, implied_move
from dicetrip.rules.game import End, Event, Move, Throw


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def new_id() -> str:
    return os.urandom(16).hex()


class Match:
    """Every method either does all that it says, or raises `Illegal` and changes nothing.

    In a simultaneous game, moves since the latest roll are secret drafts until every seat has
    confirmed. In any other, a move is public and final at once.
    """

    def __init__(
        self, record: Record, seats: Sequence[Seat] = (), *, forgiving: bool = False
    ) -> None:
        """Without a table's seats, the record's players keep theirs.

        A `forgiving` match lets a public move be undone too, until the next roll.
        """
        self.game = record.game
        self._seats = tuple(seats) or tuple(map(Seat.of, record.players))
        self._setup = replace(
            record,
            options=self.game.in_force(record.options),
            seed=new_seed() if record.seed is None and not self.game.on_paper else record.seed,
            id=record.id or new_id(),
            started=record.started or now(),
            ahead=(),
        )
        self._ahead = record.ahead
        self._drafting_ahead = set(record.drafting) & self._seats_ahead()
        self.forgiving = forgiving and not self.game.simultaneous
        self._slip: Slip | None
        self._before_end: Record | None = None
        self._load(record.events, sorted(set(record.drafting) - self._drafting_ahead))
        if self.finished:  # It is history now.
            self._slip = None
        if not self.finished:  # A record that was cut short may still name the time of its end.
            self._setup = replace(self._setup, finished=None)

    def _load(self, events: Sequence[Event], drafting: Sequence[int] = ()) -> None:
        secret = self.game.simultaneous and End() not in events[-1:]
        public = self._after_last_roll(events) if secret else len(events)
        self._public = list(events[:public])
        self._public_state = self._setup.played(self._setup.state_after(0), self._public)
        self._drafts = [event for event in events[public:] if isinstance(event, Move)]
        self._state = self._setup.played(self._public_state, self._drafts)
        self._undone: dict[int, list[list[Move]]] = {}
        self._unconfirmed: set[int] = set()
        self._slip = None
        if self.game.simultaneous:
            self._unconfirmed = set(drafting) & self._public_state.to_act | self._state.to_act
        self._reveal_if_all_confirmed()

    @property
    def record(self) -> Record:
        """The whole truth, for saving. Players get a `view` instead."""
        return replace(
            self._setup,
            players=self._players,
            events=(*self._public, *self._drafts),
            drafting=tuple(sorted(self._unconfirmed - self._state.to_act | self._drafting_ahead)),
            ahead=self._ahead,
        )

    @property
    def rolls_ahead(self) -> int:
        return sum(not isinstance(event, Move) for event in self._ahead)

    @property
    def bots(self) -> tuple[str | None, ...]:
        """The level of the bot that plays each seat now."""
        return tuple([seat.bot_now for seat in self._seats])

    @property
    def rolls(self) -> int:
        return int(self._state.rolls)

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
        public = self._public_view(TableInfo())
        return public if seat is None else self._own_view(seat, public)

    def views(self, table_info: TableInfo) -> Views:
        """The onlooker's and every seat's, which share all that they can."""
        public = self._public_view(table_info)
        # A view may be made after the match has moved on.
        then = copy(self)
        then._drafts, then._unconfirmed = [*self._drafts], {*self._unconfirmed}
        then._undone = {seat: [*steps] for seat, steps in self._undone.items()}
        return BySeat(
            len(self._seats), lambda s: public if s is None else then._own_view(s, public)
        )

    def play(self, seat: int, *moves: Event) -> None:
        """Makes a seat's moves, along with any that they imply or force."""
        state = self._state
        played: list[Move] = []
        implied = implied_move(self.game, state, self._seats)
        if moves and implied and implied.player != seat:
            played.append(implied)
            state = self.game.apply(state, implied)
        for move in moves:
            if not isinstance(move, Move) or move.player != seat:
                raise TableRefusal.OTHER_SEAT.refusal()
            if isinstance(move, self.game.roll_type):
                raise TableRefusal.LOADED_DICE.refusal()
            if isinstance(move, Throw):
                move = self._thrown(state, seat)
            state = self.game.apply(state, move)
            played.append(move)
        self._check_room(len(played))
        self._undone.pop(seat, None)
        self._add(played, state)
        self._add_forced(seat)

    def confirm(self, seat: int) -> None:
        """Makes a seat's draft final."""
        if seat not in self._unconfirmed:
            raise TableRefusal.NOTHING_TO_CONFIRM.refusal()
        if seat in self._state.to_act:
            raise TableRefusal.DIE_LEFT.refusal()
        self._unconfirmed.remove(seat)
        self._reveal_if_all_confirmed()

    def reopen(self, seat: int) -> None:
        """Takes back a confirmation, while the drafts are still secret."""
        if seat in self._seats_ahead():
            raise TableRefusal.CATCHING_UP.refusal()
        if not self._unconfirmed or seat in self._unconfirmed:
            raise TableRefusal.NOTHING_TO_UNDO.refusal()
        self._unconfirmed.add(seat)

    def undo(self, seat: int) -> None:
        if self._slip and self._slipped(seat):
            self._setup = replace(self._setup, finished=None)
            self._load(self._public[: self._slip.kept])
            return
        step = self._last_step(seat) if seat in self._unconfirmed else []
        if not step:
            raise TableRefusal.NOTHING_TO_UNDO.refusal()
        self._undone.setdefault(seat, []).append(step)
        self._drafts = [move for move in self._drafts if move not in step]
        self._state = self._setup.played(self._public_state, self._drafts)

    def redo(self, seat: int) -> None:
        if seat not in self._unconfirmed or not self._undone.get(seat):
            raise TableRefusal.NOTHING_TO_REDO.refusal()
        step = self._undone[seat].pop()
        self._add(step, self._setup.played(self._state, step))

    def roll(self, real: Event | None = None) -> None:
        """Makes the roll that is due, from the seed or from real dice."""
        if not self.roll_due:
            raise TableRefusal.NO_ROLL_DUE.refusal()
        if (real is not None) != self._real_dice:
            raise TableRefusal.MIXED_DICE.refusal()
        if real is not None and not isinstance(real, self.game.roll_type):
            raise TableRefusal.NO_ROLL.refusal()
        before = self._setup.bag, self.rolls
        self._lay_down(real or self._seeded_roll(self._state))
        if real and self._seats[1:]:
            holders = bag_holders(*before, self.bots)
            self._setup = replace(self._setup, bag=bag_holders(holders, self.rolls, self.bots))

    def take_back_roll(self) -> tuple[Event, list[Move]]:
        """Forgets a mistyped roll of real dice. Returns it, and what was played with it."""
        if self._ahead:
            raise TableRefusal.CATCHING_UP.refusal()
        if not (self._real_dice and self._state.rolls) or self.finished:
            raise TableRefusal.NOTHING_TO_TAKE_BACK.refusal()
        kept = self._after_last_roll(self._public) - 1
        roll, *moves = self._public[kept:] + self._drafts
        self._load(self._public[:kept])
        return roll, [move for move in moves if isinstance(move, Move)]

    def end(self) -> None:
        """Ends the game early. Whoever has played the whole roll needs no confirmation."""
        if self._ahead:
            raise TableRefusal.CATCHING_UP.refusal()
        if self.finished:
            raise TableRefusal.NO_GAME.refusal()
        if self._state.finished:  # It is complete, so it isn't early.
            self._load(self.record.events)
            return
        ended = with_early_end(self.record)
        if not ended.state_after(-1).may_end:
            raise TableRefusal.TOO_SOON_TO_END.refusal()
        self._check_room(1)
        self._before_end = self.record
        self._setup = replace(self._setup, taken_back=ended.taken_back)
        self._load(ended.events)

    def take_back_end(self) -> None:
        """A roll that the end dropped comes back. After a restart it must be rolled again."""
        ended = self.record
        if not ended.ended_early:
            raise TableRefusal.NOTHING_TO_UNDO.refusal()
        before = self._before_end or replace(ended, events=ended.events[:-1])
        taken_back = with_events(ended, before.events).taken_back
        self._setup = replace(self._setup, finished=None, bag=before.bag, taken_back=taken_back)
        self._load(before.events, before.drafting)

    def mark(self, seat: int, aid: Aid) -> None:
        self._setup = self._setup.aided(aid, seat)

    def confirm_players(self) -> None:
        """Notes that a seat has changed hands, so that this version replaces earlier copies."""
        self._setup = with_seats_confirmed(replace(self._setup, players=self._players))

    @property
    def _players(self) -> tuple[Player, ...]:
        marked = zip(self._seats, self._setup.players, strict=True)
        return tuple(
            [Player(s.name, s.bot, s.outfit, s.person, p.aids, p.head_start) for s, p in marked]
        )

    def _public_view(self, table_info: TableInfo) -> View:
        state = self._veiled(self._public_state)
        for_good = self.finished and not state.ended_early
        record = replace(
            self._setup,
            players=self._players,
            seed=self._setup.seed if for_good else None,
            challenge=self._setup.challenge if for_good else None,
            events=tuple(self._public),
            drafting=tuple(self._unconfirmed - state.to_act),
        )
        turn = (self.to_act, self.bots, self.roll_due, self.finished)
        implied = implied_move(self.game, state, self._seats)
        return View(None, record, state, *turn, implied, table_info=table_info)

    def _own_view(self, seat: int, public: View) -> View:
        record, state, unconfirmed = public.record, public.state, seat in self._unconfirmed
        if own := self._drafts_of(seat):
            state = self._veiled(self._setup.played(self._public_state, own))
            drafting = tuple(self._unconfirmed - state.to_act)
            record = replace(record, events=(*record.events, *own), drafting=drafting)
        return View(
            seat,
            record,
            state,
            public.to_act,
            public.bots,
            public.roll_due,
            public.finished,
            public.implied,
            can_undo=self._slipped(seat) or (unconfirmed and bool(own and self._last_step(seat))),
            can_redo=unconfirmed and bool(self._undone.get(seat)),
            table_info=public.table_info,
        )

    def _veiled(self, state: Any) -> Any:
        """The end must not show while the last move can be undone."""
        return self.game.as_draft(state) if state.finished and not self.finished else state

    def _seats_ahead(self) -> set[int]:
        return {event.player for event in self._ahead if isinstance(event, Move)}

    def _lay_down(self, roll: Event, played: Sequence[Move] = ()) -> None:
        """`played` are the moves that had been made in it before a late-comer came."""
        self._public_state = self.game.apply(self._state, roll)
        self._public.append(roll)
        self._drafts = list(played)
        self._state = self._setup.played(self._public_state, played)
        self._unconfirmed = set(self._state.to_act)
        if not self._ahead:
            self._unconfirmed |= self._drafting_ahead
            self._drafting_ahead = set()
        self._undone.clear()
        for seat in sorted(self._unconfirmed):
            self._add_forced(seat)
        self._reveal_if_all_confirmed()

    def _check_room(self, events: int) -> None:
        if len(self._public) + len(self._drafts) + events > MOST_EVENTS:
            raise TableRefusal.TOO_LONG.refusal()

    @property
    def _real_dice(self) -> bool:
        # A roll that is a seat's own move always comes from the seed.
        return self._setup.real_dice and not issubclass(self.game.roll_type, Move)

    def _thrown(self, state: Any, seat: int) -> Move:
        event = self._seeded_roll(state)
        if not isinstance(event, Move) or event.player != seat:
            raise TableRefusal.NOT_YOUR_ROLL.refusal()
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
        if self._ahead:
            roll, played, self._ahead = next_roll(self._ahead)
            self._lay_down(roll, played)
        elif self._state.finished and self._setup.finished is None:
            self._setup = replace(self._setup, finished=now(), bag=())
        if self.forgiving:
            self._slip = latest_slip(self.record, self._seats)

    def _slipped(self, seat: int) -> bool:
        return self._slip is not None and self._slip.seat == seat

    def _drafts_of(self, seat: int) -> list[Move]:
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
