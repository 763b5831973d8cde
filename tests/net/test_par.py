"""Par at the end of a guest's page."""

from dataclasses import replace
from random import Random

from dicetrip.bots.par import par_for, played_by
from dicetrip.jobs import unwatched
from dicetrip.match.record import Aid
from dicetrip.match.view import View
from dicetrip.present.browser.par import TablePar
from dicetrip.present.par import Award, own_placing
from dicetrip.rules.america.events import Roll
from tests.games import random_game
from tests.net.tabs import play, table_of

AMERICA = "rolling-america"
PAR = {"easy": 20, "normal": 12, "expert": 6}


def test_the_bots_play_a_table_s_dice_once_and_each_guest_is_set_against_them():
    record, work, told = random_game(AMERICA, 2, 5), [], []
    par = TablePar(work.append, lambda: told.append(True))
    views = [View.of_record(record, seat) for seat in (0, 1)]
    assert [par.card(view).rungs for view in views] == [(), ()] and len(work) == 1
    work.pop()()()
    scores = par_for(record.alone(0), lambda *_: None).values()
    for view, xs in zip(views, record.state_after().xs, strict=True):
        card = par.card(view)
        assert [rung.score for rung in card.rungs] == [f"{score} Xs" for score in scores]
        assert card.remark == f"On your map: {xs} Xs."
    assert told == [True] and not work
    assert par.card(View.of_record(random_game(AMERICA, 2, 6), 0)).rungs == () and len(work) == 1


def test_the_same_rolls_on_another_board_have_their_own_par():
    west, east = (random_game(AMERICA, 1, 5, board=board) for board in ("west", "east"))
    rolls = [[e for e in game.events if isinstance(e, Roll)] for game in (west, east)]
    assert rolls[0] == rolls[1]
    for game in (west, east):
        expert = played_by("expert", game, Random(), unwatched).state_after().xs[0]
        assert par_for(game, unwatched)["expert"] == expert
    assert par_for(west, unwatched) != par_for(east, unwatched)


def test_a_page_has_par_only_for_a_whole_game_of_shared_rolls():
    for game, has in ((AMERICA, True), ("dodge-dice", False)):
        room, bo, _ = table_of(game)
        assert play(bo)["par"] is None
        room.table.load(random_game(game, 2, 5))
        room.deliver()
        room.deliver()
        assert bool(play(bo)["par"] and play(bo)["par"]["rungs"]) is has


def test_neither_a_head_start_nor_a_bot_s_moves_earn_praise():
    record = random_game(AMERICA, 2, 5)
    _, remark, award = own_placing(record, 1, 5, PAR)
    assert (remark, award) == ("On your map: 5 Xs. You beat the Expert!", Award.NONE)
    helped = own_placing(record.aided(Aid.STAND_IN, 1), 1, 5, PAR)
    assert helped.remark == "On your map: 5 Xs. A bot made some of your moves."
    ahead = replace(record, players=tuple(p._replace(head_start=9) for p in record.players))
    rungs, remark, _ = own_placing(ahead, 1, 13, PAR)
    assert [rung.reached for rung in rungs] == [True, False, False] and "head start" in remark
