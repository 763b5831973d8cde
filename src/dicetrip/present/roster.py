"""Seats a whole list of names in the new-game form, as a class or as if each had been typed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from dicetrip.match.names import is_placeholder, name_key, told_apart
from dicetrip.match.record import LONGEST_NAME, Player
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.present.podium import is_class
from dicetrip.rules import GAMES
from dicetrip.rules.game import Game
from dicetrip.storage.people import People
from dicetrip.storage.person import Person
from dicetrip.words import sentences, tr, trn

_QUOTED = 30


class NameList(NamedTuple):
    """Names that are ready to be seated, unless there is a problem."""

    names: list[str]
    """Namesakes have numbers."""
    stay: list[Seat]
    """Those who are listed already, and keep their seats."""
    keeps: bool
    """Whether more than the guests may stay."""
    class_name: str
    """Empty for people who are no class."""
    problem: str
    roomier_game: str
    """The id of a game that has seats for them all, if the chosen one hasn't."""


class Roster:
    def __init__(self, table: Table, people: People) -> None:
        self._table, self._people = table, people
        self._new: dict[Seat, Person] = {}
        """The seats of pupils who came with this form, and so have no games."""

    def propose(
        self, names: Sequence[str], *, keep: bool | None = None, as_class: bool | None = None
    ) -> NameList:
        """Works out what is left open. A class replaces those who are listed, and a few don't."""
        if keep is None:
            listed = self._people.class_at([seat.player for seat in self._table.seats])
            keep = not is_class(len(names)) and self._known_class(names) in ("", listed)
        return self._checked(names, self._table.seats if keep else [], as_class)

    def propose_at(self, number: int, names: Sequence[str]) -> NameList:
        """For names pasted over one player's. A class also replaces everyone below that player."""
        seats = self._table.seats
        below = [] if is_class(len(names)) else seats[number + 1 :]
        return self._checked(names, [*seats[:number], *below], None)

    def seat(self, proposal: NameList, class_name: str = "") -> None:
        """Lists them. A class is stored at once, under `class_name` if one is given."""
        people, seats = self._people, [*proposal.stay]
        players = [*map(Player, proposal.names)]
        known = {person.id for person in people.all}
        if proposal.class_name:
            class_name = class_name or proposal.class_name
            if class_name not in people.classes and self._known_class(proposal.names):
                people.set_class(people.classes[proposal.class_name], class_name)
            players = people.enroll(proposal.names, class_name)
        elif is_class(len(players)):
            # Or so many new people would be taken for a class as the game starts.
            stored = (p for p in people.resolve_players(players) if p.person not in known)
            people.note_pupils(filter(None, map(people.person_of, stored)), "")
        for player in players:
            same = _seat_of(player.name, proposal.stay)
            if same is None or (player.person and self._is_family(same)):
                seats.append(replace(Seat.of(player), listed=True))
            elif player.person and player.person != same.person:
                same.give_to(player)
                same.listed = bool(same.token)
        for seat in seats:
            if seat.person not in known and (pupil := people.with_id(seat.person)):
                self._new[seat] = pupil
        self._table.seats = seats
        self._table.notify()

    def correct_names(self) -> None:
        """Takes what was typed over a new pupil's name as its correction."""
        people, seats = self._people, self._table.seats
        for seat, pupil in self._new.items():
            free = people.find(seat.name, pupil.class_name) is None
            if seat in seats and free and not (seat.bot or seat.person == pupil.id):
                seat.person = pupil.id
                people.rename(pupil, seat.name)

    def _checked(self, names: Sequence[str], kept: list[Seat], as_class: bool | None) -> NameList:
        game, long = self._table.setup.game, [n for n in names if len(n) > LONGEST_NAME]
        names = told_apart(names)
        stay = [s for s in self._table.seats if s.token or (s in kept and _may_stay(s, names))]
        class_name = "" if as_class is False else self._class_for(names, stay, as_class)
        count = len(stay) + sum(self._needs_seat(name, stay, class_name) for name in names)
        roomier = next((other for other in GAMES.values() if count <= other.seats[-1]), None)
        problem, other_game = "", ""
        if long:
            too_long = tr("“{start}…” is over {most} characters. Shorten that name.")
            problem = too_long.format(start=long[0][:_QUOTED], most=LONGEST_NAME)
        elif count > game.seats[-1]:
            problem, other_game = _too_many(game, count), roomier.id if roomier else ""
        return NameList(names, stay, bool(kept), class_name, problem, other_game)

    def _needs_seat(self, name: str, stay: Sequence[Seat], class_name: str) -> bool:
        same = _seat_of(name, stay)
        return same is None or (bool(class_name) and self._is_family(same))

    def _is_family(self, seat: Seat) -> bool:
        """A guest who typed a name from the class's list is that pupil, whoever else bears it."""
        return bool(seat.person) and not (seat.token or self._people.is_pupil(seat.player))

    def _class_for(self, names: Sequence[str], stay: Sequence[Seat], wanted: bool | None) -> str:
        people = self._people
        if found := self._known_class(names) or people.class_at([seat.player for seat in stay]):
            return found
        likely = is_class(len(names)) and self._family_in(names) * 2 <= len(names)
        return people.new_class_name() if wanted or likely else ""

    def _known_class(self, names: Sequence[str]) -> str:
        class_name, pupils = self._people.class_with_most(told_apart(names))
        family = 0 if is_class(len(names)) else self._family_in(names)
        return class_name if pupils * 2 > len(names) and pupils > family else ""

    def _family_in(self, names: Sequence[str]) -> int:
        return sum(self._people.find(name) is not None for name in names)


def _may_stay(seat: Seat, names: Sequence[str]) -> bool:
    if seat.bot:
        return not any(map(seat.has_name, names))
    return bool(seat.name) and not is_placeholder(seat.name)


def _seat_of(name: str, seats: Sequence[Seat]) -> Seat | None:
    return next((seat for seat in seats if name_key(seat.name) == name_key(name)), None)


def _too_many(game: Game[Any], count: int) -> str:
    too_many = tr("That makes {count} players, and {game} takes at most {most}.")
    return sentences(
        too_many.format(count=count, game=game.title, most=game.seats[-1]),
        trn("Take out {count} name.", "Take out {count} names.", count - game.seats[-1]),
    )
