"""Rolling America in a player's words."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from dicetrip.boards.geometry import has_links
from dicetrip.present.marks import with_head_start
from dicetrip.present.wording import Choice, Measure, Option, Wording, board_choice
from dicetrip.present.words import signed, some_names
from dicetrip.rules.america.bag import ROLLS_PER_ROUND, Bag
from dicetrip.rules.america.events import Cross, Die, Pass, Power, Write
from dicetrip.rules.america.state import AmericaState, Mark
from dicetrip.rules.boards import REGIONS, Board, board_for, shipped_board, shipped_ids
from dicetrip.rules.game import Event
from dicetrip.words import (
    Listing,
    Phrase,
    capitalized,
    listed,
    per_language,
    sentences,
    series,
    tr,
    tr_as,
    trn,
)
from dicetrip.words.areas import tr_area, trn_area

if TYPE_CHECKING:
    from dicetrip.rules.america.paper import CountState

_SQUARES = dict(zip(REGIONS, "🟧🟦🟩🟨🟥🟪", strict=True))


def wording(board: Board | None, length: None) -> Wording:
    board = board_for(board)
    return Wording(
        blurb=tr("Fill fifty states with numbers that get along. The fewest Xs wins."),
        rules=(*short_rules(board).items(), *short_powers(board).items()),
        keys=_keys(board),
        custom=tr_area(board.word, "By custom: whoever last visited another area."),
        options=_options,
        real_dice=True,
        score_words=xs,
        value_words=lambda value: tr("{value:.1f} Xs expected", value=value),
        measure=Measure(
            figure=tr("{value}\N{NO-BREAK SPACE}Xs"),
            scale=1,
            lower_is_better=True,
            bounds=None,
            curve_title=tr("Expected Xs through the game"),
            luck=(
                tr("The dice cost {figure}."),
                tr("The dice made no difference."),
                tr("The dice helped by {figure}."),
            ),
            given_up=tr("Xs that the moves cost, without the luck."),
        ),
        face_name=str,
        moment_words=lambda state: moment_name(state.rolls),
        move_words=moves,
        result_words=result,
        glance=_glance,
    )


@per_language
def _options() -> tuple[Option, ...]:
    boards = tuple(board_choice(shipped_board(board_id)) for board_id in shipped_ids())
    checking = (
        Choice("strict", tr("As you play"), tr("A wrong move is refused, with the reason.")),
        Choice("pencil", tr("Pencil"), tr("No aids. At the end, each mistake costs an X.")),
    )
    return Option("board", tr("Board"), boards), Option("checking", tr("Checking"), checking)


def _keys(board: Board) -> tuple[tuple[str, str], ...]:
    return (
        (tr("Space"), tr("Press the green button")),
        (tr("Arrows"), tr_area(board.word, "Move between areas")),
        (
            tr("A code, such as {code}", code=board.codes[0]),
            tr_area(board.word, "Jump to that area"),
        ),
        (
            tr("Page Down, Page Up"),
            tr_area(board.word, "Step through the areas that you can choose"),
        ),
        (tr_as("key", "Enter"), tr_area(board.word, "Play the die in the area")),
        ("1, 2", tr("Pick a die")),
        ("3, 4, 5", series([power_name(power) for power in Power])),
        ("0, 6", series([tr("Cross"), tr("Pass")])),
        (tr("Escape"), tr("Cancel the powers")),
        (tr("Ctrl+Z, Ctrl+Shift+Z"), tr("Undo and redo, with Command on a Mac")),
        ("8", tr_area(board.word, "Hear an area's neighbors, with a screen reader")),
    )


def short_rules(board: Board) -> dict[str, str]:
    writing = tr_area(
        board.word,
        "Put each number in a blank area of its color; the wild die goes anywhere. It must "
        "be within 1 of every neighboring number. Corners don't count as borders.",
    )
    if has_links(board):
        writing = sentences(writing, tr("A dashed line is a border."))
    return {
        tr_as("heading of a rule", "Roll"): tr(
            "Draw two dice from the bag. Everyone plays both, in either order. After six dice, "
            "put them back and check off a round."
        ),
        tr_as("heading of a rule", "Write"): writing,
        tr_as("heading of a rule", "Cross"): tr_area(
            board.word,
            "If it fits nowhere, put an X in a blank area of that color. Pass if that region is "
            "full, or if the die is wild.",
        ),
        tr_as("heading of a rule", "Win"): tr_area(
            board.word,
            "After {rounds} rounds, cross every blank area. The fewest Xs wins, and then the "
            "fewest power boxes spent.",
            rounds=_spelled(board.rounds),
        ),
    }


def _spelled(rounds: int) -> str:
    return (
        tr_as("so many rounds", "two"),
        tr_as("so many rounds", "three"),
        tr_as("so many rounds", "four"),
        tr_as("so many rounds", "five"),
        tr_as("so many rounds", "six"),
        tr_as("so many rounds", "seven"),
        tr_as("so many rounds", "eight"),
        tr_as("so many rounds", "nine"),
        tr_as("so many rounds", "ten"),
        tr_as("so many rounds", "eleven"),
        tr_as("so many rounds", "twelve"),
        tr_as("so many rounds", "thirteen"),
        tr_as("so many rounds", "fourteen"),
        tr_as("so many rounds", "fifteen"),
        tr_as("so many rounds", "sixteen"),
    )[rounds - 2]


def short_powers(board: Board) -> dict[str, str]:
    return {
        power_name(Power.COLOR_CHANGE): tr("Use a colored die as another color."),
        power_name(Power.GUARD): tr("Circle a new number. It needn't fit, and limits no neighbor."),
        power_name(Power.DUPE): tr_area(board.word, "Write the number in two areas of its region."),
    }


def xs(score: int) -> str:
    return trn("{score} X", "{score} Xs", abs(score), score=signed(score))


@per_language
def color_name(color: str) -> str:
    return {
        "orange": tr("orange"),
        "blue": tr("blue"),
        "green": tr("green"),
        "yellow": tr("yellow"),
        "red": tr("red"),
        "purple": tr("purple"),
        "wild": tr("wild"),
    }[color]


def die_name(die: Die) -> str:
    return tr("{color} {value}", color=Phrase(die.color), value=die.value)


def power_name(power: Power) -> str:
    return tr(power.value)


@per_language
def power_help(board: Board, power: Power) -> tuple[str, str]:
    """In a few words, and in full."""
    return {
        Power.COLOR_CHANGE: (
            tr("Write in another region"),
            tr("Write this number in a region of another color."),
        ),
        Power.GUARD: (
            tr("Ignore the neighbors"),
            tr("Circle a number: it needn't fit, and never restricts a neighbor."),
        ),
        Power.DUPE: (
            tr("Write the number twice"),
            tr_area(board.word, "Write this number in two areas. Either copy can be guarded."),
        ),
    }[power]


def powers_left(state: AmericaState, seat: int) -> str:
    left = state.sheets[seat].left
    powers = " · ".join(f"{power_name(power)} {left(power)}" for power in Power)
    # Translators: what remains, such as "Guard 2".
    return tr("Left: {powers}", powers=powers)


def pick_instead(die: Die) -> Phrase:
    return Phrase(
        "To play there, pick the {color} {value}.", color=Phrase(die.color), value=die.value
    )


def progress(state: AmericaState, seat: int) -> str:
    """Until the end, nearly everyone has no X, so the states filled say more."""
    filled = trn_area(
        state.board.word, "{count} filled", "{count} filled", state.sheets[seat].written
    )
    crossed = state.xs[seat] if state.finished else state.sheets[seat].crossed
    return f"{filled} · {xs(crossed - state.head_starts[seat])}"


def solo_progress(state: AmericaState) -> str:
    return with_head_start(progress(state, 0), state.head_starts[0])


def number_range(allowed: Sequence[int]) -> str:
    """Allowed numbers are always a run, such as 3–5."""
    return f"{allowed[0]}–{allowed[-1]}" if len(allowed) > 1 else str(allowed[0])


def pill_text(allowed: Sequence[int]) -> str:
    return number_range(allowed) if allowed else tr_as("no number fits, in five letters", "none")


def mark_name(mark: Mark) -> str:
    if mark.number is None:
        return tr("crossed")
    return tr("{number}, guarded", number=mark.number) if mark.guarded else str(mark.number)


def allows(allowed: Sequence[int]) -> str:
    if len(allowed) > 1:
        return tr("allows {lowest} to {highest}", lowest=allowed[0], highest=allowed[-1])
    return tr("allows only {number}", number=allowed[0]) if allowed else tr("nothing fits")


def dice_names(dice: Sequence[Die]) -> str:
    return listed([die_name(die) for die in dice])


def round_name(bag: Bag) -> str:
    return tr("Round {round} of {rounds}", round=bag.round, rounds=bag.rounds)


def roll_name(bag: Bag) -> str:
    if not bag.rolls:
        return ""
    return tr("Roll {roll} of {rolls}", roll=bag.roll_in_round, rolls=ROLLS_PER_ROUND)


def moment_name(roll: int) -> str:
    """Given a roll's number in the game, from 1."""
    rounds, rolls = divmod(roll - 1, ROLLS_PER_ROUND)
    return tr("Round {round}, roll {roll}", round=rounds + 1, roll=rolls + 1)


