"""People's names, colors and tokens."""

from dicetrip.match.record import Player
from dicetrip.storage.last_setup import known_people, usual_name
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
    people.meet(*([Player(name)] for name in known_people(settings)))
    people.meet(*Index(services.games).lineups())
    if player is None and not people.everyone:
        player = Player(usual_name(settings))
    if player:
        first = people.person_of(people.seated([player])[0])
    else:
        first = people.called(usual_name(settings)) or people.everyone[0]
    if first:
        PeopleDialog(window, people, first).open()
    else:
        tell(window, tr("Dicetrip keeps no more than {most:,} people.", most=MOST_PEOPLE))
