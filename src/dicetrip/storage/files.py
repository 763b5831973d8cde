"""Writes files so that a crash or a full disk never harms the last good one."""

import errno
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from dicetrip.rules.strict_json import BadJson, parse
from dicetrip.words import Phrase
from dicetrip.words.system import system_cause

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)
_NEWER = Phrase("It comes from a newer Dicetrip")
# Files are read in many places and threads, and the player is told in one.
_set_aside: list[Path] = []


def write_atomically(path: Path, data: bytes, *, durably: bool = False) -> None:
    """Raises `OSError` and leaves `path` as it was, if not every byte reached the disk.

    Not QSaveFile, which reports success after a short write. `durably` also waits for the drive's
    own cache and for the new name, which is too slow for the window's thread.
    """
    if path.exists() and not path.is_file():
        # A pipe or a device must not be replaced, and a folder raises the right error.
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    # One fixed name, so that killed writers leave no pile behind; cut, so that it always fits.
    part = path.with_name(f".{path.name[:60]}.part")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            (_sync_fully if durably else os.fsync)(file.fileno())
        with_retries(lambda: part.replace(path))
    except OSError:
        with suppress(OSError):
            part.unlink()
        raise
    if durably:
        _sync_folder(path.parent)


def move(source: Path, target: Path) -> Path:
    """Moves a file, also to another file system, where it goes only once its copy is whole."""
    try:
        return with_retries(lambda: source.replace(target))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
    was = source.stat()
    write_atomically(target, source.read_bytes())
    with suppress(OSError):
        os.utime(target, ns=(was.st_atime_ns, was.st_mtime_ns))
    try:
        with_retries(source.unlink)
    except OSError:
        target.unlink()
        raise
    return target


def with_retries(attempt: Callable[[], T]) -> T:
    """Calls `attempt`, for a second on Windows, where a virus scanner's look locks a file."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def _sync_fully(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. But some file systems offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows can't open one.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def is_zip(path: Path) -> bool:
    """By its content, which is how a history is told from a game."""
    with suppress(OSError):
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                return file.read(2) == b"PK"
    return False


def cause_of(error: OSError) -> str:
    return str(system_cause(error))


def take_set_aside(*folders: Path) -> list[Path]:
    """Returns the damaged files of these folders that were set aside since the last call."""
    found = [path for path in [*_set_aside] if path.parent in folders]
    for path in found:
        _set_aside.remove(path)
    return found


class NotOverwritten(OSError):
    """A file was not overwritten, since it holds what could not be read."""


class JsonFile:
    """A small versioned JSON object that must never stop the program from starting.

    A damaged one is set aside under another name. One that can't be read, or that comes from a
    newer Dicetrip, is never overwritten.
    """

    def __init__(self, path: Path, version: int = 1) -> None:
        self.path = path
        self._version = version
        self._obstacle: Phrase | str | None = None
        """Why it must not be overwritten."""

    def read(self) -> dict[str, Any]:
        try:
            fields = parse(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._obstacle = system_cause(error)
            return {}
        except BadJson:
            fields = None
        if not isinstance(fields, dict) or type(fields.get("version")) is not int:
            self.keep_damaged()
            return {}
        self._obstacle = _NEWER if fields.pop("version") > self._version else None
        return {} if self._obstacle else fields

    def write(self, fields: dict[str, Any]) -> None:
        """Raises `OSError`, such as `NotOverwritten`."""
        if self._obstacle:
            raise NotOverwritten(str(self._obstacle))
        text = json.dumps({"version": self._version} | fields, indent=1)
        write_atomically(self.path, text.encode() + b"\n")

    def keep_damaged(self) -> None:
        kept = self.path.with_suffix(f".damaged-{os.urandom(3).hex()}.json")
        try:
            _set_aside.append(self.path.rename(kept))
        except OSError as error:
            self._obstacle = system_cause(error)
