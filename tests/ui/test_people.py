"""Names, colors and tokens, from set-up to history."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from dicetrip.match.outfits import COLORS
from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid, Player
from dicetrip.match.seats import Seat
from dicetrip.storage.people import People
from dicetrip.ui.history import open_file
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.people import show_people
from tests.games import dodge_on_paper, new_game, random_game
from tests.ui import driver
from tests.ui.driver import (
    Key,
    activate,
    choose,
    click,
    dialogs,
    heading_of,
    hint_shown,
    hosting,
    listed_players,
    notice_of,
    on_screen,
    open_record,
    painted_afresh,
    pick_file,
    player_rows,
    press,
    saved_pdf,
    settle,
    take_hint,
    wait_until,
)
from tests.ui.history.helpers import at_rest, keep, listed, open_history, words_on
from tests.ui.people import edit, editor, looks
from tests.ui.positions import AMERICA, DODGE


def cells(table):
    columns = range(table.columnCount())
    return [[table.item(row, at).text() for at in columns] for row in range(table.rowCount())]


def test_a_look_chosen_in_set_up_lasts_through_games_and_restarts(launch):
    click((window := launch()).page, "Rolling America")
    click(window.page, "Add a person")
    press("Bo")
    click(player_rows(window.page)[0].avatar)
    edit(window, "Ada", "Plum", "Turtle")
    assert [player.name for player in listed_players(window.page)] == ["Ada", "Bo"]
    promised = {
        row.avatar.badge.name: row.avatar.badge.outfit for row in player_rows(window.page)[:2]
    }
    click(window.page, "Start the game")
    assert looks(window) == promised and promised["Ada"] == ("plum", "turtle")

    window.close()
    click((window := launch()).page, "Dodge Dice")
    click(window.page, "Start the game")
    assert looks(window) == promised


def test_play_again_moves_the_seats_and_no_color(window):
    open_record(window, random_game(DODGE, ["Ada", "Bo", Player("Robin", "easy")], 1))
    before = looks(window)
    click(window.page, "Play again")
    assert looks(window) == before and [*looks(window)] == ["Bo", "Robin", "Ada"]


def test_a_line_up_is_cut_to_fit_with_the_bots_first(window):
    click(window.page, "Rolling America")
    for adder in ("Add a bot", *["Add a person"] * 5, "Add a bot"):
        click(window.page, adder)
    people = [player for player in listed_players(window.page) if not player.bot]
    click(window.page, "Start the game")
    choose(window, "New Game…")
    click(window.page, "Dodge Dice")
    assert listed_players(window.page) == people and len(people) == 6


def test_a_change_of_name_in_mid_game_reaches_the_history_and_rewrites_no_game(home, launch):
    (old,) = keep(home, random_game(DODGE, ["Adda", "Bo"], 1))
    path = (window := launch()).games.path_of(old.id)
    written = path.read_bytes()
    page = open_record(window, random_game(AMERICA, ["Adda", "Bo"], 2, events=1))
    click(page.banner.findChild(BadgeButton))
    edit(window, "Ada", "Red", "Correct my name")
    assert window.page is page and heading_of(page) == "Ada's turn"
    assert on_screen(window) == painted_afresh(window)
    assert read_file(window.games.path_of(page.view.record.id)).record.names == ("Ada", "Bo")
    assert listed(open_history(window)) == ["Ada, Bo"] * 2

    text = saved_pdf(open_record(window, old), home / "sheet.pdf")
    assert "Ada" in text and "Adda" not in text and path.read_bytes() == written


def _display(window):
    driver.host(window, new_game(AMERICA, 0, 1))
    table = hosting(window).table
    table.seats += [Seat(name, token=letter * 32) for name, letter in (("Ada", "a"), ("Bo", "b"))]
    table.start()


SHOWING_ADA = {
    "america": lambda window: open_record(window, random_game(AMERICA, 2, 2, events=1)),
    "dodge": lambda window: open_record(window, random_game(DODGE, 2, 2, events=9)),
    "an ending": lambda window: open_record(window, random_game(DODGE, 2, 2)),
    "a score pad": lambda window: open_record(window, dodge_on_paper(["Ada", "Bo"])),
    "a display": _display,
    "history": open_history,
    "statistics": lambda window: open_history(window).tabs.setCurrentIndex(1),
    "family": lambda window: open_history(window).tabs.setCurrentIndex(2),
    "a night": lambda window: choose(window, "Game Nights"),
}


@pytest.mark.parametrize("screen", SHOWING_ADA)
def test_the_screen_behind_the_dialog_follows_at_once(window, screen):
    def shows(color):
        settle()
        image = on_screen(window)
        dots = np.frombuffer(bytes(image.constBits()), np.uint32)
        return (dots == QColor(COLORS[color]).rgb()).sum() > 20

    for seed in (7, 8):
        window.games.save(random_game(DODGE, 2, seed))
    SHOWING_ADA[screen](window)
    wait_until(lambda: shows("teal"))
    show_people(window.shell, Player("Ada"))
    edit(window, "Zoe", "Plum")
    wait_until(lambda: shows("plum") and not shows("teal"), 10)


def test_a_typo_is_merged_and_the_merge_undone_after_a_restart(home, launch):
    keep(home, *(random_game(DODGE, [name, "Bo"], 1) for name in ("Ada", "Adda")))
    page = open_history(window := launch())
    click(page, "People…")
    dialog = editor()
    press("Ada")
    click(dialog, "Done")
    assert dialog.isVisible() and "merge them" in dialog.note.text()
    click(dialog, "Merge")
    click(dialog, "Done")
    assert listed(page) == ["Ada, Bo"] * 2
    page.tabs.setCurrentIndex(2)
    assert sorted(row[:2] for row in cells(page.family.table)) == [["Ada", "2"], ["Bo", "2"]]

    window.close()
    page = open_history(launch())
    click(page, "People…")
    click(dialog := editor(), "Undo merge")
    click(dialog, "Done")
    assert listed(page) == ["Adda, Bo", "Ada, Bo"]


def test_a_name_that_is_empty_or_given_up_changes_nothing(window):
    choose(window, "People…")
    dialog = editor()
    press(Key.Key_Backspace, Key.Key_Return)
    assert "Type a name" in dialog.note.text()
    press("Zoe", Key.Key_Escape)
    assert [person.name for person in window.services.people.all] == ["Player 1"]


def test_people_travel_in_the_exported_history(home, launch, tmp_path):
    players = People(home).resolve_players([Player("Player 1"), Player("Bo")])
    (record,) = keep(home, random_game(DODGE, players, 1))
    page = open_history(window := launch())
    choose(window, "People…")
    edit(window, "Ada", "Pink", "Duck")
    click(page, "Export all…")
    pick_file(archive := tmp_path / "ours.zip")
    at_rest(window)
    other = launch(tmp_path / "other")
    open_file(other.shell, archive)
    assert listed(at_rest(other)) == ["Ada, Bo"]
    open_record(other, record)
    assert looks(other)["Ada"] == ("pink", "duck")


def test_the_family_table_and_head_to_head(home, launch):
    records = keep(home, *(random_game(DODGE, 2, seed) for seed in range(5)))
    ends = [record.state_after() for record in records]
    best = max((0, 1), key=lambda seat: sum(end.winners == (seat,) for end in ends))
    wins, scores = sum(end.winners == (best,) for end in ends), [e.scores[best] for e in ends]
    name, rival = records[0].names[best], records[0].names[1 - best]
    page = open_history(launch())
    page.tabs.setCurrentIndex(2)
    family = page.family
    family.boards.setCurrentIndex(1)
    figures = [name, "5", str(wins), f"{wins * 20}%", str(min(scores)), f"{sum(scores) / 5:.1f}"]
    assert cells(family.table)[0] == figures
    assert cells(family.duels) == [[rival, str(wins), "0", str(5 - wins)]]
    family.table.setFocus()
    press(Key.Key_Down)
    assert cells(family.duels) == [[name, str(5 - wins), "0", str(wins)]]


def test_only_a_first_hint_is_asked_about_and_it_marks_one_seat(window):
    page = open_record(window, random_game(AMERICA, 2, 3, events=1))
    click(page, "Hint")
    (box,) = dialogs()
    assert "no personal best for Ada" in box.text()
    click(box, "Cancel")
    assert not page.view.record.hinted
    click(page, "Hint")
    take_hint()
    wait_until(lambda: hint_shown(page))
    assert [page.view.record.aids_of(seat) for seat in (0, 1)] == [{Aid.HINTED}, set()]
    assert page.scene.hint.warning is None


def test_the_end_the_sheet_and_the_history_say_whose_marks_they_are(window, home):
    record = random_game(DODGE, 3, 1).aided(Aid.HINTED, 0, 1).aided(Aid.STAND_IN, 2)
    page = open_record(window, record)
    told = [words_on(page), saved_pdf(page, home / "sheet.pdf"), words_on(open_history(window))]
    for text in told:
        assert "ints for Ada and Bo" in text and "bot stood in for Cy" in " ".join(text.split())


def test_the_frame_shows_whose_turn_it_is_where_people_share_the_screen(window):
    def frame_color():
        settle()
        frame = window.page.frame
        spot = frame.mapTo(window, frame.rect().center())
        spot.setX(frame.mapTo(window, frame.rect().topLeft()).x() + 2)
        return on_screen(window).pixelColor(spot)

    for events, name in ((1, "Ada"), (3, "Bo")):
        page = open_record(window, random_game(AMERICA, 2, 3, events=events))
        assert frame_color() == QColor(COLORS[looks(window)[name].color])
        assert page.frame.frame.caption == name
    page.take(page.scene.board.looks[0])
    assert page.frame.frame == ("Ada's map", None) and frame_color().name() not in COLORS.values()
    assert on_screen(window) == painted_afresh(window)
    activate(window)
    alone = open_record(window, random_game(AMERICA, ["Ada", Player("Dot", "easy")], 3, events=1))
    assert alone.frame.size() == alone.map.size()


@pytest.mark.parametrize("quitting", [False, True], ids=["later", "on quitting"])
def test_people_who_cannot_be_saved_are_reported_and_tried_again(window, home, quitting):
    (obstacle := home / ".people.json.part").mkdir(parents=True)
    click(window.page, "Rolling America")
    click(player_rows(window.page)[0].avatar)
    edit(window, "Ada", "Plum", "Turtle")
    assert notice_of(window) and "people can't be saved" in notice_of(window)
    assert not window.close()
    click(dialogs()[0], "Cancel")
    obstacle.rmdir()
    if quitting:
        assert window.close()
    else:
        wait_until(lambda: "Saving works again" in notice_of(window))
    assert People(home).find("Ada").outfit == ("plum", "turtle")
