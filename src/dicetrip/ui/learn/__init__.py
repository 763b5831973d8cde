"""Learning the games: help, guided games, reviews and practice."""
