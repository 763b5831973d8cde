"""A guest's name and look, at the host."""

from dicetrip.match.record import Aid, Outfit
from tests.games import random_game
from tests.net import lobby
from tests.net.tabs import scene
from tests.net.windows import finish, join, start
from tests.ui.driver import activate, hosting
from tests.ui.history.helpers import keep, listed, open_history
from tests.ui.people import looks
from tests.ui.positions import DODGE


def test_a_guest_changes_their_look_in_the_lobby_and_in_mid_game(window):
    lobby.open_lobby(window, DODGE)
    guest = join(window, "Bo")
    for intent in (("color", "pink"), ("token", "duck"), ("rename", "Bob")):
        guest.intend(*intent)
    assert hosting(window).table.seats[1].player[:3] == ("Bob", None, ("pink", "duck"))

    start(window, guest)
    guest.intend("rename", "Player 1")
    assert "already has that name" in guest.screen["profile"]["problem"]
    guest.intend("rename", "Robert")
    guest.intend("color", "red")
    shown = {row["name"]: Outfit(**row["badge"]["outfit"]) for row in scene(guest)["players"]}
    assert looks(window) == shown and shown["Robert"] == ("red", "duck")
    finish(window, guest)
    activate(window)
    assert listed(open_history(window)) == ["Player 1, Robert"]
    assert sorted(person.name for person in window.services.people.everyone) == [
        "Player 1",
        "Robert",
    ]


def test_a_hosted_deal_is_known_only_to_whoever_played_it(home, launch):
    keep(home, random_game(DODGE, ["Bo", "Cy"], 42))
    lobby.open_lobby(host := launch(), DODGE)
    guest = join(host, "Bo")
    lobby.choose_deal(host, 42)
    start(host, guest)
    record = hosting(host).table.record
    assert [record.aids_of(seat) for seat in (0, 1)] == [set(), {Aid.REPLAYED}]
