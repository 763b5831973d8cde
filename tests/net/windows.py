"""Works a host's window, and the browsers of its guests."""

import random
import socket

from PySide6.QtWidgets import QApplication

from dicetrip.ui.hosting.claim_bar import ClaimBar
from dicetrip.ui.hosting.connection_bar import ConnectionBar
from tests.games import random_step
from tests.net import lobby
from tests.net.tabs import play, scene
from tests.ui import driver
from tests.ui.driver import click, table
from tools.phones.scripted import Loopback

_networks = []


def wait_until(condition):
    """Every page that is open stays awake meanwhile."""

    def holds():
        for network in _networks:
            network.deliver()
        return condition()

    driver.wait_until(holds)


def visit(host, token="", code=None, languages="en"):
    """Opens the page, as a scan of the QR code does. It is closed with the host's window."""
    network = Loopback(driver.hosting(host).invitation.link, QApplication.processEvents)
    _networks.append(network)
    host.destroyed.connect(lambda: (network.close(), _networks.remove(network)))
    return network.open(token, code, languages)


def close_page(guest):
    """While its poll is open, so that the host need not wait out the silence."""
    for _ in range(2):
        guest.intend("")
    guest.vanish()


def join(host, name, languages="en"):
    tab = visit(host, languages=languages)
    tab.intend("join", name)
    driver.settle()
    return tab


def come_back(host, seat):
    """The guest's browser still knows its seat."""
    return visit(host, driver.hosting(host).table.seats[seat].token, code="")


def claim(host, name):
    """A browser that is new to the table asks for this guest's seat, and the host agrees."""
    tab = join(host, name)
    (offer,) = [each["offer"] for each in tab.screen["join"]["claims"]]
    assert offer["caption"] == f"I am {name}"
    tab.intend(**offer["intent"])
    wait_until(host.findChild(ClaimBar).isVisible)
    click(host, "Give them the seat")
    wait_until(lambda: not tab.screen.get("join"))
    return tab


def start(host, *guests):
    lobby.start(host)
    wait_until(lambda: all(map(play, guests)))


def says(window, words):
    wait_until(lambda: table(window) and words in connections(window))


def connections(window):
    """What the line above the host's game says."""
    return window.page.findChild(ConnectionBar).status.text()


def answer(caption):
    (box,) = driver.dialogs()
    click(box, caption)


def leave_table(host):
    host.shell.show_start()
    answer("Leave the table")


def finish(host, *guests):
    """Plays on at random, until these guests have seen the end."""
    hosted, rng = driver.hosting(host).table, random.Random(0)
    while not hosted.match.finished:
        random_step(hosted.match, rng)
    hosted.notify()
    for guest in guests:
        see_the_end(guest)
    driver.settle()


def see_the_end(guest):
    wait_until(lambda: play(guest) and scene(guest)["ending"])
    guest.see(play(guest)["id"])


def is_open(port):
    with socket.socket() as probe:
        probe.settimeout(5)
        return probe.connect_ex(("127.0.0.1", port)) == 0
