"""Runs the reveal at a game's end by the clock, until a press skips it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from dicetrip.present.presenter import NOTHING, Presenter
from dicetrip.present.scene import Effects, Scene
from dicetrip.ui.kit.gestures import capture_presses
from dicetrip.ui.kit.look.animation import Animation


class RevealAnimation(QObject):
    """The game is over and saved already. Only what is drawn lags behind."""

    def __init__(
        self,
        page: QWidget,
        presenter: Presenter[Any],
        ended: Effects,
        draw: Callable[[Effects], object],
        done: Callable[[Effects], object],
    ) -> None:
        """`ended` is kept for `done`: the confetti and the cheer come last."""
        super().__init__(page)
        assert ended.reveal is not None
        self._presenter, self._reveal, self._draw, self._done = presenter, ended.reveal, draw, done
        self._finale = ended._replace(reveal=None, written=())
        self._moment = self._reveal.at(0)
        self._clock = Animation(self, self._reveal.length, self._tick)
        self._clock.finished.connect(self.skip)
        self._release = capture_presses(page.window(), self.skip)
        self._clock.play()
        self._opening = QTimer(self, singleShot=True)
        self._opening.timeout.connect(lambda: draw(NOTHING))
        self._opening.start(0)

    def veil(self, scene: Scene[Any]) -> Scene[Any]:
        return self._presenter.veiled(scene, self._reveal, self._moment)

    def skip(self) -> None:
        self.drop()
        self._done(self._finale)

    def drop(self) -> None:
        self._release()
        self._opening.stop()
        self._clock.blockSignals(True)
        self._clock.stop()
        self.deleteLater()

    def _tick(self) -> None:
        before, self._moment = self._moment, self._reveal.at(self._clock.currentTime())
        if self._moment != before:
            self._draw(self._presenter.effects_between(self._reveal, before, self._moment))
