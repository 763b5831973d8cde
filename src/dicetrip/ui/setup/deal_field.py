"""A field for a deal's number. Whatever is pasted into it leaves only that."""

from PySide6.QtGui import QValidator

from dicetrip.ui.kit.inputs import LineEdit
from dicetrip.words import tr

_MOST_DIGITS = 40


class DealField(LineEdit):
    def __init__(self, example: str = "") -> None:
        super().__init__(tr("Deal number"), example=example)
        self.setValidator(_Digits(self))


class _Digits(QValidator):
    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        strays = sum(sign not in "0123456789" for sign in text)
        digits = text
        if strays:
            from dicetrip.present.sharing import pasted_deal

            digits = pasted_deal(text)
            # A key that slips in among the digits must not cost half of them.
            if not digits or (strays == 1 and len(digits) < len(text) - 1):
                return QValidator.State.Invalid, text, cursor
        if len(digits) > _MOST_DIGITS:
            return QValidator.State.Invalid, text, cursor
        return QValidator.State.Acceptable, digits, min(cursor, len(digits))
