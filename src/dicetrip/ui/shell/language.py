"""The window's language: the one chosen in Preferences, or else the system's."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from dicetrip.drawing.language import local_language
from dicetrip.words import ENGLISH, Language, choose_language, language


def install_language(chosen: Language) -> None:
    """Qt has its own catalogs for its dialogs, standard buttons and keys' names."""
    before = language()
    choose_language(chosen)
    if before is not ENGLISH:
        QCoreApplication.removeTranslator(_qts_catalog(before.code))
    if chosen is not ENGLISH:
        QCoreApplication.installTranslator(_qts_catalog(chosen.code))


def install_chosen_language(code: str) -> None:
    """With no code, or one that has no catalog here, the system decides."""
    install_language(local_language(code))


@cache
def _qts_catalog(code: str) -> QTranslator:
    translator = QTranslator(QCoreApplication.instance())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator.load(QLocale(code), "qtbase", "_", folder)
    return translator
