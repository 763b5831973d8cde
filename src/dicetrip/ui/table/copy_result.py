"""Copies a result for a chat. A solo game tells its par, and today's daily map its streak."""

from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from dicetrip.match.lineups import daily_day
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


@flow
async def copy_result(shell: Shell, finished: Record) -> None:
    from dicetrip.bots.par import par_for
    from dicetrip.present.par import has_par
    from dicetrip.present.sharing import result_text
    from dicetrip.storage.dailies import diaries, find_dailies
    from dicetrip.ui.kit.progress import in_background

    services, today, streak = shell.services, date.today(), 0
    if daily_day(finished) == today:
        find = partial(find_dailies, services.catalog, tuple(services.autosave.unsaved.values()))
        dailies = await in_background(shell.window, tr("Reading games…"), find)
        diary = diaries(dailies, services.people).get(services.people.who(finished.players[0]))
        streak = diary.streak(today) if diary else 0
    par = None
    if has_par(finished):
        title = tr("The bots are playing these dice…")
        par = await in_background(shell.window, title, partial(par_for, finished))
    QGuiApplication.clipboard().setText(result_text(View.of_record(finished), streak, par))
    show_news(shell.window, tr("The result is copied, to paste in a chat. It gives no dice away."))
