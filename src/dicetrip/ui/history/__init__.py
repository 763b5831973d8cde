"""The history of games, their replay, statistics, and numbered deals."""
