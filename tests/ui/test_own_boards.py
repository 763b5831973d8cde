"""The user's own boards: from a dropped map to a game, and what becomes of them afterwards."""

from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import QLineF, Qt, QThreadPool
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicetrip.boards.files import make_board, read_file, remade, write_bytes
from dicetrip.boards.geometry import geometry_of, shared_edges
from dicetrip.match import reading
from dicetrip.match.view import View
from dicetrip.present.board_editor import BoardEditor
from dicetrip.present.sharing import result_text
from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.boards.page import BoardPage
from dicetrip.ui.history import open_file
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.progress import running_tasks
from dicetrip.ui.start.page import StartPage
from tests.games import ended_ago, random_game
from tests.net import lobby, tabs, windows
from tests.ui import driver
from tests.ui.driver import Key, activate, click, click_state, more, pick_file, press, tab_to
from tests.ui.history.helpers import at_rest, keep, open_history
from tests.ui.positions import AMERICA
from tests.ui.practice.helpers import at_roll
from tests.ui.test_opening import by_menu, drop
from tools.maps.generated import random_board

BRAZIL = Path(__file__).parents[2] / "tools" / "maps" / "Brazil.svg"
BOARD = random_board(5, 13)
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def squares(tmp_path):
    """Four by four, named by row and column: A1 to D4."""
    shapes = "".join(
        f'<rect x="{x * 50}" y="{y * 50}" width="50" height="50"><title>{row}{x + 1}</title></rect>'
        for y, row in enumerate("ABCD")
        for x in range(4)
    )
    path = tmp_path / "Squares.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300">{shapes}</svg>')
    return path


@pytest.fixture
def sent(tmp_path):
    path = tmp_path / "sent.dicetrip-board"
    path.write_bytes(write_bytes(BOARD))
    return path


def preview(window, path, way_in=drop):
    way_in(window, path)
    activate(window)
    assert isinstance(window.page, BoardPage)
    return window.page


def from_set_up(window, path):
    click(window.page, "Your map…")
    pick_file(path)


def stored(window):
    return OwnBoards(window.home.data).all()


def type_over(field, text):
    field.setFocus()
    field.selectAll()
    press(text or Key.Key_Delete)


@pytest.mark.parametrize("way_in", [drop, by_menu, from_set_up])
def test_one_click_plays_a_map_with_whoever_was_listed(window, squares, way_in):
    click(window.page, "Dodge Dice" if way_in is drop else "Rolling America")
    click(window.page, "Add a person")
    names = [player.name for player in driver.listed_players(window.page)]
    click(preview(window, squares, way_in), "Play")
    record = window.page.whole_record()
    assert (record.game.id, [*record.names], len(record.board.areas)) == (AMERICA, names, 16)
    assert stored(window) == [record.board]


def test_a_real_map_is_remembered_and_dropping_it_again_makes_no_second(launch):
    window = launch()
    assert "Bahia" in preview(window, BRAZIL).scene.board.named.values()
    press(Key.Key_Return)
    assert window.page.whole_record().board.rounds == 4
    window.close()
    click((window := launch()).page, "Rolling America")
    assert driver.button(window.page, "Brazil").isChecked()
    click(preview(window, BRAZIL), "Choose players…")
    assert [board.name for board in stored(window)] == ["Brazil"]


def test_a_map_that_is_only_looked_at_is_not_kept_and_the_game_goes_on(window, sent):
    game = driver.open_record(window, random_game(AMERICA, 1, 1, 4))
    preview(window, sent)
    press(Key.Key_Escape)
    assert window.page is game and not stored(window)


def test_a_map_named_at_launch_opens_over_the_start_screen_and_can_be_canceled(window, squares):
    window.pages.close_all()
    assert open_file(window.shell, squares)
    (task,) = running_tasks(window)
    task.show_dialog()
    click(driver.dialogs()[0], "Cancel")
    QThreadPool.globalInstance().waitForDone()
    driver.settle()
    assert isinstance(window.page, StartPage) and not stored(window)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("one.svg", "<svg><rect width='9' height='9'/></svg>", "Choose a map"),
        ("map.PNG", "", "Only an SVG map can become a board"),
        ("cut.dicetrip-board", '{"format": "dicetrip-board"}', '"version" is missing'),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(window, tmp_path, name, content, cause):
    (path := tmp_path / name).write_text(content)
    page = window.page
    drop(window, path)
    message = driver.read_message()
    assert message.startswith(name) and cause in message and window.page is page


