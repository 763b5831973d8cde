"""A solo result beside the bots' on the same dice, and what it has earned."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from dicetrip.match.record import Aid, Record
from dicetrip.present.wording import wording_of
from dicetrip.present.words import level_name
from dicetrip.words import sentences, series, tr, tr_as


class Award(Enum):
    NONE = auto()
    BRONZE = auto()
    SILVER = auto()
    CUP = auto()


_AWARDS = {"easy": Award.BRONZE, "normal": Award.SILVER, "expert": Award.CUP}


class Rung(NamedTuple):
    """One level's par."""

    title: str
    score: str
    reached: bool
    spoken: str


class Placing(NamedTuple):
    rungs: tuple[Rung, ...]
    remark: str
    award: Award


def has_par(record: Record) -> bool:
    """Only where everyone answers the same roll could a bot have had the very same dice.

    The better a bot is, the more it saves for later, so an early end would rank them wrongly.
    """
    return len(record.players) == 1 and record.game.simultaneous and not record.ended_early


def placing(record: Record, score: int, par: Mapping[str, int]) -> Placing:
    """`par` has the weakest level first."""
    game_id = record.game.id
    rungs = tuple(_rung(game_id, level, theirs, score <= theirs) for level, theirs in par.items())
    reached = [level for level, theirs in par.items() if score <= theirs]
    if record.players[0].bot:
        return Placing(rungs, tr("Only a person wins a medal or the cup."), Award.NONE)
    if not reached:
        remark = tr("The bots did better this time. The review shows where the Xs came from.")
        return Placing(rungs, remark, Award.NONE)
    if remark := _why_no_award(record):
        return Placing(rungs, remark, Award.NONE)
    level = reached[-1]
    return Placing(rungs, _praise(level, tied=score == par[level]), _AWARDS[level])


def par_words(par: Mapping[str, int]) -> str:
    """In one line."""
    levels = [f"{_level_word(level)} {score}" for level, score in par.items()]
    return tr("{title}: {value}", title=tr("Par on these dice"), value=series(levels))


def _why_no_award(record: Record) -> str:
    """As with the history's personal bests."""
    marks = record.marks_of(0)
    if marks - {Aid.REPLAYED}:
        return tr("Only a game without help wins a medal or the cup.")
    if marks:
        return tr("Only a first game with these dice wins a medal or the cup.")
    return tr("A game with real dice wins no medal and no cup.") if record.real_dice else ""


def _level_word(level: str) -> str:
    return {
        "easy": tr_as("a bot's level, in one word", "Easy"),
        "normal": tr_as("a bot's level, in one word", "Normal"),
        "expert": tr_as("a bot's level, in one word", "Expert"),
    }[level]


def _rung(game_id: str, level: str, score: int, reached: bool) -> Rung:
    title = _level_word(level)
    scored = wording_of(game_id).score_words(score)
    spoken = tr("{bot}: {score}, reached.") if reached else tr("{bot}: {score}.")
    return Rung(title, scored, reached, spoken.format(bot=level_name(level), score=scored))


def _praise(level: str, *, tied: bool) -> str:
    if level == "expert":
        deed = tr("You matched the Expert!") if tied else tr("You beat the Expert!")
        return sentences(deed, tr("The cup is yours."))
    if level == "normal":
        return tr("Silver: you matched Normal!") if tied else tr("Silver: you beat Normal!")
    return tr("Bronze: you matched Easy.") if tied else tr("Bronze: you beat Easy.")
