"""What the host answers to a browser's requests, and the limits on them."""

import gzip
import json
import random
import re

import pytest

from dicetrip.net import limits
from dicetrip.present.browser.problems import Problem
from dicetrip.resources import resource
from tests.games import new_game
from tools.fuzz import browsers
from tools.phones.memory import EDITION, SITE, Room
from tools.phones.scripted import post

ADA = "a" * 32
POSTED = {"path": "/hello", "method": "POST", "Origin": f"http://{SITE}"}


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


def posted(room, path, **fields):
    """Gives the connection, on which the answer may be yet to come."""
    return room.connect(post(SITE, path, json.dumps(fields).encode()))


def hello(room, **fields):
    """Returns how that page names itself."""
    sender = {"token": ADA, "tab": "by hand", "call": 1} | fields
    assert b"patches" in posted(room, "/hello", edition=EDITION, languages="en", **sender).sent
    return sender


def test_every_file_of_the_page_is_served_and_names_nothing_elsewhere(room):
    status, headers, page = ask(room)
    assert status == 200
    assert headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "script-src 'self';" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    named = set(re.findall(r'(?:href|src)="([^"]*)"', page.decode()))
    ours = {f"/{path.name}" for path in resource("phone").iterdir()}
    assert named == ours - {"/index.html", "/wrong-name.html", "/save.js", "/types.js"} | {
        "/colors.css",
        "/icon.svg",
    }
    for path in (*named, "/save.html"):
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
        (403, {**POSTED, "Host": "rebound.example.com", "Origin": "http://rebound.example.com"}),
        (403, {"Host": "annas-pc.fritz.box", "method": "HEAD"}),
        (403, {"Origin": "http://example.com"}),
        (403, {"path": "/hello", "method": "POST"}),
        (403, {**POSTED, "Origin": "http://192.168.1.21:27460"}),
        (403, {**POSTED, "Origin": "null"}),
        (400, POSTED),
        (404, {**POSTED, "path": "/main.js"}),
        (404, {"path": "/hello"}),
        (405, {"method": "PUT"}),
        (411, {**POSTED, "Transfer_Encoding": "chunked"}),
        (413, {**POSTED, "Content_Length": limits.BODY_BYTES + 1}),
        (413, {"Content_Length": 5}),
        (431, {"Cookie": "x" * limits.HEAD_BYTES}),
        (400, {"path": "/a b"}),
    ],
)
def test_a_request_is_refused(room, status, how):
    assert ask(room, **how)[::2] == (status, b"")


@pytest.mark.parametrize(
    "name",
    ["annas-pc.fritz.box:27460", "ANNAS-PC", "pc.lan", "192.168.1.20.example.com", "<b>.example"],
)
@pytest.mark.parametrize("path", ["/", "/main.js", "/ping"])
def test_a_foreign_name_gets_the_address_to_use_and_nothing_else(room, name, path):
    before = ask(room, Host="rebound.example.com", Accept_Language="de")
    room.open(ADA).intend("join", "Ada")
    status, headers, page = ask(room, path, Host=name, Accept_Language="de")
    assert (status, headers, page) == before and status == 403
    assert f'<a href="http://{SITE}/">{SITE}</a>' in page.decode() and b"Adresse" in page
    assert "default-src 'none'" in headers["Content-Security-Policy"]


def test_connections_that_do_nothing_are_closed(room):
    unfinished = post(SITE, "/hello", b"{}")[:-1]
    *slow, served = map(room.connect, (b"", b"GET / HT", unfinished, request()))
    typing = room.open(ADA)
    room.wait(limits.TIME_TO_ASK + 1)
    assert all(link.closed for link in slow) and not served.closed
    room.wait(limits.IDLE)
    assert served.closed
    typing.intend("join", "Ada")
    assert "lobby" in typing.screen


def test_a_class_loads_the_page_at_once_from_one_address(room):
    tabs = []
    for number in range(32):
        loading = [room.connect(request("/main.js")) for _ in range(6)]
        assert all(b"200 OK" in link.sent for link in loading)
        tabs.append(room.open(f"{number:032x}"))
    for number, tab in enumerate(tabs[:8]):
        tab.intend("join", f"Player {number}")
    assert all("lobby" in tab.screen for tab in tabs[:8])
    assert all(tab.connected for tab in tabs)


