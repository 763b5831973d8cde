"""The players and their scores, in mid-game and at the end."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.match.lineups import follows_its_seed
from dicetrip.match.view import View
from dicetrip.present.marks import head_start_words, house_rules_of, marks_in
from dicetrip.present.podium import is_class, steps_of, told_seats
from dicetrip.present.scene import Badge, Ending, Offer, PlayerRow
from dicetrip.present.shared import Shared
from dicetrip.present.wording import wording_of
from dicetrip.present.words import explained, level_name, place_name, verdict
from dicetrip.words import capitalized, series, tr

# Finding that out replays the game.
_dealt: Shared[bool] = Shared(2)


class Detail(NamedTuple):
    """What a game adds to a player's row."""

    status: str = ""
    shown: object = None
    words: str = ""
    summary: str = ""
    """In place of the place and the score, while those mean nothing yet."""


class Ranking(NamedTuple):
    score: int
    place: int
    """0 where none is told."""


def rankings(view: View) -> list[Ranking]:
    return [*map(Ranking, view.state.scores, view.state.places if view.bots[1:] else (0,))]


def player_rows(
    view: View, current: int | None = None, details: Sequence[Detail] = ()
) -> tuple[PlayerRow, ...]:
    return tuple(
        player_row(view, seat, standing, seat == current, details[seat] if details else Detail())
        for seat, standing in enumerate(rankings(view))
    )


def player_row(
    view: View, seat: int, standing: Ranking, current: bool, detail: Detail
) -> PlayerRow:
    name, bot = view.record.players[seat].name, view.bots[seat]
    (score, place), (status, shown, words, summary) = standing, detail
    scored = wording_of(view.record.game.id).score_words(score)
    placed = place_name(place) if place else ""
    # A voice would name the dot and the check mark.
    said = summary.split(" · ") if summary else [scored, words, placed]
    head_start = head_start_words(view.record.players[seat].head_start)
    said += [head_start, status.removeprefix("✓ ")]
    spoken = series([part for part in (name, bot and level_name(bot), *said) if part])
    summary = summary or " · ".join(filter(None, (placed, scored)))
    return PlayerRow(
        seat,
        name,
        bot,
        score,
        place,
        summary,
        status,
        current,
        shown,
        words,
        spoken,
        Badge.at(view, seat),
        head_start,
    )


def standings_of(view: View) -> tuple[PlayerRow, ...]:
    """Everyone, the best first. A class's are shown only to someone who asks for them."""
    return tuple(sorted(player_rows(view), key=lambda player: player.place))


def told_standings(view: View) -> tuple[PlayerRow, ...]:
    """As much of the standings as everyone may see."""
    standings, told = rankings(view), told_seats(view.state.places)
    return tuple(player_row(view, seat, standings[seat], False, Detail()) for seat in told)


def told_marks(view: View, own: int | None) -> list[str]:
    """The house rules, and who had help or a head start among those whose place is told."""
    seats = told_seats(view.state.places, [own])
    return [*house_rules_of(view.record, seats), *marks_in(view.record, seats)]


def ending_of(view: View, again: Offer, own: int | None = None) -> Ending:
    """`own` is the seat of the one player whose screen this is."""
    record, standings = view.record, told_standings(view)
    in_class = is_class(len(record.players))
    dealt = _dealt.get(record, None, lambda: follows_its_seed(record))
    marks = (
        tr("Deal {number}", number=record.seed) if dealt else "",
        *told_marks(view, own),
        tr("played on paper") if record.game.on_paper else "",
        tr("real dice") if record.real_dice else "",
    )
    noted = " · ".join(mark for mark in marks if mark)
    return Ending(
        verdict(view),
        explained(view),
        capitalized(noted),
        standings,
        again,
        same_dice=dealt and not view.table_info.shared,
        deal=str(record.seed) if dealt else "",
        podium=steps_of(standings, record.names) if in_class else (),
        own_place=_own_place(view, own) if in_class and own is not None else "",
    )


def _own_place(view: View, seat: int) -> str:
    row = player_row(view, seat, rankings(view)[seat], False, Detail())
    return tr("Your place: {standing}", standing=row.summary)


def usual_seat(view: View) -> int:
    """The seat to show at first: the first person's, or with only bots, the first."""
    return next((seat for seat, bot in enumerate(view.bots) if not bot), 0)
