"""A comparison in words, and the switch for its figures."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from dicetrip.drawing.shapes import square
from dicetrip.present.scene import Explanation, PlayWords
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import BreakingLabel, ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, column, row
from dicetrip.ui.shell.preferences import SHOW_DETAILS, change
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.play_notes import paint_note
from dicetrip.words import tr


class _NoteKey(Canvas):
    """An empty note, like those of its play on the map."""

    def __init__(self, advised: bool) -> None:
        super().__init__(26, 24)
        self._advised = advised

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_note(painter, square(QPointF(10, 13), 17), advised=self._advised)


class PlayLine(Panel):
    def __init__(self, advised: bool) -> None:
        self.title, self.figure = Label(role="strong"), ElidedLabel(role="quiet")
        self.figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.moves = BreakingLabel("quiet")
        top = row(_NoteKey(advised), self.title, (self.figure, 1), gap=4)
        super().__init__(column(top, self.moves, STRETCH, gap=0))

    def show_play(self, play: PlayWords | None) -> None:
        self.title.setText(play.title if play else "")
        self.moves.setText(play.moves if play else "")
        self.figure.setText(play.figure if play else "")
        self.setVisible(play is not None)


class ExplanationView(Panel):
    def __init__(self, *, wide: bool = False) -> None:
        """A `wide` one has its plays side by side, unless the window is compact."""
        self.advised, self.other = PlayLine(advised=True), PlayLine(advised=False)
        self.reason = BreakingLabel()
        self._key = Label(role="dense", wrap=True)
        lines = (self.advised, self.other)
        plays = row(*((line, 1) for line in lines), turns=True) if wide else column(*lines, gap=4)
        super().__init__(column(self.reason, plays, self._key, gap=6))

    def show_explanation(self, explanation: Explanation) -> None:
        plays = {play.advised: play for play in explanation.plays}
        self.advised.show_play(plays.get(True))
        self.other.show_play(plays.get(False))
        self.reason.setText(explanation.reason)
        self.reason.setVisible(bool(explanation.reason))
        self._key.setText(explanation.key)
        self._key.setVisible(bool(explanation.key))


class ReadingArea(ScrollArea):
    """Words that scroll if they must. Then Tab stops at them, so that the arrows can scroll."""

    def __init__(self, name: str, parts: QLayout) -> None:
        super().__init__(column(parts, (STRETCH, 1000), gap=0))
        self.setAccessibleName(name)
        self.setProperty("role", "reading")
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)

    def _follow_range(self, _: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)


class DetailsButton(Button):
    """Shows the figures and the risk map, here and from now on."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Details"), role="plain")
        self._settings = shell.services.settings
        self.setCheckable(True)
        self._follow_setting()
        self.clicked.connect(lambda on: change(shell, SHOW_DETAILS, on))
        shell.pages.preferences_changed.connect(self._follow_setting)

    def _follow_setting(self) -> None:
        self.setChecked(self._settings[SHOW_DETAILS])
