"""How a phone gets a seat, what it is told there, and what it may do."""

import json

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.net import hosted, limits
from dicetrip.rules.america.events import Write
from tests.games import new_game, random_game
from tools.phones.memory import CODE, Room

ADA, BO, NEW = "a" * 32, "b" * 32, "c" * 32
GREEN_4_BLUE_5 = 3


def table_of_two(seed=GREEN_4_BLUE_5, game="rolling-america"):
    room = Room(new_game(game, (), seed))
    tabs = room.join("Ada", ADA), room.join("Bo", BO)
    room.table.start()
    if room.table.view(None).roll_due:
        room.table.act(Act(ActKind.ROLL))
    room.deliver()
    return room, *tabs


def written(room):
    return [(e.player, *e.states) for e in room.table.record.events if isinstance(e, Write)]


def board(tab):
    return tab.screen["play"]["scene"]["board"]


def finish_roll(tab):
    for intent in (("state", "TX"), ("state", "MT"), ("confirm",)):
        tab.intend(*intent)


def away(room):
    return [sitter.name for sitter in room.table.seat_infos if sitter.away]


def test_without_the_code_nothing_is_told_and_guessing_is_limited():
    room = Room(new_game("dodge-dice", ("Secret Name",), None))
    tab = room.open(NEW, code="")
    for _ in range(limits.WRONG_CODES_PER_BROWSER):
        tab.intend("join", "Eve", code="AAAAAA")
        assert "not this table's code" in tab.screen["join"]["problem"]
    tab.intend("join", "Eve", code=CODE)
    assert "Wait a minute" in tab.screen["join"]["problem"]
    assert "Secret" not in json.dumps(tab.heard) and "Dodge" not in json.dumps(tab.heard)
    room.wait(limits.WRONG_CODES_COUNT_FOR)
    tab.intend("join", "Eve", code="abc-def")
    assert "lobby" in tab.screen


@pytest.mark.parametrize(
    ("name", "said"), [(" ADA ", "That name has a seat"), (" ", "Type a name")]
)
def test_a_name_is_refused_with_a_reason(name, said):
    room = Room(new_game("dodge-dice", ("Ada",), None))
    assert said in room.join(name, NEW).screen["join"]["problem"]
    assert len(room.table.seats) == 1


def test_a_phone_is_told_neither_the_seed_nor_a_draft_nor_a_token():
    room, ada, bo = table_of_two(seed=2**62 + 4711)
    bo.intend("look", "0")
    before = json.dumps(board(bo))
    ada.intend("state", board(ada)["targets"][0])
    assert written(room) and json.dumps(board(bo)) == before
    assert json.dumps(board(room.open(BO))) == before
    for secret in (str(room.table.record.seed), ADA, BO):
        assert secret not in json.dumps(bo.heard)


def test_a_phone_moves_only_for_its_own_seat():
    room, ada, bo = table_of_two()
    bo.intend("look", "0")
    bo.intend("state", "TX", stamp=ada.screen["play"]["stamp"])
    bo.intend("state", "TX", seat=0, player=0)
    assert written(room) == []

    room, ada, bo = table_of_two(1, "dodge-dice")
    for kind in ("roll", "skip"):
        bo.intend(kind)
    assert room.table.record.events == ()


def test_an_intent_that_is_sent_again_is_obeyed_once_even_after_a_restart():
    room, ada, _ = table_of_two()
    ada.intend("power", "dupe")
    stamp = ada.screen["play"]["stamp"]
    for tab in (ada, ada, room.open(ADA)):
        tab.intend("power", "dupe", stamp=stamp)
    assert not any(power["offer"]["chosen"] for power in board(ada)["powers"])

    for state in ("TX", "MT"):
        ada.intend("state", state)
    stamp = ada.screen["play"]["stamp"]
    ada.intend("undo")
    room.serve(hosted.resumed(room.table.record, hosted.stored(room.table), {}.get, room.clock))
    room.open(ADA).intend("undo", stamp=stamp)
    assert written(room) == [(0, "TX")]


def test_anothers_move_does_not_spoil_a_tap_that_is_on_its_way():
    room, ada, bo = table_of_two()
    stamp = ada.screen["play"]["stamp"]
    finish_roll(bo)
    ada.intend("state", "CO", stamp=stamp)
    assert (0, "CO") in written(room)


def test_a_queued_press_follows_the_guests_own_move_even_if_its_answer_was_lost():
    room, ada, _ = table_of_two()
    stamp = ada.screen["play"]["stamp"]
    follows = ada.intend("state", "TX")["next_stamp"]
    assert follows == ada.screen["play"]["stamp"] != stamp
    ada.call()
    assert ada.intend("state", "TX", stamp=stamp)["next_stamp"] == follows
    ada.intend("state", "MT", stamp=follows)
    assert written(room) == [(0, "TX"), (0, "MT")]


