"""The few choices beside the preview."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from dicetrip.match.record import Record
from dicetrip.printing.catalog import PADS
from dicetrip.printing.output import local_paper
from dicetrip.printing.printout import Choices
from dicetrip.rules import GAMES
from dicetrip.rules.america.boards import BOARDS
from dicetrip.storage.settings import Settings
from dicetrip.ui.look import px
from dicetrip.ui.paper.job import INK_SAVING, PAPER, Job, blank_job, sheets_job


class Form(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, title: str, *, offers_picture: bool) -> None:
        super().__init__()
        self.title = title
        self.offers_picture = offers_picture
        self._settings = settings
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(px(8))
        self._rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def job(self) -> Job:
        raise NotImplementedError

    def _show_what_applies(self) -> None:
        raise NotImplementedError

    def _add_choice(self, label: str, items: Iterable[tuple[str, object]]) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(label.replace("&", ""))
        # A long name must not widen the dialog.
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for text, value in items:
            box.addItem(text, value)
        self._rows.addRow(label, box)
        return box

    def _finish(self) -> None:
        """Adds the choices that every sheet has, and starts to follow them all."""
        papers = [(self.tr("A4"), "a4"), (self.tr("Letter"), "letter")]
        self._paper = self._add_choice(self.tr("P&aper"), papers)
        self._paper.setCurrentIndex(self._paper.findData(self._settings[PAPER] or local_paper()))
        self._paper.currentIndexChanged.connect(self._remember_paper)
        ink = QCheckBox(self.tr("Save &ink: no colour or shading"))
        ink.setChecked(self._settings[INK_SAVING])
        ink.toggled.connect(self._remember_ink)
        self._rows.addRow(ink)
        for box in self.findChildren(QComboBox):
            box.currentIndexChanged.connect(self._follow)
        self._show_what_applies()

    def _remember_paper(self) -> None:
        self._settings[PAPER] = self._paper.currentData()

    def _remember_ink(self, saving: bool) -> None:
        self._settings[INK_SAVING] = saving
        self.changed.emit()

    def _follow(self) -> None:
        self._show_what_applies()
        self.changed.emit()


class SheetsForm(Form):
    def __init__(self, settings: Settings, record: Record, seat: int | None) -> None:
        super().__init__(settings, self.tr("Score sheet"), offers_picture=True)
        self._record = record
        layouts = [
            (self.tr("Up to four maps to a page"), 4),
            (self.tr("A page each"), 1),
            (self.tr("Only this player"), None),
        ]
        self._layout = self._add_choice(self.tr("&Layout"), layouts)
        self._player = self._add_choice(self.tr("Pla&yer"), ((n, None) for n in record.names))
        self._player.setCurrentIndex(seat or 0)
        self._finish()

    def job(self) -> Job:
        per_page = self._layout.currentData()
        choices = Choices(per_page) if per_page else Choices(seat=self._player.currentIndex())
        return sheets_job(self._settings, self._record, choices)

    def _show_what_applies(self) -> None:
        several_maps = PADS[self._record.game].has_maps and len(self._record.players) > 1
        self._rows.setRowVisible(self._layout, several_maps)
        self._rows.setRowVisible(self._player, self._layout.currentData() is None)


class BlankForm(Form):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, self.tr("Blank sheets"), offers_picture=False)
        self._game = self._add_choice(self.tr("&Game"), ((game.title, game.id) for game in PADS))
        self._board = self._add_choice(self.tr("&Board"), ((self.tr(b.title()), b) for b in BOARDS))
        counts = [(self.tr("One"), 1), (self.tr("Two"), 2), (self.tr("Four"), 4)]
        self._per_page = self._add_choice(self.tr("&Maps to a page"), counts)
        self._finish()

    def job(self) -> Job:
        choices = Choices(self._per_page.currentData(), board=self._board.currentData())
        return blank_job(self._settings, GAMES[self._game.currentData()], choices)

    def _show_what_applies(self) -> None:
        game = GAMES[self._game.currentData()]
        self._rows.setRowVisible(self._board, "board" in game.options)
        self._rows.setRowVisible(self._per_page, PADS[game].has_maps)
