"""Puts pages on a real printer, inside what it can reach, and says what became of them."""

import sys
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from dicetrip.printing import cups
from dicetrip.printing.output import MARGIN, MM, PAPERS, Pages
from dicetrip.printing.printout import Printout
from dicetrip.words import tr

USES_CUPS = sys.platform not in ("win32", "darwin")
"""There Qt has a print dialog of its own, and speaks to CUPS itself."""


class NoPages(Exception):
    """The print dialog's choices leave no page. Its text tells the user why."""


class Receipt(NamedTuple):
    fate: Literal["sent", "held", "failed"]
    cause: str = ""
    """Of a failure, if it is known."""


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def loaded_paper() -> str | None:
    """The default printer's paper, if it is one of ours."""
    size = QPrinterInfo.defaultPrinter().defaultPageSize()
    return next((name for name, id in PAPERS.items() if size.isEquivalentTo(QPageSize(id))), None)


def choose_paper(printer: QPrinter, paper: QPageSize) -> None:
    """Sets a printer's paper. One that can't take this paper keeps its own."""
    sizes = QPrinterInfo(printer).supportedPageSizes()
    if not sizes or any(size.isEquivalentTo(paper) for size in sizes):
        printer.setPageSize(paper)


def pages_for(printer: QPrinter, printout: Printout) -> Pages:
    """The pages of the preview, made smaller if the printer or its user needs wider margins."""
    chosen = printer.pageLayout()
    chosen.setUnits(MM)
    # A driver may turn the page either way, so its widest edge can end up on any side.
    least = max(MARGIN, *_sides(chosen.minimumMargins()))
    margins = QMarginsF(*(max(side, least) for side in _sides(chosen.margins())))
    layout = QPageLayout(chosen.pageSize(), chosen.orientation(), QMarginsF() + MARGIN, MM)
    return Pages(printout, layout, within=layout.fullRect(MM).marginsRemoved(margins))


def take_chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The indexes of the pages that the dialog asked for, in order. Raises `NoPages`.

    Qt leaves "Pages" and "Page Set" to CUPS, which would apply them after our reversing, and takes
    a job of no pages. So they are taken back from the job's options.
    """
    ranges, page_set = printer.pageRanges(), None
    if USES_CUPS:
        page_set = cups.set_option(printer, "page-set", None)
        if typed := cups.set_option(printer, "page-ranges", None):
            ranges = QPageRanges.fromString(typed)
    chosen = [n for n in range(count) if ranges.isEmpty() or ranges.contains(n + 1)]
    if not chosen:
        raise NoPages(tr("Nothing was printed: the last page is page {last}.", last=count))
    if page_set in ("odd", "even"):
        # Qt words it as if the pages were numbered from "Pages from".
        first = max(printer.fromPage() - 1, 0)
        chosen = [n for n in chosen if (n - first) % 2 == (page_set == "even")]
    if not chosen:
        raise NoPages(tr("Nothing was printed: choosing only odd or even pages leaves none."))
    return chosen[::-1] if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else chosen


def send(printer: QPrinter, pages: Pages, indexes: Sequence[int]) -> Receipt:
    copies, collated = range(printer.copyCount()), printer.collateCopies()
    if not printer.supportsMultipleCopies():
        indexes = [*indexes] * len(copies) if collated else [n for n in indexes for _ in copies]
    elif USES_CUPS and not collated:
        cups.set_option(printer, "Collate", "False")  # Or the printer's default would hold.
    printer.setFullPage(True)
    if not pages.print_on(printer, indexes) or printer.printerState() in (
        QPrinter.PrinterState.Error,
        QPrinter.PrinterState.Aborted,
    ):
        return Receipt("failed")
    if USES_CUPS and (cause := cups.refusal()) is not None:
        return Receipt("failed", cause)
    name = printer.printerName()
    stopped = QPrinterInfo.printerInfo(name).state() == QPrinter.PrinterState.Error
    return Receipt("held" if stopped or (USES_CUPS and cups.holds_last_job(name)) else "sent")


def _sides(margins: QMarginsF) -> tuple[float, float, float, float]:
    return margins.left(), margins.top(), margins.right(), margins.bottom()
