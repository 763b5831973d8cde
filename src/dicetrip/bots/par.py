"""Par: what each level of bot makes of a solo game's dice."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from random import Random
from statistics import median_low

from dicetrip.bots import brain_for
from dicetrip.jobs import Progress
from dicetrip.match.record import Player, Record
from dicetrip.rules.game import Event, Move

Par = Mapping[str, int]
"""Each level's score, the weakest level first."""

# Easy and Normal have whims, so one game of theirs would say little. The Expert has none.
_GAMES = {"easy": 5, "normal": 5, "expert": 1}
# A game's end, the calendar and a copied result all ask about the same few deals.
_MOST_KNOWN = 100
_known: dict[Hashable, Par] = {}


def par_for(record: Record, progress: Progress) -> Par:
    """For a game whose dice don't depend on its moves. The same dice always give the same par."""
    rolls = tuple(event for event in record.events if not isinstance(event, Move))
    dice = record.game.id, frozenset(record.options.items()), rolls
    if par := _known.get(dice):
        return par
    par = {
        level: median_low(_score(record, level, Random(whims), progress) for whims in range(games))
        for level, games in _GAMES.items()
    }
    if len(_known) >= _MOST_KNOWN:
        _known.clear()
    _known[dice] = par
    return par


def played_by(level: str, record: Record, whim: Random, progress: Progress) -> Record:
    """That bot alone, with the rolls of a whole game in which no choice changes the dice."""
    game, brain = record.game, brain_for(record.game.id)
    rolls = [event for event in record.events if isinstance(event, game.roll_type)]
    alone = Record(game, (Player(level, level),), record.options, real_dice=record.real_dice)
    state = alone.state_after()
    events: list[Event] = []
    for done, roll in enumerate(rolls):
        progress(done, len(rolls))
        state = game.apply(state, roll)
        moves = brain.choose(state, 0, level, whim)
        state = alone.played(state, moves)
        events += (roll, *moves)
    return replace(alone, events=tuple(events), seed=record.seed)


def _score(record: Record, level: str, whim: Random, progress: Progress) -> int:
    score: int = played_by(level, record, whim, progress).state_after().scores[0]
    return score
