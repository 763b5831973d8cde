"""What the host can do about the players, in the real window."""

import subprocess
import sys

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid
from dicetrip.net import limits
from dicetrip.ui.hosting.waiting_bar import WaitingBar
from tests.games import new_game
from tests.net import windows
from tests.net.tabs import finish_roll, names, play, problem, scene
from tests.ui import driver
from tests.ui.driver import click
from tests.ui.positions import AMERICA


@pytest.fixture
def guests(window):
    """Ada plays at the host, and the first roll is made."""
    driver.host(window, new_game(AMERICA, ["Ada"], seed=7))
    tabs = [windows.join(window, name) for name in ("Bo", "Cy")]
    windows.start(window, *tabs)
    tabs[0].intend("roll")
    return tabs


def change(window, name, how):
    """Gives the dialog that this choice opens."""
    click(window, "QR code and seats…")
    (seats,) = driver.dialogs()
    driver.menu_of(driver.button(seats, f"Change or remove {name}"))[how].trigger()
    driver.settle()
    (opened,) = [dialog for dialog in driver.dialogs() if dialog is not seats]
    return opened


def test_the_host_goes_on_without_a_guest_and_a_seat_of_its_own(window, guests):
    bo, cy = guests
    page = window.page
    driver.click_state(page, begun := min(driver.lit_states(page)))
    finish_roll(bo)
    click(window, "Go on without 2 players")
    windows.wait_until(lambda: driver.session(window).table.match.rolls == 2)
    record = driver.session(window).table.record
    assert [Aid.STAND_IN in player.aids for player in record.players] == [True, False, True]
    assert window.page is page and begun in record.state_after().marks(0)
    assert driver.seating_note(page) == "A bot finished the last roll for Ada."
    assert driver.lit_states(page) and "Back at the table" not in windows.connections(window)
    windows.wait_until(lambda: scene(cy)["your_move"])


def test_at_one_computer_the_seats_menu_goes_on_without_the_rest(window):
    driver.open_record(window, new_game(AMERICA, ["Ada", "Bo", "Cy"], seed=7))
    click(window.page.main_button)
    while lit := driver.lit_states(window.page):
        driver.click_state(window.page, min(lit))
    click(window.page.main_button)
    driver.choose_seating(window, "Go on without 2 players")
    driver.wait_until(lambda: driver.session(window).table.match.rolls == 2)
    assert driver.seating_note(window.page) == "A bot finished the last roll for Bo and Cy."


def test_a_removal_leaves_one_saved_game_without_that_player(window, guests):
    bo, cy = guests
    finish_roll(bo)
    window.services.autosave.flush()
    click(change(window, "Bo", "Remove from the table…"), "Remove")
    windows.wait_until(lambda: not play(bo) and names(cy) == ["Ada", "Cy"])
    assert "off the list" in problem(bo)
    (seats,) = driver.dialogs()
    click(seats, "Closed to newcomers")
    click(seats, "Close")
    bo.intend("join", "Bo")
    assert bo.screen["join"]["heading"] == "The table is closed to newcomers"
    window.services.autosave.flush()
    (saved,) = (read_file(path).record for path in window.games.folder.iterdir())
    assert saved.names == ("Ada", "Cy") and window.services.network_games.hosted_ids == [saved.id]
    assert not driver.notices(window)


def test_a_correction_keeps_the_person_and_never_takes_anothers_name(window, guests):
    person = driver.session(window).table.seats[1].person
    dialog = change(window, "Bo", "Correct the name…")
    dialog.name.setEditText("cy")
    click(dialog, "Correct the name")
    assert "has that name already" in dialog.problem.text()
    dialog.name.setEditText("Bodil")
    click(dialog, "Correct the name")
    windows.wait_until(lambda: names(guests[1]) == ["Ada", "Bodil", "Cy"])
    assert window.services.people.find("Bodil").id == person
    windows.answer("Close")


def test_a_correction_does_not_merge_two_who_have_played_before(window, guests):
    table = driver.session(window).table
    window.services.people.add("Dee")
    table.finishers.add(table.seats[1].person)
    dialog = change(window, "Bo", "Correct the name…")
    dialog.name.setEditText("Dee")
    click(dialog, "Correct the name")
    assert "someone else who has played here" in dialog.problem.text()
    click(dialog, "Someone else is playing")
    assert table.record.names[1] == "Dee" and window.services.people.find("Bo")
    windows.answer("Close")


def test_many_latecomers_are_one_question(window, guests):
    for tab in guests:
        finish_roll(tab)
    late = [windows.join(window, f"Late {number}") for number in range(12)]
    bar = window.findChild(WaitingBar)
    windows.wait_until(lambda: "and 10 others would like to join" in bar.label.text())
    click(bar, "Let them catch up")
    windows.wait_until(lambda: all(play(tab) and scene(tab)["your_move"] for tab in late))
    assert not bar.isVisible()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_hosting_asks_for_more_open_files_than_macos_starts_with():
    program = (
        "from resource import *; setrlimit(RLIMIT_NOFILE, (256, getrlimit(RLIMIT_NOFILE)[1]));"
        "from dicetrip.ui.app import *; app = make_application();"
        "from dicetrip.ui.hosting.tcp import Listener; Listener(app, None, None).open(None);"
        "print(getrlimit(RLIMIT_NOFILE)[0])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert int(done.stdout) > limits.CONNECTIONS + 100
