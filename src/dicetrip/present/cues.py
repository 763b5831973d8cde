"""Which sounds a change calls for. A screen only plays them, and shows all that they tell."""

from collections.abc import Sequence

from dicetrip.match.change import Change
from dicetrip.match.view import View
from dicetrip.present.scene import Cue, Effects


def cues_of(
    change: Change, effects: Effects, here: Sequence[int], *, came: bool, personal: bool
) -> tuple[Cue, ...]:
    """Returns the sounds to play, in order.

    `came` tells whether the move has come to this screen, or to the next person at it.
    A `personal` screen is one of many in a room, so it sounds only what is its own player's.
    """
    view = change.after
    heard = set(here if personal else range(len(view.bots)))
    if effects.refused:
        return (Cue.REFUSAL,)
    if effects.ended:
        return (Cue.WIN,) * bool(heard.intersection(view.state.winners))
    if change.undone:
        return ()
    called = came
    if view.record.game.simultaneous:
        # A roll calls everyone at once, so a call is kept for those whom the others wait for.
        called = not change.rolled and (came or _left_last(change, here))
    dice = effects.roller in heard and not view.record.real_dice
    # Where nobody plays, no map is being written on, but the players are seen to finish.
    watching = view.record.game.simultaneous and not (here or personal)
    pencil = bool(_finishers(change) if watching else effects.written)
    due = {
        Cue.DICE: dice,
        Cue.PENCIL: pencil and not change.rolled,
        Cue.CHIPS: any(gained and seat in heard for seat, gained in enumerate(effects.chips)),
        Cue.TURN: called,
    }
    return tuple(cue for cue, wanted in due.items() if wanted)


def _awaited(view: View | None) -> set[int]:
    """The people that the game waits for."""
    return {seat for seat in view.to_act if not view.bots[seat]} if view else set()


def _finishers(change: Change) -> set[int]:
    return _awaited(change.before) - _awaited(change.after)


def _left_last(change: Change, here: Sequence[int]) -> bool:
    awaited = _awaited(change.after)
    return bool(awaited and awaited <= set(here) and _finishers(change) - set(here))
