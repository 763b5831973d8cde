"""People's names, colors, tokens and help."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Player
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.storage.last_setup import usual_player
from dicetrip.storage.people import MOST_PEOPLE
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


@flow
async def show_people(
    shell: Shell, player: Player | None = None, pass_on: Callable[[str], object] | None = None
) -> None:
    """Opens the dialog at this player, or at whomever the page in front is most about.

    For a player who sits at a table, `pass_on` gives their seat to someone else, by name.
    """
    from dicetrip.ui.kit.progress import in_slices
    from dicetrip.ui.people.dialog import PeopleDialog

    window, services = shell.window, shell.services
    player = player or shell.pages.front.chosen_player()
    people, settings = services.people, services.settings
    if not services.catalog.complete:
        await in_slices(window, tr("Reading games…"), services.catalog.refresh(), lambda *_: "")
    people.note_history(services.catalog.players())
    if player is None or player.bot or people.is_deleted(people.who(player)):
        player, pass_on = usual_player(settings, people), None
        if not player.person and people.everyone:
            player = Player(people.everyone[0].name, person=people.everyone[0].id)
    first = people.person_of(player) or people.person_of(people.resolve_players([player])[0])
    if first:
        dialog = PeopleDialog(shell, first, pass_on)
        dialog.help_wanted.connect(lambda wanted: choose_help(shell, wanted))
        dialog.open()
    else:
        show_message(window, tr("Dicetrip keeps no more than {most:,} people.", most=MOST_PEOPLE))


def choose_help(shell: Shell, player: Player | None = None) -> None:
    """Opens the switches of this player, or of whomever the page in front is most about."""
    from dicetrip.ui.shell.preferences_dialog import PreferencesDialog

    people = shell.services.people
    player = player or shell.pages.front.chosen_player()
    PreferencesDialog(shell, player and people.person_of(player)).show()


def ask_to_delete_class(page: QWidget, shell: Shell, class_name: str) -> None:
    from dicetrip.ui.kit.notices import show_news
    from dicetrip.ui.people.deleting import delete_class

    delete_class(page, shell, class_name, lambda news: show_news(page, news))


def edit_seat(shell: Shell, table: Table, seat: Seat) -> None:
    """Opens the dialog at a seat's player, who may also hand the seat to someone else."""

    def pass_on(name: str) -> None:
        from dicetrip.match import profiles
        from dicetrip.present.seating import next_player_note
        from dicetrip.ui.kit.notices import show_news

        profiles.pass_on(table, seat, name)
        if note := next_player_note(seat):
            show_news(shell.window, note)

    show_people(shell, seat.player, pass_on)
