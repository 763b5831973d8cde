"""A board's file and its one geometry, for the window, the page and the sheets. No Qt."""
