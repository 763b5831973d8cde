"""The plot of skill, and its cache."""

from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtCore import QThreadPool

from dicetrip.bots import brain_for
from dicetrip.match.match import Match
from dicetrip.storage.skill import Finding, IdeaUse, SkillSample, known_skill, note_skill
from tests.games import dodge_on_paper, random_game
from tests.ui.driver import choose, click, settle, wait_until
from tests.ui.history.helpers import keep, open_history
from tests.ui.positions import DODGE, dodge, lost_round


def open_skill(window):
    page = open_history(window)
    page.tabs.setCurrentIndex(1)
    return page.statistics.career.skill


def analyzed(window):
    skill = open_skill(window)
    wait_until(lambda: not skill.analyst.busy)
    return skill


def findings(window):
    return window.services.catalog.execute("SELECT file, edition FROM skill ORDER BY rowid")


def test_it_plots_what_a_review_calls_skill_newest_first_and_rings_hinted_games(home, window):
    first, last = (random_game(DODGE, 2, seed) for seed in (1, 2))
    paper = dodge_on_paper(2, "0 red triple")
    unfinished = random_game(DODGE, 2, 3, 5)
    kept = keep(home, first, paper, unfinished, replace(last, hinted=True))
    skill = analyzed(window)

    reviews = (
        brain_for(DODGE).review(game.state_after(0), game.events, 0, lambda *_: None)
        for game in (first, last)
    )
    lost = [-100 * review.skill for review in reviews]
    assert dict(skill.plot.points) == pytest.approx({1: lost[0], 3: lost[1]})
    assert skill.plot.rings == (3,) and f"Mean: {lost[0]:.1f}%" in skill.legend.text()
    assert [file.decode() for file, _ in findings(window)] == [
        f"{kept[n].id}.dicetrip" for n in (3, 0)
    ]


def test_the_cache_counts_only_while_it_is_whole_and_of_this_coach_and_game(home, window):
    (record,) = keep(home, Match(dodge(*lost_round(0, "red", "triple"))).record)
    truth = analyzed(window).plot.points
    ((_, edition),) = findings(window)

    def shown_with(edition, given_up):
        choose(window, "New Game…")
        sql = "UPDATE skill SET edition = ?, given_up = ?"
        window.services.catalog.execute(sql, edition, given_up)
        return analyzed(window).plot.points

    assert shown_with(edition, 7.0) == ((1, 700),)
    assert shown_with("older", 7.0) == shown_with(edition, float("inf")) == truth
    window.games.save(replace(record, hinted=True))
    assert shown_with(edition, 7.0) == truth


def test_ideas_outlast_a_plain_finding_only_of_the_same_coach_and_file(window):
    catalog, sample = window.services.catalog, SkillSample("a.dicetrip", "1", 0)
    whole, plain = Finding(1.0, {"big": IdeaUse(2, ((3, 0.5),))}), Finding(1.0)
    for edition, later, kept in (
        ("old", sample, whole),
        ("new", sample, plain),
        ("old", sample._replace(stamp="2"), plain),
    ):
        note_skill(catalog, "old", sample, whole)
        note_skill(catalog, edition, later, plain)
        assert known_skill(catalog, edition) == {later: kept}


@pytest.fixture
def one_thread(qapp):
    pool = QThreadPool.globalInstance()
    usual = pool.maxThreadCount()
    pool.setMaxThreadCount(1)
    yield pool
    pool.setMaxThreadCount(usual)


@pytest.mark.parametrize("way_out", ["tab", "page"])
def test_the_work_stops_when_the_plot_is_left(home, window, one_thread, way_out):
    keep(home, *(random_game(DODGE, 2, seed) for seed in range(2)))
    skill, left, recalled = open_skill(window), Event(), []
    skill.analyst.learned.connect(lambda: recalled.append(True))
    # The analysis is handed to the thread, where it waits behind this, however fast the machine.
    one_thread.start(lambda: left.wait(60))
    try:
        wait_until(lambda: recalled)
        assert skill.analyst.busy and "2 games to go" in skill.legend.text()
        if way_out == "tab":
            window.page.tabs.setCurrentIndex(0)
        else:
            window.shell.show_start()
    finally:
        left.set()
    for _ in range(2):
        QThreadPool.globalInstance().waitForDone()
        settle()
    assert not findings(window)


def test_a_small_window_shows_the_plots_or_the_dice(home, launch):
    keep(home, random_game(DODGE, 2, 1))
    window = launch(size=(960, 500))
    skill = open_skill(window)
    chart = window.page.statistics.career.charts[0]
    assert skill.isVisible() and not chart.isVisible()
    click(window.page.statistics, "Dice")
    assert chart.isVisible() and not skill.isVisible()
