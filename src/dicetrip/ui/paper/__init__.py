"""Printing. Every function returns at once, its dialog open."""

from typing import TYPE_CHECKING

from dicetrip.match.record import Record
from dicetrip.ui.shell.shell import Shell

if TYPE_CHECKING:
    from dicetrip.storage.nights import Night


def print_sheets(shell: Shell) -> None:
    if shown := shell.pages.front.shown_record():
        _print(shell, *shown)


def print_record(shell: Shell, record: Record) -> None:
    _print(shell, shell.services.people.dressed(record), None)


def preview_sheets(shell: Shell) -> None:
    if shown := shell.pages.front.shown_record():
        _preview(shell, *shown)


def save_pdf(shell: Shell) -> None:
    _save(shell, picture=False)


def save_picture(shell: Shell) -> None:
    _save(shell, picture=True)


def print_night(shell: Shell, night: "Night") -> None:
    from dicetrip.ui.paper.dialog import PaperDialog
    from dicetrip.ui.paper.forms import NightForm

    settings = shell.services.settings
    PaperDialog(shell.window, settings, NightForm(settings, night)).open()


def print_blank(shell: Shell) -> None:
    from dicetrip.ui.paper.dialog import PaperDialog
    from dicetrip.ui.paper.forms import BlankForm

    settings = shell.services.settings
    PaperDialog(shell.window, settings, BlankForm(settings)).open()


def _print(shell: Shell, record: Record, seat: int | None) -> None:
    """Goes straight to the system's dialog, or with no printer, to the preview and its PDF."""
    from dicetrip.printing.job import sheets_job
    from dicetrip.printing.printer import has_printer
    from dicetrip.ui.paper import sending

    if has_printer():
        sending.to_printer(shell.window, sheets_job(shell.services.settings, record))
    else:
        _preview(shell, record, seat)


def _preview(shell: Shell, record: Record, seat: int | None) -> None:
    from dicetrip.ui.paper.dialog import PaperDialog
    from dicetrip.ui.paper.forms import SheetsForm

    settings = shell.services.settings
    PaperDialog(shell.window, settings, SheetsForm(settings, record, seat)).open()


def _save(shell: Shell, *, picture: bool) -> None:
    from dicetrip.printing.job import sheets_job
    from dicetrip.ui.paper import sending

    if shown := shell.pages.front.shown_record():
        settings, kind = shell.services.settings, sending.PICTURE if picture else sending.PDF
        sending.to_file(shell.window, settings, sheets_job(settings, shown[0]), kind)
