"""Every screen, as crowded as it gets."""

from dataclasses import replace

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import geometry_of
from dicetrip.bots.america.ideas import SPEND, STUCK
from dicetrip.match.corrections import with_early_end
from dicetrip.match.latecomers import seat_latecomers
from dicetrip.match.record import Player
from dicetrip.match.seats import Seat
from dicetrip.present.puzzle_sets import puzzle_sets
from dicetrip.rules import GAMES
from dicetrip.rules.dodge.events import Keep, Skip
from dicetrip.storage.last_setup import remember_lineup
from dicetrip.ui.boards import edit_board
from dicetrip.ui.kit.notices import notice_on
from dicetrip.ui.learn.practice import play_on, start_puzzles
from tests.games import america_on_paper, dodge_on_paper, new_game, random_game
from tests.net.screens import NETWORK_SCREENS
from tests.ui import classes
from tests.ui.coming_back import (
    answer,
    calendar_of,
    daily,
    from_the_daily_map,
    made_up,
    open_challenge,
    streak_of,
)
from tests.ui.driver import (
    choose,
    click,
    click_state,
    from_the_box,
    hint_shown,
    open_record,
    par_of,
    pick,
    prefer,
    press,
    puzzle_offer,
    session,
    settle,
    take_hint,
    wait_until,
)
from tests.ui.history.helpers import keep, open_ideas
from tests.ui.nights import a_night
from tests.ui.positions import (
    AMERICA,
    DODGE,
    LONG_NAMES,
    OPENING,
    SQUANDERED,
    america,
    dodge,
    opening,
)
from tests.ui.practice.helpers import at_ease, at_roll, miss_yesterday, open_puzzles
from tools.maps.generated import random_board

_CLASS = [f"{name} Featherstonehaugh-Cholmondeley" for name in classes.PUPILS[:32]]


def _start(window):
    for seed in range(6):
        window.games.save(random_game(AMERICA, LONG_NAMES, seed, 3))
    choose(window, "New Game…")


def _setup(window):
    record = new_game(AMERICA, LONG_NAMES, 0)
    remember_lineup(window.settings, window.shell.services.people, record.players)
    click(window.page, "Rolling America")


def _class_listed(window):
    classes.paste(classes.new_game(window), "\n".join(_CLASS))


def _class_hosted(window):
    _class_listed(window)
    click(window.page.phones_button)


def _hinted(record):
    def show(window):
        page = open_record(window, record())
        click(page.hint_button)
        take_hint()
        wait_until(lambda: hint_shown(page))
        settle()

    return show


def _opened(record):
    return lambda window: open_record(window, record())


def _history(tab):
    def show(window):
        for seed in range(3):
            window.games.save(replace(random_game(AMERICA, LONG_NAMES, seed), hinted=True))
        choose(window, "History and Statistics")
        wait_until(lambda: not window.page.games.details.thumbnail.picture.isNull())
        window.page.tabs.setCurrentIndex(tab)

    return show


def _versions(window):
    for copy, xs in enumerate((_XS, _XS[::-1])):
        record = replace(america_on_paper(LONG_NAMES, xs), id="a" * 32)
        window.games.store(record, f"{record.id} {copy}.dicetrip")
    choose(window, "History and Statistics")
    wait_until(lambda: window.services.catalog.complete and not window.page.watcher.checking.busy)


def _review(record, *, detailed=False):
    def show(window):
        window.shell.review(record(), 0)
        at_ease(window)
        if detailed:
            click(window.page, "Details")

    return show


def _tutored(record):
    def show(window):
        prefer(window, "Tutor warns of costly moves")
        page = open_record(window, record())
        click(page.main_button)
        wait_until(lambda: page.tutor)

    return show


def _par(window):
    record = random_game(AMERICA, LONG_NAMES[:1], 6, checking="pencil")
    page = open_record(window, replace(record, hinted=True, replayed=True))
    wait_until(lambda: par_of(page))


def _experts_map(window):
    _review(lambda: random_game(AMERICA, LONG_NAMES[:1], 5))(window)
    pick(window.page, "Player", "Expert's map")
    at_ease(window)


def _answer(window):
    open_puzzles(window, at_roll(random_game(AMERICA, LONG_NAMES[:1], 5, 60), 0, 16))
    click(window.page, "See the answer")
    at_ease(window)


