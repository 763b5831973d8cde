"""A teacher hosts her class at the computer that her family plays at."""

import pytest

from dicetrip.match.record import Player, Record
from dicetrip.ui.hosting.waiting_bar import WaitingBar
from dicetrip.ui.paper.preview import Preview
from tests.class_games import class_game
from tests.games import america_on_paper, ended_ago
from tests.net import lobby, windows
from tests.net.tabs import finish_roll, play, scene
from tests.net.test_hosts_say import change
from tests.ui import driver
from tests.ui.classes import PUPILS, new_game, paste
from tests.ui.driver import click

CLASS = PUPILS[:9]


@pytest.fixture
def family(window):
    """Tom and Maria have just played, and now the class is listed in the lobby."""
    players = window.services.people.resolve_players([Player("Tom"), Player("Maria")])
    window.games.save(ended_ago(america_on_paper(players, (3, 5)), 30))
    click(new_game(window), "Let phones join")
    driver.wait_until(lambda: driver.session(window).night)
    paste(window.page, "\n".join(CLASS))
    return players


def begin(window, *names):
    tabs = [windows.join(window, name) for name in names]
    windows.start(window, *tabs)
    return tabs


def seated(window):
    return driver.session(window).table.record.players


def classes_at(window):
    return {window.services.people.class_of_player(player) for player in seated(window)}


def test_a_pupil_who_types_a_name_of_the_family_is_a_pupil(window, family):
    begin(window, "Ada", "Tom")
    late = windows.join(window, "maria")
    windows.wait_until(lambda: window.findChild(WaitingBar).isVisible())
    click(window, "Let them catch up")
    windows.wait_until(lambda: play(late))
    assert len(seated(window)) == 3 and classes_at(window) == {"Class 1"}
    assert [window.services.people.find(p.name).id for p in family] == [p.person for p in family]


@pytest.mark.parametrize("name", ["Cleo", "Tom"])
def test_a_seat_that_was_picked_wrongly_goes_to_the_pupil_of_that_name(window, family, name):
    begin(window, "Ada", "Ben")
    dialog = change(window, "Ben", "Correct the name…")
    dialog.name.setEditText(name)
    click(dialog, "Someone else is playing")
    windows.answer("Close")
    pupils = window.services.people.classes["Class 1"]
    assert [pupil.name for pupil in pupils] == [*dict.fromkeys([*CLASS, name])]
    assert seated(window)[1].person == window.services.people.find(name, "Class 1").id


def test_next_week_no_seat_at_the_projector_waits_for_a_phone_of_the_family(window, family):
    form = window.page
    lobby.add_person(window)
    form.presenter.edit_player(len(CLASS), "Tom", None)
    tom = windows.claim(window, "Tom")
    windows.start(window, tom, windows.join(window, "Ada"))
    assert family[0].person in [player.person for player in seated(window)]
    window.pages.close_all()
    assert [player.name for player in driver.listed_players(new_game(window))] == CLASS


def test_a_class_has_a_night_of_its_own(window, family):
    host = driver.session(window)
    driver.wait_until(lambda: host.night is None)
    tabs = begin(window, "Ada", "Ben")
    tabs[0].intend("roll")
    for tab in tabs:
        finish_roll(tab)
    driver.choose(window, "End the Game Here")
    driver.wait_until(lambda: host.night)
    assert {standing.player.name for standing in host.night.standings} == {"Ada", "Ben"}

    def shown():
        driver.wait_until(lambda: window.page.night and not window.page.busy)
        return {name for game in window.page.night.games for name in game.names}

    driver.choose(window, "Game Nights")
    assert shown() == {"Ada", "Ben"}
    click(window, "Earlier night")
    assert shown() == {"Tom", "Maria"}

    window.pages.close_all()
    driver.host(window, Record(host.table.setup.game, family))
    driver.wait_until(lambda: driver.session(window).night)
    assert driver.session(window).night.games == 1
    click(window, "The whole night…")
    assert shown() == {"Tom", "Maria"}


def test_the_teacher_can_roll_at_the_projector(window, family):
    tabs = begin(window, *CLASS)
    click(window, "Roll")
    windows.wait_until(lambda: all(scene(tab)["your_move"] for tab in tabs))
    assert not window.page.main_button.isVisible()


@pytest.mark.parametrize(("players", "covered"), [(8, False), (9, True)])
def test_the_preview_shows_a_class_its_places_only_when_asked(window, players, covered):
    click(driver.open_record(window, class_game(players)), "Print…")
    (dialog,) = driver.dialogs()
    preview = dialog.findChild(Preview)
    assert preview.isVisible() is not covered
    if covered:
        click(dialog, "Show the pages")
    driver.wait_until(lambda: preview.ready)
    dialog.reject()


def test_when_nobody_is_done_and_all_have_left_bots_can_play_for_them(window, family, impatient):
    tabs = begin(window, "Ada", "Ben")
    click(window, "Roll")
    for tab in tabs:
        windows.close_page(tab)
    windows.says(window, "Lost touch with Ada and Ben.")
    click(window, "Let a bot play")
    driver.wait_until(lambda: driver.session(window).table.match.rolls > 1)
