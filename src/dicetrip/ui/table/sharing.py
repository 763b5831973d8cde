"""The ways to pass a finished game on, for a game's end and for the history."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from dicetrip.match.challenges import challengers
from dicetrip.match.lineups import daily_day, follows_its_seed
from dicetrip.match.record import Record
from dicetrip.ui.kit.buttons import Command
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.shell.game_files import save_challenge
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.copy_result import copy_result
from dicetrip.words import tr


def ways_to_share(shell: Shell, finished: Record) -> list[Command]:
    choices: list[Command] = [(tr("Copy result"), partial(copy_result, shell, finished))]
    if follows_its_seed(finished):
        choices.append((tr("Copy deal number"), partial(_copy_deal, shell, finished)))
    seats = challengers(finished)
    for seat in seats:
        whose = tr("Challenge a friend to beat {name}…", name=finished.names[seat])
        caption = whose if seats[1:] else tr("Challenge a friend…")
        choices.append((caption, partial(save_challenge, shell, finished, seat)))
    return choices


def sequel(shell: Shell, finished: Record) -> Command | None:
    """Returns the way to a challenge's two maps, or to a daily map's calendar."""
    if finished.challenge and not finished.ended_early:
        return tr("Compare"), partial(shell.compare, finished, False)
    if day := daily_day(finished):
        return tr("Calendar"), partial(shell.show_calendar, finished.players[0], day)
    return None


def _copy_deal(shell: Shell, finished: Record) -> None:
    QGuiApplication.clipboard().setText(str(finished.seed))
    news = tr(
        "Deal {number} is copied. Paste it into a new game for the same dice.", number=finished.seed
    )
    show_news(shell.window, news)
