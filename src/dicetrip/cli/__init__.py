"""The `dicetrip` command. Each subcommand is a module, imported only when it is run."""

import io
import os
import sys
from argparse import Namespace
from importlib import import_module
from pathlib import PurePath

from dicetrip.cli.terminal import printable


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal can't show must not stop the command.
            stream.reconfigure(errors="backslashreplace")
    args = _arguments(sys.argv[1:] if argv is None else argv)
    try:
        status: int = import_module(f"dicetrip.cli.{args.module}").run(args)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            subject = error.filename or "dicetrip"
            print(printable(f"{subject}: {error.strerror or error}."), file=sys.stderr)
        _drop_unwritable_output()
        return 1
    return status


def _arguments(argv: list[str]) -> Namespace:
    """A double click is the usual launch, and needn't wait for the grammar."""
    clicked = len(argv) == 1 and PurePath(argv[0]).is_absolute() and os.path.lexists(argv[0])
    if clicked or not argv:
        return Namespace(module="window", file=next(iter(argv), None))
    from dicetrip.cli.arguments import parse

    return parse(argv)


def _drop_unwritable_output() -> None:
    """Without this, Python complains again as it flushes on the way out."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
