"""`dicetrip verify`."""

from argparse import Namespace
from typing import Any

from dicetrip.cli.reports import for_each_record
from dicetrip.match.reading import Loaded


def run(args: Namespace) -> int:
    return for_each_record(args, _as_json, _in_words)


def _as_json(loaded: Loaded) -> dict[str, Any]:
    state = loaded.state
    return {
        "valid": True,
        "finished": state.finished,
        "scores": state.scores,
        "winners": state.winners,
    }


def _in_words(loaded: Loaded) -> str:
    record, state = loaded
    names = record.names
    scores = ", ".join(
        f"{player.name} {score}" + f" (head start {player.head_start})" * bool(player.head_start)
        for player, score in zip(record.players, state.scores, strict=True)
    )
    title = record.game.title + " on paper" * record.game.on_paper
    title += f" to {record.other_length}" if record.other_length else ""
    if not state.finished:
        return f"{title}, in round {state.round}. {scores}."
    winners = " and ".join(names[seat] for seat in state.winners)
    end = "ended early" if state.ended_early else "finished"
    return f"{title}, {end}. {scores}. Won by {winners}."
