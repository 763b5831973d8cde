import re
import threading
from dataclasses import replace
from decimal import Decimal
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QThreadPool

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Review
from dicetrip.match.match import Match
from dicetrip.match.record import Player
from dicetrip.present.america.scene import sketch_of
from dicetrip.present.figures import luck_and_skill
from dicetrip.ui.kit.background import _relay
from dicetrip.ui.table.game_ui import game_ui
from tests.games import new_game, random_game, random_move
from tests.ui.driver import (
    Key,
    click,
    costly_moments,
    open_record,
    other_play_on,
    pick,
    press,
    risks_on,
    settle,
    sketched_states,
    states_on,
    tab_to,
)
from tests.ui.ears import announcements
from tests.ui.fitting import assert_unclipped
from tests.ui.practice.helpers import at_ease

AMERICA, DODGE = "rolling-america", "dodge-dice"
NAMES = ("W" * 40, "<b>Bo</b> & {x}")


@cache
def played(game_id):
    return random_game(game_id, NAMES, 5)


def reviewed(window, record, seat=0, *, detailed=False):
    window.shell.review(record, seat)
    at_ease(window)
    if detailed:
        click(window.page, "Details")
    return window.page


def number(words):
    found = re.search(r"\d+\.\d", words)
    return Decimal(found[0] if found else 0)


def shown_sum(page):
    """The start, what luck and the moves gained, and the result."""
    lines = page.figures.sums.text().splitlines()[:4]
    return [number(line) * (-1 if " cost " in line else 1) for line in lines]


def said_on(page):
    return [line.heading.text() for line in page.takeaways.lines if line.isVisible()]


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_every_figure_adds_up_and_nothing_is_clipped(launch, game_id):
    size, record = (960, 500), played(game_id)
    window = launch(size=size)
    page = reviewed(window, record, detailed=True)
    start, luck, skill, result = shown_sum(page)
    end = record.state_after()
    found = brain_for(game_id).review(record.state_after(0), record.events, 0, lambda *_: None)
    good = {AMERICA: -1, DODGE: 100}[game_id]
    for shown, exact in ((luck, found.luck), (skill, found.skill)):
        assert float(shown) == pytest.approx(good * exact, abs=0.151)
    assert skill < 0 and start + (luck + skill) * (1 if good > 0 else -1) == result
    assert result == {AMERICA: end.scores[0], DODGE: 100 * (0 in end.winners)}[game_id]
    assert page.figures.plot.lower_is_better == (game_id == AMERICA)

    told = page.step.explanation
    costs = [number(moment.cost) for moment in costly_moments(page)]
    assert len(costs) > 1 and costs == sorted(costs, reverse=True)
    tab_to("Costliest decisions")
    press(Key.Key_End, Key.Key_Home)
    for cost in costs:
        values = [number(line.figure.text()) for line in (told.advised, told.other)]
        assert abs(values[0] - values[1]) == cost > 0
        assert told.advised.moves.text() != told.other.moves.text()
        assert_unclipped(window, size)
        press(Key.Key_Down)


def test_figures_wait_under_details_and_that_choice_outlasts_a_restart(launch):
    page = reviewed(launch(), played(AMERICA))
    assert not (risks_on(page.board) or page.figures.isVisible())
    assert not page.step.explanation.advised.figure.text()
    click(page, "Details")
    better = risks_on(page.board)
    pick(page, "Risk map", "Risk map: Played")
    assert {} != better != risks_on(page.board) != {}
    page.window().close()
    page = reviewed(launch(), played(AMERICA))
    assert risks_on(page.board) == better and page.figures.isVisible()


@given(*[st.floats(-50, 50)] * 3)
def test_rounding_moves_no_figure_far(start, luck, skill):
    review = Review(start, luck, skill, start + luck + skill, (), (), None)
    parts = luck_and_skill(review, game_ui(AMERICA).words.measure)
    rounded = (parts.start / 10, parts.skill / 10, parts.result / 10)
    assert rounded == pytest.approx((start, skill, review.result), abs=0.051)
    assert parts.luck / 10 == pytest.approx(luck, abs=0.151)


def test_both_plays_are_on_one_map_as_it_was(window):
    record = played(AMERICA)
    table = open_record(window, record)
    click(table, "Review")
    at_ease(window)
    page = window.page
    fork = page.scene.fork
    best = brain_for(AMERICA).judge(fork.state, fork.played).best
    assert sketched_states(page.board) == sketch_of(fork.state, best.moves)
    assert other_play_on(page.board) == sketch_of(fork.state, fork.played)
    rows = {row.code: row for row in states_on(page.board)}
    marks = {code: row.mark for code, row in rows.items() if row.mark}
    assert marks == fork.state.sheets[fork.seat].marks
    assert all("Better: " in rows[code].spoken for code in sketched_states(page.board))
    assert all("Played: " in rows[code].spoken for code in other_play_on(page.board))
    press(Key.Key_Escape)
    assert window.page is table


