"""Sends a job to a printer or a file, through the system's dialogs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from dicetrip.jobs import Progress, unwatched
from dicetrip.printing.job import PrintJob
from dicetrip.printing.output import Pages, save
from dicetrip.printing.printer import NoPages, Receipt, pages_for, send, take_chosen_pages
from dicetrip.storage.files import cause_of
from dicetrip.storage.settings import Settings
from dicetrip.ui.kit import file_dialogs
from dicetrip.ui.kit.dialogs import is_shown, main_window, show_message
from dicetrip.ui.kit.file_dialogs import FileType, choose_target
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.notices import report_saved, show_news
from dicetrip.ui.kit.progress import in_background
from dicetrip.ui.paper.print_dialog import print_dialog
from dicetrip.words import N_, Phrase, tr


class FileKind(NamedTuple):
    type: FileType
    title: Phrase
    content: Callable[[Pages, Progress], bytes]


PDF = FileKind(
    file_dialogs.PDF,
    Phrase(N_("Save as PDF")),
    lambda pages, progress: pages.pdf(progress=progress),
)
PICTURE = FileKind(file_dialogs.PICTURE, Phrase(N_("Save as picture")), Pages.png)


class _Outcome(NamedTuple):
    problem: str = ""
    file: Path | None = None
    news: str = ""
    held: bool = False
    """The news must not be missed: no paper will come yet."""


@flow
async def to_file(parent: QWidget, settings: Settings, job: PrintJob, kind: FileKind) -> None:
    """Asks for a file and writes it. `parent` is the preview, which then closes."""
    path = await choose_target(parent, settings, str(kind.title), kind.type, job.file_name)

    def write(progress: Progress) -> _Outcome:
        return _save(path, kind.content(job.pages(), progress), progress)

    await _send(parent, tr("Saving {file}…", file=path.name), write)


@flow
async def to_printer(parent: QWidget, job: PrintJob) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        # The dialogs of Windows and macOS would not open, and would not say why.
        show_message(
            parent,
            tr("No printer was found.\n\nConnect one, or save a PDF and print it elsewhere."),
        )
        return
    layout = job.layout()
    printer.setDocName(job.printout.title)
    printer.setPageOrientation(layout.orientation())
    await accepted(print_dialog(parent, printer, layout.pageSize()))
    if printer.outputFileName():
        # A Mac's "Save as PDF" or "Open in Preview". Qt opens the file at the event loop's next
        # turn, so there is no time for a thread. The system shows the file, so we don't name it.
        outcome = _print(printer, job, unwatched)
        _report(parent, main_window(parent), outcome._replace(file=None))
    else:
        await _send(parent, tr("Printing…"), partial(_print, printer, job))


async def _send(parent: QWidget, title: str, work: Callable[[Progress], _Outcome]) -> None:
    window = main_window(parent)
    _report(parent, window, await in_background(parent, title, work, outlives_source=True))


def _report(parent: QWidget, window: QWidget, outcome: _Outcome) -> None:
    """Tells the outcome, over the main window if `parent` has gone."""
    place = parent if is_shown(parent) else window
    if outcome.problem:
        show_message(place, outcome.problem)
        return
    if place is parent:
        place.close()
    if outcome.file:
        report_saved(place, outcome.file)
    if outcome.held:
        show_message(window, outcome.news)
    elif outcome.news:
        show_news(place, outcome.news)


def _print(printer: QPrinter, job: PrintJob, progress: Progress) -> _Outcome:
    """Lays the job out afresh, since the dialog may have changed the paper."""
    pages = pages_for(printer, job.printout)
    try:
        wanted = take_chosen_pages(printer, len(pages))
    except NoPages as error:
        return _Outcome(str(error))
    if printer.outputFileName():
        return _save(Path(printer.outputFileName()), pages.pdf(wanted, progress), progress)
    progress(1, 1)
    return _outcome_of(send(printer, pages, wanted), printer.printerName())


def _outcome_of(receipt: Receipt, printer: str) -> _Outcome:
    if receipt.fate == "sent":
        return _Outcome(news=tr("Sent to {printer}.", printer=printer))
    if receipt.fate == "held":
        waiting = tr(
            "The pages are waiting in the queue of {printer}.\n\n"
            "The printer is paused or needs attention, or the job is on hold. "
            "There is no need to send them again.",
            printer=printer,
        )
        return _Outcome(news=waiting, held=True)
    paragraphs = (
        tr("The pages could not be sent to {printer}.", printer=printer),
        receipt.cause,
        tr("Check that it is on and connected, or save the sheet as a PDF."),
    )
    return _Outcome("\n\n".join(filter(None, paragraphs)))


def _save(path: Path, content: bytes, progress: Progress) -> _Outcome:
    progress(1, 1)
    try:
        save(path, content)
    except OSError as error:
        return _Outcome(
            tr(
                "{file} can't be written. {cause}.\n\nChoose another folder or name.",
                file=path,
                cause=cause_of(error),
            )
        )
    return _Outcome(file=path)
