"""The history of games with its statistics, and opening or importing files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Record
from dicetrip.storage.files import is_zip
from dicetrip.ui import boards
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


def show_history(shell: Shell) -> None:
    from dicetrip.ui.history.page import HistoryPage

    shell.services.autosave.flush()
    shell.pages.show_only(lambda: HistoryPage(shell))


@flow
async def choose_file(shell: Shell) -> None:
    """Asks for a game, a history or a map, and opens it."""
    from dicetrip.ui.kit.file_dialogs import GAME, HISTORY, choose_source

    title, kinds = tr("Open a game, a history or a map"), tr("Games, histories and maps")
    extensions = (GAME.extension, HISTORY.extension, *boards.EXTENSIONS)
    path = await choose_source(shell.window, shell.services.settings, title, kinds, extensions)
    open_file(shell, path)


def open_file(shell: Shell, path: Path) -> bool:
    """Plays a copy of a game, imports a history, or previews a map. False if it is refused here."""
    cause: Exception | None = None
    if boards.is_map(path):
        boards.open_map(shell, path)
    elif is_zip(path):
        from dicetrip.storage.archive import fault_of

        if not (cause := fault_of(path)):
            _import(shell, [path])
    else:
        try:
            record = read_file(path).record
        except BadRecord as refusal:
            cause = refusal
        else:
            shell.services.autosave.flush()
            _play(shell, record)
    if cause:
        words = tr("{name} can't be opened, and was left as it is.\n\n{cause}")
        show_message(shell.window, words.format(name=path.name, cause=cause))
    return cause is None


def open_files(shell: Shell, paths: Sequence[Path]) -> None:
    """Opens one file. Only one game can be played, so several are imported."""
    if len(paths) == 1:
        open_file(shell, paths[0])
        return
    if games := [path for path in paths if not boards.is_map(path)]:
        _import(shell, games)
    boards.add_maps(shell, [*filter(boards.is_map, paths)])


def _play(shell: Shell, record: Record) -> None:
    games = shell.services.games
    shell.play(latest := games.open(record))
    if games.has_rivals(latest):
        news = tr("Your history has another version of this game. Only one counts.")
        show_notice(shell.window, news, (tr("Choose…"), partial(show_history, shell)))


def _import(shell: Shell, paths: Sequence[Path]) -> None:
    from dicetrip.ui.history.page import HistoryPage

    pages = shell.pages

    def open_history_first() -> None:
        pages.open_over(lambda: HistoryPage(shell))
        _import(shell, paths)

    shell.services.autosave.flush()
    if pages.any_open and isinstance(page := pages.front, HistoryPage):
        page.history_actions.import_files(*paths)
    else:
        pages.close_all_then(open_history_first)
