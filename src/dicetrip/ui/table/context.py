"""Connects a table to this computer's people and screen reader."""

from dicetrip.match.record import Outfit, Player
from dicetrip.match.table import TableContext
from dicetrip.ui.kit.screen_reader import listening
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


def table_context(shell: Shell) -> TableContext:
    people = shell.services.people

    def update_profile(player: Player, name: str, outfit: Outfit) -> Player:
        updated = people.tailor(player, name, outfit)
        # A guest may only share a name with someone here, so the host hears of a new one.
        if updated.name != player.name and updated.person == (player.person or updated.person):
            news = tr(
                "{old} is now called {new}, in the history too. Game ▸ People changes it back.",
                old=player.name,
                new=updated.name,
            )
            shell.pages.notice.tell(news, warning=False)
        return updated

    return TableContext(people.seated, update_profile, listening)