def _end_of_set(window):
    start_puzzles(window.shell, puzzle_sets(AMERICA, Player(LONG_NAMES[0]), [STUCK, SPEND]))
    for name in ("See the answer", "Next", *["Skip this puzzle"] * 4):
        click(window.page, name)
        at_ease(window)


def _ideas(window):
    keep(window.home.data, replace(random_game(AMERICA, LONG_NAMES[:1], 5), hinted=True))
    open_ideas(window)


def _puzzle(window):
    record = dodge(opening(0, "red", 8, "give"), Keep(0, 1), players=LONG_NAMES[:6])
    open_puzzles(window, at_roll(record, 0, 1))


def _practice(window):
    play_on(window.shell, at_roll(random_game(AMERICA, LONG_NAMES[:1], 5), 0, 9))
    choose(window, "Hint")
    at_ease(window)


def _puzzles_due(window):
    miss_yesterday(window.home.data, random_game(AMERICA, LONG_NAMES[:1], 5, 3))
    _start(window)
    wait_until(lambda: (offer := puzzle_offer(window.page)) and offer.isVisible())


def _guide(game):
    def show(window):
        choose(window, f"Guided Game of {game}")
        press(" ")

    return show


def _catching_up(window):
    open_record(window, random_game(AMERICA, LONG_NAMES[:7], 5, 70))
    seat_latecomers(session(window).table, Seat(LONG_NAMES[7]))


_XS = (7, 7, 50, 12, 0, 26, 18, 9)
_PLAY_OFF = ("0 green", "1 red triple", "2 blue", "3 blue double", "5 red subtract")


def _taking(window):
    open_record(window, dodge_on_paper(LONG_NAMES[:6], *_PLAY_OFF[:2]))
    press("4")


def _night(window):
    a_night(window)
    choose(window, "Game Nights")
    wait_until(lambda: not window.page.busy)


def _between_games(record):
    def show(window):
        a_night(window)
        assert open_record(window, record()).night_bar.isVisible()

    return show


def _streak(window):
    for name, days in ((LONG_NAMES[1], (3,)), (LONG_NAMES[0], (0, 1, 2, 5))):
        for ago in days:
            window.games.save(replace(daily(name, ago), hinted=True))
    window.games.save(made_up(LONG_NAMES[0], 3))
    choose(window, "New Game…")
    return streak_of(window)


def _calendar(window):
    _streak(window)
    from_the_daily_map(window, "Calendar of daily maps")
    calendar_of(window)


def _challenger():
    return replace(
        random_game(AMERICA, LONG_NAMES[:1], 6, checking="pencil"), hinted=True, replayed=True
    )


def _answered(events=None):
    return answer(_challenger(), LONG_NAMES[1], events)


def _namesakes(window):
    for person in ("a1", "b2", "c3"):
        window.services.people.note_players([Player(LONG_NAMES[0], person=person)])
    open_record(window, random_game(AMERICA, 4, 5, 70))
    wait_until(lambda: notice_on(window, "namesakes"))


def _own_board(window):
    board = random_board(3, 100)
    areas = [area._replace(name=f"{area.code} {LONG_NAMES[0]}") for area in board.areas]
    edit_board(window.shell, make_board(LONG_NAMES[1], areas, board.borders, geometry_of(board)))
    settle()


def _own_boards_borders(window):
    _own_board(window)
    for code in window.page.scene.board.codes[:2]:
        click_state(window.page, code)
        click(
            window.page, "Done" if window.page.scene.changing_borders else "Add or remove borders"
        )


def _after_skips(skips, roll):
    return dodge(*(Skip(turn % 6) for turn in range(skips)), roll, players=6)


def _with_head_starts(game_id, players):
    most = GAMES[game_id].head_starts[-1]
    return [Player(name, head_start=most) for name in LONG_NAMES[:players]]


def _house_rules(game_id):
    def show(window):
        window.shell.set_up(new_game(game_id, _with_head_starts(game_id, 6), None))
        settle()

    return show


