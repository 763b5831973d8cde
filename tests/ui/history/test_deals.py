from datetime import date

from dicetrip.match.record import Player
from dicetrip.storage.last_setup import remember_people
from dicetrip.ui.setup.deals import deal
from tests.games import new_game, random_game
from tests.ui.driver import Key, choose, click, menu_of, notice_of, press, settle
from tests.ui.history.helpers import keep, open_history


def dealt(window, record, number):
    found = []
    deal(window.page, window.services, record, number, found.append)
    settle()
    return found[0]


def today():
    return int(date.today().isoformat().replace("-", ""))


def test_the_daily_map_is_solo_classic_and_goes_on_where_it_stopped(window):
    remember_people(window.settings, [Player("Ada")])
    click(window.page, "Daily map")
    press(Key.Key_Space)
    record = window.page.whole_record()
    assert (record.seed, record.names, record.replayed) == (today(), ("Ada",), False)
    assert record.options["board"] == "classic" and record.events
    choose(window, "Daily Map")
    assert window.page.whole_record() == record


def test_the_daily_map_goes_on_while_nothing_can_be_saved(window, home):
    (home / "games").write_text("in the way")
    remember_people(window.settings, [Player("Ada")])
    choose(window, "Daily Map")
    press(Key.Key_Space)
    record = window.page.whole_record()
    choose(window, "Daily Map")
    assert window.page.whole_record().id == record.id
    assert dealt(window, new_game("rolling-america", ["Ada"], None), today()).replayed


def test_deleting_a_game_does_not_make_its_deal_fresh(home, launch):
    keep(home, random_game("dodge-dice", 2, 42))
    click(open_history(window := launch()), "Delete")
    deals = [("dodge-dice", 42), ("dodge-dice", 43), ("rolling-america", 42)]
    found = [dealt(window, new_game(game, 3, None), number) for game, number in deals]
    assert [(r.seed, r.replayed) for r in found] == [(42, True), (43, False), (42, False)]


def test_the_daily_map_asks_who_plays_if_several_are_known_and_says_what_it_is(window):
    remember_people(window.settings, [Player("Ada"), Player("Bo")])
    choose(window, "New Game…")
    menu_of(window.page.daily)["Bo"].trigger()
    settle()
    assert (window.page.title, window.page.view.record.names) == ("Daily map", ("Bo",))
    assert notice_of(window).startswith("Today's map, for Bo.")
