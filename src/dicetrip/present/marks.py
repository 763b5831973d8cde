"""How a game's marks are told. Each names its players, unless it is everyone's."""

from collections.abc import Collection, Sequence

from dicetrip.match.record import Aid, Player, Record
from dicetrip.present.words import some_names
from dicetrip.words import tr


def marks_in(record: Record, seats: Collection[int] | None = None) -> list[str]:
    """If `seats` are given, nobody else is named."""
    aids = [record.marks_of(seat) for seat in range(len(record.players))]
    return marks_of(record.players, aids, seats)


def marks_of(
    players: Sequence[Player], aids: Sequence[Collection[str]], seats: Collection[int] | None = None
) -> list[str]:
    """`aids` are each seat's."""
    people = sum(not player.bot for player in players)
    found = []
    for aid in Aid:
        marked = [seat for seat, own in enumerate(aids) if aid in own]
        if marked and len(marked) == people:
            found.append(_for_all(aid))
        elif names := [players[seat].name for seat in marked if seats is None or seat in seats]:
            found.append(_for_some(aid, some_names(names)))
    return found


def _for_all(aid: Aid) -> str:
    return {
        Aid.HINTED: tr("with hints"),
        Aid.REPLAYED: tr("played before"),
        Aid.STAND_IN: tr("with a stand-in bot"),
    }[aid]


def _for_some(aid: Aid, names: str) -> str:
    return {
        Aid.HINTED: tr("hints for {names}", names=names),
        Aid.REPLAYED: tr("played before by {names}", names=names),
        Aid.STAND_IN: tr("a bot stood in for {names}", names=names),
    }[aid]


def house_rules_of(ended_early: bool, other_length: int | None) -> list[str]:
    """How a game's length differed from the published one."""
    length = [tr("played to {target}", target=other_length)] if other_length else []
    return length + [tr("ended early")] * ended_early
