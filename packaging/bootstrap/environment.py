"""The checkout's `.venv/`, filled from the lock."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from bootstrap import LOCK, PYTHON, ROOT, VENV, SetupError, Stamp, say
from bootstrap.uv import find_uv

# uv splits some options' values at spaces, so files are named relative to the checkout.
_LOCK = Path(LOCK).name
_GROUPS = ("test", "lint", "bundle", "fuzz", "bootstrap")


def provide(*groups: str) -> None:
    """Installs the game and these dependency groups, and leaves whatever else is there."""
    stamp = Stamp("+".join(("game", *groups)))
    if not Path(PYTHON).exists():
        # Given an old Python, uv finds or fetches a newer one.
        python = sys.executable if sys.version_info >= (3, 11) else "3.11"
        _uv("venv", "--quiet", "--clear", "--relocatable", "--python", python, VENV)
    if stamp.fresh():
        return
    say("Installing Dicetrip's Python packages")
    install = ("pip", "install", "--python", PYTHON)
    locked = ("--require-hashes", "-c", _LOCK, "-r", "pyproject.toml", *_options(groups))
    _uv(*install, "--compile-bytecode", *locked)
    _uv(*install, "--quiet", "--no-deps", "--build-constraints", _LOCK, "--editable", ".")
    stamp.renew()


def write_lock(options: list[str]) -> None:
    """One file for every system and Python. It names no registry, so it works with any mirror."""
    compile_ = ("pip", "compile", "--quiet", "--universal", "--python-version", "3.11")
    output = ("--generate-hashes", "--no-header", "--output-file", _LOCK)
    _uv(*compile_, *output, "pyproject.toml", *_options(_GROUPS), *options)


def _options(groups: tuple[str, ...]) -> list[str]:
    return [f"--group={group}" for group in groups]


def _uv(*arguments: str) -> None:
    if subprocess.call([find_uv(), *arguments], cwd=ROOT, stdout=sys.stderr) != 0:
        raise SetupError("Setting up failed, as uv explains above. Put that right and try again.")
