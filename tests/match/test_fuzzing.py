import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tools.fuzz import reader


@pytest.mark.soak
@pytest.mark.skipif(find_spec("atheris") is None, reason="needs the fuzz dependency group")
def test_atheris_finds_nothing_in_half_a_minute(tmp_path):
    command = [sys.executable, reader.__file__, "-max_total_time=30"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert done.returncode == 0 and b"DONE" in done.stderr, done.stderr[-3000:]
