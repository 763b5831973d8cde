"""The review of a finished game, for any of its players."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtCore import QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QComboBox, QProgressBar

from dicetrip.drawing.fonts import font
from dicetrip.match.fork import Fork
from dicetrip.match.record import Record
from dicetrip.present.study import Study, study
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label, tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.review.decisions import DecisionList, costliest
from dicetrip.ui.learn.review.report import ReviewReport
from dicetrip.ui.learn.review.summary import SummaryCard
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import sentences, tr, tr_as

_SIDE_WIDTH = 300


class ReviewPage(Page):
    def __init__(self, shell: Shell, record: Record, seat: int | None) -> None:
        super().__init__()
        self.title = tr("Review of {game}", game=record.game.title)
        self.setAccessibleName(self.title)
        self._shell, self._record = shell, record
        self._opened_before: Fork | None = None
        self.player = _player_chooser(record, seat)
        self.summary = SummaryCard(game_ui(record.game.id))
        self.list = DecisionList()
        self.waiting = ProgressPanel(shell.back)
        self.report = ReviewReport(shell, record)

        title = Label(tr_as("the title of a page", "Review"), "title")
        top = row(title, STRETCH, ShownWhen("compact", self.report.chart_button))
        heading = Label(tr("Costliest decisions"), "heading")
        self._list_card = card(heading, self.list, gap=2, margin=12)
        # The stretch takes the list's place while that is hidden.
        side = column(top, self.player, self.summary, (self._list_card, 1000), STRETCH, gap=8)
        self.setLayout(row(Panel(side, width=_SIDE_WIDTH), (self.waiting, 1), (self.report, 1)))

        self.list.selectionModel().currentChanged.connect(self._show_decision)
        self.list.clicked.connect(self._show_decision)
        self.report.opened.connect(self.list.point_at)
        self._reviewer = ReviewLoader(self, record)
        self._reviewer.progressed.connect(self._show_progress)
        self._reviewer.finished.connect(self._show_review)
        self.player.currentIndexChanged.connect(self._reviewer.review)
        self._reviewer.review(self.player.currentIndex())

    def restore_from(self, before: Self) -> None:
        self._opened_before = before.report.fork or before._opened_before
        self.player.setCurrentIndex(before.player.currentIndex())

    def shown_record(self) -> tuple[Record, int | None]:
        return self._record, self.player.currentIndex()

    def activate(self) -> None:
        wanted = (self.list, self.waiting.cancel)
        next((part for part in wanted if part.isVisibleTo(self)), self.player).setFocus()

    def shut_down(self) -> None:
        self._reviewer.cancel()
        self.report.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        escape = event.key() == Qt.Key.Key_Escape
        event.setAccepted(escape and self.report.isVisible() and self.report.show_boards())

    def _show_progress(self, done: int, steps: int) -> None:
        self.waiting.progress.setRange(0, steps)
        self.waiting.progress.setValue(done)
        for part in (self.summary, self._list_card, self.report):
            part.hide()
        self.waiting.show()

    def _show_review(self, study: Study) -> None:
        choosing = self.focusWidget() is self.player
        rows = costliest(self._record, study.seat, study.review)
        self.summary.show_review(study.review)
        self.report.show_study(study, rows)
        self.list.show_rows(rows)
        fork, self._opened_before = self._opened_before, None
        if fork and fork.seat == study.seat:
            self.report.open_at(fork.at)
            self.list.point_at(fork.at)
        self.waiting.hide()
        self.summary.show()
        self.report.show()
        self._list_card.setVisible(bool(rows))
        if self.isVisible() and not choosing:
            self.activate()
        praise = () if rows else (self.report.praise.heading, self.report.praise.words)
        news = (label.text() for label in (self.summary.words, self.summary.expert, *praise))
        announce(self, sentences(tr("The review is ready."), *news))

    def _show_decision(self, index: QModelIndex) -> None:
        if index.isValid():
            self.report.open_at(self.list.decisions.rows[index.row()].decision.event)


class ProgressPanel(Panel):
    def __init__(self, cancel: Callable[[], object]) -> None:
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the review"))
        self.cancel = Button(tr("Cancel"), cancel)
        words = Label(tr("The Expert is going over every decision…"), "heading")
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = column(words, self.progress, row(STRETCH, self.cancel, STRETCH), gap=16)
        middle = row(STRETCH, Panel(parts, width=440), STRETCH)
        super().__init__(column(STRETCH, middle, STRETCH), "card")


def _player_chooser(record: Record, seat: int | None) -> QComboBox:
    chooser = ComboBox(tr("Player"))
    # A combo box cuts a long name off without a sign.
    metrics, end = QFontMetrics(font(15)), Qt.TextElideMode.ElideMiddle
    for number, name in enumerate(record.names):
        chooser.addItem(metrics.elidedText(" ".join(name.split()), end, _SIDE_WIDTH - 56))
        chooser.setItemData(number, name, Qt.ItemDataRole.AccessibleTextRole)
        chooser.setItemData(number, tooltip(name), Qt.ItemDataRole.ToolTipRole)
    people = (number for number, player in enumerate(record.players) if not player.bot)
    chooser.setCurrentIndex(next(people, 0) if seat is None else seat)
    return chooser


class ReviewLoader(QObject):
    """Has the coach review a seat's game in the background, and remembers each review."""

    progressed = Signal(int, int)
    """Steps done, and steps in all."""
    finished = Signal(object)
    """With the `Study`."""

    def __init__(self, parent: QObject, record: Record) -> None:
        super().__init__(parent)
        self._record = record
        self._studies: dict[int, Study] = {}
        self._task: BackgroundTask[Study] = BackgroundTask(self, self._deliver)
        self._task.progressed.connect(self.progressed)

    def review(self, seat: int) -> None:
        self.cancel()
        if seat in self._studies:
            self.finished.emit(self._studies[seat])
            return
        self.progressed.emit(0, 1)
        self._task.start_in_steps(partial(study, self._record, seat))

    def cancel(self) -> None:
        self._task.cancel()

    def _deliver(self, found: Study) -> None:
        self._studies[found.seat] = found
        self.finished.emit(found)
