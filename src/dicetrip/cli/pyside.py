"""Loads PySide for the window, in two thirds of the time that a plain import takes."""

import builtins
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any
from zlib import crc32

_STUB_WRITER = "/pyi_generator.py"
"""Only PySide's own build uses it, and it is the slowest to run."""


def load_pyside() -> None:
    """Imports QtCore. If that fails, the preflight says why."""
    plain_compile, plain_import = builtins.compile, builtins.__import__

    def compile_once(source: Any, filename: Any, *arguments: Any, **named: Any) -> Any:
        if isinstance(source, bytes) and str(filename).startswith("shibokensupport/"):
            return _EmbeddedModule(filename, source).get_code(filename)
        return plain_compile(source, filename, *arguments, **named)

    builtins.compile = compile_once
    try:
        with suppress(ImportError):
            import_module("PySide6.QtCore")
    finally:
        # PySide's `__import__` searches every module's source for `__feature__`, which we lack.
        builtins.compile, builtins.__import__ = plain_compile, plain_import


class _EmbeddedModule(SourceFileLoader):
    """A module that PySide holds as text, and would compile at each start.

    Python caches its byte code as if it lay in this package.
    """

    def __init__(self, name: str, source: bytes) -> None:
        super().__init__(name, str(Path(__file__).with_name(name.replace("/", "-"))))
        self._source = b"" if name.endswith(_STUB_WRITER) else source

    def get_data(self, path: str) -> bytes:
        return self._source if path == self.path else super().get_data(path)

    def path_stats(self, path: str) -> dict[str, int]:
        """A checksum stands for the time of change, so another PySide is compiled anew."""
        return {"mtime": crc32(self._source), "size": len(self._source)}
