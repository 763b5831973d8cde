"""Finds uv, or installs the locked version from PyPI into the checkout's `.uv/`."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from shutil import which

from bootstrap import LOCK, ROOT, SetupError, say

_OWN = Path(ROOT, ".uv")
_OLDEST = (0, 13)  # that we have run


@cache
def find_uv() -> str:
    return _usable(which("uv")) or _own() or _install()


def within_reach() -> bool:
    """Whether uv is here, or this Python can fetch it. Debian's comes without pip and venv."""
    return bool(find_spec("pip") or find_spec("ensurepip") or _usable(which("uv")) or _own())


def _own() -> str | None:
    return _usable(which("uv", path=str(_OWN / "bin")) or which("uv", path=str(_OWN / "Scripts")))


def _usable(uv: str | None) -> str | None:
    if uv is None:
        return None
    try:
        answer = subprocess.run([uv, "--version"], capture_output=True).stdout
    except OSError:
        return None
    version = re.match(rb"uv (\d+)\.(\d+)", answer)
    return uv if version and (int(version[1]), int(version[2])) >= _OLDEST else None


def _install() -> str:
    pinned = re.search(r"^uv==(?:.*\\\n)*.*", Path(LOCK).read_text("utf-8"), re.MULTILINE)
    if pinned is None:
        raise SetupError("requirements.lock is damaged: restore it from git.")
    with tempfile.TemporaryDirectory() as scratch:
        requirement = Path(scratch, "uv.txt")
        requirement.write_text(pinned[0], "utf-8")
        command = [*_pip(Path(scratch)), "install", "--quiet", "--disable-pip-version-check"]
        # With --target, pip works even where Python is externally managed.
        command += ["--upgrade", "--no-user", "--target", str(_OWN), "-r", str(requirement)]
        say("Installing uv from PyPI")
        subprocess.call(
            command, env={**os.environ, "PIP_ROOT_USER_ACTION": "ignore"}, stdout=sys.stderr
        )
    if uv := _own():
        return uv
    raise SetupError("Couldn't install uv from PyPI: check the internet connection and try again.")


def _pip(scratch: Path) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if find_spec("ensurepip"):
        made = subprocess.run([sys.executable, "-m", "venv", str(scratch)], capture_output=True)
        if made.returncode == 0:
            python = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
            return [str(scratch / python), "-m", "pip"]
    if pip := which("pip3"):
        return [pip]
    raise SetupError("Dicetrip needs pip or uv to set itself up: install one and try again.")
