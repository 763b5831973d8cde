"""The user's preferences."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from dicetrip.storage.files import JsonFile

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A key and its default. Keys are stored, so they never change their meaning."""

    key: str
    default: T
    valid: Callable[[T], bool] = lambda value: True


def choice(key: str, *choices: str) -> Setting[str]:
    """A setting that is one of a few words, the first by default."""
    return Setting(key, choices[0], choices.__contains__)


class Settings:
    def __init__(self, folder: Path) -> None:
        self._file = JsonFile(folder / "settings.json")
        self._values = self._file.read()

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged settings file was kept, if one was found."""
        return self._file.set_aside

    def __getitem__(self, setting: Setting[T]) -> T:
        value: Any = self._values.get(setting.key)
        if type(value) is type(setting.default) and setting.valid(value):
            return value
        return setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self._values[setting.key] = value
        self.save()

    def save(self) -> None:
        # A preference that can't be stored still holds, and goes out with the next write.
        with suppress(OSError):
            self._file.write(self._values)
