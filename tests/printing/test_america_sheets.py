import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QRectF

from dicetrip.drawing.language import local_language
from dicetrip.printing.america.arrange import arrange
from dicetrip.printing.blocks import Drawing
from dicetrip.printing.layouts import blank_sheet, score_sheets
from dicetrip.printing.printout import PrintOptions
from dicetrip.rules import GAMES
from dicetrip.rules.boards import shipped_board
from dicetrip.words import speaking
from tests.games import NAMES, random_game
from tests.printing.paper import AMERICA, LONG_NAMES, ODD_NAMES, careless_game, printed

pytestmark = pytest.mark.usefixtures("qapp")


def sheets(record, **choices):
    return printed(score_sheets(record, PrintOptions(**choices)))


def maps_on(pages):
    return [page.count("Color Change Guard Dupe") for page in pages]


@pytest.mark.parametrize(
    ("players", "choices", "maps"),
    [
        (1, {}, [1]),
        (2, {}, [2]),
        (3, {}, [3]),
        (4, {}, [4]),
        (5, {}, [3, 2]),
        (8, {}, [4, 4]),
        (3, {"per_page": 1}, [1, 1, 1]),
        (3, {"seat": 2}, [1]),
    ],
)
def test_maps_share_pages_and_each_page_has_the_standings(players, choices, maps):
    pages = sheets(random_game(AMERICA, players, 1, events=12), **choices)
    assert maps_on(pages) == maps
    assert all(name in page for page in pages for name in NAMES[:players])


def test_only_this_player_is_that_player():
    [page] = sheets(random_game(AMERICA, 3, 1, events=12), seat=1)
    assert [page.count(name) for name in NAMES[:3]] == [1, 2, 1]


def test_a_finished_sheet_has_the_date_the_winner_and_every_score():
    record = replace(random_game(AMERICA, 2, 2), finished=datetime(2031, 5, 17, tzinfo=UTC))
    state = record.state_after()
    [page] = sheets(record)
    assert "2031" in page
    assert f"{record.names[state.winners[0]]} wins" in page
    assert re.findall(r"Number of Xs (\d+)", page) == [str(score) for score in state.scores]


def test_the_map_has_the_players_numbers():
    record = random_game(AMERICA, 2, 2)
    numbers = [mark.number for mark in record.state_after().marks(1).values() if mark.number]
    # The numbers are written after the last state's code.
    written = re.search(r"WY ([\d ]+)", sheets(record, seat=1)[0])[1]
    # Qt may write a bold digit twice, to thicken it.
    assert re.fullmatch("".join(f"{number}{{1,2}} ?" for number in numbers), written)


def test_solo_shows_the_states_filled():
    record = random_game(AMERICA, 1, 1)
    assert f"States filled: {50 - record.state_after().scores[0]}" in sheets(record)[0]


def test_a_tie_break_is_explained():
    games = (random_game(AMERICA, 4, seed) for seed in range(4, 40))
    record = next(r for r in games if len(set((s := r.state_after()).scores)) < len(set(s.places)))
    assert "Xs: fewer power boxes spent comes first." in sheets(record)[0]


@pytest.mark.parametrize("names", [ODD_NAMES, LONG_NAMES])
def test_names_are_whole_and_as_typed(names):
    text = " ".join(sheets(random_game(AMERICA, names, 1, events=9)))
    assert [name for name in names if name not in text] == []


@pytest.mark.parametrize(
    ("changes", "marks"),
    [
        ({}, ["Deal 4711"]),
        ({"hinted": True}, ["With hints", "Deal 4711"]),
        ({"replayed": True}, ["Played before", "Deal 4711"]),
        ({"real_dice": True}, ["Real dice"]),
        ({"seed": None}, []),
        ({"events": ()}, []),
    ],
)
def test_marks_and_the_deal_number(changes, marks):
    [page] = sheets(replace(random_game(AMERICA, 1, 4711), **changes))
    assert re.findall(r"With hints|Played before|Real dice|Deal \w+", page) == marks


def test_every_mistake_is_listed_with_its_reason():
    record = careless_game(2)
    state = record.state_after()
    assert len(state.mistakes(0)) >= 40
    first, *rest = sheets(record)
    assert "listed on the next page" in first
    reasons = [str(mistake.foul) for seat in (0, 1) for mistake in state.mistakes(seat)]
    listed = " ".join(rest)
    assert [r for r in reasons if listed.count(r) < reasons.count(r)] == []


def test_a_few_mistakes_stay_beside_the_map():
    games = (random_game(AMERICA, 1, seed, checking="pencil") for seed in range(99))
    record = next(r for r in games if 0 < len(r.state_after().mistakes(0)) < 12)
    [page] = sheets(record)
    assert all(str(mistake.foul) in page for mistake in record.state_after().mistakes(0))


def test_mistakes_and_the_deal_are_secret_while_a_move_can_be_undone():
    record = careless_game(1)
    for unfinished in (replace(record, events=record.events[:-1]), replace(record, drafting=(0,))):
        [page] = sheets(unfinished)
        assert "Unfinished, in round 8" in page
        assert not re.search("istake|fits in|too far|Deal", page)


@pytest.mark.parametrize(("per_page", "board"), [(1, "classic"), (2, "atlas"), (4, "classic")])
def test_each_blank_map_has_its_own_legend_and_reminder(per_page, board):
    [page] = printed(blank_sheet(GAMES[AMERICA], PrintOptions(per_page, board=board)))
    for words in ("Name", "Date", "Number of Xs", "Purple", f"{board.title()} board", "Circle a"):
        assert page.count(words) == per_page


@pytest.mark.parametrize(
    ("per_page", "board", "language", "entry"),
    [
        (1, "japan", "es", "TK Tokio"),
        (2, "west", "en", "ND North Dakota"),
        (4, "europe", "de", "AT Österreich"),
    ],
)
def test_each_blank_map_has_a_key_in_the_readers_language(per_page, board, language, entry):
    with speaking(local_language(language)):
        [page] = printed(blank_sheet(GAMES[AMERICA], PrintOptions(per_page, board=board)))
        names = [f"{code} {name}" for code, name in shipped_board(board).named.items()]
    assert entry in names
    assert [name for name in names if page.count(name) != per_page] == []


def test_a_summary_is_measured_a_few_times_however_many_heights_are_tried():
    widths = []

    class Tall(Drawing):
        def height(self, width):
            widths.append(width)
            return self.tall

    way = arrange(QRectF(0, 0, 188, 257), 1, [Tall(150)])
    assert way.summary[0][1].height() == 150
    assert len(widths) <= 5
