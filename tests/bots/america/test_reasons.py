import re
from collections import Counter
from copy import copy
from itertools import count, islice

import pytest

from dicetrip.bots.america.ideas import SAVE
from dicetrip.bots.simulation import Simulation
from dicetrip.bots.takeaways import tallies
from dicetrip.present.america import words
from dicetrip.rules.america.events import Cross, Die, Pass, Roll, Write
from dicetrip.rules.america.play import apply, start
from dicetrip.rules.america.state import Mark
from dicetrip.words import ENGLISH, Phrase, speaking
from dicetrip.words.catalogs import best_language
from tests.bots.america.claims import Comparison
from tests.bots.america.positions import BRAIN, games, legal_moves, position, strictly
from tests.fifty_states import ROLLS
from tools.maps.generated import random_board

LEVELS = ("easy", "normal", "expert")
CLOSE, BIG = 0.05, 0.15


def played_positions():
    """Each roll of weak and strong games on seven boards, with the bot's answer."""
    boards = ("classic", "europe", "japan", "west", "atlas", "east", random_board(8, 60))
    for number in count():
        level, board = LEVELS[number % 3], boards[number % 7]
        record = Simulation("rolling-america", (level,), 1, 7, {"board": board}).play(number)
        state = record.state_after(0)
        for at, event in enumerate(record.events):
            state = apply(state, event)
            if isinstance(event, Roll):
                yield state, record.events[at + 1 : at + 3]


@pytest.fixture(scope="module")
def coached():
    """A thousand positions, each with its hint and the verdict on what was played."""
    return [
        (state, BRAIN.advise(state, 0, 1)[0], BRAIN.judge(state, moves))
        for state, moves in islice(played_positions(), 1000)
    ]


@pytest.fixture(scope="module")
def told(coached):
    """Each advice that compares two plays in words, and what the checker makes of it."""
    found = []
    for state, hint, verdict in coached:
        for advice in (hint, verdict.played if verdict.grade == "best" else verdict.best):
            if advice.instead_of and "close call" not in advice.reason.worded(()):
                checked = Comparison(state, advice.moves, advice.instead_of)
                for phrase in advice.reason.phrases:
                    checked.read(str(phrase))
                found.append((advice, checked))
    return found


def test_every_reason_is_true_and_lights_the_areas_that_it_names(told):
    assert len(told) > 1500
    for advice, checked in told:
        assert checked.gap > CLOSE - 0.001
        lit, good, bad = dict(advice.reason.areas), checked.good.sheet, checked.bad.sheet
        assert checked.named <= lit.keys()
        assert not checked.clashing or checked.clashing & lit.keys()
        for code, fits in lit.items():
            if fits is not None:
                assert code not in {*good.marks, *bad.marks}
                assert good.allowed(code) != fits == bad.allowed(code) and len(fits) < 6


