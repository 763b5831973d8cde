import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest


@pytest.mark.soak
@pytest.mark.skipif(find_spec("atheris") is None, reason="needs the fuzz dependency group")
def test_atheris_finds_nothing_in_twenty_seconds(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "tools.fuzz.browsers", "-max_total_time=20"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path), "PYTHONPATH": str(Path(__file__).parents[2])},
        capture_output=True,
    )
    assert done.returncode == 0 and b"DONE" in done.stderr, done.stderr[-3000:]
