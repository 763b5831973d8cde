import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetrip.match.reading import MOST_BYTES, BadRecord, read_bytes, read_file
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.rules import GAMES
from tests.games import random_game
from tools.fuzz.reader import check, mutated

CASES = Path(__file__).parents[1] / "data" / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
RECORDS = {
    "rolling-america": random_game("rolling-america", ["陽菜", "Zoë"], 1, 60, board="atlas"),
    "dodge-dice": random_game("dodge-dice", ["陽菜", "Zoë"], 1, 60),
}
every_game = pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)


def saved(game="rolling-america", /, **changes):
    return json.dumps(write_fields(RECORDS[game]) | changes).encode()


def refusal(data):
    with pytest.raises(BadRecord) as caught:
        read_bytes(data)
    return caught.value


def test_every_case_has_a_verdict():
    assert sorted(path.name for path in CASES.glob("*.dicetrip")) == sorted(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_verdict_of_an_independent_implementation(name):
    expected = EXPECTED[name]
    if expected["valid"]:
        state = read_file(CASES / name).state
        verdict = {
            "finished": state.finished,
            "scores": [*state.scores],
            "winners": [*state.winners],
        }
        assert {"valid": True} | verdict == expected
    else:
        assert refusal((CASES / name).read_bytes()).event == expected["event"]


@every_game
def test_it_is_written_as_utf8_with_one_event_to_a_line(record):
    text = write_bytes(record).decode()
    lines = [json.loads(line.rstrip(",")) for line in text.splitlines() if '"type"' in line]
    assert lines == json.loads(text)["events"] and "陽菜" in text


@every_game
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff", "\ufeff\ufeff"], ids=len)
def test_a_file_that_an_editor_saved_again(record, encoding, mark):
    text = json.dumps(write_fields(record), indent="\t", sort_keys=True, ensure_ascii=False)
    assert read_bytes((mark + text.replace("\n", "\r\n")).encode(encoding)).record == record


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_words_and_keys_in_another_letter_case(game, case):
    record = random_game(game, ["1", "2"], 1)
    text = write_bytes(record).decode().replace(record.id, "3")
    loaded = read_bytes(case(text).encode()).record
    assert (loaded.game, loaded.options, loaded.events) == (
        record.game,
        record.options,
        record.events,
    )


def test_unknown_keys_are_ignored_and_null_counts_as_absent():
    events = [
        {"as": None, "guarded": None, "note": [{}]} | e for e in json.loads(saved())["events"]
    ]
    players = [{"name": "Ada", "bot": None, "age": 9}, {"name": "Ada", "bot": "EXPERT"}]
    options = {"board": "atlas", "checking": None, "speed": 3}
    absent = dict.fromkeys(["seed", "id", "started", "finished", "drafting", "hinted"])
    record = read_bytes(
        saved(events=events, players=players, options=options, x=1, **absent)
    ).record
    assert record.events == RECORDS["rolling-america"].events
    assert record.players == (Player("Ada"), Player("Ada", "expert"))
    assert (record.options["checking"], record.seed, record.id) == ("strict", None, None)
    assert read_bytes(saved(options=None, events=[])).record.options["board"] == "classic"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "not a Dicetrip game"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (saved()[:-9], "not valid JSON"),
        (saved() + b"{}", "not valid JSON"),
        (saved(format="chess"), "not a Dicetrip game"),
        (saved(version=4, game="go", events=3), "newer version"),
        (saved(version=0), '"version"'),
        (saved(version=True), '"version" must be a whole number, not true'),
        (saved(version="1"), '"version" must be a whole number'),
        (saved(game="go"), '"go" is not a game'),
        (saved(game="囲碁"), '"囲碁" is not a game'),
        (saved(game="\x9b\n"), r'"\u009b\n" is not a game'),
        (saved(options=[]), '"options" must be an object'),
        (saved(options={"board": "mars"}), '"mars" is not a choice for "board"'),
        (saved(players=[]), "1 to 32 players, not 0"),
        (saved(players=[{"name": "A"}] * 33), "1 to 32 players, not 33"),
        (saved("dodge-dice", players=[{"name": "A"}]), "2 to 6 players, not 1"),
        (saved("dodge-dice", players=[{"name": "A"}] * 7), "2 to 6 players, not 7"),
        (saved(players=["Ada"]), '"players"'),
        (saved(players=[{"name": "Ada"}, {}]), 'Seat 1: "name" is missing'),
        (saved(players=[{"name": ""}]), "1 to 40 characters"),
        (saved(players=[{"name": "x" * 41}]), "1 to 40 characters"),
        (saved(players=[{"name": "\ud800"}]), "broken character"),
        (saved(players=[{"name": "A", "bot": "genius"}]), "not a bot's level"),
        (saved(players=[{"Name": "A", "NAME": "B"}]), "twice"),
        (saved(seed=True), '"seed" must be a whole number'),
        (saved(seed=1.5), '"seed" must be a whole number'),
        (saved(seed=float("nan")), "NaN is no number"),
        (saved(seed=7).replace(b'"seed": 7', b'"seed": ' + b"7" * 5000), "too many digits"),
        (saved(started="yesterday"), '"started" must be a time'),
        (saved(events=None), '"events" is missing'),
        (saved()[:-1] + b', "game": "dodge-dice"}', 'The key "game" appears twice'),
        (saved(x={"a": 1}).replace(b'"a": 1', b'"a": 1, "\\u0061": 1'), '"a" appears twice'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_outside_the_events(data, cause):
    found = refusal(data)
    assert cause in found.cause and found.event is None


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("3", "must be an object"),
        ('{"player": 1}', '"type" is missing'),
        ('{"type": "pass", "player": 1}', '"pass" is not an event of Dodge Dice'),
        ('{"type": "skip", "player": true}', "not true"),
        ('{"type": "skip", "player": 1.0}', "not 1.0"),
        ('{"type": "skip", "player": "1"}', 'not "1"'),
        ('{"type": "skip", "player": 1, "player": 1}', "twice"),
        ('{"type": "skip", "player": 1, "x": [{"a": 1, "a": 1}]}', "twice"),
        ('{"type": "roll", "player": 1}', '"dodge" is missing'),
    ],
)
def test_a_fault_in_an_event_is_located(event, cause):
    def after_a_skip(second):
        events = saved("dodge-dice", events=[{"type": "skip", "player": 0}, "?"])
        return events.replace(b'"?"', second.encode())

    # Having met the right event must not let its look-alike through.
    read_bytes(after_a_skip('{"type": "skip", "player": 1}'))
    found = refusal(after_a_skip(event))
    assert cause in found.cause and found.event == 1


