import re

import pytest
from PySide6.QtWidgets import QApplication

from dicetrip.bots.par import par_for
from dicetrip.match.record import Aid
from dicetrip.present.sharing import pasted_deal
from dicetrip.present.words import streak_words
from tests.fifty_states import STATES
from tests.games import dodge_on_paper, random_game
from tests.ui.coming_back import calendar_of, copied, daily, share
from tests.ui.driver import choose, click, more, notice_of, open_record, pick, press, tab_to
from tests.ui.history.helpers import CONTROL, listed, open_history
from tests.ui.positions import AMERICA, DODGE

LONG = 4611686018427387911


def paste(text=None):
    if text is not None:
        QApplication.clipboard().setText(text)
    press("v", modifier=CONTROL)


def test_a_daily_result_tells_the_score_and_the_marks_but_no_move(window):
    record = daily("Ada").aided(Aid.HINTED, 0)
    text, score = share(open_record(window, record), "Copy result"), record.state_after().scores[0]
    title, result, regions, par, marks, deal = text.splitlines()
    easy, normal, expert = par_for(record, lambda *step: None).values()
    assert par == f"Par on these dice: Easy {easy}, Normal {normal}, Expert {expert}"
    assert pasted_deal(text) == str(record.seed)
    assert title == f"Dicetrip · Daily map of {record.started.date()}"
    assert (result, marks, deal) == (f"Ada: {score} Xs", "with hints", f"Deal {record.seed}")
    assert re.fullmatch(r"(\W(\d|✓) *){6}", regions)
    assert sum(map(int, re.findall(r"\d", regions))) == score
    assert not set(re.findall(r"\w+", text)) & set(STATES)


def test_a_daily_map_gives_one_text_wherever_it_is_copied(window):
    window.games.save(daily("Ada", 1))
    text = share(page := open_record(window, daily("Ada")), "Copy result")
    assert streak_words(2) in text
    more(page, "Calendar")
    assert copied(lambda: click(calendar_of(window), "Copy result")) == text
    assert share(open_history(window), "Copy result") == text


def test_a_tables_result_lists_everyone_in_order(window):
    window.games.save(dodge_on_paper(["Ada", "Bo"], "0 red triple"))
    assert share(open_history(window), "Copy result").splitlines() == [
        "Dicetrip · Dodge Dice",
        "Bo: 1st · 0 points",
        "Ada: 2nd · 120 points",
        "played on paper",
    ]


@pytest.mark.parametrize("what", ["Copy deal number", "Copy result"])
def test_a_long_deal_is_copied_and_pasted_into_the_history_and_a_new_game(window, what):
    window.games.save(random_game(DODGE, ["Eli", "Flo"], 5))
    share(open_record(window, random_game(AMERICA, 2, LONG)), what)
    page = open_history(window)
    page.games.filters.search.setFocus()
    paste()
    assert listed(page) == ["Ada, Bo"]
    choose(window, "New Game…")
    click(window.page, "Rolling America")
    pick(window.page, "Dice", "The dice of a deal number")
    tab_to("Deal number")
    paste()
    click(window.page, "Start the game")
    assert window.page.whole_record().seed == LONG


def test_the_deal_field_keeps_only_the_number(window):
    click(window.page, "Dodge Dice")
    pick(window.page, "Dice", "The dice of a deal number")
    field = tab_to("Deal number")
    for text, number in {
        f" {LONG}\n": LONG,
        f"{LONG:,}": LONG,
        "4611 6860 1842 7387 911": LONG,
        f"[25.12.2026 18:30] Ada: Serie {LONG}!": LONG,
        "Daily map of 2026-12-25\nDeal 42\n18:30": 42,
        "Dicetrip · Rolling America\nAda: 20 X\nSerie 7": 7,
        "Dicetrip · Rolling America\nAda: 20 Xs\nreal dice": "",
        "Deal 482\u200b913": 482913,
        "Deal\u00a0482913": 482913,
        "Deal \u200e482913": 482913,
        "Ada: 20 Xs\r\nDeal  482\u00ad913.": 482913,
        "Deal #482\u2019913": 482913,
        "Deal 4,82,913": 482913,
        "Deal \uff14\uff18\uff12\u0669\u0661\u0663": 482913,
        **dict.fromkeys(["Deal 48 29 13", "Deal 482O13", "Deal 482…", "Deal 482\n913"], ""),
        **dict.fromkeys(["Deal 482 - 913", "Deal 482913 2027", "Deal -482", "482 or 913"], ""),
        "no number": "",
        "9" * 41: "",
    }.items():
        field.clear()
        paste(text)
        assert field.text() == str(number)
    press("123")
    field.setCursorPosition(1)
    press("x ")
    assert field.text() == "123" and "can't be read as a deal number" in notice_of(window)
