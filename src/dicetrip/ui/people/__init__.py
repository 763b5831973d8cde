"""People's names, colors and tokens."""

from dicetrip.match.record import Player
from dicetrip.storage.last_setup import usual_player
from dicetrip.storage.people import MOST_PEOPLE
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


def show_people(shell: Shell, player: Player | None = None) -> None:
    """Opens the dialog at this player, or at whomever the page in front is most about."""
    from dicetrip.storage.index import Index
    from dicetrip.ui.people.dialog import PeopleDialog

    window, services = shell.window, shell.services
    player = player or shell.pages.front.chosen_player()
    people, settings = services.people, services.settings
    people.note_players(*Index(services.games).lineups())
    first = people.person_of(people.resolve_players([player or usual_player(settings, people)])[0])
    if first:
        PeopleDialog(window, people, first).open()
    else:
        tell(window, tr("Dicetrip keeps no more than {most:,} people.", most=MOST_PEOPLE))
