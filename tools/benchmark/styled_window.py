"""The launch's baseline: a window with a font, a style sheet, widgets and a painting.

It is about the least that a good-looking PySide window costs. Whatever is added here flatters
Dicetrip. Its argument is the folder of fonts.
"""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QMainWindow, QPushButton, QWidget

_STYLE = """
QPushButton { border-radius: 8px; background: #185; color: white; padding: 8px }
QLabel { font-weight: 700 }
"""
_ROWS = 12


class Painting(QWidget):
    def paintEvent(self, event: object) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.SolidLine)
        painter.setBrush(QColor("orange"))
        for n in range(50):
            painter.drawEllipse(n * 20, n * 5, 90, 90)
            painter.drawText(n * 20, n * 5, "TX")


def main(fonts: Path) -> None:
    app, window = QApplication([]), QMainWindow()
    for font in fonts.glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(font))
    app.setFont(QFont("Nunito", 12))
    app.setStyleSheet(_STYLE)
    for title in ("Game", "Move", "View", "Help"):
        window.menuBar().addMenu(title)
    window.setCentralWidget(middle := QWidget())
    grid = QGridLayout(middle)
    for row in range(_ROWS):
        grid.addWidget(QPushButton(f"Button {row}"), row, 0)
        grid.addWidget(QLabel(f"Label {row}"), row, 1)
    grid.addWidget(Painting(), 0, 2, _ROWS, 1)
    grid.setColumnStretch(2, 1)
    window.resize(1366, 768)
    window.show()
    app.exec()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
