"""Dodge Dice on paper."""
