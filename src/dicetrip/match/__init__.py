"""A game in progress, and its record. No Qt."""
