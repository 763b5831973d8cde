"""A promised seat is given, and nobody waits without knowing for whom."""

from dataclasses import replace

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.latecomers import take_over
from dicetrip.match.record import Player
from dicetrip.match.seats import Seat
from dicetrip.net import hosted, limits
from dicetrip.net.invitation import new_token
from dicetrip.present.seating import rematch_words
from dicetrip.ui.history import show_history
from tests.games import NAMES, new_game
from tests.net import lobby, windows
from tests.net.tabs import names, play, refusal, restart, scene, table_of, take
from tests.net.test_playing import finish
from tests.ui import driver
from tests.ui.fitting import assert_within_reach
from tests.ui.positions import AMERICA, DODGE, lost_round
from tools.chance import bot_moves
from tools.phones.memory import Room

BOTS = [Player(f"Bot {number}", "easy") for number in range(5)]
LONG_ENOUGH = limits.SILENCE + limits.MISSED_AFTER + limits.POLL_HELD


def told(tab):
    return " ".join(tab.screen["join"][part] for part in ("heading", "message", "problem"))


def play_again(room):
    finish(room)
    room.table.act(Act(ActKind.AGAIN))
    room.deliver()


def under_way(players, game=DODGE):
    room = Room(new_game(game, players, None))
    room.table.start()
    return room


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("others", [["Bo"], BOTS], ids=["a free seat", "bots fill the table"])
def test_a_promise_outlasts_an_hour_and_a_restart(others, restarts):
    room, token = under_way(["Ada", *others]), new_token()
    room.join("Gus", token).vanish()
    room.now += 3600
    room.wait(1)
    if restarts:
        restart(room)
    gus = room.open(token, code="")
    assert "you are in the next game" in told(gus)
    play_again(room)
    assert {"Ada", "Gus"} < set(names(gus)) and len(names(gus)) == min(len(others) + 2, 6)


def test_no_more_is_promised_than_there_is_room_for():
    room = under_way([*NAMES[:4], *BOTS[:2]])
    gus, hal, ivy = (room.join(name, new_token()) for name in ("Gus", "Hal", "Ivy"))
    assert "in the next game" in told(hal) and "No seat is free" in told(ivy)
    take_over(room.table, room.table.seats[4], Seat("Jo"))
    room.deliver()
    assert "in the next game" in told(gus) and "no room for you" in told(hal)
    play_again(room)
    assert "Gus" in names(gus) and "no room for you" in told(hal)
    room.table.back_to_lobby()
    stored = hosted.stored_lobby(room.table)
    assert [guest["name"] for guest in stored["guests"]] == ["Gus", "Hal"]
    del room.table.seats[0]
    room.table.notify()
    room.deliver()
    assert "lobby" in hal.screen


def test_in_a_lobby_full_of_bots_a_person_gets_a_bots_seat():
    room = Room(new_game(DODGE, ["Ada", *BOTS], None))
    assert "lobby" in room.join("Gus", new_token()).screen
    assert [seat.name for seat in room.table.seats][4:] == ["Bot 3", "Gus"]


def test_giving_up_is_not_undone_by_a_restart():
    room = under_way(2)
    saved = []
    room.table.watch(lambda changes: saved.append(hosted.stored(room.table)["waiting"]))
    (gus := room.join("Gus", new_token())).intend("withdraw")
    assert saved[0] and not saved[-1] and not gus.screen["join"]["problem"]


@pytest.mark.parametrize("game", [AMERICA, DODGE])
def test_the_others_are_told_who_is_away_and_who_can_help(game):
    room, bo, cy = table_of(game)
    if game == AMERICA:
        room.table.hand_over(room.table.seats[1], "easy")
        turn = room.table.bot_turn
        room.table.act(turn.act(room.table.view(None), bot_moves(game, turn.state, 1, "easy")))
        room.table.hand_over(room.table.seats[1], None)
    bo.vanish()
    room.wait(LONG_ENOUGH)
    assert play(cy)["notice"] == "Lost touch with Bo. The host can let a bot play for them."


