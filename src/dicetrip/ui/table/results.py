"""The end of a game: standings, and what to do next."""

from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.shapes import RIGHT, inset, paint_box, paint_text, pen
from dicetrip.present.par import Award
from dicetrip.present.reveal import Tally
from dicetrip.present.scene import Ending, PlayerRow
from dicetrip.present.words import signed
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, column
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.table.next_steps import NextSteps
from dicetrip.ui.table.trophy import Trophy


class ResultsCard(Panel):
    def __init__(self, ending: Ending, steps: NextSteps) -> None:
        super().__init__(role="card")
        self.explanation = Label(wrap=True)
        self.lines = [_Standing(player) for player in ending.standings]
        self.standings = column(*self.lines, gap=1)
        # To come first of one is no feat.
        self.trophy = Trophy(Award.CUP if self.lines[1:] else Award.NONE)
        footnote = Label(ending.footnote, "quiet", wrap=True)
        footnote.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

        self.steps = steps
        """The buttons. The page puts them in `below`, or where it has more room."""
        self.below = column(self.steps)
        self.setLayout(
            column(
                (self.trophy, 4),
                self.standings,
                self.explanation,
                footnote,
                STRETCH,
                self.below,
                gap=6,
                margin=12,
            )
        )
        policy = steps.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        steps.setSizePolicy(policy)

    def add_under_standings(self, part: QWidget) -> None:
        self.standings.addSpacing(px(6))
        self.standings.addWidget(part)

    def show_ending(self, ending: Ending) -> None:
        self.explanation.setText(ending.explanation)
        self.steps.setHidden(bool(ending.tallies))
        for line, player, tally in zip_longest(self.lines, ending.standings, ending.tallies):
            line.show_player(player, tally)


class _Standing(Canvas):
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
            paint_name(painter, rect.adjusted(badge.right() + 6, 0, -42, 0), player.name, 15, ink)
        else:
            paint_box(painter, badge, 11, theme.edge)
            paint_text(painter, badge, "?", 15, ink, bold=True)
            paint_box(painter, QRectF(54, 10, 70, 8), 4, theme.edge)
        if score is not None:
            paint_text(
                painter, rect.adjusted(0, 0, -8, 0), signed(score), 17, ink, RIGHT, bold=True
            )
