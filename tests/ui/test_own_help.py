"""Help is for one person, at the computer and in a browser."""

import json
from dataclasses import replace

from dicetrip.match.record import Player
from dicetrip.rules.dodge.events import Skip
from dicetrip.storage.people import People
from tests.net import tabs
from tests.net.lobby import open_lobby
from tests.net.windows import join, start
from tests.ui.driver import (
    activate,
    choose,
    click,
    dialogs,
    hosting,
    open_record,
    pick,
    play,
    prefer,
    preferences_of,
    wait_until,
)
from tests.ui.positions import AMERICA, OPENING, SQUANDERED, america, dodge

ALLOWED, TUTOR = "Allowed numbers on the map", "Tutor warns of costly moves"
FAMILY = (Player("Kid"), Player("Mom"))


def switch_for(window, name, *titles):
    with preferences_of(window) as dialog:
        pick(dialog, "Help for", name)
        for title in titles:
            click(dialog, title)


def test_the_aids_and_the_tutor_follow_whoever_is_writing(window):
    page = open_record(window, replace(america(OPENING, players=2), players=FAMILY))
    choose(window, "Help for One Player…")
    (dialog,) = dialogs()
    assert dialog.aids.who.currentText() == "Kid"
    for title in (ALLOWED, TUTOR, "Close"):
        click(dialog, title)
    activate(window)
    assert page.scene.board.overlay.show_allowed

    play(page, 0, *SQUANDERED)
    click(page.main_button)
    wait_until(lambda: page.scene.tutor)
    page.take(page.scene.tutor.go_on)
    assert page.view.seat == 1 and not page.scene.board.overlay.show_allowed
    play(page, 1, *(replace(move, player=1) for move in SQUANDERED))
    click(page.main_button)
    assert page.view.state.rolls == 2 and not page.whole_record().aids_of(1)


def test_an_own_choice_outweighs_the_usual_one_until_it_is_forgotten(window):
    page = open_record(window, replace(dodge(), players=FAMILY))
    prefer(window, "Odds in Dodge Dice")
    switch_for(window, "Mom", "Odds in Dodge Dice")
    assert page.odds.text()
    play(page, 0, Skip(0))
    assert page.odds.isVisible() and not page.odds.text()
    switch_for(window, "Mom", "Forget this choice")
    assert page.odds.text()


def test_a_badge_leads_to_that_person_s_help(window):
    open_record(window, replace(america(OPENING, players=2), players=FAMILY[::-1]))
    click(window.page, "Change name, color or token")
    wait_until(dialogs)
    click(dialogs()[0], "Help while playing…")
    assert [dialog.aids.who.currentText() for dialog in dialogs()] == ["Mom"]
    click(dialogs()[0], "Close")


def test_it_outlasts_a_rename_a_merge_a_restart_and_a_backup(home):
    people = People(home)
    people.resolve_players([*FAMILY, Player("Kiddo")])
    earlier = people.to_export()
    people.set_aids(people.find("Kid"), {"tutor": True})
    people.rename(people.find("Kid"), "Kit")
    people.merge(people.find("Kit"), people.find("Kiddo"))
    elsewhere = People()
    for backup in (People(home).to_export(), earlier):
        elsewhere.take_in(backup)
    chosen = {person.name: elsewhere.own_aids(person) for person in elsewhere.everyone}
    assert chosen == {"Kiddo": {"tutor": True}, "Mom": {}}
    people.set_aids(people.find("Kiddo"), {})
    elsewhere.take_in(people.to_export())
    assert not elsewhere.own_aids(elsewhere.find("Kiddo"))


def shows_allowed(guest):
    return tabs.board(guest)["overlay"]["show_allowed"]


def test_a_phone_has_the_help_of_whoever_holds_it(window, home):
    open_lobby(window, AMERICA)
    start(window, guest := join(window, "Kid"))
    guest.intend("aid_on", "allowed")
    guest.intend("aid_on", "personal")
    assert shows_allowed(guest) and guest.screen["aids"] == ["allowed"]
    stored = json.loads((home / "people.json").read_bytes())["people"]
    assert [person["name"] for person in stored if "aids" in person] == ["Kid"]
    assert not window.page.scene.board.overlay.show_allowed

    guest.intend("pass_on", "Mom")
    assert not shows_allowed(guest) and guest.screen["aids"] == []
    guest.intend("pass_on", "Kid")
    assert shows_allowed(guest)


def test_the_host_switches_the_tutor_on_for_a_guest(window):
    open_lobby(window, AMERICA, seated=False)
    guest, table = join(window, "Kid"), hosting(window).table
    table.hints = True
    table.load(replace(america(OPENING, *SQUANDERED), drafting=(0,), seed=5))
    switch_for(window, "Kid", TUTOR)
    wait_until(lambda: guest.screen["aids"] == ["tutor"])
    tabs.take(guest, tabs.scene(guest)["main"])
    wait_until(lambda: tabs.scene(guest)["tutor"])
