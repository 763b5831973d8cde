"""A teacher lists a class, plays, comes back a week later, and deletes it."""

import cProfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from dicetrip.match.record import Player, Record
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.storage.people import People
from dicetrip.storage.person import read_people
from dicetrip.ui.people import show_people
from tests.games import random_game
from tests.net import windows
from tests.ui.classes import PUPILS, new_game, paste
from tests.ui.driver import (
    Key,
    activate,
    button,
    choose,
    choose_seating,
    click,
    dialogs,
    dispose,
    menu_of,
    open_record,
    open_window,
    pick,
    player_rows,
    press,
    settle,
    wait_until,
)
from tests.ui.history.helpers import at_rest
from tests.ui.people import editor
from tests.ui.positions import AMERICA, DODGE

CLASS = PUPILS[:28]


def names(window):
    return [player.name for player in window.page.scene.players]


def start(window):
    """Starts the game, and returns its players."""
    click(window.page.start_button)
    return window.page.presenter.table.record.players


def play(window, listed):
    """Keeps a finished game of a pasted list, and returns its players."""
    paste(new_game(window), "\n".join(listed))
    players = start(window)
    window.games.save(random_game(AMERICA, players, len(players)))
    return players


def ids(players):
    return [player.person for player in players]


def list_dialog():
    (dialog,) = dialogs()
    activate(dialog)
    return dialog


def test_32_pasted_pupils_all_look_different(launch):
    window = launch(size=(960, 500))
    play(window, ["Mom", "Dad", "Ada"])
    form = new_game(window)
    paste(form, "\r\n".join(f"{n}\t{name}" for n, name in enumerate([*PUPILS[:31], "ada"], 1)))
    assert names(window) == [*PUPILS[:31], "ada (2)"]
    assert form.scene.seat_count == "32 of 32 seats" and not form.players.add_person.isEnabled()
    assert not button(form, f"Dodge Dice (up to {GAMES[DODGE].seats[-1]})").isEnabled()
    players = start(window)
    assert len({*ids(players)}) == len({player.outfit.token for player in players}) == 32
    assert window.size().toTuple() == (960, 500)


def test_a_few_pasted_names_are_the_family(launch):
    window = launch()
    first = play(window, ["Mom", "Dad"])
    paste(new_game(window), "Ada; mom", row=1)
    assert names(window) == ["Mom", "Ada"]
    assert start(window)[0].person == first[0].person
    assert not window.services.people.classes


def test_one_pasted_name_and_a_typed_comma_are_only_text(launch):
    form = new_game(window := launch())
    paste(form, "Ada Byron\n")
    press(", Bo")
    assert names(window) == ["Ada Byron , Bo"]


@pytest.mark.parametrize(
    ("listed", "problem"),
    [
        (PUPILS, "That makes 33 players, and Rolling America takes at most 32. Take out 1 name."),
        ([*CLASS, "x" * 41], f"“{'x' * 30}…” is over 40 characters. Shorten that name."),
    ],
)
def test_a_list_that_is_refused_can_be_mended(launch, listed, problem):
    form = new_game(window := launch())
    paste(form, "\n".join(listed))
    dialog = list_dialog()
    assert dialog.problem.text() == problem and not dialog.add.isEnabled()
    assert dialog.text.toPlainText().split() == listed
    assert names(window) == ["Player 1"] and not window.services.people.classes
    dialog.text.setPlainText("\n".join(listed[:-1]))
    click(dialog, "Add them")
    assert names(window) == listed[:-1]


def test_a_class_is_too_large_for_dodge_dice(launch):
    window = launch()
    play(window, ["Mom", "Dad"])
    paste(new_game(window, GAMES[DODGE]), ", ".join(CLASS))
    click(list_dialog(), "Play Rolling America")
    activate(window)
    assert [player.name for player in start(window)] == CLASS
    new_game(window, GAMES[DODGE])
    assert names(window) == ["Mom", "Dad"]


def test_a_pupil_is_never_their_namesake_in_the_family(launch):
    window = launch()
    (ada,) = window.services.people.resolve_players([Player("Ada")])
    pupils = play(window, CLASS)
    assert [player.name for player in pupils] == CLASS and ada.person not in ids(pupils)
    assert window.services.people.merge_to_propose() is None
    click(form := new_game(window), "Remove all")
    assert form.scene.known_names == ("Ada",)
    player_rows(form)[0].name.select_for_typing()
    press("Ada")
    click(form, "Add a person")
    press("Cleo")
    at_home = start(window)
    assert at_home[0].person == ada.person and at_home[1].person not in ids(pupils)


