"""A real window in a process of its own, which hosts on loopback and is worked from outside."""

import json
import os
import subprocess
import sys
import threading
import time
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSize, Qt, QThreadPool, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from dicetrip.boards.loading import load_board
from dicetrip.match.acts import Act, ActKind
from dicetrip.match.record import Player, Record
from dicetrip.match.score_pad import ScorePad
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.match.writing import write_bytes
from dicetrip.rules import GAMES
from dicetrip.rules.america.paper import ROLLING_AMERICA_ON_PAPER, Xs
from dicetrip.storage.home import Home
from dicetrip.storage.settings import Settings
from dicetrip.storage.table_people import context_for
from dicetrip.ui.app import make_application
from dicetrip.ui.hosting import let_phones_join
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.session import HostSession
from dicetrip.ui.kit.progress import running_tasks
from dicetrip.ui.setup import setup_presenter
from dicetrip.ui.shell.preferences import ANIMATIONS, BOT_PACE
from dicetrip.ui.window import MainWindow
from tools.chance import bot_moves, seeded


class Computer:
    """The outside. `ask` calls a method of the other process's `Window`."""

    def __init__(self, home: Path, module: str = "tools.phones.host", **environment: str) -> None:
        settings = {"DICETRIP_LISTEN": "127.0.0.1", "QT_QPA_PLATFORM": "offscreen"}
        settings["DICETRIP_SOUND"] = "off"
        self._process = subprocess.Popen(
            [sys.executable, "-m", module],
            cwd=Path(__file__).parents[2],
            env=os.environ | settings | {"DICETRIP_HOME": str(home)} | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, method: str, *arguments: object, **named: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([method, arguments, named]), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise RuntimeError(f"The host ended instead of answering {method}.")
        return json.loads(answer)

    def click_soon(self, name: str) -> None:
        """As soon as there is such a button."""
        deadline = time.monotonic() + 60
        while not self.ask("click", name):
            assert time.monotonic() < deadline, f"No button says {name}."
            time.sleep(0.05)

    def kill(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()


class Window(QObject):
    _asked = Signal(str)

    def __init__(self, size: tuple[int, int] = (1366, 768), hurried: bool = True) -> None:
        super().__init__()
        home = Home.find()
        if hurried:
            settings = Settings(home.data)
            settings[ANIMATIONS], settings[BOT_PACE] = False, "fast"
        self.window = MainWindow(home, QSize(*size))
        self.window.shell.show_start()
        self.window.show()
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def hosting(self) -> Hosting:
        assert isinstance(self.window.pages.owner, HostSession)
        return self.window.pages.owner.hosting

    @property
    def table(self) -> Table:
        return self.hosting.table

    def host(self, game: str, players: list[list[str]], hints: bool = False, **more: Any) -> str:
        """Gives the link for phones. `more` holds fields of the record, or a `board` to load."""
        if "board" in more:
            more["options"] = {"board": load_board(more.pop("board")).option}
        record = Record(
            GAMES[game], tuple(Player(p[0], p[1] if p[1:] else None) for p in players), **more
        )
        shell = self.window.shell
        let_phones_join(
            shell,
            setup_presenter(
                shell,
                Table(record, context=context_for(shell.services.people, shell.services.settings)),
            ),
        )
        self.table.hints = hints
        self.table.notify()
        return self.hosting.invitation.link

    def played(self, *names: str) -> None:
        """Puts a game into the history that has just ended, with the first name ahead."""
        pad = ScorePad(Record(ROLLING_AMERICA_ON_PAPER, tuple(map(Player, names))))
        pad.rewrite([Xs(seat, seat) for seat in range(len(names))])
        self.window.games.save(pad.record)

    def invitation(self) -> str:
        return str(self.hosting.invitation)

    def click(self, name: str) -> bool:
        """Whether there was such a button."""
        for button in self.window.findChildren(QAbstractButton):
            named = name in (button.accessibleName(), button.text().replace("&", ""))
            if named and button.isVisible() and button.isEnabled():
                QTest.mouseClick(button, Qt.MouseButton.LeftButton)
                while running_tasks(self.window):  # Such as looking up a deal.
                    QThreadPool.globalInstance().waitForDone(10)
                    QApplication.processEvents()
                return True
        return False

    def click_a_move(self) -> bool:
        """Makes the next click of a plain player at this window. Whether there was one."""
        page: Any = self.window.page
        scene, board = page.scene, page.scene.board
        if not scene.your_move:
            return False
        if states := getattr(board, "targets", ()):
            spot = page.map.spot_of(min(states))
            QTest.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=spot)
            return True
        offers = (*getattr(board, "gives", ()), getattr(board, "pass_die", None), scene.main)
        return any(self.click(offer.caption) for offer in offers if offer and offer.enabled)

    def says(self) -> str:
        labels = self.window.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def picture(self, path: str) -> bool:
        return self.window.grab().save(path)

    def seats(self) -> list[dict[str, Any]]:
        return [seat.info._asdict() | {"owed": seat.result_unseen} for seat in self.table.seats]

    def record(self) -> Any:
        """With every draft."""
        return json.loads(write_bytes(self.table.record)) if self.table.match else None

    def seat(self, *names: str) -> None:
        """Adds people who play at this computer."""
        self.table.seats += map(Seat, names)
        self.table.notify()

    def list_names(self, *names: str) -> None:
        """Adds names for guests to pick."""
        self.table.seats += [Seat(name, listed=True) for name in names]
        self.table.notify()

    def rolls_played(self) -> int:
        """How many everyone has finished."""
        view = self.table.view(None)
        return int(view.state.rolls) - bool(view.to_act)

    def waits_for(self, name: str, roll: int) -> bool:
        view = self.table.view(None)
        return view.state.rolls == roll and view.record.names.index(name) in view.to_act

    def close_table(self) -> None:
        self.hosting.close()

    def end_early(self) -> None:
        self.window.page.end_game()

    def hand_over(self, name: str, stand_in: str | None) -> None:
        self.table.hand_over(next(s for s in self.table.seats if s.name == name), stand_in)

    def skip(self, rolls: int | None = None) -> None:
        """Plays for everyone as an Easy bot would, up to that roll or to the end."""
        table = self.table
        while table.playing and table.view(None).state.rolls != rolls:
            if table.view(None).roll_due:
                table.act(Act(ActKind.ROLL))
            else:
                self.play_for(min(table.view(None).to_act))
        while self.hosting.server.catch_up():
            pass

    def play_for(self, seat: int) -> None:
        table = self.table
        state, by = table.view(seat).state, table.seats[seat].played_by
        if seat in state.to_act:
            moves = bot_moves(table.setup.game.id, state, seat, "easy")
            table.act(Act.of(seat, *moves, by=by))
        else:
            table.act(Act(ActKind.CONFIRM, seat, by=by))

    def _listen(self) -> None:
        # On Windows, loading NumPy's libraries hangs while another thread reads standard input.
        import_module("numpy")
        for line in sys.stdin:
            self._asked.emit(line)
        os._exit(0)

    def _answer(self, line: str) -> None:
        method, arguments, named = json.loads(line)
        print(json.dumps(getattr(self, method)(*arguments, **named)), flush=True)


def serve(window_class: type[Window]) -> None:
    def fail(*error: Any) -> None:
        traceback.print_exception(*error)
        os._exit(1)

    app = make_application()
    sys.excepthook = fail
    # After a restart it has another seed, or the next game would get the first one's id.
    with seeded(len(list(Home.find().data.glob("games/*")))):
        _window = window_class()
        app.exec()


if __name__ == "__main__":
    serve(Window)
