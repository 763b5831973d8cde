"""Each release's network.json opens, and those who joined from a computer come back by browser.

The windows of the second release made `tests/data/second-release`. Its host has paused a game
with Bo's computer and Cy's phone, and then crashed in a lobby with Dee's computer and Eli's phone.
"""

import json
import shutil
from pathlib import Path

import pytest

from dicetrip.match.reading import read_file
from dicetrip.net import hosted
from dicetrip.storage.network_games import NetworkGames
from tests.games import run_dicetrip
from tests.net import lobby
from tests.net.tabs import filled, names, play, write
from tests.net.windows import claim, finish, start, visit
from tests.ui.driver import choose, click, hosting, notice_of
from tests.ui.history.helpers import listed, open_history
from tests.ui.positions import DODGE

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture
def upgraded(home, launch):
    """Opens the window on a copy of an old home, and gives its network.json too."""

    def upgraded(folder):
        shutil.copytree(DATA / folder, home)
        fields = stored(home)
        # Any free port will do.
        for table in (*fields["hosted"].values(), fields.get("lobby", {})):
            table["port"] = 0
        (home / "network.json").write_text(json.dumps(fields))
        window = launch()
        assert not notice_of(window)
        return window, fields

    return upgraded


def stored(home):
    return json.loads((home / "network.json").read_bytes())


def go_on_with(window, game_id):
    (entry,) = [entry for entry in window.page.recent.entries if entry.record.id == game_id]
    click(entry.resume)
    return entry.record


def test_a_hosted_table_of_version_1(tmp_path):
    shutil.copy(DATA / "v1" / "network.json", tmp_path)
    record = read_file(DATA / "v1" / "rolling-america-drafting.dicetrip").record
    fields = NetworkGames(tmp_path).hosted(record.id)
    table = hosted.resumed(record, fields, lambda game_id: None)
    assert (table.code, table.hints, fields["port"]) == ("K7QM2X", True, 27460)
    assert hosted.seat_of(table, "0123456789abcdef" * 2) is table.seats[1]
    assert table.seats[2].stand_in == "host"


@pytest.mark.parametrize(
    "text", ["{", '{"version": 1, "hosted": 3, "joined": [7, {"token": []}]}', '{"version": 2}']
)
def test_a_damaged_or_newer_file_stops_nothing(tmp_path, text):
    (tmp_path / "network.json").write_text(text)
    tables = NetworkGames(tmp_path)
    assert (tables.hosted_ids, tables.hosted("any"), tables.lobby) == ([], None, None)


@pytest.mark.parametrize(
    ("folder", "name"), [("first-release/home", "Cy"), ("second-release/host", "Bo")]
)
def test_a_computers_guest_takes_their_seat_from_a_browser_and_finishes(upgraded, folder, name):
    host, fields = upgraded(folder)
    ((game_id, table),) = fields["hosted"].items()
    before = go_on_with(host, game_id)
    assert hosting(host).invitation.code == table["code"]
    offers = [each["offer"]["caption"] for each in visit(host).screen["join"]["claims"]]
    assert f"I am {name}" in offers
    guest = claim(host, name)
    assert (play(guest)["id"], names(guest)[play(guest)["you"]]) == (game_id, name)
    finish(host, guest)
    assert host.page.view.record.events[: len(before.events)] == before.events != ()
    assert run_dicetrip("verify", host.games.path_of(game_id)).returncode == 0


def test_a_draft_a_phone_and_the_game_before_are_all_still_there(upgraded):
    host, fields = upgraded("second-release/host")
    ((game_id, table),) = fields["hosted"].items()
    go_on_with(host, game_id)
    assert [hosting(host).table.latest_finished.id] == table["earlier"]
    assert play(visit(host, table["seats"][1]["token"], code=""))["you"] == 1
    bo = claim(host, "Bo")
    assert filled(bo, 0) == {"AL"}
    second = write(bo)
    assert filled(bo, 0) == {"AL", second}


def test_a_lobby_opens_again_and_a_computers_guest_takes_their_seat(upgraded, monkeypatch):
    host, fields = upgraded("second-release/host")
    monkeypatch.setattr(hosted, "time", lambda: fields["lobby"]["hour"] * 3600)
    assert lobby.open_lobby(host, DODGE, seated=False).code == fields["lobby"]["code"]
    eli = visit(host, fields["lobby"]["guests"][1]["token"], code="")
    dee = claim(host, "Dee")
    start(host, dee, eli)
    assert names(dee) == ["Dee", "Eli"] and [play(tab)["you"] for tab in (dee, eli)] == [0, 1]
    assert stored(host.home.data)["hosted"].keys() > fields["hosted"].keys()


def test_a_former_guests_computer_keeps_its_games_and_its_tickets(upgraded, home):
    window, fields = upgraded("second-release/guest")
    assert listed(open_history(window)) == ["Player 1, Bo, Cy"]
    choose(window, "New Game…")
    lobby.open_lobby(window, DODGE)
    assert "lobby" in stored(home) and stored(home)["joined"] == fields["joined"] != []
