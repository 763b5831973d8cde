"""The bots and the coach on boards that the network has never seen."""

from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from dicetrip.bots.america.grid import grid_for
from dicetrip.bots.america.network import network_for
from dicetrip.bots.america.search import expected_xs
from dicetrip.bots.par import par_for
from dicetrip.bots.simulation import Simulation
from dicetrip.match.record import LEVELS
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import Die, Roll, Write
from dicetrip.rules.america.play import apply, start
from dicetrip.rules.america.state import Mark
from dicetrip.rules.boards import REGIONS, shipped_board, shipped_ids
from tests.bots.america.positions import BRAIN, games, strictly
from tests.games import random_game
from tools.maps.generated import random_board
from tools.train_america import measures


def lopsided(board):
    """One region has all but five areas."""
    regions = [*REGIONS, *REGIONS[:1] * len(board.areas)]
    areas = (area._replace(region=color) for area, color in zip(board.areas, regions, strict=False))
    return replace(board, areas=tuple(areas))


BOARDS = {
    "smallest": lambda: random_board(1, 12),
    "largest": lambda: random_board(2, 100),
    "lopsided": lambda: lopsided(random_board(3, 60)),
    "islands": lambda: replace(random_board(4, 20), borders=()),
    "all neighbors": lambda: replace(
        b := random_board(5, 30), borders=(*combinations(b.codes, 2),)
    ),
}


@pytest.fixture(params=BOARDS)
def board(request):
    return BOARDS[request.param]()


def positions(board, every):
    """From a random game with pencil mistakes."""
    record = random_game("rolling-america", 1, 3, board=board, checking="pencil")
    states = [record.state_after(count) for count in range(1, len(record.events), every)]
    return [state for state in states if state.to_act]


def test_every_level_plays_legally_and_the_hints_risks_add_up(board):
    for state in positions(board, every=len(board.areas) // 7):
        for level in LEVELS:
            assert not strictly(state, BRAIN.choose(state, 0, level, Random(0))).waiting[0]
        for advice in BRAIN.advise(state, 0, 3):
            sheet = strictly(state, advice.moves).sheets[0]
            assert set(advice.risk) == set(sheet.blanks("wild"))
            assert sheet.crossed + sum(advice.risk.values()) == pytest.approx(
                advice.value, abs=0.01
            )
            assert advice.reason.worded([]).endswith(".")


def test_a_review_adds_up(board):
    record = random_game("rolling-america", 1, 2, board=board)
    found = BRAIN.review(record.state_after(0), record.events, 0, lambda done, steps: None)
    assert found.start + found.luck + found.skill == found.result == record.state_after().scores[0]
    assert found.expert_score <= found.result


def test_par_is_better_for_each_level():
    record = random_game("rolling-america", 1, 2, board=random_board(6, 40))
    par = par_for(record, lambda done, steps: None)
    assert par["easy"] > par["normal"] > par["expert"]


def test_a_carried_board_reaches_the_simulations_workers():
    simulation = Simulation("rolling-america", ("expert",), 1, 1, {"board": random_board(1, 12)})
    expected = simulation.play(0).state_after().scores
    assert [played.scores for played in simulation.run()] == [expected]


def test_the_coach_can_tell_of_four_guards_spent_on_one_roll():
    board = random_board(2, 100)
    state = apply(start(1, {"board": board}), Roll((Die("red", 3), Die("blue", 3))))
    moves = [Write(0, c, board.regions[c][:2], board.regions[c][:2]) for c in ("red", "blue")]
    assert BRAIN.judge(state, moves).best.reason.idea.id in ("save", "dupes")


def test_a_last_roll_with_a_hundred_blank_areas_is_searched_to_four_numbers():
    state = start(1, {"board": lopsided(random_board(2, 100))})
    dice = (Die(REGIONS[0], 1), Die("wild", 6))
    state = state._replace(bag=Bag(16, 48, dice), waiting=(dice,))
    sheet = strictly(state, BRAIN.choose(state, 0, "expert", Random(0))).sheets[0]
    assert (sheet.written, len(sheet.spent)) == (4, 2)


def test_the_shared_weights_know_no_area_by_its_place_and_no_number_from_its_mirror_image():
    board = random_board(7, 70)
    state = random_game("rolling-america", 1, 1, events=18, board=board).state_after()
    sheet = state.sheets[0]
    marks = {a: Mark(m.number and 7 - m.number, m.guarded) for a, m in sheet.marks.items()}
    reordered = replace(board, areas=board.areas[::-1])
    for twin in (sheet._replace(marks=marks), sheet._replace(board=reordered)):
        same = state._replace(sheets=(twin,))
        assert expected_xs(same, 0) == pytest.approx(expected_xs(state, 0), abs=1e-3)


def test_a_boards_own_terms_go_with_its_regions_and_borders_and_not_with_its_name():
    classic = shipped_board("classic")
    copy = replace(classic, name="Mine", shipping=None)
    boards = (classic, shipped_board("atlas"), copy, replace(copy, borders=copy.borders[1:]))
    assert ["own" in network_for(grid_for(b)).weights for b in boards] == [True, True, True, False]


def strength(board, count):
    """The Expert's games, and its Xs over Normal's."""
    expert, normal = (games(level, count, board.option) for level in ("expert", "normal"))
    ours, theirs = (mean(map(measures.without_luck, each)) for each in (expert, normal))
    return expert, ours / theirs


def test_the_expert_is_far_ahead_of_normal():
    assert strength(random_board(8, 56), 8)[1] < 0.65


@pytest.mark.soak
@pytest.mark.parametrize("source", [*shipped_ids(), 60, 100])
def test_the_expert_has_its_strength_and_true_risks(source):
    board = shipped_board(source) if source in shipped_ids() else random_board(9, source)
    expert, ratio = strength(board, 6000 // len(board.areas))
    # Short boards miss the limit of 0.65, as docs/bots-america.md says. They must not get worse.
    assert ratio <= (0.65 if board.rounds > 5 else 0.73)
    assert measures.calibration_error(f for game in expert for f in measures.forecasts(game)) < 0.03
