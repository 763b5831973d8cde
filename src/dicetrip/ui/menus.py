"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from dicetrip import __version__
from dicetrip.match.record import Record
from dicetrip.present.narrator import Topic
from dicetrip.present.scene import Cue
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.storage.settings import Setting
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.history import choose_file, show_history
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.kit.look import SMALLEST, TEXT_SIZES, look
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.kit.screen import toggle_full_screen
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.guide import start_guide
from dicetrip.ui.learn.help import show_help
from dicetrip.ui.night import show_night
from dicetrip.ui.paper import preview_sheets, print_blank, print_sheets, save_pdf, save_picture
from dicetrip.ui.people import show_people
from dicetrip.ui.shell import placement, preferences
from dicetrip.ui.shell.game_files import save_copy
from dicetrip.ui.shell.language import install_chosen_language
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start.daily import play_daily_map
from dicetrip.words import language, tr
from dicetrip.words.catalogs import own_names

_Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: QMainWindow, shell: Shell) -> None:
        super().__init__(window)
        self._window, self._shell = window, shell
        self._pages, self._settings = shell.pages, shell.services.settings
        self._fill_bar()
        shell.pages.changed.connect(self._update_offers)

    def explain(self, event: QKeyEvent) -> None:
        """Says why a key that nothing took does nothing, if it is an item's."""
        keys = QKeySequence(event.keyCombination())
        for action in self._window.menuBar().findChildren(QAction):
            if not action.isEnabled() and keys in action.shortcuts():
                item = action.iconText().rstrip("…")
                announce(self._window, tr("{item} isn't available now.", item=item))

    def _fill_bar(self) -> None:
        bar = self._window.menuBar()
        self._add_game(bar.addMenu(tr("&Game")))
        self._add_move(bar.addMenu(tr("&Move")))
        self._seats = bar.addMenu(tr("&Seats"))
        self._seats.aboutToShow.connect(self._fill_seats)
        self._add_view(bar.addMenu(tr("&View")))
        self._add_help(bar.addMenu(tr("&Help")))

    def _update_offers(self) -> None:
        page = self._pages.front
        shown = page.shown_record()
        for action in self._need_a_game:
            action.setEnabled(shown is not None)
        self._seats.menuAction().setVisible(page.can_change_seats)
        self._review.setEnabled(page.can_review)
        self._undo.setEnabled(page.can_undo)
        self._redo.setEnabled(page.can_redo)
        self._hint.setEnabled(page.can_hint)
        for action in self._sayings:
            action.setEnabled(page.can_say)

    def _fill_seats(self) -> None:
        self._seats.clear()
        for caption, command in self._pages.front.seat_choices():
            _add(self._seats, " ".join(caption.split()).replace("&", "&&"), command)

    def _add_game(self, menu: QMenu) -> None:
        window, shell = self._window, self._shell
        _add(menu, tr("&New Game…"), shell.show_start, _Key.New)
        _add(menu, tr("&Daily Map"), partial(play_daily_map, shell))
        _add(menu, tr("Dice Onl&y"), partial(show_dice_only, shell))
        pads = menu.addMenu(tr("&Keep Score"))
        for game in GAMES.values():
            _add(
                pads,
                tr("Score Pad for {game}", game=game.title),
                partial(shell.set_up, Record(ON_PAPER[game.id], ())),
            )
        menu.addSeparator()
        _add(menu, tr("&Open…"), partial(choose_file, shell), _Key.Open)
        _add(menu, tr("&History and Statistics"), partial(show_history, shell), "Ctrl+L")
        _add(menu, tr("&Game Nights"), partial(show_night, shell))
        _add(menu, tr("P&eople…"), partial(show_people, shell))
        self._need_a_game = [_add(menu, tr("&Save a Copy…"), partial(save_copy, shell), _Key.Save)]
        menu.addSeparator()
        self._need_a_game += [
            _add(menu, tr("&Print…"), partial(print_sheets, shell), _Key.Print),
            _add(menu, tr("Print Pre&view…"), partial(preview_sheets, shell)),
            _add(menu, tr("Save as PD&F…"), partial(save_pdf, shell), "Ctrl+Shift+P"),
            _add(menu, tr("Save as Pi&cture…"), partial(save_picture, shell)),
        ]
        _add(menu, tr("Print &Blank Sheets…"), partial(print_blank, shell))
        menu.addSeparator()
        _add(menu, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _add_move(self, menu: QMenu) -> None:
        pages = self._pages
        self._undo = _add(menu, tr("&Undo"), lambda: pages.front.undo(), _Key.Undo)
        self._redo = _add(menu, tr("&Redo"), lambda: pages.front.redo(), _Key.Redo)
        menu.addSeparator()
        self._hint = _add(menu, tr("&Hint"), lambda: pages.front.hint(), "F2")
        tutor = self._add_switch(menu, tr("Tutor &Warns of Blunders"), preferences.TUTOR)
        tutor.toggled.connect(self._introduce_tutor)
        self._review = _add(menu, tr("Re&view the Game"), self._review_page, "Ctrl+R")
        menu.addSeparator()
        topics = (
            (Topic.TURN, tr("Say the &Turn"), "F5"),
            (Topic.TABLE, tr("Say the &Dice"), "F6"),
            (Topic.SCORES, tr("Say the &Scores"), "F7"),
            (Topic.NEIGHBORS, tr("Say the State's &Neighbors"), "F8"),
            (Topic.KEYS, tr("Say the &Keys"), "F9"),
        )
        self._sayings = [
            _add(menu, title, partial(self._say, topic), key) for topic, title, key in topics
        ]

    def _add_view(self, menu: QMenu) -> None:
        themes = {"system": tr("As the &System"), "light": tr("&Light"), "dark": tr("&Dark")}
        self._add_choices(menu.addMenu(tr("&Theme")), preferences.THEME, themes)
        # Translators: add "(Language)", so that anyone finds the way back.
        self._languages = menu.addMenu(tr("Lan&guage"))
        self._languages.aboutToShow.connect(self._fill_languages)
        paces = {
            "fast": tr("&Fast"),
            "normal": tr("&Normal"),
            "slow": tr("&Slow"),
            "step": tr("&Wait for My Press"),
        }
        self._add_choices(menu.addMenu(tr("&Bots' Pace")), preferences.BOT_PACE, paces)
        self._add_switch(menu, tr("&Animations"), preferences.ANIMATIONS)
        self._add_sound(menu.addMenu(tr("So&und")))
        menu.addSeparator()
        self._add_switch(menu, tr("Allowed &Numbers on the Map"), preferences.SHOW_ALLOWED)
        self._add_switch(menu, tr("&Mark States That Nothing Fits"), preferences.SHOW_DEAD_ENDS)
        self._add_switch(menu, tr("&Preview a Move's Effect"), preferences.SHOW_PREVIEW)
        self._add_switch(menu, tr("&Odds in Dodge Dice"), preferences.SHOW_ODDS)
        menu.addSeparator()
        larger = _add(menu, tr("&Larger Text"), partial(self._resize_text, 1))
        # On many keyboards, plus is the equals key with Shift.
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, tr("&Smaller Text"), partial(self._resize_text, -1), "Ctrl+-")
        _add(menu, tr("&Full Screen"), partial(toggle_full_screen, self._window), "F11")

    def _fill_languages(self) -> None:
        """Not before it is needed, since each name comes from its own catalog."""
        if self._languages.isEmpty():
            group = QActionGroup(self._languages)
            for code, name in {"": tr("As the &System"), **own_names()}.items():
                action = group.addAction(_add(self._languages, name, partial(self._speak, code)))
                action.setCheckable(True)
                action.setChecked(self._settings[preferences.LANGUAGE] == code)

    def _speak(self, code: str) -> None:
        self._settings[preferences.LANGUAGE], before = code, language()
        install_chosen_language(code)
        if language() is before:
            return
        bar = self._window.menuBar()
        for title in bar.actions():
            bar.removeAction(title)
            if menu := title.parent():
                menu.deleteLater()
        self._fill_bar()
        self._pages.retranslate()

    def _add_sound(self, menu: QMenu) -> None:
        # On macOS, Ctrl+M is the key that minimizes a window.
        self._add_switch(menu, tr("&Mute"), preferences.MUTED).setShortcut("Ctrl+Shift+M")
        menu.addSeparator()
        volumes = {"quiet": tr("&Quiet"), "medium": tr("M&edium"), "loud": tr("&Loud")}
        self._add_choices(menu, preferences.VOLUME, volumes)
        for action in menu.actions():
            action.triggered.connect(lambda: sound().play(Cue.DICE))

    def _add_help(self, menu: QMenu) -> None:
        shell = self._shell
        _add(menu, tr("&Manual"), partial(show_help, shell, "manual"), _Key.HelpContents)
        _add(menu, tr("&Strategy"), partial(show_help, shell, "strategy"))
        for game in GAMES.values():
            menu.addSeparator()
            _add(menu, tr("Rules of {game}", game=game.title), partial(show_help, shell, game.id))
            _add(
                menu,
                tr("Guided Game of {game}", game=game.title),
                partial(start_guide, shell, game),
            )
        menu.addSeparator()
        _add(menu, tr("&About Dicetrip"), self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _add_choices(self, menu: QMenu, setting: Setting[str], titles: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, title in titles.items():
            action = group.addAction(_add(menu, title, partial(self._prefer, setting, value)))
            action.setCheckable(True)
            action.setChecked(self._settings[setting] == value)

    def _add_switch(self, menu: QMenu, title: str, setting: Setting[bool]) -> QAction:
        settings = self._settings
        action = _add(menu, title, lambda: self._prefer(setting, not settings[setting]))
        action.setCheckable(True)
        action.setChecked(settings[setting])
        return action

    def _prefer(self, setting: Setting[Any], value: object) -> None:
        self._settings[setting] = value
        preferences.apply_preferences(self._settings)
        self._pages.preferences_changed.emit()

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
                self._prefer(preferences.TEXT_SIZE, step)
                return
        largest = tr("The text is as large as this window has room for.")
        Toast(window, largest if by > 0 else tr("The text is as small as it gets."))

    def _introduce_tutor(self, wanted: bool) -> None:
        if wanted:
            terms = tr(
                "Where hints are allowed, the tutor now stops you before a blunder. "
                "A warning counts as a hint, so that game sets no record."
            )
            Toast(self._window, terms)

    def _about(self) -> None:
        words = tr(
            "Dicetrip {version}\n\nRolling America and Dodge Dice are Gamewright's games. "
            "Dicetrip is unofficial, and its artwork and wording are its own.\n\nFree software "
            "under the MIT license, made with Qt for Python (LGPL). The Atlas board is drawn from "
            "US Census Bureau boundaries, by way of us-atlas. The typeface is Nunito (Open Font "
            "License)."
        )
        tell(self._window, words.format(version=__version__))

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
    action.triggered.connect(lambda: command())
    if isinstance(keys, str):
        action.setShortcut(QKeySequence(keys))
    elif keys is not None:
        action.setShortcuts(keys)
    return action
