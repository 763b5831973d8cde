"""In a pseudo-language, no screen and no sheet has any English left."""

from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from dicetrip.printing.layouts import blank_sheet, score_sheets
from dicetrip.printing.night import keepsake
from dicetrip.printing.output import Pages, page_layout
from dicetrip.printing.printout import PrintOptions
from dicetrip.rules import GAMES
from dicetrip.storage.entries import with_unsaved
from dicetrip.storage.nights import night_of
from dicetrip.storage.people import People
from dicetrip.ui.games.america.roll_entry import RollEntry
from dicetrip.ui.kit.speech import announcer
from dicetrip.words import choose_language
from tests.games import america_on_paper, dodge_on_paper
from tests.ui import driver
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA, DODGE, america, dodge, lost_round, roll
from tests.words.pseudo import disguised
from tests.words.reader import Reader, is_english
from tests.words.tourist import Tourist
from tests.words.tours import TOURS, game, named

ADVICE = """These texts have plain English in them. Pass each through `dicetrip.words`, as
docs/translation.md says. A cached text needs `per_language`. A name that is the same in every
language belongs in `_EXEMPT`, in tests/words/reader.py."""


def expect_none(english):
    if english:
        pytest.fail("\n".join([ADVICE, *english]), pytrace=False)


@pytest.fixture(autouse=True)
def abroad(qapp, pseudo_language):
    choose_language(pseudo_language)


@pytest.fixture
def quick_speech(qapp):
    """The pause that a screen reader needs after each move of the focus would be most of a tour."""
    pause = announcer()._settling
    usual = pause.interval()
    pause.setInterval(0)
    yield
    pause.setInterval(usual)


@pytest.mark.usefixtures("quick_speech")
@pytest.mark.parametrize("name", TOURS)
def test_screens(name, launch, tmp_path, monkeypatch):
    reader, (walk, arguments) = Reader(monkeypatch), TOURS[name]
    with announcements() as heard:
        walk(Tourist(launch(), reader), lambda: Tourist(launch(tmp_path / "2"), reader), *arguments)
    reader.note(heard, "announced")
    assert len(reader.texts) > 20
    expect_none([f"{text!r}, {reader.texts[text]}" for text in reader.english])


def test_english_is_noticed_wherever_it_is(launch, monkeypatch):
    from dicetrip.ui.start import page, recent

    for module in (page, recent):
        monkeypatch.setattr(module, "tr", lambda text, **facts: text.format(**facts))
    reader = Reader(monkeypatch)
    Tourist(launch(), reader)
    assert {"Recent games", "No thanks", "Guided game of Dodge Dice"} <= set(reader.english)


def test_a_roll_is_typed_by_the_same_letters_and_its_help_lists_them(launch):
    window = launch()
    page = driver.open_record(window, replace(america(), real_dice=True, seed=None))
    entry = page.findChild(RollEntry)
    for letter, color in (("b", "blue"), ("y", "yellow"), ("w", "wild")):
        assert f"{letter}\N{NO-BREAK SPACE}{disguised(color)}" in entry.accessibleDescription()
    entry.setFocus()
    driver.press("b3w6")
    assert page.view.record.events == (roll("blue 3", "wild 6"),)


def marked(record):
    return replace(named(record, "expert"), hinted=True, replayed=True)


GAMES_TO_PRINT = {
    "solo": lambda: replace(game(AMERICA, 1, board="atlas"), real_dice=True),
    "pencil": lambda: marked(game(AMERICA, 3, checking="pencil")),
    "unfinished map": lambda: game(AMERICA, 2, 5, 30),
    "rounds": lambda: marked(game(DODGE, 3)),
    "unfinished rounds": lambda: game(DODGE, 2, 5, 20),
    "counted": lambda: named(america_on_paper(3, (7, 7, 9), {0: 1, 1: 2})),
    "pad": lambda: named(dodge_on_paper(3, "0 red double", "1 blue")),
    "play-off": lambda: named(dodge(*lost_round(0, "red", "triple"), players=3)),
}


def english_on(printout):
    pdf = Pages(printout, page_layout(printout, "a4")).pdf()
    pages = PdfReader(BytesIO(pdf)).pages
    lines = [printout.title, *(line for page in pages for line in page.extract_text().splitlines())]
    assert len(lines) > 10
    return [line for line in lines if is_english(line)]


def test_a_nights_keepsake():
    games = with_unsaved([], [GAMES_TO_PRINT[name]() for name in ("counted", "rounds")])
    expect_none(english_on(keepsake(night_of(games, People()), ink_saving=False)))


@pytest.mark.parametrize("name", GAMES_TO_PRINT)
def test_score_sheets(name):
    expect_none(english_on(score_sheets(GAMES_TO_PRINT[name](), PrintOptions())))


@pytest.mark.parametrize(("game_id", "per_page"), [(AMERICA, 1), (AMERICA, 4), (DODGE, 1)])
def test_blank_sheets(game_id, per_page):
    expect_none(english_on(blank_sheet(GAMES[game_id], PrintOptions(per_page))))
