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
from dicetrip.ui.games.america.board import sketch_of
from dicetrip.ui.kit.background import _relay
from dicetrip.ui.learn.figures import luck_and_skill
from dicetrip.ui.table.game_ui import game_ui
from tests.games import new_game, random_game
from tests.ui.driver import (
    Key,
    click,
    listed_decisions,
    open_record,
    press,
    settle,
    sketched_states,
    states_on,
    tab_to,
    wait_until,
)
from tests.ui.ears import announcements, spoken_name
from tests.ui.fitting import assert_unclipped

AMERICA, DODGE = "rolling-america", "dodge-dice"
NAMES = ("W" * 40, "<b>Bo</b> & {x}")


@cache
def played(game_id):
    return random_game(game_id, NAMES, 5)


def reviewed(window, record, seat=0):
    window.shell.review(record, seat)
    wait_until(window.page.report.isVisible)
    settle()
    return window.page


def number(words):
    return Decimal(words.split()[0].rstrip("%").replace("−", "-"))


def shown_sum(page):
    summary = page.summary
    terms = (summary.start, summary.luck, summary.skill, summary.result)
    return [number(spoken_name(term).partition(": ")[2]) for term in terms]


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_every_figure_adds_up_and_nothing_is_clipped(launch, game_id):
    size, record = (960, 500), played(game_id)
    window = launch(size=size)
    page = reviewed(window, record)
    start, luck, skill, result = shown_sum(page)
    end = record.state_after()
    found = brain_for(game_id).review(record.state_after(0), record.events, 0, lambda *_: None)
    scale = {AMERICA: 1, DODGE: 100}[game_id]
    for shown, exact in ((start, found.start), (luck, found.luck), (skill, found.skill)):
        assert float(shown) == pytest.approx(scale * exact, abs=0.151)
    assert start + luck + skill == result
    assert result == {AMERICA: end.scores[0], DODGE: 100 * (0 in end.winners)}[game_id]

    comparison, rows = page.report.comparison, listed_decisions(page)
    costs = [number(row.cost) for row in rows]
    assert len(costs) > 1 and costs == sorted(costs, reverse=True)
    for cost in costs:
        values = [number(side.value.text()) for side in (comparison.played, comparison.better)]
        assert abs(values[0] - values[1]) == cost > 0
        assert comparison.played.moves.text() != comparison.better.moves.text()
        assert_unclipped(window, size)
        press(Key.Key_Down)


@given(*[st.floats(-50, 50)] * 3)
def test_rounding_moves_no_figure_far(start, luck, skill):
    review = Review(start, luck, skill, start + luck + skill, (), (), None)
    parts = luck_and_skill(review, game_ui(AMERICA).words.measure)
    rounded = (parts.start / 10, parts.skill / 10, parts.result / 10)
    assert rounded == pytest.approx((start, skill, review.result), abs=0.051)
    assert parts.luck / 10 == pytest.approx(luck, abs=0.151)


def test_both_moves_are_sketched_on_the_map_as_it_was(window):
    record = played(AMERICA)
    table = open_record(window, record)
    click(table, "Review")
    page = window.page
    wait_until(page.report.isVisible)
    press(Key.Key_Down)
    decision, comparison = listed_decisions(page)[1].decision, page.report.comparison
    state, seat = record.state_after(decision.event), page.player.currentIndex()
    for side, advice in ((comparison.played, decision.played), (comparison.better, decision.best)):
        assert sketched_states(side.board) == sketch_of(state, advice.moves)
        marks = {row.code: row.mark for row in states_on(side.board) if row.mark}
        assert marks == state.sheets[seat].marks
    assert set(decision.played.moves) <= set(record.events[decision.event :])
    press(Key.Key_Escape)
    assert window.page is table


def test_it_starts_with_the_first_person_and_reviews_any_player(window):
    record = played(DODGE)
    record = replace(record, players=(Player("Bot", "easy"), Player("Ada")))
    page = reviewed(window, record, None)
    assert page.player.currentText() == "Ada"
    first = shown_sum(page)
    tab_to("Player")
    press(Key.Key_Up)
    wait_until(page.report.isVisible)
    assert first[3] + shown_sum(page)[3] == 100
    assert {row.decision.played.moves[0].player for row in listed_decisions(page)} == {0}
    press(Key.Key_Down)
    assert page.player.hasFocus() and shown_sum(page) == first


def test_the_experts_own_game_is_flawless(window):
    match = Match(new_game(AMERICA, 1, 7))
    while not match.finished:
        match.roll()
        match.play(0, *brain_for(AMERICA).choose(match.view(0).state, 0, "expert", Random(0)))
        match.confirm(0)
    with announcements() as heard:
        page = reviewed(window, match.record)
    assert page.report.praise.isVisible() and not page.list.isVisible()
    assert shown_sum(page)[2] == 0
    score = match.view(0).state.scores[0]
    assert page.summary.expert.text() == f"Expert, on the same dice: {score} Xs"
    assert "Flawless!" in heard[-1]


@pytest.mark.parametrize("way_out", ["Cancel", "close"])
def test_leaving_stops_the_work(window, way_out):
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
        assert page.waiting.progress.isVisible()
        if way_out == "close":
            assert window.close()
        else:
            click(page, "Cancel")
            assert window.page is before
    finally:
        gate.set()
    pool.waitForDone()
    settle()
    _relay().disconnect(listening)
    assert not steps


def test_progress_runs_to_the_end(window):
    window.shell.review(played(DODGE), 0)
    bar, values = window.page.waiting.progress, []
    bar.valueChanged.connect(values.append)
    wait_until(window.page.report.isVisible)
    assert len(values) > 10 and values == sorted(values) and values[-1] == bar.maximum()
