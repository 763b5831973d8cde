"""How long a guest waits for a move to be confirmed, over loopback, beside a bare TCP echo.

    python -m tools.benchmark.network

Host and guest are two processes, each with a real window, painted offscreen. The guest writes a
number in Rolling America and undoes it, again and again, for a whole game. A time runs from the
guest's command until its page shows the host's answer, and so includes the host's journal, and any
of its saves that get in the way.
"""

import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from tools.benchmark.figures import p99

if TYPE_CHECKING:
    from dicetrip.ui.window import MainWindow

_LOOPBACK = "127.0.0.1"
_UNDOS_A_ROLL = 6
_BETWEEN_MOVES = 0.03
_PATIENCE = 120


def measure() -> dict[str, float]:
    """In milliseconds."""
    with tempfile.TemporaryDirectory(prefix="dicetrip-network-") as folder:
        with (
            _child("host", Path(folder, "host")) as invitation,
            _child("guest", Path(folder, "guest"), invitation) as found,
        ):
            times, asked, answered = json.loads(found)
        with _child("echo", Path(folder), str(asked), str(answered)) as port:
            echoes = _time_echoes(int(port), asked, answered, len(times))
    return {
        "p50": statistics.median(times),
        "p99": p99(times),
        "baseline_p50": statistics.median(echoes),
        "baseline_p99": p99(echoes),
    }


@contextmanager
def _child(role: str, home: Path, *arguments: str) -> Iterator[str]:
    """Runs this module in another process, and gives the first line that it prints."""
    settings = {
        "DICETRIP_HOME": str(home),
        "DICETRIP_LISTEN": _LOOPBACK,
        "QT_QPA_PLATFORM": "offscreen",
    }
    with subprocess.Popen(
        [sys.executable, "-m", "tools.benchmark.network", role, *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            if not (line := process.stdout.readline().strip() if process.stdout else ""):
                raise RuntimeError(f"The {role} ended without a result.")
            yield line
        finally:
            process.kill()


def _window() -> "MainWindow":
    from PySide6.QtCore import QSize

    from dicetrip.storage.home import Home
    from dicetrip.ui.app import make_application
    from dicetrip.ui.window import MainWindow

    make_application()
    window = MainWindow(Home.find(), QSize(1366, 768))
    window.commands.show_start()
    window.show()
    return window


def _wait(condition: Callable[[], object], seconds: float = _PATIENCE) -> None:
    """Runs the event loop, asleep between events as in the real program."""
    from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

    limit = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    limit.start(int(seconds * 1000))
    while limit.isActive() and not condition():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def _host() -> None:
    from dicetrip.match.record import Player, Record
    from dicetrip.rules import GAMES
    from dicetrip.ui.hosting.session import HostSession

    window = _window()
    window.commands.host(Record(GAMES["rolling-america"], (Player("Robin", "easy"),)))
    assert isinstance(window.pages.owner, HostSession)
    hosting = window.pages.owner.hosting
    print(hosting.invitation, flush=True)
    _wait(lambda: len(hosting.table.seats) == 2)
    hosting.table.start()
    _wait(lambda: False)


def _guest(invitation: str) -> None:
    from dicetrip.bots import brain_for
    from dicetrip.match.acts import Act, Do
    from dicetrip.net.requests import write_act
    from dicetrip.net.wire import Link
    from dicetrip.ui.hosting.guest_sitting import GuestSession
    from dicetrip.ui.hosting.join import JoinPage
    from dicetrip.ui.table.page import TablePage

    window = _window()
    window.commands.join()
    form = window.page
    assert isinstance(form, JoinPage)
    form.invitation.setText(invitation)
    form.name.setText("Bo")
    form.join_button.click()
    _wait(lambda: isinstance(window.page, TablePage))
    session = window.pages.owner
    assert isinstance(session, GuestSession)
    side, guest, seat = session.side, session.visit.guest, session.side.here[0]
    times: list[float] = []
    asked: list[int] = []
    answered: list[int] = []
    receive = guest.received

    def count_bytes(link: Link, data: bytes) -> None:
        answered.append(len(data))
        receive(link, data)

    guest.received = count_bytes  # type: ignore[method-assign]

    def timed(wanted: Act) -> None:
        _wait(lambda: False, _BETWEEN_MOVES)
        start = time.perf_counter()
        side.act(wanted)
        act = guest.pending
        _wait(lambda: guest.pending is None, 10)
        times.append((time.perf_counter() - start) * 1000)
        assert act and guest.pending is None
        asked.append(len(write_act(act, side.record.game)))

    timed(Act(Do.ROLL))
    while not (view := side.view(seat)).finished:
        if seat in view.state.to_act:
            move = brain_for(view.record.game.id).choose(view.state, seat, "easy", Random(0))[0]
            for _ in range(_UNDOS_A_ROLL // 2):
                timed(Act.of(seat, move))
                assert side.view(seat).can_undo
                timed(Act(Do.UNDO, seat))
            timed(Act.of(seat, move))
        elif seat in view.to_act:
            timed(Act(Do.CONFIRM, seat))
        else:
            _wait(lambda: False, _BETWEEN_MOVES)
    sizes = map(statistics.median_low, (asked, answered))
    print(json.dumps([times, *sizes]), flush=True)


def _echo(asked: str, answered: str) -> None:
    with socket.create_server((_LOOPBACK, 0)) as server:
        server.settimeout(_PATIENCE)
        print(server.getsockname()[1], flush=True)
        with server.accept()[0] as peer, peer.makefile("rb") as stream:
            peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while stream.read(int(asked)):
                peer.sendall(bytes(int(answered)))


def _time_echoes(port: int, asked: int, answered: int, count: int) -> list[float]:
    times = []
    with socket.create_connection((_LOOPBACK, port), 10) as peer, peer.makefile("rb") as stream:
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for _ in range(count):
            time.sleep(_BETWEEN_MOVES / 10)
            start = time.perf_counter()
            peer.sendall(bytes(asked))
            stream.read(answered)
            times.append((time.perf_counter() - start) * 1000)
    return times


if __name__ == "__main__":
    roles: dict[str, Callable[..., None]] = {"host": _host, "guest": _guest, "echo": _echo}
    if sys.argv[1:]:
        roles[sys.argv[1]](*sys.argv[2:])
    else:
        for name, value in measure().items():
            print(f"{name:>12}: {value:.2f} ms")
