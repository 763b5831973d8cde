import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Grade
from dicetrip.match.record import Player
from dicetrip.rules.dodge.events import Keep
from dicetrip.storage.puzzles import PuzzleBook
from tests.games import random_game
from tests.ui.driver import (
    Key,
    activate,
    button,
    choose,
    click,
    click_state,
    costly_moments,
    go_back,
    menu_item,
    notice_of,
    other_play_on,
    prefer,
    press,
    puzzle_offer,
    risks_on,
    sketched_states,
    wait_until,
)
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA, DODGE, OPENING, america, dodge, opening, write
from tests.ui.practice.helpers import (
    at_ease,
    at_roll,
    miss_yesterday,
    open_puzzles,
    puzzles_opened,
    try_moves,
)
from tests.ui.review.test_review import reviewed


def due_tomorrow(window):
    return PuzzleBook(window.home.data).due(date.today() + timedelta(1))


def best_moves(puzzle):
    return brain_for(puzzle.record.game.id).advise(puzzle.state, puzzle.seat, 1)[0].moves


def offer(window):
    wait_until(lambda: puzzle_offer(window.page))
    at_ease(window)
    return puzzle_offer(window.page)


@pytest.mark.parametrize("game_id", [AMERICA, DODGE])
def test_try_fail_try_again_and_see_the_answer(window, game_id):
    review = reviewed(window, random_game(game_id, 2, 5), 1, detailed=True)
    review.slider.setValue(0 if game_id == AMERICA else review.slider.maximum())
    click(review, "Learn from my mistakes")
    page = window.page
    first, _, third, *_ = page.quiz.puzzles
    assert page.table.view.state.scores[first.seat] == first.state.scores[first.seat]
    assert not menu_item(window, "Hint").isEnabled() and not menu_item(window, "Undo").isEnabled()
    judge = brain_for(game_id).judge
    for puzzle in (first, page.quiz.puzzles[-1]):
        assert judge(puzzle.state, puzzle.played).grade in (Grade.MISTAKE, Grade.BLUNDER)

    with announcements() as heard:
        try_moves(page, first.played)
    assert any(moment.cost in page.panel.words.text() for moment in costly_moments(review))
    assert str(page.quiz.idea.tip) in page.panel.words.text()
    assert page.panel.heading.text() in heard[-1]
    assert not page.panel.explanation.advised.isVisible()
    assert not page.panel.explanation.reason.text()
    assert game_id == DODGE or not sketched_states(page.panel.board)
    press(Key.Key_Space)
    try_moves(page, best_moves(first))
    assert page.panel.heading.text() == "✓ Best play!"
    click(page, "Next")
    try_moves(page, best_moves(page.quiz.puzzle))
    click(page, "Next")
    click(page, "See the answer")
    at_ease(window)
    shown = page.panel.explanation
    assert shown.advised.isVisible() and shown.reason.text()
    assert game_id == DODGE or risks_on(page.panel.board)
    press(Key.Key_Escape)

    assert window.page is review and due_tomorrow(window) == [first, third]
    assert first.player.name == "Bo" and not window.games.names()


def test_a_skipped_puzzle_is_neither_counted_nor_kept(window):
    record = random_game(AMERICA, 1, 5, 12)
    open_puzzles(window, *(at_roll(record, roll=roll) for roll in (1, 2, 3)))
    for name in ("Skip this puzzle", "See the answer", "Next", "Skip this puzzle"):
        click(page := window.page, name)
        at_ease(window)
    assert page.panel.words.text().splitlines() == [
        "You skipped 2 puzzles.",
        "1 puzzle comes back tomorrow, on the start screen.",
    ]
    assert due_tomorrow(window) == [page.quiz.puzzles[1]]


def test_a_map_is_played_by_clicks_and_checked_by_space(window):
    record = america(OPENING, write("blue", "ND"), write("wild", "ME"))
    open_puzzles(window, at_roll(record))
    page = window.page
    click_state(page.table, "MN")
    choose(window, "Undo")
    click_state(page.table, "SD")
    assert not button(page, "Check").isEnabled()
    click_state(page.table, "HI")
    prefer(window, "Deutsch")
    prefer(window, "English")
    activate(window)
    press(Key.Key_Space)
    at_ease(window)
    board = window.page.panel.board
    assert {"SD", "HI"} in (set(sketched_states(board)), set(other_play_on(board)))


