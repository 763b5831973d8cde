"""Compiles the C files of this folder, and calls them."""

import ctypes
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_FLAGS = ["-O3", "-march=native", "-flto", "-fno-semantic-interposition", "-Wall", "-Wextra"]


@cache
def _library() -> ctypes.CDLL:
    sources = sorted(Path(__file__).parent.glob("*.c"))
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "dodge.so")
        compiler = os.environ.get("CC", "cc")
        subprocess.run(
            [compiler, *_FLAGS, "-shared", "-fPIC", *sources, "-lm", "-o", target], check=True
        )
        library = ctypes.CDLL(str(target))
    library.duel_sweep.restype = ctypes.c_double
    return library


def call(function: str, *arguments: NDArray[Any] | ctypes.c_uint64 | float | None) -> Any:
    """Arrays go as pointers, so the caller keeps alive any that the C side holds on to."""
    return getattr(_library(), function)(*map(_to_c, arguments))


def _to_c(argument: object) -> object:
    if isinstance(argument, np.ndarray):
        assert argument.flags.c_contiguous
        return ctypes.c_void_p(argument.ctypes.data)
    return ctypes.c_double(argument) if isinstance(argument, float) else argument
