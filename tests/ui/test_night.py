from pypdf import PdfReader

from dicetrip.match.record import Outfit
from tests.games import america_on_paper, dodge_on_paper, ended_ago, random_game
from tests.ui.driver import (
    Key,
    activate,
    button,
    choose,
    click,
    dialogs,
    open_record,
    pick_file,
    press,
    read_message,
    settle,
    tab_to,
    wait_until,
)
from tests.ui.nights import a_night, shown
from tests.ui.positions import AMERICA, DODGE


def read_nights(window):
    wait_until(lambda: not window.page.busy)
    return window.page


def test_the_tally_runs_across_games_and_a_restart_and_follows_an_undo(launch):
    window = launch()
    open_record(window, ended_ago(america_on_paper(3, (5, 9, 7)), 20))
    assert not shown(window)
    window.close()

    window = launch()
    open_record(window, dodge_on_paper(3, "2 blue"))
    assert not shown(window)
    click(window.page, "Ada")
    click(window.page, "120 points: red, with Triple")
    assert sorted(shown(window)) == [("Ada", 2), ("Bo", 2), ("Cy", 2)]
    click(window.page, "Undo")
    assert not shown(window)
    click(window.page, "Bo")
    click(window.page, "120 points: red, with Triple")
    assert shown(window) == [("Ada", 4), ("Cy", 2), ("Bo", 0)]

    people = window.services.people
    people.set_outfit(people.find("Cy"), Outfit("red", "owl"))
    people.rename(people.find("Cy"), "Cyrus")
    settle()
    assert shown(window)[1] == ("Cyrus", 2)
    choose(window, "New Game…")
    click(window.page, "Game night")
    assert read_nights(window).verdict.text() == "Ada leads the night"


def test_an_old_game_or_a_solo_shows_no_tally(window):
    a_night(window, ("Ada", "Bo"))
    for record in (ended_ago(random_game(DODGE, 2, 9), 10**4), random_game(AMERICA, 1, 9)):
        open_record(window, record)
        assert not shown(window)
    open_record(window, random_game(DODGE, 2, 9))
    assert window.page.night_bar.title.text() == "Game night: 4 games"
    click(window.page, "Play again")
    assert not shown(window)


def test_a_night_is_ended_taken_up_again_and_found_later(window):
    window.games.save(ended_ago(america_on_paper(("Dee", "Eli"), (3, 4)), 10**5))
    window.games.save(ended_ago(america_on_paper(2, (9, 4)), 40))
    open_record(window, ended_ago(dodge_on_paper(2, "0 red triple"), 10))
    click(window.page, "The whole night…")
    page = read_nights(window)
    tab_to("End the night")
    press(Key.Key_Return)
    assert page.verdict.text() == "Bo wins the night!"
    press(Key.Key_Return)
    assert page.verdict.text() == "Bo leads the night"
    press(Key.Key_Return, Key.Key_Escape)
    assert not shown(window)

    open_record(window, dodge_on_paper(2, "1 red triple"))
    choose(window, "Game Nights")
    verdicts = [read_nights(window).verdict.text()]
    while button(window.page, "Earlier night").isEnabled():
        click(window.page, "Earlier night")
        verdicts.append(window.page.verdict.text())
    assert verdicts == ["Ada leads the night", "Bo wins the night!", "Dee wins the night!"]


def test_a_game_that_has_gone_is_named_and_the_other_sheets_are_kept(window, tmp_path):
    a_night(window, ["Ada", "Bo"])
    choose(window, "Game Nights")
    read_nights(window)
    (window.games.folder / (gone := window.page.night.games[1].file)).unlink()
    choose(window, "Print…")
    (preview,) = dialogs()
    click(preview, "Add every game's score sheet")
    assert gone in read_message()
    click(preview, "Save as PDF…")
    pick_file(path := tmp_path / "night.pdf")
    assert len(PdfReader(path).pages) == 3


def test_even_a_long_night_prints_as_one_sheet(window, tmp_path):
    for ago in range(25):
        window.games.save(ended_ago(america_on_paper(8, range(8)), ago))
    choose(window, "Game Nights")
    read_nights(window)
    choose(window, "Print…")
    (preview,) = dialogs()
    click(preview, "Save as PDF…")
    pick_file(path := tmp_path / "night.pdf")
    activate(window)
    (sheet,) = PdfReader(path).pages
    text = sheet.extract_text()
    assert all(part in text for part in ("Ada wins the night!", "175 points", "Hal"))
    assert text.count("played on paper") == 25
