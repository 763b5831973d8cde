"""A CUPS server of the tests' own, on a private socket. Its printers write PostScript to files."""

import ctypes
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QThreadPool

from tests.needs import need
from tests.printing.paper import read_pdf

POINTS_PER_MM = 72 / 25.4
SIZES = {"A4": (595, 842), "Letter": (612, 792), "A5": (420, 595)}

_SETTINGS = """
Listen {folder}/socket
Browsing Off
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_FILES = """
ServerRoot {folder}
RequestRoot {folder}/spool
TempDir {folder}/spool/tmp
CacheDir {folder}/cache
StateDir {folder}/cache
ErrorLog {folder}/errors
AccessLog {folder}/access
PageLog {folder}/pages
Printcap {folder}/printcap
FileDevice Yes
"""
_DRIVER = """
#include <font.defs>
#include <media.defs>
Font *
Manufacturer "Dicetrip"
ModelName "{name}"
PCFileName "{name}.ppd"
Version 1
DriverType ps
ColorDevice yes
Attribute "LanguageLevel" "" "3"
HWMargins {margins}
*{sizes}
"""


class Server:
    def __init__(self, folder):
        self.folder, self.socket = folder, str(folder / "socket")
        for name in ("spool/tmp", "cache", "out"):
            (folder / name).mkdir(parents=True)
        # A server that runs as root prints as another user.
        folder.chmod(0o755)
        (folder / "out").chmod(0o777)
        (folder / "cupsd.conf").write_text(_SETTINGS.format(folder=folder))
        (folder / "cups-files.conf").write_text(_FILES.format(folder=folder))

    def start(self):
        files = ["-c", self.folder / "cupsd.conf", "-s", self.folder / "cups-files.conf"]
        self._process = subprocess.Popen([need("cupsd"), "-f", *files])
        self._wait_until(lambda: "is running" in self.run("lpstat", "-r", check=False))

    def stop(self):
        self._process.terminate()
        self._process.wait(30)

    def run(self, program, *arguments, check=True):
        return subprocess.run(
            [need(program), *arguments],
            env={**os.environ, "CUPS_SERVER": self.socket, "LC_ALL": "C"},
            check=check,
            capture_output=True,
            text=True,
        ).stdout

    def add(self, name, papers=("A4", "Letter", "A5"), margins=(4, 4, 4, 4)):
        """The first paper is loaded. Margins are millimeters: left, bottom, right and top."""
        driver = self.folder / f"{name}.drv"
        sizes = "\n".join(f"MediaSize {paper}" for paper in papers)
        edges = " ".join(f"{margin}mm" for margin in margins)
        driver.write_text(_DRIVER.format(name=name, margins=edges, sizes=sizes))
        self.run("ppdc", "-d", self.folder, driver)
        device, ppd = (self.folder / "out" / name).as_uri(), driver.with_suffix(".ppd")
        self.run("lpadmin", "-p", name, "-E", "-v", device, "-P", ppd)

    def printed(self, name):
        """What came out of a printer, as a PDF. It is then taken away."""
        self._wait_until(lambda: not self.run("lpstat", "-o", name))
        output, pdf = self.folder / "out" / name, self.folder / "printed.pdf"
        as_on_paper = ("-dAutoRotatePages=/None", "-dDoNumCopies")
        self.run("gs", "-q", "-sDEVICE=pdfwrite", *as_on_paper, "-o", pdf, output)
        output.unlink()
        return pdf

    def jobs(self):
        """How many have been sent."""
        return len(self.run("lpstat", "-W", "all", "-o").splitlines())

    def last_job(self):
        """The PDF that was sent last. Unlike what is printed, it still has its text."""
        return max((self.folder / "spool").glob("d*"))

    def _wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, (self.folder / "errors").read_text()
            time.sleep(0.05)


def inks(pdf):
    """For each page, the share that is covered in cyan, magenta, yellow and black."""
    command = [need("gs"), "-q", "-r40", "-sDEVICE=inkcov", "-o", "-", pdf]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [tuple(map(float, line.split()[:4])) for line in report.splitlines()]


def white_edges(pdf):
    """For each page, the millimeters without ink: left, bottom, right and top."""
    command = [need("gs"), "-q", "-r300", "-sDEVICE=bbox", "-o", os.devnull, pdf]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    boxes = re.findall(r"HiResBoundingBox: (.*)", report)
    edges = []
    for page, box in zip(read_pdf(pdf).pages, boxes, strict=True):
        left, bottom, right, top = map(float, box.split())
        points = left, bottom, page.mediabox.width - right, page.mediabox.height - top
        edges.append([length / POINTS_PER_MM for length in points])
    return edges


@contextmanager
def print_server():
    need("cupsd")
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="cups") as folder:
        server, before = Server(Path(folder)), os.environ["CUPS_SERVER"]
        server.start()
        try:
            _print_through(server.socket)
            yield server
        finally:
            _print_through(before)
            server.stop()


def _print_through(socket):
    """Each thread reads the variable once. So the workers are ended, and this thread is told."""
    os.environ["CUPS_SERVER"] = socket
    QThreadPool.globalInstance().waitForDone()
    ctypes.CDLL("libcups.so.2").cupsSetServer(socket.encode())
