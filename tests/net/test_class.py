"""A class at one table: listed names, going on without someone, and the host's say."""

import json
from base64 import b64decode
from dataclasses import replace

import pytest

from dicetrip.match import profiles, removal
from dicetrip.match.acts import Act, ActKind
from dicetrip.match.latecomers import seat_latecomers
from dicetrip.match.reading import read_bytes
from dicetrip.match.record import Aid
from dicetrip.match.seats import AT_HOST, Seat
from dicetrip.match.table import Table
from dicetrip.match.writing import write_bytes
from dicetrip.net import hosted, limits
from dicetrip.net.invitation import new_token
from dicetrip.rules.america.events import Die, Roll
from dicetrip.rules.game import Illegal
from dicetrip.storage.copies import origin_of, versions_of
from tests.games import new_game, random_game
from tests.net.tabs import (
    board,
    filled,
    finish_roll,
    names,
    play,
    problem,
    restart,
    scene,
    table_of,
    take,
    write,
)
from tests.net.test_playing import finish
from tests.ui.positions import AMERICA, DODGE
from tools.chance import bot_moves
from tools.phones.memory import CODE, Room

CLASS = [f"Pupil {number}" for number in range(1, 33)]


def classroom(listed=("Mia", "Tom", "Ada"), **how):
    room = Room(replace(new_game(AMERICA, (), 7), **how))
    room.table.seats = [Seat(name, listed=True) for name in listed]
    room.table.notify()
    return room


def free(tab):
    return [name["badge"]["name"] for name in tab.screen["join"]["names"] if not name["taken"]]


def pick(room, name, tab=None):
    tab = tab or room.open(new_token())
    offers = {each["badge"]["name"]: each["offer"] for each in tab.screen["join"]["names"]}
    take(tab, offers[name])
    return tab


def begin(room, *roll):
    room.table.start()
    room.table.act(Act(ActKind.ROLL, events=roll))
    room.deliver()


def let_bots_play(room):
    table = room.table
    while turn := table.bot_turn:
        moves = bot_moves(AMERICA, turn.state, turn.seat, "easy") if turn.has_choice else ()
        table.act(turn.act(table.view(None), moves))
    room.deliver()


def go_on(room):
    room.table.act(Act(ActKind.GO_WITHOUT))
    let_bots_play(room)


def stood_in_for(room):
    return [player.name for player in room.table.record.players if Aid.STAND_IN in player.aids]


def test_all_32_pick_their_names_from_one_address_and_the_33rd_is_refused():
    room = classroom(CLASS)
    loading = [room.connect() for _ in range(6 * len(CLASS))]
    tabs = [room.open(new_token(), code="") for _ in CLASS]
    for tab in tabs:
        tab.intend("join", "Me", code="222222")
    for tab, name in zip(tabs, CLASS, strict=True):
        tab.intend("join", "Me", code=CODE)
        assert pick(room, name, tab).screen["lobby"]["heading"] == f"You're in, {name}"
    assert not room.server.claims and not any(link.closed for link in loading)
    refused = room.join("One more", new_token()).screen["join"]
    assert refused["heading"] == "No seat is free just now"
    assert refused["message"].startswith("This game seats 32 players.")
    assert [seat.name for seat in room.table.seats] == CLASS


def test_names_are_shown_only_to_those_who_have_the_code():
    tab = classroom().open(new_token(), code="")
    tab.intend("join", "Mia", code="222222")
    assert "Mia" not in json.dumps(tab.heard)


def test_of_two_who_pick_one_name_the_second_is_told_and_the_first_can_go_back():
    room = classroom()
    first, second = room.open(new_token()), room.open(new_token())
    pick(room, "Mia", first)
    second.intend("join", "Mia")
    assert "That name has a seat" in problem(second) and free(second) == ["Ada", "Tom"]
    take(first, first.screen["lobby"]["not_me"])
    assert free(first) == ["Ada", "Mia", "Tom"] and not problem(first)
    assert "Mia" in pick(room, "Mia", second).screen["lobby"]["heading"]
    assert "Tom" in pick(room, "Tom", first).screen["lobby"]["heading"]


def test_a_pupil_cannot_change_a_listed_name_without_the_host():
    room = classroom()
    mia = pick(room, "Mia")
    mia.intend("pass_on", "Silly")
    room.table.seats[0].requests.clear()
    mia.intend("rename", "Silly")
    assert room.table.seats[0].name == "Mia"
    profiles.rename_by_host(room.table, room.table.seats[0], "Mia K.")
    assert room.table.seats[0].name == "Mia K." and not room.table.seats[0].requests


