"""Hosting a table for guests, who play in their browsers on the local network."""

import platform
from contextlib import suppress
from functools import partial

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.net import hosted
from dicetrip.present.setup import SetupPresenter
from dicetrip.rules.fields import BadField, required
from dicetrip.storage.settings import Setting
from dicetrip.storage.table_people import context_for
from dicetrip.ui.hosting.hosting import Hosting, latest_of
from dicetrip.ui.hosting.session import HostSession
from dicetrip.ui.hosting.tcp import Listener, NoPort
from dicetrip.ui.kit.dialogs import question_box, show_message
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr

_WARNED_OF_FIREWALL = Setting("warned_of_firewall", False)


@flow
async def let_phones_join(shell: Shell, setup: SetupPresenter) -> None:
    """Opens the table that is being set up to guests. Whoever is listed stays."""
    await _warn_of_firewall(shell)
    table, port = setup.table, None
    hosted.open_to_guests(table)
    if lobby := shell.services.network_games.lobby:
        with suppress(BadField):
            hosted.reopen_lobby(table, lobby)
            port = required(lobby, "port", int)
    if not _host(shell, table, port, setup):
        hosted.close_to_guests(table)


def resume_game(shell: Shell, record: Record) -> None:
    """Goes back to the table of a game that was hosted here. No page may be open."""
    stored = shell.services.network_games.hosted(record.id)
    assert stored is not None
    # The table went on from the saved game, whatever older copy has been opened.
    record = shell.services.people.with_current_names(
        latest_of(shell.services, record.id) or record
    )
    try:
        table = hosted.resumed(
            record,
            stored,
            partial(latest_of, shell.services),
            context=context_for(shell.services.people, shell.services.settings),
        )
        port = required(stored, "port", int)
    except BadField:
        shell.services.network_games.forget_hosted(record.id)
        shell.play(record)
        show_notice(shell.pages, tr("This game's list of guests was damaged, so it goes on here."))
    else:
        if not _host(shell, table, port):
            shell.show_start()


async def _warn_of_firewall(shell: Shell) -> None:
    """Windows asks once, as a port is first opened, and takes Cancel as a refusal for good."""
    settings = shell.services.settings
    if platform.system() != "Windows" or settings[_WARNED_OF_FIREWALL] or Listener.is_local():
        return
    warning = tr(
        "Windows may now ask whether to let Dicetrip through its firewall. Allow it, or phones "
        "can't join. That takes an administrator's rights.\n\n"
        "Unless your Wi-Fi is set to Private in Windows, allow public networks too."
    )
    await accepted(question_box(shell.pages.front, warning, tr("Continue")))
    settings[_WARNED_OF_FIREWALL] = True


def _host(
    shell: Shell, table: Table, port: int | None, setup: SetupPresenter | None = None
) -> bool:
    """Returns whether a port could be opened."""
    try:
        hosting = Hosting(shell.services, table, port)
    except NoPort as error:
        failure = tr("This computer can't host a game just now: {cause}.", cause=error)
        show_message(shell.pages.window(), failure)
        return False
    shell.pages.close_all()
    HostSession(shell, hosting, setup)
    invitation = hosting.invitation
    if port not in (None, invitation.port):
        words = tr(
            "Another program has taken this game's port. Your guests can ask for their seats at "
            "{site}, with the code {code}.",
            site=invitation.site,
            code=invitation.spaced_code,
        )
        show_notice(shell.pages, words, warning=True)
    return True
