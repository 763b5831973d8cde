"""Playing with other computers on the local network."""

from contextlib import suppress
from functools import partial

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.net import hosted
from dicetrip.rules.fields import BadField, required
from dicetrip.storage.network_games import Ticket
from dicetrip.ui.hosting.guest_sitting import GuestSession
from dicetrip.ui.hosting.hosting import Hosting, latest_of
from dicetrip.ui.hosting.join import JoinPage
from dicetrip.ui.hosting.next_game import usual_setup
from dicetrip.ui.hosting.session import HostSession
from dicetrip.ui.hosting.tcp import NoPort
from dicetrip.ui.hosting.visit import Visit
from dicetrip.ui.hosting.words import permission
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.shell.navigator import Navigator
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.services import Services
from dicetrip.words import sentences, tr


def host_game(go: Navigator, services: Services, pages: PageStack, record: Record | None) -> None:
    """Opens a lobby. Unless a record has players for it, nobody has a seat yet."""
    table = hosted.open_table(record or usual_setup(services.settings))

    def open_lobby() -> None:
        port = None
        if lobby := services.network_games.lobby:
            with suppress(BadField):
                hosted.reopen_lobby(table, lobby)
                port = required(lobby, "port", int)
        _host(go, services, pages, table, port)

    pages.leave_then(open_lobby)


def join_game(go: Navigator, services: Services, pages: PageStack) -> None:
    def sit_down(visit: Visit, game_id: str) -> None:
        pages.leave_then(lambda: GuestSession(go, services, pages, visit, game_id))

    pages.show_only(lambda: JoinPage(go, services, sit_down))


def rejoin_game(go: Navigator, services: Services, pages: PageStack, ticket: Ticket) -> None:
    def sit_down() -> None:
        if visit := Visit.resumed(services, ticket):
            GuestSession(go, services, pages, visit, ticket.game)
        else:
            go.join()

    pages.leave_then(sit_down)


def resume_game(go: Navigator, services: Services, pages: PageStack, record: Record) -> None:
    """Goes back to the table of a record that `network_games` has. No page may be open."""
    stored = services.network_games.hosted(record.id)
    if stored is None:
        ticket = services.network_games.ticket_for(record.id)
        assert ticket is not None
        go.rejoin(ticket)
        return
    # The table went on from the saved game, whatever older copy has been opened.
    record = services.people.dressed(latest_of(services, record.id) or record)
    try:
        table = hosted.resumed(record, stored, partial(latest_of, services))
        port = required(stored, "port", int)
    except BadField:
        services.network_games.forget_hosted(record.id)
        go.play(record)
        pages.notice.tell(tr("This game's list of guests was damaged, so it goes on here."))
    else:
        _host(go, services, pages, table, port)


def _host(
    go: Navigator, services: Services, pages: PageStack, table: Table, port: int | None
) -> None:
    try:
        hosting = Hosting(services, table, port)
    except NoPort as error:
        go.show_start()
        failure = tr("This computer can't host a game just now: {cause}.", cause=error)
        tell(pages.window(), sentences(failure, permission()))
        return
    HostSession(go, services, pages, hosting)
    if port not in (None, hosting.invitation.port):
        words = tr(
            "Another program has taken this game's port. Your guests get their seats back by "
            "joining with the new invitation: {invitation}"
        )
        pages.notice.tell(words.format(invitation=hosting.invitation))
