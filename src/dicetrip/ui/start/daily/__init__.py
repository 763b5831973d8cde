"""The daily map: today's, the streak and the calendar."""

from dicetrip.match.record import Player
from dicetrip.ui.shell.shell import Shell


def play_daily_map(shell: Shell, player: Player | None = None) -> None:
    """Plays it as this player, or as whoever played last."""
    from dicetrip.ui.start.daily.today import play_today

    play_today(shell.pages.front, shell, player)
