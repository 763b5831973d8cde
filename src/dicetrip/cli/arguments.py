"""The command line's grammar."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any, NoReturn

from dicetrip import __version__
from dicetrip.cli.terminal import printable
from dicetrip.match.record import LEVELS
from dicetrip.rules import GAMES
from dicetrip.rules.boards import shipped_ids
from dicetrip.rules.game import Game

_COMMANDS = {
    "verify": "replay records, and report scores or the first illegal event",
    "print": "write score sheets, or a blank one, as a PDF",
    "screenshot": "save a picture of the main window showing a record",
    "hint": "give the Expert's move for the first seat that has one to make",
    "simulate": "play bots against each other",
    "board": "describe a board: its areas, regions and borders",
}
_TARGETS = "Dodge Dice ends at 50, 100 or 150"
_BOARDS = f"{', '.join(shipped_ids())}, a board's file or an SVG map"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse(argv: list[str]) -> Namespace:
    """The result's `module` names the subcommand's module, and `parser` reports wrong usage."""
    args = _parsed(argv)
    if sys.platform == "win32":  # Its shells leave wildcards to the program.
        _expand_wildcards(args)
    return args


def _expand_wildcards(args: Namespace) -> None:
    if getattr(args, "files", None):
        args.files = [file for pattern in args.files for file in _matches(pattern)]
    elif getattr(args, "file", None):
        pattern = args.file
        args.file, *others = _matches(pattern)
        if others:
            args.parser.error(f"{pattern} matches {len(others) + 1} files: name one")


def _matches(pattern: str) -> list[str]:
    """A pattern that matches nothing stays, to be reported as a missing file."""
    if not re.search(r"[*?]", pattern) or os.path.lexists(pattern):
        return [pattern]
    from glob import glob

    # On Windows, square brackets are part of a name.
    return sorted(glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207 (as it was typed)


def _parsed(argv: list[str]) -> Namespace:
    first = argv[0] if argv else ""
    if first not in _COMMANDS and first not in ("-h", "--help"):
        parser = _parser(usage="%(prog)s [FILE] | COMMAND ... (see --help)")
        parser.add_argument("file", nargs="?")
        parser.set_defaults(module="window", parser=parser)
        return parser.parse_args(argv)

    parser = _parser(
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="Rolling America and Dodge Dice. With no command, opens the window, "
        "on FILE if one is given.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="dicetrip")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        command.set_defaults(module=name, parser=command)
        _GRAMMARS[name](command)
    return parser.parse_args(argv)


def _parser(usage: str, description: str | None = None) -> ArgumentParser:
    parser = _Parser(prog="dicetrip", usage=usage, description=description)
    parser.add_argument("--version", action="version", version=f"Dicetrip {__version__}")
    return parser


def _records(command: ArgumentParser) -> None:
    command.add_argument("files", nargs="+", metavar="FILE")
    command.add_argument("--json", action="store_true", help="one line of JSON for each file")


def _print(command: ArgumentParser) -> None:
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", metavar="FILE")
    source.add_argument("--blank", type=str.lower, choices=GAMES, help="an empty sheet")
    source.add_argument(
        "--night",
        dest="files",
        nargs="+",
        default=[],
        metavar="FILE",
        help="these games as a night",
    )
    command.add_argument("-o", "--output", required=True, metavar="OUT.pdf")
    command.add_argument("--board", metavar="B", help=f"of a blank sheet: {_BOARDS}")
    command.add_argument("--target", metavar="T", help=f"of a blank sheet: {_TARGETS}")
    command.add_argument(
        "--names", metavar="LIST", help="a text file of names, each of which gets a blank sheet"
    )
    command.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="default: as in your country"
    )


def _screenshot(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE")
    command.add_argument("-o", "--output", required=True, metavar="OUT.png")
    command.add_argument(
        "--size", type=_size, default=(1366, 768), metavar="WxH", help="default: 1366x768"
    )


def _simulate(command: ArgumentParser) -> None:
    command.add_argument("game", type=str.lower, choices=GAMES)
    command.add_argument(
        "--bots", type=_levels, required=True, metavar="A,B,...", help=", ".join(LEVELS)
    )
    command.add_argument("--games", type=_count, required=True, metavar="N")
    command.add_argument("--seed", type=int, metavar="S", help="one seed gives one result")
    command.add_argument("--board", metavar="B", help=_BOARDS)
    command.add_argument("--target", metavar="T", help=_TARGETS)
    command.add_argument(
        "--head-starts", type=_head_starts, default=(), metavar="A,B,...", help="one for each bot"
    )
    command.add_argument("--out", metavar="DIR", help="keep the records here")
    command.add_argument("--json", action="store_true", help="one line of JSON")


def _board(command: ArgumentParser) -> None:
    command.add_argument("source", metavar="SOURCE", help=_BOARDS)
    command.add_argument("--json", action="store_true", help="one line of JSON")


_GRAMMARS = {
    "verify": _records,
    "print": _print,
    "screenshot": _screenshot,
    "hint": _records,
    "simulate": _simulate,
    "board": _board,
}


def chosen_length(args: Namespace, game: Game[Any]) -> dict[str, str]:
    """Returns the option that `--target` asks for, if any."""
    if args.target is None:
        return {}
    if game.length_option is None:
        args.parser.error(f"{game.title} has no target to choose")
    assert game.length_option
    if args.target not in (choices := game.options[game.length_option]):
        args.parser.error(f"--target must be one of {', '.join(sorted(choices, key=int))}")
    return {game.length_option: args.target}


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([1-9]\d{0,3})[x×]([1-9]\d{0,3})", text.lower())
    if not found:
        raise ArgumentTypeError(f"{text!r} is not a size such as 1366x768 (at most 9999x9999)")
    return int(found[1]), int(found[2])


def _levels(text: str) -> list[str]:
    levels = [level.strip() for level in text.lower().split(",")]
    for level in levels:
        if level not in LEVELS:
            raise ArgumentTypeError(f"{level!r} is not one of {', '.join(LEVELS)}")
    return levels


def _head_starts(text: str) -> tuple[int, ...]:
    parts = [part.strip() for part in text.split(",")]
    if not all(map(str.isdecimal, parts)):
        raise ArgumentTypeError(f"{text!r} is not a list of whole numbers, such as 10,0")
    return tuple(map(int, parts))


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
