"""Connects a table to the people that its computer knows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicetrip.match.record import Outfit, Player
from dicetrip.rules.game import Game


class TableContext(NamedTuple):
    """What a table asks of the computer that it runs on. The defaults know nobody."""

    resolve_players: Callable[[Sequence[Player], bool], Sequence[Player]] = (
        lambda players, persist: players
    )
    """Gives players their people's names and outfits. With True, anyone new is stored."""
    add_person: Callable[[str], Player] = Player
    """Stores someone new, even if the name is another's."""
    is_new: Callable[[Player], bool] = lambda player: True
    """Whether this table is the first at which the player has sat."""
    bearer: Callable[[str, Player], str] = lambda name, beside: ""
    """Gives the id of the person who has a name in that player's class, or else in the family."""
    pupil: Callable[[str, Sequence[Player]], str] = lambda name, beside: ""
    """At a class's table, gives the id of the pupil whom a guest means by a name that is known."""
    rename: Callable[[Player, str], object] = lambda player, name: None
    """Changes a person's name in all of their games."""
    set_outfit: Callable[[Player, Outfit], object] = lambda player, outfit: None
    """Changes a person's color and token in all of their games."""
    aids_of: Callable[[Player], dict[str, bool]] = lambda player: {}
    """Says whether each kind of help is on for a person."""
    switch_aid: Callable[[Player, str, bool], object] = lambda player, name, on: None
    """Turns one kind of help on or off for a person, tonight and from now on."""
    head_start_of: Callable[[Player, Game[Any]], int] = lambda player, game: 0
    """Gives the head start that a player was last given in a game."""


NO_CONTEXT = TableContext()
