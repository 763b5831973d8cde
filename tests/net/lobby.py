"""Works the host's lobby. No other test of the network knows its widgets."""

from dicetrip.match.record import Record
from dicetrip.rules import GAMES
from tests.ui import driver
from tests.ui.driver import Key, activate, click, press, tab_to


def open_lobby(window, game_id=None, seated=True):
    """With `seated`, someone at the host plays too. Returns the invitation."""
    driver.host(window, Record(GAMES[game_id or "rolling-america"], ()))
    if game_id and seated:
        add_person(window)
    return driver.hosting(window).invitation


def close_lobby(window):
    window.shell.back()


def choose_game(window, game_id):
    click(window, GAMES[game_id].title)


def choose_next(window, option):
    """Goes on to the next choice of an option, such as "Checking"."""
    activate(window)
    tab_to(option)
    press(Key.Key_Down)


def choose_deal(window, number):
    choose_next(window, "Dice")
    tab_to("Deal number")
    press(str(number))


def add_person(window):
    click(window, "Add a person")


def add_bot(window):
    click(window, "Add a bot")


def move_up(window, name):
    click(window, f"Move {name} up")


def remove(window, name):
    click(window, f"Remove {name}")


def start(window):
    click(window, "Start the game")


def can_start(window):
    return window.page.start_button.isEnabled()


def start_by_keyboard(window, first):
    """Adds a bot, moves this second player up, and allows hints."""
    activate(window)
    for control in ("Add a bot", f"Move {first} up", "Allow hints for everyone", "Start the game"):
        tab_to(control)
        press(Key.Key_Space)


def kind_of_seat(window, number):
    """Such as "Guest"."""
    return driver.player_rows(window.page)[number].connection.text()


def written_invitation(window):
    """The address and the code that are shown for typing."""
    card = window.page.phones.invitation
    return card.site.text(), card.code.text()


def advice(window):
    """What the host is told to check, while that is shown."""
    checklist = window.page.phones.checklist
    return checklist.advice.text() if checklist.isVisible() else ""
