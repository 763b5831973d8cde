"""What a guest needs in order to join: an address and a code, short enough to read out."""

import re
import secrets
import unicodedata
from ipaddress import IPv4Address
from typing import NamedTuple

USUAL_PORT = 27460
# Without 0, O, 1, I and L, which are mistaken for one another.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6
_FORM = re.compile(
    r"\s*(\d{1,3}(?:\.\d{1,3}){3})(?::(\d{1,5}))?[\s/,]+(\w{3})[\s-]*(\w{3})[\s.]*", re.ASCII
)


class Invitation(NamedTuple):
    address: str
    port: int
    code: str

    def __str__(self) -> str:
        return f"{self.place} {self.spaced_code}"

    @property
    def place(self) -> str:
        return self.address if self.port == USUAL_PORT else f"{self.address}:{self.port}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]}-{self.code[3:]}"


def read_invitation(text: str) -> Invitation | None:
    """Reads what someone typed, in any letter case, or None if it is no invitation."""
    found = _FORM.fullmatch(unicodedata.normalize("NFKC", text))
    if not found:
        return None
    try:
        address = IPv4Address(found[1])
    except ValueError:
        return None
    port = int(found[2] or USUAL_PORT)
    code = (found[3] + found[4]).upper()
    return Invitation(str(address), port, code) if 0 < port < 1 << 16 else None


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def new_token() -> str:
    return secrets.token_hex(16)


def same_secret(one: str, other: str) -> bool:
    """Takes the same time wherever the two differ."""
    return secrets.compare_digest(ascii(one), ascii(other))
