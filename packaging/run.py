#!/usr/bin/env python3
"""Sets up whatever a task needs, then does it.

run.py [ARGUMENTS]         play; the arguments go to dicetrip
run.py test [ARGUMENTS]    the tests; the arguments go to pytest
run.py soak [ARGUMENTS]    the long tests
run.py lint                ruff, mypy and import-linter; TypeScript and Biome for the phones' page
run.py bundle              this system's packages, into dist/
run.py wine [TASK]         under Wine: the tests, then the Windows installer and its tests
run.py system              only the Linux packages that all of these need, for use with sudo
run.py train [ARGUMENTS]   train or measure Rolling America's Expert
run.py lock [ARGUMENTS]    rewrite requirements.lock; the arguments go to uv pip compile
"""

# This file and bootstrap/ must also run on Python 3.9, which is what macOS comes with.
from __future__ import annotations

import sys

from bootstrap import PYTHON, SetupError, Stamp, hand_over

_TASKS = ("test", "soak", "lint", "bundle", "wine", "system", "train", "lock")


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in _TASKS else None
    if task is None and Stamp("play").fresh():
        return hand_over(PYTHON, "-P", "-m", "dicetrip", *arguments)

    # Imported late, so that a game that is already set up doesn't wait for it.
    from bootstrap import tasks

    try:
        status: int = getattr(tasks, task)(arguments[1:]) if task else tasks.play(arguments)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
