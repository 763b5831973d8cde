"""A challenge at the table: the score to beat, and at the end, the way to both maps."""

from PySide6.QtCore import QTimer

from dicetrip.match.record import Record
from dicetrip.present.challenge import target
from dicetrip.present.marks import head_start_words
from dicetrip.present.words import challenge_name
from dicetrip.rules.game import is_played_out
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, column
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.page import TablePage
from dicetrip.words import tr


class ChallengeTarget(Panel):
    def __init__(self, shell: Shell, page: TablePage, challenge: Record) -> None:
        words = [Label(tr("To beat"), "dense"), Label(target(challenge), "heading")]
        if head_start := head_start_words(challenge.head_starts[0]):
            words.append(Label(head_start, "dense"))
        super().__init__(column(STRETCH, *words, STRETCH, gap=0, margin=8), "note")
        set_tooltip(self, challenge_name(challenge.names[0]))
        self._shell, self._page = shell, page
        self._playing = not is_played_out(page.view.state)
        page.shown.connect(self._watch_for_the_end)

    def _watch_for_the_end(self) -> None:
        if self._playing and is_played_out(self._page.view.state) and not self._page.revealing:
            self._playing = False
            QTimer.singleShot(0, self, self._show_both)

    def _show_both(self) -> None:
        if self._page.isVisible():
            self._shell.compare(self._page.view.record, True)
