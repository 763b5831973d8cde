"""The user's own boards: making one of a map, opening one that was sent, and changing one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from dicetrip.rules.boards import SUFFIX, Board
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr, trn

EXTENSIONS = (".svg", SUFFIX)
# Someone who drops one of these has a map in mind, and is told which kind works.
_OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".ai", ".eps")


def is_map(path: Path) -> bool:
    return path.suffix.lower() in (*EXTENSIONS, ".svgz", *_OTHER_PICTURES)


@flow
async def choose_map(shell: Shell) -> None:
    """Asks for a map or a board's file, and opens it."""
    from dicetrip.ui.kit.file_dialogs import choose_source

    title, kinds = tr("Choose a map of your own"), tr("SVG maps and Dicetrip boards")
    path = await choose_source(shell.window, shell.services.settings, title, kinds, EXTENSIONS)
    open_map(shell, path)


@flow
async def open_map(shell: Shell, path: Path) -> None:
    """Shows the preview over whatever is open, so that a table or a form stays as it is."""
    if not shell.pages.any_open:
        shell.show_start()
    if board := await _load(shell, path):
        if board.shipping:
            shell.set_up_on(board, False)
        else:
            edit_board(shell, board)


@flow
async def add_maps(shell: Shell, paths: Sequence[Path]) -> None:
    """Stores several boards, without a preview."""
    from dicetrip.present.board_editor import BoardEditor

    added = 0
    for path in paths:
        if (board := await _load(shell, path)) and not board.shipping:
            editor = BoardEditor(board, shell.services.boards)
            if not editor.keep():
                show_message(shell.window, editor.scene.news)
                return
            added += 1
    if added:
        shell.pages.front.refresh()
        news = trn("{count} board is ready to play.", "{count} boards are ready to play.", added)
        show_news(shell.window, news)


def edit_board(shell: Shell, board: Board) -> None:
    from dicetrip.present.board_editor import BoardEditor
    from dicetrip.ui.boards.page import BoardPage

    if isinstance(shell.pages.front, BoardPage):
        shell.pages.pop()
    shell.pages.open_over(partial(BoardPage, shell, BoardEditor(board, shell.services.boards)))


async def _load(shell: Shell, path: Path) -> Board | None:
    """None if the file is refused, which the user is told."""
    from dicetrip.boards.files import BadBoard
    from dicetrip.boards.loading import load_board
    from dicetrip.present.board_editor import named_apart
    from dicetrip.ui.kit.progress import in_background

    if path.suffix.lower() in _OTHER_PICTURES:
        cause = tr(
            "Only an SVG map can become a board. Look for the same map as an SVG file, "
            "such as on Wikimedia Commons."
        )
    else:
        title = tr("Making a board of {name}…", name=path.name)
        try:
            board = await in_background(shell.window, title, partial(load_board, path))
            return board if board.shipping else named_apart(board, shell.services.boards)
        except BadBoard as refusal:
            cause = str(refusal)
    words = tr("{name} can't be opened, and was left as it is.\n\n{cause}")
    show_message(shell.window, words.format(name=path.name, cause=cause))
    return None
