"""The fifty states, their regions on the published sheet, and the ornaments in their seas."""

from collections.abc import Mapping
from typing import Any

from tools.maps.board import areas_in

NAMES = {
    "AK": "Alaska",
    "AL": "Alabama",
    "AR": "Arkansas",
    "AZ": "Arizona",
    "CA": "California",
    "CO": "Colorado",
    "CT": "Connecticut",
    "DE": "Delaware",
    "FL": "Florida",
    "GA": "Georgia",
    "HI": "Hawaii",
    "IA": "Iowa",
    "ID": "Idaho",
    "IL": "Illinois",
    "IN": "Indiana",
    "KS": "Kansas",
    "KY": "Kentucky",
    "LA": "Louisiana",
    "MA": "Massachusetts",
    "MD": "Maryland",
    "ME": "Maine",
    "MI": "Michigan",
    "MN": "Minnesota",
    "MO": "Missouri",
    "MS": "Mississippi",
    "MT": "Montana",
    "NC": "North Carolina",
    "ND": "North Dakota",
    "NE": "Nebraska",
    "NH": "New Hampshire",
    "NJ": "New Jersey",
    "NM": "New Mexico",
    "NV": "Nevada",
    "NY": "New York",
    "OH": "Ohio",
    "OK": "Oklahoma",
    "OR": "Oregon",
    "PA": "Pennsylvania",
    "RI": "Rhode Island",
    "SC": "South Carolina",
    "SD": "South Dakota",
    "TN": "Tennessee",
    "TX": "Texas",
    "UT": "Utah",
    "VA": "Virginia",
    "VT": "Vermont",
    "WA": "Washington",
    "WI": "Wisconsin",
    "WV": "West Virginia",
    "WY": "Wyoming",
}
REGIONS = {
    "orange": "AK AZ CA HI ID NV OR UT WA",
    "blue": "IA IL IN MI MN MT ND SD WI",
    "green": "CO KS NE NM OK TX WY",
    "yellow": "AL AR FL KY LA MO MS TN",
    "red": "DE GA MD NC OH PA SC VA WV",
    "purple": "CT MA ME NH NJ NY RI VT",
}
AREAS = areas_in(REGIONS, NAMES)
ORNAMENTS: Mapping[str, Any] = {
    "waves": ((28, 440), (372, 618), (610, 596), (690, 612), (700, 50), (760, 90), (890, 440)),
    "compass": (930, 492),
    "start": "KS",
}
