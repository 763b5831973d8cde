"""A class plays a whole game at a real window: two in real browsers, and the rest scripted."""

from random import Random

import pytest

from tests.net import tabs
from tests.packaging.desktop import eventually
from tests.phones.test_whole_games import verified
from tools.phones.browser import Laptop
from tools.phones.scripted import Loopback

NAMES = [f"Pupil {number}" for number in range(1, 33)]
ROLLS = 12
DAWDLES_AT, COMES_AT, CRASH_AT = (2, 9), 4, 6


def pick(browser, link, name):
    browser.open(link)
    browser.press(f"join {name}")


@pytest.mark.timeout(400)
def test_32_play_with_a_dawdler_a_latecomer_and_a_restart(start_host, new_phone, home, request):
    host, rng = start_host(), Random(0)
    link = host.ask("host", "rolling-america", [], seed=3, options={"board": "west"})
    host.ask("list_names", *NAMES)
    network = Loopback(link)
    request.addfinalizer(network.close)
    tablet, laptop = browsers = new_phone((820, 1180)), new_phone(device=Laptop)
    pick(tablet, link, NAMES[1])
    tablet.press("leave", f"join {NAMES[0]}")
    pick(laptop, link, NAMES[1])
    scripted = [network.join(name) for name in NAMES[2:-1]]
    assert host.ask("click", "Start the game")
    laptop.press("roll")

    def roll_is_over(number):
        network.deliver()
        return host.ask("rolls_played") >= number

    def has_caught_up():
        return len(host.ask("seats")) == len(NAMES) and roll_is_over(COMES_AT - 1)

    def play_scripted(tab, name):
        """One that a busy machine has kept silent for too long calls again, as the page does."""
        while host.ask("waits_for", name, roll):
            if tab.intend("") and tab.connected:
                tabs.finish_roll(tab)
            else:
                tab.call()

    def play_real(browser, name):
        browser.catch_up()
        while host.ask("waits_for", name, roll):
            browser.step(rng)
            network.deliver()

    for roll in range(1, ROLLS + 1):
        if roll == COMES_AT:
            scripted.append(network.join(NAMES[-1]))
            host.click_soon("A bot catches up for them")
            eventually(has_caught_up)
        if roll == CRASH_AT:
            laptop.wait_for(".prompt.yours")
            laptop.step(rng)
            before = host.ask("record")["events"]
            host.kill()
            host = start_host()
            assert host.ask("click", "Continue"), host.ask("says")
            assert host.ask("record")["events"] == before
        for tab, name in zip(scripted, NAMES[2:], strict=False):
            play_scripted(tab, name)
        play_real(laptop, NAMES[1])
        if roll in DAWDLES_AT:
            tablet.catch_up()
            tablet.step(rng)
            host.click_soon(f"Go on without {NAMES[0]}")
            eventually(lambda roll=roll: roll_is_over(roll))
            tablet.wait_for('.prompt.yours:has-text("a bot finished the last roll for you")')
        else:
            play_real(tablet, NAMES[0])
        assert roll_is_over(roll)

    for browser in browsers:
        browser.wait_for(".ending")
    for tab in scripted:
        tab.call()
    assert len({tabs.scene(tab)["ending"]["verdict"] for tab in scripted}) == 1
    players = verified(home)["players"]
    assert [player["name"] for player in players] == NAMES
    assert [player["name"] for player in players if "stand_in" in player] == [NAMES[0], NAMES[-1]]
