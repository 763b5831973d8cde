"""`dicetrip print`."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from dicetrip.cli.arguments import chosen_length
from dicetrip.cli.board import chosen_board
from dicetrip.cli.preflight import qt_problem
from dicetrip.cli.terminal import complain
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Record
from dicetrip.present.name_lists import names_in
from dicetrip.rules import GAMES
from dicetrip.rules.boards import Board
from dicetrip.storage.files import cause_of
from dicetrip.words import speaking

if TYPE_CHECKING:
    from dicetrip.printing.printout import Printout


def run(args: Namespace) -> int:
    _check_usage(args)
    board = chosen_board(args)
    game = GAMES.get(args.blank)
    length = game.other_length(chosen_length(args, game)) if game else None
    records = []
    for file in _games(args):
        try:
            records.append(read_file(file).record)
        except BadRecord as refusal:
            return complain(f"{file}: {refusal}")
        if args.files and not (records[-1].players[1:] and records[-1].state_after().finished):
            return complain(f"{file}: only a finished game of two or more counts in a night.")
    try:
        names = names_in(Path(args.names).read_text("utf-8-sig")) if args.names else []
    except OSError as error:
        return complain(f"{args.names} can't be read: {cause_of(error)}.")
    except UnicodeDecodeError:
        return complain(f"{args.names} is not text in UTF-8. Save it as that, and try again.")
    if args.names and not names:
        return complain(f"{args.names} has no names in it.")
    if problem := qt_problem(needs_display=False):
        return complain(problem)
    try:
        _write(args, records, board, names, length)
    except OSError as error:
        return complain(f"{args.output} can't be written: {cause_of(error)}.")
    return 0


def _games(args: Namespace) -> list[str]:
    files: list[str] = args.files if args.file is None else [args.file]
    return files


def _check_usage(args: Namespace) -> None:
    if args.board and not args.blank:
        args.parser.error("--board is for blank sheets: a saved game has its own board")
    if args.names and not args.blank:
        args.parser.error("--names is for blank sheets: a saved game has its own players")
    if args.target is not None and not args.blank:
        args.parser.error("--target is for blank sheets: a saved game has its own length")
    if args.board and "board" not in GAMES[args.blank].options:
        args.parser.error(f"{GAMES[args.blank].title} has no board to choose")
    games = (("game", file) for file in _games(args))
    for what, source in (*games, ("board", args.board), ("list", args.names)):
        with suppress(OSError):
            if source and Path(source).samefile(args.output):
                args.parser.error(
                    f"{args.output} is the {what} itself: choose another file to write"
                )


def _write(
    args: Namespace,
    records: list[Record],
    board: Board | None,
    names: list[str],
    length: int | None,
) -> None:
    from PySide6.QtGui import QGuiApplication

    from dicetrip.drawing.language import local_language
    from dicetrip.printing.layouts import blank_sheet, score_sheets
    from dicetrip.printing.output import Pages, local_paper, page_layout, save
    from dicetrip.printing.printout import PrintOptions

    # Fonts need an application, which PySide keeps until the program ends.
    if QGuiApplication.instance() is None:
        QGuiApplication(["dicetrip"])
    with speaking(local_language()):
        if args.blank:
            options = PrintOptions(board=board, names=tuple(names), length=length)
            printout = blank_sheet(GAMES[args.blank], options)
        elif args.files:
            printout = _night([*map(_with_current_names, records)])
        else:
            printout = score_sheets(_with_current_names(records[0]), PrintOptions())
        pdf = Pages(printout, page_layout(printout, args.paper or local_paper())).pdf()
    save(Path(args.output), pdf)


def _night(records: list[Record]) -> "Printout":
    """The games in the order given."""
    from dicetrip.printing.layouts import night_sheets
    from dicetrip.storage.entries import unsaved_entry
    from dicetrip.storage.nights import night_of
    from dicetrip.storage.people import People

    return night_sheets(night_of([*map(unsaved_entry, records)], People()), records)


def _with_current_names(record: Record) -> Record:
    """Looks up the players among this computer's people."""
    from dicetrip.storage.home import Home
    from dicetrip.storage.people import read_directory

    return read_directory(Home.find().data).for_file(record)
