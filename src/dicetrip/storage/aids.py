"""Says what help someone gets while they play: their own choice, or else this computer's."""

from dicetrip.storage.directory import Directory
from dicetrip.storage.person import Person
from dicetrip.storage.settings import Setting, Settings

# By their fields in a presenter's `Aids`.
_USUAL = {
    "allowed": Setting("show_allowed", False),
    "dead_ends": Setting("show_dead_ends", False),
    "preview": Setting("show_preview", False),
    "odds": Setting("show_odds", False),
    "tutor": Setting("tutor", False),
}


def aids_for(person: Person | None, people: Directory, settings: Settings) -> dict[str, bool]:
    """Returns whether each aid is on for them. Nobody in particular gets the usual ones."""
    own = people.own_aids(person) if person else {}
    return {name: own.get(name, settings[usual]) for name, usual in _USUAL.items()}


def set_usual_aid(settings: Settings, name: str, on: bool) -> None:
    """Switches an aid for everyone who has made no choice."""
    settings[_USUAL[name]] = on
