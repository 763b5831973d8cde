"""Reads back what was printed, and makes games that are hard to print."""

import random
from io import BytesIO

from pypdf import PdfReader

from dicetrip.match.match import Match
from dicetrip.printing.output import Pages, page_layout
from dicetrip.rules.america.events import Cross, Pass, Write
from tests.games import new_game

AMERICA, DODGE = "rolling-america", "dodge-dice"
ODD_NAMES = ["陽菜", "<b>Bo</b>", "A&B %1 {x}", "山田 Fifi fifi"]
LONG_NAMES = [
    "W" * 40,
    "陽菜" * 20,
    *(f"Wolfeschlegelsteinhausen Bergerdorff {n:03}" for n in range(6)),
]


def pages_of(printout, paper="a4"):
    return Pages(printout, page_layout(printout, paper))


def read_pdf(source):
    return PdfReader(BytesIO(source) if isinstance(source, bytes) else source)


def texts(source):
    """Each page's text, with wrapped lines joined."""
    return [" ".join(page.extract_text().split()) for page in read_pdf(source).pages]


def printed(printout):
    return texts(pages_of(printout).pdf())


def size_in_mm(source):
    box = read_pdf(source).pages[0].mediabox
    return round(box.width * 25.4 / 72), round(box.height * 25.4 / 72)


def careless_game(players):
    """A finished pencil game in which most moves are mistakes."""
    match, rng = Match(new_game(AMERICA, players, 3, checking="pencil")), random.Random(1)
    while not match.finished:
        match.roll()
        for seat in range(len(match.bots)):
            while dice := (state := match.view(seat).state).waiting[seat]:
                color = dice[0].color
                blanks = state.sheets[seat].blanks(color)
                if color == "wild" or not blanks:
                    match.play(seat, Pass(seat, color))
                elif rng.random() < 0.95:
                    match.play(seat, Cross(seat, color, rng.choice(blanks)))
                else:
                    match.play(seat, Write(seat, color, (rng.choice(blanks),)))
            match.confirm(seat)
    return match.record
