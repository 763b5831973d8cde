"""A game played on from one of its rolls."""

from functools import partial

from dicetrip.match.practice import PracticeTable
from dicetrip.present.practice import as_practice, terms_of
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.practice.page import PracticePage
from dicetrip.ui.shell.preferences import BOT_PACE
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.bots import BotDriver
from dicetrip.words import tr


class PlayOnPage(PracticePage):
    def __init__(self, shell: Shell, table: PracticeTable) -> None:
        title = tr("Practice of {game}", game=table.record.game.title)
        super().__init__(shell, title, Button(tr("Start over"), self._start_over, "small"))
        self._played_at = table
        self.note.setText(terms_of(table))
        self.show_table(table, partial(as_practice, table))
        self._bots = BotDriver(self, table)
        self._bots.refused.connect(self._show_problem)

    def activate(self) -> None:
        announce(self, self.note.text())
        self._set_pace()
        super().activate()

    def refresh(self) -> None:
        self._set_pace()
        super().refresh()

    def shut_down(self) -> None:
        self._bots.stop()
        super().shut_down()

    def _set_pace(self) -> None:
        self._played_at.pace = self._settings[BOT_PACE]
        self._played_at.notify()

    def _start_over(self) -> None:
        self._played_at.start_over()
        super().activate()

    def _show_problem(self, trouble: str) -> None:
        show_news(self, trouble)
