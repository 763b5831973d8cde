"""What the host says to a guest: the table, as that guest's seat may see it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from dicetrip.match.acts import position_of
from dicetrip.match.change import in_common
from dicetrip.match.night import NightTally
from dicetrip.match.reading import MOST_EVENTS, BadRecord, Loaded, read_fields, read_outfit
from dicetrip.match.record import LEVELS, LONGEST_NAME, Record
from dicetrip.match.seats import Seat, Sitter
from dicetrip.match.table import Table
from dicetrip.match.view import Company, View
from dicetrip.match.writing import write_fields
from dicetrip.net.hosted import STAND_IN
from dicetrip.net.nights import read_night, write_night
from dicetrip.net.refusals import read_refusal, write_refusal
from dicetrip.net.wire import Goodbye, Message, encode
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules import GAMES
from dicetrip.rules.fields import Words, optional, required, typed
from dicetrip.rules.game import Event, Game
from dicetrip.words import Phrase

_GAME = Words("a game that Dicetrip plays", dict(GAMES))
_LEVEL = Words.of("a bot's level", LEVELS)


@dataclass(frozen=True)
class Play:
    own: View
    onlooker: View
    position: str


@dataclass(frozen=True)
class Report:
    game: Game[Any]
    sitters: tuple[Sitter, ...]
    you: int
    hints: bool
    answered: int
    refusal: Phrase | None
    play: Play | None
    """None in the lobby."""
    options: Mapping[str, object]
    """The next game's, only to be shown. A host of an earlier release sends none."""
    rests: bool = False
    """Whether the host lets a guest leave their seat to a bot. An earlier release doesn't."""
    night: NightTally | None = None
    dresses: bool = False
    """Whether it lets a guest change their name and outfit."""


class ReportWriter:
    """Writes to one connection, and leaves out the events that it has sent already."""

    def __init__(self) -> None:
        self._fields: Message = {}
        self._events: tuple[Event, ...] = ()

    def news(self, table: Table, seat: Seat) -> bytes | None:
        """None if nothing that the seat may see has changed, so even timing tells no secret."""
        you = table.seats.index(seat)
        fields: Message = {
            "game": table.setup.game.id,
            "seats": [_write_sitter(sitter) for sitter in table.sitters],
            "you": you,
            "hints": table.hints,
            "rests": True,
            "dresses": True,
            "answered": seat.answered,
            **write_refusal(seat.refusal),
        }
        events: tuple[Event, ...] = ()
        if table.match:
            view = table.view(None if seat.stand_in else you)
            events, fields["play"] = view.record.events, _write_play(view, table.view(None))
        else:
            fields["options"] = dict(table.setup.options)
        if table.night and not table.playing:
            fields["night"] = write_night(table.night)
        if (fields, events) == (self._fields, self._events):
            return None
        # A reader starts afresh when a late-comer adds a seat.
        same_seats = len(table.seats) == len(self._fields.get("seats", ()))
        kept = in_common(self._events, events) if same_seats else 0
        self._fields, self._events = fields, events
        added = [table.setup.game.write_event(event) for event in events[kept:]]
        return encode("table", **fields, kept=kept, events=added)


