import re
from collections import Counter
from random import Random

import pytest

from dicetrip.bots import brain_for
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import Ignore, Keep, Roll, Skip
from dicetrip.rules.game import Throw
from dicetrip.words import speaking
from tests.bots.dodge import claims
from tests.bots.dodge.claims import NAMES
from tests.bots.dodge.tables import last_die, odd_positions, table
from tools.strategy import dodge, page

BRAIN = brain_for("dodge-dice")
FINE, MISTAKE, _ = BRAIN.grading
RARE = [
    last_die((0, 60, 50), (5, 0, 0), "blue", "give", target=150),
    last_die((30, 0, 90), (3, 3, 3), "red", "give"),
    last_die((0, 10, 90), (3, 3, 3), "blue", "give"),
    last_die((0, 100, 0), (3, 3, 3), "blue", "give", still_in=(0, 2), play_off=True),
    last_die((-20, 0, 0), (3, 1, 4), "green", "stop"),
    last_die((0, -20, 0), (3, 3, 3), "blue", "double"),
    table((40, 120, -10), (7, 0, 0), "blue", 2, target=150),
    table((40, 80, 100), (1, 1, 0), "red", 1, target=150),
    table((0, 20, 30), (1, 0, 2), "red", 1),
    table((60, 60, 60), (1, 1, 1), "blue", 1),
]


def played_positions(games):
    """From weak and strong play, at each size of table and length, some with head starts."""
    whim = Random(7)
    for game in range(games):
        seats = 2 + game % 5
        head_starts = [whim.choice([0, 0, 0, 10, 50]) for _ in range(seats)]
        state = DODGE_DICE.start(seats, {"target": ("100", "50", "150")[game % 3]}, head_starts)
        levels = [whim.choice(["easy", "normal", "expert"]) for _ in range(seats)]
        while not state.finished:
            yield state
            (move,) = BRAIN.choose(state, state.turn, levels[state.turn], whim)
            event = DODGE_DICE.roll(state, whim.randrange) if isinstance(move, Throw) else move
            state = DODGE_DICE.apply(state, event)


def is_tense(state):
    return state.outcome.ends_round if state.outcome else state.chips[state.turn] == 1


@pytest.fixture(scope="module")
def hints():
    """Every move's advice: in each position of some games, and in the tense ones of many."""
    states = [*played_positions(30)]
    tense = [state for state in states[1200:] if is_tense(state) and state.chips[state.turn]]
    return [(state, BRAIN.advise(state, state.turn, 10)) for state in states[:1200] + tense + RARE]


def told(state, advice):
    """The patterns of its sentences, once they are found true."""
    worse = advice.instead_of[0] if advice.instead_of else None
    return claims.check(state, advice.moves[0], worse, advice.reason.worded(NAMES))


def test_every_hint_and_every_verdict_is_true(hints):
    assert len(hints) > 1500
    odd = [(state, BRAIN.advise(state, state.turn, 10)) for state in odd_positions(150, seed=2)]
    used = set()
    for state, (best, *others) in hints + odd:
        used.update(told(state, best))
        for other in others:
            if best.value - other.value >= FINE:
                verdict = BRAIN.judge(state, other.moves)
                assert verdict.best.instead_of == other.moves
                used.update(told(state, verdict.best))
    assert claims.CLAIMS.keys() - used == set()


def test_the_checker_refuses_what_is_false():
    state = table((0, 0), (3, 3), "blue", 1)
    for false in ("Here, about 1 roll in 3 would cost you points.", "The dice are hot."):
        with pytest.raises(AssertionError):
            claims.check(state, Throw(0), Skip(0), false)


def test_reasons_are_short_and_plain_in_each_language(hints):
    for language, _ in page.pages():
        with speaking(language):
            texts = {each.reason.worded(NAMES) for _, advice in hints for each in advice}
        for text in texts:
            assert len(text.split()) <= 35 and text.count(".") in (1, 2), text
            assert not re.search(r"%|\d[.,]\d|[{}]", text), text


def test_a_hint_is_set_against_what_is_really_worse_and_is_seldom_a_close_call(hints):
    ideas = Counter()
    for state, (best, *others) in hints[:1200]:
        if others:
            ideas[best.reason.idea] += 1
        values = {other.moves: other for other in others}
        if best.instead_of:
            assert not values[best.instead_of].as_good
        elif others and best.reason.idea:  # Nobody is tempted to ignore a harmless roll.
            assert state.outcome.gives or state.outcome.points <= 0
        if "close call" in best.reason.worded(NAMES):
            assert not best.reason.idea and best.value - others[0].value < MISTAKE
        for other in others:
            if best.value - other.value >= FINE or other.value > 0:
                assert other.as_good == (best.value - other.value < FINE)
    assert ideas[None] <= 0.15 * ideas.total()
    assert {advice[0].reason.idea for _, advice in hints} == {None, *BRAIN.ideas}


def swapped(counts, one, other):
    counts = list(counts)
    counts[one], counts[other] = counts[other], counts[one]
    return tuple(counts)


