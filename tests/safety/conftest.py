import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from dicetrip.match.writing import write_bytes
from tests.games import random_game


class Program:
    """Dicetrip in a process of its own. See puppet.py."""

    def __init__(self, seed, arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.safety.puppet", seed, *map(str, arguments)],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def tell(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)

    def do(self, *command):
        """Returns what the window shows afterwards."""
        self.tell(*command)
        answer = self.process.stdout.readline()
        assert answer, f"The program has ended, with status {self.process.wait()}."
        return SimpleNamespace(**json.loads(answer))

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition(sight := self.do("look")):
            assert time.monotonic() < deadline, sight
            time.sleep(0.05)
        return sight

    def kill(self):
        with self.process:
            self.process.kill()


@pytest.fixture(scope="session")
def byte_code(tmp_path_factory):
    return tmp_path_factory.mktemp("byte code")


@pytest.fixture
def processes(monkeypatch, byte_code):
    """Sets the environment for the processes that a test starts."""
    if os.environ.get("PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE")
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(byte_code))
    # For what killed programs leave behind. A socket's path must be shorter than tmp_path is.
    with tempfile.TemporaryDirectory() as short:
        monkeypatch.setenv("TMPDIR", short)
        yield


@pytest.fixture
def start(processes):
    programs = []

    def start(*arguments):
        programs.append(Program(f"program {len(programs)}", arguments))
        return programs[-1]

    yield start
    for program in programs:
        program.kill()


@pytest.fixture
def game_file(tmp_path):
    """Writes a game that has just begun."""

    def game_file(game_id="rolling-america", name="game", seed=1):
        path = tmp_path / f"{name}.dicetrip"
        path.write_bytes(write_bytes(random_game(game_id, 2, seed, events=1)))
        return path

    return game_file
