"""The page on a board that only the host has."""

from random import Random

import pytest

from dicetrip.boards.files import write_bytes
from dicetrip.boards.geometry import geometry_of, shared_edges
from dicetrip.boards.making.editing import without_border
from dicetrip.rules.boards import shipped_board
from tools.maps.generated import random_board
from tools.phones.browser import Laptop

LARGE = random_board(3, 100)
BOXES = "keys => keys.map(key => key.getBoundingClientRect().toJSON())"


@pytest.fixture
def start(host, tmp_path):
    def start(board, device):
        (path := tmp_path / "mine.dicetrip-board").write_bytes(write_bytes(board))
        device.join(host.ask("host", "rolling-america", [], seed=3, board=str(path)), "Ada")
        assert host.ask("click", "Start the game")
        device.press("roll")
        return device

    return start


def test_a_region_of_seventeen_has_a_key_for_each_on_a_small_phone(start, new_phone):
    phone = start(LARGE, new_phone((320, 568)))
    phone.wait_for(".world")
    keys = phone.page.eval_on_selector_all(".key", BOXES)
    assert len(keys) == len(LARGE.regions["green"]) > 15
    assert all(min(key["width"], key["height"]) >= 44 and key["bottom"] < 568 for key in keys)
    assert phone.page.get_attribute(".keys", "aria-label") == f"Choose a {LARGE.word}"
    assert phone.page.locator(".boxes i").count() == 18


def test_a_short_game_to_its_end(start, new_phone, host):
    phone, whim = start(random_board(5, 12), new_phone()), Random(1)
    while not phone.has(".ending"):
        phone.step(whim)
    assert sum(event["type"] == "roll" for event in host.ask("record")["events"]) == 6
    phone.wait_for("text=of 12 areas filled")


def test_codes_of_two_and_three_letters_are_typed(start, new_phone):
    board = next(b for b in map(random_board, range(9)) if max(map(len, b.codes)) == 3)
    laptop, long = start(board, new_phone(device=Laptop)), max(board.codes, key=len)
    for keys, code in ((long[:2], long[:2]), (long[2], long)):
        laptop.keys(*keys.lower())
        laptop.wait_for(f'[aria-activedescendant="state-{code}"]')
    assert laptop.page.locator(".rounds span").count() == board.rounds


def test_full_names_are_a_choice_of_the_page_and_come_in_its_language(host, new_phone):
    laptop = new_phone(device=Laptop, locale="de")
    laptop.join(host.ask("host", "rolling-america", [], seed=3, board="europe"), "Ada")
    assert host.ask("click", "Start the game")
    laptop.wait_for(".world")
    assert not laptop.has(".full-name")
    for button in (".options", '[data-aid="names"]', ".close-button"):
        laptop.tap(button)
    laptop.wait_for('[data-state="AT"] .full-name:has-text("Österreich")')
    assert laptop.page.locator(".full-name").count() == 42


def test_with_full_names_a_phones_keys_have_them_too(start, new_phone):
    phone = start(LARGE, new_phone())
    phone.tap(".menu-button")
    phone.tap('[data-aid="names"]')
    phone.reload()
    phone.wait_for(".key-name")
    captions = {key.text_content() for key in phone.page.locator(".key").all()}
    assert captions == {LARGE.name_of(code) for code in LARGE.regions["green"]}


def test_water_parts_two_areas_that_touch_but_are_no_neighbors(start, new_phone):
    board = random_board(5, 12)
    one, other, *_ = next(shared_edges(geometry_of(board).shapes))
    phone = start(without_border(board, one, other), new_phone())
    phone.wait_for(".world")
    length, color = phone.page.eval_on_selector(
        ".channels", "path => [path.getTotalLength(), getComputedStyle(path).stroke]"
    )
    sea = phone.page.eval_on_selector(".sea", "sea => getComputedStyle(sea).backgroundColor")
    assert length > 0 and color == sea


def test_no_land_covers_the_line_to_a_call_out(start, new_phone):
    europe = shipped_board("europe")
    phone = start(europe, new_phone())
    phone.wait_for(".world")
    lines = phone.page.get_attribute(".world > .leaders:not(:has(~ .land))", "d")
    assert lines.count("M") == sum(bool(s.callout) for s in geometry_of(europe).shapes.values()) > 0
