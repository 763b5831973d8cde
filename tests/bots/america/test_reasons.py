import re
from itertools import count, islice
from random import Random

import pytest

from dicetrip.bots.america.forecast import forecast
from dicetrip.bots.america.reasons import PlayLine, grounds
from dicetrip.bots.simulation import Simulation
from dicetrip.rules.america.events import Cross, Die, Pass, Power, Roll, Write
from dicetrip.rules.america.play import apply, start
from tests.bots.america.positions import BRAIN, position, strictly
from tests.fifty_states import NAMES, REGIONS, ROLLS

CODES = {name: code for code, name in NAMES.items()}
STATE = "|".join(sorted(CODES, key=len, reverse=True))


def played_positions():
    """Each roll of casual games on both boards, with the bot's answer."""
    for number in count():
        level, board = ("normal", "easy")[number % 3 == 2], ("classic", "atlas")[number % 2]
        record = Simulation("rolling-america", (level,), 1, 7, {"board": board}).play(number)
        state = record.state_after(0)
        for at, event in enumerate(record.events):
            state = apply(state, event)
            if isinstance(event, Roll):
                yield state, record.events[at + 1 : at + 3]


class Seen:
    """What a player sees of a play: the sheet, and the risk map on it."""

    def __init__(self, state, advice):
        self.sheet, self.risk = strictly(state, advice.moves).sheets[0], advice.risk

    def xs(self, states):
        marks = self.sheet.marks
        return sum(self.risk[s] if s in self.risk else not marks[s].number for s in states)


def check_main_point(sentence, good, bad):
    """Reads the better play's first sentence, and holds it against the two boards."""
    states = [CODES[name] for name in re.findall(STATE, sentence)]
    colors = re.findall("|".join(REGIONS), sentence)
    xs = [float(figure) for figure in re.findall(r"\d+\.\d\d", sentence)]
    risks = [int(figure) / 100 for figure in re.findall(r"(\d+)%", sentence)]
    near = lambda *values: pytest.approx(list(values), abs=0.0051)  # noqa: E731
    if powers := re.findall("Color Change|Guard|Dupe", sentence):
        power = Power[powers[0].upper().replace(" ", "_")]
        more = good.sheet.left(power) - bad.sheet.left(power)
        assert more > 0 if sentence.startswith("Keeps") else more < 0
        assert xs[0] >= max(xs[1:], default=0)
        assert "later, and only" not in sentence or more > 0
        assert "now, and" not in sentence or more < 0
    elif colors:
        region = REGIONS[colors[0]]
        assert good.xs(region) < bad.xs(region)
        if "is safer" in sentence:
            assert xs == near(good.xs(region), bad.xs(region))
        else:
            assert xs[:1] == near(bad.xs(region) - good.xs(region))
            assert xs[0] > xs[1]
    elif sentence.startswith(("Lets more numbers fit", "Leaves a number for")):
        assert all(len(good.sheet.allowed(s)) > len(bad.sheet.allowed(s)) for s in states)
        assert all(good.risk[s] < bad.risk[s] for s in states)
        assert xs == near(bad.xs(states) - good.xs(states)) or (
            risks == near(good.xs(states), bad.xs(states))
        )
    elif "where any number fits" in sentence:
        assert states[0] in {"AK", "HI"} & good.risk.keys() - bad.risk.keys()
        assert xs[0] > 0
    elif len(states) == 2:
        assert risks == near(bad.risk[states[0]], good.risk[states[1]])
        assert risks[0] > risks[1]
        assert good.xs(states[:1]) == bad.xs(states[1:]) == sentence.startswith("Gives up")
    else:
        assert sentence.startswith(("Avoids an X", "Fills", "Also fills"))
        assert good.xs(states) < bad.xs(states)


@pytest.mark.parametrize("positions", [48, pytest.param(1000, marks=pytest.mark.soak)])
def test_a_reasons_main_point_favors_the_better_play(positions):
    compared = ((s, BRAIN.judge(s, moves)) for s, moves in played_positions())
    costly = ((state, verdict) for state, verdict in compared if verdict.grade != "best")
    for state, (played, best, _, _) in islice(costly, positions):
        assert 1 <= len(best.reason.phrases) <= 2
        assert played.reason.worded(()) != best.reason.worded(())
        check_main_point(str(best.reason.phrases[0]), Seen(state, best), Seen(state, played))
        # The worse play is blamed for the same facts.
        assert [reason.facts for reason in played.reason.phrases] == [best.reason.phrases[0].facts]


def test_hints_say_when_plays_are_about_equal():
    found = set()
    for state, _ in islice(played_positions(), ROLLS):
        best, *others = BRAIN.advise(state, 0, 3)
        for other in others:
            close = other.value - best.value < 0.05
            assert (
                close
                == other.as_good
                == (other.reason.worded(()) == "About as good as the best play.")
            )
            if other is others[0]:
                assert close == (best.reason.worded(()) == "The next best play is about as good.")
            found.add(close)
    assert found == {True, False}


def reasons(state, *moves):
    verdict = BRAIN.judge(state, moves)
    return verdict.played.reason.worded(()), verdict.best.reason.worded(())


def test_alaska_is_worth_keeping():
    state = apply(start(1, {}), Roll((Die("orange", 3), Die("green", 4))))
    (green,) = (move for move in BRAIN.choose(state, 0, "expert", Random(0)) if move.die == "green")
    blame, praise = reasons(state, Write(0, "orange", ("AK",)), green)
    assert blame.startswith("Uses up Alaska, where any number fits: that costs 0.")
    assert praise.startswith("Keeps Alaska, where any number fits, and fills ")


def test_a_power_is_worth_nothing_after_the_last_roll():
    state = position([("red", 4), ("blue", 1)], "OH", {"IN": 1}, powers=(0, 1, 0), roll=ROLLS)
    assert reasons(state, Cross(0, "red", "OH"), Pass(0, "blue")) == (
        "Crosses Ohio, which could be filled.",
        "Fills Ohio instead of crossing it. Spends a Guard: worth 1.00 Xs now, and nothing later.",
    )


def test_a_state_that_nothing_can_fill_is_certain_to_be_an_x():
    state = position([("blue", 6), ("green", 1)], "OH ME RI", {"IN": 1, "PA": 6})
    assert BRAIN.outlook(state, 0).risk["OH"] == pytest.approx(1)


def test_alaska_is_not_credited_with_a_guard_that_the_better_play_spends():
    state = apply(start(1, {}), Roll((Die("yellow", 1), Die("purple", 5))))
    moves = (Write(0, "yellow", ("TN",), ("TN",)), Write(0, "yellow", ("AK",), (), "orange"))
    guarded, abroad = ((move, Write(0, "purple", ("ME",))) for move in moves)
    better, worse = (PlayLine(m, forecast(strictly(state, m), 0)) for m in (guarded, abroad))
    worse = worse._replace(ahead=worse.ahead._replace(xs=better.ahead.xs + 0.5))
    assert not any("any number fits" in str(ground.praise) for ground in grounds(better, worse))
