import random
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicetrip.rules import GAMES
from dicetrip.rules.america.events import Pass, Power, Roll
from dicetrip.rules.america.state import Mark
from dicetrip.rules.dodge import events as dodge
from dicetrip.ui.learn.guide.controller import LessonController
from dicetrip.ui.setup.page import SetupPage
from dicetrip.ui.start.page import StartPage
from tests.games import random_game
from tests.ui.driver import (
    Key,
    choose,
    click_state,
    go_back,
    menu_item,
    message_of,
    open_record,
    press,
    settle,
    tab_to,
)
from tests.ui.ears import announcements
from tests.ui.fitting import assert_unclipped

AMERICA, DODGE = "Rolling America", "Dodge Dice"
both = pytest.mark.parametrize("title", [AMERICA, DODGE])


def controller(page):
    return page.findChild(LessonController)


def guide(window, title):
    choose(window, f"Guided Game of {title}")
    return window.page


def follow_the_arrow(page):
    """Clicks the spot that the spotlight shows, whatever lies there."""
    target, window = controller(page).spotlight.instruction.target, page.window()
    assert target.isVisible() and target.isEnabled()
    spot = target.mapTo(window, target.rect().center())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    settle()


def follow_the_keys(page):
    keys = controller(page).card.keys.text().removeprefix("By keyboard: ").removesuffix(".")
    if code := re.fullmatch("type (..), then Enter", keys):
        press(code[1].lower(), Key.Key_Return)
    else:
        press({"Space": " ", "Escape": Key.Key_Escape}.get(keys, keys.lower()))


def go_to(page, heading="You're ready!", follow=follow_the_arrow):
    for _ in range(30):
        if controller(page).card.heading.text() == heading:
            return
        follow(page)
    raise AssertionError(
        f"Stuck at {controller(page).card.heading.text()}: {controller(page).card.task.text()}"
    )


def test_rolling_americas_dice_and_moves_are_those_that_the_lesson_names(window):
    page = guide(window, AMERICA)
    go_to(page, "Skip ahead")
    rolls = [event.dice for event in page.view.record.events if isinstance(event, Roll)]
    assert rolls == [
        (("wild", 2), ("orange", 5)),
        (("yellow", 2), ("green", 5)),
        (("blue", 2), ("purple", 1)),
    ]
    (sheet,) = page.view.state.sheets
    assert sheet.marks == {
        **dict.fromkeys(("CO", "AR", "LA"), Mark(2)),
        "ID": Mark(5),
        "KS": Mark(),
        "MT": Mark(2, guarded=True),
        "OK": Mark(1),
    }
    assert sheet.spent == (Power.DUPE, Power.GUARD, Power.COLOR_CHANGE)
    go_to(page, "Pass")
    assert page.view.state.bag.dice == (("orange", 5), ("yellow", 5))
    assert page.main_button.caption == "Pass"
    go_to(page)
    assert page.view.record.events[-1] == Pass(0, "yellow")


def test_dodge_dices_rolls_and_moves_are_those_that_the_lesson_names(window):
    page = guide(window, DODGE)
    go_to(page)
    events = page.view.record.events
    rolls = [event for event in events if isinstance(event, dodge.Roll)]
    assert rolls[0].penalty == "green"
    assert [(roll.player, roll.dodge.count("green"), roll.action) for roll in rolls] == [
        (0, 5, "double"),
        (1, 2, "chip"),
        (1, 0, "give"),
        (0, 1, "triple"),
        (1, 0, "stop"),
    ]
    assert rolls[2].dodge == ("blue",)
    assert {dodge.Skip(0), dodge.Ignore(0)} <= set(events)
    assert (page.view.state.scores, page.view.state.chips) == ((0, 20), (0, 4))


def test_the_rules_own_refusal_is_shown(window):
    page = guide(window, AMERICA)
    go_to(page, "Mind the neighbors")
    click_state(page, "FL")
    assert controller(page).card.heading.text() == "Mind the neighbors"
    click_state(page, "UT")
    assert message_of(page) == "Utah's 5 is too far from Colorado's 2."
    assert controller(page).card.count.text() == "Step 4 of 13"


