"""A phone's choice of its player's name, color and token."""

from dataclasses import dataclass

from dicetrip.match import profiles
from dicetrip.match.outfits import TOKENS
from dicetrip.match.reading import read_name, tidy_name
from dicetrip.match.record import LONGEST_NAME
from dicetrip.match.seats import ProfileRequest, Seat
from dicetrip.match.table import Table
from dicetrip.present.browser.problems import Problem, problem_words
from dicetrip.present.scene import Badge, Intent
from dicetrip.present.seating import next_player_note
from dicetrip.present.words import color_names
from dicetrip.rules.fields import BadField
from dicetrip.rules.game import Illegal
from dicetrip.words import per_language, tr

KINDS = ("rename", "pass_on", "color", "token")


@dataclass(frozen=True)
class Profile:
    badge: Badge
    problem: str
    note: str
    """What has become of a change that doesn't show yet."""
    colors: dict[str, str]
    tokens: dict[str, str]
    longest_name: int = LONGEST_NAME


def profile(table: Table, seat: Seat, problem: Problem | None) -> Profile:
    return Profile(_badge(table, seat), problem_words(problem), _note(seat), *_choices())


def update_profile(table: Table, seat: Seat, intent: Intent) -> Problem | None:
    """Does what the guest asks, or puts it to the host. Returns why it can't be had."""
    try:
        if intent.kind == "rename":
            profiles.correct_name(table, seat, read_name(tidy_name(intent.what)))
        elif intent.kind == "pass_on":
            profiles.pass_on_as_guest(table, seat, read_name(tidy_name(intent.what)))
        else:
            outfit = _badge(table, seat).outfit._replace(**{intent.kind: intent.what})
            profiles.choose_outfit(table, seat, outfit)
    except BadField:
        return Problem.BAD_NAME
    except Illegal:
        return Problem.NAME_TAKEN
    return None


def _note(seat: Seat) -> str:
    if name := seat.requests.get(ProfileRequest.NAME) or seat.requests.get(ProfileRequest.SEAT):
        return tr("The host is being asked about the name {name}.", name=name)
    return next_player_note(seat)


def _badge(table: Table, seat: Seat) -> Badge:
    return Badge.of(table.seats.index(seat), seat.next_player or seat.player)


@per_language
def _choices() -> tuple[dict[str, str], dict[str, str]]:
    return color_names(), {token: tr(title) for token, title in TOKENS.items()}
