"""What Dicetrip keeps on the user's disk. No Qt."""
