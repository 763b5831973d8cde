"""A result beside the bots' on the same dice, and what a solo game has earned."""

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
    """Whether the game as a whole has one, as a screen that all look at would show it."""
    return len(record.players) == 1 and dice_have_par(record)


def dice_have_par(record: Record) -> bool:
    """Only where everyone answers the same roll could a bot have had the very same dice.

    The better a bot is, the more it saves for later, so an early end would rank them wrongly.
    """
    return record.game.simultaneous and not record.ended_early


def placing(record: Record, score: int, par: Mapping[str, int]) -> Placing:
    """Sets a solo game's own Xs against `par`, which has the weakest level first."""
    placed = _placing(record, score, par)
    if not record.players[0].head_start:
        return placed
    return placed._replace(remark=sentences(_own_score(record, 0, score), placed.remark))


def _placing(record: Record, score: int, par: Mapping[str, int]) -> Placing:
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


def par_words(record: Record, par: Mapping[str, int]) -> str:
    """A solo game's par in one line. With a head start, the score that counts comes above it."""
    levels = [f"{_level_word(level)} {score}" for level, score in par.items()]
    line = tr("{title}: {value}", title=tr("Par on these dice"), value=series(levels))
    if not record.players[0].head_start:
        return line
    score = wording_of(record.game.id).score_words(record.state_after().xs[0])
    return "\n".join((tr("Without the head start: {score}", score=score), line))


def own_placing(record: Record, seat: int, score: int, par: Mapping[str, int]) -> Placing:
    """For one player's own screen, at a table of any size. It says nothing of the others."""
    rungs, praise, award = _placing(record, score, par)
    shared = Aid.STAND_IN in record.marks_of(seat)
    if not has_par(record) or award is Award.NONE:
        award, best = Award.NONE, par["expert"]
        praise = _beat_expert(tied=score == best) if score <= best and not shared else ""
    remark = sentences(
        _own_score(record, seat, score),
        tr("A bot made some of your moves.") if shared else "",
        praise,
    )
    return Placing(rungs, remark, award)


def _own_score(record: Record, seat: int, score: int) -> str:
    return sentences(
        tr("On your map: {score}.", score=wording_of(record.game.id).score_words(score)),
        tr("A head start doesn't count for par.") if record.players[seat].head_start else "",
    )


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


def _beat_expert(*, tied: bool) -> str:
    return tr("You matched the Expert!") if tied else tr("You beat the Expert!")


def _praise(level: str, *, tied: bool) -> str:
    if level == "expert":
        return sentences(_beat_expert(tied=tied), tr("The cup is yours."))
    if level == "normal":
        return tr("Silver: you matched Normal!") if tied else tr("Silver: you beat Normal!")
    return tr("Bronze: you matched Easy.") if tied else tr("Bronze: you beat Easy.")
