from dataclasses import replace
from datetime import UTC, datetime

from PySide6.QtCore import Qt

from dicetrip.match.reading import read_file
from tests.games import america_on_paper, dodge_on_paper
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    explanation_of,
    from_the_box,
    heading_of,
    listed_players,
    menu_item,
    message_of,
    open_record,
    player_rows,
    press,
    saved_pdf,
    tab_to,
    wait_until,
)


def seat(page, *names):
    while len(listed_players(page)) < len(names):
        click(page, "Add a person")
    for row, name in zip(player_rows(page), names, strict=False):
        row.name.setEditText(name)
    click(page, "Open the score pad")


def saved(home):
    (file,) = (home / "games").iterdir()
    return read_file(file)


def test_dice_only_ends_by_asking_for_the_xs_and_names_the_winner(window, home, tmp_path):
    from_the_box(window, "Dice only")
    press(" " * 24, Key.Key_Return)
    seat(window.page, "Ada", "Bo", "Cy")
    page = window.page
    press("9\r51\r9")
    assert message_of(page) == "A map has 0 to 50 Xs."
    assert not page.main_button.isEnabled()
    tab_to("Xs of Bo")
    press("12\r")
    assert not page.lines[1].powers.isVisible()
    press("5\r3\r")
    assert heading_of(page) == "Cy wins!"
    assert "Cy spent fewer powers, only 3" in explanation_of(page)
    assert saved(home).state.places == (2, 3, 1)
    text = saved_pdf(page, tmp_path / "sheet.pdf")
    assert all(part in text for part in ("Played on paper", "Cy wins", "12 Xs", "3 powers spent"))
    click(page, "Play again")
    assert window.page.roll_button.isVisible() and not window.page.can_undo


def test_a_corrected_count_replaces_the_old_one_and_keeps_its_date(window, home):
    then = datetime(2020, 1, 2, tzinfo=UTC)
    page = open_record(window, replace(america_on_paper(2, (7, 9)), finished=then))
    click(page, "Correct the Xs")
    press("17")
    assert saved(home).state.scores == (7, 9)
    press("\r")
    record, state = saved(home)
    assert (state.scores, state.winners, record.finished) == ((17, 9), (1,), then)


def test_the_dodge_pad_survives_a_restart_and_ends_with_a_play_off(launch, home, tmp_path):
    window = launch()
    from_the_box(window, "Score pad for Dodge Dice")
    seat(window.page, "Ada", "Bo", "Cy")
    for name in ("Ada", "80 points: red, with Double", "Bo", "−10 points: blue, with Subtract"):
        click(window.page, name)
    window.close()

    window = launch()
    click(window.page, "Continue")
    page = window.page
    press("3", *[Key.Key_Right] * 3, Key.Key_Return)
    press("1", Key.Key_Down, Key.Key_Return)
    assert [player.score for player in page.players.rows] == [100, -10, -10]
    assert "those players play on" in message_of(page)
    assert not button(page, "Ada").isEnabled()
    press("1", "2", Key.Key_Escape, "3", Key.Key_Return)
    assert heading_of(page) == "Bo wins!" and saved(home).record.finished

    click(page, "Undo")
    assert page.results is None and not saved(home).record.finished
    press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    choose(window, "Redo")
    press("2", Key.Key_Return)
    assert saved(home).state.scores == (100, 0, -10)
    text = saved_pdf(page, tmp_path / "sheet.pdf")
    assert all(part in text for part in ("Played on paper", "Cy wins", "Play-off"))
    assert "Chips" not in text


def test_undoing_the_only_round_leaves_no_game(window, home):
    click(open_record(window, dodge_on_paper(2, "0 red")), "Undo")
    assert not [*(home / "games").iterdir()]


def test_the_history_marks_it_opens_its_pad_and_takes_no_record_from_it(window):
    window.games.save(dodge_on_paper(2, "1 red triple"))
    choose(window, "History and Statistics")
    details = window.page.games.details
    wait_until(lambda: details.record)
    assert window.page.games.table.games.index(0, 1).data() == "Dodge Dice on paper"
    assert "played on paper" in details.note.text()
    assert not menu_item(window, "Review the Game").isEnabled()
    window.page.tabs.setCurrentIndex(1)
    career = window.page.statistics.career
    assert [f.value.text() for f in (career.games, career.wins, career.best)] == ["1", "1", "–"]
    window.page.tabs.setCurrentIndex(0)
    click(details, "View")
    assert heading_of(window.page) == "Ada wins!"
