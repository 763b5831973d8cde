"""An SQLite file that holds only what can be worked out again, and so never has to fail."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import RLock
from typing import TypeVar

T = TypeVar("T")

# Another Dicetrip's transactions are far shorter.
_WAIT_SECONDS = 1.0
_LOCKED = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}
_UNWRITABLE = {
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
_FAILURES = (sqlite3.Error, OSError, ValueError)


class CacheDatabase:
    """Runs transactions for any thread, one at a time.

    A file that is missing, damaged or of another version starts again, empty. While the file is
    locked or can't be written, the database is in memory.
    """

    def __init__(self, path: Path, schema: str, version: int) -> None:
        self.path = path
        self.generation = 0
        """Grows whenever the content may have changed other than through `run`."""
        self._schema, self._version = schema, version
        self._lock = RLock()
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self._copied = False
        """Whether what is in memory came from the file."""
        self._was_damaged = False
        self._stamp: object = None

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` as one transaction, and again if the database had to be replaced.

        `work` reports content that makes no sense by raising `ValueError`.
        """
        with self._lock:
            while True:
                try:
                    return self._transact(work)
                except _FAILURES as error:
                    self._recover(error)

    def return_to_disk(self) -> None:
        """Writes a database that is in memory to its file, if that has become possible."""
        with self._lock:
            if not (self._in_memory and self._connection):
                return
            try:
                with closing(self._open_file(wait=0)) as file:
                    _copy(self._connection, file)
            except _FAILURES as error:
                if _is_damage(error):
                    self._delete_file()
            else:
                self._disconnect()

    def close(self) -> None:
        """Lets go of the file. The next transaction opens it again."""
        with self._lock:
            self.return_to_disk()
            if not self._in_memory:
                self._disconnect()

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self._in_memory and self._file_stamp() != self._stamp:
            self._disconnect()
            self.generation += 1
        try:
            if self._connection is None:
                self._connection = self._open_file(_WAIT_SECONDS)
                self._prepare(self._connection)
            with self._connection as connection:
                return work(connection)
        finally:
            self._stamp = self._file_stamp()

    def _recover(self, error: Exception) -> None:
        if self._in_memory and not self._copied:
            raise error  # No file is involved, so the fault is in the work.
        memory = sqlite3.connect(":memory:", check_same_thread=False)
        self._copied = False
        if self._connection and not self._in_memory and _code_of(error) in _UNWRITABLE:
            with suppress(*_FAILURES):
                _copy(self._connection, memory)
                self._copied = True
        self._disconnect()
        self._prepare(memory)
        self._connection, self._in_memory = memory, True
        self.generation += not self._copied
        if _is_damage(error):
            self._delete_file()
            # Only once, or a disk that spoils all it is given would have it rebuilt forever.
            if not self._was_damaged:
                self._was_damaged = True
                self.return_to_disk()

    def _open_file(self, wait: float) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(self.path, timeout=wait, check_same_thread=False)

    def _prepare(self, connection: sqlite3.Connection) -> None:
        # The journal guards against a killed program. Waiting for the disk would guard against a
        # power cut too, but what that damages is rebuilt.
        connection.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = TRUNCATE; PRAGMA temp_store = MEMORY"
        )
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version == 0:
            connection.executescript(
                f"BEGIN IMMEDIATE; {self._schema}; PRAGMA user_version = {self._version}; COMMIT"
            )
        elif version != self._version:
            raise ValueError(f"The database has version {version}.")

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        if self._in_memory:
            self._stamp = self._file_stamp()
        self._connection, self._in_memory = None, False

    def _delete_file(self) -> None:
        for path in (self.path.with_name(f"{self.path.name}-journal"), self.path):
            with suppress(OSError):
                path.unlink()

    def _file_stamp(self) -> object:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None


def _code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error of another kind."""
    if isinstance(error, OSError):
        return sqlite3.SQLITE_CANTOPEN
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: Exception) -> bool:
    return _code_of(error) not in _LOCKED | _UNWRITABLE


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, left: int, pages: int) -> None:
        if status in _LOCKED:  # `backup` would wait forever.
            raise TimeoutError

    source.backup(target, progress=give_up_if_locked)