def roll_news(bag: Bag) -> str:
    if not bag.rolls:
        return ""
    dice = dice_names(bag.dice)
    return tr("{round}. {roll}: {dice}", round=round_name(bag), roll=roll_name(bag), dice=dice)


def moves(state: AmericaState, events: Sequence[Event], names: Sequence[str]) -> str:
    words, *others = (_move(state, event) for event in events)
    for other in others:
        words = tr("{move}, then {next}", move=words, next=other)
    return capitalized(words)


def _move(state: AmericaState, move: Event) -> str:
    assert isinstance(move, Write | Cross | Pass)
    if isinstance(move, Cross):
        return tr("cross {state}", state=state.board.name_of(move.state))
    die = die_name(Die(move.die, dict(state.bag.dice)[move.die]))
    if isinstance(move, Pass):
        return tr("pass the {die}", die=die)
    where = Listing(listed, tuple(state.board.named[code] for code in move.states))
    # Only a Guard can be spent twice in one move.
    spent = Counter(move.powers).items()
    if powers := series([tr("two Guards") if n > 1 else power_name(p) for p, n in spent]):
        return tr("{die} in {spot} ({powers})", die=die, spot=where, powers=powers)
    return tr("{die} in {spot}", die=die, spot=where)


def result(state: "AmericaState | CountState", names: Sequence[str]) -> str:
    if not state.ended_early:
        return _outcome(state, names)
    early = tr("The game was ended early, so every blank counts as an X.")
    if state.ties:  # An early end leaves too many level to name them.
        return sentences(early, tr("With equal Xs, fewer powers spent ranks higher."))
    return sentences(early, _outcome(state, names))


