"""The help window: a tab for each topic."""

from pathlib import PurePosixPath

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from dicetrip.resources import resource
from dicetrip.rules import GAMES
from dicetrip.ui.kit.layouts import column
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.screen import keep_on_screen, room_for
from dicetrip.ui.learn.help.reader import MarkdownView
from dicetrip.words import language, tr

_SIZE = QSize(780, 640)
_SMALLEST = QSize(480, 320)


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.language = language()
        self.setWindowTitle(tr("Help – Dicetrip"))
        titles = {"manual": tr("Manual")} | {game.id: game.title for game in GAMES.values()}
        titles["strategy"] = tr("Strategy")
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Topics"))
        self.readers: dict[str, MarkdownView] = {}
        for topic, title in titles.items():
            reader = self.readers[topic] = MarkdownView(resource("help", f"{topic}.md"))
            reader.setAccessibleName(title)
            reader.anchorClicked.connect(self._open_link)
            page = QWidget()
            page.setLayout(column(reader, margin=4))
            page.setFocusProxy(reader)
            self.tabs.addTab(page, title)
        self.setLayout(column(self.tabs, margin=8))
        self.setMinimumSize(_SMALLEST)
        self.resize((_SIZE * look.zoom).boundedTo(room_for(self)))

    def show_topic(self, topic: str) -> None:
        self.tabs.setCurrentIndex(list(self.readers).index(topic))
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        keep_on_screen(self)
        self.raise_()
        self.activateWindow()
        self.readers[topic].setFocus()

    def _open_link(self, link: QUrl) -> None:
        if not link.isRelative():
            QDesktopServices.openUrl(link)
            return
        topic = PurePosixPath(link.path()).stem or list(self.readers)[self.tabs.currentIndex()]
        if topic in self.readers:
            self.show_topic(topic)
            self.readers[topic].scroll_to_heading(link.fragment())
