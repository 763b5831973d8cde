"""A game played back, step by step."""
