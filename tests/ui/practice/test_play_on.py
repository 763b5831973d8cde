from dataclasses import replace
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dicetrip.bots import brain_for
from dicetrip.match.fork import Fork
from dicetrip.rules.america.events import Power, Roll
from dicetrip.ui.learn.practice import play_on
from dicetrip.ui.shell.preferences import BOT_PACE
from dicetrip.ui.table.confetti import Confetti
from tests.games import random_game, random_move
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    costly_moments,
    dialogs,
    go_back,
    hint_shown,
    menu_item,
    message_of,
    pick,
    play,
    prefer,
    press,
    recent_games,
    risks_on,
    settle,
    tab_to,
    wait_until,
)
from tests.ui.positions import AMERICA, DODGE
from tests.ui.practice.helpers import at_ease, at_roll
from tests.ui.review.test_review import reviewed


def rolls_of(record):
    return [event for event in record.events if isinstance(event, Roll)]


def reviewed_at(window, record, seat, step):
    page = reviewed(window, record, seat, detailed=True)
    page.slider.setValue(step)
    return page


def played_figure(page):
    return next(play.figure for play in page.scene.explanation.plays if play.title == "Played")


def finish_map(table):
    whim = Random(1)
    while not table.view.finished:
        while table.view.state.to_act:
            play(table, 0, random_move(AMERICA, table.view.state, 0, whim))
        click(table.main_button)


def test_a_map_is_played_on_alone_with_the_same_real_dice_and_nothing_is_kept(window):
    record = replace(random_game(AMERICA, 3, 5), seed=99, real_dice=True)
    review = reviewed_at(window, record, 1, 22)
    click(review, "Play on from here")
    page, table = window.page, window.page.table
    sheet = at_roll(record, 1, 22).state.sheets[1]
    assert table.view.record.names == ("Bo",) and table.view.state.sheets == (sheet,)
    choose(window, "Hint")
    wait_until(lambda: hint_shown(table))
    assert not dialogs()
    finish_map(table)
    assert rolls_of(table.view.record) == rolls_of(record)
    (now,), then = table.view.state.scores, record.state_after().scores[1]
    assert message_of(table) == f"In practice: {now} Xs. In the real game: {then} Xs."
    assert not any(menu_item(window, m).isEnabled() for m in ("Save a Copy…", "Review the Game"))
    click(page, "Start over")
    assert table.view.state.sheets == (sheet,)
    go_back(window)
    assert window.page is review and review.slider.value() == 22
    choose(window, "New Game…")
    assert not recent_games(window.page) and not window.games.names()


def test_its_end_is_not_celebrated(launch):
    window = launch(animated=True)
    play_on(window.shell, at_roll(random_game(AMERICA, 1, 5), 0, 24))
    finish_map(table := window.page.table)
    if table.revealing:
        table.revealing.skip()
    assert table.view.finished
    assert not any(confetti.isVisible() for confetti in window.page.findChildren(Confetti))


def test_bots_play_for_the_others_and_stop_when_the_page_is_left(window):
    window.settings[BOT_PACE] = "step"
    record = random_game(DODGE, 3, 5)
    play_on(window.shell, Fork(record, 1, 0))
    table = window.page.table.presenter.table
    assert table.view(None).bots == ("expert", None, "expert")
    click(window.page, "Go on")
    wait_until(lambda: table.record.events)
    button(window.page, "Go on").click()
    left_at = table.record.events
    window.shell.back()
    at_ease(window)
    assert table.record.events == left_at and not window.games.names()


def test_a_game_that_is_not_over_gives_away_no_dice_and_no_advice(window):
    whole = random_game(AMERICA, 1, 5)
    begun = replace(whole, events=whole.events[:64], finished=None)
    review = reviewed_at(window, begun, 0, 21)
    assert not review.scene.findings and not risks_on(review.board)
    click(review, "Play on from here")
    table = window.page.table
    assert not menu_item(window, "Hint").isEnabled()
    finish_map(table)
    assert rolls_of(table.view.record)[:21] == rolls_of(whole)[:21]
    assert table.view.record.seed != whole.seed


def test_a_review_shows_the_evaluation_risks_bag_and_powers(window):
    record = random_game(AMERICA, 2, 5)
    page = reviewed_at(window, record, 1, 11)
    fork = at_roll(record, 1, 11)
    played = brain_for(AMERICA).judge(fork.state, fork.played).played
    assert played_figure(page) == f"{played.value:.1f} Xs expected"
    pick(page, "Risk map", "Risk map: Played")
    assert risks_on(page.board) == {s: round(100 * p) for s, p in played.risk.items()} != {}
    assert all(color in page.supplies.bag.accessibleName() for color in fork.state.bag.inside)
    assert f"Guard {fork.state.sheets[1].left(Power.GUARD)}" in page.supplies.powers.text()
    click(page, "Details")
    assert not risks_on(page.board)
    press(Key.Key_End)
    assert not button(page, "Play on from here").isEnabled()


def test_a_review_counts_pencil_mistakes_as_the_result_does(window):
    record = random_game(AMERICA, 1, 6, checking="pencil")
    assert at_roll(record, 0, 24).state.sheets[0].mistakes
    page = reviewed_at(window, record, 0, 24)
    assert played_figure(page) == f"{record.state_after().scores[0]}.0 Xs expected"


def test_a_review_opens_every_roll_and_the_experts_map(window):
    record = random_game(AMERICA, 2, 5)
    page = reviewed(window, record, 1, detailed=True)
    tab_to("Step")
    press(Key.Key_Home)
    listed = [moment.step for moment in costly_moments(page)]
    for roll in range(24):
        press(Key.Key_Right)
        assert page.step.heading.text() == f"Round {roll // 3 + 1}, roll {roll % 3 + 1}"
        assert (page.costly.currentIndex() >= 0) == (roll + 1 in listed)
    QTest.mouseClick(page.figures.plot, Qt.MouseButton.LeftButton, pos=QPoint(2, 20))
    assert page.step.heading.text() == "The start"

    experts_score = page.figures.sums.text().splitlines()[-1]
    pick(page, "Player", "Expert's map")
    at_ease(window)
    assert page.takeaways.lines[0].heading.text() == experts_score
    experts_game, _ = page.shown_record()
    assert experts_game.names == ("Expert bot",) and rolls_of(experts_game) == rolls_of(record)
    click(page, "Next")
    click(page, "Next")
    for tongue in ("Deutsch", "English"):
        prefer(window, tongue)
    click(window.page, "Play on from here")
    assert window.page.table.view.state.rolls == 2


def test_a_review_of_dodge_dice_opens_the_rivals_rolls_too(window):
    record = random_game(DODGE, 2, 5)
    page = reviewed(window, record, 0, detailed=True)
    rolls = set()
    for step in range(page.slider.maximum()):
        page.slider.setValue(step)
        state = page.scene.fork.state
        rolls.add(state.rolls if state.roll else 0)
        assert (played_figure(page) or page.step.outlook.text()).endswith("to win")
    settle()
    assert rolls == set(range(record.state_after().rolls + 1))
