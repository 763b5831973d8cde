"""The fixed list of files that a browser can get. No request ever names a path on disk."""

import gzip
import json
import zlib
from functools import cached_property
from html import escape
from string import Template
from typing import NamedTuple

from dicetrip.present.browser.screens import opening_words
from dicetrip.present.scene import Cue
from dicetrip.resources import resource
from dicetrip.words import Language, speaking

_SCRIPTS = (
    *("main", "app", "line", "dom", "art", "parts", "door", "play", "ending", "night"),
    *("america", "map", "risk", "keys", "entry", "dodge", "wardrobe"),
    *("sound", "reveal", "deal", "rules", "keep"),
)
_STYLES = ("page", "america", "dodge")
_SOURCES = {
    **{f"/{name}.js": ("phone", f"{name}.js") for name in _SCRIPTS},
    **{f"/{name}.css": ("phone", f"{name}.css") for name in _STYLES},
    **{f"/{cue}.wav": ("sounds", f"{cue}.wav") for cue in Cue},
    **{f"/{name}.woff2": ("phone", f"{name}.woff2") for name in ("text", "bold")},
    "/icon.svg": ("icons", "dicetrip.svg"),
}
_KINDS = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "wav": "audio/wav",
    "woff2": "font/woff2",
    "svg": "image/svg+xml",
}


class StaticFile(NamedTuple):
    kind: str
    body: bytes
    packed: bytes
    tag: str
    """Changes with the body, so that a browser never runs a stale script."""

    @classmethod
    def of(cls, suffix: str, body: bytes) -> "StaticFile":
        return cls(_KINDS[suffix], body, gzip.compress(body, 6), f'W/"{zlib.crc32(body):x}"')


class StaticFiles:
    def __init__(self, colors: str) -> None:
        """`colors` is the style sheet that gives the page the window's themes."""
        self._made = {"/colors.css": StaticFile.of("css", colors.encode())}

    def find(self, path: str, reader: Language) -> StaticFile | None:
        if path == "/":
            return self._page(reader)
        if path in _SOURCES and path not in self._made:
            body = resource(*_SOURCES[path]).read_bytes()
            self._made[path] = StaticFile.of(path.rpartition(".")[2], body)
        return self._made.get(path)

    @cached_property
    def edition(self) -> str:
        """A page that stayed open while the host was upgraded has another, and loads again."""
        scripts = (resource("phone", f"{name}.js").read_bytes() for name in _SCRIPTS)
        return f"{zlib.crc32(b''.join(scripts)):x}"

    @cached_property
    def tokens(self) -> object:
        """The drawings that players wear."""
        return json.loads(resource("icons", "tokens.json").read_bytes())

    def _page(self, reader: Language) -> StaticFile:
        with speaking(reader):
            facts = opening_words() | {"language": reader.code, "edition": self.edition}
        page = Template(resource("phone", "index.html").read_text("utf-8")).substitute(
            {key: escape(text) for key, text in facts.items()},
            # All at once, and not as each is found to import the next.
            scripts="".join(f'<link rel="modulepreload" href="/{n}.js">' for n in _SCRIPTS),
        )
        return StaticFile.of("html", page.encode())
