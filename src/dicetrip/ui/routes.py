"""Builds the `Shell`, with its routes to the features. Each is imported when it is first used."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from dicetrip.match.record import Player, Record
from dicetrip.rules.boards import Board
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.services import Services
from dicetrip.ui.shell.shell import Shell

if TYPE_CHECKING:
    from dicetrip.present.setup import SetupPresenter


def make_shell(pages: PageStack, services: Services) -> Shell:
    def show_start() -> None:
        from dicetrip.ui.start.page import StartPage

        services.autosave.flush()
        pages.show_only(lambda: StartPage(shell))

    def set_up(wanted: Record) -> None:
        from dicetrip.ui.setup import show_setup

        show_setup(shell, wanted, host)

    def set_up_on(board: Board, at_once: bool) -> None:
        from dicetrip.ui.setup import choose_board

        choose = partial(choose_board, shell, board, start=at_once)
        if pages.owner:
            pages.owner.make_way_for_setup(choose)
        else:
            choose()

    def play(record: Record) -> None:
        pages.close_all_then(lambda: _open_game(shell, record))

    def host(setup: "SetupPresenter") -> None:
        from dicetrip.ui.hosting import let_phones_join

        let_phones_join(shell, setup)

    def review(record: Record, seat: int | None) -> None:
        from dicetrip.match.reading import Loaded
        from dicetrip.storage.entries import public_view
        from dicetrip.ui.learn.review.page import ReviewPage

        whole = public_view(Loaded(record, record.state_after()))
        pages.open_over(lambda: ReviewPage(shell, whole, seat))

    def compare(finished: Record, just_ended: bool) -> None:
        from dicetrip.ui.table.challenge import BothMapsPage

        pages.open_over(lambda: BothMapsPage(shell, finished))
        if just_ended and isinstance(page := pages.front, BothMapsPage):
            page.cheer()

    def show_calendar(player: Player, day: date | None) -> None:
        from dicetrip.ui.start.daily.page import DailyPage

        if isinstance(pages.front, DailyPage):
            pages.pop()
        pages.open_over(lambda: DailyPage(shell, player, day))

    shell = Shell(
        pages, services, show_start, set_up, set_up_on, play, review, compare, show_calendar
    )
    return shell


def _open_game(shell: Shell, record: Record) -> None:
    """Opens what a record calls for. No page may be open."""
    if (challenge := record.challenge) and record.is_invitation:
        from dicetrip.ui.setup.challenge import InvitationPage

        shell.pages.open_over(lambda: InvitationPage(shell, challenge))
    elif record.game.on_paper:
        from dicetrip.ui.table.session import PadSession

        PadSession(shell, record)
    elif shell.services.network_games.hosted(record.id) is not None:
        from dicetrip.ui.hosting import resume_game

        resume_game(shell, record)
    else:
        from dicetrip.ui.table.session import LocalSession

        LocalSession(shell, record)
