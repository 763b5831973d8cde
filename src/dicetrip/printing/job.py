"""A printout with its paper and a name for its file, and the choices that are remembered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtGui import QPageLayout

from dicetrip.match.record import Record
from dicetrip.printing.layouts import blank_sheet, night_sheets, score_sheets
from dicetrip.printing.output import PAPERS, Pages, local_paper, page_layout
from dicetrip.printing.printout import PrintOptions, Printout
from dicetrip.rules.game import Game
from dicetrip.storage.naming import file_stem
from dicetrip.storage.nights import Night
from dicetrip.storage.settings import Setting, Settings, choice

PAPER = choice("paper", "", *PAPERS)
INK_SAVING = Setting("ink_saving", False)


class PrintJob(NamedTuple):
    printout: Printout
    paper: str | None
    """None until the user has chosen: then a printer's own paper is best."""
    file_name: str
    """Without a suffix."""

    def layout(self) -> QPageLayout:
        return page_layout(self.printout, self.paper or local_paper())

    def pages(self) -> Pages:
        """Lays the printout out. This may take seconds, so it is not for the window's thread."""
        return Pages(self.printout, self.layout())


def sheets_job(settings: Settings, record: Record, choices: PrintOptions | None = None) -> PrintJob:
    choices = (choices or PrintOptions())._replace(ink_saving=settings[INK_SAVING])
    names = record.names if choices.seat is None else [record.names[choices.seat]]
    return PrintJob(
        score_sheets(record, choices), settings[PAPER] or None, file_stem(record, names)
    )


def night_job(settings: Settings, night: Night, records: Sequence[Record] = ()) -> PrintJob:
    printout = night_sheets(night, records, ink_saving=settings[INK_SAVING])
    day = night.games[0].date.date()
    return PrintJob(printout, settings[PAPER] or None, f"{printout.title} {day.isoformat()}")


def blank_job(settings: Settings, game: Game[Any], choices: PrintOptions) -> PrintJob:
    printout = blank_sheet(game, choices._replace(ink_saving=settings[INK_SAVING]))
    return PrintJob(printout, settings[PAPER] or None, printout.title)
