"""Fuzzes the importer of SVG maps with atheris.

uv run --group fuzz python -m tools.fuzz.maps -max_total_time=120
"""

import re
from functools import cache
from pathlib import Path

from tools.fuzz.fuzzer import fuzz

SAMPLES = Path(__file__).parents[2] / "tests" / "data" / "maps"
ODD_NUMBERS = (
    b"0 -0 1e-320 1e-7 .01 99.99 -300 5000 1e6 1e11 1e308 1e999 nan 50% 2em - 1.2.3".split()
)
ODD_VALUES = [
    *(
        b"",
        b"none",
        b"inherit",
        b"#tile",
        b"url(#x)",
        b"rgb(1e999,,)",
        b"ocean",
        b"Alder",
        b"_xD800_",
    ),
    *(b"scale(0)", b"scale(1e-9 1)", b"rotate(33 1)", b"skewX(90)", b"matrix(1)", b"translate(9%)"),
    *(
        b"M0 0H9V9Z",
        b"M0 0 400 300 400 0 0 300z",
        b"M1 1A9 9 0 1 1 1 1.001z",
        b"M0 0zzt1 1s1 1 1 1",
    ),
]
_NUMBER, _VALUE = re.compile(rb"\d+"), re.compile(rb'(?<==")[^"]*')


def check(data: bytes) -> None:
    """Any input is refused in a sentence, or gives a board that can be saved and read."""
    # Imported late, so that atheris can instrument them.
    from dicetrip.boards.files import BadBoard, read_bytes, write_bytes
    from dicetrip.boards.svg.importing import import_svg

    try:
        board = import_svg(data, "Fuzzed")
    except BadBoard as refusal:
        # The importer's own refusals say what to do. Others are of a board that it made badly.
        assert re.fullmatch(r".+\. [A-Z].+\.", str(refusal)) and "kB" not in str(refusal), refusal
        return
    sizes = [*map(len, board.regions.values())]
    assert max(sizes) - min(sizes) <= 2
    assert read_bytes(write_bytes(board)) == board


def check_path(data: bytes) -> None:
    """Any path data draws nothing, or finite corners."""
    import numpy as np

    from dicetrip.boards.svg.path_data import PathReader

    if subpaths := PathReader().read("M" + data.decode("latin-1")):
        assert np.isfinite(subpaths.corners).all() and subpaths.starts[0] == 0


def mutated(sample: bytes, choices: bytes) -> bytes:
    """The sample with a number or a value replaced for every four bytes: it is still XML."""
    for start in range(0, len(choices) - 3, 4):
        high, low, value, kind = choices[start : start + 4]
        pattern, odd = (_NUMBER, ODD_NUMBERS) if kind % 2 else (_VALUE, ODD_VALUES)
        if places := [*pattern.finditer(sample, sample.index(b"<svg"))]:
            place = places[(high * 256 + low) % len(places)]
            sample = sample[: place.start()] + odd[value % len(odd)] + sample[place.end() :]
    return sample


@cache
def samples() -> list[bytes]:
    return [path.read_bytes() for path in sorted(SAMPLES.glob("*.svg"))]


def _one_input(data: bytes) -> None:
    check_path(data)
    check(data)
    if 4 < len(data) < 32:
        check(mutated(samples()[data[0] % len(samples())], data[1:]))


if __name__ == "__main__":
    fuzz(_one_input, samples, "dicetrip.boards.svg")
