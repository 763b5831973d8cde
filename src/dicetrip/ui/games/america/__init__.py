"""Rolling America on screen."""

from dicetrip.ui.shell.shell import Shell


def show_dice_only(shell: Shell) -> None:
    from dicetrip.ui.games.america.dice_only import DiceOnlyPage

    shell.pages.show_next(lambda: DiceOnlyPage(shell))
