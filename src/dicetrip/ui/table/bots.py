"""Lets a table's bots think in the background, after the pause that the table asks for."""

from math import ceil
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from dicetrip.bots import brain_for
from dicetrip.match.acts import TableRefusal
from dicetrip.match.pacing import GLANCE, BotTurn
from dicetrip.match.table import Table
from dicetrip.rules.game import Event, Illegal
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.screen_reader import screen_reader_running
from dicetrip.ui.kit.speech import announcer

# How fast a screen reader is taken to speak, at each pace that has pauses.
_WORDS_A_MINUTE = {"fast": 280, "normal": 160, "slow": 110}


class BotDriver(QObject):
    refused = Signal(str)
    """Why the bots can't go on."""

    def __init__(self, parent: QObject, table: Table) -> None:
        super().__init__(parent)
        self._table = table
        self._turn: BotTurn | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._let_speech_end)
        self._thinking: BackgroundTask[tuple[Event, ...]] = BackgroundTask(self, self._move)
        self._stop_watching = table.watch(lambda changes: self._consider())

    def stop(self) -> None:
        self._stop_watching()
        self._take_on(None)

    def _consider(self) -> None:
        turn, pause = self._table.bot_turn, self._table.bot_pause
        if turn != self._turn:
            self._take_on(turn)
        if pause is None or self._thinking.busy:
            self._pause.stop()
        elif pause == 0 or not self._pause.isActive():
            self._pause.start(round(pause * 1000))

    def _take_on(self, turn: BotTurn | None) -> None:
        self._turn = turn
        self._pause.stop()
        self._thinking.cancel()

    def _let_speech_end(self) -> None:
        table = self._table
        # A bot that was told to go on, or that writes on its own map, has nothing to wait for.
        waits = (table.bot_pause or 0) > GLANCE and screen_reader_running()
        seconds = announcer().seconds_left(_WORDS_A_MINUTE[table.pace]) if waits else 0
        if seconds > 0:
            self._pause.start(ceil(seconds * 1000))
        else:
            self._think()

    def _think(self) -> None:
        assert self._turn is not None
        seat, level, state = self._turn
        if seat is not None and level and self._turn.has_choice:
            game_id = self._table.setup.game.id
            self._thinking.start(lambda: brain_for(game_id).choose(state, seat, level, Random()))
        else:
            self._move(())

    def _move(self, moves: tuple[Event, ...]) -> None:
        assert self._turn is not None
        if self._table.bot_pause is None:  # It was held while it thought.
            return
        turn, self._turn = self._turn, None
        try:
            self._table.act(turn.act(self._table.view(None), moves))
        except Illegal as refusal:
            # Any other refusal is a fault of the bot's.
            if refusal.reason.code is not TableRefusal.TOO_LONG:
                raise
            self.refused.emit(str(refusal))
