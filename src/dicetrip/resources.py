"""Finds the files of `resources/` in a checkout, a wheel and a bundle."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_PACKED = _PACKAGE / "_resources"
_ROOT = _PACKED if _PACKED.is_dir() else _PACKAGE.parents[1] / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
