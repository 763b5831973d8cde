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
