"""Gives a table what it needs of this computer's people."""

from collections.abc import Sequence
from typing import Any

from dicetrip.match.acts import TableRefusal
from dicetrip.match.context import TableContext
from dicetrip.match.names import name_key
from dicetrip.match.record import Outfit, Player, Record
from dicetrip.rules.game import Game
from dicetrip.storage import last_setup
from dicetrip.storage.aids import aids_for
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings

_SURELY_A_CLASS = 17
"""So many new people are most of any table, and a class even if they came without a list."""


def context_for(people: People, settings: Settings) -> TableContext:
    """Returns the context for a table that is set up now."""
    known_before = {person.id for person in people.all}

    def is_new(player: Player) -> bool:
        person = people.person_of(player)
        return person is None or (person.local and person.id not in known_before)

    def bearer(name: str, beside: Player) -> str:
        person = people.find(name, people.class_of_player(beside))
        return person.id if person else ""

    def pupil(name: str, beside: Sequence[Player]) -> str:
        """The namesake of one of the family is enrolled, lest they be taken for that person."""
        class_name = people.class_at(beside)
        if class_name and (people.find(name, class_name) or people.find(name)):
            return people.enroll([name], class_name)[0].person
        return ""

    def resolve_players(players: Sequence[Player], persist: bool) -> Sequence[Player]:
        """Whoever first plays at a class's table is one of the class."""
        resolved = people.resolve_players(players, persist)
        if persist and (new := [p for p in resolved if not p.bot and is_new(p)]):
            stored = filter(None, (people.with_id(player.person) for player in new))
            # Someone whom a user has taken out of the class stays out.
            outside = [person for person in stored if not person.revisions.class_name]
            if class_name := outside and people.class_at(resolved):
                people.note_pupils(outside, class_name)
            elif len(outside) >= _SURELY_A_CLASS:
                people.note_pupils(outside, people.new_class_name())
        return resolved

    def rename(player: Player, name: str) -> None:
        """Under a name that is someone's, they are merged into that person."""
        if person := people.person_of(player):
            if (other := people.find(name, people.class_of(person))) and other != person:
                people.merge(person, other)
            else:
                people.rename(person, name)

    def set_outfit(player: Player, outfit: Outfit) -> None:
        if person := people.person_of(player):
            people.set_outfit(person, outfit)

    def aids_of(player: Player) -> dict[str, bool]:
        return aids_for(people.person_of(player), people, settings)

    def switch_aid(player: Player, name: str, on: bool) -> None:
        if person := people.person_of(people.resolve_players([player])[0]):
            people.set_aids(person, aids_for(person, people, settings) | {name: on})

    def head_start_of(player: Player, game: Game[Any]) -> int:
        return last_setup.head_starts(settings, game, people, [player])[0]

    return TableContext(
        resolve_players,
        people.add,
        is_new,
        bearer,
        pupil,
        rename,
        set_outfit,
        aids_of,
        switch_aid,
        head_start_of,
    )


def player_for_seat(people: People, record: Record, seat: int, typed: str) -> Player:
    """Returns whom a typed name means, to replace a seat's player. Anyone new is stored.

    The seat's own name means a namesake. Raises `Illegal` if they have another seat in the game.
    """
    class_name = people.class_at(record.players)
    pupil = people.find(typed, class_name) if class_name else None
    person, sitting = pupil or people.find(typed), [*map(people.person_of, record.players)]
    if person and person == sitting.pop(seat):
        return people.add(person.name)
    bots = {name_key(player.name) for player in record.players if player.bot}
    if (person and person in sitting) or name_key(typed) in bots:
        raise TableRefusal.NAME_TAKEN.refusal()
    return people.resolve_players([Player(typed, person=pupil.id if pupil else "")])[0]
