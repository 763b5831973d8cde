"""Rolling America on paper."""
