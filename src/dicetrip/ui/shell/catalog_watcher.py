"""Keeps the catalog up to date while a page shows games, and runs that page's queries."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar

from dicetrip.storage.catalog import Catalog
from dicetrip.storage.people import People
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.words import tr

T = TypeVar("T")

# Time for the page to be painted, before it is checked against the files.
_PAINTED_MS = 50
# Time for a copy or a sync to bring more files.
_GATHER_MS = 500
_SECONDS_BETWEEN_NEWS = 1.0
# So few files are read, and so few games queried, too soon for anyone to notice.
FEW_FILES, _FEW_GAMES = 20, 200


class CatalogWatcher(QObject):
    """Refreshes on the window's thread, in slices: see `BackgroundTask.start_in_slices`."""

    changed = Signal()
    """The catalog holds other games than it did, or someone has been edited."""
    people_changed = Signal()
    checked = Signal()
    """Every file has been looked at."""

    def __init__(self, parent: QObject, catalog: Catalog, people: People) -> None:
        super().__init__(parent)
        self.catalog, self.people = catalog, people
        self.checking: BackgroundTask[None] = BackgroundTask(self, lambda _: self._checked())
        self.checking.progressed.connect(self._progressed)
        self._told, self._told_at = catalog.changes, 0.0
        self._folders = QFileSystemWatcher(self)
        self._due = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._due.timeout.connect(self._check_when_idle)
        self._folders.directoryChanged.connect(self._check_soon)
        self._damaged: list[str] = []
        self._stop_watching: Callable[[], None] | None = people.watch(self.people_changed.emit)
        self.people_changed.connect(self.changed)

    @property
    def changes(self) -> object:
        """Differs whenever a query's result may."""
        return self.catalog.changes, self.people.changes

    def check(self, *, at_once: bool = False) -> None:
        """Tells what has changed, and then compares the catalog with the files."""
        if self._stop_watching:
            self._due.stop()
            self._watch_folder()
            self._told_at = 0.0
            self.checking.start_in_slices(self.catalog.refresh(), 0 if at_once else _PAINTED_MS)
            self._tell()

    def check_if_lost(self) -> None:
        """To be called after a query, which may have found the catalog deleted or damaged."""
        if not (self.catalog.complete or self.checking.busy) and self._stop_watching:
            self.checking.start_in_slices(self.catalog.refresh(), _PAINTED_MS)

    def close(self) -> None:
        if self._stop_watching:
            self._stop_watching()
        self._stop_watching = None
        self._due.stop()
        self.checking.cancel()

    def _watch_folder(self) -> None:
        """Until `games/` exists, it watches the folder in which that will appear."""
        games = self.catalog.games
        wanted = str(games.folder if games.folder.is_dir() else games.data)
        if (watched := self._folders.directories()) != [wanted] and games.data.is_dir():
            for folder in watched:
                self._folders.removePath(folder)
            self._folders.addPath(wanted)

    def _check_soon(self) -> None:
        if not self._due.isActive() and self._stop_watching:
            self._due.start()

    def _check_when_idle(self) -> None:
        if self.checking.busy:
            self._due.start()
        else:
            self.check()

    def _progressed(self, done: int, steps: int) -> None:
        if steps > FEW_FILES and time.monotonic() > self._told_at + _SECONDS_BETWEEN_NEWS:
            self._tell()

    def _checked(self) -> None:
        # A file that was half copied is finished without a change to its folder.
        before, self._damaged = self._damaged, self.catalog.damaged()
        if self._damaged != before:
            self._check_soon()
        self._tell()
        self.checked.emit()

    def _tell(self) -> None:
        if self._told != self.catalog.changes:
            self._told = self.catalog.changes
            self.changed.emit()
            self._told_at = time.monotonic()


class CatalogQuery(QObject, Generic[T]):
    """Runs one query at a time: at once among few games, and otherwise on a thread."""

    def __init__(
        self, parent: QObject, watcher: CatalogWatcher, on_result: Callable[[T], object]
    ) -> None:
        super().__init__(parent)
        self._watcher, self._on_result = watcher, on_result
        self._task: BackgroundTask[T] = BackgroundTask(self, self._deliver)
        self._next: Callable[[], T] | None = None

    @property
    def busy(self) -> bool:
        return self._task.busy

    def run(self, query: Callable[[], T]) -> None:
        """`query` must touch no widget. An earlier one's result is dropped."""
        if self._task.busy:
            self._next = query  # So that fast typing starts no pile of searches.
        elif len(self._watcher.catalog.files(_FEW_GAMES)) < _FEW_GAMES:
            self._deliver(query())
        else:
            self._task.start(query)

    def _deliver(self, result: T) -> None:
        self._watcher.check_if_lost()
        query, self._next = self._next, None
        if query:
            self.run(query)
        else:
            self._on_result(result)


class ReadingBar(Panel):
    """Shows the progress of a task that refreshes the catalog, if it has many files to read."""

    def __init__(self, task: BackgroundTask[T], width: int = 0) -> None:
        self._bar = QProgressBar(textVisible=False)
        super().__init__(row(Label(tr("Reading games…"), "quiet"), self._bar), width=width)
        self._bar.setAccessibleName(tr("Reading games"))
        self.hide()
        task.progressed.connect(self._show_progress)
        task.ended.connect(self.hide)

    def _show_progress(self, done: int, steps: int) -> None:
        if steps > FEW_FILES:
            self._bar.setRange(0, steps)
            self._bar.setValue(done)
            self.show()