def with_two_chips(state, seat):
    held = list(state.chips)
    held[seat] = min(2, held[seat] + state.centre)
    return state._replace(chips=tuple(held))


WITHOUT_THE_FACT = {
    "from the end": lambda state, *_: state._replace(target=max(state.scores) + 100),
    "enough are left": lambda state, *_: with_two_chips(state, state.turn),
    "who has too few chips": lambda state, *_: with_two_chips(state, state.next_turn),
    "has more chips than": lambda state, better, worse: state._replace(
        chips=swapped(state.chips, better.give_to, worse.give_to)
    ),
    "hurry the end": lambda state, better, worse: state._replace(
        scores=swapped(state.scores, better.give_to, worse.give_to)
    ),
}


@pytest.mark.parametrize("fact", WITHOUT_THE_FACT)
def test_without_the_fact_that_is_named_half_of_the_gap_is_gone(hints, fact):
    def gap(state, hint):
        values = {each.moves: each.value for each in BRAIN.advise(state, state.turn, 10)}
        return values[hint.moves] - values[hint.instead_of]

    named = [(state, best) for state, (best, *_) in hints if fact in best.reason.worded(NAMES)]
    assert named
    for state, best in named:
        without = WITHOUT_THE_FACT[fact](state, *best.moves, *best.instead_of)
        assert gap(without, best) <= gap(state, best) / 2 + 1e-9


@pytest.mark.parametrize(
    ("state", "move", "instead_of", "idea", "reason"),
    [
        (
            table((0, 0), (2, 3), "green", 1),
            Throw(0),
            Skip(0),
            "roll",
            "Here, about 1 roll in 3 would cost you points. "
            "Roll anyway: ignoring a roll costs two chips, and a skip would leave you only one.",
        ),
        (
            table((30, 40), (1, 0), "blue", 1, target=50),
            Skip(0),
            Throw(0),
            "late",
            "Here, about 1 roll in 6 would lose you the game. "
            "One chip is too few to ignore a roll, so use it to skip.",
        ),
        (
            last_die((0, 0), (2, 3), "green", "triple"),
            Ignore(0),
            Keep(0),
            "big",
            "This roll costs you 60 points. "
            "Pay two chips to ignore it: most penalties are only 10 or 20.",
        ),
        (
            last_die((0, 100, 0), (3, 3, 3), "blue", "stop", still_in=(0, 2), play_off=True),
            Ignore(0),
            Keep(0),
            "big",
            "Keeping this roll would lose you the game. "
            "Ignore it: chips are worth nothing once you have lost.",
        ),
        (
            last_die((0, 10, 90), (3, 3, 3), "blue", "give"),
            Keep(0, 2),
            Keep(0, 1),
            "finish",
            "Give the penalty to Cy: that ends the game while you have the fewest points. "
            "Giving it to Bo would miss that win.",
        ),
        (
            last_die((20, 30, -20), (0, 3, 3), "red", "give"),
            Keep(0, 2),
            Keep(0, 1),
            "rival",
            "Cy has −20 points and Bo has 30, so Cy is likelier to beat you. "
            "Give the penalty to the rival with fewer points.",
        ),
    ],
)
def test_a_hint_and_a_review_teach_the_same_idea(state, move, instead_of, idea, reason):
    (hint,) = BRAIN.advise(state, 0, 1)
    assert (hint.moves, hint.instead_of) == ((move,), (instead_of,))
    assert (hint.reason.idea.id, hint.reason.worded(NAMES)) == (idea, reason)
    assert BRAIN.judge(state, (move,)).played == BRAIN.judge(state, (instead_of,)).best == hint


def test_a_review_names_the_ideas_that_were_missed_followed_and_never_tried():
    state = table((120, 110), (3, 3), "blue", 1, target=150)
    events = [Roll(0, None, ("blue",), "triple"), Keep(0)]
    review = BRAIN.review(state, events, 0, lambda *step: None)
    kept, rolled = review.decisions
    assert (kept.missed.id, kept.followed, review.untried.id) == ("big", None, "big")
    assert (rolled.missed, rolled.followed.id, review.overdone.id) == (None, "roll", "small")


def test_losing_at_once_is_never_called_just_as_good():
    state = last_die((90, -200), (2, 16), "blue", "double")
    best, other = BRAIN.advise(state, 0, 2)
    assert best.value < FINE and not other.as_good


def test_the_strategy_page_has_the_ideas_word_for_word_and_they_win_games():
    ideas = frozenset(idea.id for idea in BRAIN.ideas)
    assert ideas == dodge.TIPS.keys()
    for language, path in page.pages():
        text = path.read_text(encoding="utf-8")
        with speaking(language):
            assert all(page.cell(n, idea) in text for n, idea in enumerate(BRAIN.ideas, 1))
    wins = [
        sum(dodge.result(deal, tips) for deal in range(1, 201)) for tips in (ideas, frozenset())
    ]
    assert wins[0] > 1.5 * wins[1]
