"""The review of a game: its steps, and what the coach makes of them."""
