"""Widgets and helpers that every screen shares, and that know no feature."""
