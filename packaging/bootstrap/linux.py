"""Linux's own packages: installed when we are root, and otherwise asked for."""

from __future__ import annotations

import os
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from shutil import which

from bootstrap import ROOT, say

# One list of Qt's libraries serves the game, this script and the .deb.
_PREFLIGHT = runpy.run_path(str(Path(ROOT, "src", "dicetrip", "cli", "preflight.py")))

# Debian's package for each language and program.
_FONTS = {"en": "fonts-dejavu-core", "ja": "fonts-noto-cjk"}
TEST_PROGRAMS = {
    "git": "git",
    "pdftoppm": "poppler-utils",
    "xauth": "xauth",
    "xdotool": "xdotool",
    "Xvfb": "xvfb",
}
BUNDLE_PROGRAMS = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-deb": "dpkg",
    "objdump": "binutils",
    "xz": "xz-utils",
}


def provide_packages(programs: dict[str, str]) -> bool:
    """Sees to Qt's libraries, the fonts and `programs`. Much still works if this fails."""
    if sys.platform != "linux":
        return True
    needs: dict[str, str] = _PREFLIGHT["missing_libraries"]()
    for language, package in _FONTS.items():
        if not _has_font(language):
            needs[f"font(:lang={language})"] = package
    for program, package in {"fc-list": "fontconfig", **programs}.items():
        if not which(program):
            needs[f"/usr/bin/{program}"] = package
    return not needs or install(needs)


def install(needs: dict[str, str]) -> bool:
    command = _PREFLIGHT["install_command"](needs)
    if command is None:
        say(f"Dicetrip needs these from your system's packages: {', '.join(needs)}")
        return False
    if sys.platform == "linux" and os.geteuid() == 0 and _install_as_root(command):
        return True
    say(f"Some system packages are missing. To install them:\n\n    sudo {shlex.join(command)}\n")
    return False


def _has_font(language: str) -> bool:
    if not which("fc-list"):
        return False
    return subprocess.call(["fc-list", "--quiet", f":lang={language}"]) == 0


def _install_as_root(command: list[str]) -> bool:
    manager, verb, *packages = command
    say(f"Installing {' '.join(packages)}")
    options = ["-y"]
    if manager == "apt-get":
        options += ["-qq", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300"]
        # One unreachable source fails the update, yet the others may have all that we need.
        _unattended([manager, "update", "-qq"])
    return _unattended([manager, verb, *options, *packages])


def _unattended(command: list[str]) -> bool:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    status = subprocess.call(command, env=environment, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return status == 0
