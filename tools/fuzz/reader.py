"""Fuzzes the record reader with atheris.

    uv run --group fuzz python tools/fuzz/reader.py -max_total_time=120

Other arguments go to libFuzzer too. An input that fails is saved as `crash-...`; give that file
as the argument to repeat it.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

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


def main() -> None:
    import atheris

    samples = [path.read_bytes() for path in sorted(SAMPLES.glob("*.dicetrip"))]
    with atheris.instrument_imports(include=["dicetrip"]):
        check(samples[0])

    def one_input(data: bytes) -> None:
        check(data)
        if 0 < len(data) < 32:
            check(mutated(samples[data[0] % len(samples)], data[1:]))

    arguments = sys.argv
    if all(argument.startswith("-") for argument in arguments[1:]):
        # libFuzzer adds what it finds to the first folder, and only reads the second.
        arguments = [*arguments, tempfile.mkdtemp(prefix="dicetrip-fuzz-"), str(SAMPLES)]
    atheris.Setup(arguments, one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