def test_a_hosted_table_keeps_its_guests_in_the_lobby_and_in_a_game(window, sent, squares):
    lobby.open_lobby(window, AMERICA)
    guest, table = windows.join(window, "Bo"), driver.hosting(window).table
    click(preview(window, sent), "Play")
    windows.wait_until(lambda: tabs.play(guest))
    assert table.record.board == BOARD and "Bo" in table.record.names
    click(preview(window, squares), "Play")
    windows.answer("Back to the lobby")
    assert driver.hosting(window).table is table and driver.table(window)
    assert table.record.board.name == "Squares" and "Bo" in table.record.names


def test_every_edit_by_mouse_is_stored_and_can_be_undone_and_redone(window, squares):
    page = preview(window, squares)
    first = page.scene.board
    code = {area.name: area.code for area in first.areas}
    color = first.region_of[code["D4"]]
    type_over(page.name, "<b>Home")
    driver.pick(page, "Kind of map", "A map of provinces")
    click_state(page, code["B2"])
    type_over(page.area_name, "Kitchen")  # The next click must not lose it.
    click(page.swatches[color])
    click(page, "Add or remove borders")
    for name in ("B3", "D4"):
        click_state(page, code[name])
    click(page, "Done")
    type_over(page.area_code, "kit")
    click_state(page, code["A2"])
    click(page, "Leave it out")
    (board,) = stored(window)
    assert (board.name, board.word, len(board.areas)) == ("<b>Home", "province", 15)
    assert (board.name_of("KIT"), board.region_of["KIT"]) == ("Kitchen", color)
    assert sorted(map(board.name_of, board.neighbours["KIT"])) == ["B1", "C2", "D4"]
    for _ in range(8):
        click(page, "Undo")
    assert stored(window) == [first] and not page.can_undo
    for _ in range(8):
        driver.choose(window, "Redo")
    assert stored(window) == [board] and not page.can_redo
    click(preview(window, squares), "Choose players…")
    assert [each.name for each in stored(window)] == ["<b>Home", "Squares"]


def test_edits_by_keyboard_keep_the_focus_and_say_what_they_do(window, sent):
    page = preview(window, sent)
    one = next(code for code in BOARD.codes if len(BOARD.regions[BOARD.region_of[code]]) > 1)
    other = BOARD.neighbours[one][0]
    tab_to("Kind of map")
    press(Key.Key_Tab, one.lower(), Key.Key_Return, Key.Key_Tab, "Rome", Key.Key_Return)
    tab_to("Add or remove borders")
    press(Key.Key_Return, other.lower())
    assert QApplication.focusWidget().accessibleName().endswith("removes the border with Rome.")
    press(Key.Key_Return)
    assert QApplication.focusWidget() is page.map.buttons[other]
    assert QApplication.focusWidget().accessibleName().endswith("adds a border with Rome.")
    assert other not in stored(window)[0].neighbours[one]
    press(Key.Key_Escape)
    tab_to("Leave it out")
    press(Key.Key_Space)
    assert one not in stored(window)[0].codes and page.map.isAncestorOf(page.focusWidget())
    press("z", modifier=CONTROL)
    tab_to("Name")
    press("Oops", Key.Key_Escape, Key.Key_Tab, Key.Key_Tab, Key.Key_Right)
    assert stored(window)[0].name_of(one) == "Rome"
    assert stored(window)[0].region_of[one] != BOARD.region_of[one]
    press(Key.Key_Escape)
    tab_to("Names on the map")
    press("Rom", Key.Key_Return)
    assert page.scene.area.code == one


