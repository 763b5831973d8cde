"""Whole games in real browsers, against a real window, with all that goes wrong at a table."""

import json
import os
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.games import run_dicetrip
from tests.needs import need
from tests.net.camera import read_picture
from tests.packaging.desktop import eventually, x_display
from tools.phones.browser import MOVES, PRESS_CLOCK, KeysOnlyLaptop, Laptop
from tools.phones.playing import PersonAtHost, play

NAMES = ("Ada", "陽菜", "<img src=x>", "Zoë")
SCREENS = [((320, 568), "light"), ((844, 390), "dark")]
KEYS_ONLY = """
    delete window.WebSocket;
    window.pointed = false;
    addEventListener("pointerdown", () => { pointed = true; }, true);
"""
MIDDLE_OF_FIRST = """
    const first = arguments[0].map(selector => document.querySelector(selector)).find(Boolean);
    const box = first?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
"""


def verified(home):
    """The host's one record, once it is finished and `dicetrip verify` accepts it."""

    def saved():
        files = list(home.glob("games/*.dicetrip"))
        done = run_dicetrip("verify", *files, "--json")
        results = [json.loads(line) for line in done.stdout.splitlines()]
        return results and all(result["finished"] for result in results) and (files, done)

    (file,), done = eventually(saved)
    assert done.returncode == 0, done.stdout
    return json.loads(file.read_bytes())


@pytest.mark.timeout(400)
@pytest.mark.parametrize(("game", "seed"), [("rolling-america", 3), ("dodge-dice", 26)])
def test_phones_laptops_a_person_at_the_host_and_a_bot(
    start_host, new_phone, wifi, home, game, seed
):
    host = start_host()
    host.ask("host", game, [["Robin", "easy"]], seed=seed)
    host.ask("picture", str(picture := home.with_name("window.png")))
    link = read_picture(QImage(str(picture)))
    bad_wifi, phones = wifi(link), [new_phone(*screen) for screen in SCREENS]
    phones += [new_phone(device=Laptop), typist := new_phone((1280, 600), device=KeysOnlyLaptop)]
    typist.page.add_init_script(KEYS_ONLY)
    for phone, name in zip(phones, NAMES, strict=True):
        phone.join(bad_wifi.link if phone in (phones[0], typist) else link, name)
    assert phones[0].page.evaluate("isSecureContext") is False
    host.ask("seat", "Bo")
    assert host.ask("click", "Start the game")

    def rolls():
        return sum(event["type"] == "roll" for event in host.ask("record")["events"])

    def play_some_more():
        goal = rolls() + 3
        play([*phones, PersonAtHost(host)], lambda: rolls() >= goal)

    for mishap in (bad_wifi.cut, phones[1].reload, bad_wifi.silence):
        play_some_more()
        mishap()
    play_some_more()
    before = host.ask("record")["events"]
    assert not phones[2].has(".ending")
    host.kill()
    phones[2].wait_for(".trouble")
    host = start_host()
    assert host.ask("click", "Continue"), host.ask("says")
    phones[2].wait_for("main:not(:has(.trouble))")
    play([*phones, PersonAtHost(host)], lambda: all(phone.has(".ending") for phone in phones))

    record = verified(home)
    assert [player["name"] for player in record["players"]] == ["Robin", *NAMES, "Bo"]
    assert all(event in record["events"] for event in before)
    assert len({phone.text(".verdict") for phone in phones}) == 1
    assert all(name in phones[0].text(".results") for name in NAMES)
    assert not phones[0].has("main img")
    assert typist.page.evaluate("[typeof WebSocket, pointed]") == ["undefined", False]
    assert typist.text("#heading") in typist.page.text_content("#live-region")


class Safari:
    """A page in WebKit, worked with a mouse."""

    def __init__(self, driver):
        self._driver = driver

    def find(self, selector):
        return self._driver.find_elements(By.CSS_SELECTOR, selector)

    def count(self, selector):
        """Asks in one step: WebKit's driver fails on an element that is replaced as it looks."""
        script = "return document.querySelectorAll(arguments[0]).length"
        return self._driver.execute_script(script, selector)

    def text(self):
        return self._driver.execute_script("return document.body.innerText")

    def step(self, rng):
        """Only once the last click is answered, or this one could land on the next screen."""
        if not self.count('main[aria-busy="false"]'):
            return False
        # Always the first, so that a click that is dropped as a double is simply made again.
        middle = self._driver.execute_script(MIDDLE_OF_FIRST, (*MOVES, ".revealing"))
        if middle:
            mouse = ActionBuilder(self._driver, duration=0)
            mouse.pointer_action.move_to_location(*middle).click()
            mouse.perform()
        return bool(middle)


@pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is for Linux")
def test_a_game_in_webkit(host, home, tmp_path):
    driver = need("WebKitWebDriver")
    need("Xvfb")
    link = host.ask("host", "rolling-america", [["Robin", "easy"]], seed=3)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit*gtk-4*/MiniBrowser")))
    options.add_argument("--automation")
    with x_display() as display:
        bare = {"DISPLAY": display, "HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        service = webdriver.WebKitGTKService(driver, env=bare)
        with webdriver.WebKitGTK(options, service) as browser:
            safari = Safari(browser)
            browser.set_window_size(1200, 750)
            browser.get(link)
            browser.execute_script(PRESS_CLOCK)
            eventually(lambda: safari.count('[name="name"]'))
            safari.find('[name="name"]')[0].send_keys("Ada", Keys.ENTER)
            eventually(lambda: safari.count(".lobby"))
            assert host.ask("click", "Start the game")
            play([safari], lambda: safari.count(".ending:not(.revealing)"))
            assert safari.count(".mark") == 50 and safari.count(":root.laptop")
            assert safari.find(".map")[0].size["height"] > 150
    assert [player["name"] for player in verified(home)["players"]] == ["Robin", "Ada"]
