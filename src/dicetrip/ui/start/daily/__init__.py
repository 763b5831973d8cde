"""The daily map's calendar, streak and results."""
