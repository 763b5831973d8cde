"""What each of `run.py`'s tasks needs, and what it runs."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from shutil import which

from bootstrap import (
    PYTHON,
    ROOT,
    SCRIPTS,
    SetupError,
    Stamp,
    environment,
    hand_over,
    node,
    say,
    windows_check,
)
from bootstrap.linux import provide_packages
from bootstrap.orca import provide_orca_48
from bootstrap.uv import find_uv

_CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy", "--strict"],
    ["lint-imports"],
]
_PAGE_CHECKS = ("types", "lint")


def play(arguments: list[str]) -> int:
    provide_packages()
    environment.provide()
    Stamp("play").renew()
    return hand_over(PYTHON, "-P", "-m", "dicetrip", *arguments)


def test(arguments: list[str]) -> int:
    provide_packages(testing=True)
    return _pytest(arguments or ["--numprocesses=auto"])


def soak(arguments: list[str]) -> int:
    provide_packages(testing=True, soaking=True)
    try:
        provide_orca_48()
    except SetupError as error:
        say(f"{error} Its tests will be skipped.")
    try:
        environment.provide("fuzz")
    except SetupError:
        say("The fuzzer can't be installed here, so its test will be skipped.")
    environment.provide("train")
    return _pytest(["-m", "soak", "--timeout=7200", *arguments])


def lint(arguments: list[str]) -> int:
    _refuse("lint", arguments)
    provide_packages(linting=True)
    environment.provide("lint")
    failed = []
    for program, *options in _CHECKS:
        name = " ".join([program, *options])
        say(f"== {name}")
        if subprocess.call([str(Path(SCRIPTS, program)), *options], cwd=ROOT) != 0:
            failed.append(name)
    npm = node.provide()
    for script in _PAGE_CHECKS:
        say(f"== npm run {script}")
        if not npm or subprocess.call([npm, "run", "--silent", script], cwd=node.FOLDER) != 0:
            failed.append(f"npm run {script}")
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def bundle(arguments: list[str]) -> int:
    _refuse("bundle", arguments)
    provide_packages(bundling=True)
    environment.provide("bundle")
    os.chdir(Path(ROOT, "packaging"))
    return hand_over(PYTHON, "-m", "bundle")


def wine(arguments: list[str]) -> int:
    if sys.platform != "linux":
        raise SetupError("run.py wine is for Linux. On Windows, use test and bundle.")
    return windows_check.run(arguments) if provide_packages(wine=True) else 1


def system(arguments: list[str]) -> int:
    _refuse("system", arguments)
    return 0 if provide_packages(testing=True, bundling=True) else 1


def train(arguments: list[str]) -> int:
    environment.provide("train")
    os.chdir(ROOT)
    return hand_over(PYTHON, "-m", "tools.train_america", *arguments)


def lock(arguments: list[str]) -> int:
    environment.write_lock(arguments)
    return 0


def _pytest(arguments: list[str]) -> int:
    environment.provide("test")
    if which("chromium"):
        node.provide()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.setdefault("PYTHONHASHSEED", "0")  # Sets keep their order from run to run.
    os.environ["UV"] = find_uv()  # The tests of the wheel install it with this.
    os.chdir(ROOT)
    return hand_over(PYTHON, "-m", "pytest", *arguments)


def _refuse(task: str, arguments: list[str]) -> None:
    if arguments:
        raise SetupError(f"run.py {task} takes no arguments.")
