"""The web server of a hosted table: it routes requests, and holds each page's poll until news.

It opens no socket and sets no timer. Its owner calls `connected`, `received` and `lost`, and
`tick` while the server is `busy`. docs/network.md lists the requests.
"""

import re
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple

from dicetrip.match.change import Changes
from dicetrip.match.table import Table
from dicetrip.net import limits
from dicetrip.net.admission import Admission, Claim, Visitor
from dicetrip.net.client import Client, send_goodbye, send_json
from dicetrip.net.connection import ForeignHost, HttpConnection, HttpError, Link, Request
from dicetrip.net.downloads import Downloads, DrawSheet
from dicetrip.net.guests import Guests
from dicetrip.net.static import StaticFiles, language_of, refuse_name
from dicetrip.present.browser.patches import Patch
from dicetrip.present.browser.problems import Problem
from dicetrip.present.podium import is_class
from dicetrip.present.presenter import Think
from dicetrip.present.scene import Intent
from dicetrip.rules.fields import BadField, optional, required, typed
from dicetrip.rules.strict_json import BadJson, parse

_Fields = dict[str, Any]
_TOKEN = re.compile(r"[0-9a-f]{32}")


class ServerHooks(NamedTuple):
    """What the server needs of the program around it."""

    save: Callable[[], object]
    """Is called when the table has changed, before any browser is told of it."""
    wake: Callable[[], object]
    """Asks for `catch_up` to be called soon, and says that the claims may have changed."""
    think: Think
    draw: DrawSheet