def test_next_week_the_class_is_the_same_people(launch, home):
    before = open_window(home)
    play(before, ["Mom", "Dad"])
    pupils = ids(play(before, [*CLASS, "Ben"]))
    dispose(before)
    new_game(window := launch())
    assert ids(start(window)) == pupils
    click(new_game(window), "Remove all")
    assert names(window) == ["Mom", "Dad"]
    start(window)
    click(new_game(window), "A list or a class…")
    pick(dialog := list_dialog(), "Class", "Class 1")
    click(dialog, "Add them")
    activate(window)
    assert ids(start(window)) == pupils
    again = ids(play(window, [*CLASS[1:], "Ben", "Gus"]))
    assert again[:-1] == pupils[1:]
    assert [len(each) for each in window.services.people.classes.values()] == [30]


def test_a_correction_and_a_late_pupil_stay_in_the_class(launch):
    form = new_game(window := launch())
    window.services.people.resolve_players([Player("Adah")])
    paste(form, "\n".join(CLASS))
    player_rows(form)[0].name.select_for_typing()
    press("Adah")
    click(form, "Add a person")
    press("Gus")
    players, people = start(window), window.services.people
    assert [pupil.name for pupil in people.classes["Class 1"]] == ["Adah", *CLASS[1:], "Gus"]
    assert ids(players) == [pupil.id for pupil in people.classes["Class 1"]]


def test_a_class_is_deleted_and_brought_back_whole(launch):
    window = launch()
    family, pupils = play(window, ["Mom", "Ada"]), play(window, CLASS)
    window.games.save(random_game(AMERICA, [family[0], *pupils[:2]], 5))
    window.shell.show_start()
    people, catalog = window.services.people, window.services.catalog
    show_people(window.shell)
    dialog = editor()
    games = len(catalog.files())
    menu_of(dialog.delete_class)["Delete Class 1…"].trigger()
    settle()
    (question,) = (box for box in dialogs() if isinstance(box, QMessageBox))
    assert question.text() == (
        "Delete Class 1 and its 28 pupils? The family, and its games, stay. "
        "1 game with nobody else is deleted too."
    )
    click(question, "Delete")
    wait_until(lambda: not people.classes)
    assert [person.name for person in people.everyone] == ["Mom", "Ada"]
    assert len(catalog.files()) == games - 1
    assert [dialog.deleted.itemText(n) for n in range(dialog.deleted.count())] == ["Class 1"]
    click(dialog, "Bring back")
    wait_until(lambda: people.classes)
    assert len(people.everyone) == 30 and len(catalog.files()) == games
    click(dialog, "Done")


def test_the_family_table_keeps_a_class_apart(launch):
    window = launch()
    play(window, ["Mom", "Dad"])
    play(window, CLASS)
    window.shell.show_start()
    choose(window, "History and Statistics")
    at_rest(window)
    window.page.tabs.setCurrentIndex(2)
    table = window.page.family.table
    wait_until(lambda: table.rowCount() == 2)
    pick(window.page, "Family or class", "Class 1")
    assert table.rowCount() == 28
    click(window.page, "Delete this class…")
    click(dialogs()[0], "Delete")
    wait_until(lambda: table.rowCount() == 2)
    new_game(window)
    assert names(window) == ["Mom", "Dad"]


def test_a_backup_carries_the_class():
    here, there = People(), People()
    pupils = here.enroll(CLASS, "4b")
    for _ in range(2):
        there.take_in(read_people([person.fields() for person in here.to_export()]))
        assert there.enroll(CLASS, *here.classes) == pupils
        here.set_class(here.all, "5b")


def test_the_score_pad_takes_32(launch):
    window = launch(size=(960, 500))
    paste(new_game(window, ON_PAPER[AMERICA]), "\n".join(PUPILS[:32]))
    click(window.page.start_button)
    for xs in range(32):
        settle()
        assert not window.page.lines[xs].xs.box.visibleRegion().isEmpty()
        press(str(40 - xs), Key.Key_Return)
    assert window.page.scene.ending.verdict == "Fay wins!"
    assert window.size().toTuple() == (960, 500)


