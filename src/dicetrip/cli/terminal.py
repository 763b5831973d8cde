"""Text that is safe to show in a terminal."""

import sys

# Controls, line and paragraph separators, and everything that changes the direction of text.
_UNSAFE = (
    *range(0x20),
    *range(0x7F, 0xA0),
    0x061C,
    0x200E,
    0x200F,
    *range(0x2028, 0x202F),
    *range(0x2066, 0x2070),
)
_ESCAPED = {code: ascii(chr(code))[1:-1] for code in _UNSAFE}


def printable(text: str) -> str:
    """It can neither move the cursor nor turn the rest of the line around."""
    return text.translate(_ESCAPED)


def complain(message: str) -> int:
    """Says what went wrong, in one line, and returns the exit status for it."""
    print(printable(message), file=sys.stderr)
    return 1
