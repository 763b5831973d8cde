"""`dicetrip [FILE]`."""

import builtins
import gc
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from dicetrip.cli.preflight import qt_problem
from dicetrip.cli.reports import complain


def run(args: Namespace) -> int:
    # Nearly all that is made at the start is there to stay. The window turns this on again.
    gc.disable()
    plain_import = builtins.__import__
    if problem := qt_problem(needs_display=True):
        return complain(problem)
    import_module("PySide6")
    # PySide's own reads the source of every module, for the sake of `__feature__`, which we lack.
    builtins.__import__ = plain_import
    from dicetrip.ui import app

    return app.run(Path(args.file) if args.file else None)
