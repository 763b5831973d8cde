"""Reads the records that a command was given, and reports on each in words or in JSON."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from dicetrip.match.reading import BadRecord, Loaded, read_file

_ESCAPED = {code: repr(chr(code))[1:-1] for code in (*range(0x20), *range(0x7F, 0xA0))}


def complain(message: str) -> int:
    """Says what went wrong, and returns the exit status for it."""
    print(message, file=sys.stderr)
    return 1


def for_each_record(
    args: Namespace,
    as_json: Callable[[Loaded], dict[str, Any]],
    in_words: Callable[[Loaded], str],
) -> int:
    """A refused file doesn't stop the others."""
    status = 0
    for file in args.files:
        try:
            loaded = read_file(file)
        except BadRecord as refusal:
            status = 1
            if args.json:
                verdict = {"valid": False, "event": refusal.event, "error": refusal.cause}
                print(json.dumps({"file": file} | verdict))
            else:
                complain(f"{printable(file)}: {refusal}")
        else:
            if args.json:
                print(json.dumps({"file": file} | as_json(loaded)))
            else:
                print(f"{printable(file)}: {in_words(loaded)}")
    return status


def printable(name: str) -> str:
    """A name that can't move a terminal's cursor."""
    return name.translate(_ESCAPED)
