"""One browser's connection: requests for files, and perhaps then a WebSocket."""

import re
from collections.abc import Iterator
from http import HTTPStatus

import h11
import wsproto
from wsproto import events
from wsproto.connection import ConnectionState
from wsproto.utilities import RemoteProtocolError

from dicetrip.net import limits
from dicetrip.net.limits import GUEST_MESSAGE_BYTES, SILENCE, Allowance
from dicetrip.net.static import StaticFiles
from dicetrip.net.wire import Goodbye, Link, Message, Reader, encode
from dicetrip.present.browser.reasons import Reason
from dicetrip.words.catalogs import best_language

# A web site could point a name of its own at this computer, and so talk to it as to itself.
# These are addresses, and names that no public name server gives out.
_HOME = re.compile(
    r"(\d{1,3}(\.\d{1,3}){3}|localhost|[a-z0-9.-]{1,200}\.(local|home\.arpa|test))(:\d{1,5})?",
    re.ASCII,
)
# Older Safaris don't count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_ALWAYS = (
    ("Cache-Control", "no-cache"),
    ("Vary", "Accept-Encoding, Accept-Language"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
)
_HANDSHAKE = (b"host", b"connection", b"upgrade", b"sec-websocket-key", b"sec-websocket-version")
_MOST_LANGUAGES = 8


class _Refused(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


class HttpConnection:
    def __init__(self, link: Link, files: StaticFiles, now: float) -> None:
        self.link = link
        self.deadline = now + limits.TIME_TO_ASK
        """When the connection is to be closed, unless something whole arrives before."""
        self._files = files
        self._http = h11.Connection(h11.SERVER, limits.REQUEST_BYTES)
        self._socket: wsproto.WSConnection | None = None
        self._reader = Reader(GUEST_MESSAGE_BYTES)
        self._allowance = Allowance(now)
        self._ended = False

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        """Answers requests, and gives the WebSocket's messages. Raises `Goodbye`."""
        if self._ended or not data:
            return
        if self._socket is None:
            data = self._serve(data, now)
        if self._socket and data:
            self._socket.receive_data(data)
            yield from self._messages(self._socket, now)

    def say(self, kind: str, **fields: object) -> None:
        if self._socket and self._socket.state is ConnectionState.OPEN:
            text = encode(kind, **fields).decode()
            self.link.send(self._socket.send(events.TextMessage(text)))

    def _serve(self, data: bytes, now: float) -> bytes:
        """Returns whatever came after a WebSocket's handshake."""
        self._http.receive_data(data)
        try:
            while not self._ended and (request := self._next_request()):
                self._spend(now)
                self._answer(request, now)
                if self._socket:
                    return self._http.trailing_data[0]
        except _Refused as refused:
            status = refused.status
            head = f"HTTP/1.1 {status:d} {status.phrase}\r\nConnection: close\r\n"
            self.link.send(f"{head}Content-Length: 0\r\n\r\n".encode())
            self._end(now + limits.LAST_WORDS)
        return b""

    def _next_request(self) -> h11.Request | None:
        try:
            request = self._http.next_event()
            if not isinstance(request, h11.Request):
                return None
            if request.method not in (b"GET", b"HEAD"):
                raise _Refused(HTTPStatus.METHOD_NOT_ALLOWED)
            if not isinstance(self._http.next_event(), h11.EndOfMessage):
                raise _Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except h11.RemoteProtocolError as error:
            raise _Refused(HTTPStatus(error.error_status_hint)) from None
        # h11 limits only what it has to wait for.
        size = len(request.target) + sum(len(key) + len(value) for key, value in request.headers)
        if size > limits.REQUEST_BYTES:
            raise _Refused(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        return request

    def _answer(self, request: h11.Request, now: float) -> None:
        asked = {key.decode(): value.decode("latin-1") for key, value in request.headers}
        host, path = asked.get("host", "").lower(), request.target.decode().partition("?")[0]
        origin = asked.get("origin", "" if path == "/line" else f"http://{host}")
        if not _HOME.fullmatch(host) or origin.lower() != f"http://{host}":
            raise _Refused(HTTPStatus.FORBIDDEN)
        if path == "/line":
            self._shake_hands(request)
            self.deadline = now + limits.TIME_TO_ASK
            return
        status, headers, body = self._look_up(path, asked)
        headers += [*_ALWAYS, ("Content-Security-Policy", _POLICY.format(host=host))]
        sent = body if status is HTTPStatus.OK and request.method == b"GET" else b""
        response = (
            h11.Response(status_code=status, reason=status.phrase, headers=headers),
            h11.Data(sent),
            h11.EndOfMessage(),
        )
        self.link.send(b"".join(self._http.send(part) or b"" for part in response))
        self.deadline = now + limits.IDLE
        if self._http.states == {h11.CLIENT: h11.DONE, h11.SERVER: h11.DONE}:
            self._http.start_next_cycle()
        else:
            self._end(self.deadline)

    def _look_up(
        self, path: str, asked: dict[str, str]
    ) -> tuple[HTTPStatus, list[tuple[str, str]], bytes]:
        tags = asked.get("accept-language", "").split(",")[:_MOST_LANGUAGES]
        file = self._files.find(path, best_language(tag.partition(";")[0] for tag in tags))
        if file is None:
            # A page that has lost its line knocks here until the host answers.
            status = HTTPStatus.OK if path == "/knock" else HTTPStatus.NOT_FOUND
            return status, [("Content-Length", "0")], b""
        headers, body = [("Content-Type", file.kind), ("ETag", file.tag)], file.body
        if "gzip" in asked.get("accept-encoding", ""):
            headers, body = [*headers, ("Content-Encoding", "gzip")], file.packed
        known = asked.get("if-none-match") == file.tag
        headers.append(("Content-Length", str(len(body))))
        return HTTPStatus.NOT_MODIFIED if known else HTTPStatus.OK, headers, body

    def _shake_hands(self, request: h11.Request) -> None:
        socket = wsproto.WSConnection(wsproto.ConnectionType.SERVER)
        headers = [(key, value) for key, value in request.headers if key in _HANDSHAKE]
        try:
            socket.initiate_upgrade_connection(headers, "/line")
        except (RemoteProtocolError, UnicodeError):
            raise _Refused(HTTPStatus.BAD_REQUEST) from None
        next(socket.events())
        self.link.send(socket.send(events.AcceptConnection()))
        self._socket = socket

    def _messages(self, socket: wsproto.WSConnection, now: float) -> Iterator[Message]:
        for event in socket.events():
            # A message's last frame is counted with the message.
            if getattr(event, "frame_finished", True) and not getattr(event, "message_finished", 0):
                self._spend(now)
            if isinstance(event, events.TextMessage):
                line = event.data + "\n" * event.message_finished
                for message in self._reader.feed(line.encode()):
                    self._spend(now)
                    self.deadline = now + SILENCE
                    yield message
            elif isinstance(event, events.Ping):
                self.link.send(socket.send(event.response()))
            elif isinstance(event, events.CloseConnection):
                self.link.send(socket.send(event.response()))
                raise Goodbye(Reason.CLOSED)
            elif not isinstance(event, events.Pong):
                raise Goodbye(Reason.MALFORMED)

    def _spend(self, now: float) -> None:
        if not self._allowance.spend(now):
            raise Goodbye(Reason.TOO_FAST)

    def _end(self, deadline: float) -> None:
        """Closing at once could lose the answer that is still on its way."""
        self._ended, self.deadline = True, deadline
