"""The list of players for a new game."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox

from dicetrip.match.lineups import same_name
from dicetrip.match.record import LEVELS, LONGEST_NAME, Player
from dicetrip.present.scene import Badge
from dicetrip.present.words import level_name
from dicetrip.rules.game import Game
from dicetrip.storage.last_setup import BOT_NAMES, with_everyone
from dicetrip.storage.people import People
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr, trn


class SeatRow(Panel):
    def __init__(self, roster: "Roster", seat: int, known: Sequence[str]) -> None:
        super().__init__()
        number = seat + 1
        self.name = ComboBox(tr("Name of player {number}", number=number), editable=True)
        self.name.addItems(known)
        self.name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # Completion would turn a new "Al" into a remembered "Alice".
        self.name.setCompleter(None)  # type: ignore[arg-type]
        self.name.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.kind = ComboBox(tr("Who plays seat {number}", number=number))
        self.kind.addItem(tr("Person"), None)
        for level in LEVELS:
            self.kind.addItem(level_name(level), level)
        self.up = Button("↑", partial(roster.move_seat, seat, -1), "small")
        self.down = Button("↓", partial(roster.move_seat, seat, 1), "small")
        self.remove = Button("✕", partial(roster.remove_seat, seat), "small")
        for button, words in (
            (self.up, tr("Move player {number} up", number=number)),
            (self.down, tr("Move player {number} down", number=number)),
            (self.remove, tr("Remove player {number}", number=number)),
        ):
            button.setAccessibleName(words)
            button.setToolTip(words)
        self.avatar = avatar = BadgeButton(34, 30)
        avatar.clicked.connect(lambda: roster.press_badge(seat))
        for signal in (self.name.editTextChanged, self.kind.currentIndexChanged):
            signal.connect(roster.changed)
        self.setLayout(
            row(avatar, (self.name, 1), self.kind, self.up, self.down, self.remove, gap=5)
        )

    @property
    def player(self) -> Player:
        return Player(" ".join(self.name.currentText().split()), self.kind.currentData())

    def show_player(self, player: Player) -> None:
        self.name.setEditText(player.name)
        if text := self.name.lineEdit():
            text.setCursorPosition(0)
        self.kind.setCurrentIndex(max(self.kind.findData(player.bot), 0))


class Roster(Panel):
    changed = Signal()
    badge_pressed = Signal(object)
    """With the `Player`."""

    def __init__(
        self, game: Game[Any], players: Sequence[Player], known: Sequence[str], people: People
    ) -> None:
        super().__init__(role="card")
        known = with_everyone(known, people)
        self._game, self._known, self._people, self._fewest = game, known, people, game.seats[0]
        self._count = 0
        self.rows: list[SeatRow] = []
        """Made as they are needed, since a screen reader is told of hidden ones too, at length."""
        self._column = column(gap=2)
        self.add_person = Button(tr("Add a person"), self._add_person, repeats=True)
        self.add_bot = Button(tr("Add a bot"), self._add_bot, repeats=True)
        self.setLayout(
            column(
                row(Label(tr("Players"), "heading"), STRETCH, self.add_person, self.add_bot, gap=6),
                self._column,
                STRETCH,
                gap=2,
                margin=12,
            )
        )
        self.changed.connect(self._dress)
        stop_watching = people.watch(self._follow_people)
        self.destroyed.connect(lambda: stop_watching())
        if game.on_paper:
            self.add_bot.hide()
        self.show_players(players)

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.rows[: self._count]]

    @property
    def problem(self) -> str:
        """Why these players can't start, if they can't."""
        if self._count < self._fewest:
            return trn(
                "{game} needs at least {count} player.",
                "{game} needs at least {count} players.",
                self._fewest,
                game=self._game.title,
            )
        seen = set()
        for number, (name, bot, *_) in enumerate(self.players, 1):
            if not name:
                return tr("Player {number} needs a name.", number=number)
            if len(name) > LONGEST_NAME:
                return tr(
                    "Player {number}'s name is over {most} characters.",
                    number=number,
                    most=LONGEST_NAME,
                )
            person = None if bot else self._people.called(name)
            meant = person.name if person else name
            if same_name(name) in seen:
                return tr("Two players are called {name}.", name=name)
            if same_name(meant) in seen:
                return tr("{name} is another name of {person}'s.", name=name, person=meant)
            seen |= {same_name(name), same_name(meant)}
        return ""

    def move_seat(self, seat: int, by: int) -> None:
        players = self.players
        players.insert(seat + by, players.pop(seat))
        self.show_players(players)
        news = tr("{name} is now player {number}.")
        announce(self, news.format(name=players[seat + by].name, number=seat + by + 1))
        moved = self.rows[seat + by]
        button = moved.up if by < 0 else moved.down
        (button if button.isEnabled() else moved.name).setFocus()

    def remove_seat(self, seat: int) -> None:
        players = self.players
        announce(self, tr("{name} has left the list.", name=players.pop(seat).name))
        self.show_players(players)

    def press_badge(self, seat: int) -> None:
        """Everyone is noted as they are shown, so that no badge changes."""
        players = self.players
        self.badge_pressed.emit((players if self.problem else self._people.seated(players))[seat])

    def _dress(self) -> None:
        for seat, player in enumerate(self._people.seated(self.players, persist=False)):
            fits = len(player.name) <= LONGEST_NAME
            self.rows[seat].avatar.show_badge(Badge.of(seat, player), editable=fits)

    def _follow_people(self) -> None:
        today = self._people.followed
        self._known = [*dict.fromkeys(map(today, self._known))]
        players = [p if p.bot else Player(today(p.name)) for p in self.players]
        for seat_row in self.rows:
            seat_row.name.clear()
            seat_row.name.addItems(self._known)
        self.show_players([*dict.fromkeys(players)])

    def _add_person(self) -> None:
        numbered = [
            tr("Player {number}", number=n + 1)
            for n in range(self._count, 2 * self._game.seats[-1])
        ]
        self._add([*self._known, *numbered], None)
        field = self.rows[self._count - 1].name
        field.setFocus()
        if text := field.lineEdit():
            text.selectAll()

    def _add_bot(self) -> None:
        self._add(BOT_NAMES, "normal")
        news = tr("{name} is player {number}: {level}.")
        name, level = self.players[-1].name, level_name("normal")
        announce(self, news.format(name=name, number=self._count, level=level))

    def _add(self, names: Sequence[str], bot: str | None) -> None:
        taken = {same_name(player.name) for player in self.players}
        name = next(name for name in names if same_name(name) not in taken)
        self.show_players([*self.players, Player(name, bot)])

    def _add_row(self) -> None:
        last = self.rows[-1].remove if self.rows else self.add_bot
        new = SeatRow(self, len(self.rows), self._known)
        self.rows.append(new)
        self._column.addWidget(new)
        if self._game.on_paper:
            new.kind.hide()
        for before, after in pairwise((last, new.name, new.kind, new.up, new.down, new.remove)):
            self.setTabOrder(before, after)

    def show_players(self, players: Sequence[Player]) -> None:
        self._count = len(players)
        while len(self.rows) < self._count:
            self._add_row()
        for seat, seat_row in enumerate(self.rows):
            seat_row.setVisible(seat < self._count)
            if seat < self._count:
                # Halfway through a swap, two seats have one name.
                with QSignalBlocker(self):
                    seat_row.show_player(players[seat])
            seat_row.up.setEnabled(seat > 0)
            seat_row.down.setEnabled(seat < self._count - 1)
            seat_row.remove.setEnabled(self._count > 1)
        for button in (self.add_person, self.add_bot):
            button.setEnabled(self._count < self._game.seats[-1])
        self.changed.emit()
