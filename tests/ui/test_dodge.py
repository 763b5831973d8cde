import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicetrip.match.reading import read_file
from dicetrip.match.record import Player
from dicetrip.present.scene import Caution
from dicetrip.rules.dodge.events import Ignore, Keep, Roll, Skip
from tests.ui.driver import (
    click,
    dialogs,
    explanation_of,
    heading_of,
    message_of,
    open_record,
    prefer,
    press,
    saved_pdf,
    settle,
)
from tests.ui.positions import dodge, lost_round, opening


def faces(page):
    return [piece.row.face for piece in page.board.dice_pieces]


def go_on(page):
    click(next(b for b in (page.main_button, *page.give_buttons) if b.isEnabled()))


def test_a_whole_game_by_clicks_with_a_restart_in_the_middle(launch, home):
    window = launch()
    page = open_record(window, dodge(players=3))
    for _ in range(20):
        go_on(page)
    before, shown = page.view, faces(page)
    window.close()
    window = launch()
    click(window.page, "Continue")
    page = window.page
    assert (page.view, faces(page)) == (before, shown)

    while not page.view.finished:
        go_on(page)
    (saved,) = (home / "games").glob("*.dicetrip")
    record, state = read_file(saved)
    assert heading_of(page) == f"{record.names[state.winners[0]]} wins!"
    totals = [page.rounds.index(len(state.rounds), seat).data() for seat in range(3)]
    assert totals == [str(score).replace("-", "−") for score in state.scores]
    printed = saved_pdf(page, home / "rounds.pdf")
    assert all(text in printed for text in (*record.names, *totals))
    click(page, "Play again")
    assert window.page.view.record.names == ("Bo", "Cy", "Ada")


def test_a_safe_roll_is_kept_by_the_next_players_roll_or_skip(window):
    safe = opening(0, "blue", 3, "double")
    page = open_record(window, dodge(safe))
    assert heading_of(page) == "Bo's turn"
    click(page, "Skip: 1 chip (Bo)")
    assert page.view.record.events == (safe, Keep(0), Skip(1))
    assert [seat.player.detail for seat in page.board.seats] == [3, 2]
    assert page.board.centre.accessibleName() == "13 chips in the center"

    page = open_record(window, dodge(safe, seed=2))
    click(page, "Roll (Bo)")
    _, kept, rolled = page.view.record.events
    assert kept == Keep(0) and isinstance(rolled, Roll) and len(rolled.dodge) == 5


def test_the_roller_can_ignore_a_safe_roll_until_then(window):
    page = open_record(window, dodge(opening(0, "blue", 3, "double")))
    click(page, "Ignore: 2 chips (Ada)")
    assert page.view.record.events[-1] == Ignore(0)
    assert faces(page) == [None] * 10 and not page.ignore_button.isEnabled()


def test_a_rounds_opener_sees_fresh_dice_and_is_told_of_the_last_round(window):
    page = open_record(window, dodge(opening(0, "red", 2, "stop")))
    assert message_of(page) == "Ada rolled Stop. That would cost 40 points."
    assert page.skip_button.caption == "Skip: already rolled"
    click(page, "Take 40 points")
    assert faces(page) == [None] * 10 and message_of(page) == "Ada took 40 points."
    assert page.rounds.index(0, 0).data() == "+40" and page.round_title.text() == "Round 2"
    assert page.ignore_button.caption == "Ignore: roll first"


@pytest.mark.parametrize(
    ("skips", "action", "captions"),
    [
        (4, "chip", ("Ignore: chip came too late (Ada)", "Skip: 1 chip (Bo)", "Roll (Bo)")),
        (6, "chip", ("Ignore: too few chips (Ada)", "Skip: no chips (Bo)", "Roll (Bo)")),
        (4, "stop", ("Ignore: too few chips", "Skip: already rolled", "Take 10 points")),
    ],
)
def test_buttons_say_whose_they_are_and_why_they_are_off(window, skips, action, captions):
    spent = [Skip(turn % 2) for turn in range(skips)]
    page = open_record(window, dodge(*spent, opening(0, "blue", 3, action)))
    buttons = (page.ignore_button, page.skip_button, page.main_button)
    assert tuple(button.caption for button in buttons) == captions


