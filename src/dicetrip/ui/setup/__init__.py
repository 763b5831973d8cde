"""Setting up a game: the form, and a challenge's invitation."""

from collections.abc import Callable

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.present.setup import SetupPresenter, remembered
from dicetrip.storage.table_people import context_for
from dicetrip.ui.setup.page import SetupPage
from dicetrip.ui.shell.shell import Shell


def setup_presenter(shell: Shell, table: Table) -> SetupPresenter:
    return SetupPresenter(table, shell.services.settings, shell.services.people, shell.play)


def show_setup(shell: Shell, wanted: Record, host: Callable[[SetupPresenter], object]) -> None:
    """Opens the form. `host` takes it over if phones are to join."""
    pages = shell.pages
    table = Table(
        remembered(wanted, shell.services.settings, shell.services.people),
        context=context_for(shell.services.people),
    )
    table.notify()
    presenter = setup_presenter(shell, table)

    def make_page() -> SetupPage:
        return SetupPage(shell, presenter, lambda: host(presenter))

    if wanted.game.on_paper and not (pages.owner or pages.stacked):
        pages.open_over(make_page)  # So that Back leads to Dice only, with its last roll.
    else:
        pages.show_only(make_page)
