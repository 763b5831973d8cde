"""The portable archive and the .deb."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from string import Template

from bundle import APP_ID, BUILD, DIST, FROZEN, RECIPES, VERSION, icons, package_name
from bundle.prune import elf_headers
from dicetrip.cli.preflight import SYSTEM_LIBRARIES

_PROGRAM = FROZEN / "dicetrip"
_INTERNAL = _PROGRAM / "_internal"
_FILES = RECIPES / "linux"


def package() -> Iterator[Path]:
    # Only Python's own: the wheels are stripped already, and stripping again breaks NumPy's.
    python = [*_INTERNAL.glob("libpython*"), *_INTERNAL.rglob("lib-dynload/*.so")]
    if python:
        subprocess.run(["strip", "--strip-unneeded", *python], check=True)
    (_PROGRAM / "licences").symlink_to("_internal/licences")
    yield _archive()
    yield _deb()


def _archive() -> Path:
    archive = DIST / f"{package_name('linux')}.tar.xz"
    command = ["tar", "--create", "--use-compress-program=xz -T0", "--sort=name"]
    command += ["--owner=0", "--group=0", "--mode=a+rX,go-w"]
    subprocess.run([*command, "--file", archive, "-C", FROZEN, _PROGRAM.name], check=True)
    return archive


def _deb() -> Path:
    root = BUILD / "deb"
    shutil.copytree(_PROGRAM, root / "usr/lib/dicetrip", symlinks=True)
    shared = {
        "applications/dicetrip.desktop": _FILES / "dicetrip.desktop",
        "doc/dicetrip/copyright": _FILES / "copyright",
        "icons/hicolor/scalable/apps/dicetrip.svg": icons.SVG,
        f"metainfo/{APP_ID}.metainfo.xml": _FILES / f"{APP_ID}.metainfo.xml",
        "mime/packages/dicetrip.xml": _FILES / "mime.xml",
        **{f"icons/hicolor/{n}x{n}/apps/dicetrip.png": png for n, png in icons.PNGS.items()},
    }
    for name, source in shared.items():
        target = root / "usr/share" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    (root / "usr/share/doc/dicetrip/licences").symlink_to("../../../lib/dicetrip/licences")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/dicetrip").symlink_to("../lib/dicetrip/dicetrip")

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = Template((_FILES / "control").read_text("utf-8")).substitute(
        version=VERSION,
        architecture=architecture,
        size=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        depends=", ".join(_depends()),
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, "utf-8")
    subprocess.run(["chmod", "-R", "a+rX,go-w", root], check=True)

    deb = DIST / f"dicetrip_{VERSION}_{architecture}.deb"
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(deb)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return deb


def _depends() -> list[str]:
    binaries = [_PROGRAM / "dicetrip", *_INTERNAL.rglob("*.so"), *_INTERNAL.rglob("*.so.*")]
    headers = "".join(elf_headers(path) for path in binaries if not path.is_symlink())
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    carried = {path.name for path in _INTERNAL.iterdir()}
    needed = [name for name, files in SYSTEM_LIBRARIES.items() if not carried.issuperset(files)]
    return [f"libc6 (>= 2.{glibc})", *sorted(needed)]
