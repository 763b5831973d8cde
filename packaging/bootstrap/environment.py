"""The checkout's `.venv/`, filled from the lock."""

from __future__ import annotations

import os
import platform
import plistlib
import subprocess
import sys
from pathlib import Path

from bootstrap import LOCK, PYTHON, ROOT, VENV, SetupError, Stamp, say
from bootstrap.uv import find_uv

# uv splits some options' values at spaces, so files are named relative to the checkout.
_LOCK = Path(LOCK).name
_GROUPS = ("test", "lint", "bundle", "fuzz", "train", "bootstrap")


def provide(*groups: str) -> None:
    """Installs the game and these dependency groups, and leaves whatever else is there."""
    stamp = Stamp("+".join(("game", *groups)))
    if not Path(PYTHON).exists():
        _uv("venv", "--quiet", "--clear", "--relocatable", "--python", _python(), VENV)
    if stamp.fresh():
        return
    say("Installing Dicetrip's Python packages")
    install = ("pip", "install", "--python", PYTHON)
    locked = ["--require-hashes", "-c", _LOCK, "-r", "pyproject.toml", *_options(groups)]
    if sys.platform == "darwin":
        locked.append(_for_the_oldest_mac())
    _uv(*install, "--compile-bytecode", *locked)
    _uv(*install, "--quiet", "--no-deps", "--build-constraints", _LOCK, "--editable", ".")
    # uv writes the checkout's path in UTF-8, which older Pythons on Windows don't read as such.
    for pointer in Path(VENV).glob("Lib/site-packages/*dicetrip.pth"):
        pointer.write_text(os.path.relpath(Path(ROOT, "src"), pointer.parent), "ascii")
    stamp.renew()


def write_lock(options: list[str]) -> None:
    """One file for every system and Python. It names no registry, so it works with any mirror."""
    compile_ = ("pip", "compile", "--quiet", "--universal", "--python-version", "3.11")
    output = ("--generate-hashes", "--no-header", "--output-file", _LOCK)
    _uv(*compile_, *output, "pyproject.toml", *_options(_GROUPS), *options)


def _python() -> str:
    """Given a version in place of this Python, uv finds or fetches it."""
    if sys.version_info < (3, 11):  # noqa: UP036 (run.py also starts on older ones)
        return "3.11"
    if sys.platform == "darwin" and sys.version_info >= (3, 14):
        return "3.13"  # A newer one would need a Qt that is built only for the newest macOS.
    return sys.executable


def _for_the_oldest_mac() -> str:
    """Left alone, uv takes wheels for this Mac's own macOS, and a bundle would then need it too."""
    info = plistlib.loads(Path(ROOT, "packaging", "macos", "Info.plist").read_bytes())
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = info["LSMinimumSystemVersion"]
    processor = "aarch64" if platform.machine() == "arm64" else "x86_64"
    return f"--python-platform={processor}-apple-darwin"


def _options(groups: tuple[str, ...]) -> list[str]:
    return [f"--group={group}" for group in groups]


def _uv(*arguments: str) -> None:
    if subprocess.call([find_uv(), *arguments], cwd=ROOT, stdout=sys.stderr) != 0:
        raise SetupError("Setting up failed, as uv explains above. Put that right and try again.")
