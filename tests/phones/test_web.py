"""What the host answers to a browser's requests, and the limits on them."""

import gzip
import random
import re

import pytest
from wsproto import events

from dicetrip.net import limits
from dicetrip.net import limits as peers
from dicetrip.resources import resource
from tests.games import new_game
from tools.fuzz import browsers
from tools.phones.memory import SITE, Room, Tab


@pytest.fixture
def room():
    return Room(new_game("rolling-america", (), None))


def request(path="/", method="GET", **headers):
    lines = [
        f"{key.replace('_', '-')}: {value}" for key, value in {"Host": SITE, **headers}.items()
    ]
    return "\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", ""]).encode()


def ask(room, *arguments, **headers):
    head, _, body = room.connect(request(*arguments, **headers)).sent.partition(b"\r\n\r\n")
    first, *lines = head.decode().split("\r\n")
    return int(first.split()[1]), dict(line.split(": ", 1) for line in lines), body


def test_every_file_of_the_page_is_served_and_names_nothing_elsewhere(room):
    status, headers, page = ask(room)
    assert status == 200
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    named = set(re.findall(r'(?:href|src)="([^"]*)"', page.decode()))
    ours = {f"/{path.name}" for path in resource("phone").iterdir()} - {"/index.html", "/types.js"}
    assert named == ours | {"/colors.css", "/icon.svg"}
    for path in named:
        status, _, body = ask(room, path)
        assert status == 200
        assert set(re.findall(rb"https?://([^/]*)", body)) <= {b"www.w3.org"}


def test_a_file_is_packed_and_never_stale(room):
    _, headers, packed = ask(room, "/main.js", Accept_Encoding="gzip")
    assert gzip.decompress(packed) == resource("phone", "main.js").read_bytes()
    assert headers["Cache-Control"] == "no-cache"
    assert ask(room, "/main.js", If_None_Match=headers["ETag"])[::2] == (304, b"")
    assert ask(room, "/main.js", If_None_Match='W/"0"')[0] == 200


@pytest.mark.parametrize(
    "path", ["/favicon.ico", "/index.html", "/../maps/atlas.svg", "/%2e%2e/style.qss", "//main.js"]
)
def test_only_the_fixed_list_is_served(room, path):
    assert ask(room, path)[::2] == (404, b"")


@pytest.mark.parametrize(
    ("status", "how"),
    [
        (403, {"Host": "rebound.example.com"}),
        (403, {"Host": "192.168.1.20.example.com"}),
        (403, {"Origin": "http://example.com"}),
        (403, {"path": "/line"}),
        (403, {"path": "/line", "Origin": "http://192.168.1.21:27460"}),
        (400, {"path": "/line", "Origin": f"http://{SITE}"}),
        (405, {"method": "POST"}),
        (413, {"Content_Length": 5}),
        (431, {"Cookie": "x" * limits.REQUEST_BYTES}),
        (400, {"path": "/a b"}),
    ],
)
def test_a_request_is_refused(room, status, how):
    assert ask(room, **how)[::2] == (status, b"")


def test_connections_that_do_nothing_are_closed(room):
    silent, slow, served = map(room.connect, (b"", b"GET / HT", request()))
    nameless, typing = Tab(room), room.open("a" * 32)
    room.tabs.remove(nameless)
    room.wait(limits.TIME_TO_ASK + 1)
    assert silent.closed and slow.closed and nameless.link.closed and not served.closed
    room.wait(60)
    assert served.closed
    typing.intend("join", "Ada")
    assert "lobby" in typing.screen


def test_eight_phones_join_at_once_from_one_address(room):
    loading = [room.connect(data) for data in [request("/main.js")] * 6 * 8 + [b""] * 4 * 8]
    tabs = [room.open(str(number) * 32) for number in range(8)]
    for number, tab in enumerate(tabs):
        tab.intend("join", f"Player {number}")
    assert all("lobby" in tab.screen for tab in tabs)
    assert not any(link.closed for link in loading)


def test_connections_are_limited(room):
    first = [room.connect() for _ in range(limits.BROWSER_CONNECTIONS_PER_ADDRESS + 1)]
    assert [link for link in first if link.closed] == first[-1:]
    rest = limits.BROWSER_CONNECTIONS - limits.BROWSER_CONNECTIONS_PER_ADDRESS
    others = [room.connect(address=str(number)) for number in range(rest + 1)]
    assert [link for link in others if link.closed] == others[-1:]


def test_pages_without_a_seat_are_limited(room):
    tabs = [room.open(f"{number:032x}") for number in range(limits.UNSEATED_TABS_PER_ADDRESS + 1)]
    assert [tab.goodbye for tab in tabs[-2:]] == [None, "busy"]


def test_a_flood_of_requests_is_cut_off(room):
    link = room.connect(request("/knock") * peers.MESSAGES_AT_ONCE * 2)
    assert link.closed and link.sent.count(b"200 OK") == peers.MESSAGES_AT_ONCE


@pytest.mark.parametrize(
    ("reason", "sent"),
    [
        ("too_large", [events.TextMessage(" " * 1500, message_finished=False)] * 3),
        ("too_fast", [events.Ping()] * (peers.MESSAGES_AT_ONCE + 1)),
        ("malformed", [events.BytesMessage(b"{}")]),
        ("malformed", [events.TextMessage('{"version": 1, "type": "intent", "kind": 1}')]),
    ],
)
def test_a_page_that_breaks_a_limit_is_dropped_and_keeps_its_seat(room, reason, sent):
    tab = room.join("Ada", "a" * 32)
    for event in sent:
        tab.send(event)
    assert (tab.goodbye, tab.link.closed) == (reason, True)
    assert "lobby" in room.open("a" * 32).screen


def test_a_page_of_another_edition_is_told_to_load_again(room):
    tab = Tab(room)
    tab.say("hello", token="a" * 32, edition="0", languages="en")
    assert tab.goodbye == "version"


def test_messages_with_odd_values():
    rng = random.Random(1)
    for _ in range(120):
        browsers.check(browsers.damaged(rng.randbytes(rng.choice((1, 5, 5, 9)))))


def test_requests_and_frames_with_damaged_bytes():
    rng = random.Random(2)
    for _ in range(120):
        data = bytearray(rng.choice(browsers.samples()[:5]))
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(4)] = rng.randbytes(rng.randrange(4))
        browsers.check(bytes(data))
