"""`dicetrip board`, and the `--board` of other commands."""

import json
from argparse import Namespace

from dicetrip.boards.files import BadBoard
from dicetrip.boards.loading import NoSuchBoard, load_board
from dicetrip.cli.terminal import complain, printable
from dicetrip.rules.boards import Board
from dicetrip.words.areas import PLURALS


def run(args: Namespace) -> int:
    try:
        board = load_board(args.source)
    except BadBoard as refusal:
        return complain(f"{args.source}: {refusal}")
    print(_as_json(board) if args.json else "\n".join(map(printable, _in_words(board))))
    return 0


def chosen_board(args: Namespace) -> Board | None:
    """That of `--board`. A refusal ends the command."""
    try:
        return None if args.board is None else load_board(args.board)
    except BadBoard as refusal:
        if isinstance(refusal, NoSuchBoard):
            args.parser.error(f"{args.board}: {refusal}")
        raise SystemExit(complain(f"{args.board}: {refusal}")) from None


def _as_json(board: Board) -> str:
    areas = [{"code": a.code, "id": a.id, "name": a.name, "region": a.region} for a in board.areas]
    figures = {"name": board.name, "rounds": board.rounds, "powers": board.boxes}
    return json.dumps(figures | {"borders": board.borders, "areas": areas})


def _in_words(board: Board) -> list[str]:
    borders = "1 border" if len(board.borders) == 1 else f"{len(board.borders)} borders"
    boxes = "1 box" if board.boxes == 1 else f"{board.boxes} boxes"
    lines = [
        f"{board.name}: {len(board.areas)} {PLURALS[board.word]}, {borders}, "
        f"{board.rounds} rounds, {boxes} of each power."
    ]
    width = max(len(area.name) for area in board.areas)
    for color, codes in board.regions.items():
        lines += ["", f"{color.capitalize()} ({len(codes)})"]
        for area in (area for area in board.areas if area.region == color):
            near = " ".join(board.neighbours[area.code]) or "no neighbors"
            lines.append(f"  {area.code:<3}  {area.name:<{width}}  {near}")
    return lines
