"""The history's list: which games pass its filters and its search, and in which order."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from dicetrip.match.names import name_key
from dicetrip.storage.catalog import Catalog, Group, among
from dicetrip.storage.directory import Who
from dicetrip.storage.entries import Entry, as_known
from dicetrip.storage.people import People

_NUMBERS = re.compile(r"[0-9:,]+")
# SQLite limits the size of a query.
_MOST_WORDS = 100


class Filter(NamedTuple):
    """Whatever is left empty lets every game through."""

    text: str = ""
    """Each of its words must occur in a game's words, date or deal number."""
    game: str | None = None
    who: Who | None = None
    finished: bool | None = None
    kind: Callable[[Entry], object] | None = None
    """It may look only at what a `Group` has in common."""


class Order(NamedTuple):
    """By `key`, then by a column of the catalog, and then the newest first."""

    key: Callable[[Entry], Any] | None = None
    """It may look only at what a `Group` has in common."""
    column: Literal["moment", "best"] | None = "moment"
    descending: bool = True


class SearchWords(NamedTuple):
    """How games are worded for their reader, who searches for what they see."""

    of_game: Callable[[Entry], str]
    """It may look only at what a `Group` has in common."""
    of_days: Callable[[], Mapping[str, str]]
    """The words for each day of the year, under a key such as "03-24"."""


def find_games(
    catalog: Catalog, people: People, wanted: Filter, order: Order, words: SearchWords
) -> list[str]:
    """Returns their files' names. Keys and words are given the players' names of today."""
    if (wanted, order.key, order.column) == (Filter(), None, "moment"):
        return catalog.files()[:: 1 if order.descending else -1]
    groups = _passing(catalog.groups(), wanted, people)
    known = as_known((group.latest for group in groups), people)
    conditions, values = _search(wanted.text, groups, known, words)
    keys = [order.key(entry) if order.key else 0 for entry in known]
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
    ranked = {group.heading: ranks[key] for group, key in zip(groups, keys, strict=True)}
    direction = " DESC" * order.descending
    sql = (
        "SELECT file FROM json_each(?) AS ranks CROSS JOIN games INDEXED BY by_heading"
        f" ON heading = ranks.key WHERE {' AND '.join(['listed = 1', *conditions])}"
        f" ORDER BY ranks.value{direction}, {order.column or 'ranks.value'}{direction}, moment DESC"
    )
    return catalog.names(sql, json.dumps(ranked), *values)


def _passing(groups: list[Group], wanted: Filter, people: People) -> list[Group]:
    who_is = cache(people.who)

    def passes(entry: Entry) -> bool:
        return (
            wanted.game in (None, entry.game)
            and wanted.finished in (None, entry.finished)
            and bool(wanted.kind is None or wanted.kind(entry))
            and (wanted.who is None or wanted.who in map(who_is, entry.players))
        )

    return [group for group in groups if passes(group.latest)]


def _search(
    text: str, groups: list[Group], known: list[Entry], words: SearchWords
) -> tuple[list[str], list[str]]:
    """An SQL condition for each word of the text, and their values."""
    conditions: list[str] = []
    values: list[str] = []
    if not (sought := dict.fromkeys(name_key(text).split())):
        return conditions, values
    key_of = cache(name_key)
    texts = [key_of(words.of_game(entry)) for entry in known]
    days = {day: name_key(worded) for day, worded in words.of_days().items()}
    for word in [*sought][:_MOST_WORDS]:
        ways = [among(group for group, own in zip(groups, texts, strict=True) if word in own)]
        if matching := [day for day, worded in days.items() if word in worded]:
            ways.append(("day IN (SELECT value FROM json_each(?))", json.dumps(matching)))
        if _NUMBERS.fullmatch(word):
            # An unfinished game's deal would give its dice away.
            ways += [("instr(clock, ?)", word), ("finished AND instr(deal, ?)", word)]
        # The plus keeps SQLite from trying every heading of one list with every one of the other.
        conditions.append(f"(+{' OR '.join(sql for sql, _ in ways)})")
        values += [value for _, value in ways]
    return conditions, values
