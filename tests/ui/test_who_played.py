"""Whose a game is, in data folders and files with which an earlier release went wrong."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from dicetrip.match.lineups import daily_deal
from dicetrip.match.match import now
from dicetrip.match.reading import read_file
from dicetrip.match.record import Player
from dicetrip.ui.history import open_file
from dicetrip.ui.people import show_people
from tests.games import dodge_on_paper, random_game
from tests.ui.coming_back import invitation_of, play_out, take_up
from tests.ui.driver import (
    Key,
    activate,
    button,
    choose,
    choose_seating,
    click,
    dialogs,
    menu_of,
    open_record,
    pick_file,
    press,
    settle,
    wait_until,
)
from tests.ui.history.helpers import at_rest, keep, listed, open_history, words_on
from tests.ui.people import editor
from tests.ui.positions import AMERICA, DODGE

CASES = Path(__file__).parents[1] / "data" / "people"


@pytest.fixture
def case(home, launch):
    def open_case(name):
        shutil.copytree(CASES / name / "home", home, dirs_exist_ok=True)
        return launch(), CASES / name

    return open_case


def as_todays(path):
    """A daily map's dice are in its events, so any day can have them."""
    record, today = read_file(path).record, now()
    return replace(
        record, seed=daily_deal(today), started=today, finished=record.finished and today
    )


def import_into(window, path):
    click(open_history(window), "Import…")
    pick_file(path)
    return at_rest(window)


def daily_words(window):
    choose(window, "New Game…")
    wait_until(lambda: window.page.daily.days and window.page.daily.days.known)
    return window.page.daily.accessibleDescription()


@pytest.mark.parametrize(
    ("name", "archive", "players"),
    [
        ("old-name", "ada.zip", ["Ada", "Player 1"]),
        ("own-backup", "backup.zip", ["Ada, Cleo", "Ada, Bo"]),
        ("undo-merge", "parted.zip", ["Bo", "Ada"]),
    ],
)
def test_an_import_gives_each_their_own_games(case, name, archive, players):
    window, folder = case(name)
    assert listed(import_into(window, folder / archive)) == players
    assert "Are they the same person?" not in words_on(window)


def test_another_sam_is_another_person_and_is_asked_about_once(case, launch):
    window, folder = case("same-name")
    open_record(window, as_todays(folder / "friend.dicetrip"))
    wait_until(lambda: "Sam and Sam (2). Are they the same person?" in words_on(window))
    assert not dialogs()
    page = open_history(window)
    assert listed(page) == ["Sam (2)", "Sam"]
    choose(window, "Daily Map")
    assert not window.page.whole_record().events
    window.close()
    assert "Are they the same person?" not in words_on(open_history(launch()).window())


def test_namesakes_are_merged_as_proposed_and_parted_again(case):
    window, folder = case("same-name")
    page = import_into(window, folder / "friend.dicetrip")
    click(window, "Same person")
    assert listed(at_rest(window)) == ["Sam", "Sam"]
    click(page, "People…")
    click(dialog := editor(), "Undo merge")
    click(dialog, "Done")
    assert listed(at_rest(window)) == ["Sam (2)", "Sam"]
    assert "Are they the same person?" not in words_on(window)


def test_someone_known_only_from_files_has_the_name_that_their_games_give(case):
    window, folder = case("same-name")
    page = import_into(window, folder / "friend.dicetrip")
    page.games.table.selectRow(0)
    click(page, "Delete")
    at_rest(window)
    assert listed(import_into(window, folder / "friend-renamed.dicetrip")) == ["Samira", "Sam"]


def test_a_copy_has_todays_name_and_ones_own_challenge_takes_nobodys_place(case, tmp_path):
    window, folder = case("own-challenge")
    click(open_history(window), "Export…")
    pick_file(copy := tmp_path / "copy.dicetrip")
    assert json.loads(copy.read_bytes())["players"][0]["name"] == "Ada"
    for name in ("own", "femi"):
        open_file(window.shell, folder / f"{name}.dicetrip")
        invitation_of(window)
        take_up(window, "Ada", "Compare")
    assert "Challenge from Femi" in listed(open_history(window), "Game")[0]


