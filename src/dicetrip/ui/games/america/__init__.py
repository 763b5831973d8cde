"""Rolling America on screen."""
