"""Gives a seat of a saved game to another person, and gives it back."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dicetrip.match.reading import BadRecord
from dicetrip.match.record import Player, Record
from dicetrip.storage.files import cause_of
from dicetrip.storage.last_setup import known_names
from dicetrip.storage.table_people import player_for_seat
from dicetrip.ui.kit.buttons import Command
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


class SeatCorrections(QObject):
    done = Signal(str, list)
    """What has happened, in a sentence, and the game's file."""

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self._parent, self._services = parent, services
        self._before: dict[str, list[tuple[int, Player]]] = {}
        """For each file, the seats that were given away and who had them, the latest last."""

    def choices(self, file: str, record: Record) -> list[Command]:
        """Returns what can be done with a game, whose record has today's names."""
        people = self._services.people
        found: list[Command] = [
            (
                tr("Give {name}'s seat to someone else…", name=people.labeled(player).name),
                partial(self._ask, file, record, seat),
            )
            for seat, player in enumerate(record.players)
            if not player.bot
        ]
        if before := self._before.get(file):
            name = people.labeled(before[-1][1]).name
            found.append((tr("Give the seat back to {name}", name=name), partial(self._undo, file)))
        return found

    def _ask(self, file: str, record: Record, seat: int) -> None:
        from dicetrip.ui.people.name_dialog import NameDialog

        people = self._services.people
        seated = {people.labeled(player).name for player in record.players}
        names = known_names(self._services.settings, people, record.players)
        known = [name for name in names if name not in seated]
        words = tr(
            "This game will count for them, and no longer for {name}. No other game changes.",
            name=people.labeled(record.players[seat]).name,
        )
        give = (tr("Give them the seat"), partial(self._give, file, record, seat))
        NameDialog(self._parent, tr("Who really played?"), words, known, give).open()

    def _give(self, file: str, record: Record, seat: int, typed: str) -> None:
        if self._save(file, seat, player_for_seat(self._services.people, record, seat, typed)):
            self._before.setdefault(file, []).append((seat, record.players[seat]))

    def _undo(self, file: str) -> None:
        if self._save(file, *self._before[file][-1]):
            self._before[file].pop()

    def _save(self, file: str, seat: int, player: Player) -> bool:
        services = self._services
        try:
            services.autosave.flush()
            services.games.give_seat(file, seat, player)
        except (OSError, BadRecord) as error:
            cause = cause_of(error) if isinstance(error, OSError) else str(error).rstrip(".")
            show_message(
                self._parent, tr("{name} can't be written: {cause}.", name=file, cause=cause)
            )
            return False
        name = services.people.labeled(player).name
        self.done.emit(tr("That seat is now {name}'s.", name=name), [file])
        return True
