"""Deleting, restoring, exporting and importing games."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dicetrip.jobs import Job, Progress
from dicetrip.match.reading import BadRecord
from dicetrip.storage.archive import BadArchive
from dicetrip.storage.deletion import Trash
from dicetrip.storage.exporting import Exported, export_games
from dicetrip.storage.files import cause_of, write_atomically
from dicetrip.storage.importing import Imported, PartlyImported, import_file
from dicetrip.storage.recent import last_played
from dicetrip.ui.history import words
from dicetrip.ui.kit.dialogs import main_window, show_message
from dicetrip.ui.kit.file_dialogs import HISTORY, choose_games, choose_target
from dicetrip.ui.kit.flow import Canceled, flow
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.progress import cancel_tasks, in_background, in_slices, tasks_of
from dicetrip.ui.shell.catalog_watcher import CatalogWatcher
from dicetrip.ui.shell.services import Services
from dicetrip.words import sentences, tr, trn

T = TypeVar("T")

_MOST_SELECTED = 20
_RETRY_MS = 50


class HistoryActions(QObject):
    done = Signal(str, list)
    """What has happened, in a sentence, and the files of any games that are back."""

    def __init__(self, page: QWidget, services: Services, watcher: CatalogWatcher) -> None:
        super().__init__(watcher)
        self._page, self._services, self._watcher = page, services, watcher
        self._catalog, self._trash = services.catalog, Trash(services.games)
        self._window = main_window(page)
        self._closed = False
        self._to_import: list[Path] = []
        self._import_timer = QTimer(self, singleShot=True)
        self._import_timer.timeout.connect(self._import_when_idle)

    @property
    def busy(self) -> bool:
        return bool(tasks_of(self._page) or self._to_import)

    def close(self) -> None:
        """Gives up what is under way or waiting, and says so, since the page is leaving."""
        self._closed = True
        if self._to_import:
            show_news(self._window, _not_imported(self._to_import[0]))
        self._to_import.clear()
        cancel_tasks(self._page)

    @flow
    async def delete(self, chosen: Sequence[str]) -> None:
        """Moves these games, with their copies, to the trash."""
        games = self._services.games
        with self._reporting_failure(tr("Not everything could be deleted.")):
            files = await self._run(tr("Deleting…"), self._delete(chosen), cancelable=False)
            unsaved = self._services.autosave.unsaved
            for game_id in [key for key in unsaved if key and games.path_of(key).name in files]:
                del unsaved[game_id]
            self._report(tr("Deleted {games}.", games=words.games(len(chosen))))

    @flow
    async def undo(self) -> None:
        """Brings back the games that were deleted last."""
        failure = tr("Not everything could be brought back, but nothing is lost.")
        with self._reporting_failure(failure):
            files = await self._run(tr("Bringing games back…"), self._restore(), cancelable=False)
            news = tr("Brought back {games}.", games=words.games(len(files)))
            self._report(news, files if len(files) <= _MOST_SELECTED else [])

    @flow
    async def export(self, files: Sequence[str] | None = None) -> None:
        """Writes these games, or all, to an archive."""
        settings, stem = self._services.settings, tr("Dicetrip history {date}", date=date.today())
        path = await choose_target(self._page, settings, tr("Export games"), HISTORY, stem)
        with self._reporting_failure(tr("{name} was not written.", name=path.name)):
            unsaved = not self._services.autosave.flush()
            data, count, unreadable = await self._run(tr("Exporting…"), self._export(files))
            # The target may be a slow stick or a network's drive.
            write = partial(_write, path, data)
            await in_background(self._page, tr("Exporting…"), write, outlives_source=True)
            news = tr("Exported {games} to {name}.", games=words.games(count), name=path.name)
            if unreadable:
                news = sentences(news, tr("Files that can't be read were left out."))
            if unsaved:
                news = sentences(news, tr("Moves that can't be saved were left out."))
            self._report(news)

    @flow
    async def choose_and_import(self) -> None:
        path = await choose_games(self._page, self._services.settings, tr("Import games"))
        self.import_files(path)

    def import_files(self, *paths: Path) -> None:
        """Imports games and histories, one file after another, once any other work is done."""
        self._to_import += paths
        self._import_timer.start(0)

    def _import_when_idle(self) -> None:
        if tasks_of(self._page):
            self._import_timer.start(_RETRY_MS)
        else:
            self._import_waiting_files()

    @flow
    async def _import_waiting_files(self) -> None:
        imported: list[Imported] = []
        while self._to_import:
            path = self._to_import.pop(0)
            with self._reporting_failure(_not_imported(path)):
                job = import_file(self._services.user_data, path)
                try:
                    imported.append(await self._run(tr("Importing…"), job))
                except Canceled:
                    self._to_import.clear()
                    raise
                self._report(_import_summary(imported, path))

    def _delete(self, chosen: Sequence[str]) -> Job[list[str]]:
        """Returns the files that have gone."""
        files = yield from self._trash.delete(chosen)
        yield from self._catalog.look_at(files)
        return files

    def _restore(self) -> Job[list[str]]:
        """Undoes the latest deletion, and returns the files that are listed again."""
        files = yield from self._trash.undo()
        yield from self._catalog.look_at(files)
        return [*{*self._catalog.files()}.intersection(files)] or files

    def _export(self, files: Sequence[str] | None) -> Job[Exported]:
        yield from self._catalog.refresh()
        self._services.people.note_history(self._catalog.players())
        recent = last_played(self._catalog)
        return (yield from export_games(self._services.user_data, files, recent))

    async def _run(self, title: str, job: Job[T], *, cancelable: bool = True) -> T:
        return await in_slices(self._page, title, job, _count_text, cancelable=cancelable)

    @contextmanager
    def _reporting_failure(self, failure: str) -> Iterator[None]:
        """Says `failure` if the steps inside are canceled, and with its cause if they fail."""
        try:
            yield
        except Canceled:
            show_news(self._window, failure)
            raise
        except (OSError, BadArchive, BadRecord) as error:
            cause = cause_of(error) + "." if isinstance(error, OSError) else str(error)
            if isinstance(error, PartlyImported):
                failure = tr(
                    "The games were imported, but people, nights, puzzles or played deals can't "
                    "be saved. Import the file again when they can."
                )
            self._report("")
            show_message(self._window if self._closed else self._page, f"{failure}\n\n{cause}")

    def _report(self, news: str, files: Sequence[str] = ()) -> None:
        if not self._closed:
            self._watcher.check()
            self.done.emit(news, list(files))
        elif news:
            show_news(self._window, news)


def _write(path: Path, data: bytes, progress: Progress) -> None:
    progress(1, 1)  # From here on, it can't be canceled.
    write_atomically(path, data)


def _count_text(done: int, steps: int) -> str:
    return tr("{done:,} of {games}", done=done, games=words.games(steps))


def _not_imported(path: Path) -> str:
    return tr("{name} was not imported, and your history is as it was.", name=path.name)


def _import_summary(imported: Sequence[Imported], last: Path) -> str:
    new, updated, known = map(sum, zip(*imported, strict=True))
    files = len(imported)
    return tr(
        "Imported {name}: {new:,} new, {updated:,} updated, {known:,} already here.",
        name=last.name if files == 1 else trn("{count} file", "{count} files", files),
        new=new,
        updated=updated,
        known=known,
    )
