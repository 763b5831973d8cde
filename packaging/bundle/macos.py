"""The macOS disk image: the application, beside a link to drag it to."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from bundle import BUILD, DIST, FROZEN, package_name


def package() -> Iterator[Path]:
    folder = BUILD / "dmg"
    folder.mkdir()
    # ditto keeps the signature that PyInstaller made.
    subprocess.run(["ditto", FROZEN / "Dicetrip.app", folder / "Dicetrip.app"], check=True)
    (folder / "Applications").symlink_to("/Applications")
    image = DIST / f"{package_name('macos')}.dmg"
    command = ["hdiutil", "create", "-ov", "-volname", "Dicetrip", "-format", "ULMO"]
    subprocess.run([*command, "-srcfolder", folder, image], check=True)
    yield image
