"""The engine against the naive referees, on legal and illegal events alike."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetrip.boards.files import write_fields
from dicetrip.match.reading import read_bytes
from dicetrip.match.writing import write_bytes
from dicetrip.rules import GAMES
from dicetrip.rules.america import moves
from dicetrip.rules.america.events import Die
from dicetrip.rules.boards import SIZES
from dicetrip.rules.game import Illegal
from tests.games import random_game
from tests.rules.oracle import REGIONS, AmericaReferee, DodgeReferee
from tools.maps.generated import random_board

AMERICA, DODGE = GAMES["rolling-america"], GAMES["dodge-dice"]
SEEDS = st.integers(0, 2**32)
every_board = pytest.mark.parametrize("board", ["classic", "atlas"])
every_checking = pytest.mark.parametrize("checking", ["strict", "pencil"])


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def judged(game, state, referee, event):
    """The state after an event that both accept, or the same state if both refuse it."""
    legal = referee.play(event)
    try:
        state = game.apply(state, game.read_event(event))
    except Illegal as refusal:
        assert not legal, (event, refusal)
        assert str(refusal).endswith(".") and "None" not in str(refusal)
        return state
    assert legal, event
    assert (state.finished, list(state.scores)) == (referee.finished, referee.scores)
    assert list(state.winners) == referee.winners
    return state


def any_america_event(rng, referee):
    colors = list(REGIONS)
    if rng.random() < (0.03 if any(referee.waiting) else 0.8):
        values = rng.choices(range(8), k=rng.choice([1, 2, 2, 2, 2, 3]))
        return {"type": "roll", "dice": [{"color": rng.choice(colors), "value": v} for v in values]}
    seats = len(referee.maps)
    seat = rng.randrange(seats) if rng.random() < 0.95 else rng.choice([-1, seats])
    die = rng.choice([*referee.waiting[seat % seats]] * 8 + [rng.choice(colors)])
    move = {"type": rng.choice(["write"] * 6 + ["cross", "pass"]), "player": seat, "die": die}
    if move["type"] == "write" and rng.random() < 0.15:
        move["as"] = rng.choice(colors)
    region = referee.regions[move.get("as", die) if rng.random() < 0.9 else "wild"]
    if move["type"] == "cross":
        move["state"] = rng.choice(region)
    if move["type"] == "write":
        move["states"] = rng.choices(region, k=rng.choice([0, 2, 2, 2, 3] + [1] * 12))
        if rng.random() < 0.15:
            move["guarded"] = rng.choices(move["states"] * 4 + region[:1], k=rng.randrange(3))
    return move


def any_dodge_event(rng, referee):
    seats = range(-1, len(referee.scores) + 1)
    event = {
        "type": rng.choice(["roll", "keep"] * 4 + ["skip", "ignore"]),
        "player": referee.turn if rng.random() < 0.9 else rng.choice(seats),
    }
    if event["type"] == "roll":
        colors = ["blue"] * 6 + ["green", "red"]
        event["dodge"] = rng.choices(colors, k=referee.dice + rng.choice([-1, 1] + [0] * 9))
        event["action"] = rng.choice(["stop", "chip", "double", "triple", "subtract", "give"])
        if (referee.penalty is None) == (rng.random() < 0.9):
            event["penalty"] = rng.choice(colors)
    if event["type"] == "keep" and rng.random() < 0.4:
        event["give_to"] = rng.choice(seats)
    return event


def play_out(game, state, referee, any_event, rng):
    for _ in range(20_000):
        state = judged(game, state, referee, any_event(rng, referee))
        if state.finished:
            break
    assert state.finished and not state.to_act and not state.roll_due
    for _ in range(20):
        assert judged(game, state, referee, any_event(rng, referee)) is state
    return state


@every_board
@every_checking
@seeded(15)
@given(players=st.integers(1, 4), seed=SEEDS)
def test_rolling_america_agrees_with_the_referee_to_the_end(board, checking, players, seed):
    start = AMERICA.start(players, {"board": board, "checking": checking})
    referee = AmericaReferee(players, board, checking)
    play_out(AMERICA, start, referee, any_america_event, random.Random(seed))


@every_checking
@seeded(20)
@given(players=st.integers(1, 2), seed=SEEDS, size=st.sampled_from(SIZES))
def test_any_board_agrees_with_the_referee_to_the_end(checking, players, seed, size):
    board = random_board(seed, size)
    start = AMERICA.start(players, {"board": board, "checking": checking})
    referee = AmericaReferee(players, write_fields(board), checking)
    play_out(AMERICA, start, referee, any_america_event, random.Random(seed))


@seeded(100)
@given(players=st.integers(2, 6), seed=SEEDS)
def test_dodge_dice_agrees_with_the_referee_to_the_end(players, seed):
    referee = DodgeReferee(players)
    end = play_out(DODGE, DODGE.start(players, {}), referee, any_dodge_event, random.Random(seed))
    assert (list(end.chips), end.centre) == (referee.chips, referee.centre)
    assert [seat for seat, place in enumerate(end.places) if place == 1] == referee.winners


def every_single_move(die):
    base = {"player": 0, "die": die}
    yield base | {"type": "pass"}
    for region, states in REGIONS.items():
        for state in states:
            write = base | {"type": "write", "states": [state]}
            if region == "wild":
                yield base | {"type": "cross", "state": state}
            else:
                write["as"] = region
            yield write
            yield write | {"guarded": [state]}


@every_board
@every_checking
@seeded(40)
@given(seed=SEEDS, rolls=st.integers(0, 23).map(lambda n: 23 - n), played=st.integers(0, 1))
def test_every_move_is_offered_just_when_it_is_legal(board, checking, seed, rolls, played):
    options = {"board": board, "checking": checking}
    record = random_game("rolling-america", 1, seed, 3 * rolls + 1 + played, **options)
    state, referee = record.state_after(), AmericaReferee(1, **options)
    assert all(referee.play(AMERICA.write_event(event)) for event in record.events)

    legal = []
    for die, value in referee.waiting[0].items():
        kinds = Counter()
        for move in every_single_move(die):
            allowed = referee.allows(move)
            assert (moves.objection(state, AMERICA.read_event(move)) is None) == allowed, move
            if allowed:
                legal.append(move["type"])
                kinds[move["type"], "as" in move or "guarded" in move] += 1
        if checking == "strict":
            duty = moves.duty(state.sheets[0], Die(die, value))
            assert [kind for kind, powers in kinds if not powers] == [duty.name.lower()]
            if duty is not moves.Duty.WRITE:
                rescues = moves.rescues(state.sheets[0], Die(die, value))
                assert bool(rescues) == (("write", True) in kinds)
    assert (moves.forced_pass(state, 0) is not None) == (set(legal) == {"pass"})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@seeded(15)
@given(data=st.data(), seed=st.integers(), events=st.none() | st.integers(0, 80))
def test_a_record_round_trips(game, data, seed, events):
    name = st.text(st.characters(codec="utf-8"), min_size=1, max_size=40)
    names = data.draw(st.lists(name, min_size=game.seats[0], max_size=game.seats[-1]))
    options = {key: data.draw(st.sampled_from(choices)) for key, choices in game.options.items()}
    record = random_game(game.id, names, seed, events, **options)
    loaded = read_bytes(write_bytes(record))
    assert loaded == (record, record.state_after())
    assert loaded.state.finished or events is not None
