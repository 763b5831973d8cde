from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QLocale, QMarginsF, QPointF, QRect, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter

from dicetrip.match.record import Player
from dicetrip.printing.layouts import SHEET_LAYOUTS, blank_sheet, score_sheets
from dicetrip.printing.output import MM, Pages, local_paper
from dicetrip.printing.printout import PrintOptions
from dicetrip.rules import GAMES, ON_PAPER
from tests.games import random_game
from tests.printing.paper import AMERICA, DODGE, LONG_NAMES, careless_game, pages_of, read_pdf

pytestmark = pytest.mark.usefixtures("qapp")
Size, Way = QPageSize.PageSizeId, QPageLayout.Orientation
DOTS = 2


@pytest.fixture(scope="module")
def printouts():
    crowded = random_game(AMERICA, LONG_NAMES, 5, board="atlas")
    return [
        score_sheets(crowded, PrintOptions(seat=0)),
        score_sheets(random_game(AMERICA, 3, 1), PrintOptions()),
        score_sheets(careless_game(1), PrintOptions()),
        score_sheets(random_game(DODGE, LONG_NAMES[:6], 1), PrintOptions()),
        blank_sheet(GAMES[AMERICA], PrintOptions(per_page=1)),
        blank_sheet(GAMES[AMERICA], PrintOptions(per_page=4)),
        blank_sheet(GAMES[DODGE], PrintOptions()),
    ]


def picture(pages, index=0):
    image = QImage((pages.paper * DOTS).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        pages.paint(painter, index, QPointF(), DOTS)
    return image


def darkness(image):
    """Cyan, magenta and yellow ink together."""
    return int((255 - np.frombuffer(image.constBits(), np.uint8)).sum())


def test_every_game_has_sheets():
    assert set(SHEET_LAYOUTS) == {*GAMES.values(), *ON_PAPER.values()}


@pytest.mark.parametrize(
    ("size", "way"),
    [
        (Size.A4, Way.Portrait),
        (Size.A4, Way.Landscape),
        (Size.Letter, Way.Portrait),
        (Size.Letter, Way.Landscape),
        (Size.A6, Way.Landscape),
    ],
)
def test_nothing_is_drawn_in_the_margins(printouts, size, way):
    layout = QPageLayout(QPageSize(size), way, QMarginsF(20, 8, 12, 15), MM)
    for printout in printouts:
        pages = Pages(printout, layout)
        for index in range(len(pages)):
            image = picture(pages, index)
            assert darkness(image) > 0
            room = QRect(image.rect()).adjusted(20 * DOTS, 8 * DOTS, -12 * DOTS, -15 * DOTS)
            with QPainter(image) as painter:
                painter.fillRect(room.adjusted(-1, -1, 1, 1), Qt.GlobalColor.white)
            assert darkness(image) == 0, printout.title


@pytest.mark.parametrize("way", list(Way))
@pytest.mark.parametrize(("game", "players"), [(AMERICA, 8), (DODGE, 6)])
def test_the_widest_names_still_leave_room_for_the_game(game, players, way):
    seats = [Player("⸻" * 39 + str(seat), "expert") for seat in range(players)]
    record = replace(random_game(game, seats, 5), hinted=True, replayed=True)
    layout = QPageLayout(QPageSize(Size.Letter), way, QMarginsF() + 11, MM)
    assert len(Pages(score_sheets(record, PrintOptions()), layout)) <= 2


def test_pdfs_hold_fonts_and_no_pictures(printouts):
    for printout in printouts:
        page = read_pdf(pages_of(printout).pdf()).pages[0]
        assert page["/Resources"]["/Font"]
        assert list(page.images) == []


def test_text_is_found_once_and_with_real_spaces():
    pdf = pages_of(blank_sheet(GAMES[DODGE], PrintOptions())).pdf()
    assert read_pdf(pdf).pages[0].extract_text().count("Dodge Dice") == 1


@pytest.mark.parametrize("game", [AMERICA, DODGE])
def test_the_ink_saving_style_has_no_color_and_is_lighter(game):
    record = random_game(game, 2, 1)
    full, saving = (
        picture(pages_of(score_sheets(record, PrintOptions(ink_saving=saves))))
        for saves in (False, True)
    )
    assert saving.allGray()
    assert not full.allGray()
    assert darkness(saving) < darkness(full)


def test_a_picture_holds_every_page():
    pages = pages_of(score_sheets(random_game(AMERICA, 2, 1), PrintOptions(per_page=1)))
    image = QImage.fromData(pages.png())
    assert (image.width(), image.height()) == (297 * 8, 2 * 210 * 8)
    assert darkness(image.copy(0, 1800, 800, 400)) > 0


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_paper_follows_the_country(locale, paper):
    assert local_paper(QLocale(locale)) == paper
