"""Bots and reviews under another length, head starts and an early end."""

from dataclasses import replace

import pytest

from dicetrip.bots import brain_for
from dicetrip.bots.dodge.lookahead import weigh
from dicetrip.bots.dodge.rolls import is_fatal
from dicetrip.jobs import unwatched
from dicetrip.match.corrections import with_early_end
from dicetrip.match.record import Player
from dicetrip.present.study import study
from tests.bots.dodge.tables import last_die
from tests.games import random_game
from tests.ui.positions import AMERICA, DODGE


@pytest.mark.parametrize("target", [50, 150])
@pytest.mark.parametrize("left", [(20, 40), (10, 60, 30), (150, 200, 140, 90)])
def test_only_the_way_left_to_the_target_matters(target, left):
    bent, usual = (
        last_die([end - each for each in left], [3] * len(left), "green", "stop", target=end)
        for end in (target, 100)
    )
    assert is_fatal(bent, bent.outcome) == (left[0] <= 20)
    for ours, theirs in zip(weigh(bent), weigh(usual), strict=True):
        assert ours.move == theirs.move and list(ours.chances) == list(theirs.chances)


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_an_early_end_is_neither_luck_nor_skill(game_id):
    ended = with_early_end(random_game(game_id, 2, 5, 31))
    review = study(ended, 0, unwatched).review
    so_far = brain_for(game_id).review(ended.state_after(0), ended.events[:-1], 0, unwatched)
    assert (review.luck, review.skill) == (so_far.luck, so_far.skill) and review.ending
    state = ended.state_after()
    assert review.result == (state.xs[0] if game_id == AMERICA else 0 in state.winners)
    assert review.start + review.luck + review.skill + review.ending == review.result


def test_a_review_counts_the_xs_themselves():
    plain = random_game(AMERICA, 1, 5, board="west")
    helped = replace(plain, players=(Player("Ada", head_start=5),))
    ours, theirs = (study(record, 0, unwatched).review for record in (helped, plain))
    assert (ours.result, ours.expert_score) == (theirs.result, theirs.expert_score)
