"""How a game's marks are told. Each names its players, unless it is everyone's."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from dicetrip.match.record import Aid, Player, Record
from dicetrip.present.words import some_names
from dicetrip.words import tr

if TYPE_CHECKING:
    from dicetrip.storage.entries import Entry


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


def house_rules_of(game: "Record | Entry", seats: Collection[int] | None = None) -> list[str]:
    """How a game differs from the published one. If `seats` are given, nobody else is named."""
    rules = [length_words(game.other_length)] if game.other_length else []
    given = [
        tr("{name} ({number})", name=" ".join(game.names[seat].split()), number=amount)
        for seat, amount in enumerate(game.head_starts)
        if amount and (seats is None or seat in seats)
    ]
    if given:
        rules.append(tr("head start for {names}", names=some_names(given)))
    return rules + [tr("ended early")] * game.ended_early


def length_words(length: int) -> str:
    return tr("played to {target}", target=length)


def head_start_words(amount: int) -> str:
    """To follow a score from which it has been taken. Nothing for none."""
    return tr("head start {number}", number=amount) if amount else ""


def with_head_start(text: str, amount: int) -> str:
    """A score or a name, and after it the head start, if there is one."""
    return " · ".join(filter(None, (text, head_start_words(amount))))
