"""The end of a challenge: the two games side by side."""

from functools import partial

from PySide6.QtCore import Qt

from dicetrip.match.challenges import challengers, places
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.challenge import badges, is_ahead, outcome, tie_break
from dicetrip.present.marks import head_start_words, marks_in
from dicetrip.present.scene import Badge, Cue
from dicetrip.present.words import game_name
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.game_files import save_challenge
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.confetti import Confetti
from dicetrip.ui.table.copy_result import copy_result
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import sentences, series, stopped, tr


class BothMapsPage(Page):
    def __init__(self, shell: Shell, finished: Record) -> None:
        super().__init__()
        assert finished.challenge is not None
        self._record = finished
        self.title = game_name(finished)
        ranks = places(finished)
        games = (finished, finished.challenge)
        self.sides = [
            _Side(View.of_record(game, 0), badge, ahead=rank < max(ranks))
            for game, badge, rank in zip(games, badges(finished), ranks, strict=True)
        ]
        self.verdict = ElidedLabel(outcome(finished), "title")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.reason = Label(tie_break(finished), "quiet")
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        dare, may_dare = partial(save_challenge, shell, finished, 0), 0 in challengers(finished)
        foot = row(
            STRETCH,
            Button(tr("Copy result"), lambda: copy_result(shell, finished), "plain"),
            *([Button(tr("Challenge a friend…"), dare, "plain")] if may_dare else []),
            gap=8,
        )
        maps = row(*((side, 1) for side in self.sides))
        self.setLayout(column(column(self.verdict, self.reason, gap=0), (maps, 1), foot, gap=8))
        self._confetti = Confetti(self)

    def cheer(self) -> None:
        """Celebrates a win in a game that has only just ended, since this page covers its table."""
        if is_ahead(self._record):
            sound().play(Cue.WIN)
            self._confetti.throw()

    def shown_record(self) -> tuple[Record, int | None]:
        return self._record, 0

    def activate(self) -> None:
        # Not on a button, which the key that ended the game might press.
        self.setAccessibleName(self.title)
        self.setFocus()
        scores = (stopped(side.accessibleName()) for side in self.sides)
        announce(self, sentences(self.verdict.text(), *scores, self.reason.text()))


class _Side(Panel):
    def __init__(self, view: View, badge: Badge, *, ahead: bool) -> None:
        super().__init__(role="note" if ahead else "card")
        record, ui = view.record, game_ui(view.record.game.id)
        self.badge = badge
        self.score = ui.words.score_words(view.state.scores[0])
        marks = [*filter(None, [head_start_words(record.head_starts[0]), *marks_in(record)])]
        self.setAccessibleName(series([badge.name, self.score, *marks]))
        self.board = ui.make_board()
        self.board.setAccessibleName(badge.name)
        self.board.show_view(view)
        notes = [ElidedLabel(" · ".join(marks), "quiet")] if marks else []
        heading = row(
            Canvas(40, 40, lambda painter, rect: paint_avatar(painter, rect, badge)),
            (column(ElidedLabel(badge.name, "heading"), *notes, gap=0), 1),
            Label(self.score, "title"),
        )
        self.setLayout(column(heading, (self.board, 1), gap=6, margin=12))
