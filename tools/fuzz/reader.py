"""Fuzzes the record reader with atheris.

uv run --group fuzz python -m tools.fuzz.reader -max_total_time=120
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from tools.fuzz.fuzzer import fuzz

SAMPLES = Path(__file__).parents[2] / "tests" / "data" / "v1"
ODD_VALUES: list[Any] = [
    *(None, True, False, -1, 0, 1, 2, 7, 1.0, 10**30, [], {}, [None], [[]], ["HI", "HI"]),
    *("", "\ud800", "wild", "RED", "hi", "roll", "pass", "keep", "give", "pencil", "dodge-dice"),
    *("end", {"type": "end"}, 3, 10, 50, "150", {"target": 50}, {"name": "A", "head_start": 10}),
    *("0001-01-01T00:00:00", "9999-12-31T23:59:59-23:00"),
]


def check(data: bytes) -> None:
    """Any input is refused in a sentence, or gives a game that can be played on and saved."""
    # Imported late, so that atheris can instrument them.
    from dicetrip.match.match import Match
    from dicetrip.match.reading import BadRecord, read_bytes
    from dicetrip.match.writing import write_bytes

    try:
        loaded = read_bytes(data)
    except BadRecord as refusal:
        assert refusal.cause.endswith(".") and refusal.cause.isprintable(), refusal
        return
    assert read_bytes(write_bytes(loaded.record)) == loaded
    assert Match(loaded.record).record.events == loaded.record.events


def mutated(sample: bytes, choices: bytes) -> bytes:
    """The sample with a value replaced for every four bytes: damage that is still JSON."""
    fields = json.loads(sample)
    if len(choices) % 4 == 1:  # House rules are read only in this version.
        fields["version"] = 3
    places = _places(fields)
    for start in range(0, len(choices) - 3, 4):
        high, low, value, reach = choices[start : start + 4]
        # Half of the damage goes to the set-up, which is short and comes first.
        holder, key = places[(high * 256 + low) % len(places if reach % 2 else places[:30])]
        holder[key] = json.loads(json.dumps(ODD_VALUES[value % len(ODD_VALUES)]))
    return json.dumps(fields).encode()


def _places(holder: Any) -> list[tuple[Any, Any]]:
    places = []
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        places.append((holder, key))
        if isinstance(holder[key], dict | list):
            places += _places(holder[key])
    return places


@cache
def samples() -> list[bytes]:
    return [path.read_bytes() for path in sorted(SAMPLES.glob("*.dicetrip"))]


def _one_input(data: bytes) -> None:
    check(data)
    if 0 < len(data) < 32:
        check(mutated(samples()[data[0] % len(samples())], data[1:]))


if __name__ == "__main__":
    fuzz(_one_input, samples, "dicetrip")
