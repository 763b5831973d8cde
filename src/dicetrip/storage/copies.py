"""The one rule for copies of a game: which hides which, and which are listed and counted.

It reads no file, and its answers don't depend on the order in which copies meet.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from math import inf
from typing import Any, NamedTuple

from dicetrip.match.catching_up import strands
from dicetrip.match.corrections import fingerprints, with_events, with_seats_confirmed, without_seat
from dicetrip.match.lineups import follows_its_seed
from dicetrip.match.record import FORK, Outfit, Record
from dicetrip.match.writing import write_text
from dicetrip.rules.game import Move

_FORK = re.compile(FORK + r"[0-9a-f]{8}\Z")
_PLAIN_ID = re.compile(r"[0-9a-z-]{8,50}")


class Relation(Enum):
    """What one copy is to another."""

    SAME = auto()
    LATER = auto()
    """It contains the other, or corrects it."""
    EARLIER = auto()
    RIVAL = auto()
    """One of the two corrects the other, and only a user can say which."""
    DIVERGED = auto()
    """They are two games."""


class Version(NamedTuple):
    """A copy that no other hides. Each is listed, and exported."""

    name: str
    record: Record
    """With the marks and corrections of the copies that it hides."""
    hides: tuple[str, ...] = ()
    """A common beginning is hidden by each game that went on from it."""
    rivals: tuple[str, ...] = ()
    counted: bool = True
    """Of rivals, only one counts in nights and statistics."""


def id_of(record: Record) -> str:
    """Returns a record's id. One that has none gets it from its content."""
    return record.id or digest(write_text(record))


def origin_of(record: Record) -> str:
    """Returns what all copies of a game share, also those that have forked and got a new id."""
    origin = _FORK.sub("", id_of(record))
    return origin if _PLAIN_ID.fullmatch(origin) else digest(origin)


def forked(record: Record) -> Record:
    """Returns the record under a new id of the same origin."""
    return replace(record, id=f"{origin_of(record)}{FORK}{digest(write_text(record))[:8]}")


def compare(ours: Record, theirs: Record) -> Relation:
    """Says what the first is to the second, given two records of one origin."""
    if ours.removed != theirs.removed:
        if _has_gone_on_without(ours, theirs):
            return Relation.LATER
        return Relation.EARLIER if _has_gone_on_without(theirs, ours) else Relation.DIVERGED
    relation = _compare_moves(ours, theirs)
    if relation is not Relation.DIVERGED and _seats_disputed(ours, theirs, relation):
        return Relation.RIVAL
    return relation


def covers(ours: Record, theirs: Record) -> bool:
    """Whether the first may hide or replace the second."""
    return compare(ours, theirs) in (Relation.SAME, Relation.LATER)


def versions_of(copies: Mapping[str, Record]) -> list[Version]:
    """Sorts the records of one origin, by their files' names, into the games that they are.

    The furthest comes first. Of copies that are alike, the shortest name stands for all.
    """
    names = sorted(copies, key=lambda name: (len(name), name))
    if names and all(copies[name] == copies[names[0]] for name in names[1:]):
        return [Version(names[0], copies[names[0]], hides=tuple(names[1:]))]
    names.sort(key=lambda name: _rank(copies[name]), reverse=True)
    left = {name: Version(name, copies[name]) for name in names}
    count = 0
    # Hiding a copy hands on its corrections, and those may hide another. So the shortest go first.
    while count != len(left):
        count = len(left)
        longest_first = sorted(left, key=lambda name: progress_of(copies[name]), reverse=True)
        for name in reversed(longest_first):
            _hide_if_covered(name, left)
    found: list[Version] = []
    for version in sorted(left.values(), key=lambda version: _rank(version.record), reverse=True):
        rivals = tuple(
            name
            for name, other in left.items()
            if name != version.name and compare(version.record, other.record) is Relation.RIVAL
        )
        counted = not any(other.counted and other.name in rivals for other in found)
        found.append(version._replace(rivals=rivals, counted=counted))
    return found


def version_with(name: str, copies: Mapping[str, Record]) -> Version:
    """Returns the version that is this copy, or else the first that hides it."""
    return next(each for each in versions_of(copies) if name in (each.name, *each.hides))


