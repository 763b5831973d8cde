"""What a room of 32 browsers costs its host, beside tables of four and of eight.

The browsers are scripted, so that the host is what is measured. The tables take turns, a roll each.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

from tools.benchmark.figures import Figure
from tools.phones.host import Computer
from tools.phones.scripted import Loopback, Tab

_SIZES = (4, 8, 32)
_WAIT_S = 3


class _Table:
    def __init__(self, host: Computer, size: int, keep_awake: Callable[[], None]) -> None:
        self.host = host
        self.network = Loopback(host.ask("host", "rolling-america", []), keep_awake)
        began = time.monotonic()
        self.tabs = [self.network.join(f"Pupil {number + 1}") for number in range(size)]
        self.joining = time.monotonic() - began
        self.taps, self.tapping = 0, 0.0
        self.sending: list[tuple[float, float]] = []
        self._rng = Random(size)

    @property
    def playing(self) -> bool:
        return not self.tabs[0].screen["play"]["scene"]["ending"]

    def start(self) -> None:
        self.host.click_soon("Start the game")
        self.network.until(lambda: "play" in self.tabs[0].screen)
        self.tabs[0].intend("roll")
        self._until_awaited(len(self.tabs))

    def play_roll(self) -> None:
        """All that the host does counts, until every page shows that one player is left."""
        *others, last = self.tabs
        began = self.host.ask("cpu_time")
        for tab in self.tabs:
            while tab.write_something(self._rng):
                self.taps += 1
        for tab in others:
            tab.intend("confirm")
            self.taps += 1
        self._until_awaited(1)
        self.tapping += self.host.ask("cpu_time") - began

        self.host.ask("watch_next_roll")
        began = time.monotonic()
        last.intend("confirm")
        while not (sent := self.host.ask("sent")):
            time.sleep(0.1)
        self.sending.append(((sent[0] - began) * 1000, sent[1] * 1000))
        self.network.until(lambda: all(_awaited(tab) != 1 for tab in self.tabs))

    def _until_awaited(self, count: int) -> None:
        self.network.until(lambda: all(_awaited(tab) == count for tab in self.tabs))


def room(folder: Path) -> list[Figure]:
    tables: list[_Table] = []

    def keep_awake() -> None:
        for table in tables:
            table.network.deliver()

    with ExitStack() as stack:
        for size in _SIZES:
            host = Computer(folder / str(size), "tools.benchmark.room_host")
            stack.callback(host.kill)
            tables.append(_Table(host, size, keep_awake))
            stack.callback(tables[-1].network.close)
        four, eight, full = tables
        for table in tables:
            table.start()
        began, until = full.host.ask("cpu_time"), time.monotonic() + _WAIT_S
        full.network.until(lambda: time.monotonic() > until)
        waiting = (full.host.ask("cpu_time") - began) / _WAIT_S * 100
        while full.playing:
            for table in tables:
                table.play_roll()
    tap, tap_of_four = (table.tapping / table.taps * 1000 for table in (full, four))
    (sent, cpu), (sent_to_eight, cpu_of_eight) = (
        map(median, zip(*table.sending, strict=True)) for table in (full, eight)
    )
    return [
        Figure(
            "Host's CPU time for a tap, 32 browsers ÷ four", tap, "ms", tap_of_four, 1.5, 1, True
        ),
        Figure("Last Done until all are sent, 32 ÷ eight", sent, "ms", sent_to_eight, 5, 3, True),
        Figure("– in CPU time", cpu, "ms", cpu_of_eight, relative=True),
        Figure("– the game's end", full.sending[-1][0], "ms", eight.sending[-1][0], relative=True),
        Figure("32 browsers join, one after another", full.joining * 1000, "ms"),
        Figure("Host's CPU time while 32 browsers wait", waiting, "%"),
    ]


def _awaited(tab: Tab) -> int | None:
    return len(tab.screen["play"]["awaited"]) if "play" in tab.screen else None
