from dataclasses import replace

import pytest

from dicetrip.match.record import Player
from dicetrip.rules import GAMES
from dicetrip.storage.statistics import DiceCounts
from dicetrip.ui.history.dice_chart import verdict
from tests.games import random_game
from tests.ui.driver import Key, press, tab_to
from tests.ui.history.helpers import CONTROL, at_rest, keep, open_history, words_on


def shown(page):
    career = page.statistics.career
    return [each.value.text() for each in (career.games, career.wins, career.best, career.mean)]


def test_each_player_and_board_has_its_own_figures(home, launch):
    solo = [random_game("rolling-america", [name], n) for n, name in enumerate(("Ada", "ADA"))]
    better, worse = sorted(solo, key=lambda record: record.state_after().scores)
    low, high = (record.state_after().scores[0] for record in (better, worse))
    duel = random_game("dodge-dice", ["Ada", Player("Ada", "easy")], 1)
    end = duel.state_after()
    keep(home, replace(better, hinted=True), worse, duel)
    page = open_history(launch())
    tab_to("Games or statistics")
    press(Key.Key_Right)

    assert low < high and shown(page) == ["2", "–", f"{high} Xs", str(high)]
    assert "set no personal best (1 here)" in words_on(page) and "96 rolled" in words_on(page)
    assert page.statistics.career.plot.points == ((1, low), (2, high))
    assert page.statistics.career.plot.rings == (1,)
    assert "1: " in page.statistics.career.charts[0].bars.accessibleName()
    tab_to("Game and board")
    press(Key.Key_Right)
    assert shown(page)[:3] == ["1", str(int(end.winners == (0,))), f"{end.scores[0]} points"]
    players = tab_to("Players")
    press(Key.Key_Down)
    assert players.currentIndex().data() == "Ada, Easy bot, 1 game"
    assert shown(page)[:3] == ["1", str(int(end.winners == (1,))), f"{end.scores[1]} points"]


def test_figures_follow_deleting_and_undoing(home, launch):
    keep(home, *(random_game("rolling-america", 1, seed) for seed in (1, 2)))
    page = open_history(window := launch())
    page.tabs.setCurrentIndex(1)
    page.tabs.setCurrentIndex(0)
    tab_to("Games")
    press(Key.Key_Delete)
    page.tabs.setCurrentIndex(1)
    assert shown(page)[0] == "1"
    press("z", modifier=CONTROL)
    assert shown(at_rest(window))[0] == "2"


@pytest.mark.parametrize(
    ("seen", "words"),
    [
        ((1, 0, 9, 0, 0, 0), "Too few rolls to tell anything yet."),
        ((10, 8, 12, 9, 14, 7), "Nothing unusual: fair dice stray this far 64 times"),
        (
            (20, 8, 8, 8, 8, 8),
            "Unusual, but it happens: fair dice stray this far about 1 time in 29",
        ),
        ((30, 6, 6, 6, 6, 6), "Very unusual"),
    ],
)
def test_the_verdict_on_the_dice(seen, words):
    (kind,) = GAMES["rolling-america"].dice
    assert verdict(DiceCounts(kind, dict(zip(kind.faces, seen, strict=True)))).startswith(words)