def test_connections_are_limited(room):
    first = [room.connect() for _ in range(limits.CONNECTIONS_PER_ADDRESS + 1)]
    assert [link for link in first if link.closed] == first[-1:]
    rest = limits.CONNECTIONS - limits.CONNECTIONS_PER_ADDRESS
    others = [room.connect(address=str(number)) for number in range(rest + 1)]
    assert [link for link in others if link.closed] == others[-1:]


@pytest.mark.parametrize(
    ("most", "addresses"), [(limits.UNSEATED_PER_ADDRESS, 1), (limits.UNSEATED, 5)]
)
def test_pages_without_a_seat_are_limited(room, most, addresses):
    room.join("Ada", ADA)
    tabs = [room.open(f"{n:032x}", address=str(n % addresses)) for n in range(most + 1)]
    assert [tab.goodbye for tab in tabs[-2:]] == [None, "busy"]
    assert "lobby" in room.open(ADA, address="0").screen


def test_a_flood_of_requests_is_cut_off(room):
    link = room.connect(request("/ping") * limits.REQUESTS_AT_ONCE * 2)
    assert link.sent.count(b"200 OK") == limits.REQUESTS_AT_ONCE
    assert link.sent.count(b"429 Too Many") == 1
    room.wait(limits.LINGER + 1)
    assert link.closed


@pytest.mark.parametrize(
    ("status", "fields"), [(413, {"what": " " * limits.BODY_BYTES}), (400, {"kind": 1})]
)
def test_a_page_that_breaks_a_limit_is_refused_and_keeps_its_seat(room, status, fields):
    tab = room.join("Ada", ADA)
    tab.intend(**{"kind": "rename"} | fields)
    assert tab.refused == status
    assert "lobby" in room.open(ADA).screen


def test_a_poll_waits_for_news_or_else_gives_a_sign_of_life(room):
    sender = hello(room, code="ABCDEF")
    quiet = posted(room, "/poll", **sender)
    room.wait(limits.POLL_HELD - limits.TICK)
    assert quiet.sent == b""
    room.wait(limits.TICK)
    assert quiet.sent.endswith(b'{"number":1}')

    waiting = posted(room, "/poll", **sender)
    assert b" 409 " in posted(room, "/poll", **sender).sent
    room.table.setup = new_game("dodge-dice", (), None)
    room.table.notify()
    room.deliver()
    assert b"Dodge Dice" in waiting.sent


def test_a_late_request_of_an_earlier_call_is_not_obeyed(room):
    old, new = hello(room, code="ABCDEF"), hello(room, code="ABCDEF", call=2)
    join = {"kind": "join", "what": "Ada", "stamp": "", "edition": EDITION, "languages": "en"}
    for path in ("/hello", "/poll", "/intent"):
        assert b" 410 " in posted(room, path, **old, **join).sent
    assert room.table.seats == []
    posted(room, "/intent", **new, **join)
    assert room.table.has_name("Ada")


def test_a_change_is_saved_before_any_page_is_told():
    told = []
    room = Room(new_game("dodge-dice", (), None), save=lambda: told.append(link.sent))
    link = room.dial()
    join = hello(room, code="ABCDEF") | {"kind": "join", "what": "Ada", "stamp": ""}
    link.write(post(SITE, "/intent", json.dumps(join).encode()))
    assert told == [b""] and b"lobby" in link.sent


def test_a_page_between_two_polls_still_hears_why_the_table_closed(room):
    polling, sender, kept_alive = room.open("b" * 32), hello(room), room.connect(request("/ping"))
    room.server.close(Problem.PAUSED)
    kept_alive.write(post(SITE, "/poll", json.dumps(sender).encode()))
    assert polling.goodbye == "paused" and b"has paused the game" in kept_alive.sent
    room.wait(limits.LINGER + 1)
    assert kept_alive.closed and not room.server.busy


def test_a_page_of_another_edition_is_told_to_load_again(room):
    assert room.open(ADA, edition="0").goodbye == "version"


def test_bodies_with_odd_values():
    rng = random.Random(1)
    for _ in range(120):
        browsers.check(browsers.damaged(rng.randbytes(rng.choice((1, 5, 5, 9)))))


def test_requests_with_damaged_bytes():
    rng = random.Random(2)
    for _ in range(120):
        data = bytearray(rng.choice(browsers.requests()))
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(4)] = rng.randbytes(rng.randrange(4))
        browsers.check(bytes(data))
