"""Finds out whether Qt can start, because when it can't it aborts the process.

`packaging/` reads this file before anything is installed, so it imports only the standard library.
"""

from __future__ import annotations

import ctypes
import os
import sys
from pathlib import Path

# What Qt's wheels take from a Linux system, by Debian package.
SYSTEM_LIBRARIES = {
    "libbrotli1": ["libbrotlidec.so.1", "libbrotlicommon.so.1"],
    "libdbus-1-3": ["libdbus-1.so.3"],
    "libegl1": ["libEGL.so.1"],
    "libfontconfig1": ["libfontconfig.so.1"],
    "libfreetype6": ["libfreetype.so.6"],
    "libgl1": ["libGL.so.1"],
    "libglib2.0-0": ["libglib-2.0.so.0", "libgthread-2.0.so.0"],
    "libgssapi-krb5-2": ["libgssapi_krb5.so.2"],
    "libstdc++6": ["libstdc++.so.6"],
    "libx11-6": ["libX11.so.6"],
    "libxkbcommon0": ["libxkbcommon.so.0"],
    "libzstd1": ["libzstd.so.1"],
    "zlib1g": ["libz.so.1"],
    # Printers
    "libcups2": ["libcups.so.2"],
    # Wayland
    "libwayland-client0": ["libwayland-client.so.0"],
    "libwayland-cursor0": ["libwayland-cursor.so.0"],
    # X11
    "libx11-xcb1": ["libX11-xcb.so.1"],
    "libxcb1": ["libxcb.so.1"],
    "libxcb-cursor0": ["libxcb-cursor.so.0"],
    "libxcb-icccm4": ["libxcb-icccm.so.4"],
    "libxcb-image0": ["libxcb-image.so.0"],
    "libxcb-keysyms1": ["libxcb-keysyms.so.1"],
    "libxcb-randr0": ["libxcb-randr.so.0"],
    "libxcb-render0": ["libxcb-render.so.0"],
    "libxcb-render-util0": ["libxcb-render-util.so.0"],
    "libxcb-shape0": ["libxcb-shape.so.0"],
    "libxcb-shm0": ["libxcb-shm.so.0"],
    "libxcb-sync1": ["libxcb-sync.so.1"],
    "libxcb-util1": ["libxcb-util.so.1"],
    "libxcb-xfixes0": ["libxcb-xfixes.so.0"],
    "libxcb-xkb1": ["libxcb-xkb.so.1"],
    "libxkbcommon-x11-0": ["libxkbcommon-x11.so.0"],
}

_MESSAGE_BOXES = [
    ["zenity", "--error", "--no-markup", "--title=Dicetrip", "--text"],
    ["kdialog", "--title", "Dicetrip", "--error"],
    ["notify-send", "--urgency=critical", "Dicetrip"],
    ["xmessage", "-center"],
]


def qt_problem(*, needs_display: bool) -> str | None:
    """One sentence on what to do about a missing library or display, for the caller to print.

    Without `needs_display`, this selects Qt's offscreen platform. With it, the sentence is also
    put on the desktop if there is no terminal to read it in.
    """
    if not needs_display:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if sys.platform == "win32":
            # The offscreen platform doesn't ask Windows for its fonts.
            windows = os.environ.get("SYSTEMROOT", r"C:\Windows")
            os.environ.setdefault("QT_QPA_FONTDIR", rf"{windows}\Fonts")
    if sys.platform != "linux":
        return None
    problem = _library_problem("lib/libQt6Widgets.so.6")
    if needs_display:
        problem = problem or _platform_problem()
        if problem and not (sys.stderr and sys.stderr.isatty()):
            _show_on_desktop(problem)
    return problem


def missing_libraries() -> dict[str, str]:
    """Debian's package for each library that this system lacks."""
    return {
        library: package
        for package, libraries in SYSTEM_LIBRARIES.items()
        for library in libraries
        # A library that fails for want of another is not itself missing.
        if (_load_error(library) or "").startswith(library)
    }


def install_command(needs: dict[str, str]) -> list[str] | None:
    """What root would run here to get `needs`, if we know this system's package manager.

    A key is a library, a file or a font, which RPM can look up; its value is Debian's package.
    """
    from shutil import which

    if which("apt-get"):
        return ["apt-get", "install", *dict.fromkeys(needs.values())]
    for manager in ("dnf", "zypper"):
        if which(manager):
            return [manager, "install", *(f"{n}()(64bit)" if ".so" in n else n for n in needs)]
    return None


def _load_error(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error.__cause__ or error)  # In a bundle, PyInstaller wraps the loader's words.
    return None


def _library_problem(part_of_qt: str) -> str | None:
    try:
        import PySide6
    except ImportError as error:
        return _advice(str(error))
    path = Path(PySide6.__file__).parent / "Qt" / part_of_qt
    # A distribution's own PySide6 keeps Qt elsewhere, and brings its libraries with it.
    failure = _load_error(str(path)) if path.exists() else None
    return _advice(failure) if failure else None


def _advice(loader_error: str) -> str:
    import shlex

    library = loader_error.partition(": ")[0]
    missing = missing_libraries()
    if library not in missing:
        return (
            f"Dicetrip can't load Qt ({loader_error}): update this system, or reinstall Dicetrip."
        )
    if command := install_command(missing):
        remedy = f'install it with "sudo {shlex.join(command)}"'
    else:
        remedy = f"install the package that holds it (Debian calls it {missing[library]})"
    return f"Dicetrip needs the system library {library}: {remedy}, then start Dicetrip again."


def _platform_problem() -> str | None:
    """Tries the platforms in Qt's own order. One that works is enough."""
    checks = {"wayland": _wayland_problem, "xcb": _x11_problem}
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        names = [name.partition(":")[0] for name in chosen.lower().split(";")]
    elif os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        names = ["wayland", "xcb"]
    else:
        names = ["xcb"]
    first = None
    for name in names:
        problem = checks[name]() if name in checks else None
        if problem is None:
            return None
        first = first or problem
    return first


def _x11_problem() -> str | None:
    if not os.environ.get("DISPLAY"):
        return (
            "Dicetrip found no display to open its window on: start it from a desktop, "
            'or see "dicetrip --help" for the commands that need none.'
        )
    if problem := _library_problem("plugins/platforms/libqxcb.so"):
        return problem
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return _unreachable("DISPLAY") if xcb.xcb_connection_has_error(connection) else None


def _wayland_problem() -> str | None:
    if problem := _library_problem("plugins/platforms/libqwayland.so"):
        return problem
    if "WAYLAND_SOCKET" in os.environ:
        return None  # A connection that was handed down can be used only once.
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    connection = wayland.wl_display_connect(None)
    if not connection:
        return _unreachable("WAYLAND_DISPLAY")
    wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return None


def _unreachable(variable: str) -> str:
    return (
        f"Dicetrip can't reach the display ({variable}={os.environ.get(variable, '')}): "
        f"start it from your own desktop, or correct {variable}."
    )


def _show_on_desktop(sentence: str) -> None:
    import subprocess
    from shutil import which

    command = next((box for box in _MESSAGE_BOXES if which(box[0])), None)
    if command is None or not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The system's programs must not pick up the bundle's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    # Not waited for, so that a script that started us is never held up by a dialog.
    subprocess.Popen([*command, sentence], env=environment, stdin=quiet, stdout=quiet, stderr=quiet)
