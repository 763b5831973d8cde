"""Data folders, and what travels between them."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from dicetrip.jobs import finish
from dicetrip.match.writing import write_bytes
from dicetrip.storage.copies import versions_of
from dicetrip.storage.exporting import export_games
from dicetrip.storage.home import Home
from dicetrip.storage.importing import import_file
from dicetrip.storage.user_data import UserData


def user_at(folder):
    return UserData.read(Home.at(folder))


def export_from(games, chosen=None):
    return finish(export_games(user_at(games.data), chosen)).data


def import_into(games, path):
    return finish(import_file(user_at(games.data), path))


def versions_in(games):
    """Every game that is listed, read from the files alone."""
    origins = games.read_by_origin(games.names()).values()
    return [version for copies in origins for version in versions_of(copies)]


def zipped(members, method=ZIP_DEFLATED, **manifest):
    packed = io.BytesIO()
    fields = {"format": "dicetrip-history", "version": 1, "games": len(members)} | manifest
    with ZipFile(packed, "w", method) as archive:
        archive.writestr("history.json", json.dumps(fields))
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def archive_of(*records, **manifest):
    members = {f"games/{n}.dicetrip": write_bytes(record) for n, record in enumerate(records)}
    return zipped(members, **manifest)
