"""End the Game Here, and taking that back."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel, QSlider

from dicetrip.match.corrections import with_early_end
from dicetrip.match.reading import read_file
from dicetrip.rules.game import End
from dicetrip.storage.copies import Relation, compare
from dicetrip.storage.dailies import diaries, find_dailies
from dicetrip.storage.nights import find_nights
from tests.games import america_on_paper, dodge_on_paper, random_game
from tests.net import windows
from tests.net.tabs import board, finish_roll, play, scene
from tests.net.tabs import write as write_on
from tests.ui import driver
from tests.ui.coming_back import answer, daily
from tests.ui.driver import (
    choose,
    click,
    explanation_of,
    heading_of,
    menu_item,
    notice_of,
    open_record,
    press,
    saved_pdf,
    settle,
    wait_until,
)
from tests.ui.positions import AMERICA, DODGE, OPENING, america, dodge, lost_round, opening, write

END, TAKE_BACK = "End the Game Here", "Take back the end"


def saved(window):
    window.services.autosave.flush()
    (file,) = window.games.folder.iterdir()
    return read_file(file).record


def nights(window):
    window.services.autosave.flush()
    catalog = window.services.catalog
    return catalog.answer(lambda: find_nights(catalog, window.settings, window.services.people))


@pytest.mark.parametrize(
    ("record", "kept"),
    [
        (random_game(AMERICA, 2, 5, 13), 10),
        (replace(random_game(AMERICA, 2, 5, 13), real_dice=True), 10),
        (dodge(*lost_round(0, "green"), opening(1, "red", 3, "stop")), 2),
    ],
)
def test_an_open_roll_is_dropped_and_comes_back_with_the_game(window, record, kept):
    page = open_record(window, record)
    before = saved(window)
    choose(window, END)
    ended = saved(window)
    assert ended.events == (*record.events[:kept], End()) and ended.finished
    assert "wins!" in heading_of(page) or "share the win" in heading_of(page)
    assert "ended" in explanation_of(page) and "doesn't count" in notice_of(window)
    assert nights(window) and not menu_item(window, END).isEnabled()

    click(page, TAKE_BACK)
    again = saved(window)
    assert (again.events, again.finished) == (record.events, None)
    assert page.results is None and not nights(window)
    assert (compare(ended, before), compare(again, ended)) == (Relation.LATER,) * 2
    choose(window, END)
    assert compare(saved(window), again) is Relation.LATER


def test_it_can_be_taken_back_after_a_restart_and_the_dice_are_the_same(window, home):
    record = random_game(AMERICA, 2, 5, 13)
    open_record(window, record)
    choose(window, END)
    window.close()
    later = driver.open_window(home)
    choose(later, "History and Statistics")
    wait_until(lambda: later.page.games.details.record)
    click(later.page, "Continue")
    choose(later, "Undo")
    click(later.page, "Roll")
    assert saved(later).events == record.events[:11]
    driver.dispose(later)


def test_a_roll_that_only_waits_for_done_counts(window):
    events = (OPENING, write("blue", "MT"), write("wild", "HI"))
    page = open_record(window, replace(america(*events), drafting=(0,)))
    choose(window, END)
    assert heading_of(page) == "Finished with 48 Xs"
    assert page.ending.par is None
    click(page, TAKE_BACK)
    assert page.view.can_undo and page.view.record.events == events


def test_a_game_that_only_waits_for_its_last_done_is_not_early(window):
    open_record(window, replace(random_game(AMERICA, 1, 5), drafting=(0,), finished=None))
    choose(window, END)
    assert saved(window).is_over and not saved(window).ended_early


@pytest.mark.parametrize(
    "record", [america(), america(OPENING), dodge(opening(0, "red", 3, "chip"))]
)
def test_too_early_it_says_why_not(window, record):
    page = open_record(window, record)
    choose(window, END)
    assert "nothing to score yet" in notice_of(window) and page.view.record.events == record.events


def test_a_challenge_keeps_its_secret(window):
    page = open_record(window, answer(random_game(AMERICA, 1, 6), "Bo", 10))
    choose(window, END)
    assert window.page is page and page.view.finished and not page.view.record.challenge
    assert saved(window).challenge


def test_dodge_dices_pad(window):
    page = open_record(window, dodge_on_paper(3, "0 red", "2 blue"))
    choose(window, END)
    assert heading_of(page) == "Bo wins!" and saved(window).ended_early and nights(window)
    click(page, TAKE_BACK)
    assert heading_of(page) == "Who took the penalty in round 3?" and not nights(window)


def test_rolling_americas_pad_still_asks_for_the_xs(window):
    page = open_record(window, america_on_paper(2, ()))
    choose(window, END)
    press("31\r29\r")
    assert heading_of(page) == "Bo wins!" and "ended early" in explanation_of(page)
    assert saved(window).ended_early
    click(page, TAKE_BACK)
    click(page, "Name the winner")
    assert saved(window).is_over and not saved(window).ended_early


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_its_sheet_and_its_review_tell_of_the_end(window, game_id, tmp_path):
    page = open_record(window, random_game(game_id, 2, 5, 31))
    choose(window, END)
    assert "ended early" in saved_pdf(page, tmp_path / "sheet.pdf").lower()
    click(page, "Review")
    wait_until(
        lambda: any("Ending early" in label.text() for label in window.page.findChildren(QLabel))
    )
    slider = window.page.findChild(QSlider)
    for back in (2, 1, 0):
        slider.setValue(slider.maximum() - back)
        settle()
    assert any("was ended" in label.text() for label in window.page.findChildren(QLabel))


def test_the_host_alone_ends_a_hosted_game_and_the_phones_follow(window):
    driver.host(window, replace(america(), players=(), seed=None))
    ada, bo = guests = [windows.join(window, name) for name in ("Ada", "Bo")]
    windows.start(window, *guests)
    ada.intend("roll")
    for guest in guests:
        windows.wait_until(lambda guest=guest: board(guest)["targets"])
        finish_roll(guest)
    windows.wait_until(lambda: board(ada)["targets"])
    code = write_on(ada)

    choose(window, END)
    windows.wait_until(lambda: scene(ada)["ending"] and scene(bo)["ending"])
    table = driver.hosting(window).table
    assert not scene(ada)["ending"]["deal"] and not scene(ada)["undo"]["enabled"]
    ada.intend("undo")
    bo.intend("again")
    windows.wait_until(lambda: table.night)
    assert saved(window).ended_early

    click(window.page, TAKE_BACK)
    windows.wait_until(lambda: not (scene(ada)["ending"] or scene(bo)["ending"] or table.night))
    assert code in table.view(0).state.sheets[0].marks and not table.seats[1].again
    assert not saved(window).finished
    windows.finish(window, *guests)
    assert play(ada) and not saved(window).ended_early
    settle()


def test_a_daily_map_that_ended_early_is_only_begun(window):
    ended = with_early_end(daily("Ada", 0, 9))
    window.games.save(ended)
    (diary,) = diaries(find_dailies(window.services.catalog), window.services.people).values()
    assert ended.is_over and diary.days and diary.streak(ended.started.date()) == 0