def test_an_absent_pupil_is_left_out_and_can_pick_later_even_after_a_restart():
    room = classroom()
    mia = pick(room, "Mia")
    begin(room)
    assert names(mia) == ["Mia"]
    finish_roll(mia)
    restart(room)
    late = pick(room, "Ada")
    take(late, late.screen["join"]["withdraw"])
    assert free(late) == ["Ada", "Tom"]
    pick(room, "Tom", late)
    seat_latecomers(room.table, *room.table.waiting.seats, helped=True)
    let_bots_play(room)
    assert names(late) == ["Mia", "Tom"] and scene(late)["your_move"] and filled(late, 1)
    room.table.back_to_lobby()
    assert free(room.open(new_token())) == ["Ada"]


def test_a_lobby_comes_back_with_its_list_and_stays_closed():
    room = classroom()
    mia, room.table.closed = pick(room, "Mia"), True
    stored = json.loads(json.dumps(hosted.stored_lobby(room.table)))
    hosted.reopen_lobby(table := Table(new_game(AMERICA, (), 7), "OTHER", room.clock), stored)
    room.serve(table)
    assert room.open(mia.token, code="").screen["lobby"]["not_me"]
    newcomer = room.join("Tom", new_token())
    assert newcomer.screen["join"]["heading"] == "The table is closed to newcomers"
    table.closed = False
    table.notify()
    assert free(newcomer) == ["Ada", "Tom"]


def test_a_closed_game_lets_only_those_seated_back_in():
    room, bo, _ = table_of(AMERICA)
    room.table.closed = True
    restart(room)
    assert play(room.open(bo.token, code=""))
    stranger = room.join("Gus", new_token())
    assert not (room.table.waiting.seats or stranger.screen["join"]["asks_name"])
    stranger.intend("claim", "Cy")
    assert room.server.claims


def test_one_browser_cannot_lock_out_the_room_but_guessing_does():
    room = classroom()
    fumbler = room.open(new_token(), code="")
    for _ in range(limits.WRONG_CODES):
        fumbler.intend("join", "Me", code="222222")
    assert "Wait a minute" in problem(fumbler) and free(room.open(new_token()))
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        room.open(new_token(), code="222222").vanish()
    assert "Wait a minute" in problem(room.open(new_token()))


@pytest.mark.parametrize("restarts", [False, True])
def test_one_press_goes_on_without_all_who_are_still_writing(restarts):
    room, *tabs = table_of(AMERICA, 7, ("Quick", "Half", "Forgot", "Gone"))
    quick, half, forgot, gone = tabs
    go_on(room)
    assert room.table.match.rolls == 1, "Nobody was waiting yet."
    finish_roll(quick)
    begun = write(half)
    while board(forgot)["targets"]:
        write(forgot)
    gone.vanish()
    room.table.act(Act(ActKind.GO_WITHOUT))
    if restarts:
        restart(room)
        quick, half, forgot = (room.open(tab.token) for tab in tabs[:3])
    go_on(room)
    assert room.table.match.rolls == 2 and begun in filled(quick, 1) and len(filled(quick, 3)) == 2
    assert stood_in_for(room) == ["Half", "Gone"]
    assert not any(seat.stand_in for seat in room.table.seats)
    assert scene(half)["your_move"] and "a bot finished the last roll" in play(half)["notice"]
    assert not play(quick)["notice"]
    finish_roll(half)
    assert "a bot finished" not in play(half)["notice"]


def test_a_guest_cannot_go_on_without_the_others():
    room, bo, _ = table_of(AMERICA, 7)
    finish_roll(bo)
    bo.intend("go_without")
    assert scene(bo)["seating"]["go_without"] is None and not room.table.bot_turn


def test_with_real_dice_the_next_roll_is_awaited_and_the_hosts_stand_in_stays():
    room = classroom(real_dice=True)
    mia, tom, _ = (pick(room, name) for name in ("Mia", "Tom", "Ada"))
    begin(room, Roll((Die("red", 3), Die("blue", 4))))
    room.table.hand_over(room.table.seats[2], AT_HOST)
    finish_roll(mia)
    go_on(room)
    assert board(tom)["entry"] and stood_in_for(room) == ["Tom", "Ada"]
    assert [seat.stand_in for seat in room.table.seats] == [None, None, AT_HOST]


def test_a_removed_player_takes_only_their_own_map_and_marks_along():
    room, bo, cy, dee = table_of(AMERICA, 7, ("Bo", "Cy", "Dee"))
    finish_roll(bo)
    finish_roll(cy)
    go_on(room)
    finish_roll(bo)
    finish_roll(dee)
    maps = filled(bo, 0), filled(dee, 2)
    removal.remove(room.table, room.table.seats[1])
    assert names(dee) == ["Bo", "Dee"] and (filled(bo, 0), filled(bo, 1)) == maps
    assert stood_in_for(room) == ["Dee"] and "off the list" in problem(cy)
    assert room.table.match.rolls == 3 and scene(dee)["your_move"]
    assert read_bytes(write_bytes(room.table.record)).record == room.table.record
    removal.remove(room.table, room.table.seats[0])
    with pytest.raises(Illegal, match="only player"):
        removal.remove(room.table, room.table.seats[0])


