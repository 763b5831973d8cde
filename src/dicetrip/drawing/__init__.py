"""Artwork that screen and paper share."""
