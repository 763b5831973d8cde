"""Keeps the translations in step with the source: see docs/translation.md.

python tools/languages.py extract FILE   write every text to a template
python tools/languages.py update [TAG]   bring each .po file up to date, and start one for TAG
python tools/languages.py compile        make the .mo files that the game reads
python tools/languages.py check          list all that is missing, wrong or out of date
"""

import re
import sys
from collections.abc import Iterator, Sequence
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dicetrip import __version__
from dicetrip.rules.boards import shipped_board, shipped_ids
from dicetrip.words.areas import PLURALS, reworded

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "dicetrip"
FOLDER = ROOT / "resources" / "languages"
HELP = ROOT / "resources" / "help"
# How the names end of the facts that a translation may inflect: colors, and areas in reasons.
_INFLECTED = ("color", "here", "neighbor", "blocker", "spot")

_Keywords = dict[str, tuple[int | tuple[int, str], ...]]
_Found = tuple[str, int, str | tuple[str, ...], list[str], str | None]
"""A file, a line, a text or its forms, notes for translators, and a context."""

# Which arguments of each function in `dicetrip.words` are texts, counted from 1.
KEYWORDS: _Keywords = {
    "tr": (1,),
    "N_": (1,),
    "Phrase": (1,),
    "trn": (1, 2),
    "Counted": (1, 2),
    "tr_as": ((1, "c"), 2),
}
# The same for `dicetrip.words.areas`, whose texts are translated once for each word.
AREA_KEYWORDS: _Keywords = {"tr_area": (2,), "trn_area": (2, 3), "N_area": (1,), "AreaPhrase": (2,)}
_MNEMONIC = re.compile(r"&\w")


def extract(source: Path = SOURCE) -> Catalog:
    template = Catalog(project="Dicetrip", version=__version__, fuzzy=False)
    for file, line, text, notes, context in _texts_to_translate(source):
        message = template.add(text, None, [(file, line)], auto_comments=notes, context=context)
        # Facts go in braces. Babel would take "17% risk" for a format too.
        message.flags.discard("python-format")
    return template


def _texts_to_translate(source: Path) -> Iterator[_Found]:
    yield from _marked(source, KEYWORDS)
    for file, line, text, notes, _ in _marked(source, AREA_KEYWORDS):
        for word in PLURALS:
            forms = tuple(reworded(word, form) for form in _forms(text))
            yield file, line, forms if forms[1:] else forms[0], notes, word
    for board in map(shipped_board, shipped_ids() if source == SOURCE else ()):
        assert board.shipping
        for title in (board.name, board.shipping.full_name, board.shipping.description):
            yield f"maps/{board.id}", 0, title, [], None
        for area in board.areas:
            yield f"maps/{board.id}", 0, area.name, [], board.word


def _marked(source: Path, keywords: _Keywords) -> Iterator[_Found]:
    # Reading a file is far quicker than Babel's search of it.
    calls = re.compile(rf"\b({'|'.join(keywords)})\(")
    for path in sorted(source.rglob("*.py")):
        if calls.search(path.read_text(encoding="utf-8")):
            for found in extract_from_file("python", path, keywords, ["Translators:"]):
                yield path.relative_to(source).as_posix(), *found


def update(folder: Path, template: Catalog, *new: str) -> None:
    for path in {*folder.glob("*.po"), *(folder / f"{tag}.po" for tag in new)}:
        catalog = read(path) if path.exists() else Catalog(path.stem, fuzzy=False)
        catalog.update(template, update_creation_date=False)
        write(path, catalog)


def compile_all(folder: Path) -> None:
    """A text whose translation is missing, or marked fuzzy, stays in English."""
    for path in folder.glob("*.po"):
        path.with_suffix(".mo").write_bytes(compiled(read(path)))


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalog)
    return file.getvalue()


def faults(folder: Path, template: Catalog, pages: Path = HELP) -> Iterator[str]:
    for path in sorted(folder.glob("*.po")):
        catalog, binary = read(path), path.with_suffix(".mo")
        for source in filter(lambda message: message.id, template):
            if fault := _fault_of(source, catalog.get(source.id, source.context)):
                yield f"{path.name}: {fault}: {source.id!r}"
        if not binary.exists() or _texts(binary.read_bytes()) != _texts(compiled(catalog)):
            yield f"{binary.name}: out of date, so compile it"
        for page in sorted(pages.glob("*.md")):
            theirs = folder / path.stem / page.name
            if not theirs.exists():
                yield f"{path.stem}/{page.name}: missing"
            elif _outline(theirs) != _outline(page):
                yield f"{path.stem}/{page.name}: not the English page's headings, rows and links"


def _fault_of(source: Message, message: Message | None) -> str:
    english = _forms(source.id)
    if not message or _forms(message.id) != english or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    known = set().union(*map(_facts, english))
    for number, form in enumerate(_forms(message.string)):
        try:
            facts = _facts(form)
        except ValueError:
            return "unmatched braces"
        # A singular may spell its count out.
        needed = _facts(english[min(number, len(english) - 1)])
        spelled = {fact for fact in needed if fact[0] == "count" and english[1:] and not number}
        if not needed - spelled <= facts <= known:
            return "other facts than the English"
        if len(_MNEMONIC.findall(form)) != len(_MNEMONIC.findall(english[0])):
            return "another number of & than the English"
    return ""


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or [""])


def _facts(text: str) -> set[tuple[str, str | None]]:
    """Each name in braces, with its format."""
    return {
        (name, "" if name.endswith(_INFLECTED) and spec == "inflected" else spec)
        for _, name, spec, _ in Formatter().parse(text)
        if name is not None
    }


def _texts(binary: bytes) -> object:
    """Without the header, which names the Babel that wrote it."""
    return {**vars(GNUTranslations(BytesIO(binary)))["_catalog"], "": ""}


def _outline(page: Path) -> list[str]:
    """What a translation has in common with its page, so that a new section is missed."""
    text = page.read_text(encoding="utf-8")
    marks = re.findall(r"^(?:#+ |\||- |\d+\. )", text, re.MULTILINE)
    return marks + sorted(re.findall(r"\]\(([^#)]*)", text))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)


def main(arguments: list[str]) -> str | None:
    match arguments:
        case ["extract", file]:
            write(Path(file), extract())
        case ["update", *new]:
            update(FOLDER, extract(), *new)
        case ["compile"]:
            compile_all(FOLDER)
        case ["check"]:
            return "\n".join(faults(FOLDER, extract())) or None
        case _:
            return __doc__
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
