"""The start screen's one entry for the daily map: today's map, the streak and the calendar."""

from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from dicetrip.drawing.shapes import square
from dicetrip.present.words import streak_words
from dicetrip.storage.last_setup import known_people
from dicetrip.ui.kit.buttons import Command, fill_menu
from dicetrip.ui.kit.look import Length
from dicetrip.ui.kit.tile import Tile
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.daily import play_daily_map
from dicetrip.words import tr

if TYPE_CHECKING:  # Launching reads no daily maps.
    from dicetrip.storage.dailies import Diary
    from dicetrip.ui.start.daily.maps import DailyMaps

_MOST_NAMES = 12
_DAYS = 7


class DailyTile(Tile):
    """It shows the last week of whoever played last. Where there is a choice, it opens a menu."""

    def __init__(self, shell: Shell, height: Length) -> None:
        super().__init__(tr("Daily map"), tr("The same dice for everyone today."), None, height)
        self._shell = shell
        self.days: DailyMaps | None = None
        self._diaries: list[Diary] = []
        self._menu = QMenu(self)
        self.clicked.connect(self._choose)

    def read(self) -> None:
        if self.days is None:
            from dicetrip.ui.start.daily.maps import DailyMaps

            self.days = DailyMaps(self, self._shell.services)
            self.days.changed.connect(self._show_streak)
        self.days.read()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        super().paint(painter, rect)
        if self.days and self._diaries:
            from dicetrip.ui.start.daily.maps import paint_day

            for back in range(_DAYS):
                entry = self._diaries[0].days.get(self.days.today - timedelta(days=back))
                paint_day(painter, square(QPointF(rect.right() - 20 - 17 * back, 21), 14), entry)

    def _show_streak(self) -> None:
        from dicetrip.ui.start.daily.maps import todays_words

        assert self.days is not None
        self._diaries, today = self.days.diaries, self.days.today
        if self._diaries:
            diary, *others = self._diaries
            streak = diary.streak(today)
            parts = (
                streak_words(streak) if streak else "",
                todays_words(diary, today),
                " ".join(diary.player.name.split()) if others else "",
            )
            self.set_words(tr("Daily map"), " · ".join(filter(None, parts)))

    def _choose(self) -> None:
        choices = self._choices()
        if len(choices) == 1:
            choices[0][1]()
        else:
            fill_menu(self._menu, choices)
            self._menu.popup(self.mapToGlobal(self.rect().center()))

    def _choices(self) -> list[Command]:
        shell = self._shell
        people = shell.services.people
        known = known_people(shell.services.settings, people)
        everyone = {people.who(player): (player, False) for player in known}
        if days := self.days:
            for diary in self._diaries:
                everyone[people.who(diary.player)] = (diary.player, diary.done(days.today))
        players = [*everyone.values()][:_MOST_NAMES]
        choices: list[Command] = []
        if players[1:]:
            for player, done in players:
                caption = tr("{name} (done)", name=player.name) if done else player.name
                choices.append((caption, partial(play_daily_map, shell, player)))
        elif not (players and players[0][1]):
            only = players[0][0] if players else None
            choices.append((tr("Play today's map"), partial(play_daily_map, shell, only)))
        if self._diaries:
            calendar = partial(shell.show_calendar, self._diaries[0].player, None)
            choices.append((tr("Calendar of daily maps"), calendar))
        return choices
