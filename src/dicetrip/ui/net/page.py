"""A page that stays for a whole evening at a shared table, while lobbies and games come and go."""

from typing import TYPE_CHECKING

from dicetrip.match.record import Record
from dicetrip.ui.face import face_of
from dicetrip.ui.net.strip import Strip
from dicetrip.ui.page import Page
from dicetrip.ui.sessions.session import Session
from dicetrip.ui.table.page import TablePage
from dicetrip.ui.widgets.layouts import column

if TYPE_CHECKING:
    from dicetrip.ui.window import MainWindow


class NetworkPage(Page):
    """The menus reach the page inside it, which knows nothing of the network."""

    def __init__(self, window: "MainWindow", title: str, strip: Strip) -> None:
        super().__init__()
        self.main_window, self.title, self.strip = window, title, strip
        self.inner = Page()
        self._column = column(strip, (self.inner, 1), gap=4)
        self.setLayout(self._column)

    @property
    def table(self) -> TablePage | None:
        return self.inner if isinstance(self.inner, TablePage) else None

    def leaving_question(self) -> str:
        raise NotImplementedError

    def show_game(self, session: Session) -> None:
        self.show_inner(face_of(session.record.game.id).make_table(self.main_window, session))

    def show_inner(self, page: Page) -> None:
        old, self.inner = self.inner, page
        old.leave()
        self._column.replaceWidget(old, page)
        old.hide()
        old.deleteLater()
        self.strip.setVisible(self.table is not None)
        page.offers_changed.connect(self._pass_on_offers)
        page.show()
        if self.isVisible():
            page.arrive()
        self._pass_on_offers()

    def shown_record(self) -> tuple[Record, int | None] | None:
        return self.inner.shown_record()

    def whole_record(self) -> Record | None:
        return self.inner.whole_record()

    def undo(self) -> None:
        self.inner.undo()

    def redo(self) -> None:
        self.inner.redo()

    def hint(self) -> None:
        self.inner.hint()

    def arrive(self) -> None:
        self.main_window.leaving_question = self.leaving_question
        self.inner.arrive()

    def refresh(self) -> None:
        self.inner.refresh()

    def leave(self) -> None:
        self.main_window.leaving_question = None
        self.inner.leave()

    def _pass_on_offers(self) -> None:
        inner = self.inner
        self.can_undo, self.can_redo = inner.can_undo, inner.can_redo
        self.can_hint, self.can_review = inner.can_hint, inner.can_review
        self.offers_changed.emit()
