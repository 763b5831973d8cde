import json
import subprocess
import sys

import pytest

from dicetrip.cli import main
from tests.fifty_states import NAMES, STATES

RED_STOP = {"type": "roll", "player": 0, "penalty": "red", "dodge": ["blue"] * 8, "action": "stop"}
TRIPLE = RED_STOP | {"dodge": ["red"] * 8, "action": "triple"}
GIVE = TRIPLE | {"action": "give"}
KEEP = {"type": "keep", "player": 0}
DICE = {"type": "roll", "dice": [{"color": "blue", "value": 3}, {"color": "wild", "value": 6}]}


@pytest.fixture
def save(tmp_path):
    def save(game, events, names=("Ada", "Bo"), file="game.dicetrip"):
        players = [{"name": name} for name in names]
        record = {"format": "dicetrip", "version": 1, "game": game, "players": players}
        (tmp_path / file).write_text(json.dumps(record | {"events": events}))
        return str(tmp_path / file)

    return save


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([*arguments, "--json"])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize(
    ("game", "events", "player", "hinted"),
    [
        ("dodge-dice", [], 0, [{"type": "roll", "player": 0}]),
        ("dodge-dice", [TRIPLE], 0, [{"type": "ignore", "player": 0}]),
        ("dodge-dice", [GIVE], 0, [{"type": "keep", "player": 0, "give_to": 1}]),
        ("dodge-dice", [RED_STOP, KEEP], 1, [{"type": "roll", "player": 1}]),
        ("dodge-dice", [TRIPLE, KEEP], None, []),
        ("rolling-america", [], None, []),
    ],
)
def test_the_json_line(save, run, game, events, player, hinted):
    file = save(game, events)
    status, (line,) = run("hint", file)
    expected = line.pop("expected")
    reason, instead_of = line.pop("reason"), line.pop("instead_of")
    assert (reason, instead_of) == ("", []) if player is None else reason.endswith(".")
    assert (status, line) == (0, {"file": file, "player": player, "events": hinted, "risk": {}})
    assert expected is None if player is None else 0 < expected <= 1


def test_rolling_america_hints_resolve_each_seats_dice_in_turn(save, run):
    events = [DICE]
    for seat in (0, 1):
        _, (line,) = run("hint", save("rolling-america", events))
        assert line["player"] == seat
        assert sorted(event["die"] for event in line["events"]) == ["blue", "wild"]
        filled = {state for event in line["events"] for state in event["states"]}
        assert set(line["risk"]) == set(STATES) - filled
        assert sum(line["risk"].values()) == pytest.approx(line["expected"], abs=0.005)
        (tempting,) = (event for event in line["instead_of"] if event not in line["events"])
        assert NAMES[tempting["states"][0]] in line["reason"]
        assert run("verify", save("rolling-america", events + line["instead_of"]))[0] == 0
        events += line["events"]
    status, (line,) = run("hint", save("rolling-america", events))
    assert (status, line["player"]) == (0, None)


def test_a_refused_file_gets_verifys_line_and_the_others_their_hints(save, run, tmp_path):
    files = [save("dodge-dice", [KEEP], file="bad"), str(tmp_path / "none"), save("dodge-dice", [])]
    status, lines = run("hint", *files)
    assert status == 1
    assert lines[:2] == run("verify", *files[:2])[1]
    assert lines[2]["player"] == 0


@pytest.mark.parametrize(
    ("game", "events", "words"),
    [
        (
            "dodge-dice",
            [GIVE],
            "{1} should keep and give the penalty to 陽菜. This roll lets you give 40 points",
        ),
        ("dodge-dice", [TRIPLE, KEEP], "The game is over."),
        ("rolling-america", [], "A roll is due, so nobody has a move."),
        ("rolling-america", [DICE], "{1} should write the "),
    ],
)
def test_in_words_names_stay_text(save, capsys, game, events, words):
    file = save(game, events, names=("{1}", "陽菜"))
    assert main(["hint", file]) == 0
    assert capsys.readouterr().out.startswith(f"{file}: {words}")


def test_qt_is_not_imported(save):
    files = [save("dodge-dice", [], file="a"), save("rolling-america", [DICE], file="b")]
    command = [sys.executable, "-X", "importtime", "-m", "dicetrip", "hint", *files]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "numpy" in imports
    assert "PySide6" not in imports
