"""Every game that was played here, and what they add up to."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabBar, QWidget

from dicetrip.jobs import finish
from dicetrip.match.record import Player, Record
from dicetrip.storage.deletion import DAYS_KEPT, Trash
from dicetrip.storage.last_setup import usual_player
from dicetrip.ui.history.games import GamesTab
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.labels import ElidedLabel, Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.people import ask_to_delete_class, show_people
from dicetrip.ui.shell.catalog_watcher import CatalogWatcher, ReadingBar
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr, trn

if TYPE_CHECKING:
    from dicetrip.ui.history.actions import HistoryActions
    from dicetrip.ui.history.family import FamilyTab
    from dicetrip.ui.history.statistics import StatisticsTab
    from dicetrip.ui.history.versions import VersionQuestion

_DAMAGED_NAMED = 6


class HistoryPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._services = shell, shell.services
        self.title = tr("History")
        self._catalog = shell.services.catalog
        self._catalog.catch_up()
        self.watcher = CatalogWatcher(self, self._catalog, shell.services.people)
        self._trash = Trash(shell.services.games)
        self.erasing: BackgroundTask[None] = BackgroundTask(self, lambda _: self._show_state())

        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("Games or statistics"))
        self.tabs.addTab(tr("Games"))
        self.tabs.addTab(tr("Statistics"))
        self.tabs.addTab(tr("Family"))
        self.games = GamesTab(shell, self.watcher, self._import)
        self.statistics: StatisticsTab | None = None
        self.family: FamilyTab | None = None
        self._question: VersionQuestion | None = None
        self._boards = shell.services.boards
        self._body = column(self.games)
        self._export_all = Button(tr("Export all…"), lambda: self.history_actions.export(), "plain")
        top = row(
            Label(self.title, "title"),
            self.tabs,
            STRETCH,
            Button(tr("People…"), partial(show_people, shell), "plain"),
            Button(tr("Import…"), self._import, "plain"),
            self._export_all,
            gap=12,
        )
        self.setLayout(column(top, (self._body, 1), self._make_foot(), gap=8, margin=4))

        self.tabs.currentChanged.connect(self._show_tab)
        self.games.table.chosen_changed.connect(self._update_offers)
        self.games.table.deleted.connect(self._delete)
        self.games.details.corrections.done.connect(self._seat_given)
        self.games.details.delete_asked.connect(self._delete)
        self.games.details.export_asked.connect(
            lambda: self.history_actions.export(self.games.table.chosen)
        )
        self.watcher.checked.connect(self._show_state)
        self.watcher.checked.connect(self._ask_about_versions)
        self.watcher.checked.connect(self._erase_old)
        QShortcut(QKeySequence.StandardKey.Find, self, self._find)
        self._show_state()

    @cached_property
    def history_actions(self) -> "HistoryActions":
        from dicetrip.ui.history.actions import HistoryActions

        history_actions = HistoryActions(self, self._services, self.watcher)
        history_actions.done.connect(self._show_news)
        return history_actions

    def shown_record(self) -> tuple[Record, int | None] | None:
        details = self.games.details
        record = None if self.tabs.currentIndex() else details.printable
        return (record, details.seats.seat) if record else None

    def chosen_player(self) -> Player | None:
        tab = (None, self.statistics, self.family)[self.tabs.currentIndex()]
        player = tab.chosen if tab else super().chosen_player()
        return None if player and player.bot else player

    def whole_record(self) -> Record | None:
        return self.games.details.record

    def undo(self) -> None:
        self.history_actions.undo()

    def restore_from(self, before: Self) -> None:
        self.tabs.setCurrentIndex(before.tabs.currentIndex())

    def activate(self) -> None:
        self.games.take_focus()
        self.watcher.check()

    def shut_down(self) -> None:
        if "history_actions" in vars(self):
            self.history_actions.close()
        if self._question:
            self._question.ask_about([])
        self.erasing.cancel()
        self.watcher.close()

    def _seat_given(self, news: str, files: list[str]) -> None:
        finish(self._catalog.look_at(files))
        self.watcher.check()
        self._show_news(news, files)

    def _make_foot(self) -> Panel:
        self.news = ElidedLabel(role="strong")
        self._undo = Button(tr("Undo delete"), self.undo, "plain")
        kept = trn(
            "Deleted games are kept for {count} day.",
            "Deleted games are kept for {count} days.",
            DAYS_KEPT,
        )
        set_tooltip(self._undo, kept)
        self.damaged = Button("", self._explain_damage, "plain")
        self._reading = ReadingBar(self.watcher.checking, 260)
        self.news.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._for_games = Panel(row(self.games.details.who_played))
        buttons = (self._undo, self._for_games)
        return Panel(row(self.damaged, self._reading, (self.news, 1), *buttons, gap=12))

    def _show_tab(self, number: int) -> None:
        if number == 1 and self.statistics is None:
            from dicetrip.ui.history.statistics import StatisticsTab

            first = usual_player(self._services.settings, self._services.people)
            self.statistics = StatisticsTab(self._shell, self.watcher, first)
            self._add_tab(self.statistics)
        elif number == 2 and self.family is None:
            from dicetrip.ui.history.family import FamilyTab

            self.family = FamilyTab(self.watcher, partial(ask_to_delete_class, self, self._shell))
            self._add_tab(self.family)
        tabs: list[QWidget | None] = [self.games, self.statistics, self.family]
        shown = tabs.pop(number)
        self._for_games.setVisible(shown is self.games)
        self.tabs.setFocus()
        for tab in filter(None, tabs):
            tab.hide()
        if shown:
            shown.show()
        self._update_offers()

    def _add_tab(self, tab: "StatisticsTab | FamilyTab") -> None:
        self._body.addWidget(tab)
        # It was made last, but Tab should reach it where it stands.
        before: QWidget = self._export_all
        for control in tab.controls:
            self.setTabOrder(before, control)
            before = control

    def _find(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.games.filters.search.setFocus()
        self.games.filters.search.selectAll()

    def _erase_old(self) -> None:
        self.watcher.checked.disconnect(self._erase_old)
        self.erasing.start_in_slices(self._trash.erase_old())

    def _delete(self) -> None:
        if files := self.games.table.chosen:
            self.history_actions.delete(files)

    def _import(self) -> None:
        self.history_actions.choose_and_import()

    def _show_news(self, news: str, restored: list[str]) -> None:
        self.news.setText(news)
        announce(self, news)
        self._show_state()
        if restored:
            self.games.table.reveal(set(restored))
        if self.games.isVisible():
            self.games.take_focus()

    def _show_state(self) -> None:
        damaged = len(self._catalog.damaged())
        caption = trn("{count:,} file can't be read…", "{count:,} files can't be read…", damaged)
        self.damaged.set_caption(caption)
        self.damaged.setVisible(damaged > 0)
        kept = self._catalog.files(1) or self._trash.can_undo or self._boards.all()
        self._export_all.setEnabled(bool(kept))
        self.can_undo = self._trash.can_undo
        self._undo.setVisible(self.can_undo)
        self._update_offers()

    def _ask_about_versions(self) -> None:
        disputed = self._catalog.rivals()
        if disputed and self._question is None:
            from dicetrip.ui.history.versions import VersionQuestion

            self._question = VersionQuestion(self, self._services)
            self._question.answered.connect(self._version_chosen)
        if self._question:
            self._question.ask_about(disputed)

    def _version_chosen(self, file: str) -> None:
        finish(self._catalog.look_at([file]))
        self.watcher.check()
        self._show_news(tr("Your choice is saved."), [file])

    def _update_offers(self) -> None:
        view, has_moves = self.games.details.view, self.games.details.has_moves
        self.can_review = bool(view and has_moves and self.shown_record())
        self.actions_changed.emit()

    def _explain_damage(self) -> None:
        damaged = self._catalog.damaged()
        folder = self._services.games.folder
        lines = [tr("These were left as they are, in {folder}:", folder=folder)]
        lines += [
            f"{file}\n{self._catalog.fault_of(file) or ''}" for file in damaged[:_DAMAGED_NAMED]
        ]
        if more := damaged[_DAMAGED_NAMED:]:
            lines.append(trn("And {count:,} more.", "And {count:,} more.", len(more)))
        show_message(self, "\n\n".join(lines))
