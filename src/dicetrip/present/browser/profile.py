"""A phone's choice of its player's name, color and token."""

from dataclasses import dataclass

from dicetrip.match.outfits import TOKENS
from dicetrip.match.reading import read_name, tidy_name
from dicetrip.match.record import LONGEST_NAME
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.present.browser.reasons import Reason, trouble
from dicetrip.present.scene import Badge, Intent
from dicetrip.present.words import color_names
from dicetrip.rules.fields import BadField
from dicetrip.rules.game import Illegal
from dicetrip.words import per_language, tr

KINDS = ("rename", "color", "token")


@dataclass(frozen=True)
class Profile:
    badge: Badge
    problem: str
    colors: dict[str, str]
    tokens: dict[str, str]
    longest_name: int = LONGEST_NAME


def profile(table: Table, seat: Seat, problem: Reason | None) -> Profile:
    return Profile(_badge(table, seat), trouble(problem), *_choices())


def update_profile(table: Table, seat: Seat, intent: Intent) -> Reason | None:
    """Returns why it can't be had."""
    name, outfit = "", _badge(table, seat).outfit
    try:
        if intent.kind == "rename":
            name = read_name(tidy_name(intent.what))
        else:
            outfit = outfit._replace(**{intent.kind: intent.what})
        table.dress_guest(seat, name, outfit)
    except BadField:
        return Reason.MALFORMED
    except Illegal:
        return Reason.NAME
    return None


def _badge(table: Table, seat: Seat) -> Badge:
    return Badge.of(table.seats.index(seat), seat.player)


@per_language
def _choices() -> tuple[dict[str, str], dict[str, str]]:
    return color_names(), {token: tr(title) for token, title in TOKENS.items()}
