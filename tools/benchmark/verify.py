"""`dicetrip verify`, against a process that only parses the same files."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from dicetrip.bots.simulation import Simulation
from dicetrip.match.writing import write_bytes
from tools.benchmark.figures import Figure

_GAMES = 1000
_ROUNDS = 7
_PARSE = """
import json, sys
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        json.load(file)
"""


def verify(folder: Path) -> list[Figure]:
    games = Simulation("rolling-america", ("easy",), _GAMES, seed=1)
    files = [f"{number}.dicetrip" for number in range(_GAMES)]
    for number, name in enumerate(files):
        (folder / name).write_bytes(write_bytes(games.play(number)))

    def run(*arguments: str) -> float:
        began = perf_counter()
        command = [sys.executable, *arguments, *files]
        subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        return (perf_counter() - began) * 1000

    pairs = [(run("-m", "dicetrip", "verify"), run("-c", _PARSE)) for _ in range(1 + _ROUNDS)]
    ours, parsing = map(median, zip(*pairs[1:], strict=True))
    return [Figure(f"Verify {_GAMES:,} solo games", ours, "ms", parsing, 10, 5, relative=True)]
