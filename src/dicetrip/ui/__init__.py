"""The window. Views ask the rules; they decide nothing."""
