"""Game nights: the tally between games, and the page that lists every night."""

from dicetrip.ui.shell.shell import Shell


def show_night(shell: Shell) -> None:
    """Opens the latest night, of those at the table if there is one, over the page in front."""
    from dicetrip.ui.night.page import NightPage

    pages = shell.pages
    class_name = pages.owner.class_name() if pages.owner else None
    if not isinstance(pages.front, NightPage):
        pages.open_over(lambda: NightPage(shell, pages.preferences_changed.emit, class_name))
