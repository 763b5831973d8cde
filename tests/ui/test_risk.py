"""The risk map, on a board to look at and in hints."""

import re

import pytest
from PySide6.QtGui import QImage

from dicetrip.bots.brain import NamedArea, Reason
from dicetrip.drawing.map_paths import map_shape
from dicetrip.match.view import View
from dicetrip.present.comparison import Comparison, Play
from dicetrip.rules.boards import shipped_board
from dicetrip.ui.games.america.board import AmericaView
from tests.fifty_states import STATES
from tests.games import random_game
from tests.ui.driver import (
    click,
    hint_shown,
    hover_state,
    on_screen,
    open_record,
    painted_afresh,
    pick,
    risks_on,
    state_buttons,
    states_on,
    take_hint,
    wait_until,
)
from tests.ui.positions import AMERICA, OPENING, america, write
from tests.ui.practice.helpers import at_ease, at_roll, open_puzzles
from tests.ui.review.test_review import reviewed


@pytest.fixture
def board(qtbot):
    board = AmericaView()
    qtbot.addWidget(board)
    board.resize(440, 360)
    board.show()
    return board


def risking(risk, moves=()):
    return Comparison(Play("Better", moves, risk=risk), detailed=True)


def darkness(board, code):
    """Of what a gray print would show around the state's spot."""
    gray = board.map.grab(state_buttons(board)[code].geometry()).toImage()
    gray = gray.convertToFormat(QImage.Format.Format_Grayscale8)
    dots = [(x, y) for x in range(gray.width()) for y in range(gray.height())]
    return sum(255 - gray.pixelColor(*dot).red() for dot in dots)


def assert_adds_up(key, value):
    total, expected = (float(re.findall(r"\d+\.\d", words)[-1]) for words in (key.text(), value))
    assert total == pytest.approx(expected, abs=0.11)  # Each is rounded.


@pytest.mark.parametrize("board_id", ["classic", "atlas"])
def test_a_higher_risk_is_darker_without_color_in_the_largest_and_smallest_states(board, board_id):
    view = View.of_record(america(OPENING, board=board_id))
    shapes = map_shape(shipped_board(board_id)).states
    for code in ("TX", "RI", min(STATES, key=lambda code: shapes[code].radius)):
        shades = []
        for risk in ({}, {code: 0.02}, {code: 0.45}, {code: 0.95}):
            board.show_view(view, risking(risk))
            shades.append(darkness(board, code))
        assert shades[0] < shades[1] < shades[3] and shades[2] < shades[3], code


def test_risks_are_named_and_add_up_with_the_xs_and_go_away_again(board):
    view = View.of_record(america(OPENING))
    moves = (write("wild", "TX"), write("blue", "MT"))
    board.show_view(view, risking({}, moves))
    plain = board.map.grab().toImage()

    board.show_view(view, risking({"OK": 0.5, "RI": 0.204}, moves))
    assert state_buttons(board)["RI"].accessibleName().endswith(", 20% risk of an X")
    assert "risk" not in state_buttons(board)["TX"].accessibleName()
    assert board.risk_key.isVisible()
    assert board.risk_key.text().endswith("Risks 0.7 + 0 Xs so far = 0.7 Xs.")

    board.show_view(view, risking({}, moves))
    board.layout().activate()
    assert "risk" not in state_buttons(board)["RI"].accessibleName()
    assert not board.risk_key.isVisible() and board.map.grab().toImage() == plain


def test_the_chosen_hint_shows_its_risks_which_add_up_to_its_expected_xs(window):
    page = open_record(window, random_game(AMERICA, 1, 5, 40))
    click(page, "Hint")
    take_hint()
    wait_until(lambda: hint_shown(page))
    blank = {row.code for row in states_on(page) if not row.mark}
    click(page, "Details")
    overlay = page.map.overlay
    assert overlay.risk.keys() == blank - overlay.sketch.keys()
    assert_adds_up(page.risk_key, page.hints.explanation.advised.figure.text())
    assert on_screen(window) == painted_afresh(window)
    click(page.hints, "Close")
    assert not risks_on(page) and not page.risk_key.isVisible()


def test_plays_differ_in_gray_and_named_areas_light_up_with_their_numbers(board):
    view, play = View.of_record(america(OPENING)), Play("Better", (write("blue", "ND"),))

    def shade(code, comparison):
        board.show_view(view, comparison)
        return darkness(board, code)

    assert (
        len({shade("ND", shown) for shown in (None, Comparison(play), Comparison(None, play))}) == 3
    )
    other = Play("Played", (write("blue", "WI"),))
    shades = {
        shade("SD", Comparison(play, other, Reason(areas=areas)))
        for areas in ((), [NamedArea("SD")], [NamedArea("SD", ())])
    }
    spoken = state_buttons(board)["SD"].accessibleName()
    assert len(shades) == 3 and spoken.endswith("Played: nothing fits")


def test_ovals_say_what_the_worse_play_leaves_and_the_key_names_that_play(board):
    plays = Play("Better", (write("blue", "ND"),)), Play("Played", (write("blue", "WI"),))
    areas = [("MI", ()), ("IA", (3,)), ("MN", (2, 3, 4)), ("ND", None)]
    comparison = Comparison(*plays, Reason(areas=tuple(NamedArea(*area) for area in areas)))
    record = america(OPENING)
    board.show_view(View.of_record(record), comparison)
    shown = [("none", True), ("only 3", False), ("2–4", False), None]
    assert list(board.map.overlay.named.values()) == shown
    assert comparison.explained(record, record.state_after()).key.endswith("“Played”.")


def test_a_crowded_figure_gives_way_to_a_higher_one_until_it_is_pointed_at(board):
    view = View.of_record(america(OPENING))
    board.resize(300, 220)

    def pictures():
        for low in (0.01, 0.04):  # Too low for stripes.
            board.show_view(view, risking({"CT": 1, "RI": low}))
            board.layout().activate()
            yield board.map.grab().toImage()

    one, other = pictures()
    assert one == other
    hover_state(board, "RI")
    one, other = pictures()
    assert one != other


def test_pencil_mistakes_count_alike_in_a_review_and_a_puzzle(window):
    record = random_game(AMERICA, 1, 7, checking="pencil")
    fork = at_roll(record, 0, 10)
    before, after = (len(at_roll(record, 0, n).state.sheets[0].mistakes) for n in (10, 11))
    assert 0 < before < after

    def figure(board, line, mistakes):
        assert f"{mistakes} mistakes" in board.risk_key.text()
        assert_adds_up(board.risk_key, line.figure.text())
        return line.figure.text()

    page = reviewed(window, record, 0, detailed=True)
    page.slider.setValue(10)
    in_review = figure(page.board, page.step.explanation.advised, before)
    pick(page, "Risk map", "Risk map: Played")
    figure(page.board, page.step.explanation.other, after)
    open_puzzles(window, fork)
    click(window.page, "See the answer")
    at_ease(window)
    panel = window.page.panel
    assert figure(panel.board, panel.explanation.advised, before) == in_review
