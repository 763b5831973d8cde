"""Looks up who a game's player is. A player with an id is never matched by name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from dicetrip.match.names import is_placeholder, name_key, numbered
from dicetrip.match.outfits import bot_outfit
from dicetrip.match.record import Player, Record
from dicetrip.storage.person import GUESSED, Person


class Who(NamedTuple):
    """One player, through all of their games. A bot is not the person of that name."""

    key: str
    """A person's id. For a bot, or a name that is nobody's, the name's key."""
    bot: str = ""


class Directory:
    """A list of people, indexed. Those who are merged form a group, which one of them heads."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self._index(people)

    @property
    def all(self) -> list[Person]:
        """Also those who are merged into someone, or deleted."""
        return [*self._by_id.values()]

    @property
    def everyone(self) -> list[Person]:
        """The head of each group that is not deleted."""
        return [self._by_id[head] for head in self._groups if head not in self._deleted]

    @property
    def deleted(self) -> list[Person]:
        """The head of each group that is deleted."""
        return [self._by_id[head] for head in self._groups if head in self._deleted]

    def with_id(self, person_id: str) -> Person | None:
        """Returns that very person, even if they are merged into someone."""
        return self._by_id.get(person_id)

    def head_of(self, person: Person) -> Person:
        """Returns them as they are now, or whoever they have been merged into."""
        return self._by_id[self._heads[person.id]]

    def merged_into(self, person: Person) -> list[Person]:
        """Returns the rest of their group."""
        head = self._heads[person.id]
        return [other for other in self._groups[head] if other.id != head]

    def label(self, person: Person) -> str:
        """Returns their name for a list, where a namesake has a number."""
        return self._labels.get(person.id, person.name)

    def own_aids(self, person: Person) -> dict[str, bool]:
        """Returns the help that was chosen last for anyone in their group. Empty if none was."""
        group = self._groups[self._heads[person.id]]
        return dict(max((member.revisions.aids, member.aids) for member in group)[1])

    def find(self, typed: str) -> Person | None:
        """Returns whom a typed name means. One that was given up is free for someone new."""
        person = self._by_typed_name.get(name_key(typed))
        return person and self.head_of(person)

    def person_of(self, player: Player) -> Person | None:
        """Returns who a game's player is today."""
        person = self._player_of(player)
        return person and self.head_of(person)

    def who(self, player: Player) -> Who:
        if player.bot:
            return Who(name_key(player.name), player.bot)
        person = self.person_of(player)
        return Who(person.id if person else player.person or name_key(player.name))

    def is_deleted(self, who: Who) -> bool:
        return not who.bot and who.key in self._deleted

    def states_name_of(self, player: Player) -> bool:
        """Whether a user has given their name, so that their games needn't tell it."""
        person = self._player_of(player)
        return bool(player.bot or (person and person.revisions.name != GUESSED))

    def labeled(self, player: Player) -> Player:
        """Returns one player as lists show them: as they are today, and unlike any namesake."""
        (today,) = self.current([player])
        person = self.person_of(player)
        return today._replace(name=self.label(person)) if person else today

    def as_listed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Returns one table's players as `current` does, but unlike namesakes at any other."""
        today = self.current(players)
        labels = [self.labeled(player).name for player in players]
        if len({*labels}) < len(labels):  # Two who were merged have played each other.
            return today
        return tuple(p._replace(name=label) for p, label in zip(today, labels, strict=True))

    def current(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Returns one table's players with today's names and outfits."""
        found = list(self._current_people(players))
        worn = [player.outfit for player in found if not player.bot]
        # By name, so that it doesn't matter who starts.
        for name, seat in sorted((p.name, seat) for seat, p in enumerate(found) if p.bot):
            worn.append(bot_outfit(name, worn))
            found[seat] = found[seat]._replace(outfit=worn[-1], person="")
        return tuple(found)

    def for_file(self, record: Record) -> Record:
        """Returns a game as it leaves this computer: its people with ids, and today's names."""
        return replace(record, players=self._current_people(record.players))

    def with_ids(self, record: Record) -> Record:
        """Returns a game in which those who were known here only by name have their ids."""
        own = ((player, self._player_of(player)) for player in record.players)
        return replace(record, players=tuple(p._replace(person=o.id) if o else p for p, o in own))

    def to_export(self, players: Iterable[Player] | None = None) -> list[Person]:
        """Returns all people, or these players' groups."""
        # This computer's own come first, so that namesakes get the same numbers on import.
        listed = sorted(self.all, key=lambda person: not person.local)
        if players is None:
            return listed
        heads = {person.id for player in players if (person := self.person_of(player))}
        return [person for person in listed if self._heads[person.id] in heads]

    def _player_of(self, player: Player) -> Person | None:
        """Returns the very person who played, before any merge."""
        if player.bot:
            return None
        if player.person:
            return self._by_id.get(player.person)
        return self._by_recorded_name.get(name_key(player.name))

    def _current_people(self, players: Sequence[Player]) -> tuple[Player, ...]:
        known = {seat: own for seat, p in enumerate(players) if (own := self._player_of(p))}
        heads = {own.id: self.head_of(own) for own in known.values()}
        bearers = Counter(name_key(head.name) for head in set(heads.values()))
        taken = {name_key(p.name) for seat, p in enumerate(players) if seat not in known}
        found = list(players)
        for seat, own in sorted(known.items(), key=lambda item: bool(item[1].into)):
            head = heads[own.id]
            name, outfit = head.name, head.outfit
            if bearers[name_key(name)] > 1:
                name = self.label(head)
            if name_key(name) in taken:  # Two who were merged may have played each other.
                name, outfit = players[seat].name, own.outfit
            taken.add(name_key(name))
            # The id is their own, so that the game goes back with them if a merge is undone.
            found[seat] = players[seat]._replace(name=name, outfit=outfit, person=own.id)
        return tuple(found)

    def _index(self, people: Iterable[Person]) -> None:
        by_id = {person.id: person for person in people}
        self._by_id, self._heads = by_id, _heads(by_id)
        self._groups: dict[str, list[Person]] = {i: [] for i in by_id if self._heads[i] == i}
        for person in by_id.values():
            self._groups[self._heads[person.id]].append(person)
        self._deleted = {i for i, group in self._groups.items() if all(p.deleted for p in group)}
        living = sorted(self.everyone, key=lambda person: not person.local)
        self._labels = _labels([*living, *self.deleted])

        merged = [other for head in living for other in self.merged_into(head)]
        self._by_typed_name: dict[str, Person] = {}
        self._by_recorded_name: dict[str, Person] = {}
        for person in by_id.values():
            for key in person.names:
                self._by_recorded_name.setdefault(key, person)
        for person in [*living, *merged]:
            placeholder = is_placeholder(label := self.label(person))
            # Another computer's "Player 1" is not whoever sits down here under that name.
            if not placeholder or (person.local and person.id in self._labels):
                self._by_typed_name.setdefault(name_key(label), person)
            if not placeholder:
                self._by_recorded_name.setdefault(name_key(label), person)


def _heads(people: dict[str, Person]) -> dict[str, str]:
    """Follows each person's merges to their end.

    Two computers can make merges that form a circle. The earliest of them is then passed over.
    """
    heads: dict[str, str] = {}
    for person in people.values():
        path: dict[str, Person] = {}
        while not (person.id in heads or person.id in path):
            path[person.id] = person
            person = people.get(person.into, person)
        if (head := heads.get(person.id)) is None:
            circle = [*path.values()][[*path].index(person.id) :]
            head = min((member.revisions.into, member.id) for member in circle)[1]
        heads |= dict.fromkeys(path, head)
    return heads


def _labels(people: Sequence[Person]) -> dict[str, str]:
    """The first to bear a name keeps it plain, and their namesakes get numbers."""
    labels = {person.id: person.name for person in people}
    taken = {name_key(person.name) for person in people}
    numbers: dict[str, count[int]] = {}
    for person in people:
        if (key := name_key(person.name)) not in numbers:
            numbers[key] = count(2)
            continue
        while name_key(label := numbered(person.name, next(numbers[key]))) in taken:
            pass
        labels[person.id] = label
        taken.add(name_key(label))
    return labels
