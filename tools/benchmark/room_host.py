"""The host's window in the measure of a room: a display that reads its own clocks."""

import time

from tools.benchmark.display import HEIGHT, WIDTH
from tools.phones.host import Window, serve


class ClockedWindow(Window):
    def __init__(self) -> None:
        super().__init__((WIDTH, HEIGHT))
        self._sent: tuple[float, float] | None = None

    def cpu_time(self) -> float:
        """Of all its threads, in seconds."""
        return time.process_time()

    def watch_next_roll(self) -> None:
        rolls, began = self.table.view(None).state.rolls, time.thread_time()
        self._sent = None

        def note() -> None:
            if self.table.view(None).state.rolls != rolls or not self.table.playing:
                self._sent = time.monotonic(), time.thread_time() - began
                self.hosting.caught_up.disconnect(note)

        self.hosting.caught_up.connect(note)

    def sent(self) -> tuple[float, float] | None:
        """When all had been sent that roll, and the CPU time of the window's thread until then."""
        return self._sent


if __name__ == "__main__":
    serve(ClockedWindow)