def combined(kept: Record, hidden: Record) -> Record:
    """Returns the first record, with what only the second knows: ids, marks, dice, corrections."""
    hidden = _seated_as(kept, hidden) or hidden
    if set(hidden.seat_changes) > set(kept.seat_changes):
        given = zip(kept.players, hidden.players, strict=False)
        players = [new._replace(aids=old.aids) for old, new in given]
        kept = replace(kept, players=(*players, *kept.players[len(players) :]))
    for seat, (own, other) in enumerate(zip(kept.players, hidden.players, strict=False)):
        if other.person and not (own.person or own.bot):
            players = [*kept.players]
            players[seat] = other._replace(aids=players[seat].aids)
            kept = replace(kept, players=tuple(players))
        for aid in hidden.aids_of(seat) - kept.aids_of(seat):
            kept = kept.aided(aid, seat)
    missing = Counter(hidden.taken_back) - Counter(kept.taken_back)
    kept = replace(
        kept,
        seed=hidden.seed if kept.seed is None else kept.seed,
        started=kept.started or hidden.started,
        finished=_end_of(kept, hidden),
        daily=kept.daily or hidden.daily,
        real_dice=kept.real_dice or hidden.real_dice,
        taken_back=(*kept.taken_back, *missing.elements()),
        seat_changes=tuple(dict.fromkeys(kept.seat_changes + hidden.seat_changes)),
    )
    fitting = (c for c in (kept.challenge, hidden.challenge) if c and kept.on_equal_terms(c))
    return replace(kept, challenge=next(fitting, None))


def may_bear_on_others(hidden: Record, kept: Record) -> bool:
    """Whether a hidden copy has something to hand on to a copy that has yet to arrive.

    Such a copy keeps a file of its own, so that it doesn't matter which of them came first.
    """
    if is_alike(hidden, kept):
        return False
    marked = any(map(hidden.aids_of, range(len(hidden.players))))
    # A copy from before a seat was given away may go with a rival correction of that seat.
    corrected = hidden.taken_back or hidden.seat_changes or kept.seat_changes
    return bool(corrected or (marked and compare(hidden, kept) is not Relation.SAME))


def is_alike(ours: Record, theirs: Record) -> bool:
    """Whether they differ at most in their ids, and in the names and outfits of known people."""

    def content(record: Record) -> Record:
        players = (p._replace(name="", outfit=Outfit()) if p.person else p for p in record.players)
        return replace(record, id=None, players=tuple(players))

    return content(ours) == content(theirs)


def preferred(chosen: Record, rival: Record) -> Record:
    """Returns the version that a user has chosen, as a correction of its rival."""
    kept = combined(chosen, rival)
    if _compare_moves(chosen, rival) is Relation.RIVAL:
        undone = with_events(replace(rival, taken_back=kept.taken_back), chosen.events)
        kept = replace(kept, taken_back=undone.taken_back)
    return with_seats_confirmed(kept) if _seated(kept) != _seated(rival) else kept


def progress_of(record: Record) -> tuple[int, int]:
    """Grows with every move, and with every confirmation."""
    return len(record.events) + len(record.ahead), -len(record.drafting)


def digest(text: str) -> str:
    import hashlib  # It loads OpenSSL, which starting up doesn't need.

    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _end_of(kept: Record, hidden: Record) -> datetime | None:
    """When a result came about that both hold. One that can be taken back was entered again."""
    if kept.finished and hidden.finished and kept.events == hidden.events:
        return (max if kept.game.on_paper or kept.ended_early else min)(
            kept.finished, hidden.finished
        )
    return kept.finished


def _hide_if_covered(name: str, left: dict[str, Version]) -> None:
    copy, hidden = left[name], False
    for other in [*left.values()]:
        if other is not copy and covers(other.record, copy.record):
            hides = tuple(sorted({*other.hides, name, *copy.hides}))
            left[other.name] = Version(other.name, combined(other.record, copy.record), hides)
            hidden = True
    if hidden:
        del left[name]


def _rank(record: Record) -> tuple[Any, ...]:
    """Orders copies by content alone. The real dice go before any that a copy drew for itself."""
    return (
        record.is_over,
        len(record.taken_back) + len(record.seat_changes),
        follows_its_seed(record),
        record.seed or 0,
        progress_of(record),
        [*fingerprints(record)][-1:],
        [(not p.bot, bool(p.person), p.person or p.name) for p in record.players],
        sorted(record.taken_back + record.seat_changes),
        -record.finished.timestamp() if record.finished else -inf,
        record.names,
    )


