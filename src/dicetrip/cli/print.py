"""`dicetrip print`."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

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


def run(args: Namespace) -> int:
    _check_usage(args)
    board = chosen_board(args)
    try:
        record = None if args.blank else read_file(args.file).record
    except BadRecord as refusal:
        return complain(f"{args.file}: {refusal}")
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
        _write(args, record, board, names)
    except OSError as error:
        return complain(f"{args.output} can't be written: {cause_of(error)}.")
    return 0


def _check_usage(args: Namespace) -> None:
    if args.board and not args.blank:
        args.parser.error("--board is for blank sheets: a saved game has its own board")
    if args.names and not args.blank:
        args.parser.error("--names is for blank sheets: a saved game has its own players")
    if args.board and "board" not in GAMES[args.blank].options:
        args.parser.error(f"{GAMES[args.blank].title} has no board to choose")
    for what, source in (("game", args.file), ("board", args.board), ("list", args.names)):
        with suppress(OSError):
            if source and Path(source).samefile(args.output):
                args.parser.error(
                    f"{args.output} is the {what} itself: choose another file to write"
                )


def _write(args: Namespace, record: Record | None, board: Board | None, names: list[str]) -> None:
    from PySide6.QtGui import QGuiApplication

    from dicetrip.drawing.language import local_language
    from dicetrip.printing.layouts import blank_sheet, score_sheets
    from dicetrip.printing.output import Pages, local_paper, page_layout, save
    from dicetrip.printing.printout import PrintOptions

    # Fonts need an application, which PySide keeps until the program ends.
    if QGuiApplication.instance() is None:
        QGuiApplication(["dicetrip"])
    with speaking(local_language()):
        if record is None:
            printout = blank_sheet(GAMES[args.blank], PrintOptions(board=board, names=tuple(names)))
        else:
            printout = score_sheets(_with_current_names(record), PrintOptions())
        pdf = Pages(printout, page_layout(printout, args.paper or local_paper())).pdf()
    save(Path(args.output), pdf)


def _with_current_names(record: Record) -> Record:
    """Looks up the players among this computer's people."""
    from dicetrip.storage.home import Home
    from dicetrip.storage.people import read_directory

    return read_directory(Home.find().data).for_file(record)
