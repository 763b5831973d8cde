"""One decision on the board, beside the better move."""

from PySide6.QtCore import Qt

from dicetrip.bots.brain import Advice
from dicetrip.match.record import Aid
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.table.game_ui import GameUi
from dicetrip.words import tr

# A label can't break a name, so none may be wider than this.
_NAME_WIDTH = 300


class ComparedPlay(Panel):
    """A move in words. Its `board` is laid out below it."""

    def __init__(self, ui: GameUi, title: str, role: str) -> None:
        super().__init__(role=role)
        self._ui = ui
        self.setAccessibleName(title)
        self.value = Label(role="strong")
        self.moves = Label(role="strong", wrap=True)
        self.reason = Label(role="quiet", wrap=True)
        self.board = ui.make_board()
        self.board.setAccessibleName(tr("{move}, on the board", move=title))
        heading = row(Label(title, "heading"), STRETCH, self.value)
        self.setLayout(column(heading, self.moves, self.reason, STRETCH, gap=1, margin=10))

    def show_advice(self, view: View, advice: Advice) -> None:
        metrics, end = self.moves.fontMetrics(), Qt.TextElideMode.ElideMiddle
        names = [metrics.elidedText(name, end, px(_NAME_WIDTH)) for name in view.record.names]
        self.value.setText(self._ui.words.value_words(advice.value))
        self.moves.setText(self._ui.words.move_words(view.state, advice.moves, names))
        self.reason.setText(advice.reason.worded(names))
        self.reason.setVisible(bool(advice.reason.phrases))
        self.board.show_view(view, advice.moves, advice.risk)

    @property
    def spoken(self) -> str:
        labels = (self.moves, self.value, self.reason)
        return spoken(self.accessibleName(), *(label.text() for label in labels))


class Comparison(Panel):
    def __init__(self, ui: GameUi, played: str, better: str) -> None:
        self.played = ComparedPlay(ui, played, "card")
        self.better = ComparedPlay(ui, better, "note")
        self.supplies = ui.make_supplies()
        self.spoken = ""
        words = row((self.played, 1), (self.better, 1))
        boards = row((self.played.board, 1), (self.better.board, 1))
        super().__init__(column(words, *filter(None, [self.supplies]), (boards, 1), gap=6))

    def show_plays(self, view: View, played: Advice, better: Advice | None) -> None:
        """Shows the play that was made beside a better one, or without one, alone."""
        self.played.show_advice(view, played)
        if better:
            self.better.show_advice(view, better)
        self.played.board.setHidden(better is not None and self.played.board.one_serves_all)
        for part in (self.better, self.better.board):
            part.setHidden(better is None)
        if self.supplies:
            self.supplies.show_view(view)
        self.spoken = spoken(self.played.spoken, self.better.spoken if better else "")


class PraiseCard(Panel):
    """Takes the comparison's place in a game without a costly decision."""

    def __init__(self, ui: GameUi) -> None:
        self.heading, self.words = Label(role="title"), Label(wrap=True)
        self.board = ui.make_board()
        for label in (self.heading, self.words):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = card(self.heading, self.words, gap=0, margin=10)
        super().__init__(column(words, (self.board, 1), gap=6))

    def show_view(self, view: View) -> None:
        """Praises the player, unless the coach or a bot had a hand in their moves."""
        if view.record.marks_of(view.seat or 0) & {Aid.HINTED, Aid.STAND_IN}:
            self.heading.setText(tr("No mistakes, with help"))
            self.words.setText(tr("Hints or a bot had a hand in this game. Next, try one without."))
        else:
            self.heading.setText(tr("Flawless!"))
            self.words.setText(tr("The Expert finds no move of this player's worth changing."))
        self.board.show_view(view)
