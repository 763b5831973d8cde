"""A solo result against par. No test knows what a bot scores, since that may change."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QVariantAnimation

from dicetrip.bots import brain_for
from dicetrip.bots.par import par_for
from dicetrip.match.match import Match
from dicetrip.match.record import Player
from dicetrip.present.par import Award, placing
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.table.confetti import Confetti
from tests.games import new_game, random_game
from tests.ui.coming_back import share
from tests.ui.driver import Key, award_of, choose, open_record, par_of, press, wait_until
from tests.ui.ears import announcements, sounds
from tests.ui.positions import AMERICA


@pytest.fixture(scope="module")
def experts_game():
    """Played by a person."""
    match = Match(new_game(AMERICA, 1, 7))
    while not match.finished:
        match.roll()
        if (state := match.view(0).state).to_act:
            match.play(0, *brain_for(AMERICA).choose(state, 0, "expert", Random(0)))
        match.confirm(0)
    return match.record


@pytest.fixture
def cues(qapp):
    with sounds() as heard:
        yield heard


def finish(window, record):
    page = open_record(window, replace(record, drafting=(0,), finished=None))
    press(Key.Key_Space)
    return page


@pytest.mark.parametrize(
    ("score", "award", "reached", "words"),
    [
        (4, Award.CUP, 3, "You beat the Expert!"),
        (5, Award.CUP, 3, "You matched the Expert!"),
        (6, Award.SILVER, 2, "Silver: you beat Normal!"),
        (13, Award.BRONZE, 1, "Bronze: you matched Easy."),
        (14, Award.NONE, 0, "The bots did better"),
    ],
)
def test_the_award_is_for_the_strongest_bot_reached(score, award, reached, words):
    par = {"easy": 13, "normal": 9, "expert": 5}
    placed = placing(new_game(AMERICA, 1, 7), score, par)
    assert placed.award is award and placed.remark.startswith(words)
    assert sum(rung.reached for rung in placed.rungs) == reached


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": (Player("Robin", "expert"),)}, "Only a person wins"),
        ({"real_dice": True, "seed": None}, "A game with real dice wins no"),
        ({"replayed": True}, "Only a first game with these dice wins"),
    ],
)
def test_a_game_that_sets_no_record_wins_no_cup(window, experts_game, change, words):
    page = open_record(window, replace(experts_game, **change))
    wait_until(lambda: par_of(page))
    assert page.ending.par.remark.text().startswith(words) and award_of(page) is Award.NONE


def test_the_experts_moves_win_the_cup_once_the_xs_are_counted(launch, experts_game, cues):
    page = finish(launch(animated=True), experts_game)
    page.revealing.findChild(QVariantAnimation).pause()
    assert not page.ending.par.findChild(BackgroundTask).busy and par_of(page) is None
    assert not page.ending.par.isVisible() and award_of(page) is Award.NONE
    assert "win" not in cues

    page.revealing.skip()
    wait_until(lambda: par_of(page))
    assert page.ending.par.remark.text().startswith("You matched the Expert!")
    assert award_of(page) is Award.CUP
    assert cues.count("win") == 1 and page.findChild(Confetti).isVisible()

    # Par depends on the rolls alone, and not on the moves or on where the rolls came from.
    other = replace(random_game(AMERICA, 1, 7), seed=None, real_dice=True)
    again = par_for(other, lambda done, steps: None)
    assert [rung.score.split()[0] for rung in page.ending.par.ladder.rungs] == [
        *map(str, again.values())
    ]


def test_following_every_hint_is_neither_cheered_nor_flawless(window, experts_game, cues):
    with announcements() as heard:
        page = finish(window, replace(experts_game, hinted=True))
        wait_until(lambda: heard and "Par on these dice: Easy bot: " in heard[-1])
    assert heard[-1].endswith("Only a game without help wins a medal or the cup.")
    assert award_of(page) is Award.NONE and "win" not in cues
    choose(window, "Review the Game")
    wait_until(lambda: window.page.scene.findings)
    assert window.page.takeaways.lines[0].heading.text() == "No mistakes, with help"


def test_a_game_with_rivals_has_a_winner_and_no_par(window, cues):
    page = finish(window, random_game(AMERICA, 2, 7))
    assert page.ending.par is None and award_of(page) is Award.CUP and "win" in cues


def test_a_copied_par_is_set_against_the_xs_that_a_head_start_hides(window):
    record = random_game(AMERICA, [Player("Kid", head_start=10)], 7)
    copied = share(open_record(window, record), "Copy result")
    assert f"Without the head start: {record.state_after().xs[0]} Xs\nPar on these" in copied
