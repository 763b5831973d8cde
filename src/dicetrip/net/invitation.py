"""What a guest needs in order to join: an address and a code, short enough to read out."""

import re
import secrets
import unicodedata
from typing import NamedTuple

USUAL_PORT = 27460
# Without 0, O, 1, I and L, which are mistaken for one another.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6


class Invitation(NamedTuple):
    address: str
    port: int
    code: str

    @property
    def site(self) -> str:
        """What to type into a browser."""
        return f"{self.address}:{self.port}"

    @property
    def link(self) -> str:
        """What the QR code holds. A browser keeps what follows the # out of its requests."""
        return f"http://{self.site}/#{self.code}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]}-{self.code[3:]}"


def tidy_code(text: str) -> str:
    """A code alone, as someone typed it."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).upper()


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def new_token() -> str:
    return secrets.token_hex(16)


def same_secret(one: str, other: str) -> bool:
    """Takes the same time wherever the two differ."""
    return secrets.compare_digest(ascii(one), ascii(other))
