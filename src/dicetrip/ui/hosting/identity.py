"""Keeps a guest's seat in step with who they are on their own computer."""

from collections.abc import Callable

from dicetrip.match.lineups import same_name
from dicetrip.match.record import Outfit, Player
from dicetrip.net.guest import Guest
from dicetrip.storage.people import People
from dicetrip.storage.person import Person
from dicetrip.words import tr


class Identity:
    def __init__(self, people: People, guest: Guest, tell: Callable[[str], object]) -> None:
        self._people, self._guest, self._tell = people, guest, tell
        self._told: Person | None = None
        """As the host last heard of them."""
        self.stop = people.watch(self.follow)

    def follow(self) -> None:
        """Call this whenever the guest has news."""
        people, report = self._people, self._guest.report
        if not (report and self._guest.online):
            return
        sitter = report.sitters[report.you]
        seated = report.play.own.record.players[report.you] if report.play else Player(sitter.name)
        told = self._told
        first = told or people.person_of(people.seated([seated])[0])
        if first is None:
            return
        me = self._told = people.lead_of(first)
        name = me.name if told and me.name != told.name else ""
        # An outfit that was only dealt here leaves the one that they have there.
        outfit = me.outfit if (me.outfit != told.outfit if told else me.edited) else Outfit()
        if name and any(
            same_name(s.name) == same_name(name) for s in report.sitters if s != sitter
        ):
            self._tell(tr("Someone at this table has that name already."))
            name = ""
        if name or outfit.color:
            if report.dresses:
                self._guest.dress(name, outfit)
            elif told:
                self._tell(
                    tr("The host's Dicetrip is older, so the change won't show in this game.")
                )
        if seated.person:
            people.link(me, seated.person)
