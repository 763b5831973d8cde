"""The colours of the light and the dark theme."""

from typing import NamedTuple

from dicetrip.drawing.map_painter import MapStyle


class Theme(NamedTuple):
    window: str
    card: str
    sunken: str
    edge: str
    outline: str
    text: str
    quiet: str
    primary: str
    primary_hover: str
    on_primary: str
    accent: str
    on_accent: str
    chosen: str
    focus: str
    danger: str
    danger_ground: str
    sea: str
    shore: str
    felt: str
    felt_rim: str
    felt_well: str
    on_felt: str
    map: MapStyle
    lit_map: MapStyle


NAVY = "#1d2740"

_LIT_FILLS = {
    "orange": "#ffa348",
    "blue": "#62adff",
    "green": "#4fd68e",
    "yellow": "#ffd91f",
    "red": "#ff8080",
    "purple": "#bd8dff",
}

LIGHT = Theme(
    window="#f5eedf",
    card="#fffdf8",
    sunken="#efe7d5",
    edge="#e0d5bd",
    outline="#8f8670",
    text=NAVY,
    quiet="#565f75",
    primary="#17714b",
    primary_hover="#115d3d",
    on_primary="#ffffff",
    accent="#ffc83d",
    on_accent=NAVY,
    chosen="#fff0c2",
    focus="#1355c4",
    danger="#a51d2d",
    danger_ground="#fde5e2",
    sea="#cfe8ea",
    shore="#a5ccd2",
    felt="#196448",
    felt_rim="#8a5a34",
    felt_well="#125038",
    on_felt="#f3f8ef",
    map=MapStyle(
        fills={
            "orange": "#fcdfc0",
            "blue": "#d0e2fb",
            "green": "#d0edd3",
            "yellow": "#fbf2c0",
            "red": "#fad3d0",
            "purple": "#e5d7f7",
        },
        border="#6f7b92",
        ink=NAVY,
        cross="#a51d2d",
        tag="#3f4a63",
        leader="#3f4a63",
        border_width=1.2,
        frontier_width=3.4,
    ),
    lit_map=MapStyle(_LIT_FILLS, "#2f3a57", NAVY, NAVY, NAVY, "#3f4a63", 1.2, 3.4),
)

DARK = Theme(
    window="#121829",
    card="#1e263c",
    sunken="#2a3450",
    edge="#343f5e",
    outline="#7581a3",
    text="#f2efe6",
    quiet="#aeb7cf",
    primary="#1c8055",
    primary_hover="#176c48",
    on_primary="#ffffff",
    accent="#ffc83d",
    on_accent=NAVY,
    chosen="#453f2b",
    focus="#8fc2ff",
    danger="#ffb0ad",
    danger_ground="#47222f",
    sea="#16293f",
    shore="#0c1a2b",
    felt="#14483a",
    felt_rim="#5c3f29",
    felt_well="#0e372c",
    on_felt="#f3f8ef",
    map=MapStyle(
        # The land stays light: darkened, orange would be brown and yellow olive.
        fills={
            "orange": "#efc59d",
            "blue": "#b0c8ea",
            "green": "#b0d9ba",
            "yellow": "#ebe4a4",
            "red": "#ebb6b6",
            "purple": "#cdbbe8",
        },
        border="#38425c",
        ink=NAVY,
        cross="#85101f",
        tag="#303a54",
        leader="#aeb7cf",
        border_width=1.5,
        frontier_width=4.5,
    ),
    lit_map=MapStyle(_LIT_FILLS, "#0e1524", NAVY, NAVY, NAVY, "#aeb7cf", 1.5, 4.5),
)
