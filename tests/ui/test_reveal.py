"""The end of Rolling America. The tests move its clock by hand."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtTest import QTest

from dicetrip.present.reveal import Reveal, timetable
from dicetrip.ui.kit.sound import sound
from tests.games import random_game
from tests.ui.driver import (
    Key,
    dialogs,
    from_the_box,
    heading_of,
    on_screen,
    open_record,
    painted_afresh,
    play_again_button,
    prefer,
    settle,
    states_on,
)
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA


def all_but_finished(players=4, seed=3, **options):
    """The last player to write has yet to press Finish."""
    whole = random_game(AMERICA, players, seed, **options)
    return replace(whole, drafting=(whole.events[-1].player,), finished=None)


def finish(window, record):
    """Returns the page, and a function that sets the reveal's clock."""
    page = open_record(window, record)
    strike(window, Key.Key_Space, settled=False)
    (clock,) = page.revealing.findChildren(QVariantAnimation)
    clock.pause()
    settle()

    def at(milliseconds):
        clock.setCurrentTime(milliseconds)
        settle()

    return page, at


def strike(window, key, modifier=Qt.KeyboardModifier.NoModifier, settled=True):
    QTest.keyClick(window.windowHandle(), key, modifier)
    if settled:
        settle()


@pytest.fixture
def window(launch):
    return launch(animated=True)


def test_blanks_are_crossed_and_then_totals_climb_from_last_place_to_first(window):
    record, heard = all_but_finished(checking="pencil"), []
    state, last = record.state_after(), record.drafting[0]
    assert state.winners != (last,)
    listening = sound().played.connect(lambda cue: heard.append(cue))
    page, at = finish(window, record)
    blanks, reached, named, headings = [], [], [], []
    for time in range(0, 60_000, 100):
        at(time)
        if not page.revealing:
            break
        blanks.append(sum(not row.mark for row in states_on(page)))
        for line, player in zip(page.results.lines, page.scene.ending.standings, strict=True):
            if line.tally.score is not None:
                assert blanks[-1] == 0 and line.tally.score <= player.score
            if line.tally.score == player.score and player.place not in reached:
                reached.append(player.place)
            if line.tally.named and player.place not in named:
                named.append(player.place)
        assert page.scene.board.shown == last and "win" not in heard
        headings.append(heading_of(page))
        assert not any(row.status for row in page.players.rows)
        assert {row.place for row in page.players.rows if row.summary} == set(named)
        assert not (page.mistakes.isVisible() or play_again_button(page).isVisible())
    sound().played.disconnect(listening)
    assert (
        blanks[0] == 50 - len(state.sheets[last].marks)
        and blanks == sorted(blanks)[::-1]
        and 1 in blanks
    )
    fourth, third = page.scene.ending.standings[:1:-1]
    assert [h for h in dict.fromkeys(headings) if not h.startswith("Who has")] == [
        "Counting the Xs…",
        *(f"{player.name} has {player.score} Xs" for player in (fourth, third)),
    ]
    assert (reached, named) == ([4, 3, 2, 1], [4, 3])
    assert heard == ["pencil"] * max(50 - len(sheet.marks) for sheet in state.sheets) + [
        "count"
    ] * 4 + ["win"]
    assert heading_of(page) == f"{record.names[state.winners[0]]} wins!"
    assert page.mistakes.isVisible() and play_again_button(page).isVisible()


@pytest.mark.parametrize("players", range(2, 9))
def test_no_name_is_told_that_would_leave_only_winners(players):
    for winners in range(1, players + 1):
        _, counts, length = timetable(50, [9] * players, winners)
        assert sum(count.named == length for count in counts) == min(players, winners + 1)
        assert length < 11_000


def test_a_pages_script_tells_the_same_at_the_same_times():
    blanks = (tuple("ABCDEFGHI"), tuple("AB"))
    reveal = Reveal("", "", 0, blanks, *timetable(9, [4, 17], 1))
    for seat, blank in enumerate(blanks):
        crosses = reveal.script(seat).crosses
        for time in range(0, reveal.length, 10):
            still = tuple(code for code in blank if crosses[code] > time)
            assert still == reveal.still_blank(seat, reveal.at(time))
    lines = reveal.script(0).lines
    assert [steps[-1][1] for steps in lines] == [(4, True), (17, True)]
    for line, steps in enumerate(lines):
        assert all(reveal.at(time).tallies[line] == tally for time, tally in steps)


@pytest.mark.parametrize("press", ["arrow", "shift", "shortcut", "click", "double click"])
def test_any_press_skips_it_and_does_nothing_else(window, press):
    page, at = finish(window, all_but_finished())
    at(3000)
    cursor, again = page.map.cursor_at, play_again_button(page)
    if press in ("arrow", "shift"):
        strike(window, Key.Key_Right if press == "arrow" else Key.Key_Shift)
    elif press == "shortcut":
        strike(window, Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    else:
        steps = page.results.steps
        spot = steps.mapTo(window, steps.rect().center())
        spot.setY(steps.mapTo(window, steps.rect().topLeft()).y() + 12)
        how = QTest.mouseClick if press == "click" else QTest.mouseDClick
        how(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        settle()
        assert window.page is page and window.childAt(spot) is again
    assert window.page is page and not dialogs() and page.map.cursor_at == cursor
    assert page.revealing is None and page.scene == page.presenter.scene
    strike(window, Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert window.page is not page


def test_a_double_click_on_finish_does_not_skip_it(window):
    page = open_record(window, all_but_finished())
    spot = page.main_button.mapTo(window, page.main_button.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert page.revealing


def test_a_screen_reader_is_told_the_result_at_once_and_only_once(window):
    with announcements() as heard:
        page = open_record(window, all_but_finished())
        strike(window, Key.Key_Space)
        assert "wins! Final scores." in heard[-1]
        # A reveal would swallow the next key, and hide the scores from Tab.
        assert page.revealing is None and play_again_button(page).isVisible()
        strike(window, Key.Key_Escape)
        assert sum("wins!" in words for words in heard) == 1


def test_it_obeys_the_switch_and_is_never_replayed(window):
    page, _ = finish(window, all_but_finished(1))
    prefer(window, "Animations")
    settle()  # Each layout passes the change on to the next in a round of its own.
    assert page.revealing is None and on_screen(window) == painted_afresh(window)
    page = open_record(window, all_but_finished(2))
    strike(window, Key.Key_Space)
    assert page.revealing is None and play_again_button(page).isVisible()
    prefer(window, "Animations")
    page = open_record(window, random_game(AMERICA, 3, 1))
    assert page.revealing is None and play_again_button(page).isVisible()


def test_leaving_in_the_middle_gives_the_keys_back(window):
    finish(window, all_but_finished())
    from_the_box(window, "Dice only")
    strike(window, Key.Key_Space)
    assert window.page.can_undo
