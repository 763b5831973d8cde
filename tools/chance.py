"""Makes the program's chance repeat itself, for tests and measurements."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from dicetrip.bots import brain_for
from dicetrip.rules import GAMES
from dicetrip.rules.game import Event


def bot_moves(game_id: str, state: Any, seat: int, level: str) -> tuple[Event, ...]:
    """A bot's moves, the same in the same position, whenever it comes to think."""
    # Those who face the same roll shouldn't all make the same move.
    whim = Random(state.rolls + 100 * seat * GAMES[game_id].simultaneous)
    return brain_for(game_id).choose(state, seat, level, whim)


@contextmanager
def seeded(seed: object = 0) -> Iterator[None]:
    """Seeds deals, ids, codes, who starts, and the bots' whims.

    Two processes that share a folder need different seeds, or their games get the same ids.
    """
    true_urandom = os.urandom

    @cache
    def stream(function: str) -> Random:
        """One for each function, so that one more id doesn't change the next deal."""
        return Random(f"{seed} {function}")

    def urandom(size: int) -> bytes:
        caller = sys._getframe(1)
        while caller.f_back and caller.f_globals.get("__name__") in ("random", "secrets"):
            caller = caller.f_back
        if caller.f_globals.get("__name__", "").startswith("dicetrip."):
            return stream(caller.f_code.co_qualname).randbytes(size)
        return true_urandom(size)

    def steady_brain(game_id: str) -> SimpleNamespace:
        return SimpleNamespace(
            choose=lambda state, seat, level, _: bot_moves(game_id, state, seat, level)
        )

    random.seed(str(seed))
    with (
        patch("os.urandom", urandom),
        patch("random._urandom", urandom),  # Where `secrets` draws from.
        patch("dicetrip.ui.table.bots.brain_for", steady_brain),
    ):
        yield