SCREENS = {
    "america's house rules": _house_rules(AMERICA),
    "dodge's house rules": _house_rules(DODGE),
    "head starts' end": _opened(lambda: random_game(AMERICA, _with_head_starts(AMERICA, 8), 5)),
    "dodge with head starts": _opened(lambda: new_game(DODGE, _with_head_starts(DODGE, 6), 5)),
    "namesakes": _namesakes,
    "own board": _own_board,
    "own board's borders": _own_boards_borders,
    "streak": _streak,
    "calendar": _calendar,
    "invitation": lambda window: open_challenge(window, _challenger()),
    "challenged": _opened(lambda: _answered(31)),
    "a challenge's end": _opened(_answered),
    "both maps": lambda window: window.shell.compare(_answered(), False),
    "catching up": _catching_up,
    **NETWORK_SCREENS,
    "history": _history(0),
    "two versions": _versions,
    "statistics": _history(1),
    "a player's ideas": _ideas,
    "the end of a set of puzzles": _end_of_set,
    "family": _history(2),
    "a review's details": _review(lambda: random_game(AMERICA, LONG_NAMES, 5), detailed=True),
    "an unfinished review": _review(lambda: random_game(AMERICA, LONG_NAMES, 5, 70)),
    "america's review": _review(lambda: random_game(AMERICA, LONG_NAMES, 5)),
    "dodge's review": _review(lambda: random_game(DODGE, LONG_NAMES[:6], 5)),
    "the Expert's map": _experts_map,
    "a puzzle": _puzzle,
    "a puzzle's answer": _answer,
    "practice": _practice,
    "puzzles due": _puzzles_due,
    "america's guide": _guide("Rolling America"),
    "dodge's guide": _guide("Dodge Dice"),
    "eight at play": _opened(lambda: random_game(AMERICA, 8, 5, 130)),
    "four at play": _opened(lambda: random_game(AMERICA, 4, 5, 70, board="atlas")),
    "six at play": _opened(lambda: dodge(opening(0, "red", 3, "chip"), players=6)),
    "six without chips": _opened(lambda: _after_skips(12, opening(0, "red", 3, "double"))),
    "too few chips at a round's end": _opened(
        lambda: _after_skips(12, opening(0, "red", 3, "stop"))
    ),
    "start": _start,
    "setup": _setup,
    "a class listed": _class_listed,
    "a class's lobby": _class_hosted,
    "a class at play": _opened(lambda: random_game(AMERICA, _CLASS, 5, 40)),
    "a class's pad": _opened(lambda: america_on_paper(_CLASS, range(20))),
    "america": _hinted(lambda: random_game(AMERICA, LONG_NAMES, 5, 35, board="atlas")),
    "real dice": _opened(lambda: replace(random_game(AMERICA, LONG_NAMES, 5, 1), real_dice=True)),
    "entering": _opened(lambda: replace(random_game(AMERICA, LONG_NAMES, 5, 17), real_dice=True)),
    "america's end": _opened(lambda: random_game(AMERICA, LONG_NAMES, 6, checking="pencil")),
    "an early end": _opened(lambda: with_early_end(random_game(AMERICA, LONG_NAMES, 6, 70))),
    "par": _par,
    "america's tutor": _tutored(
        lambda: replace(america(OPENING, *SQUANDERED, players=LONG_NAMES), drafting=(0,))
    ),
    "dodge's tutor": _tutored(
        lambda: dodge(opening(0, "red", 8, "triple"), players=LONG_NAMES[:2])
    ),
    "dodge": _hinted(lambda: dodge(opening(0, "red", 8, "give"), players=LONG_NAMES[:6])),
    "dodge's end": _opened(lambda: random_game(DODGE, LONG_NAMES[:6], 5)),
    "pad's setup": lambda window: from_the_box(window, "Score pad for Rolling America"),
    "dodge's pad": _taking,
    "dodge's pad at its end": _opened(lambda: dodge_on_paper(LONG_NAMES[:6], *_PLAY_OFF)),
    "counting Xs": _opened(lambda: america_on_paper(LONG_NAMES, _XS)),
    "counted Xs": _opened(lambda: america_on_paper(LONG_NAMES, _XS, {0: 2, 1: 5})),
    "night": _night,
    "a night's map": _between_games(lambda: random_game(AMERICA, LONG_NAMES, 6, checking="pencil")),
    "a night's pad": _between_games(lambda: america_on_paper(LONG_NAMES, _XS, {0: 2, 1: 5})),
    "the box": lambda window: choose(window, "Play with the Box"),
    "dice only": lambda window: from_the_box(window, "Dice only"),
}
