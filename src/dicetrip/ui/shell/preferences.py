"""The settings that the menus offer."""

from dicetrip.storage.settings import Setting, Settings, choice
from dicetrip.ui.kit.look import TEXT_SIZES, look
from dicetrip.ui.kit.sound import GAINS, sound

THEME = choice("theme", "system", "light", "dark")
LANGUAGE = Setting("language", "")
"""A catalog's tag, or nothing for the system's."""
ANIMATIONS = Setting("animations", True)
MUTED = Setting("muted", False)
VOLUME = choice("volume", *GAINS)
TEXT_SIZE = Setting("text_size", 0, TEXT_SIZES.__contains__)
BOT_PACE = choice("bot_pace", "normal", "fast", "slow", "step")
SHOW_ALLOWED = Setting("show_allowed", False)
SHOW_DEAD_ENDS = Setting("show_dead_ends", False)
SHOW_PREVIEW = Setting("show_preview", False)
SHOW_ODDS = Setting("show_odds", False)
TUTOR = Setting("tutor", False)


def apply_preferences(settings: Settings) -> None:
    """Gives the window the look and the sound that the settings ask for."""
    look.animated = settings[ANIMATIONS]
    sound().gain = 0 if settings[MUTED] else GAINS[settings[VOLUME]]
    look.choose_text_size(settings[TEXT_SIZE])
    look.choose_theme(settings[THEME])
