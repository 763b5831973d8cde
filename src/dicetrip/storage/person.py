"""One person, as people.json and an exported history hold them."""

from typing import Any, NamedTuple

from dicetrip.match.names import name_key
from dicetrip.match.reading import read_name, read_outfit
from dicetrip.match.record import LONGEST_NAME, Outfit
from dicetrip.rules.fields import BadField

_MOST_LISTED = 40


class Person(NamedTuple):
    id: str
    name: str
    outfit: Outfit
    names: tuple[str, ...] = ()
    """Those that mean this person in a record without ids, as `name_key` gives them."""
    also: tuple[str, ...] = ()
    """The ids that other computers have for them."""
    into: str = ""
    """Whom they are merged into. Their own id, once a merge was undone."""
    edited: bool = False
    """Whether anyone has chosen their name or outfit since they first played."""

    @property
    def merged(self) -> bool:
        return self.into not in ("", self.id)

    def knowing(self, names: tuple[str, ...] = (), also: tuple[str, ...] = ()) -> "Person":
        names, also = (*self.names, *names), (*self.also, *also)
        return self._replace(names=_few(names), also=_few(tuple(i for i in also if i != self.id)))

    def fields(self) -> dict[str, Any]:
        fields = self._asdict()
        fields |= fields.pop("outfit")._asdict()
        return {key: value for key, value in fields.items() if value}


def read_people(listed: object) -> list[Person] | None:
    """None if anything in it is no person."""
    if not isinstance(listed, list):
        return None
    found = [person for entry in listed if (person := _read(entry))]
    return found if len({person.id for person in found}) == len(listed) else None


def _read(entry: object) -> Person | None:
    if not isinstance(entry, dict):
        return None
    names, also, into = entry.get("names", []), entry.get("also", []), entry.get("into", "")
    if not (isinstance(names, list) and isinstance(also, list)):
        return None
    if not all(map(_is_id, [entry.get("id"), *also, *([into] if into != "" else [])])):
        return None
    if not all(isinstance(name, str) and len(name) <= 4 * LONGEST_NAME for name in names):
        return None
    try:
        person = Person(entry["id"], read_name(entry.get("name")), read_outfit(entry))
    except BadField:
        return None
    person = person._replace(into=into, edited=entry.get("edited") is True)
    return person.knowing(tuple(map(name_key, names)), tuple(also))


def _is_id(value: object) -> bool:
    is_word = isinstance(value, str) and value.isascii() and value.isalnum()
    return is_word and len(str(value)) <= LONGEST_NAME


def _few(values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))[:_MOST_LISTED]
