"""A player's finished map, beside the Expert's for the same dice."""

from functools import partial

from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.present.study import experts_game
from dicetrip.present.words import level_name
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.replay import show_replay
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import GameUi
from dicetrip.words import tr


class ExpertsMap(Panel):
    def __init__(self, shell: Shell, ui: GameUi, record: Record) -> None:
        super().__init__()
        self._shell, self._ui, self._record = shell, ui, record
        self._game: View | None = None
        self.playing: BackgroundTask[Record] = BackgroundTask(self, self._show_game)
        self.own, self.experts = ui.make_board(), ui.make_board()
        self.own.setAccessibleName(tr("{move}, on the board", move=tr("Played")))
        self.experts.setAccessibleName(tr("Expert's map"))
        self.own_score = ElidedLabel(role="heading")
        self.experts_score = ElidedLabel(tr("The Expert is playing…"), "heading")
        self._replay = Button(tr("Replay"), self._open_replay)
        self._replay.setEnabled(False)
        caveat = tr(
            "This is only one game. The luck figure is what the dice did to this player's map. "
            "The Expert's map soon differs, so the same dice may suit it better or worse."
        )
        self.caveat = Label(caveat, wrap=True)
        note = Panel(row((self.caveat, 1), self._replay, margin=10), "note")
        scores = row((self.own_score, 1), (self.experts_score, 1))
        self.setLayout(column(note, scores, (row((self.own, 1), (self.experts, 1)), 1), gap=6))

    def show_seat(self, seat: int) -> None:
        view = View.of_record(self._record, seat)
        self.own.show_view(view)
        self.own_score.setText(self._score_words(view, seat))
        if self._game:
            self._announce_scores()
        elif not self.playing.busy:
            self.playing.start_in_steps(partial(experts_game, self._record, level_name("expert")))

    def _show_game(self, record: Record) -> None:
        self._game = View.of_record(record, 0)
        self.experts.show_view(self._game)
        self.experts_score.setText(self._score_words(self._game, 0))
        self._replay.setEnabled(True)
        self._announce_scores()

    def _score_words(self, view: View, seat: int) -> str:
        score = self._ui.words.score_words(view.state.scores[seat])
        return tr("{title}: {value}", title=view.record.names[seat], value=score)

    def _announce_scores(self) -> None:
        lines = (self.own_score, self.experts_score, self.caveat)
        announce(self, spoken(*(line.text() for line in lines)))

    def _open_replay(self) -> None:
        if self._game:
            show_replay(self._shell, self._game, 0)
