"""Who is who. Games are never rewritten for it: their players are looked up here."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dicetrip.match.names import name_key
from dicetrip.match.outfits import bot_outfit, new_outfit
from dicetrip.match.record import Outfit, Player, Record
from dicetrip.storage.files import JsonFile, cause_of
from dicetrip.storage.person import Person, read_people

# More would pass the limits of the file's reader. Anyone further is known by name alone.
MOST_PEOPLE = 1000


class Who(NamedTuple):
    """One player, through all of their games. A bot is not the person of that name."""

    key: str
    """A person's id, or else the name as `name_key` gives it."""
    bot: str = ""


class People:
    def __init__(
        self, data: Path | None = None, failed: Callable[[], object] = lambda: None
    ) -> None:
        """Without a folder, nothing is stored. `failed` is called after each write that fails."""
        self._file = JsonFile(data / "people.json") if data else None
        listed = read_people(self._file.read().get("people", [])) if self._file else []
        if self._file and listed is None:
            self._file.keep_damaged()
        self._all: dict[str, Person] = {}
        self._by_id: dict[str, str] = {}
        self._by_name: dict[str, str] = {}
        self._by_old_name: dict[str, str] = {}
        self._renamed: dict[str, str] = {}
        self._watchers: list[Callable[[], object]] = []
        self.trouble: str | None = None
        """Why the latest changes are not on disk. They hold all the same."""
        self._failed = failed
        self.changes = 0
        """Grows whenever anyone changes."""
        self._hold(listed or [])

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged file was kept, if one was found."""
        return self._file.set_aside if self._file else None

    @property
    def all(self) -> list[Person]:
        """Also those who are merged into someone."""
        return [*self._all.values()]

    @property
    def everyone(self) -> list[Person]:
        return [person for person in self._all.values() if not person.merged]

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """It is told of edits, and not of newcomers. Returns the way to stop watching."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def flush(self) -> bool:
        """Tries a failed write again. Returns whether everything is on disk."""
        if self.trouble is not None:
            self._store()
        return self.trouble is None

    def with_id(self, person_id: str) -> Person | None:
        """Even if they are merged into someone."""
        return self._all.get(self._by_id.get(person_id, ""))

    def called(self, name: str) -> Person | None:
        """Whom a typed name means. One that was given up is free for someone new."""
        return self._lead(self._named(name))

    def person_of(self, player: Player) -> Person | None:
        """Who a game's player is today."""
        return self._lead(self._own(player))

    def lead_of(self, person: Person) -> Person:
        """As they are now, or whoever they have been merged into."""
        return self._lead(self._all[person.id]) or person

    def followed(self, name: str) -> str:
        """For a watcher: what the latest edit has made of a typed name."""
        return self._renamed.get(name_key(name), name)

    def who(self, player: Player) -> Who:
        person = self.person_of(player)
        return Who(person.id) if person else Who(name_key(player.name), player.bot or "")

    def merged_into(self, person: Person) -> list[Person]:
        return [other for other in self._all.values() if other.merged and other.into == person.id]

    def among(self, players: Iterable[Player]) -> list[Person]:
        """These players' people, with all who are merged into them."""
        wanted = set(map(self.person_of, players))
        return [person for person in self._all.values() if self._lead(person) in wanted]

    def dressed(self, record: Record) -> Record:
        """With its players' names and outfits of today. Anyone new among them is noted."""
        self.meet(record.players)
        return replace(record, players=self.dress(record.players))

    def dress(self, players: Sequence[Player]) -> tuple[Player, ...]:
        owners = [self._own(player) for player in players]
        found = list(players)
        for seat, own in enumerate(owners):
            if own and (lead := self._lead(own)):
                # Two who were merged may have played each other.
                others = (other.name for n, other in enumerate(found) if n != seat)
                if name_key(lead.name) in map(name_key, others):
                    lead = own._replace(name=found[seat].name)
                # The id is their own, so that the game goes back with them if a merge is undone.
                found[seat] = found[seat]._replace(
                    name=lead.name, outfit=lead.outfit, person=own.id
                )
        worn = [player.outfit for player in found if not player.bot]
        # By name, so that it doesn't matter who starts.
        for name, seat in sorted((p.name, seat) for seat, p in enumerate(found) if p.bot):
            worn.append(bot_outfit(name, worn))
            found[seat] = found[seat]._replace(outfit=worn[-1], person="")
        return tuple(found)

    def seated(self, players: Sequence[Player], persist: bool = True) -> tuple[Player, ...]:
        """Players as they sit down, where a name without an id has just been typed.

        Unless it is `persist`, they only try on their outfits, and nobody new is noted.
        """
        if not persist:
            trial = People()
            trial._hold(self.all)
            return tuple(
                worn if player.person else player._replace(outfit=worn.outfit)
                for player, worn in zip(players, trial.seated(players), strict=True)
            )
        before = self.changes
        found = [self._sit(player, players) for player in players]
        if self.changes != before:
            self._store()
        return self.dress(found)

    def meet(self, *tables: Sequence[Player]) -> None:
        """Notes anyone who is new among these games' players."""
        before = self.changes
        for players in tables:
            for player in players:
                own = self._own(player)
                if not (player.bot or own):
                    self._add(player, map(self.person_of, players))
                elif own and player.person and not self.with_id(player.person):
                    # So that the game stays theirs under another name.
                    self._note(linked := own.knowing(also=(player.person,)))
                    self.changes += linked != own
        if self.changes != before:
            self._store()

    def edit(self, person: Person, name: str, outfit: Outfit) -> None:
        """Nobody else may be `called` by that name."""
        person = self._all[person.id]
        old, new = name_key(person.name), name_key(name)
        if new != old and new in person.names and person.names[-1] == old:
            # Going back to the name before also gives back any stranger's games of this one.
            person = person._replace(names=person.names[:-1])
        elif new not in self._by_old_name:
            person = person.knowing(names=(new,))
        with self._editing() as people:
            people[person.id] = person._replace(name=name, outfit=outfit, edited=True)

    def tailor(self, player: Player, name: str, outfit: Outfit) -> Player:
        """For a guest. With a name that someone here has, they were that person all along."""
        person, holder = self.person_of(self.seated([player])[0]), self.called(name)
        if holder and holder != person and name != player.name:
            person, name = holder, holder.name
            outfit = holder.outfit if outfit == player.outfit else outfit
        if person is None:
            return player._replace(name=name, outfit=outfit)
        self.edit(person, person.name if name == player.name else name, outfit)
        return player._replace(name=name, outfit=outfit, person=person.id)

    def merge(self, person: Person, into: Person) -> None:
        with self._editing() as people:
            people[person.id] = people[person.id]._replace(into=into.id)

    def separate(self, person: Person) -> None:
        """Undoes a merge."""
        person = self._all[person.id]
        name, number = person.name, 1
        while (holder := self._named(name)) and holder.id != person.id:
            number += 1
            name = f"{person.name[:35]} {number}"
        with self._editing() as people:
            people[person.id] = person._replace(name=name, into=person.id)

    def welcome(self, arrivals: Sequence[Person]) -> None:
        """Takes in another computer's people. What was chosen on this one stays."""
        with self._editing() as people:
            met: dict[str, str] = {}
            for new in arrivals:
                ours = next(filter(None, map(self.with_id, (new.id, *new.also))), None)
                ours = ours or self._named(new.name)
                if ours or len(people) < MOST_PEOPLE:
                    met[new.id] = self._take_in(new, people[ours.id] if ours else None, people)
            for new in arrivals:
                if new.merged and {new.id, new.into} <= met.keys() and not people[met[new.id]].into:
                    people[met[new.id]] = people[met[new.id]]._replace(into=met[new.into])

    def _take_in(self, new: Person, ours: Person | None, people: dict[str, Person]) -> str:
        kept = ours or new._replace(names=(), into="")
        if ours and new.edited and not ours.edited:
            holder = self._named(new.name)
            name = new.name if holder is None or holder.id == ours.id else ours.name
            kept = ours._replace(name=name, outfit=new.outfit, edited=True)
        free = tuple(name for name in new.names if name not in self._by_old_name)
        people[kept.id] = kept.knowing(free, (new.id, *new.also))
        # Someone who is only known here by a name that they have given up over there.
        for name in new.names:
            twin = people.get(self._by_old_name.get(name, ""))
            if twin and twin.id != kept.id and not (twin.edited or twin.into):
                people[twin.id] = twin._replace(into=kept.id)
        return kept.id

    def _named(self, name: str) -> Person | None:
        return self._all.get(self._by_name.get(name_key(name), ""))

    def _own(self, player: Player) -> Person | None:
        if player.bot:
            return None
        if known := self.with_id(player.person):
            return known
        name = name_key(player.name)
        first, now = self._by_old_name.get(name), self._by_name.get(name)
        # A record without any id is older than every change of name. One with a strange id comes
        # from a computer whose "Player 1" is not the one who gave up that name here.
        return self._all.get((now if player.person else first or now) or "")

    def _lead(self, person: Person | None) -> Person | None:
        while person and person.merged:
            person = self._all[person.into]
        return person

    def _sit(self, player: Player, table: Sequence[Player]) -> Player:
        if player.bot:
            return player
        known = self._own(player) if player.person else self._named(player.name)
        person = known or self._add(player, (self.called(p.name) for p in table if not p.bot))
        return player._replace(person=person.id) if person else player

    def _add(self, player: Player, beside: Iterable[Person | None]) -> Person | None:
        if len(self._all) >= MOST_PEOPLE:
            return None
        worn, near = ([p.outfit for p in among if p] for among in (self.everyone, beside))
        outfit = new_outfit(worn, near, player.outfit)
        person = Person(player.person or os.urandom(6).hex(), player.name, outfit)
        if (name := name_key(player.name)) not in self._by_old_name:
            person = person.knowing(names=(name,))
        self._note(person)
        self.changes += 1
        return person

    @contextmanager
    def _editing(self) -> Iterator[dict[str, Person]]:
        people = dict(self._all)
        yield people
        if people != self._all:
            before = self.everyone
            self._hold(people.values())
            names = ((old.name, self.lead_of(old).name) for old in before)
            self._renamed = {name_key(old): new for old, new in names if old != new}
            self.changes += 1
            self._store()
            for watcher in list(self._watchers):
                watcher()

    def _hold(self, listed: Iterable[Person]) -> None:
        people = {person.id: person for person in listed}
        for person_id in people:
            # A merge into nobody, or one that closes a circle, is none.
            person, passed = people[person_id], {person_id}
            while person.merged and person.into in people and person.into not in passed:
                person = people[person.into]
                passed.add(person.id)
            if person.merged:
                people[person.id] = person._replace(into=person.id)
        self._all, self._by_id, self._by_name, self._by_old_name = {}, {}, {}, {}
        for person in sorted(people.values(), key=lambda person: person.merged):
            self._note(person)

    def _note(self, person: Person) -> None:
        self._all[person.id], self._by_id[person.id] = person, person.id
        self._by_name.setdefault(name_key(person.name), person.id)
        for other_id in person.also:
            self._by_id.setdefault(other_id, person.id)
        for name in person.names:
            self._by_old_name.setdefault(name, person.id)

    def _store(self) -> None:
        if self._file:
            try:
                self._file.write({"people": [person.fields() for person in self._all.values()]})
            except OSError as error:
                self.trouble = cause_of(error)
                self._failed()
            else:
                self.trouble = None
