import os
import time as clock
from dataclasses import replace
from datetime import date, time, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from dicetrip.bots.par import par_for
from dicetrip.match.corrections import with_early_end
from dicetrip.match.record import Aid, Player
from dicetrip.storage.last_setup import remember_people
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.start.daily.page import DailyPage
from tests.games import random_game
from tests.ui.coming_back import calendar_of, copied, daily, from_the_daily_map, play_out, streak_of
from tests.ui.driver import (
    Key,
    activate,
    choose,
    click,
    dialogs,
    go_back,
    menu_of,
    more,
    open_record,
    press,
    settle,
    wait_until,
)
from tests.ui.history.helpers import listed, open_history
from tests.ui.positions import AMERICA


def having(window, *records):
    for record in records:
        window.games.save(record)
    remember_people(window.settings, [record.players[0] for record in records])
    choose(window, "New Game…")
    return streak_of(window)


def test_finishing_todays_map_adds_to_the_streak_and_pressing_again_shows_it(window):
    streak = having(window, daily("Ada", 1), daily("Ada", 2), today := daily("Ada", 0, 70))
    assert streak.accessibleDescription() == "2 days in a row · Today's is begun"
    from_the_daily_map(window, "Play today's map")
    assert window.page.view.record.id == today.id
    play_out(table := window.page)
    score = table.view.state.scores[0]
    more(table, "Calendar")
    assert calendar_of(window).streak.text() == "3 days in a row"

    choose(window, "New Game…")
    assert streak_of(window).accessibleDescription() == "3 days in a row · Today's is done"
    click(window.page, "Daily map")
    page = calendar_of(window)
    assert page.result.heading.text() == f"Finished with {score} Xs"
    assert len(window.games.names()) == 3
    choose(window, "Daily Map")
    assert "3 days in a row" in copied(lambda: click(calendar_of(window), "Copy result"))
    go_back(window)
    assert not isinstance(window.page, DailyPage)


def test_a_replay_is_asked_for_and_never_replaces_the_result(window):
    having(window, first := daily("Ada"))
    click(window.page, "Daily map")
    click(calendar_of(window), "Play these dice again")
    assert window.page.whole_record().replayed
    press(Key.Key_Space)
    window.games.save(daily("Ada", at=time(0, 0)).aided(Aid.REPLAYED, 0))
    choose(window, "Daily Map")
    assert calendar_of(window).result.record.id == first.id


def test_dice_that_were_seen_in_another_game_are_dealt_only_after_a_question(window):
    having(window, random_game(AMERICA, ["Ada", Player("Dot", "easy")], daily("Ada").seed))
    assert window.page.daily.accessibleDescription() == "The same dice for everyone today."
    click(start := window.page, "Daily map")
    (question,) = dialogs()
    assert "Ada has already seen today's dice" in question.text() and window.page is start
    click(question, "Play these dice again")
    assert window.page.whole_record().replayed


def test_each_person_has_their_own_and_a_new_name_keeps_them(window):
    having(window, daily("Ada", 0), daily("Bo", 1), daily("Bo", 2))
    assert [*menu_of(window.page.daily)] == ["Ada (done)", "Bo", "Calendar of daily maps"]
    assert window.page.daily.accessibleDescription() == "1 day in a row · Today's is done · Ada"
    people = window.services.people
    people.note_players([Player("Bo")])
    people.rename(people.find("Bo"), "Zoe")
    from_the_daily_map(window, "Calendar of daily maps")
    page = calendar_of(window)
    page.who.setFocus()
    press(Key.Key_Down)
    assert (page.who.currentText(), page.streak.text()) == ("Zoe", "2 days in a row")
    click(page, "Play today's map")
    record = window.page.whole_record()
    assert (record.names, record.replayed, window.page.title) == (("Zoe",), False, "Daily map")


def test_the_keys_walk_through_the_calendar_to_a_map_that_can_be_continued(window):
    having(window, daily("Ada", 1), begun := daily("Ada", 36, 20))
    from_the_daily_map(window, "Calendar of daily maps")
    page = calendar_of(window)
    press(Key.Key_Right, Key.Key_Left)
    assert "Finished with" in QApplication.focusWidget().accessibleName()
    press(*[Key.Key_Up] * 5)
    assert QApplication.focusWidget().day == begun.started.date()
    assert "Still in round" in page.result.heading.text()
    click(page, "Continue")
    assert window.page.view.record.id == begun.id


