import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from statistics import mean, stdev

import pytest

from dicetrip.cli import main
from dicetrip.match.reading import read_file

COMMAND = [sys.executable, "-m", "dicetrip", "simulate"]
QUICK = ["dodge-dice", "--bots", "easy,normal"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs affinity, /proc or a pty")


def simulate(*arguments, **options):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done


def kept(folder):
    return [read_file(file) for file in sorted(folder.iterdir())]


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("dodge-dice", ["expert", "easy", "normal"], {}),
        ("rolling-america", ["easy", "easy"], {"board": "atlas", "checking": "strict"}),
    ],
)
def test_the_figures_are_those_of_the_records_kept(tmp_path, game, bots, options):
    board = ["--board", options["board"]] if options else []
    done = simulate(
        game, "--bots", ",".join(bots), "--games", "5", *board, "--out", tmp_path / "new", "--json"
    )
    line, games = json.loads(done.stdout), kept(tmp_path / "new")
    assert done.stderr == ""
    assert list(line) == ["games", "seats", "seconds"]
    assert line["games"] == len({record.events for record, _ in games}) == 5
    assert all(state.finished and record.options == options for record, state in games)
    assert line["seats"] == [
        {
            "bot": bot,
            "mean_score": mean(state.scores[seat] for _, state in games),
            "win_share": pytest.approx(
                mean((seat in s.winners) / len(s.winners) for _, s in games)
            ),
        }
        for seat, bot in enumerate(bots)
    ]


@linux_only
def test_one_seed_gives_one_result_on_any_number_of_cores(tmp_path):
    cores = os.sched_getaffinity(0)
    if len(cores) == 1:
        pytest.skip("needs two cores")

    def play(folder, seed, cores):
        arguments = ["--games", "5", "--seed", seed, "--out", tmp_path / folder, "--json"]
        done = simulate(
            *["dodge-dice", "--bots", "easy,normal,expert", *arguments],
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
            env=os.environ | {"PYTHONHASHSEED": str(len(cores))},
        )
        return json.loads(done.stdout)["seats"], [r.events for r, _ in kept(tmp_path / folder)]

    on_one = play("one", "7", {min(cores)})
    assert on_one == play("all", "7", cores)
    assert on_one != play("other", "8", {min(cores)})


def test_another_simulation_adds_to_a_folder(tmp_path):
    for bots in ("easy,easy", "easy,normal"):
        simulate("dodge-dice", "--bots", bots, "--games", "1", "--seed", "1", "--out", tmp_path)
    assert len(kept(tmp_path)) == 2


def test_the_table_has_confidence_intervals_and_qt_is_not_imported(tmp_path):
    traced = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = simulate(*QUICK, "--games", "10", "--seed", "3", "--out", tmp_path, env=traced)
    assert "numpy" in done.stderr
    assert "PySide6" not in done.stderr
    assert done.stdout.startswith("Dodge Dice: 10 games from seed 3, in ")

    games = kept(tmp_path)
    scores = [state.scores[0] for _, state in games]
    margin = 2.262 * stdev(scores) / 10**0.5
    wins = sum(state.winners == (0,) for _, state in games)
    wilson = [(0, 27.8), (1.8, 40.4), (5.7, 51), (10.8, 60.3), (16.8, 68.7), (23.7, 76.3)][wins]
    row = [float(figure) for figure in re.findall(r"-?\d+\.\d+", done.stdout.splitlines()[3])]
    expected = [mean(scores), mean(scores) - margin, mean(scores) + margin, 10 * wins, *wilson]
    assert row == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dodge-dice", "--bots", "easy"], "2 to 6 players"),
        (["rolling-america", "--bots", "easy", "--target", "50"], "no target"),
        (["dodge-dice", "--bots", "easy,easy", "--target", "75"], "one of 50, 100, 150"),
        (["dodge-dice", "--bots", "easy,easy", "--head-starts", "5,0"], "for each bot: 0, 10, 20"),
        (["dodge-dice", "--bots", "easy,easy", "--head-starts", "10"], "for each bot"),
        (["rolling-america", "--bots", ",".join(["easy"] * 33)], "1 to 32 players"),
        ([*QUICK, "--board", "atlas"], "no board"),
        ([*QUICK, "--out", ""], "--out"),
    ],
)
def test_wrong_usage(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *arguments, "--games", "1"])
    assert cause in capsys.readouterr().err


def test_a_file_in_place_of_the_folder_is_reported_and_left_alone(tmp_path, capsys):
    file = tmp_path / "notes"
    file.write_text("mine")
    assert main(["simulate", *QUICK, "--games", "1", "--out", str(file)]) == 1
    assert "It is a file, not a folder." in capsys.readouterr().err
    assert file.read_text() == "mine"


@pytest.fixture
def under_way(request):
    """A long simulation on a terminal, its workers, and a function that reads what it shows."""
    screen, terminal = os.openpty()
    command = [*COMMAND, *QUICK, "--games", "100000000"]
    # A shell's background job would pass on that it ignores Ctrl+C.
    on_found = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    process = subprocess.Popen(
        command, stderr=terminal, start_new_session=True, preexec_fn=on_found
    )
    for tidy in (lambda: os.close(screen), process.wait, process.kill):
        request.addfinalizer(tidy)
    os.close(terminal)
    shown = b""
    while not re.search(rb"\[\.+\] +[1-9]\d*/100000000", shown):
        shown += os.read(screen, 4096)
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    workers = [int(c) for c in children if "spawn_main" in Path(f"/proc/{c}/cmdline").read_text()]

    def the_rest():
        rest = b""
        with suppress(OSError):  # Raised once every process has let go of the terminal.
            while True:
                rest += os.read(screen, 4096)
        return rest.decode()

    return process, workers, the_rest


@linux_only
def test_every_core_works_with_one_thread_until_ctrl_c(under_way):
    process, workers, the_rest = under_way
    assert len(workers) == len(os.sched_getaffinity(0))
    assert all(len(list(Path(f"/proc/{worker}/task").iterdir())) == 1 for worker in workers)
    os.killpg(process.pid, signal.SIGINT)
    assert not re.search("[A-Za-z]", the_rest())
    assert process.wait() == 130


@linux_only
def test_a_lost_worker_is_reported(under_way):
    process, workers, the_rest = under_way
    os.kill(workers[0], signal.SIGKILL)
    assert the_rest().rstrip().endswith("one of its processes ended early.")
    assert process.wait() == 1


@linux_only
def test_workers_end_quietly_when_the_command_is_killed(under_way):
    process, _, the_rest = under_way
    process.kill()
    assert "Traceback" not in the_rest()