def test_the_limit_of_size(tmp_path):
    path = tmp_path / "big.dicetrip"
    path.write_bytes(saved().rjust(MOST_BYTES))
    assert read_file(path).record == RECORDS["rolling-america"]
    path.write_bytes(saved().ljust(MOST_BYTES + 1))
    with pytest.raises(BadRecord, match="4 MiB"):
        read_file(path)


def test_the_limit_of_events():
    roll = {"type": "roll", "dodge": ["red"] * 8, "action": "double"}
    events = [e | {"player": seat} for seat in (0, 1) for e in (roll, {"type": "keep"})] * 5000
    events[0] = events[0] | {"penalty": "blue"}
    assert read_bytes(saved("dodge-dice", events=events)).state.rolls == 10_000
    assert "20,000 events" in refusal(saved("dodge-dice", events=[*events, events[4]])).cause


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}"), ('[[],"\\"]",', "]")])
def test_the_limit_of_nesting(opening, closing):
    def nested(depth):
        inner = opening * (depth - 2) + "[]" + closing * (depth - 2)
        return saved(x="?").replace(b'"?"', inner.encode())

    assert read_bytes(nested(32)).record == RECORDS["rolling-america"]
    for depth in (33, 50_000):
        assert "32 deep" in refusal(nested(depth)).cause


def test_a_flood_of_small_parts_is_refused_but_punctuation_in_text_is_not():
    assert "300,000" in refusal(saved(x=[[]] * 300_000)).cause
    assert read_bytes(saved(x='\\"[{:' * 300_000)).record == RECORDS["rolling-america"]


def test_a_name_is_measured_in_characters():
    assert read_bytes(saved(players=[{"name": "🎲" * 40}], events=[])).record.names == ("🎲" * 40,)


@every_game
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(choices=st.binary(min_size=12, max_size=12), cut=st.integers(0, 900), noise=st.binary())
def test_damage_is_read_or_refused_and_nothing_else(record, choices, cut, noise):
    data = write_bytes(record)
    check(mutated(data, choices))
    check(data[:cut] + noise + data[cut + len(noise) :])
