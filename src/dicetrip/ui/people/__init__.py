"""People's names, colors and tokens."""

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Player
from dicetrip.storage.index import Index
from dicetrip.storage.last_setup import known_people, usual_name
from dicetrip.storage.people import MOST_PEOPLE
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.people.dialog import PeopleDialog
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


def show_people(window: QWidget, services: Services, player: Player | None) -> None:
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
