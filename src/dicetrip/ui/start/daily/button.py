"""The way to today's map. Where several people play, it asks whose."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QMenu

from dicetrip.match.names import name_key
from dicetrip.storage.last_setup import known_people
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.daily import play_daily_map
from dicetrip.words import tr

_MOST_NAMES = 12


class DailyButton(Button):
    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Daily map"), role="plain")
        self._shell, self._settings = shell, shell.services.settings
        self._only: str | None = None
        self._menu = QMenu(self)
        self.clicked.connect(lambda: play_daily_map(shell, self._only))
        self.show_players({})

    def show_players(self, done_today: Mapping[str, bool]) -> None:
        """Given everyone who has ever played a daily map."""
        everyone = {name_key(name): (name, False) for name in known_people(self._settings)}
        everyone |= {name_key(name): (name, done) for name, done in done_today.items()}
        players = [*everyone.values()][:_MOST_NAMES]
        self._only = players[0][0] if len(players) == 1 else None
        self._menu.clear()
        for name, done in players if players[1:] else ():
            caption = tr("{name} (done)", name=name) if done else name
            self._menu.addAction(
                caption.replace("&", "&&"), partial(play_daily_map, self._shell, name)
            )
        self.setMenu(self._menu if players[1:] else None)  # type: ignore[arg-type]
        all_done = bool(players) and all(done for _, done in players)
        self.setText(f"✓ {self.caption}" if all_done else self.caption)
        self.setAccessibleDescription(tr("Today's is done") if all_done else "")
