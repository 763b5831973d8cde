"""A person's daily maps: the streak, the calendar, and the chosen day's result."""

from datetime import date
from typing import Self

from PySide6.QtWidgets import QComboBox

from dicetrip.match.record import Player, Record
from dicetrip.present.words import streak_words
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.catalog_watcher import ReadingBar
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.daily.maps import DailyMaps, todays_words
from dicetrip.ui.start.daily.month import Month
from dicetrip.ui.start.daily.result import DayResult
from dicetrip.words import series, tr, trn


class DailyPage(Page):
    def __init__(self, shell: Shell, player: Player, day: date | None = None) -> None:
        """Without a `day`, it shows today, whichever that is."""
        super().__init__()
        self._player, self._day = player, day
        self._players: list[Player] = []
        self.title = tr("Calendar of daily maps")
        self.days = DailyMaps(self, shell.services)
        self.who = ComboBox(tr("Player"))
        self.who.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.streak, self.totals = (
            ElidedLabel(tr("Reading games…"), "title"),
            ElidedLabel(role="quiet"),
        )
        self.month = Month()
        self.result = DayResult(shell)
        words = column(self.streak, self.totals, gap=0)
        calendar = column(row((words, 2), (self.who, 1)), (self.month, 1), gap=6, margin=12)
        rule = tr("Only the first go counts, and for a streak it must be begun on its own day.")
        foot = row((Label(rule, "quiet", wrap=True), 1), ReadingBar(self.days.reading, 260))
        cards = row((Panel(calendar, "card"), 9), (self.result, 11))
        self.setLayout(column((cards, 1), foot, gap=8))
        for part in (self.who, self.month):
            part.hide()

        self.days.changed.connect(self._show)
        self.month.chosen.connect(self._choose_day)
        self.who.activated.connect(self._choose_player)

    def restore_from(self, before: Self) -> None:
        self._player, self._day = before._player, before._day

    def activate(self) -> None:
        self.setAccessibleName(self.title)
        self.setFocus()
        self.days.read()

    def shut_down(self) -> None:
        self.days.close()
        self.result.stop()

    def shown_record(self) -> tuple[Record, int | None] | None:
        record = self.result.finished
        return (record, 0) if record else None

    def chosen_player(self) -> Player:
        return self._player

    def _choose_day(self, day: date) -> None:
        self._day = day
        self._show()

    def _choose_player(self, number: int) -> None:
        self._player = self._players[number]
        self._show()

    def _show(self) -> None:
        if not self.days.known:
            return
        diary, today = self.days.diary_of(self._player), self.days.today
        others = (each.player for each in self.days.diaries if each != diary)
        self._players = sorted([diary.player, *others], key=lambda player: player.name.casefold())
        self.who.clear()
        self.who.addItems([player.name for player in self._players])
        self.who.setCurrentIndex(self._players.index(diary.player))
        self.who.setVisible(len(self._players) > 1)

        streak, played = diary.streak(today), sum(map(diary.done, diary.days))
        self.streak.setText(streak_words(streak) if streak else tr("No streak yet"))
        longest = diary.longest_streak
        self.totals.setText(
            trn(
                "{count:,} map · Longest streak: {days}",
                "{count:,} maps · Longest streak: {days}",
                played,
                days=longest,
            )
        )
        self.month.show_day(diary, self._day or today, today)
        self.month.show()
        self.result.show_day(diary, self._day or today, today)
        self.can_review = self.result.finished is not None
        self.actions_changed.emit()
        if self.hasFocus():
            self.month.take_focus()
            announce(
                self, series([diary.player.name, self.streak.text(), todays_words(diary, today)])
            )