def test_a_play_that_gives_up_little_passes_and_is_not_kept(window):
    record, brain = random_game(AMERICA, 1, 5), brain_for(AMERICA)
    # Whatever the network, some roll of a whole game has such a play.
    puzzle, moves = next(
        (fork, advice.moves)
        for fork in (at_roll(record, roll=n + 1) for n in range(record.state_after().rolls))
        for advice in brain.advise(fork.state, 0, 30)
        if brain.judge(fork.state, advice.moves).grade is Grade.FINE
    )
    open_puzzles(window, puzzle)
    try_moves(page := window.page, moves)
    assert page.panel.heading.text() == "✓ Good play!" and page.panel.explanation.other.isVisible()
    assert page.panel.words.text() == "It gives up only a little against the Expert's."
    click(page, "Finish")
    assert page.panel.words.text() == "Solved at the first try: 1 of 1."
    assert not due_tomorrow(window)


@pytest.mark.parametrize("name", ["Keep", "Ignore: 2 chips"])
def test_a_safe_roll_can_be_kept_or_ignored(window, name):
    open_puzzles(window, at_roll(dodge(opening(0, "red", 2, "double"), Keep(0))))
    click(window.page, name)
    at_ease(window)
    assert f"Your play: {name}" in window.page.panel.accessibleDescription()


def test_the_start_screen_offers_each_person_theirs_until_they_are_done(home, launch):
    window = launch()
    assert not offer(window).isVisible()
    for seat in (0, 1):  # Neither the game nor its people are known here.
        miss_yesterday(home, random_game(AMERICA, 2, 5, 9), seat)
    choose(window, "New Game…")
    assert offer(window).caption == "2 puzzles for today"
    _, bos = offer(window).menu().actions()
    assert bos.text() == "Bo: 1 puzzle for today"
    bos.trigger()
    puzzles_opened(window)
    try_moves(page := window.page, best_moves(page.quiz.puzzle))
    go_back(window)
    wait_until(lambda: offer(window).caption == "Ada: 1 puzzle for today")
    click(offer(window))
    puzzles_opened(window)
    assert window.page.quiz.puzzle.player.name == "Ada"
    click(window.page, "See the answer")
    at_ease(window)
    go_back(window)
    wait_until(lambda: not offer(window).isVisible())
    assert [puzzle.player.name for puzzle in due_tomorrow(window)] == ["Ada"]


def test_puzzles_follow_a_merge_and_a_new_name(home, window):
    people = window.services.people
    record = people.with_current_names(random_game(AMERICA, 2, 5, 9))
    for seat in (0, 1):
        miss_yesterday(home, record, seat)
    ada, bo = map(people.person_of, record.players)
    people.merge(bo, ada)
    people.rename(ada, "Adele")
    choose(window, "New Game…")
    click(offer(window))
    puzzles_opened(window)
    assert (len(window.page.quiz.puzzles), window.page.table.view.record.names) == (2, ("Adele",))


def test_damage_and_a_file_that_cannot_be_written_are_told(home, launch):
    home.mkdir(exist_ok=True)
    (home / "puzzles.json").write_text(json.dumps({"version": 1, "puzzles": [7]}))
    window = launch()
    assert not offer(window).isVisible()
    assert "puzzles.damaged-" in notice_of(window)
    (home / ".puzzles.json.part").mkdir()
    open_puzzles(window, at_roll(random_game(DODGE, 2, 5, 9)))
    click(window.page, "See the answer")
    at_ease(window)
    assert "puzzles.json can't be written" in notice_of(window)


def test_a_bot_has_no_mistakes_to_learn_from(window):
    record = replace(random_game(DODGE, 2, 5), players=(Player("Bot", "easy"), Player("Ada")))
    page = reviewed(window, record, 0)
    assert costly_moments(page)
    with pytest.raises(AssertionError, match="0 buttons"):
        button(page, "Learn from my mistakes")