def test_a_daily_map_stays_its_players_when_someone_joins_late(case):
    window, folder = case("daily-latecomer")
    path = max((folder / "home" / "games").iterdir())
    (window.games.folder / path.name).unlink()
    open_record(window, as_todays(path))
    choose_seating(window, "Someone joins late…")
    activate(dialog := dialogs()[0])
    press("Bo")
    click(dialog, "They catch up")
    activate(window)
    play_out(window.page)
    assert "Today's is done" in daily_words(window)
    assert [diary.player.name for diary in window.page.daily.days.diaries] == ["Ada"]


def test_the_first_daily_map_asks_for_a_name(window):
    choose(window, "Daily Map")
    activate(dialogs()[0])
    press("Ada", Key.Key_Return)
    settle()
    activate(window)
    assert window.page.whole_record().names == ("Ada",)
    choose(window, "Daily Map")
    assert not dialogs() and [person.name for person in window.services.people.all] == ["Ada"]


def test_a_seat_is_given_to_another_person_and_back(home, launch):
    keep(home, *(random_game(DODGE, ["Ada", "Bo"], seed) for seed in (1, 2)))
    page = open_history(window := launch())
    menu_of(button(page, "Who played"))["Give Bo's seat to someone else…"].trigger()
    activate(dialog := dialogs()[0])
    dialog.name.setEditText("ada")
    click(dialog, "Give them the seat")
    assert "name" in dialog.problem.text()
    dialog.name.setEditText("Cy")
    click(dialog, "Give them the seat")
    assert listed(at_rest(window)) == ["Ada, Cy", "Ada, Bo"]
    menu_of(button(page, "Who played"))["Give the seat back to Bo"].trigger()
    assert listed(at_rest(window)) == ["Ada, Bo"] * 2


def test_a_deleted_person_takes_only_their_own_games_and_comes_back_with_them(home, launch):
    tables = (["Ada", "Bo"], ["Ada", Player("Dot", "easy")], ["Bo", "Cy"])
    keep(home, *(random_game(DODGE, players, 1) for players in tables))
    open_history(window := launch())
    show_people(window.shell, Player("Ada"))
    click(dialog := editor(), "Delete this person…")
    (question,) = (box for box in dialogs() if box is not dialog)
    assert "1 game with nobody else" in question.text()
    click(question, "Delete")
    click(dialog, "Done")
    assert listed(at_rest(window)) == ["Bo, Cy", "Ada, Bo"]
    assert window.page.games.filters.player.findText("Ada") < 0

    window.close()
    page = open_history(window := launch())
    assert {person.name for person in window.services.people.everyone} == {"Bo", "Cy"}
    click(page, "People…")
    click(dialog := editor(), "Bring back")
    click(dialog, "Done")
    assert len(listed(at_rest(window))) == 3 and page.games.filters.player.findText("Ada") > 0


@pytest.mark.parametrize(
    "record",
    [
        lambda: random_game(AMERICA, ["Cleo"], 2, events=1),
        lambda: dodge_on_paper(["Cleo", "Bo"], "0 red"),
    ],
    ids=["a table", "a score pad"],
)
def test_someone_else_takes_a_seat_in_the_window_and_earlier_games_stay(home, launch, record):
    keep(home, random_game(AMERICA, ["Cleo"], 1))
    page = open_record(window := launch(), record())
    page.banner.badge_pressed.emit(0)
    settle()
    dialog = editor()
    click(dialog, "Delete this person…")
    assert "First leave the game" in dialog.note.text()
    press("Dana")
    click(dialog, "Done")
    assert "or is someone else playing?" in dialog.note.text()
    click(dialog, "Someone else is playing")
    activate(window)
    assert [row.split(",")[0] for row in listed(open_history(window))] == ["Dana", "Cleo"]