def test_it_starts_with_the_first_person_and_reviews_any_player(window):
    record = played(DODGE)
    record = replace(record, players=(Player("Bot", "easy"), Player("Ada")))
    page = reviewed(window, record, None, detailed=True)
    assert page.player.currentText().startswith("Ada")
    first = shown_sum(page)
    tab_to("Player")
    press(Key.Key_Up)
    at_ease(window)
    assert first[3] + shown_sum(page)[3] == 100
    assert page.scene.comparison.other.moves[0].player == 0
    press(Key.Key_Down)
    assert page.player.hasFocus() and shown_sum(page) == first


def test_a_player_who_never_used_a_power_is_told_to_and_praised_for_something_else(window):
    match, whim = Match(new_game(AMERICA, 1, 7)), Random(0)
    while not match.finished:
        match.roll()
        while (state := match.view(0).state).to_act:
            move = random_move(AMERICA, state, 0, whim)
            if not getattr(move, "powers", ()):
                match.play(0, move)
        match.confirm(0)
    with announcements() as heard:
        page = reviewed(window, match.record)
    advice, praise = said_on(page)
    assert advice == "Next time: Use your powers" and advice in heard[-1]
    assert any(getattr(move, "powers", ()) for move in page.scene.comparison.advised.moves)
    assert praise.startswith("Well done: ") and "powers" not in praise

    click(page, f"Show: {praise}")
    told = page.step.explanation
    assert (told.advised.title.text(), told.other.title.text()) == ("Played", "Tempting")
    assert page.board.map.overlay.named.keys() == {
        area.code for area in page.scene.comparison.reason.areas
    }


def test_the_last_of_a_class_of_32_is_reviewed(launch):
    window = launch(size=(960, 500))
    page = reviewed(window, random_game(AMERICA, [f"Pupil {n}" for n in range(32)], 1))
    tab_to("Player")
    press(Key.Key_End, Key.Key_Up)
    at_ease(window)
    assert page.shown_record()[1] == page.scene.comparison.other.moves[0].player == 31
    assert_unclipped(window, (960, 500))


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_a_game_that_was_ended_early_says_what_that_did(window, game_id):
    match = Match(random_game(game_id, 2, 5, 30))
    match.end()
    page = reviewed(window, match.record, detailed=True)
    assert page.figures.sums.text().splitlines()[3].startswith("Ending early ")
    assert page.player.count() == 2
    press(Key.Key_Home, *[Key.Key_Right] * page.slider.maximum())
    assert "was ended" in page.step.message.text()


def test_the_experts_own_game_is_flawless(window):
    match = Match(new_game(AMERICA, 1, 7))
    while not match.finished:
        match.roll()
        match.play(0, *brain_for(AMERICA).choose(match.view(0).state, 0, "expert", Random(0)))
        match.confirm(0)
    with announcements() as heard:
        page = reviewed(window, match.record, detailed=True)
    assert said_on(page)[0] == "Flawless!" and not page.costly.isVisible()
    assert shown_sum(page)[2] == 0
    score = match.view(0).state.scores[0]
    assert page.figures.sums.text().endswith(f"Expert, on the same dice: {score} Xs")
    assert "Flawless!" in heard[-1]


@pytest.mark.parametrize("way_out", ["back", "close"])
def test_it_can_be_stepped_through_at_once_and_leaving_stops_the_work(window, way_out):
    pool, gate = QThreadPool.globalInstance(), threading.Event()
    for _ in range(pool.maxThreadCount()):
        pool.start(gate.wait)
    try:
        before = window.page
        window.shell.review(played(AMERICA), 0)
        page, steps = window.page, []
        # Every step that the coach goes on from passes here.
        listening = _relay()._stepped.connect(lambda *step: steps.append(step))
        settle()
        press(Key.Key_Home, Key.Key_Right)
        assert page.takeaways.progress.isVisible() and other_play_on(page.board)
        if way_out == "close":
            assert window.close()
        else:
            press(Key.Key_Escape)
            assert window.page is before
    finally:
        gate.set()
    pool.waitForDone()
    settle()
    _relay().disconnect(listening)
    assert not steps


def test_progress_runs_to_the_end(window):
    window.shell.review(played(DODGE), 0)
    bar, values = window.page.takeaways.progress, []
    bar.valueChanged.connect(values.append)
    at_ease(window)
    assert len(values) > 10 and values == sorted(values) and values[-1] == bar.maximum()
