"""Copies a result for a chat. Today's daily map tells its streak, which is read from the disk."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dicetrip.match.lineups import is_daily
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.sharing import result_text
from dicetrip.storage.dailies import diaries, find_dailies
from dicetrip.storage.entries import Entry
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


class ResultCopier:
    def __init__(self, source: QWidget, services: Services) -> None:
        self._source, self._services = source, services
        self._reading: BackgroundTask[Callable[[], object]] = BackgroundTask(
            source, lambda then: then()
        )

    def copy(self, finished: Record) -> None:
        self._reading.drop()
        if is_daily(finished) and finished.started and finished.started.date() == date.today():
            games, unsaved = self._services.games, tuple(self._services.autosave.unsaved.values())
            then = partial(self._put_with_streak, finished, finished.started.date())
            self._reading.start_in_steps(
                lambda progress: partial(then, find_dailies(games, unsaved, progress))
            )
        else:
            self._put(finished, 0)

    def _put_with_streak(self, finished: Record, today: date, dailies: list[Entry]) -> None:
        people = self._services.people
        diary = diaries(dailies, people).get(people.who(finished.players[0]))
        self._put(finished, diary.streak(today) if diary else 0)

    def _put(self, finished: Record, streak: int) -> None:
        QGuiApplication.clipboard().setText(result_text(View.of_record(finished), streak))
        Toast(self._source, tr("The result is copied, to paste in a chat. It gives no dice away."))
