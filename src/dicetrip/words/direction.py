"""Keeps a sentence running left to right, as all our languages do, whatever names are in it.

resources/phone/dom.js does the same for the page.
"""

import re

_MARK = "\N{LEFT-TO-RIGHT MARK}"
_LETTERS = "\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# What is isolated already, such as a date, keeps its own order.
_ISOLATED = "\N{RIGHT-TO-LEFT ISOLATE}[^\N{POP DIRECTIONAL ISOLATE}]*\N{POP DIRECTIONAL ISOLATE}"
_NAME = f"[{_LETTERS}]+(?:[ '\u2019\u200c\u200d-]+[{_LETTERS}]+)*"
# One of these in a name would turn the rest of the sentence around.
_OVERRIDES = "[\u202a-\u202e]"


def left_to_right(text: str) -> str:
    """The text as it is to be drawn. Each right-to-left name runs its own way, and no further."""
    if text.isascii():
        return text
    plain = re.sub(_OVERRIDES, "", text)
    marked, names = re.subn(f"{_ISOLATED}|{_NAME}", rf"\g<0>{_MARK}", plain)
    return _MARK + marked if names else marked
