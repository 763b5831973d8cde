"""One month of a person's daily maps."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.dates import long_day, month_and_year, weekdays
from dicetrip.drawing.shapes import LEFT, faded, inset, paint_box, paint_text, pen
from dicetrip.present.wording import wording_of
from dicetrip.storage.dailies import Diary
from dicetrip.storage.entries import Entry
from dicetrip.ui.kit.buttons import Button, PaintedButton
from dicetrip.ui.kit.labels import ElidedLabel
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.start.daily.maps import paint_day
from dicetrip.words import series, tr

_Key = Qt.Key
_STEPS = {
    _Key.Key_Left.value: -1,
    _Key.Key_Right.value: 1,
    _Key.Key_Up.value: -7,
    _Key.Key_Down.value: 7,
}
_PAGES = {_Key.Key_PageUp.value: -1, _Key.Key_PageDown.value: 1}
_WEEKS = 6


class Month(Panel):
    """It is one stop for Tab, and the arrows move from day to day."""

    chosen = Signal(object)
    """With the day."""

    def __init__(self) -> None:
        super().__init__()
        self._day = self._first = self._last = date.today()
        self.heading = ElidedLabel(role="heading")
        self._earlier = Button("←", partial(self._turn, -1), "small", repeats=True)
        self._later = Button("→", partial(self._turn, 1), "small", repeats=True)
        self._earlier.setAccessibleName(tr("Previous month"))
        self._later.setAccessibleName(tr("Next month"))
        self._weekdays = weekdays()
        names = [ElidedLabel(name, "quiet") for name in self._weekdays.values()]
        for line in (self.heading, *names):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.cells = [_Day() for _ in range(7 * _WEEKS)]
        for cell in self.cells:
            cell.clicked.connect(lambda _, cell=cell: self._choose(cell.day))
        weeks = (self.cells[7 * week : 7 * week + 7] for week in range(_WEEKS))
        self._weeks = [Panel(row(*((cell, 1) for cell in week), gap=1)) for week in weeks]
        self.setLayout(
            column(
                row(self._earlier, (self.heading, 1), self._later),
                row(*((name, 1) for name in names), gap=1),
                *((week, 1) for week in self._weeks),
                gap=2,
            )
        )

    def show_day(self, diary: Diary, day: date, today: date) -> None:
        # A game from another time zone may be tomorrow's.
        played = (day, today, *diary.days)
        self._day, self._last = day, max(played)
        self._first = min(*played, today.replace(day=1) - timedelta(days=1)).replace(day=1)
        first = day.replace(day=1)
        self.heading.setText(month_and_year(day))
        self._earlier.setEnabled(first > self._first)
        self._later.setEnabled(first < self._last.replace(day=1))
        blanks = [*self._weekdays].index(first.isoweekday())
        length = monthrange(day.year, day.month)[1]
        had_focus = any(cell.hasFocus() for cell in self.cells)
        if had_focus:  # Or Qt would hand it on, as its day is hidden.
            self.setFocus()
        for number, week in enumerate(self._weeks):
            week.setVisible(7 * number < blanks + length)
        for number, cell in enumerate(self.cells, 1 - blanks):
            cell.setVisible(within := 1 <= number <= length)
            if within:
                each = day.replace(day=number)
                cell.show_day(each, diary.days.get(each), is_today=each == today)
                cell.setEnabled(each <= self._last)
                cell.setChecked(each == day)
                cell.setFocusPolicy(
                    Qt.FocusPolicy.TabFocus if each == day else Qt.FocusPolicy.NoFocus
                )
        if had_focus:
            self.take_focus()

    def take_focus(self) -> None:
        next(cell for cell in self.cells if cell.isChecked() and not cell.isHidden()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self._choose(self._day + timedelta(days=step))
        elif months := _PAGES.get(event.key()):
            self._turn(months)
        else:
            event.ignore()

    def _turn(self, months: int) -> None:
        """To the nearest day of the month before or after."""
        first = self._day.replace(day=1)
        length = monthrange(first.year, first.month)[1]
        self._choose(first + timedelta(days=length if months > 0 else -1))

    def _choose(self, day: date) -> None:
        if self._first <= day <= self._last:
            self.chosen.emit(day)


class _Day(PaintedButton):
    def __init__(self) -> None:
        super().__init__(40, 36)
        self.day, self._is_today = date.today(), False
        self._entry: Entry | None = None
        self.make_radio()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_day(self, day: date, entry: Entry | None, *, is_today: bool) -> None:
        self.day, self._entry, self._is_today = day, entry, is_today
        self.setAccessibleName(series([long_day(day), standing(entry), *lateness(entry)]))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, entry = look.theme, self._entry
        self.paint_ground(
            painter, rect, 9, theme.sunken if entry and not entry.made_up else theme.card
        )
        if self._is_today and not self.isChecked():
            paint_box(painter, inset(rect, 1.5), 9, None, pen(theme.text, 1.5))
        ink = theme.quiet if self.isEnabled() else faded(theme.quiet, 0.45)
        corner = QRectF(7, 4, rect.width() - 13, 15)
        paint_text(painter, corner, str(self.day.day), 12, ink, LEFT, bold=self._is_today)
        if entry:
            paint_day(painter, QRectF(rect.right() - 19, 5, 13, 13), entry)
        if entry and entry.played_out:
            room = rect.adjusted(0, 16, 0, -2)
            score = wording_of(entry.game).score_words(entry.own_score(0))
            ink = theme.quiet if entry.made_up else theme.text
            paint_text(painter, room, score, 15, ink, bold=not entry.made_up)


def lateness(entry: Entry | None) -> list[str]:
    return [tr("played late")] if entry and entry.made_up else []


def standing(entry: Entry | None) -> str:
    if entry is None:
        return tr("Not played")
    if entry.ended_early:
        return tr("Ended early")
    if entry.finished:
        score = wording_of(entry.game).score_words(entry.own_score(0))
        return tr("Finished with {score}", score=score)
    return tr("Still in round {round}", round=entry.round)
