"""Where the user's files are."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs


class Home(NamedTuple):
    data: Path
    config: Path
    logs: Path

    @classmethod
    def at(cls, folder: Path) -> "Home":
        return cls(folder, folder, folder / "logs")

    @classmethod
    def find(cls) -> "Home":
        if folder := os.environ.get("DICETRIP_HOME"):
            return cls.at(Path(folder).expanduser().absolute())
        folders = platformdirs.PlatformDirs("dicetrip", appauthor=False)
        return cls(folders.user_data_path, folders.user_config_path, folders.user_log_path)
