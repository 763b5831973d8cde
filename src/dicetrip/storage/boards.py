"""The boards that the user has made or been sent."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from dicetrip.match.names import name_key
from dicetrip.rules.boards import SUFFIX, Board, board_for, shipped_board, shipped_ids
from dicetrip.storage.files import with_retries, write_atomically
from dicetrip.words import Phrase

BoardsWatcher = Callable[[Board, Board | None], object]
"""Is given a stored board, and what has taken its place, or None if it was deleted."""


class OwnBoards:
    """One file for each, in `boards/`. The file's stem is its key, which an edit doesn't change.

    No game depends on these files, since each carries its board.
    """

    def __init__(self, data: Path) -> None:
        self.folder = data / "boards"
        self._read: dict[Path, tuple[object, Board | Phrase]] = {}
        self._named: set[Path] = set()
        self._watchers: list[BoardsWatcher] = []

    def all(self) -> list[Board]:
        """In the order of their names."""
        return sorted(self._paths(), key=lambda board: (name_key(board.name), board.id))

    def with_shipped(self) -> list[Board]:
        return [*map(shipped_board, shipped_ids()), *self.all()]

    def key_of(self, board: Board) -> str:
        """What a setting remembers a board by. Empty for one that only a game carries."""
        if board.shipping:
            return board.id
        path = self._paths().get(board)
        return path.stem if path else ""

    def by_key(self, key: str) -> Board:
        """The default board, if this one has gone."""
        if key in shipped_ids():
            return shipped_board(key)
        found = (board for board, path in self._paths().items() if path.stem == key)
        return next(found, board_for())

    def add(self, board: Board, *, replacing: Board | None = None) -> None:
        """Stores a board, unless it is here already. Raises `OSError`."""
        from dicetrip.boards.files import write_bytes

        paths = self._paths()
        old = paths.get(replacing) if replacing else None
        if (board == replacing and old) or (board in paths and not old):
            return
        path = old or self._free_path(board)
        write_atomically(path, write_bytes(board))
        self._read[path] = (_stamp(path), board)
        if replacing and old:
            self._notify(replacing, board)

    def delete(self, board: Board) -> None:
        """Raises `OSError`."""
        while path := self._paths().get(board):
            with_retries(path.unlink)
        self._notify(board, None)

    def watch(self, watcher: BoardsWatcher) -> Callable[[], None]:
        """Returns what ends the watching."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def take_damaged(self) -> list[tuple[Path, Phrase]]:
        """The files that were found unreadable since the last call, each with its cause."""
        damaged = [
            (path, found)
            for path, (_, found) in self._read.items()
            if isinstance(found, Phrase) and path not in self._named
        ]
        self._named.update(path for path, _ in damaged)
        return damaged

    def _notify(self, old: Board, new: Board | None) -> None:
        for watcher in [*self._watchers]:
            watcher(old, new)

    def _free_path(self, board: Board) -> Path:
        paths = (self.folder / f"{board.id}{'+' * taken}{SUFFIX}" for taken in count())
        return next(path for path in paths if not path.exists())

    def _paths(self) -> dict[Board, Path]:
        """Reads only the files that have changed."""
        before, self._read = self._read, {}
        for path in sorted(self.folder.glob(f"[!.]*{SUFFIX}")):
            stamp, known = _stamp(path), before.get(path)
            self._read[path] = known if known and known[0] == stamp else (stamp, _board_in(path))
        return {found: path for path, (_, found) in self._read.items() if isinstance(found, Board)}


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _board_in(path: Path) -> Board | Phrase:
    from dicetrip.boards.files import BadBoard, read_file

    try:
        return read_file(path)
    except BadBoard as refusal:
        return refusal.reason
