"""A phone's own name, color and token."""

import json

from dicetrip.match.record import Aid
from dicetrip.match.table import Table
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from dicetrip.storage.table_people import context_for
from tests.games import new_game, random_game
from tools.phones.memory import Room


def worn(host):
    return [(p["name"], p["color"], p["token"]) for p in host.ask("record")["players"]]


def rename(phone, name):
    phone.page.fill("dialog input", name)
    phone.tap(".rename [data-kind=rename]")


def test_a_phone_chooses_its_look_in_the_lobby_and_its_name_in_mid_game(host, new_phone, home):
    phone = new_phone()
    phone.join(host.ask("host", "dodge-dice", [["Bo", None]], seed=1), "Adda")
    phone.tap(".profile-button")
    phone.press("color plum", "token duck")
    phone.tap(".close-button")
    host.click_soon("Start the game")
    phone.wait_for(".game")
    assert worn(host)[1] == ("Adda", "plum", "duck")

    phone.tap(".menu-button")
    phone.tap(".profile-button")
    rename(phone, "bo")
    assert "already has that name" in phone.text("dialog .problem")
    rename(phone, "Ada")
    assert not phone.has(".problem") and worn(host)[1] == ("Ada", "plum", "duck")
    stored = json.loads((home / "people.json").read_bytes())["people"]
    assert sorted(person["name"] for person in stored) == ["Ada", "Bo"]


def test_a_phone_is_handed_on_once_a_name_is_typed(host, new_phone, home):
    phone = new_phone()
    phone.join(host.ask("host", "dodge-dice", [["Bo", None]], seed=1), "Cleo")
    host.click_soon("Start the game")
    phone.wait_for(".game")
    phone.tap(".menu-button")
    phone.tap(".profile-button")
    phone.tap(".rename [data-kind=pass_on]")
    phone.page.fill("dialog input", "Dana")
    phone.tap(".rename [data-kind=pass_on]")
    stored = json.loads((home / "people.json").read_bytes())["people"]
    assert worn(host)[1][0] == "Dana"
    assert sorted(person["name"] for person in stored) == ["Bo", "Cleo", "Dana"]


def room_with_people(tmp_path):
    room, people = Room(setup := new_game("dodge-dice", (), None)), People()
    context = context_for(people, Settings(tmp_path))
    room.serve(Table(setup, room.table.code, room.clock, context))
    return room


def test_what_is_no_name_color_or_token_changes_nothing(tmp_path):
    room = room_with_people(tmp_path)
    tab = room.join("Ada", "a" * 32)
    before = tab.screen["profile"]["badge"]
    for intent in (("color", "<b>"), ("token", ""), ("rename", "x" * 41), ("rename", " ")):
        tab.intend(*intent)
        assert tab.screen["profile"]["badge"] == before
    assert "Type a name" in tab.screen["profile"]["problem"]


def test_the_end_tells_the_marks_and_a_new_name_keeps_the_last_sheet(tmp_path):
    room = room_with_people(tmp_path)
    tab, _ = room.join("Ada", "a" * 32), room.join("Bo", "b" * 32)
    room.table.load(random_game("dodge-dice", 2, 4711).aided(Aid.HINTED, 1))
    room.deliver()
    assert tab.screen["play"]["scene"]["ending"]["footnote"] == "Hints for Bo"
    room.table.back_to_lobby()
    tab.intend("rename", "Zoe")
    assert tab.screen["lobby"]["heading"] == "You're in, Zoe" and tab.screen["lobby"]["last"]
