"""Plays an event: the next state, or a refusal."""

from collections.abc import Sequence

from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import FACES, WILD, Cross, Die, Pass, Roll, Write
from dicetrip.rules.america.fouls import Foul, Refused, Rule
from dicetrip.rules.america.state import AmericaState, Mark, Mistake, Sheet
from dicetrip.rules.boards import REGIONS, board_for
from dicetrip.rules.game import End, Event, Options

_MOVES = (Write, Cross, Pass)
_X = Mark()
_NUMBERS = {(value, guarded): Mark(value, guarded) for value in FACES for guarded in (False, True)}


def start(players: int, options: Options, head_starts: Sequence[int] = ()) -> AmericaState:
    board = board_for(options.get("board"))
    pencil = options.get("checking") == "pencil"
    sheets, forgiven = (Sheet(board),) * players, tuple(head_starts) or (0,) * players
    return AmericaState(pencil, Bag(board.rounds), sheets, ((),) * players, forgiven)


def apply(state: AmericaState, event: Event) -> AmericaState:
    pencil, bag, sheets, waiting, forgiven, ended_early, _ = state
    if ended_early:
        raise Refused(Foul(Rule.GAME_OVER))
    if isinstance(event, End):
        return _end(state)
    if isinstance(event, Roll):
        if any(waiting):
            raise Refused(Foul(Rule.DICE_WAITING))
        return AmericaState(pencil, bag.after(event), sheets, (event.dice,) * len(sheets), forgiven)

    assert isinstance(event, _MOVES)
    seat = event.player
    die, rest = _take_die(state, seat, event.die)
    if isinstance(event, Write):
        sheet = _write(state, sheets[seat], die, event)
    elif isinstance(event, Cross):
        sheet = _cross(state, sheets[seat], die, event.state)
    else:
        sheet = _pass(state, sheets[seat], die)
    new_sheets, new_waiting = [*sheets], [*waiting]
    new_sheets[seat], new_waiting[seat] = sheet, rest
    return AmericaState(pencil, bag, tuple(new_sheets), tuple(new_waiting), forgiven)


def _end(state: AmericaState) -> AmericaState:
    if any(state.waiting):
        raise Refused(Foul(Rule.END_WAITING))
    if not state.may_end:
        raise Refused(Foul(Rule.GAME_OVER if state.rolls else Rule.END_UNBEGUN))
    return state._replace(ended_early=True)


def _take_die(state: AmericaState, seat: int, color: str) -> tuple[Die, tuple[Die, ...]]:
    if not 0 <= seat < len(state.sheets):
        raise Refused(Foul(Rule.NO_SUCH_SEAT, value=seat))
    dice = state.waiting[seat]
    if dice and dice[0].color == color:
        return dice[0], dice[1:]
    if dice and dice[-1].color == color:
        return dice[-1], dice[:-1]
    raise Refused(Foul(Rule.GAME_OVER if state.finished else Rule.NOT_WAITING, color=color))


def _write(state: AmericaState, sheet: Sheet, die: Die, move: Write) -> Sheet:
    board, marks, spent, mistakes = sheet
    if len(move.states) != 1 or move.guarded or move.recolor is not None:
        _check_powers(sheet, move)
        spent += move.powers
    marks = {**marks}
    for target in move.states:
        _check_blank(sheet, target, move.recolor or die.color)
        guarded = target in move.guarded
        if not guarded and (neighbour := sheet.obstacle(target, die.value)):
            other = marks[neighbour].number
            foul = Foul(Rule.TOO_FAR, target, die.color, die.value, neighbour, other, board=board)
            mistakes += _let_stand(state, foul, target)
        marks[target] = _NUMBERS[die.value, guarded]
    return Sheet(board, marks, spent, mistakes)


def _check_powers(sheet: Sheet, move: Write) -> None:
    states, guarded = set(move.states), set(move.guarded)
    if len(states) != len(move.states) or len(states) not in (1, 2):
        raise Refused(Foul(Rule.ONE_OR_TWO, board=sheet.board))
    if len(guarded) != len(move.guarded) or not guarded <= states:
        raise Refused(Foul(Rule.STRAY_GUARD))
    if move.recolor is not None:
        if move.die == WILD:
            raise Refused(Foul(Rule.WILD_RECOLOR))
        if move.recolor == move.die or move.recolor not in REGIONS:
            raise Refused(Foul(Rule.SAME_COLOR))
    powers = move.powers
    for power in powers:
        if powers.count(power) > sheet.left(power):
            raise Refused(Foul(Rule.NO_BOX, power=power))


def _cross(state: AmericaState, sheet: Sheet, die: Die, target: str) -> Sheet:
    if die.color == WILD:
        raise Refused(Foul(Rule.WILD_CROSS))
    _check_blank(sheet, target, die.color)
    mistakes = sheet.mistakes + _unwritten(state, sheet, die, target)
    return Sheet(sheet.board, {**sheet.marks, target: _X}, sheet.spent, mistakes)


def _pass(state: AmericaState, sheet: Sheet, die: Die) -> Sheet:
    if die.color != WILD and sheet.blanks(die.color):
        raise Refused(Foul(Rule.MUST_FILL, color=die.color, board=sheet.board))
    mistake = _unwritten(state, sheet, die, None) if die.color == WILD else ()
    return sheet._replace(mistakes=sheet.mistakes + mistake) if mistake else sheet


def _check_blank(sheet: Sheet, target: str, color: str) -> None:
    board = sheet.board
    if target not in board.region_of:
        raise Refused(Foul(Rule.NO_SUCH_AREA, target, board=board))
    if target in sheet.marks:
        raise Refused(Foul(Rule.TAKEN, target, board=board))
    if color != WILD and board.region_of[target] != color:
        raise Refused(Foul(Rule.OUTSIDE, target, color, board=board))


def _unwritten(
    state: AmericaState, sheet: Sheet, die: Die, where: str | None
) -> tuple[Mistake, ...]:
    """Judges not writing a number."""
    if fitting := sheet.fitting(*die):
        return _let_stand(state, Foul(Rule.MUST_WRITE, fitting[0], *die, board=sheet.board), where)
    return ()


def _let_stand(state: AmericaState, foul: Foul, where: str | None) -> tuple[Mistake]:
    if not state.pencil:
        raise Refused(foul)
    return (Mistake(state.rolls, foul, where),)
