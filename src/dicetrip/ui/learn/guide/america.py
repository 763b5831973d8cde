"""Rolling America in brief: the neighbor rule, a cross, each power, and later a pass."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, cast

from dicetrip.match.record import Player, Record
from dicetrip.present.america.scene import AmericaBoard
from dicetrip.present.america.words import power_name
from dicetrip.present.lesson import LEARNER, LessonTable, Step
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.america.events import WILD, Cross, Pass, Power, Write
from dicetrip.rules.boards import Board, board_for
from dicetrip.rules.game import Move, Throw
from dicetrip.ui.games.america.page import AmericaPage
from dicetrip.ui.learn.guide.lesson import Instruction, Lesson
from dicetrip.words import tr


def make_lesson() -> Lesson:
    """The deal and the areas are the default board's data, chosen to suit these steps."""
    board = board_for()
    assert board.shipping and board.shipping.lesson
    script = board.shipping.lesson
    record = Record(ROLLING_AMERICA, (Player(tr("Rookie")),), seed=script["seed"])
    ending = tr(
        "A game has eight rounds. After the last, every blank state gets an X, and the "
        "fewest Xs wins.\n\nEach power works only three times, so spend them with care."
    )
    return Lesson(record, _steps(board, script), ending, _instruction, _set_up)


def _steps(board: Board, script: Mapping[str, Any]) -> tuple[Step, ...]:
    first, too_close, welcome, one, other, crossed, guarded, recolored, late = script["areas"]
    return (
        Step(
            tr("Fill the map"),
            tr(
                "You write the dice's numbers in the states. Each state that you can't fill "
                "gets an X, and the fewest Xs wins."
            ),
            Throw(LEARNER),
        ),
        Step(
            tr("Write a number"),
            tr(
                "You play both dice, one at a time. A die goes in a state of its own color, but "
                "the white one is wild: it can go anywhere."
            ),
            Write(LEARNER, WILD, (first,)),
        ),
        Step(
            tr("Mind the neighbors"),
            tr(
                "Numbers next to each other may differ by 1 at most. {state} is orange, but it "
                "touches your 2. See what happens if you try the 5 there.",
                state=board.name_of(too_close),
            ),
            Write(LEARNER, "orange", (too_close,)),
            refused=True,
        ),
        Step(
            tr("Too far apart!"),
            tr(
                "Only a 1, 2 or 3 fits beside a 2. The states where a die fits are lit. {state} "
                "has no number next door, so the 5 is welcome there.",
                state=board.name_of(welcome),
            ),
            Write(LEARNER, "orange", (welcome,)),
        ),
        Step(
            tr("Roll again"),
            tr("Both dice are played. Until the next roll, Undo lets you change your mind."),
            Throw(LEARNER),
        ),
        Step(
            tr("Dupe"),
            tr(
                "You have three powers. Dupe writes a number twice, so one die fills two states. "
                "Put the yellow 2 in both {one} and {other}.",
                one=board.name_of(one),
                other=board.name_of(other),
            ),
            Write(LEARNER, "yellow", (one, other)),
            also=Write(LEARNER, "yellow", (other, one)),
        ),
        Step(
            tr("Take an X"),
            tr(
                "Every green state now has a 2 or touches one, so the green 5 fits nowhere. "
                "Unless you spend a power, you must cross out a green state."
            ),
            Cross(LEARNER, "green", crossed),
        ),
        Step(
            tr("One more roll"),
            tr(
                "An X counts against you, but it never gets in a neighbor's way. There are two "
                "more powers to try."
            ),
            Throw(LEARNER),
        ),
        Step(
            tr("Guard"),
            tr(
                "The blue 2 doesn't fit in {state}, beside your 5. Guard circles a number: it "
                "needn't fit, and its neighbors can ignore it.",
                state=board.name_of(guarded),
            ),
            Write(LEARNER, "blue", (guarded,), guarded=(guarded,)),
        ),
        Step(
            tr("Color Change"),
            tr(
                "This power sends a number to a region of another color. It must still fit. "
                "The purple 1 gets along with both 2s around green {state}.",
                state=board.name_of(recolored),
            ),
            Write(LEARNER, "purple", (recolored,), recolor="green"),
        ),
        Step(
            tr("Skip ahead"),
            tr("One more move is needed late in a game. Roll, and we play four rounds for you."),
            Throw(LEARNER),
            skips=tuple(_skipped_moves(script["skipped"])),
        ),
        Step(
            tr("A crowded map"),
            tr("There is much less room now, but the orange 5 still fits."),
            Write(LEARNER, "orange", (late,)),
        ),
        Step(
            tr("Pass"),
            tr(
                "The yellow region is full, so there is nothing to write or to cross. Pass the "
                "die: it costs no X. A wild die that fits nowhere is passed too."
            ),
            Pass(LEARNER, "yellow"),
        ),
    )


def _skipped_moves(rolls: str) -> Iterator[Move]:
    """Reads rolls such as "wild AB green xCD", between commas. An x crosses the area."""
    for roll in rolls.split(", "):
        words = roll.split()
        for die, code in zip(words[::2], words[1::2], strict=True):
            yield Cross(LEARNER, die, code[1:]) if code[0] == "x" else Write(LEARNER, die, (code,))
        yield Throw(LEARNER)


def _instruction(page: AmericaPage, step: Step) -> Instruction:
    move, board = step.move, cast(AmericaBoard, page.scene.board)
    words = tr("Press {button}.", button=page.main_button.caption)
    press_main = Instruction(words, tr("Space"), page.main_button)
    if board.region is None or not isinstance(move, Write | Cross | Pass):
        return press_main

    dice = page.controls.tray.dice
    for key, (pick, button) in enumerate(zip(board.picks, dice, strict=True), 1):
        if pick.intent.what == move.die and not pick.chosen:
            return Instruction(
                tr("Pick the {die}.", die=pick.caption), str(key), button, beside=key == 2
            )

    wanted = move.powers if isinstance(move, Write) else ()
    switches = zip(Power, page.controls.powers.buttons, strict=True)
    for key, (power, switch) in enumerate(switches, len(dice) + 1):
        if (power in wanted) != switch.isChecked():
            words = (
                tr("Press {button}.") if power in wanted else tr("Press {button} to switch it off.")
            )
            return Instruction(
                words.format(button=power_name(power)), str(key), switch, beside=True
            )
    if isinstance(move, Pass):
        return press_main
    return _instruction_on_map(
        page, step, move.states if isinstance(move, Write) else (move.state,)
    )


def _instruction_on_map(page: AmericaPage, step: Step, codes: tuple[str, ...]) -> Instruction:
    words = tr("Try {state}.") if step.refused else tr("Choose {state}.")
    # With hints off, only a Dupe's first copy is ever sketched.
    for first, mark in page.map.overlay.sketch.items():
        if mark.guarded or first not in codes:
            return Instruction(
                tr("Press Cancel to start again."), tr("Escape"), page.cancel_button, True
            )
        codes = tuple(code for code in codes if code != first)
        words = tr("Now choose {state}.")
    keys = tr("type {code}, then Enter", code=codes[0])
    name = page.map.model.board.name_of(codes[0])
    return Instruction(words.format(state=name), keys, page.map.buttons[codes[0]])


def _set_up(page: AmericaPage, table: LessonTable) -> None:
    # Beside the card, the banner needs all its width for words.
    page.solo_score.hide()
    page.shown.connect(partial(_look_for_refusal, page, table))


def _look_for_refusal(page: AmericaPage, table: LessonTable) -> None:
    if page.map.overlay.blamed:
        table.see_refusal()
