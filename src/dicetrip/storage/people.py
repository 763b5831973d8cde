"""Keeps this computer's list of people, and makes every change to it. No game is rewritten."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from time import time

from dicetrip.match.names import is_placeholder, name_key
from dicetrip.match.outfits import new_outfit
from dicetrip.match.record import Outfit, Player, Record
from dicetrip.rules.strict_json import BadJson, parse
from dicetrip.storage.directory import Directory
from dicetrip.storage.files import JsonFile, cause_of
from dicetrip.storage.person import FIRST, GUESSED, Person, Revisions, read_people
from dicetrip.words import tr

VERSION = 2
_FILE = "people.json"
# More would pass the limits of the file's reader. Anyone further is known from their games alone.
MOST_PEOPLE = 5000


class People(Directory):
    def __init__(
        self,
        data: Path | None = None,
        failed: Callable[[], object] = lambda: None,
        stored: Callable[[], object] = lambda: None,
        clock: Callable[[], float] = time,
    ) -> None:
        """Reads people.json in `data`. Without a folder, nothing is stored.

        `failed` is called after each write that fails, and `stored` after every change.
        """
        self._file = JsonFile(data / _FILE, VERSION) if data else None
        listed = read_people(self._file.read().get("people", []), own=True) if self._file else []
        if self._file and listed is None:
            self._file.keep_damaged()
        super().__init__(listed or [])
        self._failed, self._stored, self._clock = failed, stored, clock
        self._watchers: list[Callable[[], object]] = []
        self.trouble: str | None = None
        """Why the latest changes are not on disk. They hold all the same."""
        self.changes = 0
        """Grows whenever anyone changes."""

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Tells the watcher of edits, and not of newcomers. Returns the way to stop watching."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def flush(self) -> bool:
        """Tries a failed write again. Returns whether everything is on disk."""
        if self.trouble is not None:
            self._write()
        return self.trouble is None

    def with_current_names(self, record: Record) -> Record:
        """Returns a game with today's names and outfits, after noting anyone new in it."""
        self.note_players(record.players)
        return replace(record, players=self.current(record.players))

    def resolve_players(
        self, players: Sequence[Player], persist: bool = True
    ) -> tuple[Player, ...]:
        """Returns players as they sit down. A name without an id has just been typed.

        Anyone new is stored. Without `persist` nobody is, and names stay as they are being typed.
        """
        class_name = self.class_at(players)
        identified = [self._with_typed_id(player, class_name) for player in players]
        beside = [
            person for player in identified if (person := self.person_of(player)) and player.person
        ]
        strangers = [p for p in identified if not (p.bot or self.with_id(p.person))]
        new = self._newcomers(strangers, beside, local=True)
        ids = {name_key(person.name): person.id for person in new}
        seated = [
            p if p.bot or p.person else p._replace(person=ids.get(name_key(p.name), ""))
            for p in identified
        ]
        if persist:
            self._settle()
            self._store(new)
            return self.current(seated)
        trial = Directory([*self.all, *new]) if new else self
        return tuple(map(self._in_setup, players, trial.current(seated)))

    def add(self, name: str) -> Player:
        """Stores someone new, even if their name is another's, and returns them as a player."""
        self._settle()
        namesakes = (person.id for person in self.all if name_key(person.name) == name_key(name))
        asked = tuple(sorted(namesakes))
        new = [p._replace(asked=asked) for p in self._newcomers([Player(name)], [], local=True)]
        self._store(new)
        return Player(name, None, new[0].outfit, new[0].id) if new else Player(name)

    def enroll(self, names: Sequence[str], class_name: str) -> list[Player]:
        """Returns a class's pupils of these names, after storing those who are new to it."""
        self._settle()
        strangers = [Player(name) for name in names if not self.find(name, class_name)]
        new = self._newcomers(strangers, self.classes.get(class_name, []), local=True)
        self.note_pupils(new, class_name)
        return [self._with_typed_id(Player(name), class_name) for name in names]

    def note_pupils(self, new: Iterable[Person], class_name: str) -> None:
        """Stores newcomers as a class's pupils, or with no name, as known to be in none.

        No record without ids is theirs.
        """
        self._store(p._replace(names=()).changed(self._clock(), class_name=class_name) for p in new)

    def new_class_name(self) -> str:
        """Returns one that not even a deleted class has, since that can be brought back."""
        taken = {person.class_name for person in self.all}
        names = (tr("Class {number}", number=number) for number in count(1))
        return next(name for name in names if name not in taken)

    def set_class(self, people: Iterable[Person], class_name: str) -> None:
        """Gives pupils another class, or with no name, takes them out of theirs."""
        self._edit(self._changed(people, class_name=class_name))

    def note_players(self, *tables: Sequence[Player]) -> None:
        """Stores anyone who is new among these saved games' players."""
        players = [*dict.fromkeys(p for table in tables for p in table if not p.bot)]
        strangers = [player for player in players if not self._player_of(player)]
        # A record without an id stays with whoever it was first matched to, whatever their name.
        matched: dict[str, Person] = {}
        for player in players:
            if not player.person and (own := self._player_of(player)):
                own = matched.get(own.id, own)
                if (key := name_key(player.name)) not in own.names:
                    matched[own.id] = own._replace(names=(*own.names, key))
        beside = filter(None, map(self.person_of, tables[0])) if len(tables) == 1 else ()
        with_ids = [player for player in strangers if player.person]
        self._store([*matched.values(), *self._newcomers(with_ids, [*beside], local=False)])
        if rest := [p for p in strangers if not (p.person or self._player_of(p))]:
            self._store(self._newcomers(rest, [], local=True))
        if with_ids and len(with_ids) + len(rest) < len(strangers):
            self.note_players(*tables)  # Some were matched to those who came with ids.

    def note_imported(self, players: Collection[Player]) -> None:
        """Stores anyone new. A name without an id that is nobody's yet gets a tentative person.

        So it doesn't matter whether they or their namesake with an id was imported first.
        """
        self.note_players([player for player in players if player.person])
        taken = {key for person in self.all for key in person.names}
        names = {name_key(p.name): p for p in players if not (p.bot or p.person)}
        unclaimed = [p for key, p in names.items() if not (key in taken or is_placeholder(p.name))]
        new = self._newcomers(unclaimed, [], local=True)
        self._store(p._replace(names=(name_key(p.name),), tentative=True) for p in new)

    def note_history(self, players: Sequence[Player]) -> None:
        """Takes every saved game's players, with those of the latest game last.

        Besides noting newcomers, it gives anyone known only from games their latest game's name.
        """
        self.note_players(players)
        latest = {player.person: player.name for player in players if not player.bot}
        self._edit(
            person._replace(name=_without_number(name))
            for person in self.all
            if person.revisions.name == GUESSED and (name := latest.get(person.id))
            if not (person.into and name == self.head_of(person).name)
        )

    def rename(self, person: Person, name: str) -> None:
        self._edit(self._changed([person], name=name))

    def set_outfit(self, person: Person, outfit: Outfit) -> None:
        self._edit(self._changed([person], outfit=outfit))

    def set_aids(self, person: Person, aids: Mapping[str, bool]) -> None:
        """Chooses their help. Without any entry, they have made no choice."""
        self._edit(self._changed(self._groups_of([person]), aids=tuple(sorted(aids.items()))))

    def merge(self, person: Person, into: Person) -> None:
        """Makes one group of two, under the name of `into`."""
        person, into = self.head_of(person), self.head_of(into)
        if person != into:
            self._settle()
            person = self._by_id[person.id]
            self._edit([_with_own_name(person).changed(self._clock(), into=into.id)])

    def undo_merge(self, person: Person) -> None:
        """Takes a person out of their group, with whoever was merged into them."""
        head = self.head_of(person)
        # A head's own merge was passed over as part of a circle, and must not come back.
        parting = [person, head] if self.with_id(head.into) else [person]
        parted = map(_with_own_name, self._changed(parting, into=""))
        self._edit(one._replace(asked=tuple(sorted({*one.asked, head.id}))) for one in parted)

    def delete(self, people: Iterable[Person]) -> None:
        """Takes these people's groups off every list. Their seats keep their names."""
        self._edit(self._changed(self._groups_of(people), deleted=True))

    def restore(self, people: Iterable[Person]) -> None:
        """Undoes `delete`."""
        self._edit(self._changed(self._groups_of(people), deleted=False))

    def make_local(self, people: Iterable[Person]) -> None:
        """Notes that people who came with a file play at this computer."""
        self._store(self._by_id[person.id]._replace(local=True) for person in people)

    def take_in(self, arrivals: Sequence[Person]) -> None:
        """Combines another computer's people with these, by id. The order of calls is no matter."""
        known = [ours.combined(new) for new in arrivals if (ours := self.with_id(new.id))]
        strangers = (new for new in arrivals if not self.with_id(new.id))
        unknown = [new._replace(names=(), local=False, tentative=False) for new in strangers]
        self._edit([*known, *unknown[: self._room]])

    def merge_to_propose(self) -> tuple[Person, Person] | None:
        """Returns someone, and an earlier namesake about whom the user has yet to be asked."""
        first: dict[str, Person] = {}
        family = (person for person in self.everyone if not self.class_of(person))
        for person in sorted(family, key=lambda person: not person.local):
            other = first.setdefault(name_key(person.name), person)
            if other is person or is_placeholder(person.name):
                continue
            if not (other.id in person.asked or person.id in other.asked):
                return person, other
        return None

    def mark_proposed(self, person: Person, other: Person) -> None:
        person = self._by_id[person.id]
        self._store([person._replace(asked=tuple(sorted({*person.asked, other.id})))])

    @property
    def _room(self) -> int:
        return max(MOST_PEOPLE - len(self._by_id), 0)

    def _with_typed_id(self, player: Player, class_name: str) -> Player:
        if player.bot or player.person:
            return player
        key = name_key(player.name)
        typed = self._pupils.get(class_name, {}).get(key) or self._by_typed_name.get(key)
        return player._replace(person=typed.id) if typed else player

    def _in_setup(self, player: Player, today: Player) -> Player:
        """Returns a player of a game that is being set up, with an id once their name is known."""
        if not player.bot and (person := self.with_id(today.person)):
            # Among classmates, a pupil needs no telling from namesakes elsewhere.
            label = today.name if self.class_of(person) else self.label(self.head_of(person))
            if name_key(label) == name_key(player.name):
                player = player._replace(person=person.id)
            elif player.person:
                player = player._replace(name=label)
        return player._replace(outfit=today.outfit)

    def _newcomers(
        self, players: Sequence[Player], beside: Sequence[Person], *, local: bool
    ) -> list[Person]:
        """Makes a person of each player, with the color and the token that the fewest have."""
        if not players:
            return []
        worn, near = ([person.outfit for person in among] for among in (self.everyone, beside))
        found: dict[str, Person] = {}
        for player in players:
            key = name_key(player.name)
            if (player.person or key) in found or len(found) >= self._room:
                continue
            outfit = new_outfit(worn, near, player.outfit)
            worn, near = [*worn, outfit], [*near, outfit]
            person = Person(player.person or os.urandom(6).hex(), player.name, outfit, local=local)
            if player.person:
                person = person._replace(name=_without_number(player.name))
            else:
                names = () if key in self._by_recorded_name else (key,)
                person = person._replace(revisions=Revisions(FIRST, FIRST), names=names)
            found[player.person or key] = person
        return [*found.values()]

    def _groups_of(self, people: Iterable[Person]) -> list[Person]:
        return [member for person in people for member in self._groups[self._heads[person.id]]]

    def _changed(self, people: Iterable[Person], **facts: object) -> list[Person]:
        self._settle()
        latest = (self._by_id[person.id] for person in people)
        return [p.changed(self._clock(), **facts) for p in latest if p._replace(**facts) != p]  # type: ignore[arg-type]

    def _settle(self) -> None:
        """Once a user acts on what the lists show, no later namesake or name may change that."""
        self._store(person._replace(tentative=False) for person in self.all if person.tentative)

    def _edit(self, changed: Iterable[Person]) -> None:
        if self._store(changed):
            for watcher in list(self._watchers):
                watcher()

    def _store(self, people: Iterable[Person]) -> bool:
        """Adds or replaces these people. Returns whether that changed anything."""
        changed = {person.id: person for person in people if person != self.with_id(person.id)}
        if changed:
            self._index(_matched_by_name(self._by_id | changed).values())
            self.changes += 1
            self._write()
            self._stored()
        return bool(changed)

    def _write(self) -> None:
        if self._file:
            try:
                self._file.write({"people": [person.fields() for person in self.all]})
            except OSError as error:
                self.trouble = cause_of(error)
                self._failed()
            else:
                self.trouble = None


