"""The history in a player's words."""

from dicetrip.drawing.dates import day_and_time
from dicetrip.present.marks import house_rules_of, marks_of
from dicetrip.present.podium import is_class
from dicetrip.present.wording import wording_of
from dicetrip.present.words import challenge_name
from dicetrip.storage.entries import Entry
from dicetrip.words import series, tr, trn


def games(count: int) -> str:
    return trn("{count:,} game", "{count:,} games", count)


def finished_games(count: int) -> str:
    return trn("{count:,} finished game", "{count:,} finished games", count)


def analyzing(left: int) -> str:
    return trn("Analyzing: {count:,} game to go…", "Analyzing: {count:,} games to go…", left)


def occasion(entry: Entry) -> str:
    """What sets a game apart from an ordinary one."""
    if entry.challenger:
        return challenge_name(entry.challenger)
    return tr("Daily map") if entry.daily else ""


def when(entry: Entry) -> str:
    return day_and_time(entry.date)


def players(entry: Entry) -> str:
    names = series(entry.names)
    if is_class(len(entry.names)):
        names = trn(
            "{count} player: {names}", "{count} players: {names}", len(entry.names), names=names
        )
    return " ".join(names.split())


def result(entry: Entry) -> str:
    return " · ".join([outcome(entry), *house_rules_of(entry)])


def outcome(entry: Entry) -> str:
    if not entry.finished:
        return tr("Still in round {round}", round=entry.round)
    if len(entry.names) == 1:
        return tr("Solo")
    winners = " ".join(series([entry.names[seat] for seat in entry.winners]).split())
    if len(entry.winners) == 1:
        return tr("Won by {name}", name=winners)
    return tr("Shared by {names}", names=winners)


def best_score(entry: Entry) -> str:
    return wording_of(entry.game).score_words(min(entry.scores)) if entry.finished else ""


def marks(entry: Entry) -> str:
    """Why a game sets no personal best, and for whom."""
    house_rules = house_rules_of(entry) if entry.finished and not entry.comparable else []
    if not (entry.flags or any(entry.aids) or not entry.counted):
        return " · ".join(house_rules)
    words = {"real_dice": tr("real dice"), "paper": tr("played on paper")}
    uncounted = [] if entry.counted else [tr("not counted")]
    aids = marks_of(entry.players, [own.split() for own in entry.aids])
    return " · ".join(
        [*uncounted, *house_rules, *aids, *(words[flag] for flag in entry.conditions)]
    )
