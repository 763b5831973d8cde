"""Sets of five, from the review, the start screen and the statistics' ideas."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest
from PySide6.QtCore import Qt

from dicetrip.bots.america.ideas import EDGES, SPEND
from dicetrip.bots.par import played_by
from dicetrip.match.record import Aid, Player
from dicetrip.match.stock_puzzles import is_stock
from dicetrip.present.mastery import Grasp
from dicetrip.rules import GAMES
from dicetrip.rules.america.events import Write
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.start.practice import PracticeButton
from tests.games import dodge_on_paper, random_game
from tests.safety.test_second_release import STORED
from tests.ui.driver import button, choose, click
from tests.ui.ears import announcements
from tests.ui.history.helpers import keep, open_history, open_ideas
from tests.ui.positions import AMERICA, DODGE
from tests.ui.practice.helpers import at_ease, puzzles_opened, try_moves
from tests.ui.practice.test_puzzles import best_moves, offer
from tests.ui.review.test_review import reviewed


def game_of(level, seed):
    """Ada's, who plays like this bot."""
    real = random_game(AMERICA, 1, seed)
    return replace(real, events=played_by(level, real, Random(1), lambda *_: None).events)


def without_powers():
    record = game_of("easy", 1)
    assert not any(event.powers for event in record.events if isinstance(event, Write))
    return record


def practice_from_the_start(window, caption):
    menu = window.page.findChild(PracticeButton).menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == caption).trigger()
    return puzzles_opened(window)


def test_whoever_never_used_a_power_gets_five_puzzles_on_that_and_is_told_so(window):
    review = reviewed(window, without_powers(), 0)
    in_sight = review.scene.fork.at
    click(review, "Learn from my mistakes")
    page = window.page
    assert len(page.quiz.puzzles) == 5 and page.quiz.puzzle.at != in_sight
    for number in range(1, 6):
        assert page.note.text().startswith(f"Use your powers · Puzzle {number} of 5")
        try_moves(page, best_moves(page.quiz.puzzle))
        with announcements() as heard:
            click(page, "Next" if number < 5 else "Finish")
    assert all(w in heard[-1] for w in ("Well done!", "Remember: Use your powers", str(SPEND.tip)))
    assert page.quiz.next_set_words().startswith("5 more puzzles: ")
    click(page, page.quiz.next_set_words())
    assert page.quiz.idea != SPEND and "Puzzle 1 of 5" in page.note.text()
    assert not page.quiz.first_tries and not is_stock(page.quiz.puzzle)


def test_a_flawless_game_leads_to_the_stock(window):
    click(reviewed(window, game_of("expert", 1), 0), "Puzzles")
    assert [(is_stock(p), p.player.name) for p in window.page.quiz.puzzles] == [(True, "Ada")] * 5


@pytest.mark.parametrize("game_id", GAMES)
def test_a_newcomer_gets_puzzles_from_the_start_screen(window, game_id):
    page = practice_from_the_start(window, GAMES[game_id].title)
    assert page.quiz.puzzle.record.game.id == game_id and len(page.quiz.puzzles) == 5
    click(page, "See the answer")
    at_ease(window)
    assert "Tempting" in page.panel.accessibleDescription() and not window.games.names()


def test_the_start_screen_begins_with_what_cost_most_in_saved_games(home, launch):
    keep(home, replace(without_powers(), players=(Player("Player 1"),)))
    quiz = practice_from_the_start(launch(), "Rolling America").quiz
    assert quiz.idea == SPEND and not is_stock(quiz.puzzle)


def test_the_second_releases_puzzles_get_their_ideas(home, launch):
    home.mkdir(exist_ok=True)
    stored = next(STORED.rglob("puzzles.json"))
    (home / "puzzles.json").write_bytes(stored.read_bytes())
    due, window = PuzzleBook(home).due(date.today()), launch()
    click(offer(window))
    quiz = puzzles_opened(window).quiz
    assert len(quiz.puzzles) == len(due) == 2 and all(puzzle in due for puzzle in quiz.puzzles)
    assert quiz.idea and window.page.note.text().startswith(str(quiz.idea.title))


def test_the_statistics_rate_each_idea_and_lead_to_its_puzzles(home, window):
    keep(home, without_powers())
    with announcements() as heard:
        ideas = open_ideas(window)
    assert (ideas.shown[0].idea, ideas.shown[0].grasp) == (SPEND, Grasp.TRICKY)
    assert "Still tricky" in heard[-1] and "Use your powers" in heard[-1]
    assert "Right 0 of" in button(ideas, "Practice: Use your powers").accessibleDescription()
    button(ideas, f"Practice: {EDGES.title}").click()
    quiz = puzzles_opened(window).quiz
    assert (quiz.idea, quiz.puzzle.player.name, is_stock(quiz.puzzle)) == (EDGES, "Ada", False)


def test_only_a_players_own_good_moves_make_a_master(home, window):
    keep(home, expert := game_of("expert", 1), game_of("easy", 2).aided(Aid.STAND_IN, 0))
    grasps = {each.grasp for each in open_ideas(window).shown}
    assert grasps == {Grasp.MASTERED, Grasp.UNKNOWN}
    choose(window, "New Game…")
    keep(home, replace(expert, hinted=True))
    assert {each.grasp for each in open_ideas(window).shown} == {Grasp.UNKNOWN}


def test_ideas_are_kept_with_the_skill_and_found_again_if_damaged(home, window):
    keep(home, random_game(DODGE, 2, 1), dodge_on_paper(2, "0 red triple"))
    truth = open_ideas(window).shown

    def shown_with(ideas):
        choose(window, "New Game…")
        window.services.catalog.execute("UPDATE skill SET ideas = ?", ideas)
        return open_ideas(window).shown

    assert any(each.missed for each in truth)
    assert [each.followed for each in shown_with('[{"big": [9, []]}, ""]') if each.followed] == [9]
    assert shown_with("[7]") == shown_with(None) == truth


def test_statistics_and_family_count_the_same_games(home, window):
    unfinished = (random_game(DODGE, 2, seed, 5) for seed in (3, 4))
    keep(home, random_game(AMERICA, 1, 1), random_game(DODGE, 2, 2), *unfinished)
    page = open_history(window)
    page.tabs.setCurrentIndex(1)
    assert "2 finished games" in page.statistics.players.listed.index(0).data(
        Qt.ItemDataRole.AccessibleTextRole
    )
    page.tabs.setCurrentIndex(2)
    table = page.family.table
    games = {table.item(n, 0).text(): table.item(n, 1).text() for n in range(table.rowCount())}
    assert games == {"Ada": "2", "Bo": "1"}


def test_the_start_screen_has_its_puzzles_button_from_the_first_picture(window):
    window.shell.show_start()
    assert window.page.findChild(PracticeButton)
