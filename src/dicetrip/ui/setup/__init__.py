"""Setting up a game: the form, and a challenge's invitation."""

from collections.abc import Callable

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.present.setup import SetupPresenter, remembered
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.boards import Board
from dicetrip.storage.table_people import context_for
from dicetrip.ui.setup.page import SetupPage
from dicetrip.ui.shell.shell import Shell


def setup_presenter(shell: Shell, table: Table) -> SetupPresenter:
    services = shell.services
    return SetupPresenter(table, services.settings, services.people, services.boards, shell.play)


def show_setup(shell: Shell, wanted: Record, host: Callable[[SetupPresenter], object]) -> None:
    """Opens the form. `host` takes it over if phones are to join."""
    table = Table(
        remembered(wanted, shell.services.settings, shell.services.people, shell.services.boards),
        context=context_for(shell.services.people, shell.services.settings),
    )
    for seat in table.seats:
        seat.listed = shell.services.people.is_pupil(seat.player)
    table.notify()
    presenter = setup_presenter(shell, table)
    shell.pages.show_next(lambda: SetupPage(shell, presenter, lambda: host(presenter)))


def choose_board(shell: Shell, board: Board, *, start: bool) -> None:
    """Whoever is listed in an open form stays. If the game can't start yet, the form says why."""
    pages = shell.pages
    if not pages.page_of(SetupPage):
        shell.set_up(Record(ROLLING_AMERICA, ()))
    if form := pages.page_of(SetupPage):
        while pages.front is not form:
            pages.pop()
        form.presenter.choose_game(ROLLING_AMERICA.id)
        form.presenter.choose_option("board", board.option)
        if start:
            form.start_button.click()
