"""The start screen, and what it leads to: the daily map, and playing with the box."""

from dicetrip.ui.shell.shell import Shell


def show_box(shell: Shell) -> None:
    """Opens "Play with the box" over the page in front."""
    from dicetrip.ui.start.box import BoxPage

    if not isinstance(shell.pages.front, BoxPage):
        shell.pages.open_over(lambda: BoxPage(shell))