def test_removing_a_latecomer_brings_the_game_back_with_its_drafts():
    room, bo, cy = table_of(AMERICA, 7)
    for tab in (bo, cy, bo, cy, bo):
        finish_roll(tab)
    write(cy)
    before = room.table.record
    seat_latecomers(room.table, late := Seat("Late"))
    removal.remove(room.table, late)
    assert replace(room.table.record, id=before.id, removed=()) == before


def test_in_dodge_dice_a_bot_sees_a_removed_players_game_out():
    room, bo, cy, _ = table_of(DODGE, 7, ("Bo", "Cy", "Dee"))
    removal.remove(room.table, room.table.seats[0])
    assert "off the list" in problem(bo) and room.table.bot_turn
    restart(room)
    assert not play(room.open(bo.token))
    finish(room)
    removal.remove(room.table, room.table.seats[1])
    assert not play(room.open(cy.token))
    room.table.back_to_lobby()
    assert [seat.name for seat in room.table.seats] == ["Dee"]


def test_in_a_class_a_draft_tells_nobody_and_a_done_goes_with_the_next_sign_of_life():
    room, first, second, *others = table_of(AMERICA, 7, CLASS[:12])
    second.heard.clear()
    finish_roll(first)
    assert 0 not in play(first)["awaited"] and not second.heard
    room.wait(limits.POLL_HELD)
    assert 0 not in play(second)["awaited"] and len(second.heard) == 1
    for tab in (second, *others):
        finish_roll(tab)
    for tab in (first, second, *others):
        patched = scene(tab)
        tab.call()
        assert patched == scene(tab) and patched["your_move"]


def test_in_a_class_lobby_a_head_start_is_told_only_to_its_pupil():
    room = classroom(CLASS[:9])
    room.table.seats[0].head_start = 5
    first, *others = (pick(room, name) for name in CLASS[:9])
    assert "head start 5" in json.dumps(first.screen["lobby"])
    assert not any("head start" in json.dumps(tab.heard) for tab in others)


@pytest.mark.parametrize(("given", "kept"), [(5, 5), (20, 0)])
def test_an_absent_pupils_head_start_waits_through_a_restart_if_the_game_allows_it(given, kept):
    room = classroom()
    room.table.seats[1].head_start = given
    pick(room, "Mia")
    begin(room)
    assert room.table.absent[0].head_start == kept
    restart(room)
    assert [(seat.name, seat.head_start) for seat in room.table.absent] == [
        ("Tom", kept),
        ("Ada", 0),
    ]


def test_taking_back_the_end_does_not_keep_a_removed_player_as_a_bot():
    room, *_ = table_of(DODGE, 7, ("Bo", "Cy", "Dee"))
    removal.remove(room.table, room.table.seats[0])
    room.table.load(random_game(DODGE, ("Bo", "Cy", "Dee"), 7, 60))
    for kind in (ActKind.END, ActKind.TAKE_BACK_END):
        room.table.act(Act(kind))
    room.table.back_to_lobby()
    assert [seat.name for seat in room.table.seats] == ["Cy", "Dee"]


def test_the_copy_of_a_game_that_ended_early_does_not_tell_the_dice_to_come():
    room, bo, cy = table_of(AMERICA, 7)
    finish_roll(bo)
    finish_roll(cy)
    room.table.act(Act(ActKind.END))
    room.deliver()
    kept = read_bytes(b64decode(bo.ask("/keep")["game"])).record
    assert kept.ended_early and kept.events == room.table.record.events and kept.seed is None


@pytest.mark.parametrize("gone", [[0], [1], [3], [3, 0]])
def test_a_copy_from_before_a_removal_is_no_second_game(gone):
    room = classroom(CLASS[:4])
    tabs = [pick(room, name) for name in CLASS[:4]]
    begin(room)
    copies = {"begun": room.table.record}
    finish_roll(tabs[2])
    write(tabs[1])
    go_on(room)
    for seat in gone:
        copies[f"before {seat}"] = room.table.record
        removal.remove(room.table, room.table.seats[seat])
    seat_latecomers(room.table, Seat("Late"))
    latest = read_bytes(write_bytes(room.table.record)).record
    assert {origin_of(copy) for copy in copies.values()} == {origin_of(latest)}
    (version,) = versions_of(copies | {"latest": latest})
    assert version.record == latest


def test_a_copy_that_was_played_on_with_a_removed_player_is_kept():
    room, *_ = table_of(AMERICA, 7)
    elsewhere = Table.of(room.table.record)
    removal.remove(room.table, room.table.seats[0])
    elsewhere.hand_over(elsewhere.seats[1], "easy")
    turn = elsewhere.bot_turn
    elsewhere.act(turn.act(elsewhere.view(None), bot_moves(AMERICA, turn.state, 1, "easy")))
    elsewhere.hand_over(elsewhere.seats[1], None)
    versions = versions_of({"here": room.table.record, "there": elsewhere.record})
    assert len(versions) == 2 and all(version.counted for version in versions)
