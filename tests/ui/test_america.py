from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from dicetrip.drawing.map_paths import map_shape
from dicetrip.match.reading import read_file
from dicetrip.rules.america.events import Cross, Pass, Power
from dicetrip.rules.america.moves import Duty, duty, rescues
from dicetrip.rules.america.state import Mark
from dicetrip.rules.boards import shipped_board
from tests.fifty_states import REGIONS, STATES
from tests.games import random_game
from tests.ui.driver import (
    Key,
    click,
    click_state,
    dialogs,
    explanation_of,
    hand,
    heading_of,
    hover_state,
    lit_states,
    message_of,
    notice_of,
    open_record,
    painted_afresh,
    pixels,
    play,
    prefer,
    press,
    saved_pdf,
    settle,
    sketched_states,
    states_on,
)
from tests.ui.positions import AMERICA, OPENING, america, first_position, is_full, roll, write

COLOR_CHANGE, GUARD, DUPE = range(3)


def power(page, which):
    click(page.controls.powers.buttons[which])


def marks(page):
    return {row.code: row.mark for row in states_on(page) if row.mark}


def said(page):
    return message_of(page)


def play_die(page):
    if lit_states(page):
        click_state(page, min(lit_states(page)))
    else:
        click(page.main_button)


def look_at(page, seat):
    card = page.standings.visualRect(page.players.index(seat))
    QTest.mouseClick(page.standings.viewport(), Qt.MouseButton.LeftButton, pos=card.center())


def test_a_whole_game_by_clicks_with_a_restart_in_the_middle(launch, home):
    window = launch()
    click(window.page, "Rolling America")
    click(window.page, "Add a person")
    click(window.page, "Start the game")
    for turn in range(49):
        page = window.page
        if turn == 21:
            play_die(page)
            before = page.view
            window.close()
            window = launch()
            click(window.page, "Continue")
            page = window.page
            assert page.view == before
        while hand(page):
            play_die(page)
        click(page.main_button)

    assert page.results.isVisible() and not page.controls.isVisible()
    assert len(marks(page)) == 50
    (saved,) = (home / "games").glob("*.dicetrip")
    record, state = read_file(saved)
    assert record.finished and state.scores == tuple(row.score for row in page.players.rows)
    printed = saved_pdf(page, home / "maps.pdf")
    assert all(name in printed for name in record.names)

    click(page, "Play again")
    assert window.page.view.record.names == ("Player 2", "Player 1")
    assert not window.page.view.record.events


def test_picking_a_die_lights_its_legal_states(window):
    page = open_record(window, america(OPENING))
    assert lit_states(page) == set(REGIONS["blue"])
    click_state(page, "MT")
    assert lit_states(page) == set(STATES) - {"MT", "ID", "ND", "SD", "WY"}


def test_the_tray_shows_the_roll_the_dice_out_and_the_bag(window):
    events = OPENING, write("blue", "MT"), write("wild", "TX"), roll("red 1", "green 2")
    tray = open_record(window, america(*events)).controls.tray
    assert [die.accessibleName() for die in tray.dice] == ["red 1", "green 2"]
    assert tray.out.accessibleName() == "Out: blue 3 and wild 6"
    assert tray.bag.accessibleName() == "Bag: orange, yellow, and purple"
    captions = tray.round.text(), tray.roll.text(), tray.note.text()
    assert captions == ("Round 1 of 8", "Roll 2 of 3", "")


def test_an_illegal_click_says_why_and_marks_the_neighbour(window):
    page = open_record(window, america(OPENING, write("blue", "IN")))
    click_state(page, "OH")
    assert said(page) == "Ohio's 6 is too far from Indiana's 3."
    assert page.map.overlay.blamed == ("IN",)
    assert marks(page) == {"IN": Mark(3)}


def test_a_click_in_the_other_dies_region_says_to_pick_it(window):
    page = open_record(window, america(roll("blue 3", "red 1")))
    click_state(page, "OH")
    assert said(page) == "Ohio is not in the blue region. To play there, pick the red 1."
    click(page, "red 1")
    click_state(page, "OH")
    assert marks(page) == {"OH": Mark(1)}


