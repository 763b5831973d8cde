"""The Windows installer, by Inno Setup."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from shutil import which

from bundle import DIST, FROZEN, RECIPES, ROOT, VERSION, BundleError, icons, package_name


def package() -> Iterator[Path]:
    name = f"{package_name('windows')}-setup"
    values = {
        "Version": VERSION,
        "Frozen": FROZEN / "dicetrip",
        "Icon": icons.ICO,
        "Licence": ROOT / "LICENSE",
    }
    command = [_compiler(), "/Q", f"/O{DIST}", f"/F{name}"]
    command += [f"/D{key}={value}" for key, value in values.items()]
    subprocess.run([*command, RECIPES / "windows" / "dicetrip.iss"], check=True)
    yield DIST / f"{name}.exe"


def _compiler() -> str:
    usual = [r"%ProgramFiles(x86)%", r"%ProgramFiles%", r"%LocalAppData%\Programs"]
    folders = [os.path.expandvars(rf"{parent}\Inno Setup 6") for parent in usual]
    if compiler := which("iscc") or which("iscc", path=os.pathsep.join(folders)):
        return compiler
    raise BundleError('The installer needs Inno Setup 6: "winget install JRSoftware.InnoSetup".')
