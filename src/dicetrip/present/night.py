"""A night's tally as any screen shows it."""

from typing import NamedTuple

from dicetrip.match.night import NightTally
from dicetrip.match.record import Player
from dicetrip.present.podium import is_class, on_podium
from dicetrip.present.scene import Badge
from dicetrip.present.words import place_name
from dicetrip.words import listed, sentences, series, stopped, tr, trn

_MOST_NAMED = 3


class NightRow(NamedTuple):
    badge: Badge
    place: int
    points: int
    wins: str
    summary: str
    spoken: str


class NightBoard(NamedTuple):
    title: str
    rule: str
    rows: tuple[NightRow, ...]

    @property
    def spoken(self) -> str:
        return sentences(stopped(self.title), *(stopped(row.spoken) for row in self.rows))


def night_board(tally: NightTally) -> NightBoard:
    """With everyone, for someone who has asked for the whole night."""
    rows = []
    for number, (player, place, points, wins) in enumerate(tally.standings):
        won = trn("{count} win", "{count} wins", wins) if wins else ""
        figures = [*filter(None, (points_name(points), won))]
        spoken = series([player.name, tr("place {place}", place=place), *figures])
        rows.append(
            NightRow(Badge.of(number, player), place, points, won, " · ".join(figures), spoken)
        )
    title = trn("Game night: {count} game", "Game night: {count} games", tally.games)
    return NightBoard(title, rule(), tuple(rows))


def told_night_board(tally: NightTally, own: Player | None = None) -> NightBoard:
    """As much as a screen shows unasked: of a class, the podium and that screen's own player."""
    board = night_board(tally)
    if not is_class(tally.most_players):
        return board

    def is_own(player: Player) -> bool:
        if own is None:
            return False
        return player.person == own.person if player.person else player.name == own.name

    rows = (
        row._replace(summary=f"{place_name(row.place)} · {row.summary}")
        for row, standing in zip(board.rows, tally.standings, strict=True)
        if on_podium(row.place) or is_own(standing.player)
    )
    return board._replace(rows=tuple(rows))


def rule() -> str:
    return tr("In every game, you get a point for each player that you beat.")


def points_name(points: int) -> str:
    return trn("{score} point", "{score} points", points, score=points)


def night_verdict(tally: NightTally, *, over: bool) -> str:
    names = [standing.player.name for standing in tally.standings if standing.place == 1]
    if len(names) > _MOST_NAMED:
        return trn("{count} player is in front", "{count} players are tied in front", len(names))
    if over:
        one, several = tr("{names} wins the night!"), tr("{names} share the night!")
    else:
        one, several = tr("{names} leads the night"), tr("{names} share the lead")
    return (several if names[1:] else one).format(names=listed(names))
