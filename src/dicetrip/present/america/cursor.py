"""Where an arrow key takes the cursor on a map, in the window and on the page alike."""

from collections.abc import Mapping

Point = tuple[float, float]

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


def next_toward(spots: Mapping[str, Point], code: str, way: Point) -> str:
    """The nearest state that lies more or less that way, or `code` at the map's edge."""
    best, (from_x, from_y) = (float("inf"), code), spots[code]
    for other, (x, y) in spots.items():
        along = (x - from_x) * way[0] + (y - from_y) * way[1]
        aside = abs((x - from_x) * way[1] - (y - from_y) * way[0])
        if along > aside / 2:
            best = min(best, (along + 2 * aside, other))
    return best[1]
