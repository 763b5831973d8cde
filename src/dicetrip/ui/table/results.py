"""The end of a game: standings, and what to do next."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from dicetrip.drawing.shapes import RIGHT, inset, paint_box, paint_text, pen
from dicetrip.match.view import View
from dicetrip.present.par import Award
from dicetrip.present.players import standings_of
from dicetrip.present.reveal import Tally
from dicetrip.present.scene import Ending, PlayerRow
from dicetrip.present.words import signed
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Item, Panel, ScrollArea, column, row
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.screen import room_for
from dicetrip.ui.table.explanation import ReadingArea
from dicetrip.ui.table.next_steps import NextSteps
from dicetrip.ui.table.podium import Podium
from dicetrip.ui.table.trophy import Trophy
from dicetrip.words import tr

_MOST_UNSCROLLED = 5


class ResultsCard(Panel):
    def __init__(self, ending: Ending, steps: NextSteps) -> None:
        super().__init__(role="card")
        self.explanation = Label(wrap=True)
        self._after_reveal: list[QWidget] = [steps]
        self.lines = [StandingLine(player) for player in ending.standings]
        self.standings = column(*self.lines, gap=1)
        # To come first of one is no feat.
        self.trophy = Trophy(Award.CUP if self.lines[1:] else Award.NONE)
        self.podium = Podium()
        self.own_place = Label(role="strong", wrap=True)
        top: list[Item] = [(self.trophy, 4), self.standings]
        if ending.podium:
            everyone = Button(tr("Full standings…"), self._show_everyone, "small")
            self._after_reveal.append(everyone)
            lines: Item = self.standings
            if len(self.lines) > _MOST_UNSCROLLED:
                lines = (ScrollArea(column(self.standings, STRETCH)), 8)
            top = [(self.podium, 4), lines, self.own_place, everyone]
        # With a parent, they are deleted with the page.
        for unused in (self.trophy,) if ending.podium else (self.podium, self.own_place):
            unused.setParent(self)
            unused.hide()
        footnote = Label(ending.footnote, "quiet", wrap=True)
        footnote.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words = _Words(self.explanation, footnote)

        self.steps = steps
        """The buttons. The page puts them in `below`, or where it has more room."""
        self.below = column(self.steps)
        self.setLayout(
            column(
                *top,
                self._words,
                STRETCH,
                self.below,
                gap=6,
                margin=12,
            )
        )
        for part in self._after_reveal:
            policy = part.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            part.setSizePolicy(policy)

    def add_under_standings(self, part: QWidget) -> None:
        self.standings.addSpacing(px(6))
        self.standings.addWidget(part)

    def show_ending(self, ending: Ending) -> None:
        self.explanation.setText(ending.explanation)
        self._words.updateGeometry()
        for part in self._after_reveal:
            part.setHidden(bool(ending.tallies))
        if ending.podium:
            self.podium.show_ending(ending)
            self.own_place.setText(ending.own_place)
        for line, player, tally in zip_longest(self.lines, ending.standings, ending.tallies):
            line.show_player(player, tally)

    def _show_everyone(self) -> None:
        record, _ = self.steps.shown
        StandingsDialog(self, standings_of(View.of_record(record))).open()


class _Words(ReadingArea):
    """As high as its text, where the card has room for that."""

    def __init__(self, *labels: Label) -> None:
        self._text = column(*labels, gap=6)
        super().__init__(tr("Result"), self._text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        frame = 2 * self.frameWidth()
        return self._text.heightForWidth(width - frame) + frame

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class StandingsDialog(QDialog):
    """A whole class's places, for the teacher who asks."""

    def __init__(self, parent: QWidget, standings: Sequence[PlayerRow]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Standings"))
        self.lines = [StandingLine(player) for player in standings]
        for line, player in zip(self.lines, standings, strict=True):
            line.show_player(player, None)
        half = ceil(len(self.lines) / 2)
        halves = (column(*part, STRETCH, gap=1) for part in (self.lines[:half], self.lines[half:]))
        close = Button(tr("Close"), self.reject, "plain")
        self.setLayout(column(ScrollArea(row(*halves, gap=24)), row(STRETCH, close), margin=16))
        close.setFocus()
        self.resize(QSize(px(820), px(29 * half + 110)).boundedTo(room_for(parent)))


class StandingLine(Canvas):
    def __init__(self, player: PlayerRow) -> None:
        super().__init__(0, 28)
        self._player = player
        self.tally: Tally | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_player(self, player: PlayerRow, tally: Tally | None) -> None:
        self._player, self.tally = player, tally
        self.setAccessibleName(player.spoken)
        set_tooltip(self, "" if tally else player.spoken)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, player = look.theme, self._player
        score, named = self.tally or (player.score, True)
        won = player.place == 1 and not self.tally
        if won:
            paint_box(painter, rect, 9, theme.accent)
        if self.hasFocus():
            paint_box(painter, inset(rect, 1.5), 9, None, pen(theme.focus, 3))
        ink = theme.on_accent if won else theme.text
        badge = QRectF(24 if player.place else 4, 3, 22, 22)
        if named:
            paint_text(painter, QRectF(2, 0, 20, 28), str(player.place or ""), 15, ink, bold=True)
            paint_avatar(painter, badge, player.badge)
            paint_name(
                painter,
                rect.adjusted(badge.right() + 6, 0, -42, 0),
                player.name,
                15,
                ink,
                player.head_start,
            )
        else:
            paint_box(painter, badge, 11, theme.edge)
            paint_text(painter, badge, "?", 15, ink, bold=True)
            paint_box(painter, QRectF(54, 10, 70, 8), 4, theme.edge)
        if score is not None:
            paint_text(
                painter, rect.adjusted(0, 0, -8, 0), signed(score), 17, ink, RIGHT, bold=True
            )
