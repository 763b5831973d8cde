"""The daily maps, as the start screen and the calendar both know and draw them."""

from datetime import date, datetime, time, timedelta
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter

from dicetrip.drawing.shapes import inset, paint_box, pen
from dicetrip.match.record import Player
from dicetrip.storage.dailies import Diary, diaries, find_dailies
from dicetrip.storage.entries import Entry
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.look import look
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


class DailyMaps(QObject):
    changed = Signal()
    """The games have been read, someone has been edited, or midnight has passed."""

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent)
        self._services = services
        self.today = date.today()
        self.known = False
        self._dailies: list[Entry] = []
        self.reading: BackgroundTask[list[Entry]] = BackgroundTask(self, self._take)
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self._mind_the_date)
        # Timers stand still while a computer sleeps.
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._mind_the_date)
        self._mind_the_date()
        self._stop_watching = services.people.watch(self.changed.emit)

    @property
    def diaries(self) -> list[Diary]:
        """Whoever played last comes first."""
        return [*diaries(self._dailies, self._services.people).values()]

    def diary_of(self, player: Player) -> Diary:
        people = self._services.people
        blank = Diary(people.labeled(player), {})
        return diaries(self._dailies, people).get(people.who(player), blank)

    def read(self) -> None:
        unsaved = tuple(self._services.autosave.unsaved.values())
        self.reading.start_in_steps(partial(find_dailies, self._services.catalog, unsaved))

    def close(self) -> None:
        self._stop_watching()
        self.reading.cancel()

    def _take(self, dailies: list[Entry]) -> None:
        self._dailies, self.known = dailies, True
        self.changed.emit()

    def _mind_the_date(self) -> None:
        now = datetime.now()
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        self._midnight.start(int((midnight.timestamp() - now.timestamp()) * 1000) + 1)
        if now.date() != self.today:
            self.today = now.date()
            self.changed.emit()


def todays_words(diary: Diary, today: date) -> str:
    if diary.done(today):
        return tr("Today's is done")
    return tr("Today's is begun") if today in diary.days else tr("Today's is waiting")


def paint_day(painter: QPainter, rect: QRectF, entry: Entry | None) -> None:
    """A ring: half full once the map is begun, ticked once it is done, and full if on time."""
    theme, side, ring = look.theme, rect.width(), inset(rect, 1)
    if entry and entry.played_out:
        if entry.made_up:
            paint_box(painter, ring, side / 2, None, pen(theme.outline, 1.5))
        else:
            paint_box(painter, rect, side / 2, theme.primary)
        painter.setPen(pen(theme.quiet if entry.made_up else theme.on_primary, side / 8))
        tick = ((0.28, 0.52), (0.44, 0.68), (0.72, 0.35))
        painter.drawPolyline([rect.topLeft() + QPointF(x, y) * side for x, y in tick])
        return
    paint_box(painter, ring, side / 2, None, pen(theme.outline, 1.5))
    if entry:
        painter.setBrush(QColor(theme.accent))
        painter.drawChord(ring, 90 * 16, 180 * 16)
