from fractions import Fraction

import pytest

from dicetrip.rules.dodge.events import Ignore, Keep, Roll, Skip
from dicetrip.rules.dodge.fouls import Refused, Rule
from dicetrip.rules.dodge.odds import odds
from dicetrip.rules.dodge.play import apply, start


def table(*scores, **changes):
    return start(len(scores), {})._replace(scores=scores, **changes)


def kept(state, action, penalty="blue", matched=8, give_to=None):
    """After the player in turn opens a round and keeps the roll."""
    dodge = (penalty,) * matched + ("red" if penalty != "red" else "blue",) * (8 - matched)
    return apply(apply(state, Roll(state.turn, penalty, dodge, action)), Keep(state.turn, give_to))


@pytest.mark.parametrize(
    ("action", "while_dice_remain", "on_the_last"),
    [
        ("stop", 20, 20),
        ("chip", 0, 20),
        ("double", 0, 40),
        ("triple", 0, 60),
        ("subtract", 0, -20),
    ],
)
def test_the_action_die(action, while_dice_remain, on_the_last):
    some, last = kept(table(0, 0), action, "green", 7), kept(table(0, 0), action, "green")
    assert (some.scores, last.scores) == ((while_dice_remain, 0), (on_the_last, 0))
    assert (some.in_play, some.round) == ((8, 2) if action == "stop" else (1, 1))
    assert (last.in_play, last.round, last.penalty, last.turn) == (8, 2, None, 1)
    assert some.chips == last.chips == (3 + (action == "chip"), 3)


def test_giving_the_penalty_away():
    state = kept(table(0, 0, 0), "give", "red", give_to=2)
    assert (state.scores, state.turn) == ((0, 0, 40), 1)
    assert state.rounds[0][:3] == (0, 2, 40)


@pytest.mark.parametrize(("matched", "give_to"), [(8, None), (8, 0), (8, 3), (8, -1), (7, 1)])
def test_a_gift_needs_the_last_die_and_another_player(matched, give_to):
    with pytest.raises(Refused):
        kept(table(0, 0, 0), "give", matched=matched, give_to=give_to)


def test_an_empty_centre_gives_no_chip():
    full = table(0, 0, 0, 0, 0, 0)
    assert kept(full, "chip").chips == (3,) * 6
    assert kept(apply(full, Skip(0)), "chip").chips == (2, 4, 3, 3, 3, 3)


def test_an_ignored_opening_leaves_all_ten_dice_to_the_next_player():
    state = apply(apply(table(0, 0), Roll(0, "red", ("red",) * 8, "chip")), Ignore(0))
    assert state == table(0, 0, chips=(1, 3), turn=1, rolls=1)


def test_the_game_ends_at_100():
    assert not kept(table(80, 50), "stop").finished
    assert kept(table(90, 50), "stop").winners == (1,)


def test_a_play_off_narrows_until_one_is_left():
    state = kept(table(90, 30, 20, 20, 20), "stop")
    assert (state.play_off, state.still_in, state.turn, state.winners) == (True, (2, 3, 4), 2, ())
    with pytest.raises(Refused) as refusal:
        kept(state, "give", give_to=1)
    assert refusal.value.rule is Rule.GIVE_TO_WHOM
    state = kept(state, "give", "red", give_to=3)
    assert (state.still_in, state.turn) == ((2, 4), 4)
    assert apply(state, Skip(4)).turn == 2
    state = kept(state, "subtract")
    assert (state.winners, state.places, state.round) == ((4,), (5, 3, 2, 4, 1), 3)
    assert [ended.play_off for ended in state.rounds] == [False, True, True]


@pytest.mark.parametrize(
    ("penalty", "dice", "ends", "points"),
    [
        # The last die matches with chance p. Then the faces are worth 1 + 1 + 2 + 3 - 1 + 0
        # penalties, and otherwise only "stop" costs one.
        ("blue", 1, Fraction(7, 12), Fraction(35, 6)),
        ("green", 2, Fraction(7, 27), Fraction(140, 27)),
        ("red", 1, Fraction(11, 36), Fraction(110, 9)),
    ],
)
def test_the_odds_of_a_later_roll(penalty, dice, ends, points):
    assert odds(table(0, 0, penalty=penalty, in_play=dice)) == (ends, points)


def test_the_odds_of_an_opening_roll():
    faces = {10: Fraction(1, 2), 20: Fraction(1, 3), 40: Fraction(1, 6)}
    ends = {points: p * (1 + 5 * p**8) / 6 for points, p in faces.items()}
    assert odds(table(0, 0)) == (sum(ends.values()), sum(n * p for n, p in ends.items()))
