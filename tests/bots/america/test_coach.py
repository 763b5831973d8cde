from random import Random
from statistics import mean

import pytest

from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import Cross, Pass, Roll, Write
from dicetrip.rules.america.play import start
from tests.bots.america.positions import BRAIN, games, odd_positions, position, strictly
from tests.fifty_states import ROLLS
from tests.games import random_game


def review(record, seat=0, progress=lambda done, steps: None):
    return BRAIN.review(record.state_after(0), record.events, seat, progress)


def test_advice_is_legal_varied_and_led_by_the_experts_move():
    for state, seat in list(odd_positions(1))[::3]:
        advice = BRAIN.advise(state, seat, 4)
        assert advice[0].moves == BRAIN.choose(state, seat, "expert", Random(0))
        sheets = [strictly(state, one.moves).sheets[seat] for one in advice]
        filled = {frozenset((s, bool(m.number)) for s, m in one.marks.items()) for one in sheets}
        assert len(filled) == len(advice) <= 4
        assert len(advice) == 4 or state.rolls > 8
        for one, sheet in zip(advice, sheets, strict=True):
            assert one.value >= max(advice[0].value - 0.01, sheet.crossed)
            assert set(one.risk) == set(sheet.blanks("wild"))
            assert all(0 <= risk <= 1 for risk in one.risk.values())
            assert sheet.crossed + sum(one.risk.values()) == pytest.approx(one.value, abs=1e-3)
    assert BRAIN.advise(start(1, {}), 0, 3) == []


def test_advice_gives_away_no_pencil_mistake():
    state, seat = [(s, seat) for s, seat in odd_positions(0) if s.sheets[seat].mistakes][-1]
    innocent = state._replace(sheets=(state.sheets[seat]._replace(mistakes=()),))
    assert BRAIN.advise(state, seat, 3) == BRAIN.advise(innocent, seat, 3)


def test_a_verdict_grades_a_play_by_its_cost():
    state = position([("red", 4), ("blue", 1)], "OH PA", powers=(0, 0, 1), roll=ROLLS)
    one, both = (Write(0, "red", states) for states in (("OH",), ("OH", "PA")))
    poor, good = (BRAIN.judge(state, (move, Pass(0, "blue"))) for move in (one, both))
    assert (poor.cost, poor.grade, good.cost, good.grade) == (1, "blunder", 0, "best")
    assert (poor.played.risk, poor.best.risk) == ({"PA": 1}, {})


def test_an_outlook_is_the_best_plays_until_that_is_made():
    for state, seat in list(odd_positions(2))[::20]:
        (best,) = BRAIN.advise(state, seat, 1)
        for moment in (state, strictly(state, best.moves)):
            assert BRAIN.outlook(moment, seat) == (best.value, best.risk)


@pytest.mark.parametrize(("board", "checking"), [("classic", "strict"), ("atlas", "pencil")])
def test_a_review_adds_up_and_points_at_the_decisions(board, checking):
    record = random_game("rolling-america", 3, 4, board=board, checking=checking)
    end, found = record.state_after(), review(record, 1)
    assert found.start + found.luck + found.skill == found.result == end.scores[1]
    lost = BRAIN.given_up(record.state_after(0), record.events, 1, lambda done, steps: None)
    assert lost == pytest.approx(found.skill, abs=0.01)
    assert found.curve[0] == (0, found.start)
    assert found.curve[-1][1] == found.result
    assert [at for at, _ in found.curve] == sorted(dict(found.curve))
    costs = [decision.cost for decision in found.decisions]
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] >= 0
    for decision in found.decisions:
        assert isinstance(record.events[decision.event - 1], Roll)
        answers = [e for e in record.events[decision.event :] if getattr(e, "player", None) == 1]
        assert decision.played.moves == tuple(answers[:2])
        assert not strictly(record.state_after(decision.event), decision.best.moves).waiting[1]
        assert decision.cost == max(decision.played.value - decision.best.value, 0)
    blamed = any("A mistake" in decision.best.reason.worded(()) for decision in found.decisions)
    assert blamed == bool(end.mistakes(1)) == (checking == "pencil")


def test_a_pencil_mistake_is_skill():
    state = position([("red", 4), ("blue", 1)], "OH", roll=ROLLS)._replace(pencil=True)
    before = state._replace(bag=state.bag._replace(rolls=ROLLS - 1, out=()), waiting=((),))
    events = [Roll(state.bag.dice), Cross(0, "red", "OH"), Pass(0, "blue")]
    found = BRAIN.review(before, events, 0, lambda done, steps: None)
    assert (found.skill, found.result, found.expert_score) == (2, 2, 0)


@pytest.mark.parametrize(
    ("number", "move", "xs"), [(2, Write(0, "red", ("OH",)), 0), (6, Cross(0, "red", "OH"), 1)]
)
def test_a_roll_that_leaves_no_choice_is_all_luck(number, move, xs):
    state = position([("red", number), ("blue", 1)], "OH", {"IN": 1}, roll=ROLLS)
    before = state._replace(bag=Bag(8, ROLLS - 1, state.bag.out[:-2]), waiting=((),))
    assert set(before.bag.inside) == {"red", "blue", "wild"}
    events = [Roll(state.bag.dice), move, Pass(0, "blue")]
    found = BRAIN.review(before, events, 0, lambda done, steps: None)
    # Ohio needs a red or wild 1 or 2. Of the three pairs of dice, one has two tries at that.
    risk = mean([4 / 6, 4 / 6, (4 / 6) ** 2])
    assert (found.skill, found.result) == (0, xs)
    assert found.luck == pytest.approx(xs - risk, abs=0.05)  # The network only estimates it.


def test_the_expert_loses_nothing_by_skill_and_is_the_yardstick_for_the_same_dice():
    (best,), (weak,) = games("expert", 1), games("easy", 1)
    found = review(best)
    assert found.skill == 0
    assert found.expert_score == found.result == review(weak).expert_score


def test_progress_is_reported_and_can_cancel():
    (record,) = games("easy", 1)
    steps = []
    review(record, 0, lambda *step: steps.append(step))
    assert steps == [(done, ROLLS) for done in range(ROLLS + 1)]

    def cancel(done, steps):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(record, 0, cancel)


@pytest.mark.parametrize("count", [3, pytest.param(30, marks=pytest.mark.soak)])
def test_luck_averages_zero_and_weaker_bots_lose_more_by_skill(count):
    reviews = {level: list(map(review, games(level, count))) for level in ("easy", "normal")}
    for found in reviews.values():
        # Luck's standard deviation is about two Xs a game.
        assert abs(mean(one.luck for one in found)) < 3 * 2 / count**0.5
    easy, normal = (mean(one.skill for one in found) for found in reviews.values())
    assert easy - 2 > normal > 2
