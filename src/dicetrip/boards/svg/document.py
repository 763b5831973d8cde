"""Parses an SVG file's XML within limits. Nothing that the file refers to is opened."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from dicetrip.boards.files import BadBoard
from dicetrip.boards.svg import MOST_BYTES, begins_as_xml
from dicetrip.rules.boards import SIZES
from dicetrip.words import Phrase

MOST_ELEMENTS = 100_000
DEEPEST = 100


def too_intricate() -> BadBoard:
    return BadBoard(
        Phrase(
            "The drawing has too many parts. Choose a map with at most {most} areas,"
            " or simplify this one in a drawing program.",
            most=SIZES[-1],
        )
    )


def parse_svg(data: bytes) -> Element:
    """The root element. Tags lose their prefixes, and attributes keep theirs."""
    if len(data) > MOST_BYTES:
        raise BadBoard(
            Phrase("It is larger than 20 MB. Simplify the map, or choose a less detailed one.")
        )
    try:
        root = _Parser(data).parse()
    except expat.ExpatError as error:
        if not begins_as_xml(data):
            raise _not_svg() from None
        raise BadBoard(
            Phrase(
                "The SVG file is damaged at line {line}. Download or save it again.",
                line=error.lineno,
            )
        ) from None
    except (LookupError, ValueError):
        raise BadBoard(Phrase("Its text encoding can't be read. Save it again as UTF-8.")) from None
    return root


def _not_svg() -> BadBoard:
    return BadBoard(Phrase("It is not an SVG file. Download or save the map as plain SVG."))


class _Parser:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._references = data.count(b"&")
        self._tree = TreeBuilder()
        self._elements = self._depth = 0

    def parse(self) -> Element:
        # Without namespaces, since maps that were cut from web pages seldom declare theirs.
        parser = expat.ParserCreate()
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._tree.data
        parser.EntityDeclHandler = self._check_entity
        parser.AttlistDeclHandler = self._count
        parser.Parse(self._data.lstrip(), True)
        return self._tree.close()

    def _count(self, *_: object) -> None:
        self._elements += 1
        if self._elements > MOST_ELEMENTS or self._depth > DEEPEST:
            raise too_intricate()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._depth and tag.rpartition(":")[2] != "svg":
            raise _not_svg()
        self._depth += 1
        self._count()
        self._tree.start(tag.rpartition(":")[2], attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(tag.rpartition(":")[2])

    def _check_entity(self, _name: str, _parameter: bool, text: str | None, *_: object) -> None:
        """Illustrator abbreviates with entities. Nested or long ones could fill the memory."""
        if text and ("&" in text or len(text) * self._references > MOST_BYTES):
            raise BadBoard(
                Phrase("Its XML entities are nested or too long. Save it again as plain SVG.")
            )
