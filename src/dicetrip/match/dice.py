"""Dice that depend only on the seed and the roll's number."""

import os

from dicetrip.rules.game import Chance

LAST_DEAL = 999_999_999
SECRET_SEEDS = range(1 << 62, 1 << 63)


def new_seed() -> int:
    """A seed short enough to pass on as a deal number."""
    return int.from_bytes(os.urandom(8)) % LAST_DEAL + 1


def new_secret_seed() -> int:
    """A seed for a table with guests, who could find a deal number by trying them all."""
    return SECRET_SEEDS.start + int.from_bytes(os.urandom(8)) % SECRET_SEEDS.start


def chance_for(seed: int, roll: int) -> Chance:
    """The draws of one roll, counted from 0.

    They are the digits of SHA-256 of "seed:roll", so no Python version can change them, and
    they must never change: saved games and numbered deals rely on them.
    """
    import hashlib  # It loads OpenSSL, which starting up doesn't need.

    digits = int.from_bytes(hashlib.sha256(f"{seed}:{roll}".encode()).digest())

    def draw(sides: int) -> int:
        nonlocal digits
        digits, face = divmod(digits, sides)
        return face

    return draw
