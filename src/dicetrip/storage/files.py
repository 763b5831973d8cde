"""Writes files so that a crash or a full disk never harms the last good one."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from dicetrip.match.strict_json import BadJson, parse


def write_atomically(path: Path, data: bytes) -> None:
    """Raises `OSError` and leaves `path` as it was, if not every byte reached the disk.

    Not QSaveFile, which reports success after a short write.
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
            os.fsync(file.fileno())
        part.replace(path)
    except OSError:
        with suppress(OSError):
            part.unlink()
        raise


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)


class JsonFile:
    """A small versioned JSON object that must never stop the program from starting.

    A damaged one is set aside under another name. One that can't be read, or that comes from a
    newer Dicetrip, is never overwritten.
    """

    def __init__(self, path: Path, version: int = 1) -> None:
        self.path = path
        self.set_aside: Path | None = None
        self._version = version
        self._locked = False

    def read(self) -> dict[str, Any]:
        try:
            fields = parse(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            self._locked = True
            return {}
        except BadJson:
            fields = None
        if not isinstance(fields, dict) or type(fields.get("version")) is not int:
            self._keep_damaged()
            return {}
        self._locked = fields.pop("version") > self._version
        return {} if self._locked else fields

    def write(self, fields: dict[str, Any]) -> None:
        if not self._locked:
            text = json.dumps({"version": self._version} | fields, indent=1)
            write_atomically(self.path, text.encode() + b"\n")

    def _keep_damaged(self) -> None:
        kept = self.path.with_suffix(f".damaged-{os.urandom(3).hex()}.json")
        try:
            self.set_aside = self.path.rename(kept)
        except OSError:
            self._locked = True
