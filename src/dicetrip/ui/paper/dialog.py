"""The preview, its choices, and the buttons that print or save it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from dicetrip.printing.printer import has_printer
from dicetrip.storage.settings import Settings
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.screen import keep_on_screen, room_for
from dicetrip.ui.paper import sending
from dicetrip.ui.paper.forms import PrintForm
from dicetrip.ui.paper.preview import Preview
from dicetrip.words import tr


class PaperDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, form: PrintForm) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(form.title)
        self._settings = settings
        self._form = form
        self._preview = Preview(form.job())
        form.changed.connect(self._refresh)

        side = column(Label(form.title, "title"), form, STRETCH, gap=8)
        can_print = has_printer()
        if not can_print:
            note = tr("No printer was found. You can save a PDF and print it elsewhere.")
            side.addWidget(Label(note, "quiet", wrap=True))
        buttons = self._buttons(can_print)
        *ways, close = buttons
        for button in ways[:-1]:
            side.addWidget(button)
        side.addLayout(row((ways[-1], 1), close, gap=8))
        pages = self._covered() if form.confidential else self._preview
        self.setLayout(row((pages, 1), Panel(side, width=340), gap=20, margin=18))
        buttons[0].setDefault(True)
        buttons[0].setFocus()
        self.resize(QSize(px(1160), px(660)).boundedTo(room_for(parent)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        keep_on_screen(self)

    def _covered(self) -> QWidget:
        """The preview, behind a note that one press takes away."""

        def uncover() -> None:
            pages.setCurrentWidget(self._preview)

        note = Label(tr("These pages show everyone's place."), "heading", wrap=True)
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        show = Button(tr("Show the pages"), uncover, "plain")
        show.setAutoDefault(False)
        pages = QStackedWidget()
        pages.addWidget(card(STRETCH, note, row(STRETCH, show, STRETCH), STRETCH))
        pages.addWidget(self._preview)
        return pages

    def _buttons(self, can_print: bool) -> list[Button]:
        """The likeliest first."""
        ways = [(tr("Print…"), self._print), (tr("Save as PDF…"), self.save_pdf)]
        if not can_print:
            ways.reverse()
        if self._form.offers_picture:
            ways.append((tr("Save as picture…"), self._save_picture))
        first, *others = ways
        others.append((tr("Close"), self.reject))
        return [Button(*first, "primary"), *(Button(*way, "plain") for way in others)]

    def _refresh(self) -> None:
        self._preview.show_job(self._form.job())

    def _print(self) -> None:
        sending.to_printer(self, self._form.job())

    def save_pdf(self) -> None:
        sending.to_file(self, self._settings, self._form.job(), sending.PDF)

    def _save_picture(self) -> None:
        sending.to_file(self, self._settings, self._form.job(), sending.PICTURE)
