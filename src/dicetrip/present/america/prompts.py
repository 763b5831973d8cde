"""What the banner asks of the player."""

from dicetrip.match.view import View
from dicetrip.present.america.hand import Hand
from dicetrip.present.america.real_dice import bag_holder
from dicetrip.present.america.turns import Turns
from dicetrip.present.america.words import die_name, power_name
from dicetrip.present.podium import is_class
from dicetrip.present.words import verdict
from dicetrip.rules.america.events import WILD, Die, Pass, Power, Roll
from dicetrip.rules.america.moves import Duty, rescues
from dicetrip.words import either, listed, sentences, tr, trn
from dicetrip.words.areas import tr_area

# In characters.
_NAMES_AT_A_GLANCE = 36


def for_hand(hand: Hand, any_target: bool) -> str:
    die = die_name(hand.die)
    if hand.armed:
        return _with_powers(hand, die, any_target)
    if hand.state.pencil and not hand.must_pass:
        if hand.crossing:
            return tr_area(hand.state.board.word, "Choose an area to cross for the {die}.", die=die)
        if hand.die.color == WILD:
            return tr("Write the {die} where you think it fits, or else pass it.", die=die)
        return tr("Write the {die} where you think it fits.", die=die)
    if hand.duty is Duty.WRITE:
        return tr_area(hand.state.board.word, "Write the {die} in a lit area.", die=die)
    # In pencil, whether a power would help is for the player to work out.
    return sentences(way_on(hand), "" if hand.state.pencil else _rescue(hand))


def way_on(hand: Hand) -> str:
    """What to do with a die that can't be written. A refusal leaves this standing."""
    die = die_name(hand.die)
    if hand.must_pass and hand.die.color == WILD:
        return tr("The {die} fits nowhere, so pass it.", die=die)
    if hand.must_pass:
        return tr("The {die}'s region is full, so pass it.", die=die)
    if hand.crosses and not hand.state.pencil:
        return tr_area(
            hand.state.board.word, "The {die} fits nowhere, so choose a lit area to cross.", die=die
        )
    return ""


def done(turns: Turns, keyboard: bool) -> str:
    """Explains this roll's passes, and says how to go on."""
    view, button = turns.view, tr("Next") if len(turns.queue) > 1 else turns.caption
    values = dict(view.state.bag.dice)
    passes: list[str] = []
    for event in reversed(view.record.events):
        if isinstance(event, Roll):
            break
        if isinstance(event, Pass) and event.player == view.seat:
            die = die_name(Die(event.die, values[event.die]))
            if event.die != WILD:
                passes.insert(0, tr("The {die}'s region is full, so it was passed.", die=die))
            # With pencil checking, whether a wild number fitted is for the end to tell.
            elif not view.state.pencil:
                passes.insert(0, tr("The {die} fits nowhere, so it was passed.", die=die))
    if keyboard:
        how = tr("Click {button} or press Space to go on.", button=button)
    else:
        how = tr("Tap {button} to go on.", button=button)
    return sentences(*passes or [tr("Both dice are played.")], how)


def to_roll(view: View, here: tuple[int, ...], keyboard: bool) -> tuple[int | None, str, str]:
    """Whom it is about, the heading and the message. Anyone may press Roll, so nobody is named."""
    roller = bag_holder(view) if view.record.real_dice else view.state.next_roller
    heading = tr("{name} rolls", name=view.record.names[roller])
    if view.record.real_dice:
        return roller, heading, tr("Draw two dice from the bag, roll them, and enter them.")
    if all(view.bots):
        return roller, heading, ""
    if not here:
        message = tr("Any player can roll.")
    elif keyboard:
        message = tr("Click Roll or press Space to draw two dice from the bag.")
    else:
        message = tr("Tap Roll to draw two dice from the bag.")
    return view.seat, tr("Ready to roll"), message


def looking_on(view: View, shown: int) -> tuple[str, str]:
    names = view.record.names
    heading = tr("{name}'s map", name=names[shown])
    thinking = [names[seat] for seat in sorted(view.to_act)]
    if not thinking:
        return heading, ""
    if shown != view.seat:
        return heading, tr("This roll's moves appear when everyone has made them.")
    if len(thinking) < 3:
        return heading, tr("Waiting for {names}.", names=listed(thinking))
    return heading, trn(
        "Waiting for {name} and {count} other.",
        "Waiting for {name} and {count} others.",
        len(thinking) - 1,
        name=thinking[0],
    )


def for_all(view: View) -> tuple[int | None, str, str]:
    """On a shared display: whom it is about, the heading and the message."""
    if view.finished:
        return view.state.winners[0], verdict(view), ""
    writing = sorted(view.to_act)
    who = listed([view.record.names[seat] for seat in writing])
    if is_class(len(view.bots)):
        heading = trn("{count} is still writing", "{count} are still writing", len(writing))
        return None, heading, who if len(who) <= _NAMES_AT_A_GLANCE else ""
    if len(who) > _NAMES_AT_A_GLANCE and writing[1:]:
        who = trn("{count} player", "{count} players", len(writing))
    return None if writing[1:] else writing[0], tr("Still writing"), who


def at_the_end(view: View, shown: int) -> tuple[str, str]:
    """The heading is always about the map below it."""
    names, winners = view.record.names, view.state.winners
    if len(names) == 1:
        return verdict(view), ""  # The ending says how many states are filled.
    more = tr("Choose a player to see another map.")
    if shown in winners:
        return verdict(view), sentences(tr("This is {name}'s map.", name=names[shown]), more)
    return tr("{name}'s map", name=names[shown]), sentences(verdict(view), more)


def _with_powers(hand: Hand, die: str, any_target: bool) -> str:
    if hand.first:
        if not any_target:
            return tr_area(
                hand.state.board.word, "No second area fits. Guard the second copy, or cancel."
            )
        spare = hand.state.sheets[hand.seat].left(Power.GUARD) > hand.pending(Power.GUARD)
        may_guard = spare and Power.GUARD not in hand.armed
        return sentences(
            tr_area(hand.state.board.word, "Choose a second area for the {die}.", die=die),
            tr("To guard this copy, press Guard first.") if may_guard else "",
        )
    powers = listed([power_name(power) for power in Power if power in hand.armed])
    if not any_target:
        return tr_area(
            hand.state.board.word,
            "No area fits with {powers} alone. Add a power, or cancel.",
            powers=powers,
        )
    if hand.wants_second_copy:
        return tr_area(
            hand.state.board.word,
            "{powers}: choose the first area for the {die}.",
            powers=powers,
            die=die,
        )
    return tr_area(
        hand.state.board.word, "{powers}: choose an area for the {die}.", powers=powers, die=die
    )


def _rescue(hand: Hand) -> str:
    ways = rescues(hand.state.sheets[hand.seat], hand.die)
    match [[*map(power_name, way)] for way in ways]:
        case []:
            return ""
        case [[one, other]]:
            return tr("{one} with {other} would save it.", one=one, other=other)
        case alone:
            return tr("{power} would save it.", power=either([name for (name,) in alone]))


def no_hint(view: View) -> str:
    """Why Hint is off."""
    if view.state.pencil:
        return tr("Hint: not in a game in pencil")
    if view.roll_due:
        return tr("Hint: roll first")
    return (
        tr("Hint: both dice are played") if view.seat in view.to_act else tr("Hint: not your move")
    )


def no_undo(view: View) -> str:
    """Why Undo is off."""
    if view.seat in view.to_act or not view.state.rolls:
        return tr("Undo: no move yet")
    return tr("Undo: your moves are final")
