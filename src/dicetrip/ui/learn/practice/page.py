"""A game's own table, under a bar that says what is being practiced."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from dicetrip.match.practice import PracticeTable
from dicetrip.present.narrator import Topic
from dicetrip.present.scene import Scene
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.ui.table.page import TableOptions, TablePage


class PracticePage(Page):
    """The base of the pages that hold a practice table. While it is shown, the menus act on it."""

    def __init__(self, shell: Shell, title: str, *buttons: QWidget) -> None:
        super().__init__()
        self._shell, self._settings = shell, shell.services.settings
        self.title = title
        self.setAccessibleName(title)
        self.note = ElidedLabel(role="strong")
        bar = row(Canvas(6, 2), (self.note, 1), *buttons, Canvas(2, 28), gap=6, margin=3)
        self.body = column(Panel(bar, "note"), gap=6)
        self.setLayout(self.body)
        self.table: TablePage | None = None

    def show_table(self, table: PracticeTable, amend: Callable[[Scene[Any]], Scene[Any]]) -> None:
        self.clear_table()
        page = game_ui(table.record.game.id).make_table_page(
            self._shell, table, TableOptions(practice=True, amend=amend)
        )
        page.actions_changed.connect(self._update_actions)
        self.table = page
        self.body.addWidget(page, 1)
        page.show()

    def clear_table(self) -> None:
        if table := self.table:
            self.table = None
            table.shut_down()
            table.hide()
            table.deleteLater()
            self._update_actions()

    def activate(self) -> None:
        if self.table:
            self.table.activate()

    def refresh(self) -> None:
        if self.table:
            self.table.refresh()

    def shut_down(self) -> None:
        if self.table:
            self.table.shut_down()

    def undo(self) -> None:
        if self.table:
            self.table.undo()

    def redo(self) -> None:
        if self.table:
            self.table.redo()

    def hint(self) -> None:
        if self.table:
            self.table.hint()

    def say(self, topic: Topic) -> None:
        if self.table:
            self.table.say(topic)

    def _update_actions(self) -> None:
        front = self.table or Page
        self.can_undo, self.can_redo = front.can_undo, front.can_redo
        self.can_hint, self.can_say = front.can_hint, front.can_say
        self.actions_changed.emit()
