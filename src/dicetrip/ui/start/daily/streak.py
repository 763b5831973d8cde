"""The start screen's news of the daily map: the last week, the streak, and who is done today."""

from datetime import timedelta

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import paint_text, square
from dicetrip.present.words import streak_words
from dicetrip.storage.dailies import Diary
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.look import look
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.daily.maps import DailyMaps, paint_day, todays_words
from dicetrip.words import series, tr

_DAYS = 7


class Streak(PaintedButton):
    """Of whoever played a daily map last. It is hidden until someone has."""

    learned = Signal(object)
    """With each such person's name, and whether they are done today."""

    def __init__(self, shell: Shell) -> None:
        super().__init__((190, 172), (72, 58))
        self._diary: Diary | None = None
        self.lines = ("", "")
        self.setAccessibleName(tr("Calendar of daily maps"))
        self.clicked.connect(lambda: self._diary and shell.show_calendar(self._diary.player, None))
        self.days = DailyMaps(self, shell.services)
        self.days.changed.connect(self._show)
        self.hide()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, third = look.theme, (rect.height() - 8) / 3
        self.paint_ground(painter, rect, 12, theme.card)
        line = QRectF(8, 4, rect.width() - 16, third)
        paint_text(painter, line, self.lines[0], 14, theme.text, bold=True)
        paint_text(painter, line.translated(0, 2 * third), self.lines[1], 12, theme.quiet)
        side = min(third - 2, 17)
        for back in range(_DAYS if self._diary else 0):
            entry = self._diary and self._diary.days.get(self.days.today - timedelta(days=back))
            centre = rect.center() + QPointF((_DAYS // 2 - back) * (side + 4), 0)
            paint_day(painter, square(centre, side), entry)

    def _show(self) -> None:
        diaries, today = self.days.diaries, self.days.today
        self._diary = diary = next(iter(diaries), None)
        if diary:
            streak = diary.streak(today)
            heading = streak_words(streak) if streak else tr("Daily map")
            whose = f"{diary.player.name} · " if diaries[1:] else ""
            self.lines = (heading, whose + todays_words(diary, today))
            set_tooltip(self, series(self.lines))
            self.update()
        self.setVisible(diary is not None)
        self.learned.emit({each.player.name: each.done(today) for each in diaries})
