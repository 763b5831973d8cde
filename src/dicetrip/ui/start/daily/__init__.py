"""The daily map: today's, the streak and the calendar."""

from dicetrip.match.record import Player
from dicetrip.storage.last_setup import usual_name
from dicetrip.ui.shell.shell import Shell


def play_daily_map(shell: Shell, name: str | None = None) -> None:
    from dicetrip.ui.start.daily.today import play_today

    services = shell.services
    (player,) = services.people.seated([Player(name or usual_name(services.settings))])
    play_today(shell.pages.front, shell, player)
