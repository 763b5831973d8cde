"""A game played back, step by step."""

from dicetrip.match.view import View
from dicetrip.ui.shell.shell import Shell


def show_replay(shell: Shell, whole: View, seat: int) -> None:
    from dicetrip.ui.learn.replay.page import ReplayPage

    shell.pages.open_over(lambda: ReplayPage(shell, whole, seat))
