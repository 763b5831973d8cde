"""Reads Natural Earth's outlines from `world_map.gpkg`, the GeoPackage that QGIS ships."""

import sqlite3
from contextlib import closing
from pathlib import Path

import shapely

from dicetrip.boards.making.polygons import Outline, polygonal

_HEADER = 8
_ENVELOPES = (0, 32, 48, 48, 64)
"""In bytes, by the kind that a geometry's flags name."""


def read_outlines(path: Path, table: str, key: str) -> dict[str, Outline]:
    """In degrees, by a column's value. Rows that share a value are united."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as package:
        rows = package.execute(f"SELECT {key}, geom FROM {table}").fetchall()
    parts: dict[str, list[Outline]] = {}
    for name, blob in rows:
        start = _HEADER + _ENVELOPES[blob[3] >> 1 & 7]
        parts.setdefault(name, []).append(polygonal(shapely.from_wkb(blob[start:])))
    return {name: shapely.union_all(own) for name, own in parts.items()}
