import pytest

from dicetrip.rules.america import moves
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import COLORS, Cross, Die, Pass, Power, Roll, Write
from dicetrip.rules.america.fouls import Rule
from dicetrip.rules.america.play import apply, start
from dicetrip.rules.america.state import AmericaState, Mark, Sheet
from tests.fifty_states import BOARDS, NAMES, REGIONS, STATES
from tests.rules import oracle

COLOR_CHANGE, GUARD, DUPE = Power
BLUE_5, WILD_5 = Die("blue", 5), Die("wild", 5)


def sheet(spent=(), crossed=(), **numbers):
    marks = dict.fromkeys(crossed, Mark()) | {code: Mark(n) for code, n in numbers.items()}
    return Sheet(BOARDS["classic"], marks, tuple(spent))


def table(own, *dice, pencil=False, rolls=1):
    return AmericaState(pencil, Bag(8, rolls, dice), (own,), (dice,))


def all_but(*codes, among=STATES):
    return [code for code in among if code not in codes]


@pytest.mark.parametrize(("board", "borders"), [("classic", 106), ("atlas", 105)])
def test_the_boards_are_those_of_the_reference(board, borders):
    neighbours = {code: sorted(found) for code, found in BOARDS[board].neighbours.items()}
    assert neighbours == {code: sorted(n) for code, n in oracle.BOARDS["neighbours"][board].items()}
    assert sum(map(len, neighbours.values())) == 2 * borders


def test_regions_and_names_are_those_of_the_reference():
    assert {color: list(codes) for color, codes in REGIONS.items()} == oracle.BOARDS["regions"]
    assert oracle.BOARDS["names"] == NAMES


def test_a_refusal_names_the_neighbour_in_the_way():
    foul = moves.objection(table(sheet(IN=5), Die("red", 2)), Write(0, "red", ("OH",)))
    assert (foul.rule, foul.state, foul.neighbour) == (Rule.TOO_FAR, "OH", "IN")
    assert str(foul) == "Ohio's 2 is too far from Indiana's 5."


def test_only_plain_numbers_limit_a_state():
    own = sheet(crossed=["WV"], IN=3, KY=4)
    own = own._replace(marks=own.marks | {"MI": Mark(6, guarded=True)})
    assert [own.allowed(code) for code in ("OH", "IN", "HI")] == [(3, 4), (), (1, 2, 3, 4, 5, 6)]


def test_all_three_powers_mix_in_one_write():
    move = Write(0, "blue", ("OH", "WV"), ("WV", "OH"), "red")
    after = apply(table(sheet(KY=1), BLUE_5), move).sheets[0]
    assert [after.left(power) for power in Power] == [2, 1, 2]
    assert after.marks["OH"] == after.marks["WV"] == Mark(5, guarded=True)
    foul = moves.objection(table(sheet([GUARD] * 2), BLUE_5), move)
    assert str(foul) == "No Guard box is left."


def test_writing_the_other_die_first_turns_a_write_into_a_cross():
    state = table(sheet(crossed=all_but("IN", among=REGIONS["blue"])), BLUE_5, Die("red", 1))
    assert moves.objection(state, Cross(0, "blue", "IN")).rule is Rule.MUST_WRITE
    state = apply(state, Write(0, "red", ("OH",)))
    assert moves.duty(state.sheets[0], BLUE_5) is moves.Duty.CROSS
    assert apply(state, Cross(0, "blue", "IN")).scores == (9,)


@pytest.mark.parametrize(
    ("blank", "spent", "die", "ways"),
    [
        (["IN", "HI"], [], BLUE_5, [(COLOR_CHANGE,), (GUARD,)]),
        (["IN", "HI"], [GUARD] * 3, BLUE_5, [(COLOR_CHANGE,)]),
        (["IN", "HI"], [COLOR_CHANGE] * 3, BLUE_5, [(GUARD,)]),
        (["OH"], [], BLUE_5, [(COLOR_CHANGE, GUARD)]),
        (["OH"], [GUARD] * 3, BLUE_5, []),
        (["OH"], [], WILD_5, [(GUARD,)]),
        ([], [], BLUE_5, []),
    ],
)
def test_the_powers_that_would_save_a_number(blank, spent, die, ways):
    assert moves.rescues(sheet(spent, all_but(*blank), KY=1), die) == ways


def test_a_pass_is_forced_only_when_nothing_could_change_it():
    stuck = sheet([GUARD] * 3, all_but("OH"), KY=1)
    assert moves.forced_pass(table(stuck, BLUE_5, WILD_5), 0) == Pass(0, "blue")
    assert moves.forced_pass(table(stuck, BLUE_5, Die("wild", 2)), 0) is None
    assert moves.forced_pass(table(stuck._replace(spent=()), BLUE_5, WILD_5), 0) is None
    assert moves.forced_pass(table(stuck, BLUE_5, WILD_5, pencil=True), 0) is None


def test_what_a_move_would_narrow():
    state = table(sheet(ID=4), Die("orange", 5))
    assert moves.narrowed_by(state, Write(0, "orange", ("WA",))) == {"OR": (4, 5)}
    assert moves.narrowed_by(state, Write(0, "orange", ("WA",), ("WA",))) == {}


def test_pencil_mistakes_count_only_at_the_end():
    state = table(sheet(KY=1), BLUE_5, WILD_5, pencil=True, rolls=24)
    state = apply(state, Write(0, "blue", ("IN", "IL")))
    assert (state.scores, state.mistakes(0), len(state.marks(0))) == ((0,), (), 3)
    state = apply(state, Pass(0, "wild"))
    assert [mistake.state for mistake in state.mistakes(0)] == ["IN", "IL", None]
    assert (state.scores, len(state.marks(0))) == ((50 - 3 + 3,), 50)


@pytest.mark.parametrize(
    ("sheets", "places", "winners"),
    [
        ([sheet(HI=1), sheet([DUPE], HI=1, AK=1)], (2, 1), (1,)),
        ([sheet([GUARD], HI=1), sheet(HI=1), sheet()], (2, 1, 3), (1,)),
        ([sheet([GUARD], HI=1), sheet(), sheet([COLOR_CHANGE], HI=1)], (1, 3, 1), (0, 2)),
    ],
)
def test_fewest_xs_win_then_fewest_boxes_and_equals_share(sheets, places, winners):
    state = AmericaState(False, Bag(8, 24), tuple(sheets), ((),) * len(sheets), (0,) * len(sheets))
    assert (state.places, state.winners) == (places, winners)


def test_the_bag_passes_left_and_is_refilled_after_three_rolls():
    state, seen = start(2, {}), []
    for colors in (COLORS[0:2], COLORS[2:4], COLORS[4:6], COLORS[0:2]):
        assert set(colors) <= set(state.bag.drawable)
        state = apply(state, Roll(tuple(Die(color, 3) for color in colors)))
        bag = state.bag
        seen.append(
            (state.roller, bag.round, bag.roll_in_round, state.rounds_done, len(bag.inside))
        )
        state = state._replace(waiting=((), ()))
    assert seen == [(0, 1, 1, 0, 5), (1, 1, 2, 0, 3), (0, 1, 3, 0, 1), (1, 2, 1, 1, 5)]
