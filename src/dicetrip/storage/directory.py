"""Looks up who a game's player is. A player with an id is never matched by name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dicetrip.match.names import is_placeholder, name_key, told_apart
from dicetrip.match.outfits import bot_outfit
from dicetrip.match.record import Player, Record
from dicetrip.storage.person import GUESSED, Person

_FEWEST_TO_RECOGNIZE = 5
"""So many typed names of one class's pupils are no coincidence."""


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

    @property
    def classes(self) -> dict[str, list[Person]]:
        """Each class's pupils, in the order of its list. A pupil may be merged into someone."""
        return {name: [*pupils.values()] for name, pupils in self._pupils.items()}

    def class_of(self, person: Person) -> str:
        """Returns a pupil's class. Whoever is merged with one of the family has none."""
        head = self.head_of(person)
        return head.class_name if all(p.class_name for p in self._groups[head.id]) else ""

    def class_of_player(self, player: Player) -> str:
        person = self._player_of(player)
        return self.class_of(person) if person else ""

    def is_pupil(self, player: Player) -> bool:
        return bool(self.class_of_player(player))

    def class_at(self, players: Sequence[Player]) -> str:
        """Returns the class to which most of a table's people belong, by id or by typed name."""
        people = [player for player in players if not player.bot]
        seated = Counter(filter(None, (self.class_of_player(p) for p in people if p.person)))
        named, count = self.class_with_most([p.name for p in people if not p.person])
        if count >= _FEWEST_TO_RECOGNIZE:
            seated[named] += count
        return next((name for name, n in seated.items() if n * 2 > len(people)), "")

    def class_with_most(self, names: Sequence[str]) -> tuple[str, int]:
        """Returns the class in which most of these names are found, and how many are."""
        keys = {*map(name_key, names)}
        found = ((name, len(keys & pupils.keys())) for name, pupils in self._pupils.items())
        return max(found, key=lambda each: each[1], default=("", 0))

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

    def find(self, typed: str, class_name: str = "") -> Person | None:
        """Returns whom a typed name means, in one class or else outside all classes.

        A name that was given up is free for someone new.
        """
        named = self._pupils.get(class_name, {}) if class_name else self._by_typed_name
        person = named.get(name_key(typed))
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
        living = sorted(self.everyone, key=lambda p: (bool(self.class_of(p)), not p.local))
        listed = [*living, *self.deleted]
        labels = told_apart([p.name for p in listed], [*map(self.class_of, listed)])
        self._labels = {person.id: label for person, label in zip(listed, labels, strict=True)}

        classes: dict[str, list[Person]] = {}
        for person in by_id.values():
            if person.class_name and self._heads[person.id] not in self._deleted:
                classes.setdefault(person.class_name, []).append(person)
        self._pupils = {name: _by_name(pupils) for name, pupils in classes.items()}
        living = [person for person in living if not self.class_of(person)]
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


def _by_name(pupils: Sequence[Person]) -> dict[str, Person]:
    names = told_apart([pupil.name for pupil in pupils])
    return dict(zip(map(name_key, names), pupils, strict=True))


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