class Server:
    def __init__(self, table: Table, files: StaticFiles, hooks: ServerHooks) -> None:
        self._table, self._files, self._hooks, self._clock = table, files, hooks, table.clock
        self._connections: dict[Link, HttpConnection] = {}
        self._clients: dict[tuple[str, str], Client] = {}
        """By token and tab, in the order of their hellos."""
        self._closed: Problem | None = None
        self._admission = Admission(table, limits.WrongCodes())
        self._guests = Guests(
            table, self._admission, self._clients.values(), hooks.think, self._mark_stale
        )
        self._downloads = Downloads(table, hooks.think, hooks.draw)
        self._routes = {
            "/hello": self._hello,
            "/poll": self._poll,
            "/intent": self._intent,
            "/keep": self._keep,
        }
        self._stop_watching = table.watch(self._follow)

    @property
    def busy(self) -> bool:
        """Whether anything waits for `tick`."""
        if self._connections or self._closed:
            return bool(self._connections)
        return bool(self._clients or self._guests.any_seated or self.claims)

    @property
    def claims(self) -> list[Claim]:
        """Those that wait for the host's `answer`, the oldest first."""
        return self._admission.claims

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        self._guests.answer(claim, agreed=agreed)

    def connected(self, link: Link, address: str) -> None:
        everyone = list(self._connections.values())
        neighbors = [other for other in everyone if other.address == address]
        crowd = neighbors if len(neighbors) >= limits.CONNECTIONS_PER_ADDRESS else everyone
        if crowd is neighbors or len(everyone) >= limits.CONNECTIONS:
            spare = min((c for c in crowd if c.idle), key=lambda c: c.deadline, default=None)
            if spare is None:
                link.close()
                return
            self.lost(spare.link)
        self._connections[link] = HttpConnection(link, address, self._clock)

    def received(self, link: Link, data: bytes) -> None:
        if not (connection := self._connections.get(link)):
            return
        try:
            for request in connection.requests(data):
                self._route(connection, request)
        except ForeignHost as error:
            refuse_name(connection, error.request)
        except HttpError as error:
            connection.refuse(error.status)

    def lost(self, link: Link) -> None:
        if connection := self._connections.pop(link, None):
            connection.close()
            for key, client in list(self._clients.items()):
                if client.poll is connection:  # The page was closed, or will say hello again.
                    del self._clients[key]

    def tick(self) -> None:
        now = self._clock()
        for key, client in list(self._clients.items()):
            if client.poll and now - client.heard >= limits.POLL_HELD:
                if client.behind:
                    self._mark_stale(client.visitor.token)
                else:
                    client.end_poll()
            elif now - client.heard > limits.SILENCE:
                del self._clients[key]
        for connection in list(self._connections.values()):
            if now > connection.deadline:
                self.lost(connection.link)
        if not self._closed:
            if self._admission.drop_lapsed():
                self._mark_all_stale()
            self._guests.take_attendance()

    def catch_up(self) -> bool:
        """Brings one page up to date, so that none holds up the window. Whether there was one."""
        client = next((c for c in self._clients.values() if c.stale and c.poll), None)
        if client and (patches := self._patches(client)):
            client.end_poll(patches)
        return client is not None

    def close(self, problem: Problem) -> None:
        """Tells every page why. Connections linger, for a page that is between two polls."""
        self._stop_watching()
        self._closed = problem
        for key in list(self._clients):
            self._dismiss(key, problem)
        for connection in self._connections.values():
            connection.deadline = self._clock() + limits.LINGER

    def _follow(self, changes: Changes) -> None:
        self._hooks.save()
        self._guests.follow(changes)
        mover, seats = changes.mover, self._table.seats
        # In a class, telling everyone of every Done at once would take 32 times 32 screens a roll.
        can_wait = mover is not None and is_class(len(seats)) and not changes[None].moved
        if mover is None or not (changes.secret or can_wait):
            self._mark_all_stale()
            return
        self._mark_stale(seats[mover].token)
        if not changes.secret:
            for client in self._clients.values():
                client.behind = True

    def _mark_stale(self, token: str | None) -> None:
        for (own, _), client in self._clients.items():
            client.stale |= own == token
        self._hooks.wake()

    def _mark_all_stale(self) -> None:
        for client in self._clients.values():
            client.stale = True
        self._hooks.wake()

    def _route(self, connection: HttpConnection, request: Request) -> None:
        # A poll is answered only when the server chooses, so it can't come too often.
        is_poll = (request.method, request.path) == ("POST", "/poll")
        if not (is_poll or connection.rate.allows(self._clock())):
            raise HttpError(HTTPStatus.TOO_MANY_REQUESTS)
        if self._closed:
            self._turn_away(connection, request, self._closed)
        elif request.method == "POST":
            self._post(connection, request)
        elif request.path == "/ping":
            send_json(connection)
        else:
            self._files.serve(connection, request)

    def _post(self, connection: HttpConnection, request: Request) -> None:
        if not (handle := self._routes.get(request.path)):
            raise HttpError(HTTPStatus.NOT_FOUND)
        try:
            handle(connection, typed(parse(request.body), dict, "body"))
        except (BadJson, BadField):
            raise HttpError(HTTPStatus.BAD_REQUEST) from None

    def _turn_away(self, connection: HttpConnection, request: Request, problem: Problem) -> None:
        if request.method != "POST":
            raise HttpError(HTTPStatus.SERVICE_UNAVAILABLE)
        send_goodbye(connection, problem, language_of(request.headers.get("accept-language", "")))
        connection.deadline = self._clock() + limits.LINGER

    def _hello(self, connection: HttpConnection, fields: _Fields) -> None:
        """Starts a page's call, and sends its whole screen."""
        key, call, code = _key(fields), required(fields, "call", int), optional(fields, "code", str)
        reader, token = language_of(required(fields, "languages", str)), key[0]
        chosen = optional(fields, "chosen", int) or 0
        if required(fields, "edition", str) != self._files.edition:
            send_goodbye(connection, Problem.VERSION, reader)
            return
        if earlier := self._clients.get(key):
            if earlier.call >= call:
                raise HttpError(HTTPStatus.GONE)
            self._dismiss(key, Problem.REPLACED)
        # Each tab's poll takes one of the six connections that its browser allows itself.
        tabs = {other: c.chosen for other, c in self._clients.items() if other[0] == token}
        if len(tabs) >= limits.TABS:
            oldest = min(tabs, key=tabs.__getitem__)
            if chosen < tabs[oldest]:
                send_goodbye(connection, Problem.REPLACED, reader)
                return
            self._dismiss(oldest, Problem.REPLACED)
        if not self._guests.seat_of(token) and self._too_many_unseated(connection.address):
            send_goodbye(connection, Problem.BUSY, reader)
            return
        visitor = Visitor(token, connection.address)
        client = self._clients[key] = Client(visitor, reader, call, chosen, self._clock())
        self._guests.greet(client, code)
        client.reply(connection, self._patches(client))

    def _poll(self, connection: HttpConnection, fields: _Fields) -> None:
        """Is answered when the page's screen changes, or else shortly, as a sign of life."""
        client, seen = self._client(fields), optional(fields, "seen", str)
        if client.poll:
            raise HttpError(HTTPStatus.CONFLICT)
        client.poll, client.heard = connection, self._clock()
        ended = self._table.latest_finished
        if client.seat and ended and seen == ended.id:
            client.seat.seat.result_unseen = False
        if client.stale:
            self._hooks.wake()

    def _intent(self, connection: HttpConnection, fields: _Fields) -> None:
        """Does what the guest pressed, and answers with the change to their screen."""
        client = self._client(fields)
        intent = Intent(required(fields, "kind", str), required(fields, "what", str))
        stamp, code = required(fields, "stamp", str), optional(fields, "code", str) or ""
        next_stamp = self._guests.obey(client, intent, stamp, code)
        self._mark_stale(client.visitor.token)
        client.reply(connection, self._patches(client), next_stamp=next_stamp)
        if client.seat and client.seat.seat.result_unseen:
            client.end_poll()  # The next one says that the game's end was seen.

    def _keep(self, connection: HttpConnection, fields: _Fields) -> None:
        self._downloads.serve(connection, self._guests.seat_of(required(fields, "token", str)))

    def _client(self, fields: _Fields) -> Client:
        client = self._clients.get(_key(fields))
        if client is None or client.call != required(fields, "call", int):
            raise HttpError(HTTPStatus.GONE)
        return client

    def _patches(self, client: Client) -> list[Patch]:
        return client.changes_to(self._guests.screen(client) | {"tokens": self._files.tokens})

    def _too_many_unseated(self, address: str) -> bool:
        unseated = [c.visitor.address for c in self._clients.values() if not c.seat]
        return (
            len(unseated) >= limits.UNSEATED
            or unseated.count(address) >= limits.UNSEATED_PER_ADDRESS
        )

    def _dismiss(self, key: tuple[str, str], problem: Problem) -> None:
        client = self._clients.pop(key)
        if client.poll:
            send_goodbye(client.poll, problem, client.reader)


def _key(fields: _Fields) -> tuple[str, str]:
    """The token, which all of a browser's tabs share, and the tab's own name."""
    token = required(fields, "token", str)
    if not _TOKEN.fullmatch(token):
        raise HttpError(HTTPStatus.BAD_REQUEST)
    return token, required(fields, "tab", str)
