"""What the page in a browser shows and says: its screens, as plain data."""
