"""Finds a game's stock puzzles in bots' games: `python -m tools.puzzles GAME`.

Run it when tests/present/test_puzzle_sets.py says that the coach no longer agrees with them.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from dicetrip.bots import brain_for
from dicetrip.bots.simulation import Simulation
from dicetrip.match.dice import chance_for
from dicetrip.match.fork import Fork, choices
from dicetrip.match.stock_puzzles import write_stock
from dicetrip.rules import GAMES
from dicetrip.rules.game import Throw

FEWEST, MOST = 5, 10
"""For each idea."""
CLEAR = 1.5
"""The play that tempts costs at least so many times the least that counts as a mistake."""
_OTHER_ROLLS = 40
_TABLES: dict[str, list[tuple[str, ...]]] = {
    "rolling-america": [("normal",), ("expert",)],
    "dodge-dice": [("normal",) * players for players in (2, 3, 4)],
}

Example = tuple[float, Fork]
"""After what the play that tempts costs."""


def search(game_id: str) -> dict[str, list[Fork]]:
    """Plays until each idea has enough, and keeps the clearest. A game gives an idea only one."""
    found: dict[str, list[Example]] = {idea.id: [] for idea in brain_for(game_id).ideas}
    tables = _TABLES[game_id]
    for number in count():
        rare = {idea for idea, examples in found.items() if len(examples) < FEWEST}
        if not rare:
            break
        record = Simulation(game_id, tables[number % len(tables)], 1, seed=1).play(number)
        clearest: dict[str, Example] = {}
        for fork, _ in choices(record, 0):
            for idea, example in _examples_near(fork, rare):
                if idea not in clearest or example[0] > clearest[idea][0]:
                    clearest[idea] = example
        for idea, example in clearest.items():
            found[idea].append(example)
        print(number, {idea: len(examples) for idea, examples in found.items()}, flush=True)
    return {
        idea: [puzzle for _, puzzle in sorted(examples, key=lambda each: -each[0])[:MOST]]
        for idea, examples in found.items()
    }


def _examples_near(fork: Fork, rare: set[str]) -> Iterator[tuple[str, Example]]:
    """Where a rare idea shows but faintly, other dice on the same sheet may show it clearly."""
    brain = brain_for(fork.record.game.id)
    idea, example = _example(fork)
    if example:
        yield idea, example
    if not fork.record.game.simultaneous:
        return
    missed = brain.judge(fork.state, fork.played).best.reason.idea if len(rare) < 3 else None
    if not (wanted := rare & {"" if example else idea, missed.id if missed else ""}):
        return
    before = fork._replace(at=fork.at - 1).before
    state = before.state_after()
    rolls = dict.fromkeys(before.game.roll(state, chance_for(0, n)) for n in range(_OTHER_ROLLS))
    for roll in rolls:
        other = fork._replace(record=replace(before, events=(*before.events, roll)))
        idea, example = _example(other)
        if example and idea in wanted:
            yield idea, example
            return


def _example(fork: Fork) -> tuple[str, Example | None]:
    """The idea of the hint here, and a puzzle if the tempting play clearly misses that idea."""
    game, state = fork.record.game, fork.state
    brain = brain_for(game.id)
    hint = next(iter(brain.advise(state, fork.seat, 1)), None)
    if not (hint and hint.reason.idea and hint.instead_of):
        return "", None
    idea, verdict = hint.reason.idea, brain.judge(state, hint.instead_of)
    if verdict.best.reason.idea is not idea or verdict.cost < CLEAR * brain.grading.mistake:
        return idea.id, None
    answer = (
        game.roll(state, chance_for(0, 0)) if isinstance(move, Throw) else move
        for move in hint.instead_of
    )
    record = replace(fork.before, events=(*fork.before.events, *answer))
    return idea.id, (verdict.cost, fork._replace(record=record).as_puzzle())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    chosen = parser.parse_args().game
    write_stock(chosen, search(chosen))
