"""Names for the files that a player saves."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from dicetrip.match.dates import date_of
from dicetrip.match.record import Record
from dicetrip.rules.boards import Board
from dicetrip.words import tr

_MOST_LETTERS = 40
# With the title, the date and an extension, this stays within every system's 255.
_MOST_BYTES = 200
# Persian and the scripts of India spell with the two joiners.
_KEPT = "-_'\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def file_stem(record: Record, names: Iterable[str] = ()) -> str:
    """The game, its date, and these players, unless they would make it too long."""
    moment = date_of(record)
    players = ", ".join(filter(None, map(_safe, names)))
    letters = sum(unicodedata.category(sign)[0] != "M" for sign in players)
    if letters > _MOST_LETTERS or len(players.encode()) > _MOST_BYTES:
        players = ""
    day = moment.date().isoformat() if moment else ""
    return " ".join(filter(None, (record.game.title, day, players)))


def challenge_stem(finished: Record, seat: int) -> str:
    return tr("Challenge {game}", game=file_stem(finished, [finished.names[seat]]))


def board_stem(board: Board) -> str:
    return _safe(board.name)[:_MOST_LETTERS] or tr("My map")


def with_extension(path: Path, extension: str) -> Path:
    """Dialogs add none to "copy 24.12.2026", since they take its year for one."""
    if path.name.lower().endswith(extension):
        return path
    return path.with_name(path.name.rstrip(". ") + extension)


def _safe(name: str) -> str:
    """Without what a file system forbids, or what is invisible."""

    def is_safe(sign: str) -> bool:
        if sign.isascii():
            return sign.isalnum()
        # Unassigned here may be a letter in a newer Unicode.
        return unicodedata.category(sign) not in ("Cc", "Cf", "Cs")

    return " ".join("".join(s if s in _KEPT or is_safe(s) else " " for s in name).split())