def test_hovering_repaints_all_that_it_touches_and_leaves_no_trace(window):
    page = open_record(window, america(OPENING, write("blue", "IN"), board="atlas"))

    def on_screen():
        return window.screen().grabWindow(window.winId()).toImage()

    before = on_screen()
    for code in ("OH", "DE", "MI", "HI"):
        hover_state(page, code)
        assert page.map.pointed_at == code
        shown = on_screen()
        assert shown != before
        assert pixels(shown) == painted_afresh(window)
    QTest.mouseMove(window.windowHandle(), page.banner.mapTo(window, page.banner.rect().center()))
    settle()
    assert on_screen() == before


def test_atlas_states_are_clicked_on_their_outline_or_their_call_out(window):
    page = open_record(window, america(roll("purple 2", "wild 2"), board="atlas"))
    states = map_shape(shipped_board("atlas")).states
    click_state(page, "RI")
    # The map's own scale, from two spots that it reports.
    origin, far = QPointF(page.map.spot_of("CA")), QPointF(page.map.spot_of("ME"))
    scale = (far.x() - origin.x()) / (states["ME"].spot.x() - states["CA"].spot.x())
    inside_vermont = origin + (states["VT"].leader.p1() - states["CA"].spot) * scale
    QTest.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=inside_vermont.toPoint())
    assert set(marks(page)) == {"RI", "VT"}


def test_all_three_powers_on_one_write_with_either_or_both_copies_guarded(window):
    page = open_record(window, america(OPENING))
    power(page, COLOR_CHANGE)
    power(page, DUPE)
    click_state(page, "TX")
    assert lit_states(page) == set(REGIONS["green"]) - {"TX"}
    assert not page.view.state.sheets[0].spent
    power(page, GUARD)
    click_state(page, "OK")
    assert page.view.record.events[-1] == write(
        "blue", "TX", "OK", guarded=("OK",), recolor="green"
    )

    power(page, DUPE)
    power(page, GUARD)
    click_state(page, "NM")
    power(page, GUARD)
    click_state(page, "LA")
    assert marks(page)["NM"] == marks(page)["LA"] == Mark(6, guarded=True)
    names = [button.accessibleName() for button in page.controls.powers.buttons]
    assert names == ["Color Change, 2 left", "Guard, 0 left", "Dupe, 1 left"]


def test_powers_can_be_cancelled_at_no_cost(window):
    page = open_record(window, america(OPENING))
    for cancel in (lambda: press(Key.Key_Escape), lambda: click(page, "Cancel")):
        power(page, DUPE)
        power(page, GUARD)
        click_state(page, "MT")
        assert sketched_states(page) == {"MT": Mark(3, guarded=True)}
        cancel()
        assert not sketched_states(page) and not hand(page).armed
    click_state(page, "MT")
    assert page.view.record.events[-1] == write("blue", "MT")


def test_the_wild_die_refuses_a_color_change(window):
    page = open_record(window, america(OPENING, write("blue", "MT")))
    power(page, COLOR_CHANGE)
    assert said(page) == "The wild die has no color to change."
    assert not page.controls.powers.buttons[COLOR_CHANGE].isChecked()


def test_a_number_that_fits_nowhere_asks_for_a_cross_and_names_a_rescue(window):
    def wanted(sheet, first, second):
        return duty(sheet, first) is Duty.CROSS and rescues(sheet, first) == [(Power.GUARD,)]

    page = open_record(window, first_position(wanted))
    assert said(page).endswith("fits nowhere, so choose a lit state to cross. Guard would save it.")
    die, target = hand(page).die, min(lit_states(page))
    click_state(page, target)
    assert Cross(0, die.color, target) in page.view.record.events[-2:]


def test_a_pass_that_a_power_could_change_is_left_to_the_player(window):
    def wanted(sheet, first, second):
        return is_full(sheet, first) and rescues(sheet, first) and sheet.fitting(*second)

    page = open_record(window, first_position(wanted))
    play_die(page)
    assert "region is full, so pass it. Color Change" in said(page)
    assert page.main_button.caption == "Pass"
    click(page, "Pass")
    assert isinstance(page.view.record.events[-1], Pass) and page.main_button.isEnabled()


