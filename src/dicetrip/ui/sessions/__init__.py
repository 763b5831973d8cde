"""Connects a table on screen to its match, its bots and its saves."""
