"""The letter or digit that a key stands for, whatever the keyboard's layout.

Keyboards for other scripts have the Latin letters printed on them too, where QWERTY has them.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_Modifier = Qt.KeyboardModifier
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm")
# By scan code, on X11 and Wayland.
_LINUX = {
    first + place: key
    for first, row in zip((10, 24, 38, 52), _ROWS, strict=True)
    for place, key in enumerate(row)
}
# By virtual key code.
_MAC = dict(enumerate("asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"))
# On-screen keyboards and remote desktops may tell only the character.
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
)
_BY_CHARACTER = {
    theirs: ours
    for layout in _LAYOUTS
    for theirs, ours in zip(layout, "".join(_ROWS[1:]), strict=True)
    if theirs != " "
}


def latin_key(event: QKeyEvent) -> str:
    """The Latin letter, in lower case, or the digit of a key press. Empty for any other key."""
    text = event.text().lower()
    if event.modifiers() & _COMMANDING:
        return ""
    if len(text) == 1 and text.isdecimal():
        return str(int(text))
    if len(text) == 1 and text.isascii() and text.isalpha():
        return text
    return _by_place(event) or _BY_CHARACTER.get(text, "")


def _by_place(event: QKeyEvent) -> str:
    system, code = sys.platform, event.nativeVirtualKey()
    if system == "win32":
        return chr(code).lower() if code < 0x5B and chr(code).isalnum() else ""
    if system == "darwin":
        # The code of A is 0, as is that of a key that has none.
        return _MAC.get(code, "").strip() if code or event.text().isalpha() else ""
    return _LINUX.get(event.nativeScanCode(), "")
