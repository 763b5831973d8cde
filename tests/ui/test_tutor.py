"""The tutor. Its slips are so gross that any Expert must agree."""

from dataclasses import replace

import pytest

from dicetrip.rules.america.events import Roll
from dicetrip.rules.dodge.events import Keep
from tests.net.lobby import open_lobby
from tests.net.windows import join
from tests.ui.driver import (
    Key,
    click,
    heading_of,
    hosting,
    open_record,
    other_play_on,
    play,
    prefer,
    press,
    risks_on,
    sketched_states,
    states_on,
    table,
    wait_until,
)
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA, OPENING, SQUANDERED, america, dodge, opening


@pytest.fixture
def window(launch):
    window = launch()
    prefer(window, "Tutor warns of costly moves")
    return window


def warned(page):
    wait_until(lambda: page.tutor and page.tutor.isVisible())
    return page.tutor


def rolls(page):
    return sum(isinstance(event, Roll) for event in page.view.record.events)


def test_a_costly_move_is_held_back_until_it_is_taken_back_or_insisted_on(window):
    page = open_record(window, america(OPENING))
    play(page, 0, *SQUANDERED)
    with announcements() as heard:
        page.main_button.click()
        page.main_button.click()
        tutor = warned(page)
        wait_until(lambda: heard and "Your play: " in heard[-1])
    assert rolls(page) == 1 and page.whole_record().hinted and not page.main_button.isEnabled()
    assert heading_of(page) == "Have another look" and tutor.explanation.reason.text()
    assert set(other_play_on(page)) == {code for move in SQUANDERED for code in move.states}
    assert sketched_states(page) and not any(row.mark for row in states_on(page))
    assert not risks_on(page)
    click(tutor, "Details")
    assert page.risk_key.isVisible() and "Xs expected" in tutor.explanation.other.figure.text()

    press(Key.Key_Return)
    assert page.view.record.events == (OPENING,) and not tutor.isVisible()
    assert not risks_on(page)

    play(page, 0, *SQUANDERED)
    press(Key.Key_Space)
    click(warned(page), "Play it anyway")
    assert rolls(page) == 2 and page.view.record.events[1:3] == SQUANDERED
    assert not tutor.isVisible()


def test_a_sound_move_goes_through_and_leaves_no_mark(window):
    page = open_record(window, dodge(opening(0, "red", 8, "triple")))
    click(page.ignore_button)
    wait_until(lambda: len(page.view.record.events) == 2)
    assert page.tutor is None and not page.whole_record().hinted


def test_a_move_that_is_undone_while_the_tutor_thinks_is_forgotten(window):
    page = open_record(window, america(OPENING))
    play(page, 0, *SQUANDERED)
    page.main_button.click()
    page.undo()
    wait_until(lambda: not page.thinking.busy)
    assert page.tutor is None and rolls(page) == 1 and not page.whole_record().hinted


def test_there_is_no_tutor_unless_asked_for_nor_in_pencil(launch):
    window = launch()
    for checking in ("strict", "pencil"):
        page = open_record(window, america(OPENING, checking=checking))
        play(page, 0, *SQUANDERED)
        page.main_button.click()
        assert rolls(page) == 2 and not page.whole_record().hinted
        prefer(window, "Tutor warns of costly moves")


def test_in_dodge_dice_the_move_waits_and_escape_drops_it(window):
    page = open_record(window, dodge(opening(0, "red", 8, "triple")))
    press(Key.Key_Space)
    assert "Ignore" in warned(page).explanation.advised.moves.text()
    press(Key.Key_Escape)
    assert len(page.view.record.events) == 1 and not page.tutor.isVisible()
    press(Key.Key_Space)
    click(warned(page), "Play it anyway")
    assert page.view.record.events[1] == Keep(0) and page.whole_record().hinted


def test_a_hosted_table_has_a_tutor_only_if_hints_are_allowed(window):
    open_lobby(window, AMERICA)
    join(window, "Bo")
    hosted = hosting(window).table
    hosted.load(replace(america(OPENING, players=2), seed=5))
    page = table(window)

    def squander(hints):
        hosted.hints = hints
        hosted.notify()
        play(page, 0, *SQUANDERED)
        wait_until(page.main_button.isVisible)
        click(page.main_button)

    squander(hints=True)
    click(warned(page), "Take my move back")
    assert page.view.record.events == (OPENING,)
    assert [bool(hosted.record.aids_of(seat)) for seat in (0, 1)] == [True, False]

    squander(hints=False)
    wait_until(lambda: hosted.match.to_act == {1})
    assert not page.tutor.isVisible()
