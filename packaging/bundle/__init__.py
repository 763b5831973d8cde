"""Builds the packages for the system that it runs on."""

import platform
from pathlib import Path

from dicetrip import __version__

RECIPES = Path(__file__).resolve().parents[1]
ROOT = RECIPES.parent
BUILD = ROOT / "build" / "bundle"
FROZEN = BUILD / "frozen"
DIST = ROOT / "dist"

VERSION = __version__
# An application id must be a reversed domain name, and the project has no domain.
APP_ID = "org.example.dicetrip"


class BundleError(Exception):
    """Its message tells the builder what to do."""


def package_name(system: str) -> str:
    return f"dicetrip-{VERSION}-{system}-{platform.machine().lower()}"
