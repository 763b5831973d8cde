"""Printing. Everything opens the same preview, which prints, or saves a PDF or a picture."""

from typing import TYPE_CHECKING

from dicetrip.match.record import Record
from dicetrip.rules.boards import Board
from dicetrip.ui.shell.shell import Shell

if TYPE_CHECKING:
    from dicetrip.ui.paper.dialog import PaperDialog
    from dicetrip.ui.paper.forms import PrintForm


def print_page(shell: Shell) -> "PaperDialog | None":
    """Previews the game or the night that the page in front shows, if any."""
    from dicetrip.ui.paper.forms import NightForm, SheetsForm

    page, settings = shell.pages.front, shell.services.settings
    if shown := page.shown_record():
        return _preview(shell, SheetsForm(settings, *shown))
    if night := page.shown_night():
        return _preview(shell, NightForm(shell.services, night))
    return None


def print_record(shell: Shell, record: Record) -> None:
    from dicetrip.ui.paper.forms import SheetsForm

    _preview(
        shell,
        SheetsForm(shell.services.settings, shell.services.people.with_current_names(record), None),
    )


def print_blank(shell: Shell, board: Board | None = None, setup: Record | None = None) -> None:
    """With a game's `setup`, each of its players gets a sheet with their name."""
    from dicetrip.ui.paper.forms import BlankForm

    _preview(shell, BlankForm(shell.services, board, setup))


def _preview(shell: Shell, form: "PrintForm") -> "PaperDialog":
    from dicetrip.ui.paper.dialog import PaperDialog

    dialog = PaperDialog(shell.window, shell.services.settings, form)
    dialog.open()
    return dialog