def test_a_guest_is_missed_when_only_they_could_make_the_first_roll():
    room = Room(replace(new_game(AMERICA, BOTS[:1], None), real_dice=True))
    bo = room.join("Bo", new_token())
    room.table.start()
    bo.vanish()
    room.wait(LONG_ENOUGH)
    assert room.table.seat_infos[1].lost_touch


def test_a_guest_for_whom_a_bot_plays_can_go_on_after_a_round():
    room, bo, _ = table_of(DODGE)
    room.table.load(replace(room.table.record, events=tuple(lost_round(0, "blue"))))
    room.table.hand_over(room.table.seats[1], "easy")
    (cy := room.open(room.table.seats[1].token, code="")).intend("go_on")
    assert not refusal(cy) and room.table.bot_pause == 0
    assert scene(cy)["prompt"]["message"] == scene(bo)["prompt"]["message"] == "Bo took 10 points."


def test_the_display_misses_the_only_guest_after_a_round_and_can_go_on(window, impatient):
    driver.host(window, new_game(DODGE, BOTS[:1], seed=21))
    bo = windows.join(window, "Bo")
    lobby.move_up(window, "Bo")
    windows.start(window, bo)
    for press in ("roll", "keep"):
        bo.intend(press)
    windows.close_page(bo)
    windows.says(window, "Lost touch with Bo.")
    assert driver.message_of(window.page) == "Bo took 40 points. Play waits for Go on."
    driver.settle()
    assert_within_reach(window)
    driver.click(window.page, "Go on")
    windows.wait_until(lambda: len(window.page.view.record.events) > 2)


def test_play_again_can_be_withdrawn():
    room, bo, cy = table_of(DODGE)
    finish(room)
    bo.intend("again")
    take(bo, scene(bo)["ending"]["again"])
    assert not play(cy)["notice"]
    cy.intend("again")
    assert room.table.match.finished and play(cy)["notice"] == "Waiting for Bo."
    bo.vanish()
    room.wait(LONG_ENOUGH)
    assert play(cy)["notice"].endswith("Lost touch with Bo. The host can start the next game.")
    assert rematch_words(room.table).endswith("Waiting for Bo. Lost touch with Bo.")


def test_a_closed_page_is_missed_for_a_rematch_also_with_a_player_at_the_host():
    room = Room(new_game(DODGE, [Player("Ada")], seed=21))
    bo, cy = (room.join(name, new_token()) for name in ("Bo", "Cy"))
    room.table.start()
    finish(room)
    cy.intend("again")
    bo.vanish()
    room.wait(LONG_ENOUGH)
    assert rematch_words(room.table).endswith("Waiting for Bo. Lost touch with Bo.")
    assert "Lost touch with Bo." in play(cy)["notice"]


def test_the_hosts_review_opens_with_the_player_at_the_host(window):
    driver.host(window, new_game(DODGE, [Player("Ada")], seed=21))
    bo = windows.join(window, "Bo")
    lobby.move_up(window, "Bo")
    windows.start(window, bo)
    windows.finish(window, bo)
    driver.click(window.page, "Review")
    assert window.page.player.currentText().startswith("Ada: ")


@pytest.mark.parametrize("players", [2, 6])
def test_whoever_leaves_after_a_game_is_told_that_it_is_over(players):
    room, bo, *_ = table_of(DODGE, names=NAMES[:players])
    finish(room)
    bo.intend("leave")
    assert told(bo) == "Join the table The game is over. You can join the next one. "


def test_the_history_closes_a_finished_table_only_if_the_host_agrees(playing):
    host, guest = playing(DODGE)
    windows.finish(host, guest)
    show_history(host.shell)
    windows.answer("Cancel")
    assert guest.connected and driver.table(host)
    show_history(host.shell)
    windows.answer("Leave the table")
    windows.wait_until(lambda: guest.goodbye)
