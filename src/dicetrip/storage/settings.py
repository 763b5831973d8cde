"""The user's preferences."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from dicetrip.storage.files import JsonFile, cause_of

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
    def __init__(self, folder: Path, failed: Callable[[], object] = lambda: None) -> None:
        """`failed` is called whenever a change that holds could not be stored."""
        self.folder = folder
        self._file = JsonFile(folder / "settings.json")
        self._values = self._file.read()
        self._failed = failed
        self.trouble: str | None = None
        """Why the latest changes are not on disk."""

    def __getitem__(self, setting: Setting[T]) -> T:
        value: Any = self._values.get(setting.key)
        if type(value) is type(setting.default) and setting.valid(value):
            return value
        return setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        """Changes a preference. It holds even if it can't be stored."""
        self._values[setting.key] = value
        self._write()

    def commit(self, changes: Mapping[Setting[Any], object]) -> None:
        """Changes these settings only if that can be stored. Raises `OSError`."""
        values = self._values | {setting.key: value for setting, value in changes.items()}
        self._file.write(values)
        self._values, self.trouble = values, None

    def flush(self) -> bool:
        """Tries a failed write again. Returns whether everything is on disk."""
        if self.trouble is not None:
            self._write()
        return self.trouble is None

    def _write(self) -> None:
        try:
            self._file.write(self._values)
        except OSError as error:
            self.trouble = cause_of(error)
            self._failed()
        else:
            self.trouble = None
