"""The tables that were hosted here and can go on: `network.json`.

The start screen reads this, so it imports nothing of the network.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from dicetrip.storage.files import JsonFile, cause_of


class NetworkGames:
    def __init__(
        self, data: Path, failed: Callable[[Path, str], object] = lambda path, cause: None
    ) -> None:
        """`failed` is told once, however often writing goes on to fail."""
        self._failed = failed
        self._file = JsonFile(data / "network.json")
        # Other keys, such as an earlier release's `joined`, are written back as they were read.
        self._others = self._file.read()
        hosted, lobby = self._others.pop("hosted", None), self._others.pop("lobby", None)
        self._hosted: dict[str | None, Any] = hosted if isinstance(hosted, dict) else {}
        self.lobby: dict[str, Any] | None = lobby if isinstance(lobby, dict) else None
        """One that is open, or that a crash closed."""
        self._written, self._failing = self._fields(), False

    @property
    def hosted_ids(self) -> list[str]:
        return [*filter(None, self._hosted)]

    def hosted(self, game_id: str | None) -> dict[str, Any] | None:
        table = self._hosted.get(game_id)
        return table if isinstance(table, dict) else None

    def keep_hosted(self, game_id: str | None, table: dict[str, Any]) -> None:
        self._hosted[game_id] = table
        self._save()

    def forget_hosted(self, game_id: str | None) -> None:
        self._hosted.pop(game_id, None)
        self._save()

    def follow(self, old_id: str, new_id: str | None) -> bool:
        """For a game that is now saved under another id. Returns whether it is hosted."""
        for game_id in self.hosted_ids:
            match table := self._hosted[game_id]:
                case {"earlier": list(ids)}:
                    earlier = [new_id if each == old_id else each for each in ids]
                    self._hosted[game_id] = table | {"earlier": earlier}
        if hosted := old_id in self._hosted:
            self._hosted[new_id] = self._hosted.pop(old_id)
        self._save()
        return hosted

    def keep_lobby(self, lobby: dict[str, Any] | None) -> None:
        self.lobby = lobby
        self._save()

    def _fields(self) -> dict[str, Any]:
        fields = {"hosted": dict(self._hosted)} | self._others
        return fields | ({"lobby": self.lobby} if self.lobby else {})

    def _save(self) -> None:
        # If this fails, the next move tries again.
        if (fields := self._fields()) == self._written:
            return
        try:
            self._file.write(fields)
        except OSError as error:
            if not self._failing:
                self._failed(self._file.path, cause_of(error))
            self._failing = True
        else:
            self._written, self._failing = fields, False
