"""Guests leave their seats to bots, and come in mid-game."""

from random import Random

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.latecomers import seat_latecomers
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.net import hosted
from dicetrip.ui.hosting.waiting_bar import WaitingBar
from tests.games import random_game
from tests.match.test_bending import answer as play_roll
from tests.net import lobby
from tests.net.tabs import board, names, play, scene, take
from tests.net.windows import answer, connections, finish, join, start, wait_until
from tests.ui import driver
from tests.ui.driver import choose_seating, click

DODGE, AMERICA = "dodge-dice", "rolling-america"


def knock(host, name):
    late = join(host, name)
    assert "you are in the next game" in late.screen["join"]["message"]
    bar = host.findChild(WaitingBar)
    wait_until(lambda: bar.isVisible() and bar.label.text() == f"{name} would like to join.")
    return late, bar


def choose(tab, offers, caption):
    (offer,) = scene(tab)["seating"][offers]
    assert offer["caption"] == caption
    take(tab, offer)


def test_a_guest_rests_and_takes_the_seat_back(playing):
    host, guest = playing(AMERICA)
    guest.intend("roll")
    choose(guest, "rests", "Let a bot play for <b>Bo</b>")
    wait_until(lambda: play(guest)["awaited"] == [0])
    assert len(driver.hosting(host).table.record.events) == 3
    assert "A bot plays for" in connections(host)
    assert board(guest)["shown"] == 1
    choose(guest, "due", "Take my seat back")
    assert not scene(guest)["seating"]["note"] and not any(host.page.view.bots)


def test_a_late_guest_catches_up(playing):
    host, guest = playing(AMERICA)
    served = driver.hosting(host).table
    click(host, "Roll")
    for seat in served.seats:
        served.hand_over(seat, "easy")
    wait_until(lambda: host.page.view.state.rolls >= 3)
    for seat in served.seats:
        served.hand_over(seat, None)
    sheets, rolls = served.record.state_after().sheets, served.match.rolls

    late, bar = knock(host, "Cy")
    click(bar, "Let them catch up")
    wait_until(lambda: play(late) and play(guest)["notice"].startswith("Cy is catching up."))
    choose(late, "due", "Let a bot catch up")
    wait_until(lambda: host.page.view.state.rolls == rolls and scene(late)["your_move"])
    assert served.record.state_after().sheets[:2] == sheets
    finish(host, guest, late)
    for tab in (guest, late):
        assert tuple(row["score"] for row in scene(tab)["players"]) == host.page.view.state.scores


def test_a_late_guest_takes_over_from_a_bot(window):
    lobby.open_lobby(window, DODGE)
    guest = join(window, "Bo")
    lobby.add_bot(window)
    start(window, guest)
    late, bar = knock(window, "Cy")
    click(bar, "Replace Robin")
    wait_until(lambda: play(late) and "Cy" in names(guest))
    assert play(late)["you"] == 2 and not any(row["bot"] for row in scene(late)["players"])


def test_a_guest_who_must_wait_is_in_the_next_game(playing):
    host, guest = playing(DODGE)
    late, bar = knock(host, "Cy")
    click(bar, "Let them wait")
    assert bar.isVisible() and bar.label.text() == "Waiting for the next game: Cy."
    finish(host, guest)
    assert bar.isVisible()
    click(host, "Play again")
    wait_until(lambda: play(late))
    assert names(late)[-1] == "Cy"


def test_the_host_can_turn_a_waiting_guest_away(playing):
    host, _ = playing(DODGE)
    late, bar = knock(host, "Cy")
    click(bar, "Let them wait")
    driver.menu_of(driver.button(bar, "Decide"))["Cy: Turn them away"].trigger()
    wait_until(lambda: "off the list" in late.screen["join"]["problem"])
    assert not bar.isVisible()


def test_a_person_who_rests_is_still_a_person_after_hosting_stops(playing):
    host, _ = playing(AMERICA)
    name = host.page.view.record.names[0]
    choose_seating(host, f"Let a bot play for {name}")
    click(host, "QR code and seats…")
    click(driver.dialogs()[0], "Stop hosting and finish here…")
    wait_until(driver.dialogs)
    answer("Stop hosting")
    view = host.page.view
    assert view.bots == ("normal", None) and not view.record.players[0].bot
    click(host, f"{name} is back")


def test_a_bot_that_was_catching_up_at_a_restart_still_gives_the_seat_back():
    before = Table(record := random_game(AMERICA, 2, 1, 20), "CODE")
    before.load(record)
    seat_latecomers(before, Seat("Cy"))
    before.act(Act(ActKind.REST, 2))
    after, rng = hosted.resumed(before.record, hosted.stored(before), lambda id: None), Random(1)
    while after.view(None).table_info.rolls_ahead:
        play_roll(after, 2, rng)
    assert after.here == (0, 1, 2)
