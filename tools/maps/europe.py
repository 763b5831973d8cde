"""Converts Natural Earth's countries to the Europe board: `python -m tools.maps.europe GPKG`."""

import argparse
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import affinity

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import HEIGHT, WIDTH, Geometry, Line, Point, Shape
from dicetrip.boards.making.polygons import Outline, largest_part, polygonal, rings_of
from dicetrip.rules.boards import Shipping
from tools.maps.board import areas_in, called_out, drawn_borders, ship, with_label
from tools.maps.natural_earth import read_outlines

CREDIT = "Boundaries: Natural Earth, in the public domain, with changes (see README.md)."
NAMES = {
    "AL": "Albania", "AT": "Austria", "BA": "Bosnia and Herzegovina", "BE": "Belgium",
    "BG": "Bulgaria", "BY": "Belarus", "CH": "Switzerland", "CY": "Cyprus", "CZ": "Czechia",
    "DE": "Germany", "DK": "Denmark", "EE": "Estonia", "ES": "Spain", "FI": "Finland",
    "FR": "France", "GB": "United Kingdom", "GR": "Greece", "HR": "Croatia", "HU": "Hungary",
    "IE": "Ireland", "IS": "Iceland", "IT": "Italy", "LT": "Lithuania", "LU": "Luxembourg",
    "LV": "Latvia", "MD": "Moldova", "ME": "Montenegro", "MK": "North Macedonia", "MT": "Malta",
    "NL": "Netherlands", "NO": "Norway", "PL": "Poland", "PT": "Portugal", "RO": "Romania",
    "RS": "Serbia", "RU": "Russia", "SE": "Sweden", "SI": "Slovenia", "SK": "Slovakia",
    "TR": "Türkiye", "UA": "Ukraine", "XK": "Kosovo",
}  # fmt: skip
REGIONS = {
    "blue": "EE FI IS LT LV NO SE",
    "orange": "BE ES FR GB IE NL PT",
    "green": "AT CH CZ DE DK LU PL",
    "yellow": "BY HU MD RO RU SK UA",
    "purple": "BA HR IT ME MT RS SI",
    "red": "AL BG CY GR MK TR XK",
}
# Too small to draw: each one's land is painted as its neighbor's, so that it leaves no hole.
SPECKS = {"AD": "ES", "LI": "CH", "MC": "FR", "SM": "IT"}

MIDDLE = (15, 50)
# From kilometers east and south of MIDDLE to the board.
ACROSS = ((-2250, 20), (-900, 268), (0, 490), (900, 738), (1900, 898), (2600, 982))
DOWN = ((-2370, 14), (-1050, 148), (-300, 258), (0, 312), (550, 452), (1000, 536), (1650, 620))
# Each magnifies the land around a place: degrees east and north, by how much, and how far in units.
LENSES = (
    (20.2, 42.6, 0.42, 62),
    (19.9, 42.7, 0.5, 24),
    (21.3, 42.2, 0.36, 28),
    (19.3, 48.8, 0.3, 26),
    (14.9, 46.0, 0.55, 28),
    (4.9, 51.0, 0.55, 40),
    (6.1, 49.8, 0.35, 14),
    (28.5, 47.2, 0.45, 28),
    (24.5, 57.6, 0.28, 50),
    (9.3, 56.0, 0.3, 26),
    (8.2, 46.8, 0.2, 28),
    (-8.2, 39.8, 0.25, 32),
)
# Islands that are enlarged, and moved by this many units.
ISLANDS = {"IS": ((1.2, 1.6), (110, 20)), "MT": ((3.5, 4), (-30, 2)), "CY": ((1.6, 1.6), (-8, 18))}
FRAME = shapely.box(48, 48, WIDTH - 56, HEIGHT).buffer(40, quad_segs=1)
"""Russia ends here."""
INLET = 1.6
SMALLEST_ISLAND = 90
DETAIL = 4.2
RADIUS, TAG_SIZE = 18, 11

# Each dashed line's ends lie on the coasts nearest to these places.
LINKS = {
    ("FR", "GB"): ((0.3, 49.8), (-1, 50.8)),
    ("DK", "SE"): ((10.5, 57.2), (12.2, 57.2)),
    ("EE", "FI"): ((24.2, 59.3), (26.2, 60.4)),
    ("IS", "NO"): ((2, 63.5), (5, 62)),
    ("IT", "MT"): ((14, 37.1), (14, 37.1)),
    ("CY", "TR"): ((32.8, 36), (32.8, 36)),
}
# The box's top left corner.
CALLOUTS: dict[str, Point] = {"CY": (890, 592), "LU": (112, 354), "MT": (352, 590)}


