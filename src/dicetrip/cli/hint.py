"""`dicetrip hint`."""

from argparse import Namespace
from typing import Any

from dicetrip.bots import brain_for
from dicetrip.cli.reports import for_each_record
from dicetrip.match.reading import Loaded

_PLACES = 4
# How each key of a record's event reads, in this order.
_PHRASES = {
    "type": "{}",
    "state": "{} for",
    "die": "the {} die",
    "as": "as {}",
    "states": "in {}",
    "guarded": "guarding {}",
    "give_to": "and give the penalty to {}",
}


def run(args: Namespace) -> int:
    return for_each_record(args, _as_json, _in_words)


def _as_json(loaded: Loaded) -> dict[str, Any]:
    record, state = loaded
    if not state.to_act:
        return {
            "player": None,
            "events": [],
            "expected": None,
            "risk": {},
            "reason": "",
            "instead_of": [],
        }
    seat = min(state.to_act)
    (best,) = brain_for(record.game.id).advise(state, seat, 1)
    return {
        "player": seat,
        "events": [record.game.write_event(move) for move in best.moves],
        "expected": round(best.value, _PLACES),
        "risk": {code: round(risk, _PLACES) for code, risk in best.risk.items()},
        "reason": best.reason.worded(record.names),
        "instead_of": [record.game.write_event(move) for move in best.instead_of],
    }


def _in_words(loaded: Loaded) -> str:
    record, state = loaded
    if record.game.on_paper and not state.finished:
        return "This game is played on paper, so its dice are unknown."
    if not state.to_act:
        return "The game is over." if state.finished else "A roll is due, so nobody has a move."
    seat = min(state.to_act)
    names = list(record.names)
    best = brain_for(record.game.id).advise(state, seat, 1)[0]
    moves = ", then ".join(_describe(record.game.write_event(move), names) for move in best.moves)
    return f"{names[seat]} should {moves}. {best.reason.worded(names)}"


def _describe(event: dict[str, Any], names: list[str]) -> str:
    def words(value: str | int | list[str]) -> str:
        if isinstance(value, int):
            return names[value]
        return value if isinstance(value, str) else " and ".join(value)

    said = [(phrase, event[key]) for key, phrase in _PHRASES.items() if key in event]
    return " ".join(phrase.format(words(value)) for phrase, value in said)
