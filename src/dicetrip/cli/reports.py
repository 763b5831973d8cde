"""Reads the records that a command was given, and reports on each in words or in JSON."""

import json
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from dicetrip.cli.terminal import complain, printable
from dicetrip.match.reading import BadRecord, Loaded, read_file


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
                complain(f"{file}: {refusal}")
        else:
            if args.json:
                print(json.dumps({"file": file} | as_json(loaded)))
            else:
                print(printable(f"{file}: {in_words(loaded)}"))
    return status
