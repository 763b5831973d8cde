"""The settings that the menus offer."""

from dicetrip.storage.settings import Setting, choice

THEME = choice("theme", "system", "light", "dark")
ANIMATIONS = Setting("animations", True)
BOT_PACE = choice("bot_pace", "normal", "fast", "slow", "step")
SHOW_ALLOWED = Setting("show_allowed", False)
SHOW_DEAD_ENDS = Setting("show_dead_ends", False)
SHOW_PREVIEW = Setting("show_preview", False)
SHOW_ODDS = Setting("show_odds", False)
