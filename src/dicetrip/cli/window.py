"""`dicetrip [FILE]`."""

import gc
from argparse import Namespace
from pathlib import Path

from dicetrip.cli.preflight import qt_problem
from dicetrip.cli.pyside import load_pyside
from dicetrip.cli.terminal import complain


def run(args: Namespace) -> int:
    # Nearly all that is made at the start is there to stay. The window turns this on again.
    gc.disable()
    load_pyside()
    if problem := qt_problem(needs_display=True):
        return complain(problem)
    from dicetrip.ui import app

    return app.run(Path(args.file) if args.file else None)
