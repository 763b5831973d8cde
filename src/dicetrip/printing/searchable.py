"""Makes the text of Qt's PDFs copy and search as it was typed.

Where characters share a glyph, Qt records the lowest: a tab for every space, and for 山 the radical
that looks like it. The table that says so is plain text, and mending it moves no byte.
"""

import re
import unicodedata

_TABLE = re.compile(rb"beginbfrange\n[0-9A-Fa-f<>\[\]\s]*endbfrange")
_CHARACTERS = re.compile(rb"\[[^\]]*\]")
_CHARACTER = re.compile(rb"<([0-9A-Fa-f]{4})>")
_KANGXI_RADICALS = range(0x2F00, 0x2FD6)
_MEANT = {ord("\t"): " "} | {
    code: unicodedata.normalize("NFKC", chr(code)) for code in _KANGXI_RADICALS
}


def searchable(pdf: bytes) -> bytes:
    return _TABLE.sub(lambda table: _CHARACTERS.sub(_mend_list, table[0]), pdf)


def _mend_list(characters: re.Match[bytes]) -> bytes:
    return _CHARACTER.sub(_mend, characters[0])


def _mend(character: re.Match[bytes]) -> bytes:
    meant = _MEANT.get(int(character[1], 16))
    return b"<%04X>" % ord(meant) if meant else character[0]