def read_countries(path: Path) -> dict[str, Outline]:
    """Natural Earth draws who holds the land. These are the recognized borders."""
    countries = read_outlines(path, "countries", "iso_a2")
    parts = read_outlines(path, "states_provinces", "name")
    crimea = parts["Crimea"] | parts["Sevastopol"]
    countries["UA"] |= crimea
    # With a margin, which keeps the Kerch Strait open.
    countries["RU"] = polygonal(countries["RU"] - crimea.buffer(0.55))
    # The whole island is Cyprus, across the buffer zone and the British bases.
    countries["CY"] = (countries["CY"] | parts["Northern Cyprus"]).buffer(0.12).buffer(-0.12)
    for speck, neighbor in SPECKS.items():
        countries[neighbor] |= countries[speck]
    return countries


def to_board(degrees: ArrayLike) -> NDArray[np.float64]:
    """Projects places, and gives the small countries more than their share of the room."""
    points = _projected(np.vstack([np.array(LENSES)[:, :2], degrees]))
    for number, (*_, strength, reach) in enumerate(LENSES):
        arms = points - points[number]
        points += arms * strength * np.exp(-(arms**2).sum(axis=1, keepdims=True) / (2 * reach**2))
    return points[len(LENSES) :]


def _projected(degrees: NDArray[np.float64]) -> NDArray[np.float64]:
    """Lambert's azimuthal projection, stretched to fill the board."""
    east, north = np.radians(degrees - (MIDDLE[0], 0)).T
    sine, cosine = np.sin(np.radians(MIDDLE[1])), np.cos(np.radians(MIDDLE[1]))
    reach = 6371 * np.sqrt(2 / (1 + sine * np.sin(north) + cosine * np.cos(north) * np.cos(east)))
    x = reach * np.cos(north) * np.sin(east)
    y = reach * (sine * np.cos(north) * np.cos(east) - cosine * np.sin(north))
    return np.column_stack([_stretched(x, ACROSS), _stretched(y, DOWN)])


def _stretched(values: NDArray[np.float64], stops: Line) -> NDArray[np.float64]:
    """Between the stops, with the bends smoothed. Beyond them, as at the ends."""
    kilometers, units = np.array(stops, float).T
    kilometers, units = (
        np.r_[s[0] - 9 * (s[1] - s[0]), s, s[-1] + 9 * (s[-1] - s[-2])] for s in (kilometers, units)
    )
    return np.asarray(np.mean([np.interp(values + d, kilometers, units) for d in _BLUR], axis=0))


_BLUR = np.linspace(-150, 150, 13)


def drawn(countries: dict[str, Outline]) -> dict[str, Outline]:
    """The countries on the board, with calm coasts and borders that match."""
    window = shapely.box(-26, 34, 75, 71.5)
    land = {
        code: polygonal(shapely.transform(countries[code] & window, to_board)) for code in NAMES
    }
    for code, (zoom, shift) in ISLANDS.items():
        land[code] = affinity.translate(affinity.scale(land[code], *zoom), *shift)
    everything = shapely.union_all([*land.values()])
    calm = []
    for outline in land.values():
        inlets = polygonal(outline.buffer(INLET).buffer(-INLET) - everything)
        calm.append(_without_specks(polygonal((outline | inlets) & FRAME)))
    cleaned = shapely.coverage_clean(np.array(calm, object), gap_width=2)
    return dict(zip(NAMES, shapely.coverage_simplify(cleaned, DETAIL), strict=True))


def link(countries: dict[str, Outline], codes: tuple[str, str]) -> Line:
    places = shapely.points(to_board(LINKS[codes]))
    ways = shapely.shortest_line([countries[code].boundary for code in codes], places)
    return [way.coords[0] for way in ways]


def _without_specks(outline: Outline) -> Outline:
    least = min(SMALLEST_ISLAND, largest_part(outline).area)
    parts = [part for part in shapely.get_parts(outline) if part.area >= least]
    return shapely.MultiPolygon([shapely.Polygon(part.exterior) for part in parts])


def labeled(code: str, outline: Outline) -> Shape:
    if code in CALLOUTS:
        x, y = shapely.maximum_inscribed_circle(largest_part(outline)).coords[0]
        return called_out(rings_of(outline), CALLOUTS[code], (x, y))
    return with_label(rings_of(outline), RADIUS, TAG_SIZE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpkg", type=Path, help="world_map.gpkg of QGIS 3.22")
    countries = drawn(read_countries(parser.parse_args().gpkg))
    geometry = Geometry(
        {code: labeled(code, outline) for code, outline in countries.items()},
        links=[link(countries, codes) for codes in LINKS],
        waves=((40, 180), (30, 400), (320, 190), (400, 70), (250, 560), (130, 610), (790, 432)),
        compass=(62, 280),
        plate=(12, 12),
        score=(8, 8),
        tag_size=TAG_SIZE,
        start="DE",
    )
    borders = {*drawn_borders(geometry), *LINKS}
    board = make_board("Europe", areas_in(REGIONS, NAMES), borders, geometry, "country")
    description = "42 countries. A dashed line is a border too."
    ship(5, board, Shipping("europe", "Europe board", description, 3), CREDIT)


if __name__ == "__main__":
    main()
