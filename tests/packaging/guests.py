"""A table for a packaged program to host, and a phone's part at it, played without a browser."""

import json
import re
import socket

from tests.packaging.desktop import eventually, write_opening
from tools.phones.scripted import Loopback

NAMES = ["Zoë", "Bo"]
TOKEN = "b" * 32


def leave_table(home, folder, game):
    """Gives a record and a port. Opening the record hosts the table there again."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    seats = [{"token": None, "left": False}, {"token": TOKEN, "left": False}]
    table = {"code": "K7QM2X", "hints": False, "seats": seats, "earlier": [], "port": port}
    remember(home, hosted={game: table})
    players = [{"name": name} for name in NAMES]
    return write_opening(folder / "table.dicetrip", id=game, players=players), port


def remember(home, **tables):
    home.mkdir(exist_ok=True)
    (home / "network.json").write_text(json.dumps({"version": 1} | tables))


def write_in_montana_by_phone(port):
    """Loads the page and all that it names, takes the guest's seat, and taps the state."""

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    eventually(listening)
    with Loopback(f"http://127.0.0.1:{port}/") as browser:
        named = re.findall(r'(?:href|src)="(/.*?)"', browser.get("/").decode())
        assert {"/transport.js", "/text.woff2"} <= set(named)
        assert all(map(browser.get, [*named, "/save.html"]))
        assert browser.open(TOKEN).intend("state", "MT")["next_stamp"]
