"""The ways to pass a finished game on."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from dicetrip.match.lineups import follows_its_seed, is_daily
from dicetrip.match.record import Record
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.shell.game_files import save_challenge
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.copy_result import copy_result
from dicetrip.words import tr


class Sharing(Panel):
    def __init__(self, shell: Shell) -> None:
        self._buttons = (ShareButton(shell), SequelButton(shell))
        super().__init__(row(*self._buttons, gap=6))

    def show_game(self, finished: Record) -> None:
        for button in self._buttons:
            button.show_game(finished)


class ShareButton(Button):
    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Share"), role="small")
        self.setText(f"{self.text()} ▾")
        self._shell = shell
        self._record: Record | None = None
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setMenu(self._menu)

    def show_game(self, finished: Record | None) -> None:
        self._record = finished
        self.setVisible(finished is not None)

    def _fill_menu(self) -> None:
        from dicetrip.match.challenges import challengers

        record, menu = self._record, self._menu
        menu.clear()
        if record is None:
            return
        menu.addAction(tr("Copy result"), partial(copy_result, self._shell, record))
        if follows_its_seed(record):
            menu.addAction(tr("Copy deal number"), partial(_copy_deal, self, record))
        seats = challengers(record)
        for seat in seats:
            name = " ".join(record.names[seat].split()).replace("&", "&&")
            whose = tr("Challenge a friend to beat {name}…", name=name)
            caption = whose if seats[1:] else tr("Challenge a friend…")
            menu.addAction(caption, partial(save_challenge, self._shell, record, seat))


class SequelButton(Button):
    """To a challenge's two maps, or a daily map's calendar. Other games have neither."""

    def __init__(self, shell: Shell) -> None:
        super().__init__("", role="small")
        self._shell = shell
        self._record: Record | None = None
        self.clicked.connect(self._follow)

    def show_game(self, finished: Record | None) -> None:
        self._record = finished
        self.set_caption(tr("Compare") if finished and finished.challenge else tr("Calendar"))
        self.setVisible(bool(finished and (finished.challenge or is_daily(finished))))

    def _follow(self) -> None:
        if (record := self._record) and record.challenge:
            self._shell.compare(record, False)
        elif record and record.started:
            self._shell.show_calendar(record.players[0], record.started.date())


def _copy_deal(source: QWidget, finished: Record) -> None:
    QGuiApplication.clipboard().setText(str(finished.seed))
    news = tr(
        "Deal {number} is copied. Paste it into a new game for the same dice.", number=finished.seed
    )
    Toast(source, news)
