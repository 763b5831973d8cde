"""A challenge in a player's words."""

from dicetrip.match.challenges import places
from dicetrip.match.outfits import new_outfit
from dicetrip.match.record import Record
from dicetrip.present.scene import Badge
from dicetrip.present.wording import wording_of
from dicetrip.words import tr


def target(challenge: Record) -> str:
    """The challenger's score, which is all that may be known of their game before the end."""
    return wording_of(challenge.game.id).score_words(challenge.state_after().scores[0])


def badges(finished: Record) -> tuple[Badge, Badge]:
    """Returns both badges. The challenger's gives way, since all first people look alike."""
    assert finished.challenge is not None
    own, rival = Badge.of(0, finished.players[0]), Badge.of(1, finished.challenge.players[0])
    return own, rival._replace(outfit=new_outfit((), [own.outfit], rival.outfit))


def is_ahead(finished: Record) -> bool:
    ours, theirs = places(finished)
    return ours < theirs


def tie_break(finished: Record) -> str:
    """Why one is ahead, if the scores don't tell."""
    assert finished.challenge is not None
    scores = {game.state_after().scores[0] for game in (finished, finished.challenge)}
    by_powers = len(scores) < len(set(places(finished)))
    return tr("With equal Xs, fewer powers spent ranks higher.") if by_powers else ""


def outcome(finished: Record) -> str:
    assert finished.challenge is not None
    name, rival = (" ".join(game.names[0].split()) for game in (finished, finished.challenge))
    ours, theirs = places(finished)
    if ours == theirs:
        return tr("{name} ties with {rival}.", name=name, rival=rival)
    if ours < theirs:
        return tr("{name} beats {rival}!", name=name, rival=rival)
    return tr("{rival} stays ahead of {name}.", name=name, rival=rival)