def test_the_standings_follow_whoever_writes(launch):
    record = random_game(AMERICA, PUPILS[:32], 1, 1)
    page = open_record(launch(size=(960, 500)), record)
    view, cards = page.standings.viewport().rect(), page.standings
    assert not view.intersects(cards.visualRect(page.players.index(31)))
    page.take(page.scene.board.looks[31])
    assert view.contains(cards.visualRect(page.players.index(31)))


def test_32_bots_have_their_own_names(launch):
    form = new_game(window := launch())
    pick(form, "Who plays seat 1", "Easy bot")
    for _ in range(31):
        form.presenter.add_bot()
    assert len({*names(window)}) == 32 and not form.scene.problem


def test_listed_names_wait_for_their_tablets(launch):
    window = launch()
    (ada,) = window.services.people.resolve_players([Player("Ada")])
    click(new_game(window), "Let phones join")
    windows.join(window, "Ada")
    wait_until(lambda: "Ada" in names(window)[1:])
    paste(form := window.page, "\n".join(CLASS))
    windows.join(window, "ben")
    wait_until(lambda: form.scene.note.startswith("26 names are not picked yet."))
    click(form, "Cleo plays at this computer")
    players, pupils = start(window), window.services.people.classes["Class 1"]
    assert ids(players) == [pupil.id for pupil in pupils[:3]] and ada.person not in ids(players)
    choose(window, "New Game…")
    click(dialogs()[0], "Leave the table")
    new_game(window)
    assert names(window) == CLASS


def test_a_late_pupil_is_offered_by_name(launch):
    form = new_game(window := launch())
    paste(form, "\n".join(CLASS))
    click(form, "Remove Ben")
    start(window)
    for typed in ("", "Gus"):
        choose_seating(window, "Someone joins late…")
        dialog = list_dialog()
        if typed:
            press(typed)
        click(dialog, "They catch up")
        activate(window)
    players, pupils = window.page.presenter.table.record.players, window.services.people.classes
    assert [player.name for player in players[-2:]] == ["Ben", "Gus"]
    assert {*ids(players)} == {pupil.id for pupil in pupils["Class 1"]}


def test_a_room_full_of_new_people_is_a_class_without_a_list(launch):
    window, weeks = launch(), []
    for _ in range(2):
        window.shell.set_up(Record(GAMES[AMERICA], tuple(map(Player, PUPILS[:20]))))
        weeks.append(ids(start(window)))
    assert weeks == [[pupil.id for pupil in window.services.people.classes["Class 1"]]] * 2


def test_a_large_family_need_not_be_a_class(launch):
    new_game(window := launch())
    QGuiApplication.clipboard().setText("\n".join(PUPILS[:20]))
    press(Key.Key_V, modifier=Qt.KeyboardModifier.ControlModifier)
    click(dialog := list_dialog(), "Remember them as a class:")
    click(dialog, "Add them")
    activate(window)
    assert len(start(window)) == len(window.services.people.everyone) == 20
    assert not window.services.people.classes


def test_pupils_can_leave_a_class_or_be_merged_with_the_family(launch):
    window = launch()
    (ada, _), pupils = play(window, ["Ada", "Mom"]), play(window, CLASS)
    window.shell.show_start()
    people = window.services.people
    show_people(window.shell, pupils[1])
    dialog = editor()
    dialog.pupil.name.setFocus()
    dialog.pupil.name.selectAll()
    press("4b", Key.Key_Tab)
    click(dialog, "Take out of the class")
    people.merge(people.person_of(pupils[0]), people.person_of(ada))
    assert people.enroll(["Ada"], "4b")[0].person == pupils[0].person
    menu_of(dialog.delete_class)["Delete 4b…"].trigger()
    settle()
    click(next(box for box in dialogs() if isinstance(box, QMessageBox)), "Delete")
    assert [person.name for person in people.everyone] == ["Ada", "Mom", "Ben"]
    click(dialog, "Done")


def test_the_work_of_listing_people_grows_no_faster_than_their_number(launch, tmp_path):
    def calls(classes):
        window = launch(tmp_path / str(classes))
        people = window.services.people
        for number in range(classes):
            people.enroll(CLASS, f"Class {number}")
        people.delete(people.everyone[: classes * len(CLASS) // 2])
        show_people(window.shell)
        dialog = editor()
        with cProfile.Profile() as profile:
            dialog.list.setCurrentIndex(dialog.list.listed.index(1))
        click(dialog, "Done")
        return sum(each.callcount for each in profile.getstats())

    assert calls(16) < 5 * calls(4)
