"""Gives a table what it needs of this computer's people."""

from dicetrip.match.acts import TableRefusal
from dicetrip.match.context import TableContext
from dicetrip.match.names import name_key
from dicetrip.match.record import Outfit, Player, Record
from dicetrip.storage.aids import aids_for
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings


def context_for(people: People, settings: Settings) -> TableContext:
    """Returns the context for a table that is set up now."""
    known_before = {person.id for person in people.all}

    def is_new(player: Player) -> bool:
        person = people.person_of(player)
        return person is None or (person.local and person.id not in known_before)

    def bearer(name: str) -> str:
        person = people.find(name)
        return person.id if person else ""

    def rename(player: Player, name: str) -> None:
        """Under a name that is someone's, they are merged into that person."""
        if person := people.person_of(player):
            if (other := people.find(name)) and other != person:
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

    return TableContext(
        people.resolve_players, people.add, is_new, bearer, rename, set_outfit, aids_of, switch_aid
    )


def player_for_seat(people: People, record: Record, seat: int, typed: str) -> Player:
    """Returns whom a typed name means, to replace a seat's player. Anyone new is stored.

    The seat's own name means a namesake. Raises `Illegal` if they have another seat in the game.
    """
    person, sitting = people.find(typed), [*map(people.person_of, record.players)]
    if person and person == sitting.pop(seat):
        return people.add(person.name)
    bots = {name_key(player.name) for player in record.players if player.bot}
    if (person and person in sitting) or name_key(typed) in bots:
        raise TableRefusal.NAME_TAKEN.refusal()
    return people.resolve_players([Player(typed)])[0]
