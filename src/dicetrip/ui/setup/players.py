"""The form's list of players, into which guests may arrive at any moment."""

import re
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter

from dicetrip.drawing.shapes import KEEP_END, LEFT, paint_box, paint_text, pen, square
from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LEVELS, LONGEST_NAME
from dicetrip.present.setup import SetupPresenter
from dicetrip.present.setup_scene import ListedPlayer, SetupScene
from dicetrip.present.words import level_name
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.buttons import ENTER_KEYS, Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.gestures import note_change
from dicetrip.ui.kit.inputs import ComboBox, NameBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, column, restyle, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr, trn
from dicetrip.words.direction import left_to_right

_ROW = (42, 34)
_GAP = 3


class PlayersCard(Panel):
    badge_pressed = Signal(int)
    """With the player's place in the list."""
    list_asked = Signal(str)
    """With a pasted list that can't be seated as it is, or with nothing."""
    filled = Signal()
    """The last name has been typed, and there is no room for another."""

    def __init__(self, presenter: SetupPresenter) -> None:
        super().__init__(role="card")
        self._presenter = presenter
        self.rows: list[_PlayerRow] = []
        """Made as they are needed, since a screen reader is told of hidden ones too, at length."""
        self._list, self._free = column(gap=_GAP), _FreeSeats()
        self.add_person = Button(tr("Add a person"), self._add_person, repeats=True)
        self.add_bot = Button(tr("Add a bot"), self._add_bot, repeats=True)
        self.add_list = Button(tr("A list or a class…"), lambda: self.list_asked.emit(""), "small")
        self._clear = Button(tr("Remove all"), self._remove_all, "small")
        self._count = ElidedLabel(role="quiet")
        self.starter = ComboBox(tr("Who starts"), shrinks=True)
        self.starter.activated.connect(presenter.choose_starter)
        self._custom = Label(role="quiet", wrap=True)
        choice = row(Label(tr("Who starts"), "strong"), (self.starter, 1))
        self._starting = Panel(column(choice, self._custom, gap=0))
        heading = row(
            Label(tr("Players"), "heading"), STRETCH, self.add_person, self.add_bot, gap=6
        )
        self._scroller = ScrollArea(column(self._list, (self._free, 1), gap=_GAP))
        foot = row(self.add_list, (self._count, 1), self._clear, gap=8)
        parts = (heading, (self._scroller, 1), foot, self._starting)
        self.setLayout(column(*parts, gap=6, margin=12))

    def show_scene(self, scene: SetupScene) -> None:
        while len(self.rows) < len(scene.players):
            self._add_row()
        for number, player_row in enumerate(self.rows):
            player_row.setVisible(number < len(scene.players))
            if number < len(scene.players):
                player_row.show_player(scene.players[number], scene)
        self._free.show_count(0 if scene.hints is None else scene.free_seats)
        self._count.setText(scene.seat_count)
        self._clear.setVisible(scene.may_clear)
        self.add_bot.setVisible(scene.takes_bots)
        for button in (self.add_person, self.add_bot):
            button.setEnabled(scene.free_seats > 0)
        self._starting.setVisible(bool(scene.starters))
        self.starter.set_items(scene.starters)
        self.starter.setCurrentIndex(scene.starter)
        self._custom.setText(scene.starting_custom)
        self._custom.setVisible(not scene.crowded)
        self.starter.setAccessibleDescription(scene.starting_custom)

    def tell_count(self) -> None:
        count = len(self._presenter.table.seats)
        announce(self, trn("{count} player", "{count} players", count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a player's row goes on to the next name, since more people may be coming."""
        focus = self.focusWidget()
        rows = [each for each in self.rows if each.isVisible()]
        at = next((n for n, each in enumerate(rows) if focus and each.isAncestorOf(focus)), None)
        if event.key() not in ENTER_KEYS or at is None:
            event.ignore()
        elif names := [each.name for each in rows[at + 1 :] if each.name.isVisible()]:
            names[0].select_for_typing()
        elif self.add_person.isEnabled():
            self.add_person.setFocus()
        else:
            self.filled.emit()

    def _add_row(self) -> None:
        number, last = len(self.rows), self.rows[-1].remove if self.rows else self.add_bot
        new = _PlayerRow(number)
        new.avatar.clicked.connect(lambda: self.badge_pressed.emit(number))
        new.edited.connect(partial(self._presenter.edit_player, number))
        new.here.clicked.connect(lambda: self._play_here(number))
        new.pasted.connect(partial(self._paste, number))
        new.up.clicked.connect(lambda: self._move(number, -1))
        new.down.clicked.connect(lambda: self._move(number, 1))
        new.remove.clicked.connect(lambda: self._remove(number))
        self.rows.append(new)
        self._list.addWidget(new)
        controls = (last, new.avatar, new.name, new.level, new.here, new.up, new.down, new.remove)
        for before, after in pairwise(controls):
            self.setTabOrder(before, after)

    def _add_person(self) -> None:
        self._presenter.add_person()
        self._show_last().name.select_for_typing()

    def _add_bot(self) -> None:
        self._presenter.add_bot()
        self._show_last()
        players = self._presenter.scene.players
        news = tr("{name} is player {number}: {level}.")
        level = level_name("normal")
        announce(self, news.format(name=players[-1].name, number=len(players), level=level))

    def _paste(self, number: int, text: str, names: list[str]) -> None:
        roster = self._presenter.roster
        proposal = roster.propose_at(number, names)
        if proposal.problem:
            self.list_asked.emit(text)
        else:
            roster.seat(proposal)
            self.tell_count()

    def _play_here(self, number: int) -> None:
        self.rows[number].name.setFocus()
        self._presenter.play_here(number)

    def _remove_all(self) -> None:
        self._presenter.clear()
        self.add_person.setFocus()
        self.tell_count()

    def _show_last(self) -> "_PlayerRow":
        last = self.rows[len(self._presenter.scene.players) - 1]
        self._scroller.reveal(last)
        return last

    def _move(self, number: int, by: int) -> None:
        name = self._presenter.scene.players[number].name
        self._presenter.move_player(number, by)
        announce(self, tr("{name} is now player {number}.", name=name, number=number + by + 1))
        moved = self.rows[number + by]
        onward, back = (moved.up, moved.down) if by < 0 else (moved.down, moved.up)
        (onward if onward.isEnabled() else back).setFocus()

    def _remove(self, number: int) -> None:
        name = self._presenter.scene.players[number].name
        announce(self, tr("{name} has left the list.", name=name))
        self._presenter.remove_player(number)


class _PlayerRow(Panel):
    """Anyone can be moved or removed. A guest chooses their own name."""

    edited = Signal(str, object)
    """With the name, and the bot's level or None."""
    pasted = Signal(str, list)
    """With a list that was pasted in place of one name, and the names in it."""

    def __init__(self, number: int) -> None:
        super().__init__(height=_ROW)
        self._number, self._shown = number, ""
        self.avatar = BadgeButton(_ROW, _ROW)
        self.name = NameBox(tr("Name of player {number}", number=number + 1))
        self.level = ComboBox(tr("Who plays seat {number}", number=number + 1))
        self.level.addItem(tr("Person"), None)
        for level in LEVELS:
            self.level.addItem(level_name(level), level)
        self.here = Button(tr("Plays here"), role="small")
        self.name.editTextChanged.connect(self._edit)
        self.level.currentIndexChanged.connect(self._edit)
        self.guest_name, self.connection = ElidedLabel(role="heading"), Label(role="quiet")
        self.guest_name.elide = KEEP_END
        self.up, self.down, self.remove = (Button(sign, role="small") for sign in "↑↓✕")
        names = ((self.name, 1), (self.guest_name, 1))
        buttons = (self.here, self.up, self.down, self.remove)
        self.setLayout(row(self.avatar, *names, self.level, self.connection, *buttons, gap=5))

    def show_player(self, player: ListedPlayer, scene: SetupScene) -> None:
        if self.guest_name.text() != left_to_right(player.name) and (
            player.guest or self.name.isHidden()
        ):
            note_change(self)  # A guest has left, so its buttons are now another player's.
        self._shown = player.name
        self.avatar.show_badge(player.badge, editable=len(player.name) <= LONGEST_NAME)
        with QSignalBlocker(self):
            self.name.set_items(scene.known_names)
            # What is being typed keeps its spaces, and its cursor.
            if tidy_name(self.name.currentText()) != player.name:
                self.name.show_name(player.name)
            self.level.setCurrentIndex(max(self.level.findData(player.bot), 0))
        self.name.setVisible(not player.guest)
        self.level.setVisible(player.shows_level)
        self.here.setVisible(player.unpicked)
        self.here.setAccessibleName(tr("{name} plays at this computer", name=player.name))
        self.here.setAccessibleDescription(tr("Not picked yet"))
        for arrow in (self.up, self.down):
            arrow.setVisible(player.shows_arrows)
        for label, text in ((self.guest_name, player.name), (self.connection, player.guest)):
            label.setText(text)
            label.setVisible(bool(player.guest))
        restyle(self.connection, "role", "error" if player.away else "quiet")
        for button, caption, enabled in (
            (self.up, tr("Move {name} up"), self._number > 0),
            (self.down, tr("Move {name} down"), self._number < len(scene.players) - 1),
            (self.remove, tr("Remove {name}"), scene.may_remove),
        ):
            button.setAccessibleName(caption.format(name=player.name))
            button.setAccessibleDescription(player.guest)
            button.setEnabled(enabled)

    def _edit(self) -> None:
        typed = self.name.currentText()
        if pasted := _pasted_list(typed):
            with QSignalBlocker(self):
                self.name.show_name(self._shown)
            self.pasted.emit(*pasted)
        else:
            self.edited.emit(typed, self.level.currentData())


def _pasted_list(typed: str) -> tuple[str, list[str]] | None:
    """Returns the clipboard's text and names, if it has several and has come into the field."""
    if not re.search(r"[^\w .'-]", typed):
        return None
    from dicetrip.present.name_lists import names_in

    text = QGuiApplication.clipboard().text()
    names = names_in(text) if tidy_name(text) in tidy_name(typed) else []
    return (text, names) if names[1:] else None


class _FreeSeats(Canvas):
    """Empty places for guests, as many as are free and there is room for."""

    def __init__(self) -> None:
        super().__init__(0, 0)
        self._count = 0

    def show_count(self, count: int) -> None:
        self._count = count
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side = look.theme, look.pick(_ROW)
        for number in range(min(self._count, int(rect.height() / (side + _GAP)))):
            line = QRectF(0, number * (side + _GAP), rect.width(), side)
            badge = square(line.topLeft() + QPointF(side, side) / 2, side - 6)
            paint_box(painter, badge, side / 2, None, pen(theme.outline, 1.5, dashed=True))
            words = line.adjusted(side + 6, 0, 0, 0)
            paint_text(painter, words, tr("Free seat"), 15, theme.quiet, LEFT)