def _outcome(state: "AmericaState | CountState", names: Sequence[str]) -> str:
    if len(names) == 1:
        one, many = _filled(state), len(state.board.areas)
        return trn_area(
            state.board.word,
            "{count} of {all} areas filled.",
            "{count} of {all} areas filled.",
            one,
            all=many,
        )
    best = min(state.scores)
    tied = [seat for seat, score in enumerate(state.scores) if score == best]
    who, spent = some_names([names[seat] for seat in tied]), state.spent
    tie = tr("{names} are tied, with {xs} each.", names=who, xs=xs(best))
    winners = some_names([names[seat] for seat in state.winners])
    if len(tied) == 1:
        words = tr("The fewest Xs wins.")
    elif len(state.winners) == len(tied):
        words = sentences(tie, tr("They spent as many powers, so they share the win."))
    else:
        fewer = trn(
            "{winners} spent fewer powers, only {spent}, and so wins.",
            "{winners} spent fewer powers, only {spent} each, and so share the win.",
            len(state.winners),
            winners=winners,
            spent=spent[state.winners[0]],
        )
        words = sentences(tie, fewer)
    lower = any(score != best and len(set(boxes)) > 1 for score, boxes in state.ties.items())
    return sentences(words, tr("With equal Xs, fewer powers spent ranks higher.") if lower else "")


def _glance(state: AmericaState) -> str:
    """Each region's Xs."""
    marks, regions = state.marks(0), state.board.regions
    crossed = {color: sum(marks[s].number is None for s in regions[color]) for color in regions}
    return "  ".join(f"{_SQUARES[color]}{count or '✓'}" for color, count in crossed.items())


def _filled(state: "AmericaState | CountState") -> int:
    if not isinstance(state, AmericaState):
        return len(state.board.areas) - state.xs[0]
    return state.sheets[0].written
