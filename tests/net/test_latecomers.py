"""Guests leave their seats to bots, and come in mid-game."""

from random import Random

from dicetrip.match.acts import Act, Do
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.net import hosted
from dicetrip.ui.hosting.waiting_bar import WaitingBar
from tests.games import random_game
from tests.match.test_bending import answer as play_roll
from tests.net.windows import answer, enter, finish, join, open_lobby, start, wait_until
from tests.ui import driver
from tests.ui.driver import choose_seating, click, table

DODGE, AMERICA = "dodge-dice", "rolling-america"


def knock(computer, host, name):
    enter(late := computer(), driver.hosting(host).invitation, name)
    wait_until(lambda: "Wait here" in late.page.status.text())
    bar = host.findChild(WaitingBar)
    wait_until(lambda: bar.isVisible() and bar.label.text() == f"{name} would like to join.")
    return late, bar


def test_a_guest_rests_and_takes_the_seat_back(playing):
    host, guest = playing(AMERICA)
    click(host, "Roll")
    choose_seating(guest, "Let a bot play for <b>Bo</b>")
    wait_until(lambda: len(driver.hosting(host).table.record.events) == 3)
    assert "A bot plays for" in driver.session(host).strip.status.text()
    wait_until(lambda: guest.page.seating)
    assert guest.page.scene.board.shown == 1
    click(guest, "Take my seat back")
    wait_until(lambda: not guest.page.seating.isVisible() and not any(host.page.view.bots))


def test_a_late_guest_catches_up(playing, computer):
    host, guest = playing(AMERICA)
    served = driver.hosting(host).table
    click(host, "Roll")
    for seat in served.seats:
        served.hand_over(seat, "easy")
    wait_until(lambda: host.page.view.state.rolls >= 3)
    for seat in served.seats:
        served.hand_over(seat, None)
    sheets, rolls = served.record.state_after().sheets, served.match.rolls

    late, bar = knock(computer, host, "Cy")
    click(bar, "Let them catch up")
    wait_until(lambda: table(late) and guest.page.seating)
    assert guest.page.seating.note.text().startswith("Cy is catching up.")
    click(late, "Let a bot catch up")
    wait_until(lambda: late.page.view.state.rolls == guest.page.view.state.rolls == rolls)
    assert served.record.state_after().sheets[:2] == sheets and late.page.scene.your_move
    finish(host, late)
    wait_until(lambda: guest.page.view.finished)
    assert guest.page.view.record == late.page.view.record == served.record


def test_a_late_guest_takes_over_from_a_bot(computer):
    host, guest = computer(), computer()
    join(guest, open_lobby(host, DODGE), "Bo")
    click(host, "Add a bot")
    start(host, guest)
    late, bar = knock(computer, host, "Cy")
    click(bar, "Replace Robin")
    wait_until(lambda: table(late) and "Cy" in guest.page.view.record.names)
    assert late.page.presenter.side.here == (2,) and not any(late.page.view.bots)


def test_a_guest_who_must_wait_is_in_the_next_game(playing, computer):
    host, guest = playing(DODGE)
    late, bar = knock(computer, host, "Cy")
    click(bar, "Let them wait")
    assert not bar.isVisible()
    finish(host, guest)
    click(host, "Play again")
    wait_until(lambda: table(late))
    assert late.page.view.record.names[-1] == "Cy"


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
    before.take_up(record)
    before.seat_latecomer(Seat("Cy"))
    before.act(Act(Do.REST, 2))
    after, rng = hosted.resumed(before.record, hosted.stored(before), lambda id: None), Random(1)
    while after.view(None).company.rolls_ahead:
        play_roll(after, 2, rng)
    assert after.here == (0, 1, 2)
