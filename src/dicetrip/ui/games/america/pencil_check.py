"""The end-of-game check of a map that was played in pencil."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QListView

from dicetrip.present.america.scene import Check, MistakeRow
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.table.offers import OfferHandler
from dicetrip.words import tr


class PencilCheckPanel(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__(role="card", height=(136, 96))
        self._take = take
        self.model: RowsModel[MistakeRow] = RowsModel(self)
        self.title = Label(role="strong")
        self.list = QListView()
        self.list.setAccessibleName(tr("Mistakes"))
        self.list.setModel(self.model)
        self.list.selectionModel().currentChanged.connect(self._point_out)
        self.setLayout(column(self.title, self.list, gap=2, margin=8))
        self.hide()

    def show_check(self, check: Check | None) -> None:
        if check:
            self.title.setText(check.title)
            self.model.set_rows(check.mistakes)
            self.list.setVisible(bool(check.mistakes))
        self.setVisible(check is not None)

    def _point_out(self, index: QModelIndex) -> None:
        if index.isValid():
            self._take(self.model.rows[index.row()].offer)
