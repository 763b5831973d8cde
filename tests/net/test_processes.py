"""Whole games at a real window in a process of its own, with guests over real connections."""

import json
import socket
import time
from random import Random
from urllib.parse import urlsplit

import pytest

from dicetrip.match.lineups import follows_its_seed
from dicetrip.match.reading import read_file
from dicetrip.net import limits
from tests.games import NAMES, run_dicetrip
from tests.net.tabs import board, filled, play, scene, step
from tools.phones.host import Computer
from tools.phones.relay import Relay
from tools.phones.scripted import Loopback, post

pytestmark = pytest.mark.timeout(400)

AMERICA, DODGE = GAMES = ("rolling-america", "dodge-dice")
# Too long to turn up by chance in what a guest is sent.
SEED = 2**62 + 4711


class Party:
    """A host, and guests who play at random and call again when their line is cut."""

    def __init__(self, home, request, game, names, bots=(), *, bad_line=False):
        self.home, self._request, self.rng = home, request, Random(0)
        self._start_host()
        self.link = self.host.ask("host", game, [[bot, "easy"] for bot in bots], seed=SEED)
        if bad_line:
            self.relay = Relay(self.link, pieces=(1, 7, 90, 400, 2000, 9000))
            request.addfinalizer(self.relay.close)
        self.network = Loopback(self.relay.link if bad_line else self.link)
        request.addfinalizer(self.network.close)
        self.tabs = [self.network.join(name) for name in names]
        self.host.click_soon("Start the game")
        self.network.until(lambda: all(map(play, self.tabs)))
        self._shown = set()

    def _start_host(self):
        self.host = Computer(self.home)
        self._request.addfinalizer(self.host.kill)

    def kill_and_continue(self):
        self.host.kill()
        self._start_host()
        self.host.click_soon("Continue")
        for tab in self.tabs:
            tab.call()

    @property
    def finished(self):
        return all(scene(tab)["ending"] for tab in self.tabs)

    def play(self, taps=None):
        """Makes so many taps, or plays to the end."""
        while taps != 0 and not self.finished:
            tab = self.rng.choice(self.tabs)
            if not tab.connected:
                tab.call()
            elif step(tab, self.rng):
                self._shown |= facts_on(tab)
                taps = taps and taps - 1
            else:
                time.sleep(0.002)

    def play_to_the_end(self):
        """Returns the saved record, once it is checked against all that the guests were shown."""
        self.play()
        self.network.until(lambda: not (self.home / "unsaved.jsonl").exists())
        (file,) = self.home.glob("games/*.dicetrip")
        done = run_dicetrip("verify", file)
        assert done.returncode == 0, done.stdout + done.stderr
        record, state = read_file(file)
        assert state.finished and record.started and record.finished and follows_its_seed(record)
        for tab in self.tabs:
            assert tuple(row["score"] for row in scene(tab)["players"]) == state.scores
            assert self._shown and self._shown <= facts_on(tab)
            told = [json.dumps(reply) for reply in tab.heard]
            assert all('"verdict"' in reply for reply in told if str(SEED) in reply)
        return record


def facts_on(tab):
    """What a page shows that must stay so: the marks on the maps, or the rounds' scores."""
    if scene(tab)["game"] == DODGE:
        return {json.dumps(line) for line in board(tab)["rounds"][:-1]}
    rows = scene(tab)["players"]
    return {json.dumps([row["seat"], *mark]) for row in rows for mark in row["detail"].items()}


@pytest.fixture
def party(home, request):
    return lambda *arguments, **more: Party(home, request, *arguments, **more)


def test_rolling_america_with_eight_seats(party):
    record = party(AMERICA, ("陽菜", "<b>Bo</b>", *NAMES[2:7]), ["Robin"]).play_to_the_end()
    assert len(record.players) == 8 and {"陽菜", "<b>Bo</b>"} < set(record.names)


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_vanishes_and_the_host_is_killed_and_both_come_back(party, game):
    everyone = party(game, NAMES[:2])
    everyone.play(4)
    everyone.tabs[0].vanish()
    everyone.play(8)
    # An empty intent brings a page up to date.
    shown = [tab.intend("") and board(tab) for tab in everyone.tabs]
    shown = json.loads(json.dumps(shown))
    everyone.kill_and_continue()
    assert [board(tab) for tab in everyone.tabs] == shown
    everyone.play_to_the_end()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("guests", "cuts"), [(2, 3), pytest.param(3, 18, marks=pytest.mark.soak)])
def test_a_line_that_delays_splits_and_cuts(party, game, guests, cuts):
    everyone = party(game, NAMES[:guests], bad_line=True)
    everyone.relay.delay = 0.001
    for _ in range(cuts):
        everyone.relay.cut_after = everyone.rng.randint(1, 1000)
        while everyone.relay.cut_after is not None:
            assert not everyone.finished
            everyone.play(1)
    everyone.play_to_the_end()


def reply_to(link, data):
    """All that the host says before it hangs up."""
    with socket.create_connection(("127.0.0.1", urlsplit(link).port), 30) as line:
        line.sendall(data)
        with line.makefile("rb") as stream:
            return stream.read()


def test_peers_that_break_the_rules_are_refused_and_the_game_goes_on(party):
    everyone = party(AMERICA, NAMES[:2])
    (ada, bo), link, site = everyone.tabs, everyone.link, everyone.network.site
    ada.intend("roll")
    everyone.network.until(lambda: board(bo)["targets"])
    bo.intend("state", min(board(bo)["targets"]), stamp=play(ada)["stamp"], seat=0, player=0)
    assert everyone.network.open(code="").screen["join"]["asks_code"]
    assert len(everyone.host.ask("record")["events"]) == 1 and not filled(bo, 0)

    for status, data in (
        (400, post(site, "/hello", b"no JSON")),
        (413, post(site, "/hello", b" " * (limits.BODY_BYTES + 1))),
    ):
        assert reply_to(link, data).startswith(b"HTTP/1.1 %d " % status)
    ping = f"GET /ping HTTP/1.1\r\nHost: {site}\r\n\r\n".encode()
    assert b"HTTP/1.1 429 " in reply_to(link, ping * limits.REQUESTS_AT_ONCE * 2)
    everyone.play(12)
    assert filled(ada, 1) and filled(bo, 0)


@pytest.mark.soak
def test_a_sleeping_guest_is_missed_and_wakes_to_their_seat(party):
    everyone = party(DODGE, NAMES[:2])
    sleeper, watcher = everyone.tabs

    def status():
        return scene(watcher)["players"][0]["status"]

    everyone.network.tabs.remove(sleeper)
    everyone.network.until(lambda: status() == "lost touch")
    everyone.network.tabs.append(sleeper)
    everyone.network.until(lambda: not status())
    assert scene(sleeper)["your_move"]
