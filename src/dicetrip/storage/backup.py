"""What Export all holds beside games and people: nights' ends, puzzles, deals, boards, line-up."""

import json
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from dicetrip.boards.files import BadBoard, read_fields, write_fields
from dicetrip.jobs import Job
from dicetrip.match.record import Player
from dicetrip.rules import GAMES
from dicetrip.rules.boards import Board
from dicetrip.storage import last_setup, nights
from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.deletion import Trash
from dicetrip.storage.erased_deals import ErasedDeals, PlayedDeal
from dicetrip.storage.puzzles import PuzzleBook, StoredPuzzle, read_puzzles, write_puzzles
from dicetrip.storage.settings import Setting
from dicetrip.storage.user_data import UserData

# The line-up that a backup brought, and when that backup was made.
_RESTORED: Setting[dict[str, Any]] = Setting(
    "restored_lineup", {}, lambda restored: type(restored.get("made")) is int
)


class Backup(NamedTuple):
    made: int
    """In nanoseconds since 1970."""
    night_ends: nights.NightEnds
    puzzles: list[StoredPuzzle]
    deals: list[PlayedDeal]
    """Those that the archive's games don't show."""
    lineup: dict[str, Any]
    boards: list[Board]

    def fields(self) -> dict[str, Any]:
        # By player, since thousands of small lists would pass the reader's limits.
        numbers: dict[tuple[str, Player | None], set[int]] = {}
        for game, number, player in self.deals:
            numbers.setdefault((game, player), set()).add(number)
        deals = [
            {"game": game, "player": player and [player.name, player.person], "numbers": sorted(of)}
            for (game, player), of in numbers.items()
        ]
        return self._asdict() | {
            "night_ends": self.night_ends._asdict(),
            **write_puzzles(self.puzzles),
            "deals": deals,
            "boards": [*map(write_fields, self.boards)],
        }

    @classmethod
    def read(cls, fields: Any) -> "Backup | None":
        """Reads what `fields` gave. None if it is damaged."""
        match fields:
            case {
                "made": int(made),
                "night_ends": {"ends": list(ends), "undone": list(undone)},
                "puzzles": list(),
                "deals": list(played),
                "lineup": dict(lineup),
            } if {*map(type, [made, *ends, *undone])} == {int}:
                puzzles, deals = read_puzzles(fields), [*map(_read_deals, played)]
                boards = _read_boards(fields.get("boards", []))
                if None not in puzzles and None not in deals and boards is not None:
                    each = [deal for some in deals for deal in some or ()]
                    night_ends = nights.NightEnds(ends, undone)
                    return cls(made, night_ends, [*filter(None, puzzles)], each, lineup, boards)
        return None


def make_backup(user: UserData, withheld: Iterable[PlayedDeal]) -> Job[Backup]:
    """Gathers it. `withheld` are the deals of games that are exported without their seeds."""
    deals = [*withheld, *(yield from Trash(user.games).deals())]
    players = [*dict.fromkeys(deal.player for deal in deals if deal.player)]
    user.people.note_players(players)
    today = {player: user.people.current([player])[0] for player in players}
    deals = [deal._replace(player=deal.player and today[deal.player]) for deal in deals]
    puzzles = PuzzleBook(user.games.data).to_export(user.people)
    lineup = last_setup.remembered_setup(user.settings)
    boards = OwnBoards(user.games.data).all()
    return Backup(time.time_ns(), nights.night_ends(user.settings), puzzles, deals, lineup, boards)


def restore_backup(user: UserData, backup: Backup) -> None:
    """Adds it to what is here. Neither order nor repetition matters. Raises `OSError`."""
    nights.add_night_ends(user.settings, backup.night_ends)
    PuzzleBook(user.games.data).take_in(backup.puzzles)
    ErasedDeals(user.games.data).add(backup.deals)
    boards = OwnBoards(user.games.data)
    for board in backup.boards:
        boards.add(board)
    _restore_lineup(user, backup)


def _restore_lineup(user: UserData, backup: Backup) -> None:
    """A line-up that was chosen here stays. One from a backup gives way to a later backup's."""
    settings = user.settings
    ours, restored = last_setup.remembered_setup(settings), settings[_RESTORED]
    if last_setup.has_players(ours):
        earlier = (restored.get("made"), json.dumps(ours))
        if restored.get("lineup") != ours or earlier >= (backup.made, json.dumps(backup.lineup)):
            return
    if last_setup.has_players(backup.lineup):
        last_setup.restore_setup(settings, user.people, backup.lineup)
        lineup = last_setup.remembered_setup(settings)
        settings.commit({_RESTORED: {"made": backup.made, "lineup": lineup}})


def _read_boards(listed: object) -> list[Board] | None:
    try:
        return [*map(read_fields, listed)] if isinstance(listed, list) else None
    except BadBoard:
        return None


def _read_deals(fields: object) -> list[PlayedDeal] | None:
    match fields:
        case {"game": str(game), "player": who, "numbers": list(numbers)} if game in GAMES:
            named = isinstance(who, list) and [*map(type, who)] == [str, str]
            if (named or who is None) and {*map(type, numbers)} <= {int}:
                player = Player(who[0], person=who[1]) if named else None
                return [PlayedDeal(game, number, player) for number in numbers]
    return None
