"""Learning the games: help, guided games, replays, reviews and practice."""