def test_a_missed_day_is_played_from_the_calendar_and_mends_no_streak(window):
    having(window, daily("Ada", 2), daily("Ada"))
    click(window.page, "Daily map")
    page = calendar_of(window)
    press(Key.Key_Left)
    click(page, "Play this day's map")
    wait_until(lambda: window.page is not page)
    record = (table := window.page).whole_record()
    assert (record.seed, record.replayed) == (daily("Ada", 1).seed, False)
    play_out(table)
    more(table, "Calendar")
    page, yesterday = calendar_of(window), date.today() - timedelta(days=1)
    assert (page.streak.text(), page.totals.text()) == (
        "1 day in a row",
        "3 maps · Longest streak: 1",
    )
    assert page.result.note.text().endswith("played late")
    late = [c.day for c in page.month.cells if c.isVisible() and "late" in c.accessibleName()]
    assert late == [yesterday]
    title, *_, note, _ = copied(lambda: click(page, "Copy result")).splitlines()
    assert (title, note) == (f"Dicetrip · Daily map of {yesterday}", "played late")


def test_a_day_to_come_cant_be_played_even_after_a_flight_to_the_west(window):
    having(window, daily("Ada"), daily("Ada", -2))
    click(window.page, "Daily map")
    page = calendar_of(window)
    press(Key.Key_Right)
    assert page.result.heading.text() == "Not played"
    assert not [b for b in page.result.findChildren(Button) if b.isVisible()]


def test_the_calendar_shows_the_par_of_the_chosen_day_once_it_is_finished(window):
    stopped = with_early_end(daily("Ada", 3, 9))
    having(window, daily("Ada"), before := daily("Ada", 1), daily("Ada", 2, 9), stopped)
    click(window.page, "Daily map")
    par = calendar_of(window).result.par
    press(Key.Key_Left)
    wait_until(lambda: par.text().startswith("Par"))
    easy, normal, expert = par_for(before, lambda *step: None).values()
    assert par.text() == f"Par on these dice: Easy {easy}, Normal {normal}, Expert {expert}"
    for heading in ("Still in round", "Ended early"):
        press(Key.Key_Left)
        assert calendar_of(window).result.heading.text().startswith(heading)
        assert not par.isVisible()


@pytest.fixture
def time_zone():
    def move_to(zone):
        os.environ["TZ"] = zone
        clock.tzset()

    before = os.environ.get("TZ")
    yield move_to
    del os.environ["TZ"]
    os.environ.update({"TZ": before} if before else {})
    clock.tzset()


@pytest.mark.skipif(not hasattr(clock, "tzset"), reason="needs to change the time zone")
def test_a_window_that_is_left_open_notices_the_next_day(launch, time_zone, tmp_path):
    time_zone("WEST12")
    yesterday = date.today()
    streak = having(window := launch(), daily("Ada"))
    time_zone("EAST-12")
    launch(tmp_path / "in front")
    activate(window)
    settle()
    assert streak.accessibleDescription() == "1 day in a row · Today's is waiting"
    from_the_daily_map(window, "Play today's map")
    record = window.page.whole_record()
    assert record.started.date() == yesterday + timedelta(days=1) and not record.events


def test_the_history_labels_and_finds_dailies(window):
    bots = replace(daily("Cy", 2), players=(Player("Cy", "easy"),))
    having(window, daily("Ada", 1), daily("Bo", 3, board="atlas"), bots)
    page = open_history(window)
    others = ["Rolling America · Classic", "Rolling America · Atlas"]
    assert listed(page, "Game") == ["Daily map", *others]
    page.games.filters.search.setText("daily")
    assert listed(page) == ["Ada"]
    page.games.filters.clear()
    page.games.filters.game.setCurrentText("Daily maps")
    assert listed(page) == ["Ada"]


def test_a_daily_that_cant_be_saved_is_still_done(window, home):
    (home / "games").write_text("in the way")
    remember_people(window.settings, [Player("Ada")])
    open_record(window, daily("Ada"))
    choose(window, "Daily Map")
    assert calendar_of(window).result.finished
