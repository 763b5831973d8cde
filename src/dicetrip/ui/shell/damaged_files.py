"""Tells the player of each damaged file that was set aside, or left alone."""

from pathlib import Path

from dicetrip.storage.files import take_set_aside
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


def report_damaged_files(shell: Shell) -> None:
    """Names those that have not been named yet."""
    services = shell.services
    for path in take_set_aside(services.games.data, services.settings.folder):
        show_notice(shell.window, _news_of(path), warning=True, topic=path.name)
    for path, cause in services.boards.take_damaged():
        news = tr("The board in {path} can't be opened, and was left as it is. {cause}")
        show_notice(
            shell.window, news.format(path=path, cause=cause), warning=True, topic=path.name
        )


def _news_of(path: Path) -> str:
    match path.name.partition(".")[0]:
        case "settings":
            words = tr("Your settings were damaged, so they are reset. The old file is now {path}.")
        case "people":
            words = tr(
                "Your list of people was damaged, so it is made anew from your games. "
                "The old file is now {path}."
            )
        case "puzzles":
            words = tr("Some of your puzzles were damaged. The old file is now {path}.")
        case _:
            words = tr("A damaged file was set aside. It is now {path}.")
    return words.format(path=path)
