"""The user's preferences, and how they take effect."""

import os
import sys
from typing import Any

from dicetrip.storage.settings import Setting, Settings, choice
from dicetrip.ui.kit.look import TEXT_SIZES, look
from dicetrip.ui.kit.sound import GAINS, sound
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr

THEME = choice("theme", "system", "light", "dark")
LANGUAGE = Setting("language", "")
"""A catalog's tag, or nothing for the system's."""
ANIMATIONS = Setting("animations", True)
MUTED = Setting("muted", False)
MUTE_KEY = "Ctrl+Shift+M"  # On macOS, Ctrl+M minimizes the window.
VOLUME = choice("volume", *GAINS)
TEXT_SIZE = Setting("text_size", 0, TEXT_SIZES.__contains__)
BOT_PACE = choice("bot_pace", "normal", "fast", "slow", "step")
SHOW_NAMES = Setting("show_names", False)
SHOW_DETAILS = Setting("show_details", False)


def apply_preferences(settings: Settings) -> None:
    """Gives the window the look and the sound that the settings ask for."""
    look.animated = settings[ANIMATIONS]
    sound().gain = 0 if settings[MUTED] else GAINS[settings[VOLUME]]
    look.choose_text_size(settings[TEXT_SIZE])
    look.choose_full_names(settings[SHOW_NAMES])
    look.choose_theme(settings[THEME])


def change(shell: Shell, setting: Setting[Any], value: object) -> None:
    """Stores a preference, and has the window and its pages follow it."""
    shell.services.settings[setting] = value
    apply_preferences(shell.services.settings)
    shell.pages.preferences_changed.emit()


def on_kde() -> bool:
    return "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "").split(":")


def command_title() -> str:
    """Returns what this system calls the command that opens a program's preferences."""
    if sys.platform in ("win32", "darwin"):
        return tr("Se&ttings…")
    return tr("&Configure Dicetrip…") if on_kde() else tr("Pre&ferences…")
