"""How everything looks just now: the theme, how large, and whether it moves."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QFont, QGuiApplication, QPixmapCache
from PySide6.QtWidgets import QApplication

from dicetrip.drawing.fonts import FAMILY, load_fonts
from dicetrip.ui.kit.look.style_sheet import frame_palette, palette, style_sheet
from dicetrip.ui.kit.look.themes import DARK, LIGHT

# The window that zoom 1 is designed for. A larger one gets larger controls, not more space.
_ROOM = QSize(1300, 700)
_ZOOM_STEPS = 8
_FINEST = 32
# With less room than this, in the design's units, pages rearrange themselves.
_COMPACT_BELOW = QSize(1180, 680)
SMALLEST = QSize(960, 500)
"""The room that every page fits into."""
TEXT_SIZES = range(-2, 13)
"""Steps of Larger Text and Smaller Text."""
# With Qt's 10 MiB, the dice and powers of a large window push each other out.
_KEPT_PICTURES_KIB = 32 * 1024

Length = int | tuple[int, int]
"""In the design's units. Of a pair, the second is for a compact window."""


class Look(QObject):
    """The application's theme and zoom. Widgets read the one `look`, and follow its signal."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = LIGHT
        self.zoom = 1.0
        self.compact = False
        self.animated = True
        self.full_names = False
        """Whether maps show their areas' names, in place of the codes."""
        self._window, self._text_size = _ROOM, 0
        self._choice = "system"
        self._styled = False

    def choose_theme(self, choice: str) -> None:
        """Switches to the theme "light", "dark" or "system"."""
        self._choice = choice
        self._follow_system(QGuiApplication.styleHints().colorScheme())

    def fit(self, window: QSize) -> None:
        self._window = window
        zoom = self.zoom_for(window, self._text_size)
        compact = _times(window, _COMPACT_BELOW) < zoom
        if (zoom, compact) != (self.zoom, self.compact):
            self.zoom, self.compact = zoom, compact
            if self._styled:
                self._apply_style()

    def choose_text_size(self, size: int) -> None:
        self._text_size = size
        self.fit(self._window)

    def choose_full_names(self, shown: bool) -> None:
        if shown != self.full_names:
            self.full_names = shown
            self.changed.emit()

    def zoom_for(self, window: QSize, text_size: int) -> float:
        """The zoom for a window of this size. Text grows only as far as everything still fits."""
        usual = max(1.0, int(_times(window, _ROOM) * _ZOOM_STEPS) / _ZOOM_STEPS)
        most = max(int(_times(window, SMALLEST) * _FINEST), 1) / _FINEST
        return min(usual + text_size / _ZOOM_STEPS, most)

    def pick(self, length: Length) -> int:
        """The length that holds now, if it is a pair for a roomy and a compact window."""
        return length[self.compact] if isinstance(length, tuple) else length

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        system_dark = scheme == Qt.ColorScheme.Dark
        dark = system_dark if self._choice == "system" else self._choice == "dark"
        theme = DARK if dark else LIGHT
        if theme is not self.theme or not self._styled:
            self.theme = theme
            self._apply_style()

    def _apply_style(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        if not self._styled:
            self._styled = True
            load_fonts()
            QPixmapCache.setCacheLimit(_KEPT_PICTURES_KIB)
            app.setFont(QFont(FAMILY, weight=QFont.Weight.DemiBold))
            app.styleHints().colorSchemeChanged.connect(self._follow_system)
        if app.platformName().startswith("wayland"):
            # Where the desktop draws no frames, Qt does, in the application's own colors.
            app.setPalette(frame_palette(self.theme))
            app.setPalette(palette(self.theme), "QWidget")  # type: ignore[arg-type]
        else:
            app.setPalette(palette(self.theme))
        app.setStyleSheet(style_sheet(self.theme, self.zoom, compact=self.compact))
        self.changed.emit()


look = Look()


def _times(window: QSize, room: QSize) -> float:
    return min(window.width() / room.width(), window.height() / room.height())


def px(length: float | Length) -> int:
    """A length of the design, at the present zoom."""
    return round((look.pick(length) if isinstance(length, tuple) else length) * look.zoom)
