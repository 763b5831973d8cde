"""The parts of `run.py`. Standard library only. This module is all that a later launch loads."""

from __future__ import annotations

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
LOCK = os.path.join(ROOT, "requirements.lock")
VENV = os.path.join(ROOT, ".venv")
SCRIPTS = os.path.join(VENV, "Scripts" if sys.platform == "win32" else "bin")
PYTHON = os.path.join(SCRIPTS, "python.exe" if sys.platform == "win32" else "python")


class SetupError(Exception):
    """Its message tells the user what to do."""


class Stamp:
    """Remembers that a step was done, until the checkout moves or its packages change."""

    def __init__(self, step: str) -> None:
        self._path = os.path.join(VENV, f".{step}.stamp")

    def fresh(self) -> bool:
        try:
            with open(self._path, "rb") as file:
                return file.read() == self._state()
        except OSError:
            return False

    def renew(self) -> None:
        with open(self._path, "wb") as file:
            file.write(self._state())

    def _state(self) -> bytes:
        # The scripts folder changes when something else, such as `uv sync`, removes our tools.
        watched = (LOCK, os.path.join(ROOT, "pyproject.toml"), SCRIPTS, PYTHON)
        return ascii([ROOT, *(os.stat(path).st_mtime_ns for path in watched)]).encode()


def say(text: str) -> None:
    """Standard output belongs to the task, which may be printing JSON."""
    print(text, file=sys.stderr, flush=True)


def hand_over(*command: str) -> int:
    """Becomes `command`. Windows can't do that, so there we wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    import subprocess

    return subprocess.call(command)
