from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from tests.games import random_game
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    dialogs,
    go_back,
    open_record,
    pick,
    player_rows,
    press,
    recent_games,
    saved_pdf,
    tab_to,
    wait_until,
)
from tests.ui.positions import AMERICA, DODGE


def rename(page, seat, name):
    player_rows(page)[seat].name.setFocus()
    press(Key.Key_A, modifier=Qt.KeyboardModifier.ControlModifier)
    press(Key.Key_Delete, name)


def seat_people(window, *names):
    click(window.page, "Rolling America")
    for seat, name in enumerate(names):
        if seat:
            click(window.page, "Add a person")
        rename(window.page, seat, name)
    return window.page


def test_a_new_game_takes_two_clicks(window):
    for title, players in (
        ("Rolling America", [("Player 1", None)]),
        ("Dodge Dice", [("Player 1", None), ("Robin", "normal")]),
    ):
        click(window.page, title)
        click(window.page, "Start the game")
        seated = [player[:2] for player in window.page.view.record.players]
        assert (window.page.title, seated) == (title, players)
        go_back(window)


def test_players_and_options_are_remembered_and_can_be_reordered(launch):
    window = launch()
    page = seat_people(window, "Ada", "Bo", "Cy")
    click(page, "Move Cy up")
    click(page, "Atlas")
    click(page, "Start the game")
    assert window.page.view.record.names == ("Ada", "Cy", "Bo")
    window.close()

    window = launch()
    click(window.page, "Rolling America")
    click(window.page, "Remove Ada")
    click(window.page, "Add a person")
    click(window.page, "Start the game")
    record = window.page.view.record
    assert (record.names, record.options["board"]) == (("Cy", "Bo", "Ada"), "atlas")


def test_names_must_differ_and_be_of_a_sensible_length(window):
    page = seat_people(window, "Ada", "Bo")
    for name, problem in (
        (" ADA ", "Two players are called ADA."),
        (" ", "Player 2 needs a name."),
        ("x" * 41, "Player 2's name is over 40 characters."),
        ("x" * 40, ""),
    ):
        rename(page, 1, name)
        assert (page.status.text(), page.start_button.isEnabled()) == (problem, not problem)


def test_a_table_has_its_games_size(window):
    click(window.page, "Dodge Dice")
    page = window.page
    click(page, "Remove Robin")
    assert page.status.text() == "Dodge Dice needs at least 2 players."
    for _ in range(5):
        click(page, "Add a bot")
    assert not button(page, "Add a person").isEnabled() and page.start_button.isEnabled()


def test_whoever_starts_takes_the_first_seat_and_the_circle_is_kept(window):
    page = seat_people(window, "Ada", "Bo", "Cy")
    page.players.starter.setFocus()
    press(Key.Key_Down)
    click(page, "Start the game")
    assert window.page.view.record.names == ("Bo", "Cy", "Ada")

    starters = set()
    for _ in range(40):
        choose(window, "New Game…")
        click(window.page, "Rolling America")
        pick(window.page, "Who starts", "Someone at random")
        click(window.page, "Start the game")
        starters.add(window.page.view.record.names)
        if len(starters) > 1:
            break
    assert len(starters) > 1
    assert starters <= {("Ada", "Bo", "Cy"), ("Bo", "Cy", "Ada"), ("Cy", "Ada", "Bo")}


def test_recent_games_wait_side_by_side_the_latest_first(window):
    records = [
        random_game(AMERICA, 2, 1, 20),
        random_game(DODGE, 2, 1),
        random_game(AMERICA, 1, 2, 5),
    ]
    for record in records:
        open_record(window, record)
    choose(window, "New Game…")
    entries = recent_games(window.page)
    assert [entry.record.events for entry in entries] == [r.events for r in reversed(records)]
    assert [entry.resume.caption for entry in entries] == ["Continue", "View", "Continue"]
    click(entries[2].resume)
    assert window.page.whole_record().events == records[0].events


def test_a_numbered_deal_gives_the_same_dice_and_is_marked_the_second_time(window):
    played = []
    for _ in range(2):
        choose(window, "New Game…")
        click(window.page, "Rolling America")
        pick(window.page, "Dice", "The dice of a deal number")
        tab_to("Deal number")
        press("4711", Key.Key_Return)
        wait_until(lambda: window.page.title == "Rolling America")
        press(" ")
        played.append(window.page.whole_record())
    assert played[0].events == played[1].events != ()
    assert [(record.seed, record.replayed) for record in played] == [(4711, False), (4711, True)]


def test_the_guides_are_offered_until_declined(launch):
    window = launch()
    assert button(window.page, "Guided game of Dodge Dice")
    click(window.page, "No thanks")
    assert not launch().page.welcome.isVisible()


def test_taking_one_guide_leaves_the_offer_of_the_other(launch):
    click((window := launch()).page, "Guided game of Dodge Dice")
    choose(window, "New Game…")
    offers = window.page.welcome.findChildren(QAbstractButton)
    assert [b.text() for b in offers if b.isVisible()] == ["Rolling America", "No thanks"]
    click(window.page, "Guided game of Rolling America")
    assert not launch().page.welcome.isVisible()


def test_a_recent_game_is_printed_without_its_secret_moves(window, tmp_path):
    texts = []
    for events in (1, 3):
        open_record(window, random_game(AMERICA, 2, 1, events))
        choose(window, "New Game…")
        click(recent_games(window.page)[0].print)
        texts.append(saved_pdf(*dialogs(), tmp_path / f"{events}.pdf"))
        for dialog in dialogs():
            dialog.reject()
    assert texts[0] == texts[1] and "Ada" in texts[0]
