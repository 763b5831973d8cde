"""Saves one game as a file to send: a copy, or a challenge."""

from dicetrip.match.record import Record
from dicetrip.match.writing import write_bytes
from dicetrip.storage.files import cause_of, write_atomically
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.kit.notices import report_saved
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


def save_copy(shell: Shell, record: Record | None = None) -> None:
    """Asks where to save this game, or the one on screen."""
    from dicetrip.storage.exporting import copy_to_send
    from dicetrip.storage.naming import file_stem

    if game := record or shell.pages.front.whole_record():
        copy = copy_to_send(shell.services.user_data, game)
        _save_as(shell, copy, tr("Save a copy"), file_stem(copy))


def save_challenge(shell: Shell, finished: Record, seat: int) -> None:
    """Asks where to save a seat's game, for a friend to beat."""
    from dicetrip.match.challenges import invitation
    from dicetrip.storage.naming import challenge_stem

    finished = shell.services.people.for_file(finished)
    challenge = invitation(finished, seat, tr("Friend"))
    _save_as(shell, challenge, tr("Save a challenge to send"), challenge_stem(finished, seat))


@flow
async def _save_as(shell: Shell, record: Record, title: str, stem: str) -> None:
    from dicetrip.ui.kit.file_dialogs import GAME, choose_target

    path = await choose_target(shell.window, shell.services.settings, title, GAME, stem)
    try:
        write_atomically(path, write_bytes(record))
    except OSError as error:
        words = tr("{name} can't be written: {cause}.", name=path.name, cause=cause_of(error))
        show_message(shell.window, words)
    else:
        report_saved(shell.window, path)
