"""Linux's own packages: installed when we are root, and otherwise asked for."""

from __future__ import annotations

import os
import runpy
import shlex
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path
from shutil import which

from bootstrap import ROOT, say, uv

# One list of Qt's libraries serves the game, this script and the .deb.
_PREFLIGHT = runpy.run_path(str(Path(ROOT, "src", "dicetrip", "cli", "preflight.py")))

# Debian's package for each language and program.
_FONTS = {"en": "fonts-dejavu-core", "ja": "fonts-noto-cjk"}
_TEST_PROGRAMS = {
    "chromium": "chromium",
    "ppdc": "cups",
    "dbus-daemon": "dbus",
    "git": "git",
    "gs": "ghostscript",
    "npm": "npm",
    "parec": "pulseaudio-utils",
    "pdftoppm": "poppler-utils",
    "pulseaudio": "pulseaudio",
    "WebKitWebDriver": "webkit2gtk-driver",
    "weston": "weston",
    "xauth": "xauth",
    "xdotool": "xdotool",
    "Xvfb": "xvfb",
}
_LOCALE_SOURCES = "/usr/share/i18n/locales"
_SOAK_PROGRAMS = {
    "dbus-daemon": "dbus",
    "orca": "orca",
    "pgrep": "procps",
    "speech-dispatcher": "speech-dispatcher",
}
# What Orca 43 only recommends, and Orca 48 needs.
_ORCA_PARTS = {
    "/usr/libexec/at-spi2-registryd": "at-spi2-core",
    "/usr/lib/python3/dist-packages/dbus": "python3-dbus",
    "/usr/lib/python3/dist-packages/psutil": "python3-psutil",
    "/usr/lib/python3/dist-packages/setproctitle": "python3-setproctitle",
}
_BUNDLE_PROGRAMS = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-deb": "dpkg",
    "objdump": "binutils",
    "xz": "xz-utils",
}
_WINE_PROGRAMS = {
    "git": "git",
    "ld": "binutils",
    "makensis": "nsis",
    "wine": "wine",
    "Xvfb": "xvfb",
}


def provide_packages(
    *,
    testing: bool = False,
    soaking: bool = False,
    linting: bool = False,
    bundling: bool = False,
    wine: bool = False,
) -> bool:
    """Whether everything is there in the end. Much still works if not."""
    if sys.platform != "linux":
        return True
    needs: dict[str, str] = _PREFLIGHT["missing_libraries"]()
    needs |= {f"font(:lang={lang})": name for lang, name in _FONTS.items() if not _has_font(lang)}
    programs = {"fc-list": "fontconfig"}
    if not uv.within_reach():
        programs["pip3"] = "python3-pip"
    if testing:
        programs |= _TEST_PROGRAMS
        if which("apt-get") and not Path(_LOCALE_SOURCES).exists():
            needs[_LOCALE_SOURCES] = "locales"
    if soaking:
        programs |= _SOAK_PROGRAMS
        if which("apt-get"):
            needs |= {path: name for path, name in _ORCA_PARTS.items() if not Path(path).exists()}
    if wine:
        programs |= _WINE_PROGRAMS
    if linting:
        programs["npm"] = "npm"
    if bundling:
        programs |= _BUNDLE_PROGRAMS
        python = "python{}.{}".format(*sys.version_info)
        if sys.base_prefix == "/usr" and not find_library(python):
            needs[f"lib{python}.so.1.0"] = f"lib{python}"  # Debian's python3 runs without it.
    needs |= {f"/usr/bin/{name}": package for name, package in programs.items() if not which(name)}
    return not needs or _install(needs)


def _install(needs: dict[str, str]) -> bool:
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
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        say((done.stdout + done.stderr).decode(errors="replace"))
    return done.returncode == 0
