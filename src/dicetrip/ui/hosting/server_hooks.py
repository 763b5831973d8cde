"""Does for the web server what takes Qt: the page's colors, work on threads, and score sheets."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor

from dicetrip.drawing.dice import PLASTICS
from dicetrip.match.outfits import COLORS
from dicetrip.match.record import Record
from dicetrip.net.downloads import SheetFiles
from dicetrip.present.presenter import Action
from dicetrip.storage.settings import Settings
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.look.themes import DARK, LIGHT, Theme


def colors() -> str:
    """Both themes, as a style sheet."""
    seats = {f"worn-{name}": color for name, color in COLORS.items()}
    dice = (
        _rule(f".{color}", {"body": body, "ink": ink, "side": QColor(body).darker(140).name()})
        for color, (body, ink) in PLASTICS.items()
    )
    dark = f"@media (prefers-color-scheme: dark) {{\n{_theme(DARK)}}}\n"
    return "".join([_rule(":root", seats), *dice, _theme(LIGHT), dark])


def _theme(theme: Theme) -> str:
    named = {**theme._asdict(), **{f"map_{k}": value for k, value in theme.map._asdict().items()}}
    plain = {name: value for name, value in named.items() if isinstance(value, str)}
    regions = (
        _rule(f".{color}", {"fill": fill, "lit": theme.lit_map.fills[color]})
        for color, fill in theme.map.fills.items()
    )
    return "".join([_rule(":root", plain), *regions])


def _rule(selector: str, colors: Mapping[str, str]) -> str:
    declared = "".join(f"--{name.replace('_', '-')}: {color}; " for name, color in colors.items())
    return f"{selector} {{ {declared}}}\n"


def think(parent: QObject, work: Callable[[], Action]) -> None:
    """Each piece of work has a task of its own, since several phones may ask at once."""
    task: BackgroundTask[Action] = BackgroundTask(parent, lambda action: action())
    task.ended.connect(task.deleteLater)
    task.start(work)


def draw_sheet(settings: Settings, record: Record, seat: int) -> SheetFiles:
    # Printing takes a while to load, and many tables never need it.
    from dicetrip.printing.job import sheets_job
    from dicetrip.printing.printout import PrintOptions

    job = sheets_job(settings, record, PrintOptions(seat=seat))
    pages = job.pages()
    return SheetFiles(job.file_name, pages.png(), pages.pdf())
