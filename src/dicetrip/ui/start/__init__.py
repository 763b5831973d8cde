"""The first screen, and setting up a new game."""
