"""Deleting, restoring, exporting and importing games."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from dicetrip.match.reading import BadRecord
from dicetrip.storage.archive import BadArchive, pack
from dicetrip.storage.files import cause_of, write_atomically
from dicetrip.storage.importing import Imported, import_file
from dicetrip.storage.jobs import Job, for_each
from dicetrip.ui.history import words
from dicetrip.ui.history.library import Library
from dicetrip.ui.history.runner import Runner
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.kit.file_dialogs import HISTORY, choose_games, choose_target
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.shell.services import Services
from dicetrip.words import sentences, tr, trn

T = TypeVar("T")

# A chore that is over as soon as this shows no dialog.
_MOMENT = 0.1
_MOST_CHOSEN = 20


class HistoryActions(QObject):
    done = Signal(str, list)
    """What has happened, in a sentence, and the files of any games that are back."""

    def __init__(self, page: QWidget, services: Services, library: Library) -> None:
        super().__init__(library)
        self._page, self._services, self._library = page, services, library
        self._runner = Runner(self)
        self._failure = ""
        self._to_import: list[Path] = []
        self._imported: list[Imported] = []
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._go_on)
        self._runner.stopped.connect(self._next.start)
        # The target may be a slow stick or a network's drive.
        self._writing: BackgroundTask[Callable[[], object]] = BackgroundTask(self, self._written)

    @property
    def busy(self) -> bool:
        return self._runner.busy or self._writing.busy or self._next.isActive()

    def cancel(self) -> None:
        """For a page that is leaving."""
        if self._runner.busy:
            Toast(self._page, self._failure)
        elif self._to_import:
            Toast(self._page, _not_imported(self._to_import[0]))
        self._to_import.clear()
        self._runner.cancel()

    def delete(self, chosen: Sequence[str]) -> None:
        files = self._library.index.with_copies(chosen)

        def deleted(_: None) -> None:
            unsaved, games = self._services.autosave.unsaved, self._services.games
            for game_id in [key for key in unsaved if key and games.path_of(key).name in files]:
                del unsaved[game_id]
            for file in files:
                self._library.index.forget(file)
            self._report(tr("Deleted {games}.", games=words.games(len(chosen))))

        failure = tr("Not everything could be deleted.")
        self._run(tr("Deleting…"), self._library.bin.delete(files), deleted, failure)

    def undo(self) -> None:
        index = self._library.index

        def restoring() -> Job[list[str]]:
            files = yield from self._library.bin.undo()
            yield from for_each(files, index.look_at)
            return [*{entry.file for entry in index.listed()}.intersection(files)] or files

        def restored(files: list[str]) -> None:
            news = tr("Brought back {games}.", games=words.games(len(files)))
            self._report(news, files if len(files) <= _MOST_CHOSEN else [])

        failure = tr("Not everything could be brought back, but nothing is lost.")
        self._run(tr("Bringing games back…"), restoring(), restored, failure)

    def export(self, files: Sequence[str] | None = None) -> None:
        """These games, or all."""
        name = tr("Dicetrip history {date}", date=date.today())
        then = partial(self._export_to, files)
        choose_target(self._page, self._services.settings, tr("Export games"), HISTORY, name, then)

    def import_(self) -> None:
        choose_games(self._page, self._services.settings, tr("Import games"), self.import_files)

    def import_files(self, *paths: Path) -> None:
        """Games and histories, one file after another, once any other chore is done."""
        self._to_import += paths
        self._next.start()

    def _export_to(self, files: Sequence[str] | None, path: Path) -> None:
        index = self._library.index
        failure = tr("{name} was not written.", name=path.name)

        def packing() -> Job[tuple[bytes, str]]:
            yield from index.refresh()
            wanted = files or [entry.file for entry in index.listed()]
            names = [name for name in wanted if name in index.entries]
            news = tr("Exported {games} to {name}.", games=words.games(len(names)), name=path.name)
            if index.damaged and not files:
                news = sentences(news, tr("Files that can't be read were left out."))
            self._library.meet_players()
            lineups = {index.entries[name].players for name in names}
            people = self._services.people.among(player for each in lineups for player in each)
            return (yield from pack(index.games, names, people)), news

        def write(data: bytes, news: str) -> Callable[[], object]:
            try:
                write_atomically(path, data)
            except OSError as error:
                return partial(self._fail, failure, error)
            return partial(self._report, news)

        def packed(result: tuple[bytes, str]) -> None:
            self._writing.start(partial(write, *result))

        self._run(tr("Exporting…"), packing(), packed, failure, may_cancel=True)

    def _written(self, tell_outcome: Callable[[], object]) -> None:
        tell_outcome()
        self._next.start()

    def _go_on(self) -> None:
        if not self._to_import:
            self._imported.clear()
        elif not self.busy:
            self._import_next()

    def _import_next(self) -> None:
        if not self._to_import:
            return
        path = self._to_import.pop(0)

        def imported(counts: Imported) -> None:
            self._imported.append(counts)
            new, updated, known = map(sum, zip(*self._imported, strict=True))
            files = len(self._imported)
            name = path.name if files == 1 else trn("{count} file", "{count} files", files)
            news = tr(
                "Imported {name}: {new:,} new, {updated:,} updated, {known:,} already here.",
                name=name,
                new=new,
                updated=updated,
                known=known,
            )
            self._report(news)

        job = import_file(self._services.games, path, self._services.people)
        self._run(tr("Importing…"), job, imported, _not_imported(path), may_cancel=True)

    def _run(
        self,
        title: str,
        job: Job[T],
        then: Callable[[T], object],
        failure: str,
        *,
        may_cancel: bool = False,
    ) -> None:
        def attempt() -> Job[Callable[[], object]]:
            try:
                return partial(then, (yield from job))
            except (OSError, BadArchive, BadRecord) as error:
                return partial(self._fail, failure, error)

        self._failure = failure
        self._runner.start(attempt(), lambda go_on: go_on())
        self._runner.work(_MOMENT)
        if self._runner.busy:
            _Progress(self._page, title, self._runner, may_cancel).open()

    def _report(self, news: str, files: Sequence[str] = ()) -> None:
        self._library.check()
        self.done.emit(news, list(files))

    def _fail(self, failure: str, error: Exception) -> None:
        cause = cause_of(error) + "." if isinstance(error, OSError) else str(error)
        self._report("")
        tell(self._page, f"{failure}\n\n{cause}")


def _not_imported(path: Path) -> str:
    return tr("{name} was not imported, and your history is as it was.", name=path.name)


class _Progress(QDialog):
    def __init__(self, parent: QWidget, title: str, runner: Runner, may_cancel: bool) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Dicetrip")
        self.setMinimumWidth(px(420))
        self._runner, self._may_cancel = runner, may_cancel
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(title)
        self._count = Label(role="quiet")
        cancel = Button(tr("Cancel"), self.reject, "plain")
        cancel.setAutoDefault(False)
        cancel.setEnabled(may_cancel)
        below = row(self._count, STRETCH, cancel)
        self.setLayout(column(Label(title, "heading"), self._bar, below, margin=18))
        runner.progressed.connect(self._show_progress)
        runner.stopped.connect(self.accept)

    def reject(self) -> None:
        if self._may_cancel:
            self._runner.cancel()

    def _show_progress(self, done: int, steps: int) -> None:
        self._bar.setRange(0, steps)
        self._bar.setValue(done)
        self._count.setText(tr("{done:,} of {games}", done=done, games=words.games(steps)))