def test_a_queued_press_does_not_follow_someone_elses_move():
    room, ada, bo = table_of_two()
    for state in ("TX", "MT"):
        ada.intend("state", state)
    stamp = ada.screen["play"]["stamp"]
    follows = ada.intend("confirm")["next_stamp"]
    finish_roll(bo)
    before, target = written(room), board(ada)["targets"][0]
    assert ada.intend("confirm", stamp=stamp)["next_stamp"] == follows
    assert ada.intend("state", target, stamp=follows)["next_stamp"] is None
    assert written(room) == before


def test_the_oldest_of_too_many_tabs_is_put_to_rest():
    room, first, _ = table_of_two()
    others = [room.open(ADA) for _ in range(limits.TABS)]
    assert [tab.goodbye for tab in (first, *others)] == ["replaced", None, None, None]


@pytest.mark.parametrize("in_time", [True, False])
def test_an_old_tab_that_calls_again_never_displaces_a_newer_one(in_time):
    room, old, _ = table_of_two()
    newer = [room.open(ADA, chosen=when) for when in range(1, limits.TABS)]
    if in_time:
        old.call()
    else:
        old.vanish()
    newer.append(room.open(ADA, chosen=limits.TABS))
    if not in_time:
        old.call()
    assert old.goodbye == "replaced" and all(tab.connected for tab in newer)


def test_a_sleeping_phone_is_missed_only_once_the_table_waits_for_it():
    room, ada, bo = table_of_two()
    ada.vanish()
    room.wait(30)
    assert away(room) == []
    finish_roll(bo)
    room.wait(1)
    assert away(room) == ["Ada"]
    room.open(ADA)
    assert away(room) == []


def test_a_stand_in_has_the_seat_until_it_is_given_back():
    room, ada, _ = table_of_two()
    room.table.hand_over(room.table.seats[0], "easy")
    room.deliver()
    ada.intend("state", "TX")
    assert "A bot plays for Ada" in ada.screen["play"]["notice"] and not written(room)
    room.table.hand_over(room.table.seats[0], None)
    room.deliver()
    ada.intend("state", "TX")
    assert written(room) == [(0, "TX")]


@pytest.mark.parametrize("answer", ["refused", "none", "no code"])
def test_a_seat_is_not_taken_over_without_approval(answer):
    room, ada, _ = table_of_two()
    new = room.open(NEW, code="" if answer == "no code" else CODE)
    new.intend("claim", "Ada")
    assert len(room.server.claims) == (answer != "no code")
    if answer == "refused":
        room.server.answer(room.server.claims[0], agreed=False)
    elif answer == "none":
        room.now += limits.CLAIM_LAPSES
    room.wait(1)
    assert not room.server.claims and not new.screen["join"]["withdraw"]
    assert "play" in ada.screen


def test_a_second_claim_does_not_change_what_the_host_is_asked():
    room, ada, _ = table_of_two()
    first, second = room.open(NEW), room.open("d" * 32)
    for tab in (first, second):
        tab.intend("claim", "Ada")
    (claim,) = room.server.claims
    room.server.answer(claim, agreed=True)
    room.deliver()
    assert ["play" in tab.screen for tab in (first, second, ada)] == [True, False, False]


def test_leaving_frees_a_seat_in_the_lobby_and_not_in_a_game():
    room = Room(new_game("dodge-dice", (), None))
    tab = room.join("Ada", ADA)
    tab.intend("leave")
    assert room.table.seats == [] and tab.screen["join"]["asks_name"]

    room, ada, _ = table_of_two()
    ada.intend("leave")
    assert "play" in ada.screen and len(room.table.seats) == 2


def test_whoever_types_their_old_name_is_pointed_to_their_seat():
    room, *_ = table_of_two()
    door = room.join("bo", NEW).screen["join"]
    assert [claim["offer"]["caption"] for claim in door["claims"]] == ["I am Bo"]
    assert "If that is you" in door["problem"]


def test_whoever_wants_another_game_is_told_who_has_yet_to_say_so():
    room, ada, bo = table_of_two(1, "dodge-dice")
    room.table.load(random_game("dodge-dice", 2, 1))
    room.deliver()
    ada.intend("again")
    first, second = (seat.name for seat in room.table.seats)
    assert ada.screen["play"]["notice"] == f"Waiting for {second}."
    assert bo.screen["play"]["notice"] == f"{first} would like to play again."
