"""Serves the page's files from a fixed list. No request ever names a path on disk."""

import gzip
import json
import zlib
from base64 import b64encode
from functools import cached_property
from hashlib import sha256
from html import escape
from http import HTTPStatus
from string import Template
from typing import NamedTuple

from dicetrip.net.connection import HttpConnection, Request
from dicetrip.present.browser.screens import opening_words
from dicetrip.present.scene import Cue
from dicetrip.resources import resource
from dicetrip.words import Language, speaking, tr
from dicetrip.words.catalogs import best_language

_CONTENT_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "wav": "audio/wav",
    "woff2": "font/woff2",
    "svg": "image/svg+xml",
}
_ANY_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_PAGE_POLICY = (
    "script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; frame-src 'self'; frame-ancestors 'none'"
)
_FRAME_POLICY = (
    "script-src 'sha256-{digest}'; sandbox allow-scripts allow-downloads; frame-ancestors 'self'"
)
_WRONG_NAME_POLICY = "style-src 'unsafe-inline'; frame-ancestors 'none'"
_NOT_SERVED = ("index.html", "wrong-name.html", "save.js", "types.js")
_MOST_LANGUAGES = 8


class StaticFile(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes
    etag: str
    """Changes with the body, so that a browser never runs a stale script."""
    policy: str = _PAGE_POLICY

    @classmethod
    def of(cls, suffix: str, body: bytes) -> "StaticFile":
        return cls(
            _CONTENT_TYPES[suffix], body, gzip.compress(body, 6), f'W/"{zlib.crc32(body):x}"'
        )


class StaticFiles:
    def __init__(self, colors: str) -> None:
        """`colors` is the style sheet that gives the page the window's themes."""
        self._loaded = {"/colors.css": StaticFile.of("css", colors.encode())}

    def serve(self, connection: HttpConnection, request: Request) -> None:
        file = self._find(request)
        if file is None:
            connection.respond(HTTPStatus.NOT_FOUND)
            return
        headers = {
            "Content-Security-Policy": f"{_ANY_POLICY}; {file.policy}",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Content-Type": file.content_type,
            "ETag": file.etag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding, Accept-Language",
        }
        body = file.body
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"], body = "gzip", file.gzipped
        known = request.headers.get("if-none-match") == file.etag
        status = HTTPStatus.NOT_MODIFIED if known else HTTPStatus.OK
        connection.respond(status, headers.items(), body)

    @cached_property
    def edition(self) -> str:
        """A page that stayed open while the host was upgraded has another, and loads again."""
        scripts = (resource(*self._sources[path]).read_bytes() for path in self._modules)
        return f"{zlib.crc32(b''.join(scripts)):x}"

    @cached_property
    def tokens(self) -> object:
        """The drawings that players wear."""
        return json.loads(resource("icons", "tokens.json").read_bytes())

    @cached_property
    def _sources(self) -> dict[str, tuple[str, str]]:
        """Each path's folder and name among the resources."""
        names = sorted(
            path.name
            for path in resource("phone").iterdir()
            if path.name.partition(".")[2] in _CONTENT_TYPES and path.name not in _NOT_SERVED
        )
        return {
            **{f"/{name}": ("phone", name) for name in names},
            **{f"/{cue}.wav": ("sounds", f"{cue}.wav") for cue in Cue},
            "/icon.svg": ("icons", "dicetrip.svg"),
        }

    @property
    def _modules(self) -> list[str]:
        return [path for path in self._sources if path.endswith(".js")]

    def _find(self, request: Request) -> StaticFile | None:
        path = request.path
        if path == "/":
            return self._page(language_of(request.headers.get("accept-language", "")))
        if path == "/save.html":
            return _saving_frame()
        if path in self._sources and path not in self._loaded:
            body = resource(*self._sources[path]).read_bytes()
            self._loaded[path] = StaticFile.of(path.rpartition(".")[2], body)
        return self._loaded.get(path)

    def _page(self, reader: Language) -> StaticFile:
        with speaking(reader):
            facts = opening_words() | {"language": reader.code, "edition": self.edition}
        page = Template(resource("phone", "index.html").read_text("utf-8")).substitute(
            {key: escape(text) for key, text in facts.items()},
            # All at once, and not as each is found to import the next.
            scripts="".join(f'<link rel="modulepreload" href="{path}">' for path in self._modules),
        )
        return StaticFile.of("html", page.encode())


def refuse_name(connection: HttpConnection, request: Request) -> None:
    """Refuses a host name, with a page that gives the address to use in its place.

    A hostile site may read it. So it holds only the address that this request has just reached.
    """
    reader = language_of(request.headers.get("accept-language", ""))
    with speaking(reader):
        facts = {
            "language": reader.code,
            "heading": tr("Almost there"),
            "advice": tr("Open this address instead, or scan the host's QR code:"),
            "site": connection.link.site,
        }
    template = Template(resource("phone", "wrong-name.html").read_text("utf-8"))
    page = template.substitute({key: escape(text) for key, text in facts.items()})
    headers = {
        "Content-Security-Policy": f"{_ANY_POLICY}; {_WRONG_NAME_POLICY}",
        "Content-Type": _CONTENT_TYPES["html"],
        "Cache-Control": "no-store",
    }
    connection.refuse(HTTPStatus.FORBIDDEN, headers.items(), page.encode())


def _saving_frame() -> StaticFile:
    """For keep.js. It has no origin, so it could not fetch its script, and holds it instead."""
    script = resource("phone", "save.js").read_text("utf-8")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    file = StaticFile.of("html", f"<!doctype html><script>{script}</script>".encode())
    return file._replace(policy=_FRAME_POLICY.format(digest=digest))


def language_of(accepted: str) -> Language:
    """The best of ours for a list such as "de-AT,en;q=0.8"."""
    tags = accepted.split(",")[:_MOST_LANGUAGES]
    return best_language(tag.partition(";")[0] for tag in tags)
