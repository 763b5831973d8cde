"""An X server of our own, whose screen can be read without disturbing its clients."""

import mmap
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
_PIXEL = 4
_EVERY_NTH_ROW = 24
_PATIENCE_S = 60


class Display:
    def __init__(self, name: str, screen: mmap.mmap) -> None:
        self.environment = {"DISPLAY": name, "QT_QPA_PLATFORM": "xcb"}
        self._screen = screen
        # The file is an XWD picture: a header, a colour table, then the pixels.
        (header,), (colors,) = (struct.unpack_from(">I", screen, at) for at in (0, 76))
        row = WIDTH * _PIXEL
        starts = range(header + colors * 12, len(screen) - row, row * _EVERY_NTH_ROW)
        self._rows = [slice(start, start + row) for start in starts]
        self._empty = self._glance()

    def wait_until_empty(self) -> None:
        deadline = time.perf_counter() + _PATIENCE_S
        while self._glance() != self._empty:
            if time.perf_counter() > deadline:
                raise TimeoutError("A window stayed on the screen.")
            time.sleep(0.005)

    def painted_at(self, process: "subprocess.Popen[bytes]", still_s: float) -> float:
        """The `perf_counter` at which the screen got the picture that it then kept."""
        picture, changed = self._empty, time.perf_counter()
        while picture == self._empty or time.perf_counter() - changed < still_s:
            if process.poll() is not None or time.perf_counter() - changed > _PATIENCE_S:
                raise RuntimeError(f"{process.args!r} showed no window.")
            time.sleep(0.001)
            if (latest := self._glance()) != picture:
                picture, changed = latest, time.perf_counter()
        return changed

    def _glance(self) -> list[bytes]:
        return [self._screen[row] for row in self._rows]


@contextmanager
def x_display(folder: Path) -> Iterator[Display]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    command += ["-fbdir", str(folder), "-noreset", "-nocursor", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            name = f":{int(server.stdout.readline())}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Display(name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()
