"""Every screen, as crowded as it gets."""

from dataclasses import replace

from dicetrip.ui.start.memory import remember
from tests.games import new_game, random_game
from tests.ui.driver import choose, click, open_record, settle, wait_until
from tests.ui.positions import AMERICA, DODGE, LONG_NAMES, dodge, opening


def _start(window):
    for seed in range(6):
        window.games.save(random_game(AMERICA, LONG_NAMES, seed, 3))
    choose(window, "New Game…")


def _setup(window):
    record = new_game(AMERICA, LONG_NAMES, 0)
    remember(window.settings, record.game, record.players, {})
    click(window.page, "Rolling America")


def _hinted(record):
    def show(window):
        page = open_record(window, record())
        click(page.hint_button)
        wait_until(page.hints.isVisible)
        settle()

    return show


def _opened(record):
    return lambda window: open_record(window, record())


SCREENS = {
    "start": _start,
    "setup": _setup,
    "america": _hinted(lambda: random_game(AMERICA, LONG_NAMES, 5, 35, board="atlas")),
    "real dice": _opened(lambda: replace(random_game(AMERICA, LONG_NAMES, 5, 1), real_dice=True)),
    "entering": _opened(lambda: replace(random_game(AMERICA, LONG_NAMES, 5, 17), real_dice=True)),
    "america's end": _opened(lambda: random_game(AMERICA, LONG_NAMES, 6, checking="pencil")),
    "dodge": _hinted(lambda: dodge(opening(0, "red", 8, "give"), players=LONG_NAMES[:6])),
    "dodge's end": _opened(lambda: random_game(DODGE, LONG_NAMES[:6], 5)),
    "dice only": lambda window: choose(window, "Dice Only"),
}
