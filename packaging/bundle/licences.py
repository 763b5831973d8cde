"""Gathers the licence of everything in the bundle, and stops the build if one is missing."""

import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath

from bundle import BUILD, RECIPES, ROOT, BundleError
from bundle.prune import Entry, is_system_library

_FIXED = {
    "Dicetrip/LICENSE": ROOT / "LICENSE",
    "Nunito/OFL.txt": ROOT / "resources" / "fonts" / "OFL.txt",
    "us-atlas/README.md": ROOT / "resources" / "maps" / "README.md",
    **{f"Qt/{path.name}": path for path in (RECIPES / "licences" / "Qt").iterdir()},
}
_WITH_QT = {"pyside6-essentials", "shiboken6"}

# What Python uses on Windows and macOS, as files of their own or built into its modules.
_LIBRARIES = {
    "bzip2": r"(lib|_)bz2",
    "expat": r"(lib|py)expat",
    "libffi": r"(lib)?ffi|_ctypes",
    "microsoft": r"concrt|msvcp|vcruntime",
    "mpdecimal": r"libmpdec|_decimal",
    "sqlite": r"(lib|_)?sqlite3",
    "xz": r"(lib|_)lzma",
    "zlib": r"libz\.|zlib|python3\d+\.dll",
}
_PYTHON_ITSELF = re.compile(r"(lib)?python(3.*)?$", re.IGNORECASE)


def gather(entries: list[Entry]) -> list[Entry]:
    files = {**_FIXED, "Python/LICENSE.txt": _python_licence()}
    versions = [f"Python {platform.python_version()}"]
    for distribution in _distributions(entries):
        versions.append(f"{distribution.name} {distribution.version}")
        if distribution.name.lower().replace("_", "-") not in _WITH_QT:
            files.update(_licences_of(distribution))
    for entry in entries:
        files.update(of_library(entry))

    files["README.txt"] = BUILD / "licences.txt"
    preface = (RECIPES / "licences" / "README.txt").read_text("utf-8")
    files["README.txt"].write_text(preface + "".join(f"  {v}\n" for v in versions), "utf-8")
    return [(str(PurePath("licences", name)), str(path), "DATA") for name, path in files.items()]


def of_library(entry: Entry) -> dict[str, Path]:
    """What a binary needs besides the licence of Python, or of the wheel that brought it."""
    name, source, kind = entry
    if kind not in ("BINARY", "EXTENSION"):
        return {}
    if is_system_library(entry):
        package = _debian_package(name)
        return {f"{package}/copyright": Path("/usr/share/doc", package, "copyright")}
    file = PurePath(name).name.lower()
    found = {
        f"{library}/LICENSE.txt": RECIPES / "licences" / "libraries" / f"{library}.txt"
        for library, pattern in _LIBRARIES.items()
        if re.match(pattern, file)
    }
    in_a_wheel = "site-packages" in PurePath(source).parts
    if found or in_a_wheel or kind == "EXTENSION" or _PYTHON_ITSELF.match(file):
        return found
    raise BundleError(f"{source} is in the bundle, but packaging/licences/ has no licence for it.")


def _python_licence() -> Path:
    for path in (
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda's
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    ):
        if path.exists():
            return path
    raise BundleError("This Python has no LICENSE.txt to put in the bundle.")


def _distributions(entries: list[Entry]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    tops = {PurePath(name).parts[0].partition(".")[0] for name, _, _ in entries} - {"dicetrip"}
    names = {"pyinstaller", *(owner for top in tops for owner in owners.get(top, []))}
    return [metadata.distribution(name) for name in sorted(names, key=str.lower)]


def _licences_of(distribution: metadata.Distribution) -> Iterator[tuple[str, Path]]:
    found = [
        file
        for file in distribution.files or []
        if file.parts[0].endswith(".dist-info")
        and file.parts[1].lower().startswith(("licen", "copying"))
    ]
    if not found:
        raise BundleError(f"{distribution.name} is in the bundle, but its licence wasn't found.")
    for file in found:
        inner = "/".join(file.parts[1:]).removeprefix("licenses/")
        yield f"{distribution.name}/{inner}", Path(file.locate())


def _debian_package(library: str) -> str:
    try:
        owners = subprocess.check_output(["dpkg-query", "--search", f"*/{library}"], text=True)
    except (OSError, subprocess.CalledProcessError):
        raise BundleError(f"No licence found for {library}: build on Debian or Ubuntu.") from None
    return owners.partition(":")[0]
