"""Hosting a table for guests, who play in their browsers on the local network."""

from contextlib import suppress
from functools import partial

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.net import hosted
from dicetrip.rules.fields import BadField, required
from dicetrip.ui.hosting.checklist import permission
from dicetrip.ui.hosting.hosting import Hosting, latest_of
from dicetrip.ui.hosting.next_game import usual_setup
from dicetrip.ui.hosting.session import HostSession
from dicetrip.ui.hosting.tcp import NoPort
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.session import table_context
from dicetrip.words import sentences, tr


def host_game(shell: Shell, record: Record | None) -> None:
    """Opens a lobby. Unless a record has players for it, nobody has a seat yet."""
    table = hosted.open_table(
        record or usual_setup(shell.services.settings), context=table_context(shell)
    )

    def open_lobby() -> None:
        port = None
        if lobby := shell.services.network_games.lobby:
            with suppress(BadField):
                hosted.reopen_lobby(table, lobby)
                port = required(lobby, "port", int)
        _host(shell, table, port)

    shell.pages.leave_then(open_lobby)


def resume_game(shell: Shell, record: Record) -> None:
    """Goes back to the table of a game that was hosted here. No page may be open."""
    stored = shell.services.network_games.hosted(record.id)
    assert stored is not None
    # The table went on from the saved game, whatever older copy has been opened.
    record = shell.services.people.dressed(latest_of(shell.services, record.id) or record)
    try:
        table = hosted.resumed(
            record, stored, partial(latest_of, shell.services), context=table_context(shell)
        )
        port = required(stored, "port", int)
    except BadField:
        shell.services.network_games.forget_hosted(record.id)
        shell.play(record)
        shell.pages.notice.tell(tr("This game's list of guests was damaged, so it goes on here."))
    else:
        _host(shell, table, port)


def _host(shell: Shell, table: Table, port: int | None) -> None:
    try:
        hosting = Hosting(shell.services, table, port)
    except NoPort as error:
        shell.show_start()
        failure = tr("This computer can't host a game just now: {cause}.", cause=error)
        tell(shell.pages.window(), sentences(failure, permission()))
        return
    HostSession(shell, hosting)
    invitation = hosting.invitation
    if port not in (None, invitation.port):
        words = tr(
            "Another program has taken this game's port. Your guests can ask for their seats at "
            "{site}, with the code {code}.",
            site=invitation.site,
            code=invitation.spaced_code,
        )
        shell.pages.notice.tell(words)