class ReportReader:
    """Reads from one connection. Every event goes through this computer's own rules."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._states: list[Any] = []
        """The state before each event, and after the last."""
        self._setup: object = None
        self._head: tuple[Message, Loaded] | None = None

    def read(self, message: Message) -> Report:
        """Raises `Illegal` or `Goodbye`."""
        game = _GAME.required(message, "game")
        sitters = tuple(map(_read_sitter, required(message, "seats", list)))
        if len(sitters) > game.seats[-1]:
            raise Goodbye(Reason.MALFORMED)
        you = _below(len(sitters), required(message, "you", int))
        hints, play = required(message, "hints", bool), None
        if fields := optional(message, "play", dict):
            record = self._replay(required(fields, "record", dict), message)
            if record.game is not game or len(record.players) != len(sitters):
                raise Goodbye(Reason.MALFORMED)
            play = self._read_play(fields, record, sitters, you, hints)
        return Report(
            game,
            sitters,
            you,
            hints,
            required(message, "answered", int),
            read_refusal(message),
            play,
            optional(message, "options", dict) or {},
            bool(optional(message, "rests", bool)),
            read_night(night) if (night := optional(message, "night", dict)) else None,
            bool(optional(message, "dresses", bool)),
        )

    def _replay(self, head: Message, message: Message) -> Record:
        if self._head is None or self._head[0] != head:  # Most moves leave it as it is.
            self._head = head, _loaded(head | {"events": []})
        record, start = self._head[1]
        setup = (record.game, len(record.players), record.options)
        if setup != self._setup:
            self._setup, self._events, self._states = setup, [], [start]
        kept = _below(len(self._events) + 1, required(message, "kept", int))
        added = required(message, "events", list)
        _below(MOST_EVENTS + 1, kept + len(added))
        del self._events[kept:], self._states[kept + 1 :]
        for entry in added:
            self._events.append(record.game.read_event(typed(entry, dict, "events")))
            self._states.append(record.game.apply(self._states[-1], self._events[-1]))
        return replace(record, events=tuple(self._events))

    def _read_play(
        self, play: Message, record: Record, sitters: tuple[Sitter, ...], you: int, hints: bool
    ) -> Play:
        game, state = record.game, self._states[-1]
        finished, roll_due = required(play, "finished", bool), required(play, "roll_due", bool)
        if (finished and not state.finished) or (roll_due and not state.roll_due):
            raise Goodbye(Reason.MALFORMED)
        public = _below(len(record.events) + 1, required(play, "public", int))
        waits_for = optional(play, "waits_for", int)
        own = View(
            you,
            record,
            game.as_draft(state) if state.finished and not finished else state,
            frozenset(_below(len(sitters), seat) for seat in required(play, "to_act", list)),
            tuple(sitter.bot_now for sitter in sitters),
            roll_due,
            finished,
            required(play, "can_undo", bool),
            required(play, "can_redo", bool),
            Company(
                sitters,
                shared=True,
                hints=hints,
                bots_held=required(play, "bots_held", bool),
                waits_for=None if waits_for is None else _below(len(sitters), waits_for),
                rolls_ahead=_below(MOST_EVENTS, optional(play, "rolls_ahead", int) or 0),
            ),
        )
        onlooker = replace(own, seat=None, can_undo=False, can_redo=False)
        if public < len(record.events):
            shared = replace(record, events=record.events[:public], drafting=())
            onlooker = replace(onlooker, record=shared, state=self._states[public])
        return Play(own, onlooker, required(play, "position", str))


def write_finished(record: Record) -> bytes:
    return encode("record", record=write_fields(record))


def read_finished(message: Message) -> Record:
    record, state = _loaded(required(message, "record", dict))
    if not state.finished:
        raise Goodbye(Reason.MALFORMED)
    return record


def _write_play(view: View, onlooker: View) -> Message:
    head = write_fields(replace(view.record, events=()))
    del head["events"]
    return {
        "record": head,
        "public": len(onlooker.record.events),
        "position": position_of(view),
        "to_act": sorted(view.to_act),
        "roll_due": view.roll_due,
        "finished": view.finished,
        "can_undo": view.can_undo,
        "can_redo": view.can_redo,
        "bots_held": view.company.bots_held,
        "waits_for": view.company.waits_for,
        "rolls_ahead": view.company.rolls_ahead,
    }


def _loaded(fields: Message) -> Loaded:
    try:
        loaded = read_fields(fields)
    except BadRecord:
        raise Goodbye(Reason.MALFORMED) from None
    if loaded.record.id is None:
        raise Goodbye(Reason.MALFORMED)
    return loaded


def _below(end: int, value: object) -> int:
    if type(value) is not int or not 0 <= value < end:
        raise Goodbye(Reason.MALFORMED)
    return value


def _write_sitter(sitter: Sitter) -> Message:
    fields = sitter._asdict()
    return fields | {"outfit": sitter.outfit._asdict()}


def _read_sitter(entry: object) -> Sitter:
    fields: dict[str, Any] = typed(entry, dict, "seats")
    name = required(fields, "name", str)[:LONGEST_NAME]
    return Sitter(
        name.encode(errors="replace").decode(),
        _LEVEL.optional(fields, "bot"),
        required(fields, "guest", bool),
        required(fields, "away", bool),
        STAND_IN.optional(fields, "stand_in"),
        bool(optional(fields, "again", bool)),
        read_outfit(optional(fields, "outfit", dict) or {}),
    )
