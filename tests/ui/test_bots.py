from PySide6.QtTest import QTest

from dicetrip.bots import brain_for
from dicetrip.match.record import Player
from dicetrip.rules.dodge.events import Keep, Skip
from dicetrip.storage.recent import recent_games
from tests.games import random_game
from tests.ui.driver import (
    Key,
    click,
    hand,
    heading_of,
    hint_shown,
    lit_states,
    open_record,
    play,
    prefer,
    press,
    risks_on,
    sketched_states,
    take_hint,
    wait_until,
)
from tests.ui.positions import AMERICA, OPENING, america, dodge, lost_round, opening

WITH_BOT = [Player("Ada"), Player("Robin", "normal")]
# Longer than any pause of a bot at the tests' pace.
LONG_PAUSE_MS = 700


def test_bots_think_while_people_do_and_the_roll_waits_for_the_person(window):
    players = [Player("Dot", "easy"), Player("Ada"), Player("Robin", "expert")]
    page = open_record(window, america(OPENING, players=players))
    assert (heading_of(page), page.main_button.caption) == ("Ada's turn", "Roll")
    wait_until(lambda: page.view.to_act == {1})
    assert [row.status for row in page.players.rows] == ["✓ done", "playing", "✓ done"]
    assert [row.detail for row in page.players.rows] == [{}] * 3

    press("mt\rtx\r")
    QTest.qWait(LONG_PAUSE_MS)
    assert page.view.state.rolls == 1
    press(" ")
    assert page.view.state.rolls == 2 and all(len(row.detail) >= 2 for row in page.players.rows)


def test_a_press_before_the_bots_are_done_rolls_once_they_are(window):
    page = open_record(window, america(players=WITH_BOT))
    # No events are handled from the roll to the press, so the bot can't be quicker.
    page.main_button.click()
    for _ in range(2):
        play(page, 0, hand(page).move_to(min(lit_states(page))))
    page.main_button.click()
    assert page.view.state.rolls == 1
    wait_until(lambda: page.view.state.rolls == 2)


def test_bots_alone_play_to_the_end(window):
    prefer(window, "Wait for my press")
    page = open_record(window, america(players=[Player("Dot", "easy")]))
    while not page.view.finished:
        click(page, "Roll")
        wait_until(lambda: page.main_button.isEnabled() or page.view.finished)
    assert page.results.isVisible()


def test_a_dodge_dice_bot_moves_a_step_at_a_time_at_the_chosen_pace(window):
    prefer(window, "Wait for my press")
    page = open_record(window, dodge(players=WITH_BOT[::-1]))
    QTest.qWait(LONG_PAUSE_MS)
    assert not page.view.record.events
    click(page, "Go on")
    wait_until(lambda: page.view.record.events)
    assert len(page.view.record.events) == 1
    prefer(window, "Fast")
    wait_until(lambda: page.view.state.turn == 1)
    events = page.view.record.events
    QTest.qWait(LONG_PAUSE_MS)
    assert page.view.record.events == events, "A person presses Roll themselves."


def test_a_bot_waits_until_the_roller_passes_the_dice_on(window):
    page = open_record(window, dodge(opening(0, "blue", 3, "double"), players=WITH_BOT))
    assert window.pages.owner.table.bot_turn is None and page.ignore_button.isEnabled()
    click(page, "Keep")
    wait_until(lambda: len(page.view.record.events) > 2)


def test_a_roll_that_cannot_be_ignored_passes_to_a_bot_without_a_press(window):
    skips = (Skip(0), Skip(1)) * 2
    page = open_record(window, dodge(*skips, opening(0, "blue", 3, "double"), players=WITH_BOT))
    wait_until(lambda: len(page.view.record.events) > 5)
    assert page.view.record.events[5] == Keep(0)


def test_a_bot_leaves_a_rounds_end_on_screen(window):
    page = open_record(window, dodge(*lost_round(0, "blue"), players=WITH_BOT))
    QTest.qWait(LONG_PAUSE_MS)
    assert len(page.view.record.events) == 2
    click(page, "Go on")
    wait_until(lambda: len(page.view.record.events) > 2)


def test_a_hint_is_sketched_on_the_map_can_be_played_and_marks_the_game(window):
    # Whatever the network, some opening has two plays that are about as good.
    openings = (random_game(AMERICA, 1, seed, 1) for seed in range(99))
    advise = brain_for(AMERICA).advise
    record = next(game for game in openings if advise(game.state_after(), 0, 2)[1].as_good)
    page = open_record(window, record)
    assert not page.whole_record().hinted
    press(Key.Key_F2)
    take_hint()
    wait_until(lambda: hint_shown(page))
    assert not risks_on(page) and not page.hints.explanation.advised.figure.text()
    best = sketched_states(page)
    click(page, "Another play")
    second = sketched_states(page)
    assert len(best) >= 2 and second != best
    assert page.hints.explanation.advised.title.text() == "Just as good"
    click(page, "Play it")
    assert page.view.state.sheets[0].marks == second and not hint_shown(page)
    assert recent_games(window.services.catalog, 1).games[0].aids[0] == "hinted"


def test_a_hint_picks_up_the_die_that_its_reason_is_about(window):
    openings = (random_game(AMERICA, 1, seed, 1) for seed in range(99))
    advise = brain_for(AMERICA).advise
    record = next(
        game
        for game in openings
        if advise(game.state_after(), 0, 1)[0].reason.die == game.events[0].dice[1].color
    )
    page = open_record(window, record)
    assert [pick.chosen for pick in page.scene.board.picks] == [True, False]
    press(Key.Key_F2)
    take_hint()
    wait_until(lambda: hint_shown(page))
    assert [pick.chosen for pick in page.scene.board.picks] == [False, True]


def test_a_dodge_dice_hint_marks_its_button_and_goes_with_the_next_move(window):
    page = open_record(window, dodge(opening(0, "red", 8, "triple")))
    click(page, "Hint")
    take_hint()
    wait_until(lambda: hint_shown(page))
    click(page, "Details")
    assert "% to win" in page.hints.explanation.advised.figure.text()
    assert page.ignore_button.property("advised") and not page.main_button.property("advised")
    click(page.ignore_button)
    assert not hint_shown(page) and not page.ignore_button.property("advised")
