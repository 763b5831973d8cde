"""Plays whole games by mouse at the busiest table, and times each event to the end of its paint."""

import os
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from dicetrip.match.record import Player, Record
from dicetrip.match.writing import write_bytes
from dicetrip.rules import GAMES
from dicetrip.storage.home import Home
from dicetrip.ui.app import make_application
from dicetrip.ui.games.america.page import AmericaPage
from dicetrip.ui.window import MainWindow
from tools.benchmark.display import HEIGHT, WIDTH, x_display
from tools.benchmark.figures import Figure, p99

_FAMILY, _CLASS = 8, 32
# The class plays between the two others, so that the machine's moods fall on both alike.
_GAMES = ((_FAMILY, 1), (_CLASS, 1), (_FAMILY, 2))
"""Each one's number of players, and its seed."""
_NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
_PLAYERS = tuple(Player(name + initial) for initial in ("", " B.", " C.", " D.") for name in _NAMES)
_TIMES = count(step=10_000)
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def play(folder: Path) -> list[Figure]:
    with x_display(folder) as display:
        os.environ.update(display.environment)
        app = make_application()
        empty = _empty_repaint()
        window = MainWindow(Home.at(folder), QSize(WIDTH, HEIGHT))
        mice = {seats: Mouse(window, folder / "plain copy") for seats in (_FAMILY, _CLASS)}
        for seats, seed in _GAMES:
            game, players = GAMES["rolling-america"], _PLAYERS[:seats]
            window.shell.play(Record(game, players, {"board": "atlas"}, seed=seed))
            _show(window)
            mice[seats].play_game(Random(seed))
        window.close()
        app.shutdown()
    mouse = mice[_FAMILY]
    return [
        *_click_figures(f"Click to repaint, {_FAMILY} players", mouse, empty, 9, 5),
        *_click_figures(f"The same with {_CLASS}", mice[_CLASS], p99(mouse.all_clicks), 1.5, 1),
        Figure(
            f"Pointer to repaint, p99 of {len(mouse.moves):,}", p99(mouse.moves), "ms", empty, 8
        ),
        Figure("Save, median", median(mouse.saves), "ms", median(mouse.writes)),
        Figure("Save, p99", p99(mouse.saves), "ms", p99(mouse.writes)),
    ]


def _click_figures(
    title: str, mouse: "Mouse", baseline: float, limit: float, goal: float
) -> list[Figure]:
    clicks = mouse.all_clicks
    title += f", p99 of {len(clicks):,}"
    return [
        Figure(title, p99(clicks), "ms", baseline, limit, goal, relative=True),
        *(
            Figure(f"– {kind}, p99 of {len(ms):,}", p99(ms), "ms")
            for kind, ms in sorted(mouse.clicks.items())
        ),
    ]


class Mouse:
    """Its events go to the window, which finds the widget as it does for the system's own."""

    def __init__(self, window: MainWindow, scratch: Path) -> None:
        self._window, self._scratch = window, scratch
        self.clicks: dict[str, list[float]] = defaultdict(list)
        self.moves: list[float] = []
        self.saves: list[float] = []
        self.writes: list[float] = []

    @property
    def all_clicks(self) -> list[float]:
        return [ms for kind in self.clicks.values() for ms in kind]

    def play_game(self, whim: Random) -> None:
        page = self._window.page
        assert isinstance(page, AmericaPage)
        while not page.view.finished:
            # Every move that is timed goes to another state, and so has something to repaint.
            passing = whim.choice(
                [code for code in page.map.model.board.codes if code != page.map.pointed_at]
            )
            self.moves.append(self._move(page.map, page.map.spot_of(passing)))
            self.click_something(page, whim)

    def click_something(self, page: AmericaPage, whim: Random) -> None:
        controls, chance = page.controls, whim.random()
        dice = [die for die in controls.tray.dice if die.isEnabled() and not die.isChecked()]
        powers = [power for power in controls.powers.buttons if power.isEnabled()]
        targets = sorted(page.map.overlay.lit)
        if page.scene.board.region is None:
            self._click("Next or Roll", page.main_button)
        elif chance < 0.12 and dice:
            self._click("die", dice[0])
        elif 0.12 <= chance < 0.24 and powers:
            self._click("power", whim.choice(powers))
        elif 0.24 <= chance < 0.28 and page.undo_button.isEnabled():
            self._click("Undo, Pass or Cancel", page.undo_button)
        elif targets:
            # Now and then any state, which is mostly refused.
            code = whim.choice(page.map.model.board.codes if chance > 0.95 else targets)
            self._click("state", page.map, page.map.spot_of(code))
        else:
            way_on = page.cancel_button if page.cancel_button.offer else page.main_button
            self._click("Undo, Pass or Cancel", way_on)

    def _click(self, kind: str, widget: QWidget, spot: QPoint | None = None) -> None:
        spot = spot or widget.rect().center()
        self._move(widget, spot)
        press = self._send(QEvent.Type.MouseButtonPress, widget, spot, _LEFT, _LEFT)
        release = self._send(QEvent.Type.MouseButtonRelease, widget, spot, _LEFT, _NONE)
        self.clicks[kind].append(press + release)
        for record in list(self._window.autosave.unsaved.values()):
            self.saves.append(_ms(self._window.autosave.flush))
            self.writes.append(_plain_write(self._scratch, write_bytes(record)))
        QApplication.processEvents()

    def _move(self, widget: QWidget, spot: QPoint) -> float:
        return self._send(QEvent.Type.MouseMove, widget, spot, _NONE, _NONE)

    def _send(
        self,
        kind: QEvent.Type,
        widget: QWidget,
        spot: QPoint,
        button: Qt.MouseButton,
        held: Qt.MouseButton,
    ) -> float:
        local, on_screen = widget.mapTo(self._window, spot), widget.mapToGlobal(spot)
        plain = Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, QPointF(local), QPointF(on_screen), button, held, plain)
        # Far apart, or some would be taken for hasty.
        event.setTimestamp(next(_TIMES))
        return _painted(lambda: QApplication.sendEvent(self._window.windowHandle(), event))


def _painted(cause: Callable[[], object]) -> float:
    def happen() -> None:
        cause()
        # Layouts and repaints are posted events, and each may post the next. No timer runs.
        for _ in range(5):
            QApplication.sendPostedEvents()

    return _ms(happen)


def _ms(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def _show(window: QMainWindow) -> None:
    window.show()
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    QTest.qWait(300)


def _empty_repaint() -> float:
    window = QMainWindow()
    window.resize(WIDTH, HEIGHT)
    _show(window)
    times = [_painted(window.update) for _ in range(300)]
    window.close()
    return p99(times)


def _plain_write(path: Path, data: bytes) -> float:
    def write() -> None:
        with path.open("wb", buffering=0) as file:
            file.write(data)
            os.fsync(file.fileno())

    return _ms(write)
