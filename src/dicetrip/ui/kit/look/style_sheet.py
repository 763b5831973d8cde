"""The style sheet and palettes that give Qt's own widgets a theme."""

import re
from string import Template

from PySide6.QtGui import QColor, QPalette

from dicetrip.drawing.fonts import FAMILY
from dicetrip.resources import resource
from dicetrip.ui.kit.look.themes import DARK, Theme

_Role = QPalette.ColorRole


def style_sheet(theme: Theme, zoom: float, *, compact: bool) -> str:
    sheet = resource("style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)\|(\d+)px", lambda found: f"{found[1 + compact]}px", sheet)
    sheet = re.sub(r"(\d+)px", lambda found: f"{max(int(int(found[1]) * zoom), 1)}px", sheet)
    icons = resource("icons").as_posix().replace('"', r"\"")
    return Template(sheet).substitute(theme._asdict(), icons=icons, family=FAMILY)


def palette(theme: Theme) -> QPalette:
    made = QPalette(QColor(theme.card), QColor(theme.window))
    for color, roles in (
        (theme.text, (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)),
        (theme.card, (_Role.Base, _Role.ToolTipBase)),
        (theme.sunken, (_Role.AlternateBase,)),
        (theme.quiet, (_Role.PlaceholderText,)),
        (theme.primary, (_Role.Highlight, _Role.Accent)),
        (theme.on_primary, (_Role.HighlightedText,)),
        (theme.focus, (_Role.Link, _Role.LinkVisited)),
    ):
        for role in roles:
            made.setColor(role, QColor(color))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        made.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.outline))
    return made


def frame_palette(theme: Theme) -> QPalette:
    """The palette for title bars and borders, which must part a dialog from the window behind."""
    made = palette(theme)
    made.setColor(_Role.Window, QColor(theme.outline))
    made.setColor(_Role.WindowText, QColor(DARK.window))
    return made
