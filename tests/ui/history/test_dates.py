"""A game has one date everywhere, and it can be read in any locale."""

import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QTextLayout

from dicetrip.drawing import dates
from dicetrip.match.reading import read_file
from dicetrip.storage.games import SavedGames
from tests.ui.driver import choose, click, dialogs, pick_file
from tests.ui.history.helpers import listed, open_history, words_on

LATE = Path(__file__).parents[2] / "data" / "right-to-left.dicetrip"


@pytest.mark.parametrize(
    ("moment", "when", "day"),
    [
        ("2026-03-04T23:50-08:00", "4 Mar 2026, 23:50", "4"),
        ("2026-03-05T00:10+13:00", "5 Mar 2026, 00:10", "5"),
        ("1969-03-06T20:17+00:00", "6 Mar 1969, 20:17", "6"),
    ],
)
def test_the_date_is_the_same_on_every_screen_and_sheet(home, launch, tmp_path, moment, when, day):
    record = replace(read_file(LATE).record, id="late", finished=datetime.fromisoformat(moment))
    SavedGames(home).save(record)
    window = launch()
    assert f"{day} Mar · " in words_on(window.page)
    assert listed(open_history(window), "When") == [when]
    choose(window, "Print…")
    click(*dialogs(), "Save as PDF…")
    pick_file(tmp_path / "sheet.pdf")
    words = PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text().replace(",", " ").split()
    assert day in words[words.index("March") - 1 :][:3]


@pytest.fixture(params=["ar_EG", "he_IL", "fa_IR"])
def right_to_left(request):
    usual = QLocale()
    QLocale.setDefault(QLocale(request.param))
    dates._month.cache_clear()
    yield
    QLocale.setDefault(usual)
    dates._month.cache_clear()


def test_a_date_keeps_its_order_in_a_right_to_left_locale(right_to_left, home, launch):
    (home / "games").mkdir(parents=True)
    shutil.copy(LATE, home / "games")
    (when,) = listed(open_history(launch()), "When")
    layout = QTextLayout(f"On {when} we played")
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    parts = ("4", QLocale().monthName(3, QLocale.FormatType.ShortFormat), "2026", "23:50")
    places = [line.cursorToX(layout.text().index(part) + 1)[0] for part in parts]
    assert places == sorted(places, reverse=True)
