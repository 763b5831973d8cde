"""Whole games against real Orca, by a player who knows only what was heard."""

import re
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.rules.america.events import Cross, Write
from dicetrip.rules.dodge.events import Ignore, Roll
from dicetrip.storage.settings import Settings
from dicetrip.ui.shell.preferences import BOT_PACE
from tests.by_ear.orca import listening_to
from tests.fifty_states import NAMES
from tests.packaging.desktop import eventually, linux_only
from tests.ui.positions import dodge

pytestmark = [pytest.mark.soak, linux_only]

# In words a minute. Where bots must wait for the voice, it speaks as a real one might.
REAL, HASTY = 300, 2000
CODES = {name: code for code, name in NAMES.items()}


@pytest.fixture(params=[43, 48], ids="Orca {}".format)
def listen(request, home, tmp_path):
    @contextmanager
    def listen(*arguments, speed=HASTY):
        log = tmp_path / "heard.log"
        with listening_to(request.param, arguments, home, log, speed) as listener:
            yield listener
            assert [words for words, _ in listener.lines() if re.search("[<>✓·]", words)] == []

    return listen


def finished_game(home):
    def saved():
        records = [read_file(path).record for path in home.glob("games/*.dicetrip")]
        return [record for record in records if record.state_after().finished]

    return eventually(saved)[0]


def said_once(ada, pattern):
    """Each utterance with this in it, none of which was cut off or came twice in a row."""
    found = [line for line in ada.lines() if re.search(pattern, line[0])]
    assert found and all(whole for _, whole in found)
    said = [words for words, _ in found]
    assert [one for one, other in pairwise(said) if one == other] == []
    return said


def check_the_result(ada, result, record, unit):
    state, names = record.state_after(), record.names
    assert all(names[seat] in result.partition("Final scores")[0] for seat in state.winners)
    assert re.search("wins!|share the win!", result)
    rows = [
        rf"{name}, (\w+ bot, )?{score} {unit}"
        for name, score in zip(names, state.scores, strict=True)
    ]
    assert all(re.search(row, result.replace("−", "-").replace("minus ", "-")) for row in rows)
    for seat in sorted(range(len(names)), key=state.places.__getitem__):
        ada.tab_to(rf"{names[seat]}, .*\d {unit}")
    ada.tab_to("Play again")


def test_rolling_america_from_the_start_screen_to_the_winner(listen, home):
    with listen() as ada:
        ada.hear("Press Tab to choose a game")
        ada.tab_to("^Rolling America")
        ada.ask("Return", "New game of Rolling America, for Player 1")
        ada.tab_to("Add a bot")
        ada.ask("space", "Robin is player 2: Normal bot")
        ada.tab_to("Name of player 1")
        assert "combo box" in ada.tab_to("Who plays seat 2")
        assert "radio button" in ada.tab_to("Classic")
        ada.tab_to("Start the game")
        ada.ask("Return", "Click Roll or press Space")
        ada.ask("4", "That can't be done now")
        heard = ada.ask("space", r"Round 1 of 8\. Roll 1 of 3: .* Page Down")
        ada.ask("F6", r"Round 1 of 8\. .* Bag: .* Guard, 3 left")
        ada.ask("F7", r"Scores\. Player 1, 0 filled")
        ada.ask("t x", "Texas, green, blank")
        ada.ask("F8", r"Texas has 4 neighbors\. Blank: Arkansas, Louisiana, New Mexico, and Okl")

        chosen, prompt = [], "lit state|to go on|to pass|Final scores"
        while "Final scores" not in heard:
            if "lit state" in heard:
                chosen.append(
                    CODES[re.search(r"([A-Z][\w ]+), \w+, blank", ada.ask("Next", ", blank"))[1]]
                )
                heard = ada.ask("Return", prompt)
            else:
                heard = ada.ask("6" if "to pass" in heard else "space", prompt)

        record = finished_game(home)
        seat = record.names.index("Player 1")
        moves = [e for e in record.events if isinstance(e, Write | Cross) and e.player == seat]
        assert chosen == [e.states[0] if isinstance(e, Write) else e.state for e in moves]
        rolls = [event.dice for event in record.events if hasattr(event, "dice")]
        told = [re.search(r"of 3: (.*?)\.", words)[1] for words in said_once(ada, r"of 3: ")]
        assert told == [" and ".join(f"{color} {value}" for color, value in dice) for dice in rolls]
        assert len(said_once(ada, "Page Down")) == len(said_once(ada, "Final scores")) == 1
        check_the_result(ada, heard, record, "X")


def test_dodge_dice_against_bots_who_wait_for_the_voice(listen, home, tmp_path):
    players = (Player("Ada"), Player("Robin", "easy"), Player("Dot", "easy"))
    path = tmp_path / "game.dicetrip"
    path.write_bytes(write_bytes(replace(dodge(players=3), players=players)))
    Settings(home)[BOT_PACE] = "fast"
    with listen(path, speed=REAL) as ada:
        ada.hear("Space: Roll")
        ada.ask("i", "You can ignore only")
        ada.ask("space", "Penalty die: .* Ada is safe.* I: Ignore")
        ada.ask("F6", r"Round 1\. Penalty die: .* Ada has 3 chips")
        ada.ask("F7", r"Scores\. Ada, 0 points")
        ada.ask("F5", "Ada is safe.* I: Ignore")
        begun, prompt = len(ada.lines()), r"Space: |Give \d|Final scores"
        heard = ada.ask("i", prompt)
        while "Final scores" not in heard:
            # A bot that may yet keep or ignore its roll has more to say.
            if re.search(r"(Robin|Dot) is safe", heard):
                heard = ada.hear(prompt)
                continue
            give = re.search(r"(\d): Give", heard)
            heard = ada.ask(give[1] if give else "space", prompt)

        record, game = finished_game(home), ada.lines()[begun:]
        assert record.events[1] == Ignore(0)
        rolls = [event for event in record.events[1:] if isinstance(event, Roll)]
        told = [re.search(r"Action die: (\w+)", words) for words, _ in game]
        assert [match[1].lower() for match in told if match] == [roll.action for roll in rolls]
        # Nothing was cut off or kept waiting, and the focus never moved.
        assert all(whole and "button" not in words for words, whole in game)
        assert all(words != "Dodge Dice." for words, _ in game)
        check_the_result(ada, heard, record, "point")


KEYS = {"Space": "space", "S": "s", "I": "i"}


@pytest.mark.parametrize(("game", "steps"), [("Rolling America", 13), ("Dodge Dice", 9)])
def test_every_step_of_a_guided_game_is_heard(listen, game, steps):
    with listen() as ada:
        ada.hear("Press Tab to choose a game")
        ada.tab_to(f"Guided game of {game}")
        prompt = "By keyboard: |You're ready"
        heard = ada.ask("Return", prompt)
        while told := re.search(r"By keyboard: (?:type (\w)(\w), then Enter|(\w+))", heard):
            first, second, key = told.groups()
            keys = KEYS.get(key, key) if key else f"{first.lower()} {second.lower()} Return"
            heard = ada.ask(keys, prompt)
        numbers = [re.search(r"Step (\d+)", words)[1] for words in said_once(ada, r"Step \d+ of")]
        assert numbers == [str(step + 1) for step in range(steps)]
        assert len(said_once(ada, "You're ready")) == 1