def test_a_forced_pass_is_explained_and_undone_with_the_move_before(window):
    def wanted(sheet, first, second):
        return is_full(sheet, first) and not rescues(sheet, first) and sheet.fitting(*second)

    record = first_position(wanted)
    page = open_record(window, record)
    assert page.view.record.events == record.events
    play_die(page)
    played = page.view.record.events
    assert isinstance(played[-1], Pass) and "region is full, so it was passed" in said(page)
    click(page, "Undo")
    assert page.view.record.events == record.events
    press(
        Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    )
    assert page.view.record.events == played


def test_moves_stay_hidden_until_the_last_player_goes_on(window):
    page = open_record(window, america(OPENING, players=2))
    place = page.main_button.geometry()
    assert page.main_button.caption == "Next: Bo" and not page.main_button.isEnabled()
    click_state(page, "MT")
    click_state(page, "TX")
    press(Key.Key_Space)

    assert not dialogs() and heading_of(page) == "Bo's turn"
    assert (page.main_button.caption, page.main_button.geometry()) == ("Roll", place)
    assert not page.view.can_undo
    look_at(page, 0)
    assert page.shown_record()[1] == 0 and marks(page) == page.players.rows[0].detail == {}
    assert page.shown_record()[0].events == (OPENING,)
    click(page, "Back to my map")
    click_state(page, "IA")
    click_state(page, "FL")
    assert page.players.rows[0].detail == {}
    click(page.main_button)

    assert set(page.players.rows[0].detail) == {"MT", "TX"}
    assert (heading_of(page), page.main_button.caption) == ("Bo's turn", "Next: Ada")


def test_the_end_does_not_show_while_the_last_move_can_be_undone(window):
    whole = random_game(AMERICA, 1, 6, checking="pencil")
    page = open_record(window, random_game(AMERICA, 1, 6, len(whole.events) - 1, checking="pencil"))
    play(page, 0, whole.events[-1])
    assert page.main_button.caption == "Finish" and page.undo_button.isEnabled()
    assert len(marks(page)) < 50 and not any(row.mistaken for row in states_on(page))
    click(page.main_button)
    assert len(marks(page)) == 50 and any(row.mistaken for row in states_on(page))


def test_a_tie_break_is_explained(window):
    def tied(record):
        state = record.state_after()
        return state.scores[0] == state.scores[1] and len(state.winners) == 1

    record = next(filter(tied, (random_game(AMERICA, 2, seed) for seed in range(300))))
    state = record.state_after()
    few = min(len(sheet.spent) for sheet in state.sheets)
    assert explanation_of(open_record(window, record)) == (
        f"Ada and Bo are tied, with {state.scores[0]} Xs each. "
        f"{record.names[state.winners[0]]} spent fewer powers, only {few}, and so wins."
    )


def test_each_aid_changes_the_map_and_is_remembered(launch):
    window = launch()
    events = roll("blue 1", "wild 6"), write("blue", "IN"), write("wild", "WV")
    page = open_record(window, america(*events, roll("green 2", "red 5")))
    hover_state(page, "KS")
    for aid in (
        "Allowed numbers on the map",
        "Mark where nothing fits",
        "Preview a move's effect",
    ):
        before = page.map.grab().toImage()
        prefer(window, aid)
        hover_state(page, "NE")  # The dialog has taken the pointer away.
        hover_state(page, "KS")
        assert page.map.grab().toImage() != before
    assert page.map.model.row_of("OH").allowed == ()
    assert page.map.overlay.previews["KS"] == dict.fromkeys(("CO", "MO", "NE", "OK"), (1, 2, 3))
    overlay = open_record(launch(), america(OPENING)).map.overlay
    assert overlay.show_allowed and overlay.show_dead_ends and overlay.previews


def test_undo_and_hint_say_why_they_are_off(window):
    page = open_record(window, america())
    for button, caption, why in (
        (page.undo_button, "Undo", "Undo: no move yet"),
        (page.hint_button, "Hint", "Hint: roll first"),
    ):
        assert (button.text(), button.accessibleDescription()) == (caption, why)
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        assert notice_of(window) == why
    click(page.main_button)
    assert page.hint_button.isEnabled() and not page.hint_button.toolTip()
    page = open_record(window, america(OPENING, checking="pencil"))
    assert "not in a game in pencil" in page.hint_button.toolTip()
