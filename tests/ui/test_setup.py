"""The one form, where its uses meet: this computer, phones and the score pad."""

import pytest

from dicetrip.match.record import Player, Record
from dicetrip.rules import GAMES, ON_PAPER
from tests.net.camera import scan
from tests.net.tabs import names
from tests.net.windows import answer, claim, is_open, join, start, visit
from tests.ui.driver import button, click, hosting, listed_players, pick, press, tab_to
from tests.ui.positions import AMERICA, DODGE
from tests.ui.test_start import rename, seat_people


def test_the_qr_code_is_two_clicks_from_launch(window):
    click(window.page, "Dodge Dice")
    click(window.page, "Let phones join")
    assert scan(window) == hosting(window).invitation.link


def test_letting_phones_join_keeps_all_that_was_chosen(window):
    page = seat_people(window, "Ada", "Bo")
    click(page, "Add a bot")
    click(page, "Atlas")
    pick(page, "Who starts", "Bo")
    pick(page, "Dice", "The dice of a deal number")
    tab_to("Deal number")
    press("4711")
    click(page, "Let phones join")
    assert listed_players(window.page) == [Player("Ada"), Player("Bo"), Player("Robin", "normal")]
    start(window, guest := join(window, "Cy"))
    record = hosting(window).table.record
    assert (record.seed, record.options["board"]) == (4711, "atlas")
    assert names(guest) == ["Bo", "Robin", "Cy", "Ada"]


def test_someone_who_is_listed_moves_to_their_phone(window):
    click(seat_people(window, "Ada", "Bo"), "Let phones join")
    start(window, guest := claim(window, "Bo"))
    assert names(guest) == ["Ada", "Bo"] and hosting(window).table.here == (0,)


def test_a_newcomers_page_offers_the_people_who_are_listed(window):
    click(seat_people(window, "Player 1", "Tom"), "Add a bot")
    click(window.page, "Let phones join")
    join(window, "Cy")
    claims = visit(window).screen["join"]["claims"]
    assert [claim["offer"]["caption"] for claim in claims] == ["I am Tom"]


def test_phones_can_be_sent_away_again(window):
    click(seat_people(window, "Ada", "Bo"), "Let phones join")
    port = hosting(window).invitation.port
    join(window, "Cy")
    click(window.page, "Play without phones")
    answer("Leave the table")
    click(window.page, "Start the game")
    assert window.page.view.record.names == ("Ada", "Bo") and not is_open(port)


def test_a_guest_who_arrives_leaves_a_half_typed_name_alone(window):
    click(seat_people(window, "Ada"), "Let phones join")
    rename(window.page, 0, "Mary ")
    join(window, "Cy")
    press("Ann")
    assert [player.name for player in listed_players(window.page)] == ["Mary Ann", "Cy"]


@pytest.mark.parametrize("use", ["here", "phones", "pad"])
def test_every_use_refuses_two_names_of_one_person(window, use):
    people = window.services.people
    ada, typo = map(people.person_of, people.resolve_players([Player("Ada"), Player("Adda")]))
    people.merge(typo, ada)
    game = (ON_PAPER if use == "pad" else GAMES)[DODGE]
    window.shell.set_up(Record(game, (Player("Ada"), Player("Bo"))))
    if use == "phones":
        click(window.page, "Let phones join")
    rename(window.page, 1, "Adda")
    assert window.page.status.text() == "Adda is another name of Ada's."
    assert not window.page.start_button.isEnabled()


def test_the_game_can_be_changed_while_the_players_fit_it(window):
    page = seat_people(window, "Ada", "Bo")
    click(page, "Dodge Dice")
    assert window.windowTitle() == "New game of Dodge Dice – Dicetrip"
    click(page, "Rolling America")
    for _ in range(5):
        click(page, "Add a bot")
    assert not button(page, "Dodge Dice (up to 6)").isEnabled()
    click(page, "Start the game")
    assert window.page.view.record.game is GAMES[AMERICA]
