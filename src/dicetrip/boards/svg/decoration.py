"""Takes away what is surely no area: the sea, lakes, frames, backdrops and copies."""

from collections import Counter, defaultdict
from contextlib import suppress

import numpy as np
import shapely
from svgelements import Color

from dicetrip.boards.svg.document import too_intricate
from dicetrip.boards.svg.lands import Land, outlines_of
from dicetrip.rules.boards import SIZES

MOST_WEIGHED = 600
"""Only so many shapes, the largest, are compared with each other."""
MOST_OVERLAPS = 6000


def without_named_decoration(lands: list[Land]) -> list[Land]:
    def is_decoration(land: Land) -> bool:
        if land.label.says_no_area:
            # Lake is a county, and Lakes a state.
            return not (land.label.name and land.fill in named_fills)
        around = [group.label for group in land.groups]
        if not land.label.name and land.label.styled_as_no_area:
            return True
        return any(label.says_no_area or label.styled_as_no_area for label in around)

    fills = Counter(land.fill for land in lands if land.label.name and not land.label.says_no_area)
    named_fills = {fill for fill, count in fills.items() if count > 2}
    kept = [land for land in lands if not is_decoration(land)]
    # The areas themselves may be in a layer that is called "Borders".
    return kept if len(kept) >= SIZES[0] else [x for x in lands if not x.label.says_no_area]


def without_water(lands: list[Land]) -> list[Land]:
    """Blue is water where few shapes are blue, unless it is named like the rest."""
    blues = {fill for fill in {land.fill for land in lands} if _is_blue(fill)}
    dry = [land for land in lands if land.fill not in blues]
    if len(dry) < SIZES[0]:
        return lands
    # In a map of many colors, blue is just one of them.
    counts = Counter(land.fill for land in dry)
    plain = sum(count for _, count in counts.most_common(2)) > 0.8 * len(dry)
    named = sum(bool(_name_around(land)) for land in dry) > len(dry) / 2

    def is_water(land: Land) -> bool:
        if land.fill not in blues:
            return False
        return land.label.sounds_like_water or (not _name_around(land) and (plain or named))

    return [land for land in lands if not is_water(land)]


def _name_around(land: Land) -> str:
    return land.label.text or (land.groups[-1].label.name if land.groups else "")


def _is_blue(fill: str) -> bool:
    with suppress(ValueError, TypeError, IndexError, ArithmeticError):
        color = Color(fill[:40])
        return bool(color.blue > color.red + 20 and color.blue >= color.green - 5)
    return False


def without_backdrops(lands: list[Land]) -> list[Land]:
    """Without what lies behind or around several areas, and without second copies."""
    order = sorted(range(len(lands)), key=lambda n: -lands[n].outline.area)[:MOST_WEIGHED]
    if not order:
        return []
    outlines = outlines_of(lands[n] for n in order)
    sizes, middles = shapely.area(outlines), shapely.point_on_surface(outlines)
    gone: set[int] = set()
    outer, inner = shapely.STRtree(middles).query(outlines, "contains")
    if len(outer) > MOST_OVERLAPS:
        raise too_intricate()
    bounds = shapely.bounds(outlines)
    held: dict[int, list[int]] = defaultdict(list)
    for one, other in zip(outer.tolist(), inner.tolist(), strict=True):
        if one < other:
            held[one].append(other)
    for one, others in held.items():
        for other in others:
            alike = np.abs(bounds[one] - bounds[other]).max() < 0.1 * sizes[one] ** 0.5 + 0.1
            if alike and sizes[other] > 0.8 * sizes[one] and not {one, other} & gone:
                gone.add(min(one, other, key=lambda n: _merit(lands[order[n]], order[n])))
    by_name = sum(bool(land.label.text) for land in lands) >= SIZES[0]
    for one, others in held.items():
        others = [other for other in others if other not in gone]
        if by_name and lands[order[one]].label.text:
            others = [other for other in others if _name_around(lands[order[other]])]
        if one not in gone and len(others) > 1 and sizes[others].sum() > 0.45 * sizes[one]:
            gone.add(one)
    # A sea or a frame may have a hole for the land, or be far larger than it.
    left = np.array([n not in gone for n in range(len(order))])
    for one in np.argsort(-shapely.area(shapely.envelope(outlines)), kind="stable")[:10].tolist():
        shells = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(outlines[one])))
        within = np.zeros(len(order), bool)
        within[shapely.STRtree(middles).query(shells, "contains")[1]] = True
        rest = left & (np.arange(len(order)) != one)
        if (within & rest).sum() >= 6 and sizes[within & rest].sum() > 0.4 * sizes[rest].sum():
            gone.add(one)
            left[one] = False
    dropped = {order[n] for n in gone}
    return [land for n, land in enumerate(lands) if n not in dropped]


def _merit(land: Land, height: int) -> tuple[bool, bool, bool, int]:
    return bool(land.label.name), bool(land.label.hint), bool(land.fill), height
