"""Rolling America and Dodge Dice for the desktop.

Every Python module here is private. The public surface is the command line, its JSON and the
record format.
"""

__version__ = "1.0.0"
