"""Works a host's and a guest's window."""

import random

from dicetrip.rules import GAMES
from dicetrip.ui.hosting.strip import ConnectionBar
from tests.games import random_step
from tests.ui import driver
from tests.ui.driver import Key, activate, click, press, table


def wait_until(condition):
    driver.wait_until(condition, seconds=15)


def open_lobby(window, game_id, seated=True):
    click(window, "Play with phones or other computers")
    click(window, GAMES[game_id].title)
    if seated:
        click(window, "Play here too")
    card = window.page.invitation
    return f"{card.site.text()} {card.code.text()}"


def enter(window, invitation, name):
    activate(window)
    driver.choose(window, "Join a Game…")
    press(str(invitation), Key.Key_Tab, name, Key.Key_Return)


def join(window, invitation, name):
    enter(window, invitation, name)
    wait_until(lambda: hasattr(driver.session(window), "visit"))


def start(host, guest):
    click(host, "Start the game")
    wait_until(lambda: table(guest))


def says(window, words):
    wait_until(
        lambda: table(window) and words in window.page.findChild(ConnectionBar).status.text()
    )


def answer(caption):
    (box,) = driver.dialogs()
    click(box, caption)


def finish(host, guest):
    hosting, rng = driver.hosting(host), random.Random(0)
    while not hosting.table.match.finished:
        random_step(hosting.table.match, rng)
    hosting.table.announce()
    wait_until(lambda: table(guest).view.finished)
    driver.settle()