def _seated_as(later: Record, earlier: Record) -> Record | None:
    """Returns a copy without the seats that were removed since. None if it is not from before."""
    known = len(earlier.removed)
    if later.removed[:known] != earlier.removed or not earlier.game.simultaneous:
        return None
    for seat in later.removed[known:]:
        # A late-comer may have come and gone.
        if 0 <= seat < len(earlier.players) > 1:
            earlier = without_seat(earlier, seat)
    return replace(earlier, removed=later.removed)


def _has_gone_on_without(ours: Record, theirs: Record) -> bool:
    """Whether the first has had players removed, and holds every other move of the second."""
    rest = _seated_as(ours, theirs)
    return rest is not None and covers(ours, rest)


def _compare_moves(ours: Record, theirs: Record) -> Relation:
    alike = len(ours.players) == len(theirs.players)
    if _rules_of(ours) != _rules_of(theirs) or not (alike or ours.game.simultaneous):
        return Relation.DIVERGED
    # Whoever takes over a map brings their own head start.
    reseated = ours.game.simultaneous and set(ours.seat_changes) != set(theirs.seat_changes)
    head_starts = zip(ours.head_starts, theirs.head_starts, strict=False)
    if not reseated and any(a != b for a, b in head_starts):
        return Relation.DIVERGED
    later, earlier = _corrects(ours, theirs), _corrects(theirs, ours)
    if later and earlier:
        return Relation.RIVAL
    if not (later or earlier):
        later, earlier = _contains(ours, theirs), _contains(theirs, ours)
    if later and earlier:  # The same moves, of which one copy may have confirmed more.
        lead = len(theirs.drafting) - len(ours.drafting)
        later, earlier = lead >= 0, lead <= 0
    if later:
        return Relation.SAME if earlier else Relation.LATER
    if earlier:
        return Relation.EARLIER
    # A score pad follows one real game, and release 8adcdbe left no note of its corrections.
    return Relation.RIVAL if ours.game.on_paper and alike else Relation.DIVERGED


def _seated(record: Record) -> list[str]:
    return [player.person or player.name for player in record.players]


def _rules_of(record: Record) -> tuple[object, ...]:
    options = [record.options.get(key, choices[0]) for key, choices in record.game.options.items()]
    return record.game.id, record.game.on_paper, *options


def _corrects(ours: Record, theirs: Record) -> bool:
    """Whether the first has taken back the very position that the second is in."""
    if not (unknown := Counter(ours.taken_back) - Counter(theirs.taken_back)):
        return False
    last = [*fingerprints(theirs)][-1:]
    return ours.events != theirs.events and any(position in unknown for position in last)


def _contains(ours: Record, theirs: Record) -> bool:
    """Whether the first holds every move of the second, and none that the second took back."""
    latecomers = len(ours.players) - len(theirs.players)
    if latecomers < 0 or (latecomers and theirs.is_over):
        return False
    unknown = Counter(theirs.taken_back) - Counter(ours.taken_back)
    if unknown and unknown.keys() & [*fingerprints(ours)][len(theirs.events) :]:
        return False
    if not theirs.ahead and ours.events[: len(theirs.events)] == theirs.events:
        return True
    if not ours.game.simultaneous:
        return False
    held, needed = strands(ours), strands(_without_bots_drafts(theirs))
    return all(held.get(seat, [])[: len(moves)] == moves for seat, moves in needed.items())


def _without_bots_drafts(record: Record) -> Record:
    """Drops what bots have played in an open roll. Merely opening a copy makes such moves."""
    bots = {seat for seat, player in enumerate(record.players) if player.bot}
    if not bots or not (record.ahead or record.drafting or record.state_after().to_act):
        return record
    events = record.events + record.ahead
    start = max((n for n, event in enumerate(events) if not isinstance(event, Move)), default=0)
    rest = (e for e in events[start:] if not (isinstance(e, Move) and e.player in bots))
    return replace(record, events=(*events[:start], *rest), ahead=())


def _seats_disputed(ours: Record, theirs: Record, moves: Relation) -> bool:
    """Whether they name different players, and neither is known to have had the last word."""
    seats = [*zip(ours.players, theirs.players, strict=False)]
    our_changes, their_changes = set(ours.seat_changes), set(theirs.seat_changes)
    if our_changes - their_changes and their_changes - our_changes:
        return any((a.person or a.name) != (b.person or b.name) for a, b in seats)
    # Release 8adcdbe could change who played a finished game, and left no note. An id alone
    # proves nothing: each computer gives its own to the players of a record that had none.
    changed = any(
        a.person and b.person not in ("", a.person) and a.name != b.name for a, b in seats
    )
    return changed and our_changes == their_changes and moves is Relation.SAME and ours.is_over
