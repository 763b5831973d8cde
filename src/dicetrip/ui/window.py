"""The one main window. It puts the program together, and no page knows it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from dicetrip.storage.games import SaveConflict, SavedGames
from dicetrip.storage.home import Home
from dicetrip.storage.last_setup import identify_names
from dicetrip.storage.network_games import NetworkGames
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from dicetrip.ui.history import open_files
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.gestures import install_press_guard
from dicetrip.ui.kit.look import SMALLEST, look
from dicetrip.ui.kit.notices import Notices, show_news, show_notice, withdraw_notice
from dicetrip.ui.menus import Menus
from dicetrip.ui.routes import make_shell
from dicetrip.ui.shell import placement
from dicetrip.ui.shell.autosave import Autosave
from dicetrip.ui.shell.back_button import BackButton
from dicetrip.ui.shell.damaged_files import report_damaged_files
from dicetrip.ui.shell.language import install_chosen_language
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.preferences import LANGUAGE, apply_preferences
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr
from dicetrip.words.direction import left_to_right

if TYPE_CHECKING:
    from dicetrip.ui.people.merge_proposal import MergeProposals

_RETRY_MS = 3000
_SAVING = "saving"


class MainWindow(QMainWindow):
    def __init__(self, home: Home, size: QSize | None = None) -> None:
        super().__init__()
        self.home = home
        self.settings = Settings(home.config, self._settings_failed)
        if chosen := self.settings[LANGUAGE]:
            install_chosen_language(chosen)
        self.games = SavedGames(home.data)
        network_games = NetworkGames(home.data, self._tables_failed)
        self.autosave = Autosave(self, self.games, network_games)
        self.autosave.conflicted.connect(self._saving_conflicted)
        self.autosave.failed.connect(self._saving_failed)
        self.autosave.recovered.connect(self._saving_recovered)
        self._may_lose_changes = False
        people = People(home.data, self._people_failed, self._people_stored)
        self._merge_proposals: MergeProposals | None = None
        self._told_of_trouble = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save_again)
        self.services = Services(self.settings, self.games, self.autosave, network_games, people)

        install_press_guard()
        if size is None:
            placement.place(self, self.settings)
        else:
            self.setMinimumSize(SMALLEST)
            self.resize(size)
        look.fit(self.size())
        apply_preferences(self.settings)
        self.pages = PageStack()
        self.setCentralWidget(self.pages)
        self.shell = make_shell(self.pages, self.services)
        self.menus = Menus(self, self.shell)
        self.back_button = BackButton(self, self.shell)
        self.pages.turned.connect(Notices(self.back_button.bar, self.pages.strips).leave_page)
        self.pages.changed.connect(self._show_title)
        self.setAcceptDrops(True)
        self.pages.changed.connect(partial(report_damaged_files, self.shell))
        identify_names(self.settings, people)

    @property
    def page(self) -> Page:
        return self.pages.front

    def resizeEvent(self, event: QResizeEvent) -> None:
        look.fit(event.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_button.escape()
        else:
            self.menus.explain(event)
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        open_files(self.shell, [Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.autosave.flush() and not self._may_lose_changes:
            event.ignore()
            question = tr(
                "Your latest moves still can't be saved. To keep them, cancel, and use "
                "Game ▸ Save a Copy to save somewhere else."
            )
            ask(self, question, tr("Quit anyway"), self._quit_anyway)
            return
        if not self.services.people.flush() and not self._may_lose_changes:
            event.ignore()
            question = tr(
                "Your list of people still can't be saved. "
                "If you quit, its latest changes are lost."
            )
            ask(self, question, tr("Quit anyway"), self._quit_anyway)
            return
        if question := self.pages.leave_warning:
            event.ignore()
            ask(self, question, tr("Quit"), self._leave_and_quit)
            return
        placement.remember(self, self.settings)
        self.pages.close_all()
        self.services.catalog.close()

    def _show_title(self) -> None:
        title = left_to_right(self.page.title)
        self.setWindowTitle(tr("{page} – Dicetrip", page=title) if title else "Dicetrip")

    def _quit_anyway(self) -> None:
        self._may_lose_changes = True
        self.close()

    def _leave_and_quit(self) -> None:
        self.pages.close_all()
        self.close()

    def _warn_of_saving(self, text: str) -> None:
        show_notice(self, text, warning=True, topic=_SAVING)

    def _saving_failed(self, cause: str) -> None:
        words = tr(
            "The game can't be saved in {folder}: {cause}. Your last save is safe. "
            "Play on: saving resumes by itself when it can."
        )
        self._warn_of_saving(words.format(folder=self.games.folder, cause=cause))

    def _saving_conflicted(self, conflict: SaveConflict) -> None:
        if conflict.ours is None:
            news = tr("This game has been played further somewhere else. That version is kept.")
        elif conflict.theirs:
            news = tr(
                "This game has also been played somewhere else, with other moves. "
                "Both versions are now in your history."
            )
        else:
            news = tr(
                "Something else has changed this game's file, and it can't be read. "
                "It was left as it is, and your game is saved as a new one."
            )
        show_notice(self, news, warning=True, topic="conflict")

    def _saving_recovered(self) -> None:
        self._told_of_trouble = False
        if self._flush_people_and_settings() and not self.autosave.failing:
            withdraw_notice(self, _SAVING)
            show_news(self, tr("Saving works again, and everything is saved."))

    def _people_stored(self) -> None:
        # Later, since a table may be in the middle of telling its watchers.
        QTimer.singleShot(0, self, self._propose_merge)

    def _propose_merge(self) -> None:
        if self._merge_proposals is None and self.services.people.merge_to_propose():
            from dicetrip.ui.people.merge_proposal import MergeProposals

            self._merge_proposals = MergeProposals(self, self.services.people)
        if self._merge_proposals:
            self._merge_proposals.refresh()

    def _people_failed(self) -> None:
        words = tr(
            "Your list of people can't be saved in {folder}: {cause}. "
            "Saving resumes by itself when it can."
        )
        self._retry_later(words.format(folder=self.home.data, cause=self.services.people.trouble))

    def _settings_failed(self) -> None:
        words = tr(
            "Your settings can't be saved in {folder}: {cause}. "
            "Saving resumes by itself when it can."
        )
        self._retry_later(words.format(folder=self.home.config, cause=self.settings.trouble))

    def _retry_later(self, news: str) -> None:
        self._retry.start()
        # A game that can't be saved is the graver news.
        if not (self._told_of_trouble or self.autosave.failing):
            self._told_of_trouble = True
            self._warn_of_saving(news)

    def _tables_failed(self, path: Path, cause: str) -> None:
        if not self.autosave.failing:
            words = tr(
                "The table's seats can't be saved in {path}: {cause}. You can play on, "
                "but if Dicetrip closes, guests may not get back to their seats."
            )
            self._warn_of_saving(words.format(path=path, cause=cause))

    def _save_again(self) -> None:
        if self._flush_people_and_settings() and self._told_of_trouble:
            self._saving_recovered()

    def _flush_people_and_settings(self) -> bool:
        return self.services.people.flush() & self.settings.flush()
