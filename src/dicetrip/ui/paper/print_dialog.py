"""The system's print dialog. On Linux that is Qt's own, which needs some help.

It puts back the printer's default paper whatever it was given, it ignores its own Color and
Grayscale buttons, it grows past the bottom of a small screen, and its Properties are taller.
"""

from PySide6.QtCore import QChildEvent, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from dicetrip.printing import cups
from dicetrip.printing.printer import USES_CUPS, choose_paper
from dicetrip.ui.kit.inputs import leave_wheel_to_scrolling
from dicetrip.ui.kit.screen import keep_on_screen, room_for

_ACCEPTED = "wasAccepted"


def print_dialog(parent: QWidget, printer: QPrinter, paper: QPageSize) -> QPrintDialog:
    """Once it is accepted, the printer has `paper`, unless the user has chosen another in it."""
    choose_paper(printer, paper)
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)
    # The dialog doesn't own its printer, yet uses it until it is deleted.
    dialog.destroyed.connect(lambda: printer)
    if USES_CUPS:
        dialog.installEventFilter(_Minder(dialog, paper))
    return dialog


class _Minder(QObject):
    def __init__(self, dialog: QPrintDialog, paper: QPageSize) -> None:
        super().__init__(dialog)
        self._dialog, self._paper = dialog, paper
        dialog.accepted.connect(self._restore_paper)
        dialog.accepted.connect(self._apply_color)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, lambda: keep_on_screen(self._dialog))
        elif isinstance(event, QChildEvent) and event.polished():
            properties = event.child()
            if isinstance(properties, QDialog) and properties.inherits("QPrintPropertiesDialog"):
                self._show_paper(properties)
                _scroll(properties)
                properties.accepted.connect(lambda: properties.setProperty(_ACCEPTED, True))
        return False

    def _show_paper(self, properties: QDialog) -> None:
        if sizes := properties.findChild(QComboBox, "pageSizeCombo"):
            for index in range(sizes.count()):
                size = sizes.itemData(index)
                if isinstance(size, QPageSize) and size.isEquivalentTo(self._paper):
                    sizes.setCurrentIndex(index)
                    return

    def _restore_paper(self) -> None:
        # Choosing another printer deletes the Properties, and with them what was chosen there.
        chosen = any(child.property(_ACCEPTED) for child in self._dialog.findChildren(QDialog))
        if not chosen:
            choose_paper(self._dialog.printer(), self._paper)

    def _apply_color(self) -> None:
        """While the buttons show the printer's default, its Properties decide."""
        printer, modes = self._dialog.printer(), QPrinter.ColorMode
        if button := self._dialog.findChild(QRadioButton, "grayscale"):
            gray = button.isChecked()
            mode = modes.GrayScale if gray else modes.Color
            if mode != QPrinterInfo(printer).defaultColorMode():
                printer.setColorMode(mode)
                cups.set_option(printer, "print-color-mode", "monochrome" if gray else "color")


def _scroll(properties: QDialog) -> None:
    """Its tabs scroll, and its buttons stay in sight."""
    layout, tabs = properties.layout(), properties.findChild(QWidget, "QPrintPropertiesWidget")
    excess = properties.sizeHint().height() - room_for(properties).height()
    if layout and tabs and excess > 0:
        area, wanted = QScrollArea(widgetResizable=True), tabs.sizeHint()
        layout.replaceWidget(tabs, area)
        area.setWidget(tabs)
        for box in (*tabs.findChildren(QComboBox), *tabs.findChildren(QAbstractSpinBox)):
            leave_wheel_to_scrolling(box)
        bar = area.verticalScrollBar().sizeHint().width()
        area.setMinimumSize(wanted.width() + bar, wanted.height() - excess)
    QTimer.singleShot(0, properties, lambda: keep_on_screen(properties))
