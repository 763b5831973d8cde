"""Asks for files, starting in the folder that was used last."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from dicetrip.match.reading import SUFFIX
from dicetrip.storage.naming import with_extension
from dicetrip.storage.settings import Setting, Settings
from dicetrip.ui.kit.dialogs import ask
from dicetrip.words import Phrase, tr

GAMES_FOLDER = Setting("games_folder", "")
PAPER_FOLDER = Setting("paper_folder", "")


class FileType(NamedTuple):
    extension: str
    name: Phrase
    folder: Setting[str]


GAME = FileType(SUFFIX, Phrase("Dicetrip games"), GAMES_FOLDER)
HISTORY = FileType(".zip", Phrase("Dicetrip histories"), GAMES_FOLDER)
PDF = FileType(".pdf", Phrase("PDF documents"), PAPER_FOLDER)
PICTURE = FileType(".png", Phrase("PNG pictures"), PAPER_FOLDER)


def choose_games(
    parent: QWidget, settings: Settings, title: str, then: Callable[[Path], object]
) -> None:
    """Asks for a game or a history."""
    name = tr("Dicetrip games and histories")
    shown = f"{name} (*{GAME.extension} *{HISTORY.extension})"
    dialog = _dialog(parent, settings, GAMES_FOLDER, title, shown, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_target(
    parent: QWidget,
    settings: Settings,
    title: str,
    kind: FileType,
    stem: str,
    then: Callable[[Path], object],
) -> None:
    """Asks where to write a file, and suggests a name."""

    def chosen(typed: Path) -> None:
        path = with_extension(typed, kind.extension)
        # The dialog has asked only about the name as it was typed.
        if path != typed and QDir().exists(str(path)):
            question = tr("{name} already exists. Replace it?", name=path.name)
            ask(parent, question, tr("Replace"), lambda: then(path))
        else:
            then(path)

    shown = f"{kind.name} (*{kind.extension})"
    dialog = _dialog(parent, settings, kind.folder, title, shown, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind.extension)
    dialog.selectFile(stem + kind.extension)
    dialog.open()


def usual_folder(last: str = "") -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(next((f for f in (last, documents) if f and QDir(f).exists()), QDir.homePath()))


def _dialog(
    parent: QWidget,
    settings: Settings,
    folder: Setting[str],
    title: str,
    shown: str,
    then: Callable[[Path], object],
) -> QFileDialog:
    def chosen(name: str) -> None:
        settings[folder] = str(Path(name).parent)
        then(Path(name))

    filters = ";;".join((shown, tr("All files") + " (*)"))
    dialog = QFileDialog(parent, title, str(usual_folder(settings[folder])), filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Once it has closed, so that the next dialog doesn't open beneath it.
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
    return dialog
