"""The macOS disk image: the application, beside a link to drag it to."""

import plistlib
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file

from bundle import BUILD, DIST, FROZEN, RECIPES, BundleError, package_name


def package() -> Iterator[Path]:
    info = plistlib.loads((FROZEN / "Dicetrip.app" / "Contents" / "Info.plist").read_bytes())
    check_minimum(FROZEN / "Dicetrip.app", info["LSMinimumSystemVersion"])
    folder = BUILD / "dmg"
    folder.mkdir()
    # ditto keeps the signature that PyInstaller made.
    subprocess.run(["ditto", FROZEN / "Dicetrip.app", folder / "Dicetrip.app"], check=True)
    (folder / "Applications").symlink_to("/Applications")
    shutil.copy(RECIPES / "macos" / "If Dicetrip won't open.txt", folder)
    image = DIST / f"{package_name('macos')}.dmg"
    command = ["hdiutil", "create", "-ov", "-volname", "Dicetrip", "-format", "ULMO"]
    subprocess.run([*command, "-srcfolder", folder, image], check=True)
    yield image


def check_minimum(folder: Path, promised: str) -> None:
    """Stops the build if a binary needs a newer macOS. A wheel's name often claims an older one."""
    oldest = (*map(int, promised.split(".")), 0, 0)[:3]
    too_new = [
        f"  {path.relative_to(folder)} needs {'.'.join(map(str, needed))}"
        for path in sorted(folder.rglob("*"))
        if path.is_file() and is_platform_file(str(path))
        if (needed := max(_minimums(path), default=oldest)) > oldest
    ]
    if too_new:
        raise BundleError("\n".join([f"Info.plist promises macOS {promised}, but:", *too_new]))


def _minimums(binary: Path) -> Iterator[tuple[int, ...]]:
    """One for each processor that the file serves."""
    for header in MachO(str(binary), allow_unknown_load_commands=True).headers:
        for kind, command, _ in header.commands:
            if kind.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX):
                packed = command.minos if kind.cmd == LC_BUILD_VERSION else command.version
                yield packed >> 16, packed >> 8 & 255, packed & 255
