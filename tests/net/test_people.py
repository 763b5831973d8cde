"""A guest's name and look, at the host."""

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid, Outfit, Player
from dicetrip.storage.people import People
from tests.games import random_game
from tests.net import lobby
from tests.net.tabs import scene
from tests.net.windows import finish, join, leave_table, start, wait_until
from tests.ui.driver import activate, click, hosting
from tests.ui.history.helpers import keep, listed, open_history, words_on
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
    leave_table(window)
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


@pytest.fixture
def evening(home, launch):
    """Cleo, who has played here before, is at the table again. Returns the window and her page."""
    _, *players = People(home).resolve_players([*map(Player, ["Player 1", "Cleo", "Bo"])])
    keep(home, random_game(DODGE, players, 3))
    lobby.open_lobby(window := launch(), DODGE)
    start(window, guest := join(window, "Cleo"))
    return window, guest


def saved_names(window):
    """Of each game, the oldest first, as the files' ids have them today."""
    games, people = window.games, window.services.people
    window.autosave.flush()
    records = [read_file(games.folder / name).record for name in games.names()]
    # A rematch may begin in the same second as the game before it.
    records.sort(key=lambda record: (record.started, record.finished is None))
    return [sorted(people.for_file(record).names) for record in records]


@pytest.mark.parametrize(
    ("reply", "earlier", "tonight"),
    [
        ("Refuse", "Cleo", "Cleo"),
        ("Someone else is playing", "Cleo", "Dana"),
        ("Correct the name", "Dana", "Dana"),
    ],
)
def test_a_new_name_reaches_earlier_games_only_with_the_hosts_yes(evening, reply, earlier, tonight):
    window, guest = evening
    guest.intend("rename", "Dana")
    assert "host is being asked" in guest.screen["profile"]["note"]
    assert saved_names(window) == [["Bo", "Cleo"], ["Cleo", "Player 1"]]
    wait_until(lambda: "Cleo asks to be called Dana" in words_on(window))
    click(window, reply)
    assert saved_names(window) == [["Bo", earlier], [tonight, "Player 1"]]


@pytest.mark.parametrize("way", ["handing on", "leaving and joining"])
def test_a_finished_game_stays_its_players_and_the_next_is_the_new_holders(evening, way):
    window, guest = evening
    finish(window, guest)
    window.autosave.flush()
    path = window.games.path_of(hosting(window).table.record.id)
    written = path.read_bytes()
    guest.intend("rename", "Bo")
    if way == "handing on":
        guest.intend("pass_on", "Bo")
    else:
        guest.intend("leave")
        guest.intend("join", "Bo")
    assert guest.screen["profile"]["note"] == "This game stays Cleo's. Bo plays from the next one."
    guest.intend("color", "plum")
    assert looks(window)["Cleo"].color != "plum"
    activate(window)
    click(window.page, "Play again")
    assert looks(window)["Bo"].color == "plum"
    assert saved_names(window) == [["Bo", "Cleo"], ["Cleo", "Player 1"], ["Bo", "Player 1"]]
    assert path.read_bytes() == written and len(window.services.people.all) == 3


def test_a_guest_can_be_another_of_the_same_name(evening):
    window, guest = evening
    guest.intend("pass_on", "Cleo")
    people = window.services.people
    assert people.label(people.person_of(hosting(window).table.seats[1].player)) == "Cleo (2)"
    assert people.merge_to_propose() is None


def test_a_known_guests_new_look_is_for_tonight_until_the_host_agrees(evening):
    window, guest = evening
    guest.intend("color", "plum")
    people = window.services.people
    assert looks(window)["Cleo"].color == "plum" != people.find("Cleo").outfit.color
    wait_until(lambda: "Cleo has chosen" in words_on(window))
    click(window, "Use it in all games")
    assert people.find("Cleo").outfit.color == "plum"
