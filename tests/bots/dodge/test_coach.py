from itertools import pairwise
from statistics import mean, stdev

import pytest

from dicetrip.bots import brain_for
from dicetrip.rules.dodge.events import Keep, Roll
from dicetrip.rules.game import Throw
from tests.bots.dodge.tables import games, last_die, table

BRAIN = brain_for("dodge-dice")


def review(record, seat, progress=lambda done, steps: None):
    return BRAIN.review(record.state_after(0), record.events, seat, progress)


def step_by_step(record, seat):
    """Luck and skill, from what each event did to the seat's chance."""
    state, luck, skill = record.state_after(0), 0, 0
    for event in record.events:
        before = chosen = BRAIN.outlook(state, seat).value
        if state.turn == seat:
            move = Throw(seat) if isinstance(event, Roll) else event
            (chosen,) = (a.value for a in BRAIN.advise(state, seat, 10) if a.moves == (move,))
        state = record.game.apply(state, event)
        skill += chosen - before
        luck += BRAIN.outlook(state, seat).value - chosen
    return luck, skill


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_review_parts_luck_from_skill_and_points_at_the_decisions(seats):
    for record, seat in games(("easy",) * seats, 2):
        found = review(record, seat)
        assert found.result == (seat in record.state_after().winners)
        assert (found.luck, found.skill) == pytest.approx(step_by_step(record, seat))
        assert found.curve[0] == (0, found.start)
        assert found.curve[-1] == (len(record.events), found.result)
        costs = [decision.cost for decision in found.decisions]
        assert costs == sorted(costs, reverse=True)
        assert costs[-1] >= 0
        assert found.skill < 0
        given_up = BRAIN.given_up(record.state_after(0), record.events, seat, lambda *step: None)
        assert given_up == -found.skill
        assert sum(costs) == pytest.approx(-found.skill)
        for decision in found.decisions:
            advice = BRAIN.advise(record.state_after(decision.event), seat, 10)
            values = {option.moves: option.value for option in advice}
            assert (decision.best.moves, decision.best.value) == next(iter(values.items()))
            assert decision.played.value == values[decision.played.moves]
            assert found.curve[decision.event][1] == decision.best.value


def test_losing_the_game_by_choice_is_all_skill():
    state = last_die((80, 70), (3, 3), "blue", "double")
    found = BRAIN.review(state, [Keep(0)], 0, lambda done, steps: None)
    assert found.start == BRAIN.advise(state, 0, 1)[0].value > 0
    assert (found.luck, found.skill, found.result) == (0, -found.start, 0)
    gift = BRAIN.review(state, [Keep(0)], 1, lambda done, steps: None)
    assert (gift.skill, gift.result, gift.decisions) == (0, 1, ())


@pytest.mark.parametrize(("action", "won"), [("give", 1), ("stop", 0)])
def test_a_roll_that_leaves_no_choice_is_all_luck(action, won):
    state = table((90, 90), (0, 0), "red", 1)
    events = [Roll(0, None, ("red",), action), Keep(0, 1 if won else None)]
    found = BRAIN.review(state, events, 0, lambda done, steps: None)
    chance = BRAIN.outlook(state, 0).value
    assert 0.1 < chance < 0.9
    assert (found.luck, found.skill, found.decisions) == (won - chance, 0, ())


def test_progress_is_reported_and_can_cancel():
    record, seat = next(games(("normal", "normal"), 1))
    steps = []
    review(record, seat, lambda *step: steps.append(step))
    assert steps == [(done, len(record.events)) for done in range(len(record.events) + 1)]

    def cancel(done, steps):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(record, seat, cancel)


@pytest.mark.parametrize(
    ("seats", "count"),
    [
        (2, 10),
        pytest.param(2, 24, marks=pytest.mark.soak),
        pytest.param(4, 14, marks=pytest.mark.soak),
    ],
)
def test_luck_averages_zero_and_weaker_bots_lose_more_by_skill(seats, count):
    skill, luck = {}, []
    for level in ("easy", "normal", "expert"):
        bots = (level, *["expert"] * (seats - 1))
        reviews = [(record, review(record, seat)) for record, seat in games(bots, count)]
        skill[level] = mean(found.skill for _, found in reviews)
        luck += [found.luck for _, found in reviews]
        # The dice average zero by construction, and hide any bias in the rest with their noise.
        assert near_zero([found.luck - from_dice(record, found) for record, found in reviews])
    assert near_zero(luck)
    assert skill["easy"] < skill["normal"] < skill["expert"] == 0


def from_dice(record, found):
    steps = zip(record.events, pairwise(value for _, value in found.curve), strict=True)
    return sum(after - before for event, (before, after) in steps if isinstance(event, Roll))


def near_zero(samples):
    return abs(mean(samples)) < 3 * stdev(samples) / len(samples) ** 0.5
