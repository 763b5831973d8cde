"""Each game's own widgets, in a folder that `table/game_ui.py` names."""
