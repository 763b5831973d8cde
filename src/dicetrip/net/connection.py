"""Reads HTTP requests from one connection, refuses those that break a limit, and writes replies."""

import re
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from typing import NamedTuple, Protocol

import h11

from dicetrip.match.table import Clock
from dicetrip.net import limits

Headers = Iterable[tuple[str, str]]

# A web site could point a name of its own at this computer, and so talk to it as to itself.
# These are addresses, and names that no public name server gives out.
_HOME = re.compile(
    r"(\d{1,3}(\.\d{1,3}){3}|localhost|[a-z0-9.-]{1,200}\.(local|home\.arpa|test))(:\d{1,5})?",
    re.ASCII,
)


class Link(Protocol):
    """A socket, as the server uses it. Neither method may call back before it returns."""

    site: str
    """The address and port at which the other end reached this computer."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Request(NamedTuple):
    method: str
    path: str
    headers: dict[str, str]
    """By their names in lower case."""
    body: bytes


class HttpError(Exception):
    """The request is refused with this status, and its connection ends."""

    def __init__(self, status: HTTPStatus) -> None:
        super().__init__(status)
        self.status = status


class ForeignHost(HttpError):
    """A page was asked for under a name that a web site could have pointed at this computer."""

    def __init__(self, request: Request) -> None:
        super().__init__(HTTPStatus.FORBIDDEN)
        self.request = request


class HttpConnection:
    """Each request gets one `respond` or `refuse`, at once or later."""

    def __init__(self, link: Link, address: str, clock: Clock) -> None:
        self.link, self.address = link, address
        self.deadline = clock() + limits.TIME_TO_ASK
        """When it is to be closed, unless a whole request arrives before."""
        self.rate = limits.RateLimit(clock())
        self.idle = False
        """Whether it is only kept alive for a next request, so that closing it loses nothing."""
        self._clock = clock
        self._http = h11.Connection(h11.SERVER, limits.HEAD_BYTES)
        self._request: Request | None = None
        self._ended = False

    def requests(self, data: bytes) -> Iterator[Request]:
        """Gives the requests that these bytes complete. Raises `HttpError`."""
        if self._ended or not data:
            return
        self.idle = False
        self._http.receive_data(data)
        while not self._ended and (event := self._next_event()) is not h11.NEED_DATA:
            if isinstance(event, h11.Request):
                self._request = _read_head(event)
            elif isinstance(event, h11.Data) and self._request:
                self._request = self._request._replace(body=self._request.body + event.data)
            elif isinstance(event, h11.EndOfMessage) and self._request:
                self.deadline = self._clock() + limits.IDLE
                yield self._request
            else:  # No browser sends more before it has its answer.
                raise HttpError(HTTPStatus.BAD_REQUEST)

    def respond(self, status: HTTPStatus, headers: Headers = (), body: bytes = b"") -> None:
        if self._ended or not self._request:
            return
        headers = [
            *headers,
            ("Content-Length", str(len(body))),
            ("X-Content-Type-Options", "nosniff"),
        ]
        bodiless = self._request.method == "HEAD" or status is HTTPStatus.NOT_MODIFIED
        response = (
            h11.Response(status_code=status, reason=status.phrase, headers=headers),
            h11.Data(b"" if bodiless else body),
            h11.EndOfMessage(),
        )
        self.link.send(b"".join(self._http.send(part) or b"" for part in response))
        self._request, self.deadline = None, self._clock() + limits.IDLE
        if self._http.states == {h11.CLIENT: h11.DONE, h11.SERVER: h11.DONE}:
            self._http.start_next_cycle()
            self.idle = True
        else:
            self._ended = True

    def refuse(self, status: HTTPStatus, headers: Headers = (), body: bytes = b"") -> None:
        """The link stays open for a moment, since closing it could lose the answer."""
        if not self._ended:
            head = f"HTTP/1.1 {status:d} {status.phrase}\r\nConnection: close\r\n"
            head += "".join(f"{name}: {value}\r\n" for name, value in headers)
            self.link.send(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            self._ended, self.deadline = True, self._clock() + limits.LINGER

    def close(self) -> None:
        self._ended = True
        self.link.close()

    def _next_event(self) -> object:
        try:
            return self._http.next_event()
        except h11.RemoteProtocolError as error:
            raise HttpError(HTTPStatus(error.error_status_hint)) from None


def _read_head(head: h11.Request) -> Request:
    """Raises `HttpError` unless it is within the limits, and from the host's own page."""
    # h11 limits only what it has to wait for.
    size = len(head.target) + sum(len(key) + len(value) for key, value in head.headers)
    if size > limits.HEAD_BYTES:
        raise HttpError(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
    method, path = head.method.decode(), head.target.decode().partition("?")[0]
    headers = {key.decode(): value.decode("latin-1") for key, value in head.headers}
    if method not in ("GET", "HEAD", "POST"):
        raise HttpError(HTTPStatus.METHOD_NOT_ALLOWED)
    host, posts = headers.get("host", "").lower(), method == "POST"
    origin = headers.get("origin", "" if posts else f"http://{host}")
    if method == "GET" and not _HOME.fullmatch(host):
        raise ForeignHost(Request(method, path, headers, b""))
    if not _HOME.fullmatch(host) or origin.lower() != f"http://{host}":
        raise HttpError(HTTPStatus.FORBIDDEN)
    if "transfer-encoding" in headers:
        raise HttpError(HTTPStatus.LENGTH_REQUIRED)
    if int(headers.get("content-length", 0)) > (limits.BODY_BYTES if posts else 0):
        raise HttpError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return Request(method, path, headers, b"")
