"""The screens of a table with guests, as crowded as they get."""

from dataclasses import replace

from dicetrip.match.record import Player
from dicetrip.match.seats import Seat
from dicetrip.net.invitation import new_token
from dicetrip.ui.hosting.checklist import Checklist
from dicetrip.ui.hosting.waiting_bar import WaitingBar
from tests.class_games import CLASS_NAMES, class_game
from tests.games import america_on_paper, ended_ago, new_game, random_game
from tests.net import lobby
from tests.ui import driver
from tests.ui.classes import PUPILS
from tests.ui.nights import a_night
from tests.ui.positions import AMERICA, DODGE, LONG_NAMES, dodge, lost_round
from tools.chance import bot_moves


def guest(name, present=True):
    return Seat(name, token=new_token(), present=present)


def host(window, record, *, here=0, away=()):
    """Hosts a game under way. All but the first seats are guests', with no connection behind."""
    driver.host(window, replace(record, events=(), finished=None))
    table = driver.hosting(window).table
    table.seats[here:] = [guest(name, n not in away) for n, name in enumerate(record.names)][here:]
    table.load(record)
    # The next roll call would undo `away`, at a moment that depends on the machine's speed.
    driver.hosting(window)._ticks.blockSignals(True)
    driver.settle()
    return table


def _hosted(record, **how):
    return lambda window: host(window, record(), **how)


def _lobby(window):
    driver.host(window, new_game(AMERICA, LONG_NAMES[:2], None))
    table = driver.hosting(window).table
    table.seats += [guest(name, n != 3) for n, name in enumerate(LONG_NAMES[2:])]
    table.notify()
    driver.settle()
    lobby.choose_next(window, "Dice")


def _full_lobby(window):
    _lobby(window)
    table = driver.hosting(window).table
    table.seats += map(guest, CLASS_NAMES[len(table.seats) :])
    table.notify()


def _advice(window):
    driver.host(window, new_game(AMERICA, LONG_NAMES[:7], None))
    window.page.findChild(Checklist).advise()


def _rounds_end(window):
    """Only the display's own button, or the absent guest's, can let the bot go on."""
    players = [LONG_NAMES[0], Player("Robin", "easy")]
    driver.host(window, new_game(DODGE, players, None))
    table = driver.hosting(window).table
    table.seats[0] = guest(LONG_NAMES[0], present=False)
    table.load(dodge(*lost_round(0, "blue"), players=players))


def _with_guests_waiting(show):
    def and_two_wait(window):
        show(window)
        table = driver.hosting(window).table
        for name in ("Gus", "Hal"):
            table.waiting.add(guest(name))
        table.notify()
        driver.wait_until(window.findChild(WaitingBar).isVisible)

    return and_two_wait


def _class_waits(window):
    """One is done and one has lost touch, so the host's bar has all its buttons."""
    record = random_game(AMERICA, PUPILS[:29], 5, 1)
    table = host(window, record, away=[3])
    moves = bot_moves(AMERICA, table.view(0).state, 0, "easy")
    table.match.play(0, *moves)
    table.match.confirm(0)
    table.notify()


def _at_night(show):
    def after_earlier_games(window):
        a_night(window)
        show(window)
        assert window.page.night_bar.isVisible()

    return after_earlier_games


def _after_a_lesson(**how):
    """A class's night counts only its own games."""

    def show(window):
        people = window.services.people
        pupils = people.enroll(CLASS_NAMES, "Class 1")
        tied = dict.fromkeys(range(6, 32), 0)
        longest_names_lead = america_on_paper(pupils, [*range(6), *[9] * 26], powers=tied)
        for minutes in (60, 30):
            earlier = ended_ago(longest_names_lead, minutes)
            window.games.save(replace(earlier, id=f"lesson-{minutes}"))
        host(window, class_game(tied_third=12), **how)
        assert window.page.night_bar.isVisible() and driver.session(window).night.games == 3

    return show


def _america(events=None, **options):
    return lambda: random_game(AMERICA, LONG_NAMES, 5, events, **options)


def _dodge(events=None):
    return lambda: random_game(DODGE, LONG_NAMES[:6], 5, events)


NETWORK_SCREENS = {
    "lobby": _lobby,
    "lobby's advice": _advice,
    "hosting": _hosted(_america(35), here=1, away=range(8)),
    "hosting's end": _hosted(_america(checking="pencil"), here=1),
    "america's display": _hosted(_america(205, board="atlas")),
    "real dice's display": _hosted(lambda: replace(_america(17)(), real_dice=True)),
    "america's display's end": _hosted(_america()),
    "a class's display": _hosted(lambda: replace(class_game(rolls=2), real_dice=True), away=[3]),
    "a class's podium": _after_a_lesson(),
    "a class's results": _after_a_lesson(here=1),
    "dodge's display": _hosted(_dodge(9), away=[1]),
    "dodge's display's end": _hosted(_dodge()),
    "a round's end on the display": _with_guests_waiting(_rounds_end),
    "waiting at a game's end": _at_night(_with_guests_waiting(_hosted(_dodge(), here=1))),
    "waiting at a map's end": _at_night(_with_guests_waiting(_hosted(_america(), here=1))),
    "a class waits": _with_guests_waiting(_class_waits),
    "waiting in a full lobby": _with_guests_waiting(_full_lobby),
    "a night's lobby": _at_night(_lobby),
    "a night's hosting": _at_night(_hosted(_america(checking="pencil"), here=1)),
    "a night's display": _at_night(_hosted(_america())),
    "a night's display for three": _at_night(
        _hosted(lambda: replace(random_game(AMERICA, LONG_NAMES[:3], 5, 9), real_dice=True))
    ),
    "a night's dodge display": _at_night(_hosted(_dodge(9), away=[1])),
}
