"""No worker touches a page. One that does crashes only when it is held up at the wrong moment."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

# It ends by itself, even if the tests are killed.
_SPIN = "import time\nwhile time.process_time() < 60: pass"


@pytest.fixture
def busy_cores():
    with ExitStack() as stack:
        for _ in range(2):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", _SPIN]))
            stack.callback(process.kill)
        yield


@pytest.mark.soak
@pytest.mark.parametrize(("kind", "seconds"), [("task", 20), ("review", 15), ("preview", 10)])
def test_pages_may_be_deleted_while_their_work_runs(busy_cores, kind, seconds):
    command = [sys.executable, "-m", "tests.safety.deleted_pages", kind, str(seconds)]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "survived\n"), done.stderr
    assert "Traceback" not in done.stderr and "thread" not in done.stderr
