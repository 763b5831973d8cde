import re
from dataclasses import replace
from pathlib import Path

import pytest

from dicetrip.match.reading import read_file
from dicetrip.printing.layouts import blank_sheet, score_sheets
from dicetrip.printing.printout import PrintOptions
from dicetrip.rules import GAMES
from dicetrip.rules.dodge.events import Keep, Roll
from tests.games import new_game, random_game
from tests.printing.paper import DODGE, LONG_NAMES, ODD_NAMES, printed

pytestmark = pytest.mark.usefixtures("qapp")
CASES = Path(__file__).parents[1] / "data" / "cases"


def sheets(record):
    return printed(score_sheets(record, PrintOptions()))


def test_rounds_play_off_totals_and_winner():
    [page] = sheets(read_file(CASES / "dodge-dice-play-off-narrows.dicetrip").record)
    assert "Player 4 wins" in page
    assert re.search(
        r"120 \(\+120\).*Play-off.*10 \(\+10\).*40 \(\+40\).*Total 120 10 40 0 Winner", page
    )
    assert "=" not in page


def test_a_long_game_goes_on_over_pages_under_the_same_headings():
    events = []
    for seat in (0, 1) * 45:
        events += [Roll(seat, "blue", ("blue",) * 8, "subtract"), Keep(seat)]
    pages = sheets(replace(new_game(DODGE, 2, 1), events=tuple(events)))
    assert len(pages) > 2
    assert all("Ended by Ada Bo" in page for page in pages)
    assert re.findall(r"−(\d+) \(−10\)", " ".join(pages)) == [
        str(n // 2 * 10) for n in range(2, 92)
    ]
    assert "Total so far −450 −450" in pages[-1]


def test_a_game_not_yet_begun_has_no_winner_and_no_deal():
    [page] = sheets(new_game(DODGE, 2, 1))
    assert "Unfinished, in round 1" in page
    assert not re.search("Winner|Deal", page)


@pytest.mark.parametrize("names", [ODD_NAMES, LONG_NAMES[:6]])
def test_names_are_whole_and_as_typed(names):
    text = "".join(sheets(random_game(DODGE, names, 1))).replace(" ", "")
    assert [name for name in names if text.count(name.replace(" ", "")) < 2] == []


def test_the_blank_sheet_is_one_page_with_the_rules():
    [page] = printed(blank_sheet(GAMES[DODGE], PrintOptions()))
    assert all(words in page for words in ("Name 1 2 3", "Total", "Red 40", "The Action die"))
