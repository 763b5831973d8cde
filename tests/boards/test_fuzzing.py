import os
import subprocess
import sys
from importlib.util import find_spec
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.fuzz import maps


@pytest.mark.parametrize("path", sorted(maps.SAMPLES.glob("*.svg")), ids=lambda path: path.stem)
@pytest.mark.parametrize("count", [2, pytest.param(60, marks=pytest.mark.soak)])
def test_a_damaged_map_gives_a_board_or_a_sentence(path, count):
    for seed in range(count):
        maps.check(maps.mutated(path.read_bytes(), Random(f"{path.stem}{seed}").randbytes(16)))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text("0011259 ,.-+eEMmLlHVvCcSsQqTtAaZz", max_size=60))
def test_any_path_data_is_read_or_skipped(text):
    maps.check_path(b"1 2" + text.encode())


@pytest.mark.soak
@pytest.mark.skipif(find_spec("atheris") is None, reason="needs the fuzz dependency group")
def test_atheris_finds_nothing_in_half_a_minute(tmp_path):
    command = [sys.executable, maps.__file__, "-max_total_time=30"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert done.returncode == 0 and b"DONE" in done.stderr, done.stderr[-3000:]
