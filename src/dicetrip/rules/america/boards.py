"""The fifty states, their regions, and who borders whom on each board."""

from collections.abc import Mapping
from typing import NamedTuple

from dicetrip.words import N_

# A color's id is also its English name.
REGIONS: Mapping[str, tuple[str, ...]] = {
    N_("orange"): ("AK", "AZ", "CA", "HI", "ID", "NV", "OR", "UT", "WA"),
    N_("blue"): ("IA", "IL", "IN", "MI", "MN", "MT", "ND", "SD", "WI"),
    N_("green"): ("CO", "KS", "NE", "NM", "OK", "TX", "WY"),
    N_("yellow"): ("AL", "AR", "FL", "KY", "LA", "MO", "MS", "TN"),
    N_("red"): ("DE", "GA", "MD", "NC", "OH", "PA", "SC", "VA", "WV"),
    N_("purple"): ("CT", "MA", "ME", "NH", "NJ", "NY", "RI", "VT"),
}
REGION_OF = {state: region for region, states in REGIONS.items() for state in states}

NAMES = {
    "AK": N_("Alaska"),
    "AL": N_("Alabama"),
    "AR": N_("Arkansas"),
    "AZ": N_("Arizona"),
    "CA": N_("California"),
    "CO": N_("Colorado"),
    "CT": N_("Connecticut"),
    "DE": N_("Delaware"),
    "FL": N_("Florida"),
    "GA": N_("Georgia"),
    "HI": N_("Hawaii"),
    "IA": N_("Iowa"),
    "ID": N_("Idaho"),
    "IL": N_("Illinois"),
    "IN": N_("Indiana"),
    "KS": N_("Kansas"),
    "KY": N_("Kentucky"),
    "LA": N_("Louisiana"),
    "MA": N_("Massachusetts"),
    "MD": N_("Maryland"),
    "ME": N_("Maine"),
    "MI": N_("Michigan"),
    "MN": N_("Minnesota"),
    "MO": N_("Missouri"),
    "MS": N_("Mississippi"),
    "MT": N_("Montana"),
    "NC": N_("North Carolina"),
    "ND": N_("North Dakota"),
    "NE": N_("Nebraska"),
    "NH": N_("New Hampshire"),
    "NJ": N_("New Jersey"),
    "NM": N_("New Mexico"),
    "NV": N_("Nevada"),
    "NY": N_("New York"),
    "OH": N_("Ohio"),
    "OK": N_("Oklahoma"),
    "OR": N_("Oregon"),
    "PA": N_("Pennsylvania"),
    "RI": N_("Rhode Island"),
    "SC": N_("South Carolina"),
    "SD": N_("South Dakota"),
    "TN": N_("Tennessee"),
    "TX": N_("Texas"),
    "UT": N_("Utah"),
    "VA": N_("Virginia"),
    "VT": N_("Vermont"),
    "WA": N_("Washington"),
    "WI": N_("Wisconsin"),
    "WV": N_("West Virginia"),
    "WY": N_("Wyoming"),
}
STATES = tuple(NAMES)

# States that meet only at a point, as at the Four Corners, share no border.
_CLASSIC = """
    AL-FL AL-GA AL-MS AL-TN AR-LA AR-MO AR-MS AR-OK AR-TN AR-TX AZ-CA AZ-NM AZ-NV AZ-UT
    CA-NV CA-OR CO-KS CO-NE CO-NM CO-OK CO-UT CO-WY CT-MA CT-NJ CT-NY CT-RI DE-MD DE-NJ
    DE-PA FL-GA GA-NC GA-SC GA-TN IA-IL IA-MN IA-MO IA-NE IA-SD IA-WI ID-MT ID-NV ID-OR
    ID-UT ID-WA ID-WY IL-IN IL-KY IL-MO IL-WI IN-KY IN-MI IN-OH KS-MO KS-NE KS-OK KY-MO
    KY-OH KY-TN KY-VA KY-WV LA-MS LA-TX MA-NH MA-NY MA-RI MA-VT MD-PA MD-VA ME-NH MI-OH
    MI-WI MN-ND MN-SD MN-WI MO-NE MO-OK MO-TN MS-TN MT-ND MT-SD MT-WY NC-SC NC-TN NC-VA
    ND-SD NE-SD NE-WY NH-VT NJ-NY NJ-PA NM-OK NM-TX NV-OR NV-UT NY-PA NY-VT OH-PA OH-WV
    OK-TX OR-WA PA-VA PA-WV SD-WY TN-VA UT-WY VA-WV
"""


class Board(NamedTuple):
    id: str
    neighbours: Mapping[str, tuple[str, ...]]


def _board(board_id: str, borders: set[str]) -> Board:
    neighbours: dict[str, list[str]] = {state: [] for state in STATES}
    for border in sorted(borders):
        one, other = border.split("-")
        neighbours[one].append(other)
        neighbours[other].append(one)
    return Board(board_id, {state: tuple(found) for state, found in neighbours.items()})


BOARDS = {
    "classic": _board("classic", set(_CLASSIC.split())),
    "atlas": _board("atlas", (set(_CLASSIC.split()) | {"MD-WV"}) - {"CT-NJ", "PA-VA"}),
}
