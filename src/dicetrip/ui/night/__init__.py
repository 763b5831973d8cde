"""Game nights: the tally between games, and the page that lists every night."""

from dicetrip.ui.shell.shell import Shell


def show_night(shell: Shell) -> None:
    """Opens the latest night over the page in front."""
    from dicetrip.ui.night.page import NightPage

    pages = shell.pages
    if not isinstance(pages.front, NightPage):
        pages.open_over(lambda: NightPage(shell, pages.preferences_changed.emit))