def _matched_by_name(people: dict[str, Person]) -> dict[str, Person]:
    """Merges each tentative person into whoever has their name, unless that is in doubt."""
    loose = {
        person.id: person._replace(into="")
        for person in people.values()
        if person.tentative and not person.revisions.into
    }
    if not loose:
        return people
    apart = Directory((people | loose).values())
    heads, merged = defaultdict(set), defaultdict(set)
    for head in (
        person for person in apart.everyone if not (person.tentative or person.class_name)
    ):
        heads[name_key(head.name)].add(head)
        for member in apart.merged_into(head):
            merged[name_key(member.name)].add(head)
    for person in [*loose.values()]:
        namesakes = heads[key := name_key(person.name)] or merged[key]
        began_here = {other for other in namesakes if other.names}
        if len(bearers := [*(began_here or namesakes)]) == 1:
            loose[person.id] = person._replace(into=bearers[0].id)
    return people | loose


def _without_number(name: str) -> str:
    """A game between two namesakes records one of them as "Sam (2)"."""
    return re.sub(r" \(\d+\)$", "", name)


def _with_own_name(person: Person) -> Person:
    """Stops their name from following their games, which bear another's during a merge."""
    revisions = person.revisions
    return person._replace(revisions=revisions._replace(name=max(revisions.name, FIRST)))


def read_directory(data: Path) -> Directory:
    """Returns the stored people, or none if they can't be read. Nothing on disk is changed."""
    try:
        fields = parse((data / _FILE).read_bytes())
    except (OSError, BadJson):
        return Directory()
    listed = fields.get("people") if isinstance(fields, dict) else None
    return Directory(read_people(listed, own=True) or ())