def test_a_reason_is_the_real_ground(told):
    grounded = [checked for advice, checked in told if advice.reason.idea]
    shares = sorted(checked.explained / checked.gap for checked in grounded)
    outdone = sum(min(c.strongest_rival(), c.gap) > c.explained + CLOSE for c in grounded)
    assert shares[len(shares) // 100] > 0.2
    assert shares[len(shares) // 10] > 0.5
    # Telling the plainest fact, whatever the network says, would come out above this.
    assert outdone < len(grounded) * 0.01


def test_few_hints_are_close_calls_and_no_big_difference_is_one(coached):
    ideas = Counter(hint.reason.idea for _, hint, _ in coached)
    assert ideas.keys() == {*BRAIN.ideas, None}
    assert ideas[None] <= 0.15 * len(coached)
    mistakes = [verdict for _, _, verdict in coached if verdict.cost >= BIG]
    assert not any("close call" in verdict.best.reason.worded(()) for verdict in mistakes)
    assert sum(not verdict.best.reason.idea for verdict in mistakes) < 0.08 * len(mistakes)


def with_long_names(fact, names):
    if fact in names:
        return "Bosnia and Herzegovina"
    if isinstance(fact, Phrase):
        fact = copy(fact)
        fact.facts = {key: with_long_names(each, names) for key, each in fact.facts.items()}
    return fact


@pytest.mark.parametrize("tag", ["en", "es", "de"])
def test_a_reason_is_short_and_has_no_figures_even_with_long_names(told, tag):
    with speaking(ENGLISH if tag == "en" else best_language([tag])):
        for advice, checked in told:
            names = list(checked.before.board.named.values())
            phrases = [with_long_names(phrase, names) for phrase in advice.reason.phrases]
            text = " ".join(map(str, phrases))
            assert len(phrases) <= 2 and len(text.split()) <= 35, text
            assert not re.search(r"%|\d[.,]\d", text)


def first_roll(*dice, board="classic"):
    return apply(start(1, {"board": board}), Roll(tuple(Die(*die) for die in dice)))


def test_a_six_in_maine_teaches():
    (hint,) = BRAIN.advise(first_roll(("purple", 6), ("red", 3)), 0, 1)
    assert hint.reason.worded(()) == (
        "Only a 5 or 6 may touch a 6, so put it where neighbors are few. "
        "Write the 6 in Maine, which has one blank neighbor; New York has five."
    )
    assert Write(0, "purple", ("NY",)) in hint.instead_of


def test_a_one_in_hawaii_teaches():
    state = first_roll(("orange", 1), ("red", 3))
    marks = {"WA": Mark(4), "AK": Mark(6)}
    state = state._replace(
        sheets=(state.sheets[0]._replace(marks=marks),), bag=state.bag._replace(rolls=2)
    )
    (hint,) = BRAIN.advise(state, 0, 1)
    assert Write(0, "orange", ("HI",)) in hint.moves
    assert "Hawaii" in hint.reason.worded(()) and hint.reason.idea.id in ("edges", "neighbors")


def test_german_gives_a_country_its_article():
    state = first_roll(("orange", 3), ("wild", 6), board="europe")
    (hint,) = BRAIN.advise(state, 0, 1)
    (orange,) = (move for move in hint.moves if move.die == "orange")
    verdict = BRAIN.judge(state, (orange, Write(0, "wild", ("UA",))))
    with speaking(best_language(["de"])):
        assert "neben der Ukraine" in verdict.best.reason.worded(())
        assert words.moves(state, [Write(0, "wild", ("UA", "CH"))], ()).endswith(
            "in der Ukraine und der Schweiz (Doppler)"
        )


def test_plays_that_are_about_equal_are_not_ranked():
    found = set()
    for state, _ in islice(played_positions(), ROLLS):
        best, *others = BRAIN.advise(state, 0, 3)
        for other in others:
            close = other.value - best.value < CLOSE
            assert close == other.as_good == (not other.instead_of)
            found.add(close)
    assert found == {True, False}


def test_alaska_is_worth_keeping():
    state = first_roll(("orange", 3), ("green", 4))
    (green,) = (move for move in BRAIN.advise(state, 0, 1)[0].moves if move.die == "green")
    reason = BRAIN.judge(state, (Write(0, "orange", ("AK",)), green)).best.reason
    assert reason.worded(()).startswith("Alaska has no neighbors, so any number fits: save it")


def test_a_power_is_to_be_spent_on_the_last_roll():
    state = position([("red", 4), ("blue", 1)], "OH", {"IN": 1}, powers=(0, 1, 0), roll=ROLLS)
    assert BRAIN.judge(state, (Cross(0, "red", "OH"), Pass(0, "blue"))).best.reason.worded(()) == (
        "This is the last roll, so don't cross Ohio to keep a power. "
        "Use a Guard to write the 4 in Ohio."
    )


def test_a_state_that_nothing_can_fill_is_certain_to_be_an_x():
    state = position([("blue", 6), ("green", 1)], "OH ME RI", {"IN": 1, "PA": 6})
    assert BRAIN.outlook(state, 0).risk["OH"] == pytest.approx(1)


def test_a_review_tells_the_ideas_that_were_missed_and_those_that_were_followed():
    (record,) = games("easy", 1)
    review = BRAIN.review(record.state_after(0), record.events, 0, lambda done, steps: None)
    costs = Counter()
    for decision in review.decisions:
        assert not (decision.followed if decision.cost >= CLOSE else decision.missed)
        if decision.missed:
            costs[decision.missed.id] += decision.cost
        elif decision.followed:
            state, played = record.state_after(decision.event), decision.played
            assert BRAIN.outlook(strictly(state, played.instead_of), 0).value > played.value
    assert costs["spend"] > 1  # Easy forgets its powers.
    assert any(decision.followed for decision in review.decisions)


def test_a_player_who_never_used_a_power_is_told_so():
    state, events = start(1, {}), []
    (record,) = games("expert", 1)
    for roll in (event for event in record.events if isinstance(event, Roll)):
        state = apply(state, roll)
        events.append(roll)
        for die in roll.dice:
            events.append(
                next(m for m in legal_moves(state, 0, die) if not getattr(m, "powers", ()))
            )
            state = apply(state, events[-1])
    plain, best = (
        BRAIN.review(start(1, {}), game, 0, lambda done, steps: None)
        for game in (events, record.events)
    )
    assert (plain.untried.id, best.untried) == ("spend", None)
    # Whoever never spends a power has not learned to save them.
    assert any(each.followed is SAVE for each in plain.decisions)
    assert not any(tally.followed for tally in tallies(plain) if tally.idea is SAVE)
    assert any(tally.followed for tally in tallies(best) if tally.idea is SAVE)
