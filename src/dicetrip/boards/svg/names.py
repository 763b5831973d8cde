"""What an element of a map is called, and whether that says it is no area."""

import re
import unicodedata
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dicetrip.boards.areas import LONGEST_ID, LONGEST_NAME

_NAME_KEYS = (
    *("data-name", "name", "title", "aria-label", "data-title", "data-label", "inkscape:label"),
    *("data-name_en", "data-name-en", "name_en", "data-nom", "label", "serif:id", "xlink:title"),
    "figma:name",
)
_ID_KEYS = ("id", "data-id", "data-code", "data-iso")
# What drawing programs call things that nobody has named.
_AUTOMATIC = re.compile(
    r"(?:(?:path|g|rect|polygon|polyline|circle|ellipse|use|svg|layer|ebene|calque|capa|livello"
    r"|group|gruppe|groupe|grupo|shape|vector|rectangle|oval|fill|pfad|tracé|trazado|xmlid|svgid"
    r"|compound path|combined[ -]shape|patch|page|artboard|st|cls|fil|str)(?:[\d\W_]|copy)*"
    r"|_\d{6,}|[\W_]*)",
    re.IGNORECASE,
)
_WATER = "ocean|océan|oceano|océano|sea|water|lake|lac|lago|river|meer|see|seen|mer|wasser|agua"
_DECORATION = (
    "background|bg|backdrop|frame|border|boundary|boundaries|outline|coast|coastline|graticule"
    "|sphere|legend|key|label|text|title|compass|compass rose|north arrow|scale|scale ?bar"
    "|logo|shadow|separator|city|cities|marker|point|label point|road|decoration"
    "|hintergrund|rahmen|legende|fond|cadre|légende|fondo|leyenda"
)
_NO_AREA = re.compile(rf"(?:the |map )?(?:{_WATER}|{_DECORATION})s?(?: layer| box)?[\d ]*")
_WATERY = re.compile(rf"\b(?:{_WATER}|gulf|bay)s?\b|(?:see|meer)$")
_PREFIXED = re.compile(r"\w+[-. ](?=[^\W\d]{2})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{2,4})_")
_COPY = re.compile(r"_\d+_$|_\d{20,}_?$")


class ElementName(NamedTuple):
    id: str
    """As the file has it."""
    name: str
    """One that is meant for readers."""
    hint: str
    """The id in plain words, if a person chose it."""
    classes: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.name or self.hint

    @property
    def says_no_area(self) -> bool:
        return bool(_NO_AREA.fullmatch(_words(self.text)))

    @property
    def styled_as_no_area(self) -> bool:
        return any(_NO_AREA.fullmatch(_words(name).removesuffix("xx")) for name in self.classes)

    @property
    def sounds_like_water(self) -> bool:
        return bool(_WATERY.search(_words(self.text)))


def label_of(element: Element) -> ElementName:
    given = {key.lower(): value for key, value in element.attrib.items()}
    title = element.find("title")
    names = [given.get(key, "") for key in _NAME_KEYS]
    if title is not None:
        names.insert(2, title.text or "")
    if (described := element.find("desc/name")) is not None:
        names.append(described.text or "")
    names += [value for key, value in given.items() if key.endswith(("-name", ":name"))]
    ids = [one_line(given[key], LONGEST_ID) for key in _ID_KEYS if key in given]
    hints = (_COPY.sub("", _ESCAPE.sub(lambda code: chr(int(code[1], 16)), id)) for id in ids)
    return ElementName(
        ids[0] if ids else "",
        _first_chosen(names),
        _first_chosen([hint.replace("_", " ") for hint in hints if not _AUTOMATIC.fullmatch(hint)]),
        tuple(name for name in given.get("class", "")[:200].split() if _first_chosen([name])),
    )


def readable(hints: list[str]) -> list[str]:
    """The ids of a map's areas as names: without a prefix that all have, and with capitals."""
    while True:
        found = [_PREFIXED.match(hint) for hint in hints if hint]
        prefixes = {each[0] if each else "" for each in found}
        if len(prefixes) != 1 or not (prefix := prefixes.pop()):
            break
        hints = [hint.removeprefix(prefix) for hint in hints]
    return [_capitalized(hint) if hint.islower() else hint for hint in hints]


def _capitalized(hint: str) -> str:
    code = hint.isascii() and all(len(word) < 4 for word in re.split("[-. ]", hint))
    return one_line(hint.upper() if code else hint.title())


def one_line(text: str, longest: int = LONGEST_NAME) -> str:
    """The text without control characters, and cut to length."""
    spaced = " ".join(text[:2000].split())
    kept = (c for c in spaced[: longest * 2] if unicodedata.category(c) not in ("Cc", "Cs"))
    return "".join(kept).strip()[:longest].strip()


def _first_chosen(texts: list[str]) -> str:
    lines = (one_line(text) for text in texts if text)
    return next((line for line in lines if not _AUTOMATIC.fullmatch(line.lstrip("#"))), "")


def _words(text: str) -> str:
    return text.lower().replace("-", " ").replace("_", " ")
