"""Speaks to CUPS where Qt falls short: a job's options, and what became of the job.

Qt throws the server's answer away, but has loaded the same library, which keeps each thread's last.
"""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_long
from functools import cache

from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from dicetrip.words import tr

# Status codes and job states are those of the Internet Printing Protocol, RFC 8011.
_FIRST_ERROR = 0x0400
# The library itself gives these, with words such as "Bad file descriptor".
_NO_ANSWER = (0x0500, 0x0502)
_HELD = 4
_MINE, _IN_ANY_STATE = 1, -1
# Qt's PPK_CupsOptions: a list of names and values in turn.
_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)


class _Job(ctypes.Structure):
    """`cups_job_t`."""

    _fields_ = (
        ("id", c_int),
        ("texts", c_char_p * 4),
        ("state", c_int),
        ("size_and_priority", c_int * 2),
        ("times", c_long * 3),
    )


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libcups.so.2")
    library.cupsLastErrorString.restype = c_char_p
    return library


def set_option(printer: QPrinter, name: str, value: str | None) -> str | None:
    """Sets or removes an option of the next job, and returns what it was."""
    listed = printer.printEngine().property(_OPTIONS) or []
    options: dict[str, str] = dict(zip(listed[::2], listed[1::2], strict=True))
    before = options.pop(name, None)
    if value is not None:
        options[name] = value
    printer.printEngine().setProperty(_OPTIONS, [part for pair in options.items() for part in pair])
    return before


def refusal() -> str | None:
    """Why the job that this thread has just sent was not taken."""
    status = _library().cupsLastError()
    if status < _FIRST_ERROR:
        return None
    if status in _NO_ANSWER:
        return tr("The printer or its print service can't be reached.")
    answer: bytes | None = _library().cupsLastErrorString()
    return (answer or b"").decode(errors="replace")


def holds_last_job(printer: str) -> bool:
    """Whether this user's newest job waits for someone to release it, or for a set time."""
    jobs = POINTER(_Job)()
    queue = printer.partition("/")[0].encode()
    count = _library().cupsGetJobs(byref(jobs), queue, _MINE, _IN_ANY_STATE)
    states: dict[int, int] = {jobs[n].id: jobs[n].state for n in range(count)}
    _library().cupsFreeJobs(count, jobs)
    return bool(states) and states[max(states)] == _HELD
