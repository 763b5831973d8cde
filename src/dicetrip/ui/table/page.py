"""Draws the scenes of a game at a table, and sends its presenter what is pressed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.night import NightTally
from dicetrip.match.record import Player, Record
from dicetrip.match.table import Table
from dicetrip.match.view import View
from dicetrip.present.narrator import Topic, narrator_for
from dicetrip.present.presenter import NOTHING, Action, is_display, presenter_class
from dicetrip.present.scene import Aids, Effects, Ending, Intent, Offer, Scene
from dicetrip.rules.game import Illegal
from dicetrip.storage.aids import aids_for
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Command
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.gestures import is_hasty_key, note_change
from dicetrip.ui.kit.keys import latin_key
from dicetrip.ui.kit.layouts import column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.screen_reader import screen_reader_running
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.people import edit_seat
from dicetrip.ui.shell.preferences import SHOW_DETAILS
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.banner import Banner
from dicetrip.ui.table.game_page import GamePage, move_to
from dicetrip.ui.table.offers import OfferButton
from dicetrip.words import tr

if TYPE_CHECKING:  # Most games show none of these at first, so launching doesn't load them.
    from dicetrip.ui.table.ending import TableEnding
    from dicetrip.ui.table.hints import HintCard, TutorCard
    from dicetrip.ui.table.reveal import RevealAnimation
    from dicetrip.ui.table.seating import SeatingBar


class TableOptions(NamedTuple):
    """How a table's page differs from that of an ordinary game."""

    practice: bool = False
    """Whether the game is not one to keep or to print."""
    amend: Callable[[Scene[Any]], Scene[Any]] = lambda scene: scene
    """Changes each scene before it is shown, as a guided game does."""
    back_to_lobby: Callable[[Record], object] | None = None
    """A host's way to the next game's set-up, with this record's game chosen."""


USUAL = TableOptions()


