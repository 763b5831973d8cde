"""Dodge Dice on screen."""
