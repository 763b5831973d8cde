"""Asks for files, starting in the folder that was used last."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from dicetrip.match.reading import SUFFIX
from dicetrip.rules.boards import SUFFIX as BOARD_SUFFIX
from dicetrip.storage.naming import with_extension
from dicetrip.storage.settings import Setting, Settings
from dicetrip.ui.kit.dialogs import question_box
from dicetrip.ui.kit.flow import accepted
from dicetrip.words import Phrase, tr

GAMES_FOLDER = Setting("games_folder", "")
PAPER_FOLDER = Setting("paper_folder", "")


class FileType(NamedTuple):
    extension: str
    name: Phrase
    folder: Setting[str]


GAME = FileType(SUFFIX, Phrase("Dicetrip games"), GAMES_FOLDER)
HISTORY = FileType(".zip", Phrase("Dicetrip histories"), GAMES_FOLDER)
BOARD = FileType(BOARD_SUFFIX, Phrase("Dicetrip boards"), GAMES_FOLDER)
PDF = FileType(".pdf", Phrase("PDF documents"), PAPER_FOLDER)
PICTURE = FileType(".png", Phrase("PNG pictures"), PAPER_FOLDER)


async def choose_games(parent: QWidget, settings: Settings, title: str) -> Path:
    """Asks for a game or a history."""
    kinds = tr("Dicetrip games and histories")
    return await choose_source(parent, settings, title, kinds, (GAME.extension, HISTORY.extension))


async def choose_source(
    parent: QWidget, settings: Settings, title: str, kinds: str, extensions: Iterable[str]
) -> Path:
    """Asks for a file to read."""
    shown = f"{kinds} (*{' *'.join(extensions)})"
    dialog = _dialog(parent, settings[GAMES_FOLDER], title, shown)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return await _chosen_file(dialog, settings, GAMES_FOLDER)


async def choose_target(
    parent: QWidget, settings: Settings, title: str, kind: FileType, stem: str
) -> Path:
    """Asks where to write a file, and suggests a name."""
    dialog = _dialog(parent, settings[kind.folder], title, f"{kind.name} (*{kind.extension})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind.extension)
    dialog.selectFile(stem + kind.extension)
    typed = await _chosen_file(dialog, settings, kind.folder)
    path = with_extension(typed, kind.extension)
    # The dialog has asked only about the name as it was typed.
    if path != typed and QDir().exists(str(path)):
        question = tr("{name} already exists. Replace it?", name=path.name)
        await accepted(question_box(parent, question, tr("Replace")))
    return path


def usual_folder(last: str = "") -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(next((f for f in (last, documents) if f and QDir(f).exists()), QDir.homePath()))


def _dialog(parent: QWidget, folder: str, title: str, shown: str) -> QFileDialog:
    filters = ";;".join((shown, tr("All files") + " (*)"))
    dialog = QFileDialog(parent, title, str(usual_folder(folder)), filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


async def _chosen_file(dialog: QFileDialog, settings: Settings, folder: Setting[str]) -> Path:
    await accepted(dialog)
    path = Path(dialog.selectedFiles()[0])
    settings[folder] = str(path.parent)
    return path
