"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu

from dicetrip import __version__
from dicetrip.present.narrator import Topic
from dicetrip.present.scene import Cue
from dicetrip.rules.game import TITLES
from dicetrip.ui.history import choose_file, show_history
from dicetrip.ui.kit.buttons import fill_menu
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.look import SMALLEST, TEXT_SIZES, look
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.screen import toggle_full_screen
from dicetrip.ui.kit.screen_reader import screen_reader_running
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.guide import start_guide
from dicetrip.ui.learn.help import show_help
from dicetrip.ui.night import show_night
from dicetrip.ui.paper import print_page
from dicetrip.ui.people import choose_help, show_people
from dicetrip.ui.shell import placement, preferences
from dicetrip.ui.shell.game_files import save_copy
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start import show_box
from dicetrip.ui.start.daily import play_daily_map
from dicetrip.words import tr

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Menus(QObject):
    def __init__(self, window: QMainWindow, shell: Shell) -> None:
        super().__init__(window)
        self._window, self._shell = window, shell
        self._pages, self._settings = shell.pages, shell.services.settings
        self._fill_bar()
        shell.pages.changed.connect(self._update_offers)
        shell.pages.retranslated.connect(self._retranslate)
        # Keys for what has its place in a dialog.
        for keys, command in ((preferences.MUTE_KEY, self._mute), ("Ctrl+Shift+P", self._save_pdf)):
            QShortcut(QKeySequence(keys), window, command).setAutoRepeat(False)

    def explain(self, event: QKeyEvent) -> None:
        """Says why a key that nothing took does nothing, if it is an item's."""
        keys = QKeySequence(event.keyCombination())
        for action in self._window.menuBar().findChildren(QAction):
            if not action.isEnabled() and keys in action.shortcuts():
                self._say_unavailable(action)

    def _say_unavailable(self, action: QAction) -> None:
        item = action.iconText().rstrip("…")
        announce(self._window, tr("{item} isn't available now.", item=item))

    def _fill_bar(self) -> None:
        bar = self._window.menuBar()
        self._add_game(bar.addMenu(tr("&Game")))
        self._add_move(bar.addMenu(tr("&Move")))
        self._seats = bar.addMenu(tr("&Seats"))
        self._seats.aboutToShow.connect(self._fill_seats)
        self._add_view(bar.addMenu(tr("&View")))
        if preferences.on_kde():
            self._add_preferences(bar.addMenu(tr("Se&ttings")))
        self._add_help(bar.addMenu(tr("&Help")))

    def _retranslate(self) -> None:
        bar = self._window.menuBar()
        for action in self._sayings:
            self._window.removeAction(action)
        for title in bar.actions():
            bar.removeAction(title)
            if menu := title.parent():
                menu.deleteLater()
        self._fill_bar()

    def _update_offers(self) -> None:
        page = self._pages.front
        shows_a_game = page.shown_record() is not None
        self._save_copy.setEnabled(shows_a_game)
        self._print.setEnabled(shows_a_game or page.shown_night() is not None)
        self._seats.menuAction().setVisible(page.can_change_seats)
        self._end.setEnabled(page.can_end)
        self._review.setEnabled(page.can_review)
        self._undo.setEnabled(page.can_undo)
        self._redo.setEnabled(page.can_redo)
        self._hint.setEnabled(page.can_hint)
        for action in self._sayings:
            action.setEnabled(page.can_say)

    def _fill_seats(self) -> None:
        fill_menu(self._seats, self._pages.front.seat_choices())

    def _add_game(self, menu: QMenu) -> None:
        window, shell = self._window, self._shell
        _add(menu, tr("&New Game…"), shell.show_start, _Key.New)
        _add(menu, tr("&Daily Map"), partial(play_daily_map, shell))
        _add(menu, tr("Play with the &Box"), partial(show_box, shell))
        self._end = _add(menu, tr("End the G&ame Here"), lambda: self._pages.front.end_game())
        menu.addSeparator()
        _add(menu, tr("&History and Statistics"), partial(show_history, shell), "Ctrl+L")
        _add(menu, tr("&Game Nights"), partial(show_night, shell))
        _add(menu, tr("P&eople…"), partial(show_people, shell))
        menu.addSeparator()
        _add(menu, tr("&Open…"), partial(choose_file, shell), _Key.Open)
        self._save_copy = _add(menu, tr("&Save a Copy…"), partial(save_copy, shell), _Key.Save)
        self._print = _add(menu, tr("&Print…"), partial(print_page, shell), _Key.Print)
        menu.addSeparator()
        if not preferences.on_kde():
            self._add_preferences(menu)
        _add(menu, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(_Role.QuitRole)

    def _add_preferences(self, menu: QMenu) -> None:
        # Qt's standard key has no binding on Windows, whose programs also use this one.
        action = _add(menu, preferences.command_title(), self._show_preferences, "Ctrl+,")
        if preferences.on_kde():
            action.setShortcuts([QKeySequence("Ctrl+Shift+,"), action.shortcut()])
        action.setMenuRole(_Role.PreferencesRole)

    def _add_move(self, menu: QMenu) -> None:
        pages = self._pages
        self._undo = _add(menu, tr("&Undo"), lambda: pages.front.undo(), _Key.Undo)
        self._redo = _add(menu, tr("&Redo"), lambda: pages.front.redo(), _Key.Redo)
        menu.addSeparator()
        self._hint = _add(menu, tr("&Hint"), lambda: pages.front.hint(), "F2")
        _add(menu, tr("Help for One &Player…"), partial(choose_help, self._shell))
        self._review = _add(menu, tr("Re&view the Game"), self._review_page, "Ctrl+R")
        menu.addSeparator()
        topics = (
            (Topic.TURN, tr("Say the &Turn"), "F5"),
            (Topic.TABLE, tr("Say the &Dice"), "F6"),
            (Topic.SCORES, tr("Say the &Scores"), "F7"),
            (Topic.NEIGHBORS, tr("Say the &Neighbors"), "F8"),
            (Topic.KEYS, tr("Say the &Keys"), "F9"),
        )
        self._sayings = [
            _add(menu, title, partial(self._say, topic), key) for topic, title, key in topics
        ]
        # A hidden action loses its key, so they belong to the window, and come and go in the menu.
        self._window.addActions(self._sayings)
        menu.aboutToShow.connect(partial(self._list_sayings, menu))

    def _list_sayings(self, menu: QMenu) -> None:
        for action in self._sayings:
            menu.removeAction(action)
        if screen_reader_running():
            menu.addActions(self._sayings)

    def _add_view(self, menu: QMenu) -> None:
        larger = _add(menu, tr("&Larger Text"), partial(self._resize_text, 1))
        # On many keyboards, plus is the equals key with Shift.
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, tr("&Smaller Text"), partial(self._resize_text, -1), "Ctrl+-")
        _add(menu, tr("&Full Screen"), partial(toggle_full_screen, self._window), "F11")

    def _add_help(self, menu: QMenu) -> None:
        shell = self._shell
        _add(menu, tr("&Manual"), partial(show_help, shell, "manual"), _Key.HelpContents)
        _add(menu, tr("&Strategy"), partial(show_help, shell, "strategy"))
        for game_id, title in TITLES.items():
            menu.addSeparator()
            _add(menu, tr("Rules of {game}", game=title), partial(show_help, shell, game_id))
            _add(
                menu,
                tr("Guided Game of {game}", game=title),
                partial(start_guide, shell, game_id),
            )
        menu.addSeparator()
        _add(menu, tr("&About Dicetrip"), self._about).setMenuRole(_Role.AboutRole)

    def _show_preferences(self) -> None:
        from dicetrip.ui.shell.preferences_dialog import PreferencesDialog

        PreferencesDialog(self._shell).show()

    def _mute(self) -> None:
        muted = not self._settings[preferences.MUTED]
        preferences.change(self._shell, preferences.MUTED, muted)
        sound().play(Cue.DICE)
        show_news(self._window, tr("The sound is off.") if muted else tr("The sound is on."))

    def _save_pdf(self) -> None:
        if preview := print_page(self._shell):
            preview.save_pdf()
        else:
            self._say_unavailable(self._print)

    def _resize_text(self, by: int) -> None:
        """Steps that would change nothing, since the window is too small for them, are skipped."""
        window, size = self._window, self._settings[preferences.TEXT_SIZE]
        wanted = SMALLEST * (look.zoom + 1 / 8)
        if by > 0 and wanted.boundedTo(window.size()) != wanted:
            placement.enlarge(window, wanted)
        further = [step for step in TEXT_SIZES[::by] if (step - size) * by > 0]
        zoom = look.zoom_for(window.size(), size)
        for step in further:
            if look.zoom_for(window.size(), step) != zoom:
                preferences.change(self._shell, preferences.TEXT_SIZE, step)
                return
        largest = tr("The text is as large as this window has room for.")
        show_news(window, largest if by > 0 else tr("The text is as small as it gets."))

    def _about(self) -> None:
        words = tr(
            "Dicetrip {version}\n\nRolling America and Dodge Dice are Gamewright's games. "
            "Dicetrip is unofficial, and its artwork and wording are its own.\n\nFree software "
            "under the MIT license, made with Qt for Python (LGPL). The Atlas board is drawn from "
            "US Census Bureau boundaries, by way of us-atlas, and the Europe board from Natural "
            "Earth. The typeface is Nunito (Open Font License)."
        )
        show_message(self._window, words.format(version=__version__))

    def _say(self, topic: Topic) -> None:
        self._pages.front.say(topic)

    def _review_page(self) -> None:
        if shown := self._pages.front.shown_record():
            self._shell.review(*shown)


def _add(
    menu: QMenu, title: str, command: Callable[[], object], keys: _Key | str | None = None
) -> QAction:
    action = menu.addAction(title)
    action.setAutoRepeat(False)
    action.setMenuRole(_Role.NoRole)  # Or macOS would move it by a guess from its title.
    action.triggered.connect(lambda: command())
    if isinstance(keys, str):
        action.setShortcut(QKeySequence(keys))
    elif keys is not None:
        action.setShortcuts(keys)
    return action