@both
def test_it_is_played_by_the_keys_on_the_card_and_every_step_is_announced(window, title):
    steps = []

    def note_and_follow(page):
        steps.append((controller(page).card.words.text(), controller(page).card.task.text()))
        follow_the_keys(page)

    with announcements() as heard:
        page = guide(window, title)
        go_to(page, follow=note_and_follow)
    for words in (*(part for step in steps for part in step), controller(page).card.words.text()):
        assert any(" ".join(words.split()) in said for said in heard)
    press(Key.Key_Return)
    assert isinstance(window.page, SetupPage)


def test_another_legal_move_is_turned_back(window):
    page = guide(window, AMERICA)
    press(" ")
    click_state(page, "TX")
    assert not page.view.state.sheets[0].marks
    assert (
        controller(page).card.nudge.isVisible()
        and controller(page).card.task.text() == "Choose Colorado."
    )
    click_state(page, "CO")
    assert not controller(page).card.nudge.isVisible()

    page = guide(window, DODGE)
    press("s")
    assert page.view.state.chips == (3, 3) and controller(page).card.nudge.isVisible()


def test_the_card_leads_back_from_a_wrong_die_power_or_first_copy(window):
    page = guide(window, AMERICA)
    go_to(page, "Dupe")
    press("2")
    assert controller(page).card.task.text() == "Pick the yellow 2."
    press("14")
    assert controller(page).card.task.text() == "Press Guard to switch it off."
    press("45", "fl", Key.Key_Return)
    assert controller(page).card.task.text() == "Press Cancel to start again."
    press(Key.Key_Escape, "5", "ar", Key.Key_Return)
    assert controller(page).card.task.text() == "Now choose Louisiana."
    follow_the_keys(page)
    assert controller(page).card.heading.text() == "Take an X"


def test_undo_and_redo_move_through_the_lesson(window):
    page = guide(window, AMERICA)
    go_to(page, "Skip ahead")
    choose(window, "Undo")
    choose(window, "Undo")
    assert (
        controller(page).card.heading.text() == "Guard"
        and not controller(page).card.play.isVisible()
    )
    choose(window, "Redo")
    assert controller(page).card.heading.text() == "Color Change"
    go_to(page, follow=follow_the_keys)


@both
@pytest.mark.parametrize("seed", range(2))
def test_a_child_who_presses_everything_can_still_finish(window, title, seed):
    page, whim = guide(window, title), random.Random(seed)
    keys = [*" si012345", Key.Key_Escape, Key.Key_F2, Key.Key_Right, Key.Key_Up]
    for _ in range(60):
        for _ in range(4):
            if controller(page).table.step is None:
                break
            if whim.random() < 0.1:
                menu_item(window, whim.choice(("Undo", "Redo"))).trigger()
            elif whim.random() < 0.4 and title == AMERICA:
                click_state(page, whim.choice(("UT", "CO", "AR", "LA", "TX", "MT", "OK")))
            elif window.back_button.hasFocus():  # The arrows can lead there.
                press(Key.Key_Backtab)
            else:
                press(whim.choice(keys))
        settle()
        if controller(page).table.step and whim.random() < 0.5:
            follow_the_arrow(page)
    go_to(page)
    assert len(page.view.record.events) == {AMERICA: 48, DODGE: 11}[title]


@both
def test_nothing_is_saved_and_nothing_is_clipped(launch, title):
    size = (960, 500)
    window = launch(size=size)
    page = guide(window, title)

    def check_and_follow(page):
        assert_unclipped(window, size)
        follow_the_arrow(page)

    go_to(page, follow=check_and_follow)
    assert_unclipped(window, size)
    assert not menu_item(window, "Save a Copy…").isEnabled()
    go_back(window)
    assert isinstance(window.page, StartPage)
    assert window.autosave.flush() and not list(window.home.data.rglob("*.dicetrip"))


def test_leaving_returns_to_the_game_that_was_open(window):
    table = open_record(window, random_game("rolling-america", 1, 3, 4))
    for game in GAMES.values():
        assert controller(guide(window, game.title))
    tab_to("Back")
    press(" ")
    assert window.page is table
