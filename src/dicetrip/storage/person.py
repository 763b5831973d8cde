"""One person: what is known of them, how two computers' versions combine, and their JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from dicetrip.match.names import name_key
from dicetrip.match.reading import read_name, read_outfit
from dicetrip.match.record import LONGEST_NAME, Outfit
from dicetrip.rules.fields import BadField

GUESSED = 0
"""The revision of a name or an outfit that was only read off a game."""
FIRST = 1
"""The revision of the name and outfit with which someone first sat down."""


class _NoPerson(Exception):
    pass


class Revisions(NamedTuple):
    """For each fact about a person, a number that every change raises. The higher is the later."""

    name: int = GUESSED
    outfit: int = GUESSED
    into: int = 0
    deleted: int = 0
    aids: int = 0
    class_name: int = 0


class Person(NamedTuple):
    id: str
    name: str
    outfit: Outfit
    into: str = ""
    """The id of whoever they are merged into."""
    deleted: bool = False
    revisions: Revisions = Revisions()
    asked: tuple[str, ...] = ()
    """The namesakes with whom a merge has been proposed, or undone."""
    names: tuple[str, ...] = ()
    """The keys of the names that mean them in this computer's records without ids."""
    local: bool = False
    """Whether they began on this computer, and didn't come with a file."""
    tentative: bool = False
    """Whether they are only a name in imported games without ids, and no user has acted since."""
    aids: tuple[tuple[str, bool], ...] = ()
    """Whether each kind of help is on for them, once that has been chosen."""
    class_name: str = ""
    """For a pupil, their class. A class is all who have this name, and has no entry of its own."""

    def changed(self, now: float, **facts: Any) -> "Person":
        """Returns them with new facts, which are later than the old whatever the clock says.

        The clock, in seconds, only decides between changes that didn't know of each other.
        """
        raised = {key: max(getattr(self.revisions, key) + 1, int(now * 1e6)) for key in facts}
        return self._replace(**facts, revisions=self.revisions._replace(**raised))

    def combined(self, other: "Person") -> "Person":
        """Returns them with the later version of each fact. A tie goes the same way everywhere."""
        latest = {
            key: max((getattr(p.revisions, key), getattr(p, key)) for p in (self, other))
            for key in Revisions._fields
        }
        return self._replace(
            **{key: value for key, (_, value) in latest.items()},
            revisions=Revisions(*(revision for revision, _ in latest.values())),
            asked=tuple(sorted({*self.asked, *other.asked})),
        )

    def fields(self) -> dict[str, Any]:
        fields = self._asdict()
        fields |= fields.pop("outfit")._asdict() | {"revisions": self.revisions._asdict()}
        fields["aids"] = dict(self.aids)
        return {key: value for key, value in fields.items() if value}


def read_people(listed: object, *, own: bool = False) -> list[Person] | None:
    """Reads the list of people.json or of an archive, of any version. None if it is damaged.

    `own` says that it is this computer's.
    """
    if not isinstance(listed, list):
        return None
    try:
        people = [_read(entry, own) for entry in listed]
        found = {person.id: person for person in people}
        for person, entry in zip(people, listed, strict=True):
            for linked in _linked_in_version_1(person, entry):
                found.setdefault(linked.id, linked)
    except (BadField, _NoPerson):
        return None
    return [*found.values()] if len({person.id for person in people}) == len(people) else None


def _read(entry: object, own: bool) -> Person:
    if not isinstance(entry, dict):
        raise _NoPerson
    names = entry.get("names", [])
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise _NoPerson
    person = Person(
        _id(entry.get("id")),
        read_name(entry.get("name")),
        read_outfit(entry),
        into=_id(entry["into"]) if entry.get("into", "") != "" else "",
        deleted=entry.get("deleted") is True,
        asked=_ids(entry, "asked"),
        names=tuple(dict.fromkeys(map(name_key, names))),
        local=entry.get("local") is True,
        tentative=entry.get("tentative") is True,
        aids=_aids(entry.get("aids", {})),
        class_name=read_name(entry["class_name"]) if "class_name" in entry else "",
    )
    if "revisions" not in entry:
        return _from_version_1(person, entry.get("edited") is True, own)
    if not isinstance(revisions := entry["revisions"], dict):
        raise _NoPerson
    numbers = [revisions.get(key, 0) for key in Revisions._fields]
    if not all(type(number) is int and number >= 0 for number in numbers):
        raise _NoPerson
    return person._replace(revisions=Revisions(*numbers))


def _from_version_1(person: Person, edited: bool, own: bool) -> Person:
    """Works out revisions, which version 1 lacked. All are below that of any change made since."""
    # Each rename added to the names. Where that doesn't tell, a backup is older than its source.
    profile = FIRST + (1 + 2 * len(person.names) + own if edited else 0)
    # A merge into oneself stood for one that was undone, and so it follows the merge.
    undone = person.into == person.id
    return person._replace(
        into="" if undone else person.into,
        revisions=Revisions(profile, profile, into=bool(person.into) + undone),
        local=own,
    )


def _linked_in_version_1(person: Person, entry: dict[str, Any]) -> Iterator[Person]:
    """Makes a merged person of each id in `also`. Their games will tell their own name."""
    for other in _ids(entry, "also"):
        yield Person(other, person.name, person.outfit, person.id, revisions=Revisions(into=1))


def _aids(chosen: object) -> tuple[tuple[str, bool], ...]:
    if not (isinstance(chosen, dict) and all(type(on) is bool for on in chosen.values())):
        raise _NoPerson
    return tuple(sorted(chosen.items()))


def _ids(entry: dict[str, Any], key: str) -> tuple[str, ...]:
    if not isinstance(listed := entry.get(key, []), list):
        raise _NoPerson
    return tuple(map(_id, listed))


def _id(value: object) -> str:
    if (
        isinstance(value, str)
        and value.isascii()
        and value.isalnum()
        and len(value) <= LONGEST_NAME
    ):
        return value.lower()
    raise _NoPerson