def test_the_list_chooses_an_area_and_what_is_typed_survives_going_back(window, sent):
    page = preview(window, sent)
    spot = page.areas.visualItemRect(page.areas.item(2)).center()
    QTest.mouseClick(page.areas.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert page.areas.item(2).text().startswith(page.area_name.text() + " (")
    code = page.scene.area.code
    type_over(page.area_name, "Rome")
    driver.go_back(window)
    assert stored(window)[0].name_of(code) == "Rome"


def test_what_would_spoil_a_board_is_refused_with_its_reason(home):
    boards = OwnBoards(home)
    boards.add(other := random_board(6, 12))
    editor = BoardEditor(BOARD, boards)

    def refusal(step, *details):
        before = editor.board
        step(*details)
        assert editor.scene.refused and editor.board is before
        return editor.scene.news

    assert refusal(editor.name_board, other.name.upper()).startswith("You already have")
    color, (*others, last) = max(BOARD.regions.items(), key=lambda region: len(region[1]))
    elsewhere = next(each for each in BOARD.regions if each != color)
    for code in others:
        editor.press_area(code)
        editor.move_area(elsewhere)
    editor.press_area(last)
    assert "would be empty" in refusal(editor.move_area, elsewhere) == refusal(editor.leave_out)
    assert refusal(editor.name_area, " ") == "A name can't be empty."
    assert "two or three letters" in refusal(editor.code_area, "Ä1")
    assert BOARD.name_of(others[0]) in refusal(editor.code_area, others[0])
    editor = BoardEditor(other, boards)
    editor.press_area(other.codes[0])
    assert "at least 12" in refusal(editor.leave_out)


def test_a_game_outlives_changes_to_its_board_and_the_form_follows_them(window, sent):
    click(preview(window, sent), "Play")
    press(" ")
    window.shell.show_start()
    click(window.page, "Rolling America")
    click(window.page, "Edit, send or delete…")
    type_over(window.page.name, "Home\r")
    driver.go_back(window)
    assert driver.button(window.page, "Home").isChecked()
    click(window.page, "Edit, send or delete…")
    more(window.page, "Delete this board…")
    windows.answer("Delete")
    assert driver.button(window.page, "Classic").isChecked() and not stored(window)
    with pytest.raises(AssertionError, match="0 buttons"):
        driver.button(window.page, "Home")
    (saved,) = window.games.folder.glob("*.dicetrip")
    assert driver.open_record(window, reading.read_file(saved).record).whole_record().board == BOARD


def test_a_board_that_was_sent_is_the_same_and_several_are_added_at_once(window, sent, squares):
    more(preview(window, sent), "Send as a file…")
    pick_file(sent.with_name("copy"))
    copy = sent.with_name("copy.dicetrip-board")
    assert read_file(copy) == BOARD
    drop(window, copy, squares)
    driver.wait_until(lambda: driver.notice_of(window) == "2 boards are ready to play.")
    assert [board.name for board in stored(window)] == [BOARD.name, "Squares"]


def test_dice_only_the_pad_and_blank_sheets_offer_it(home, launch, tmp_path):
    OwnBoards(home).add(BOARD)
    driver.from_the_box(window := launch(), "Dice only")
    driver.pick(window.page, "Board", f"{BOARD.name}, 2 rounds")
    window.close()
    driver.from_the_box(window := launch(), "Dice only")
    click(window.page, "Print blank sheets…")
    assert BOARD.name in driver.saved_pdf(driver.dialogs()[0], tmp_path / "blank.pdf")
    for dialog in driver.dialogs():
        dialog.reject()
    activate(window)
    press(" " * 6)
    click(window.page, "Count the Xs")
    assert driver.button(window.page, BOARD.name).isChecked()


def test_a_damaged_file_is_named_and_left_alone(home, launch):
    OwnBoards(home).add(BOARD)
    (damaged := home / "boards" / "torn.dicetrip-board").write_text("{")
    click((window := launch()).page, "Rolling America")
    assert str(damaged) in driver.notice_of(window) and damaged.read_text() == "{"
    click(window.page, BOARD.name)


def test_a_board_that_cannot_be_stored_can_still_be_played(window, home, sent):
    (home / "boards").write_text("in the way")
    click(preview(window, sent), "Play")
    assert "can't be saved" in driver.notice_of(window)
    assert window.page.whole_record().board == BOARD


def test_puzzles_store_their_board_once_and_a_backup_brings_all_back(window, launch, tmp_path):
    record, book = random_game(AMERICA, 1, 2, board=BOARD), PuzzleBook(window.home.data)
    for roll in (1, 2, 3):
        book.note(at_roll(record, 0, roll).as_puzzle(), date.today(), solved=False)
    assert book.path.read_text().count("dicetrip-board") == 1
    window.services.boards.add(BOARD)
    click(open_history(window), "Export all…")
    pick_file(tmp_path / "all.zip")
    at_rest(window)
    drop(other := launch(tmp_path / "other"), tmp_path / "all.zip")
    at_rest(other)
    puzzles = PuzzleBook(other.home.data).due(date.today() + timedelta(1))
    assert [puzzle.record.board for puzzle in puzzles] == [BOARD] * 3 == stored(other) * 3


def test_a_finished_game_has_a_par_and_a_result_that_names_the_board(window):
    page = driver.open_record(window, random_game(AMERICA, 1, 6, board=BOARD))
    driver.wait_until(lambda: driver.par_of(page))
    assert result_text(View.of_record(page.whole_record())).startswith(
        f"Dicetrip · Rolling America · {BOARD.name}\n"
    )


def test_renaming_a_board_or_its_areas_keeps_its_results_together(home, launch):
    areas = [area._replace(name=area.name + "!") for area in BOARD.areas]
    renamed = make_board("Home", areas, BOARD.borders, geometry_of(BOARD), "country")
    games = (random_game(AMERICA, 2, n, board=board) for n, board in enumerate((BOARD, renamed)))
    keep(home, *(ended_ago(game, 9 - n) for n, game in enumerate(games)))
    open_history(window := launch()).tabs.setCurrentIndex(1)
    statistics = at_rest(window).statistics
    assert statistics.boards.tabText(0) == "Rolling America · Home"
    assert (statistics.boards.count(), statistics.career.games.value.text()) == (1, "2")


def test_water_parts_two_areas_that_touch_but_are_no_neighbors(window, squares):
    def color_between(one, other):
        shapes = geometry_of(board).shapes
        ((*_, start, end),) = shared_edges({code: shapes[code] for code in (one, other)})
        middle = window.page.map._fresh_layers().to_screen.map(QLineF(*start, *end).center())
        return window.page.map.grab().toImage().pixelColor(middle.toPoint()).name()

    page = preview(window, squares)
    code = {area.name: area.code for area in page.scene.board.areas}
    click_state(page, code["B2"])
    click(page, "Add or remove borders")
    click_state(page, code["B3"])
    board = page.scene.board
    click(page, "Play")
    assert color_between(code["B2"], code["B3"]) == look.theme.sea
    assert color_between(code["B2"], code["B1"]) != look.theme.sea


def test_leaving_an_area_out_moves_no_other(window, sent):
    page = preview(window, sent)
    gone = max(BOARD.regions.values(), key=len)[0]
    click_state(page, gone)
    click(page, "Leave it out")
    shapes = geometry_of(page.scene.board).shapes
    assert {**shapes, gone: geometry_of(BOARD).shapes[gone]} == geometry_of(BOARD).shapes


def test_an_area_that_was_left_out_comes_back_on_another_day(launch, squares):
    page = preview(window := launch(), squares)
    code = {area.name: area.code for area in page.scene.board.areas}
    click_state(page, code["B2"])
    click(page, "Leave it out")
    click_state(page, code["B3"])
    type_over(page.area_code, code["B2"] + "\r")
    assert page.status.text() == f"{code['B2']} is already the code of B2."
    type_over(page.area_code, "NEW\r")
    click(page, "Play")
    window.close()
    click((window := launch()).page, "Rolling America")
    click(window.page, "Edit, send or delete…")
    tab_to("Names on the map")
    press(Key.Key_End)
    assert window.page.areas.currentItem().text() == "Bring back B2"
    press(Key.Key_Return)
    (board,) = stored(window)
    assert sorted(map(board.name_of, board.neighbours[code["B2"]])) == ["A2", "B1", "B3", "C2"]


def test_a_sent_board_is_numbered_if_another_has_its_name(window, sent):
    window.services.boards.add(remade(BOARD, borders=BOARD.borders[1:]))
    for _ in range(2):
        click(preview(window, sent), "Choose players…")
    assert [board.name for board in stored(window)] == ["Random 5", "Random 5 2"]
