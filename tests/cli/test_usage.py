import pytest

from dicetrip import __version__
from dicetrip.cli import main
from tests.games import run_dicetrip

COMMANDS = ("verify", "print", "screenshot", "hint", "simulate")


def test_version():
    done = run_dicetrip("--version")
    assert (done.returncode, done.stdout) == (0, f"Dicetrip {__version__}\n")


def test_help_lists_every_command():
    done = run_dicetrip("--help")
    assert done.returncode == 0 and all(command in done.stdout for command in COMMANDS)


def test_wrong_usage_exits_with_2():
    done = run_dicetrip("verify")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.endswith("required: FILE\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([command, "--help"])
    assert stop.value.code == 0 and f"usage: dicetrip {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--colour", "--colour"),
        ("one two", "two"),
        ("hint", "FILE"),
        ("print game", "-o"),
        ("print -o out", "FILE --blank"),
        ("print game --blank dodge-dice -o out", "not allowed"),
        ("print --blank chess -o out", "chess"),
        ("print game -o out --paper a5", "a5"),
        ("screenshot game -o out --size 0x9", "not a size"),
        ("simulate dodge-dice --bots easy,genius --games 1", "genius"),
        ("simulate dodge-dice --bots easy,easy --games 0", "from 1 up"),
    ],
)
def test_wrong_usage_names_the_cause(line, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert stop.value.code == 2 and cause in capsys.readouterr().err.splitlines()[-1]
