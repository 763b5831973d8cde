"""The window on boards other than the fifty states."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import geometry_of
from dicetrip.match.match import Match
from dicetrip.match.reading import read_file
from dicetrip.rules import ON_PAPER
from dicetrip.rules.boards import shipped_board, shipped_ids
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.paper import print_blank
from dicetrip.ui.table.game_ui import game_ui
from tests.games import new_game, random_game
from tests.ui import driver
from tests.ui.coming_back import open_challenge
from tests.ui.driver import Key, click, click_state, lit_states, open_record, press, wait_until
from tests.ui.history.helpers import at_rest, keep, listed, open_history
from tests.ui.positions import AMERICA
from tests.ui.practice.helpers import at_ease, at_roll, miss_yesterday, open_puzzles
from tests.ui.review.test_review import reviewed
from tools.maps.generated import random_board

SMALL, LARGE = random_board(5, 12), random_board(3, 100)


@pytest.mark.parametrize("board", [SMALL, random_board(8, 37), LARGE], ids=lambda b: len(b.areas))
def test_a_whole_game_by_clicks_is_saved_and_printed(window, home, tmp_path, board):
    page, rolls = open_record(window, new_game(AMERICA, 1, 1, board=board)), set()
    while not page.scene.ending:
        if lit := lit_states(page):
            click_state(page, min(lit))
        else:
            press("6" if page.scene.board.pass_die else " ")
        rolls.add((page.scene.board.tray.round_name, page.scene.board.tray.roll_name))
    assert (f"Round {board.rounds} of {board.rounds}", "Roll 3 of 3") in rolls
    record, state = read_file(next(home.glob("games/*.dicetrip")))
    assert record.board == board and state.finished
    assert f"{state.sheets[0].written} of {len(board.areas)} " in driver.explanation_of(page)
    text = driver.saved_pdf(page, tmp_path / "sheet.pdf")
    assert all(part in text for part in (board.name, *board.codes))


def test_a_code_that_begins_another_can_be_typed_and_so_can_that_one(window):
    board = next(b for b in map(random_board, range(9)) if max(map(len, b.codes)) == 3)
    long = max(board.codes, key=len)
    page = open_record(window, random_game(AMERICA, 1, 1, 1, board=board))
    press(long[:2].lower())
    assert page.map.cursor_at == long[:2]
    press(long[2].lower())
    assert page.map.cursor_at == long
    assert driver.state_buttons(page)[long].accessibleName().startswith(board.name_of(long))
    press(long[0].lower(), Key.Key_Return)
    assert driver.notice_of(window) == f"No {board.word} has that code."


def test_one_view_shows_one_board_after_another(window):
    view = game_ui(AMERICA).make_board()
    view.setParent(window)
    view.setGeometry(window.rect())
    view.show()
    for board in (LARGE, SMALL, random_board(6, 12)):
        view.show_view(Match(random_game(AMERICA, 1, 1, 7, board=board)).view(0))
        driver.settle()
        view.map.go_to(board.codes[-1])
        assert view.map.part_at(view.map.spot_of(board.codes[0])) == board.codes[0]
        assert [c for c, b in view.map.buttons.items() if b.isVisible()] == [*board.codes]


def test_hints_and_a_review(window):
    page = open_record(window, random_game(AMERICA, 1, 1, 4, board=SMALL))
    click(page.hint_button)
    driver.take_hint()
    wait_until(lambda: driver.sketched_states(page))
    assert {*driver.sketched_states(page), *driver.risks_on(page)} <= set(SMALL.codes)
    review = reviewed(window, random_game(AMERICA, 1, 2, board=SMALL), 0)
    assert 0 < len(driver.costly_moments(review)) <= 6


def test_a_puzzle_brings_its_board(window):
    miss_yesterday(window.home.data, record := random_game(AMERICA, 1, 2, board=SMALL))
    (puzzle,) = PuzzleBook(window.home.data).due(date.today() + timedelta(1))
    assert puzzle.state == at_roll(record).state
    open_puzzles(window, puzzle)
    at_ease(window)
    assert [*driver.state_buttons(window.page.table)] == [*SMALL.codes]


def test_a_challenge_brings_its_board(window):
    page = open_challenge(window, random_game(AMERICA, 1, 2, board=SMALL))
    press("Bo", Key.Key_Return)
    wait_until(lambda: window.page is not page)
    assert [*driver.state_buttons(window.page)] == [*SMALL.codes]


def test_the_pad_counts_up_to_the_boards_size(window):
    record = new_game(AMERICA, 2, None, board=LARGE)
    page = open_record(window, replace(record, game=ON_PAPER[AMERICA]))
    press("101")
    assert driver.message_of(page) == "A map has 0 to 100 Xs."
    press(Key.Key_Backspace, "0\r100\r18\r17\r")
    assert driver.heading_of(page) == "Bo wins!"


def test_statistics_keep_boards_apart_even_under_one_name(home, launch):
    twin = make_board(SMALL.name, SMALL.areas, SMALL.borders[1:], geometry_of(SMALL))
    boards = ("classic", SMALL, SMALL, twin)
    keep(home, *(random_game(AMERICA, 1, n, board=board) for n, board in enumerate(boards)))
    page = open_history(window := launch())
    assert listed(page, "Game").count("Rolling America · Random 5") == 3
    page.tabs.setCurrentIndex(1)
    tabs, games = at_rest(window).statistics.boards, {}
    for number in range(tabs.count()):
        tabs.setCurrentIndex(number)
        games[tabs.tabText(number)] = at_rest(window).statistics.career.games.value.text()
    assert games.pop("Rolling America · Classic") == "1"
    assert sorted(games) == ["Rolling America · Random 5", "Rolling America · Random 5 (2)"]
    assert sorted(games.values()) == ["1", "2"]


def test_dice_only_has_its_boards_rounds_and_hands_the_board_to_the_pad(launch):
    board = min(map(shipped_board, shipped_ids()[1:]), key=lambda board: board.rounds)
    driver.from_the_box(window := launch(), "Dice only")
    press("  ")
    dice = driver.dice_in_tray(window.page)
    driver.pick(window.page, "Board", f"{board.title}, {board.rounds} rounds")
    assert driver.dice_in_tray(window.page) == dice
    window.close()
    driver.from_the_box(window := launch(), "Dice only")
    press(" " * (3 * board.rounds - 2))
    assert driver.round_in_tray(window.page) == f"Round {board.rounds} of {board.rounds}"
    click(window.page, "Count the Xs")
    assert driver.button(window.page, board.title).isChecked()


def test_set_up_shows_each_board_with_its_rounds_and_starts_the_short_game(window):
    click(window.page, "Rolling America")
    titles = ("Classic", "Atlas", "West", "East", "Europe", "Japan")
    notes = [driver.button(window.page, title).note for title in titles]
    assert notes == [f"{rounds} rounds" for rounds in (8, 8, 4, 4, 7, 8)]
    click(window.page, "East")
    click(window.page, "Start the game")
    press(" ")
    assert window.page.scene.board.tray.round_name == "Round 1 of 4"


def test_full_names_come_and_go_at_once_and_outlast_a_restart(launch):
    def shown():
        return driver.pixels(window.page.map.grab().toImage())

    record = random_game(AMERICA, 1, 1, 3, board="europe")
    open_record(window := launch(), record)
    codes = shown()
    driver.prefer(window, "Full names on the map")
    assert driver.on_screen(window) == driver.painted_afresh(window)
    assert shown() != codes
    window.close()
    open_record(window := launch(), record)
    assert shown() != codes
    driver.prefer(window, "Full names on the map")
    assert shown() == codes


def test_recent_games_say_which_board_each_is_on(home, launch):
    keep(home, *(random_game(AMERICA, 1, 1, 3, board=board) for board in ("west", SMALL)))
    cards = driver.recent_games(launch().page)
    said = sorted(card.resume.accessibleDescription().split(",")[0] for card in cards)
    assert said == ["Rolling America · Random 5", "Rolling America · West"]


@pytest.mark.parametrize(("board", "explained"), [("west", True), ("classic", False)])
def test_a_blank_sheet_explains_dashed_lines_if_it_has_any(window, tmp_path, board, explained):
    print_blank(window.shell, shipped_board(board))
    driver.settle()
    text = driver.saved_pdf(driver.dialogs()[0], tmp_path / "blank.pdf")
    assert ("dashed" in text) == explained


def test_a_leader_across_the_land_shows_in_the_dark(window):
    page = open_record(window, new_game(AMERICA, 1, 1, board="europe"))
    driver.prefer(window, "Dark")
    layers, picture = page.map._fresh_layers(), page.map.grab().toImage()
    over_france = layers.to_screen.map(layers.shape.states["LU"].leader.pointAt(0.3)).toPoint()
    across = [picture.pixelColor(over_france + QPoint(0, y)).lightness() for y in range(-4, 5)]
    assert max(across) - min(across) > 100
