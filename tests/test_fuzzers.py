import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest


@pytest.mark.soak
@pytest.mark.skipif(find_spec("atheris") is None, reason="needs the fuzz dependency group")
@pytest.mark.parametrize(("fuzzer", "seconds"), [("browsers", 20), ("maps", 30), ("reader", 30)])
def test_atheris_finds_nothing(fuzzer, seconds, tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", f"tools.fuzz.{fuzzer}", f"-max_total_time={seconds}"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path), "PYTHONPATH": str(Path(__file__).parents[1])},
        capture_output=True,
    )
    assert done.returncode == 0 and b"DONE" in done.stderr, done.stderr[-3000:]