class TablePage(GamePage):
    """The parts that every game has. A game's own page lays them out, and adds its board."""

    shown = Signal()
    """A new scene is on screen."""
    can_say = True
    has_room_to_invite = False

    def __init__(self, shell: Shell, table: Table, options: TableOptions) -> None:
        super().__init__(shell)
        self._table, self._settings = table, shell.services.settings
        self.thinking: BackgroundTask[Action] = BackgroundTask(self, lambda action: action())
        self.presenter = presenter_class(table.record.game.id)(
            table, self._aids_of, self._show, self.thinking.start
        )
        self._stop_following = shell.services.people.watch(self.presenter.refresh)
        self.scene: Scene[Any] = self.presenter.scene
        """As it is drawn."""
        self._whole_scene = self.scene
        """With all that a reveal still hides."""
        self.narrator = narrator_for(self.scene.game)
        self._options = options
        self.is_display = is_display(table)
        """Whether everyone watches it from afar, and nobody plays at it."""
        self.seating: SeatingBar | None = None
        self.title = self.scene.title
        self.setAccessibleName(self.title)

        self.banner = Banner(large=self.is_display, editable=not options.practice)
        self.banner.badge_pressed.connect(lambda seat: edit_seat(shell, table, table.seats[seat]))
        self.hints: HintCard | None = None
        self.tutor: TutorCard | None = None
        self.hint_button = OfferButton(self.take, "plain")
        self.hint_button.setParent(self)  # A display gives it no place.
        self.main_button = OfferButton(self.take, "main", elides=not self.is_display)
        self.ending: TableEnding | None = None
        self.revealing: RevealAnimation | None = None
        self.roll_controls: list[QWidget] = [self.main_button]
        """Those that mean something else with each roll or player, even if they look the same."""
        self._turn: object = None
        self._shortcuts: dict[int, QShortcut] = {}
        self._space = self.bind(Qt.Key.Key_Space, self.main_button.click)
        self._under_board = column()
        self._beside_board = row()
        self._side: QWidget | None = None
        look.changed.connect(self._place_hints)

    @property
    def view(self) -> View:
        return self.presenter.view

    def lay_out(self, left: QWidget | None, middle: QBoxLayout, side: QWidget | None) -> None:
        """`middle` holds the banner and the board, and hints come below those."""
        middle.insertLayout(min(2, middle.count()), self._under_board)
        if left:
            self._across.addWidget(left)
        self._across.addLayout(middle, 1)
        self._across.addLayout(self._beside_board)
        if side:
            self._beside_board.addWidget(side)
        self._side = side
        self._place_hints()

    def show_invitation(self, card: QWidget) -> None:
        """Shows late-comers how to join, on a page that `has_room_to_invite`."""
        raise NotImplementedError

    def drop_side(self) -> None:
        if self._side:
            self._side.hide()
        self._side = None

    def show_board(self, board: Any, effects: Effects) -> None:
        """Draws the game's own part of the scene."""
        raise NotImplementedError

    def take(self, offer: Offer) -> None:
        if offer.warning:
            ask(self, *offer.warning, lambda: self.intend(offer.intent))
        else:
            self.intend(offer.intent)

    def intend(self, intent: Intent) -> None:
        if self.revealing:  # A screen reader can press without a click or a key.
            self.revealing.skip()
        elif self.presenter.offers(intent):
            self.presenter.intend(intent)
        else:
            announce(self, self.narrator.why_not(self.scene, intent))

    def say(self, topic: Topic) -> None:
        show_news(
            self, self.narrator.recall(self._whole_scene, topic, self.cursor_at()), whole=True
        )

    def cursor_at(self) -> str:
        """The state that the keys are at, if there is a map."""
        return ""

    def bind(self, key: Qt.Key, action: Callable[[], object]) -> QShortcut:
        shortcut = QShortcut(QKeySequence(key), self, lambda: self.once_seen(action))
        shortcut.setAutoRepeat(False)
        self._shortcuts[key.value] = shortcut
        return shortcut

    def once_seen(self, action: Callable[[], object]) -> None:
        """Does what a key asks, unless the turn changed too shortly before it."""
        if not is_hasty_key(self.main_button):
            action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Under another script's layout, Qt doesn't recognize a plain letter's shortcut."""
        key = latin_key(event).upper()
        if key and (shortcut := self._shortcuts.get(ord(key))) and shortcut.isEnabled():
            shortcut.activated.emit()
        elif event.key() == Qt.Key.Key_Space:
            announce(self, self.narrator.why_not(self.scene, self.scene.main.intent))
        else:
            event.ignore()

    def show_night(self, tally: NightTally | None) -> None:
        self._night = tally
        self._show_night()

    def activate(self) -> None:
        self._show(self.presenter.scene, NOTHING)
        self.rest_focus()
        sound().prepare()

    def refresh(self) -> None:
        if self.revealing and not look.animated:
            self.revealing.skip()
        self.presenter.refresh()

    def shut_down(self) -> None:
        self._drop_reveal()
        self.thinking.cancel()
        if self.ending:
            self.ending.stop()
        self._stop_following()
        self.presenter.close()

    def shown_record(self) -> tuple[Record, int | None] | None:
        if self._options.practice:
            return None
        seat = self.presenter.seat_shown
        return self.view.record, next(iter(self._table.own), None) if seat is None else seat

    def whole_record(self) -> Record | None:
        return None if self._options.practice else self._table.record

    def seat_choices(self) -> list[Command]:
        from dicetrip.ui.table.newcomers import Newcomers

        seating = self.scene.seating
        offers = {offer.intent: offer for offer in (*seating.rests, *seating.due)}.values()
        by_seat = sorted(offers, key=lambda offer: offer.intent.what)
        own: list[Command] = [(offer.caption, partial(self.take, offer)) for offer in by_seat]
        if go_without := seating.go_without:
            own.insert(0, (go_without.caption, partial(self.take, go_without)))
        return own + Newcomers(self, self._shell.services, self._table).choices()

    def undo(self) -> None:
        self.take(self.scene.undo)

    def redo(self) -> None:
        self.take(self.scene.redo)

    def end_game(self) -> None:
        """It asks nothing, since it can be taken back."""
        rolls = self.view.state.rolls
        try:
            self._table.act(Act(ActKind.END))
        except Illegal as refusal:
            show_news(self, str(refusal))
        if self.view.state.rolls < rolls:
            show_news(self, tr("The last roll wasn't finished, so it doesn't count."))

    def take_back_end(self) -> None:
        self.undo()

    def hint(self) -> None:
        if self.scene.hint:
            self.take(self.scene.hint)

    def _aids_of(self, player: Player | None) -> Aids:
        people = self._shell.services.people
        own = aids_for(player and people.person_of(player), people, self._settings)
        return Aids(**own, details=self._settings[SHOW_DETAILS])

    def _show(self, scene: Scene[Any], effects: Effects) -> None:
        scene = self._whole_scene = self._options.amend(scene)
        if scene.ending is None:
            self._drop_reveal()
        # A listener hears the result at once, and would lose their next key to the reveal.
        elif effects.reveal and look.animated and self.isVisible() and not screen_reader_running():
            from dicetrip.ui.table.reveal import RevealAnimation

            self.revealing = RevealAnimation(
                self, self.presenter, effects, self._draw, self._revealed
            )
            # The banner answers the last press at once. Laying the end out takes several frames.
            self.banner.show_prompt(self.revealing.veil(scene).prompt)
            announce(self, self.narrator.follow(scene, NOTHING))
            return
        self._draw(effects)
        announce(self, self.narrator.follow(scene, effects))

    def _revealed(self, finale: Effects) -> None:
        self.revealing = None
        self._draw(finale)

    def _drop_reveal(self) -> None:
        if self.revealing:
            self.revealing.drop()
        self.revealing = None

    def _draw(self, effects: Effects) -> None:
        whole = self._whole_scene
        scene = self.scene = self.revealing.veil(whole) if self.revealing else whole
        focus = self.focusWidget()
        self._note_turn()
        self.players.set_rows(scene.players)
        idle = self.is_display and not scene.main.enabled
        self.main_button.show_offer(None if idle else scene.main)
        self._space.setEnabled(scene.main.enabled)
        self.hint_button.show_offer(None if self.is_display else scene.hint)
        self._show_ending(scene.ending)
        self.show_board(scene.board, effects)
        # Qt would hand the focus to whatever comes next.
        if focus in (None, self) or not (focus and focus.isEnabled() and focus.isVisibleTo(self)):
            self.rest_focus()
        self.banner.show_prompt(scene.prompt)
        self._show_seating()
        self._show_night()
        self._show_hints()
        if self.ending and not self.revealing:
            self.ending.conclude(effects)
        elif not effects.ended:
            sound().play(*effects.cues)

        self.can_undo, self.can_redo = scene.undo.enabled, scene.redo.enabled
        self.can_hint = scene.hint is not None and scene.hint.enabled
        self.can_review = scene.ending is not None
        self.can_change_seats = self.can_end = not (scene.ending or self._options.practice)
        self.actions_changed.emit()
        self.shown.emit()

    def _note_turn(self) -> None:
        """Guards `roll_controls` against a press that was meant for the last roll or player."""
        view = self.view
        turn = (view.seat, view.state.rolls, view.roll_due, view.to_act & {*self._table.here})
        if turn != self._turn:
            self._turn = turn
            for control in self.roll_controls:
                note_change(control)

    def _show_night(self) -> None:
        """Shows the tally between games, and always on a display, but never during a reveal."""
        if self.revealing:
            return
        tally = self._night
        between = tally and self.scene.ending and tally.follows(self.view.record)
        self._show_tally(tally if between or self.is_display else None, large=self.is_display)

    def _show_seating(self) -> None:
        if self.scene.seating.note and not self.seating:
            from dicetrip.ui.table.seating import SeatingBar

            self.seating = SeatingBar(self.take)
            self.dock_above(self.seating)
        if self.seating:
            self.seating.show_seating(self.scene.seating)

    def _show_hints(self) -> None:
        focus, scene = self.focusWidget(), self.scene
        if scene.hints or scene.tutor:
            from dicetrip.ui.table.hints import HintCard, TutorCard

            if scene.hints and not self.hints:
                self.hints = HintCard(self._shell, self.take)
            if scene.tutor and not self.tutor:
                self.tutor = TutorCard(self._shell, self.take)
            self._place_hints()
        for part, content in ((self.hints, scene.hints), (self.tutor, scene.tutor)):
            if content is None and part and focus and part.isAncestorOf(focus):
                self.rest_focus()
        self._make_room_for_hints()
        if self.hints:
            self.hints.show_hints(scene.hints)
        if self.tutor:
            self.tutor.show_warning(scene.tutor)

    def _place_hints(self) -> None:
        """Puts hints under the board, or beside it if the window lacks height."""
        for advice in filter(None, (self.hints, self.tutor)):
            move_to(self._beside_board if look.compact else self._under_board, advice)
        self._make_room_for_hints()

    def _make_room_for_hints(self) -> None:
        if self._side:
            self._side.setHidden(look.compact and bool(self.scene.hints or self.scene.tutor))

    def _show_ending(self, ending: Ending | None) -> None:
        if ending and self.ending is None:
            from dicetrip.ui.table.ending import TableEnding
            from dicetrip.ui.table.next_steps import NextSteps

            set_up = self._options.back_to_lobby or self._shell.set_up
            steps = NextSteps(self._shell, self, ending, partial(self.take, ending.again), set_up)
            self.ending = TableEnding(self, self.view, ending, steps)
            self._set_results(self.ending.results)
        elif self.ending and ending is None:
            self.ending.discard()
            self.ending = None
            self._set_results(None)
        if self.ending and ending:
            self.ending.results.show_ending(ending)