def test_hint_and_undo_say_why_they_are_off(window):
    prefer(window, "Wait for my press")
    page = open_record(window, dodge(players=[Player("Ada"), Player("Bot", "easy")]))
    buttons = (page.undo_button, page.hint_button)
    assert [button.caption for button in buttons] == ["Undo: no move yet", "Hint"]
    click(page, "Skip: 1 chip")
    assert [button.caption for button in buttons] == ["Undo", "Hint: not your move"]
    page = open_record(window, dodge(opening(0, "red", 2, "stop")))
    assert page.undo_button.caption == "Undo: rolls are final"


def test_no_chip_is_announced_when_the_center_has_none(window):
    page = open_record(window, dodge(opening(0, "blue", 3, "chip"), players=6))
    assert page.scene.board.felt.action.effect == "The center has no chip to take."
    assert "no chip" in page.board.dice_pieces[1].row.spoken and "chip" not in message_of(page)


def test_subtracting_says_so(window):
    page = open_record(window, dodge(opening(0, "green", 8, "subtract")))
    click(page, "Take off 20 points")
    assert page.view.state.scores == (-20, 0)


def test_giving_the_penalty_away_asks_to_whom(window):
    page = open_record(window, dodge(opening(0, "green", 8, "give"), players=3))
    offered = [button.caption for button in page.give_buttons if button.isVisible()]
    assert offered == ["Give 20 to Bo", "Give 20 to Cy"]
    assert message_of(page).endswith("Ada is choosing who takes 20 points.")
    press(" 1")
    assert page.view.state.roll is not None
    click(page, "Give 20 to Cy")
    assert page.view.state.scores == (0, 0, 20)
    assert message_of(page) == "Ada gave 20 points to Cy."


def test_a_play_off_is_announced_with_who_is_still_in(window):
    page = open_record(window, dodge(*lost_round(0, "red", "triple"), players=3))
    assert heading_of(page) == "Play-off: Bo's turn"
    assert message_of(page).endswith("Bo and Cy tie at 0, and play on.")
    assert page.goal.text() == "Tied at 0. The lowest score wins."
    statuses = [seat.player.status for seat in page.board.seats]
    assert statuses == ["out", "still in the play-off", "still in the play-off"]
    while not page.view.finished:
        go_on(page)
    assert "play-off" in explanation_of(page)


def test_the_odds_are_optional_and_are_for_the_roll_to_come(window):
    page = open_record(window, dodge(opening(0, "blue", 7, "double")))
    assert not page.odds.isVisible()
    prefer(window, "Odds in Dodge Dice")
    # One blue die: 1/2 + 1/2 × 1/6 to end; (1 + 1 + 2 + 3 − 1 + 0) × 10/12 + 10/12 points.
    assert page.odds.isVisible() and page.odds.text() == (
        "The next roll has a 58.33% chance to end its round, and costs 5.83 points on average."
    )


def test_the_totals_of_a_long_game_are_in_view(window):
    rounds = [event for n in range(18) for event in lost_round(n % 2, "blue")]
    page = open_record(window, dodge(*rounds))
    table = page.rounds_table
    assert table.verticalScrollBar().maximum() > 0
    assert table.viewport().rect().contains(table.visualRect(page.rounds.index(18, 0)))


def test_a_double_click_on_roll_rolls_once(window):
    page = open_record(window, dodge())
    middle = page.main_button.mapTo(window, page.main_button.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    assert len(page.view.record.events) == 1


def test_six_players_scores_are_whole_in_the_smallest_window(launch):
    window = launch(size=(960, 500))
    prefer(window, "Deutsch")  # It has the longest word for the totals.

    def last_cell(action):
        rounds = [event for n in range(12) for event in lost_round(n % 6, "blue")]
        page = open_record(window, dodge(*rounds, *lost_round(0, "red", action), players=6))
        settle()
        table = page.rounds_table
        return table.viewport().grab(table.visualRect(page.rounds.index(12, 0))).toImage()

    # Cut short, +80 and +120 would both read "+…".
    assert last_cell("double") != last_cell("triple")


def test_a_key_asks_whatever_its_button_would_ask(window):
    page = open_record(window, dodge())
    warning = Caution("Really?", "Yes")
    page.skip_button.show_offer(page.skip_button.offer._replace(warning=warning))
    press("s")
    assert not page.view.record.events
    click(*dialogs(), "Yes")
    assert page.view.record.events == (Skip(0),)
