"""What a data folder should hold, worked out from what its users did and what reached it.

It uses none of the program's rules for copies or people.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass
class Story:
    """All that has happened to one game, on any computer."""

    moves: list[tuple]
    """Its events after each change."""
    seatings: list[tuple[str, ...]]
    """Its players' ids, at first and after each seat that was given away."""
    branched: bool = False
    """Whether someone changed it without knowing of every earlier change."""
    taken_back: set[tuple] = field(default_factory=set)
    """Results that a user has corrected, or decided against."""


class Known(NamedTuple):
    """How much of a story has reached a folder."""

    move: int = 0
    seating: int = 0
    results: frozenset[tuple] = frozenset()

    def joined(self, other):
        move, seating = max(self.move, other.move), max(self.seating, other.seating)
        return Known(move, seating, self.results | other.results)


class Model:
    def __init__(self):
        self.games: dict[str, Known] = {}
        self.deletions: list[dict[str, Known]] = []
        self.facts: dict[tuple[str, object], tuple[int, object]] = {}
        """For each ("name", id), ("into", id) or ("deleted", id): when it was said, and what."""

    def learn(self, games, facts=()):
        for origin, known in games.items():
            self.games[origin] = self.games.get(origin, known).joined(known)
        for key, said in dict(facts).items():
            self.facts[key] = max(said, self.facts.get(key, said), key=lambda said: said[0])

    def fact(self, kind, subject):
        return self.facts.get((kind, subject), (0, None))[1]

    def group(self, person):
        """The ids that merges connect with this one."""
        links = [{who, to} for (kind, who), (_, to) in self.facts.items() if kind == "into" and to]
        found = {person}
        while more := {who for link in links if link & found for who in link} - found:
            found |= more
        return found

    def is_deleted(self, person):
        return all(self.fact("deleted", member) for member in self.group(person))

    def facts_about(self, people):
        ids = {member for person in people for member in self.group(person)}
        return {key: said for key, said in self.facts.items() if key[1] in ids}
