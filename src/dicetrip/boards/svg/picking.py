"""Tells a map's areas from its sea, frames, lettering and other decoration."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import shapely
from svgelements import Color

from dicetrip.boards.geometry import Point
from dicetrip.boards.making.polygons import Outline, polygonal
from dicetrip.boards.svg.document import too_intricate
from dicetrip.boards.svg.figures import Group
from dicetrip.boards.svg.names import Label
from dicetrip.boards.svg.outlines import Piece
from dicetrip.rules.boards import SIZES

NEAR = 3.0
"""Shapes that are no farther apart than this may be neighbors."""
MOST_WEIGHED = 600
"""Only so many shapes, the largest, are compared with each other."""
MOST_OVERLAPS = 6000


class Land(NamedTuple):
    """One or more shapes that go together."""

    outline: Outline
    label: Label
    fill: str
    tag: str
    groups: tuple[Group, ...]


class Picked(NamedTuple):
    areas: list[Land]
    scenery: list[Outline]


def pick_areas(pieces: Sequence[Piece], texts: Sequence[tuple[Point, str]]) -> Picked:
    """There may be too few areas, or too many."""
    lands = [Land(o, f.label, f.fill, f.tag, f.groups) for f, o in pieces]
    lands = _named_by_class(_without_named_decoration(lands))
    if (named := len({land.label.text for land in lands})) > MOST_WEIGHED and (
        len(lands) > named * 2 or not _by_outer_groups(lands)
    ):
        return Picked(lands, [])
    lands = _without_backdrops(_without_water(lands))
    areas, scenery = _sorted_out(_joined(_grouped(lands)))
    if len(areas) > SIZES[-1]:
        areas, scenery = _fewer(areas, scenery)
    return Picked(_named_by_text(areas, texts), scenery)


def _outlines(lands: Iterable[Land]) -> Outline:
    return np.array([land.outline for land in lands], object)


def _typical_size(lands: Sequence[Land]) -> float:
    """The median of the shapes that make up most of the land, however many specks there are."""
    sizes = np.sort(shapely.area(_outlines(lands)))[::-1]
    count = np.searchsorted(np.cumsum(sizes), 0.95 * sizes.sum()) + 1
    return float(np.median(sizes[: max(count, SIZES[0])]))


def _without_named_decoration(lands: list[Land]) -> list[Land]:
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


def _named_by_class(lands: list[Land]) -> list[Land]:
    """Some maps name an area, or each of its pieces, only by a class."""
    sizes: Counter[str] = Counter()
    for land in lands:
        sizes.update(dict.fromkeys(land.label.classes, land.outline.area))

    def renamed(land: Land) -> Land:
        own = [name for name in land.label.classes if sizes[name] == least(land)]
        return land._replace(label=land.label._replace(hint=" ".join(own)[:60]))

    def least(land: Land) -> float:
        return min(sizes[name] for name in land.label.classes)

    def is_unnamed(land: Land) -> bool:
        return bool(land.label.classes) and not land.label.text

    hinted = [renamed(land) if is_unnamed(land) else land for land in lands]
    hints = {new.label.hint for new, old in zip(hinted, lands, strict=True) if new is not old}
    return hinted if len(hints) >= SIZES[0] else lands


def _without_water(lands: list[Land]) -> list[Land]:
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


def _without_backdrops(lands: list[Land]) -> list[Land]:
    """Without what lies behind or around several areas, and without second copies."""
    order = sorted(range(len(lands)), key=lambda n: -lands[n].outline.area)[:MOST_WEIGHED]
    if not order:
        return []
    outlines = _outlines(lands[n] for n in order)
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
    for one, others in held.items():
        others = [other for other in others if other not in gone]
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


def _grouped(lands: list[Land]) -> list[Land]:
    """Gives the shapes of a group that is one area, such as a coast with its islands, one label."""
    members: dict[Group, list[int]] = defaultdict(list)
    for number, land in enumerate(lands):
        for group in land.groups:
            members[group].append(number)
    lands, taken = [*lands], set[int]()
    everything = shapely.area(_outlines(lands)).sum()
    for group, numbers in members.items():
        own = [lands[n] for n in numbers]
        small = shapely.area(_outlines(own)).sum() < 0.6 * everything
        inner = {g.label.name for x in own for g in x.groups[x.groups.index(group) + 1 :]}
        if numbers[0] not in taken and small and _is_one_area(group.label, own, inner):
            taken.update(numbers)
            label = _best_label(group, own)
            merged = _merged(own)._replace(label=label)
            lands[numbers[0]] = merged
            for n in numbers[1:]:
                lands[n] = merged._replace(outline=shapely.Polygon())
    return [land for land in lands if not land.outline.is_empty]


def _is_one_area(label: Label, own: list[Land], inner_names: set[str]) -> bool:
    if len(own) == 1:
        return True
    if len(({land.label.name for land in own} | inner_names) - {"", label.name}) > 1:
        return False
    hints = {land.label.hint for land in own} - {""}
    strangers = {h for h in hints if not (label.hint and h.startswith(label.hint))}
    if len(strangers) > 1 and not label.name:
        return False
    if not label.text and len({land.fill for land in own}) > 1:
        return False
    # Shapes that lie side by side are areas of their own.
    largest = sorted(_outlines(own), key=lambda outline: -outline.area)[:6]
    large = [outline for outline in largest if outline.area > 0.1 * largest[0].area]
    beside = sum(
        (one.buffer(NEAR / 2, quad_segs=1) & other.boundary).length
        > 0.08 * min(one.length, other.length)
        for n, one in enumerate(large)
        for other in large[:n]
    )
    if label.text:
        return beside == 0 or (len(large) == 2 and len(strangers) < 2)
    return beside == 0 and len(large) < 4


def _best_label(group: Group, own: list[Land]) -> Label:
    largest = max(own, key=lambda land: land.outline.area)
    inner = [g.label for g in largest.groups[largest.groups.index(group) :]]
    labels = [largest.label, *reversed(inner)] if len(own) == 1 else [*inner, largest.label]
    best = next((label for label in labels if label.text), labels[0])
    return best._replace(name=next((label.name for label in labels if label.name), ""))


def _merged(lands: list[Land]) -> Land:
    largest = max(lands, key=lambda land: land.outline.area)
    if len(lands) == 1:
        return largest
    return largest._replace(outline=polygonal(shapely.union_all(_outlines(lands))))


def _joined(lands: list[Land]) -> list[Land]:
    """Shapes of one name are one area, unless so many share it that it is no name."""
    alike: dict[object, list[Land]] = defaultdict(list)
    for number, land in enumerate(lands):
        alike[land.label.text or number].append(land)
    if sum(isinstance(key, str) for key in alike) >= SIZES[0]:
        return [_merged(own) for own in alike.values()]
    return [
        land if len(own) == 1 else land._replace(label=land.label._replace(name="", hint=""))
        for own in alike.values()
        for land in own
    ]


def _sorted_out(lands: list[Land]) -> tuple[list[Land], list[Outline]]:
    """The areas, and the land that is none. What lies on top of an area is mostly neither."""
    if not lands:
        return [], []
    typical, outlines = _typical_size(lands), _outlines(lands)
    named = [land for land in lands if land.label.text]
    by_name = len(named) >= SIZES[0] and sum(x.outline.area for x in named) > 0.3 * sum(
        shapely.area(outlines)
    )
    main = named if by_name else [land for land in lands if land.outline.area > typical / 5]
    fills = {land.fill for land in main if land.outline.area > typical / 20}
    tags = {land.tag for land in main if land.outline.area > typical / 5}
    tree = shapely.STRtree(outlines)
    large = shapely.STRtree([o for o in outlines if o.area > typical / 20])
    shapely.prepare(outlines)
    areas, scenery = [], []
    for land in lands:
        size, middle = land.outline.area / typical, land.outline.point_on_surface()
        covering = any(outlines[n].area > land.outline.area for n in tree.query(middle, "within"))
        usual = land.fill in fills and (land.tag in tags or land.tag in ("path", "polygon"))
        if land.label.text and (by_name or usual):
            marker = land.tag in ("circle", "ellipse", "rect") and not usual and size < 0.1
            if not (marker and covering):
                areas.append(land)
            continue
        if covering:
            if usual and not by_name and size > 0.03:
                areas.append(land)
            continue
        near = large.geometries[large.query(land.outline, "dwithin", NEAR / 3)]
        touching = any(other is not land.outline for other in near)
        if by_name:
            is_area = usual and touching and size > 0.1
        else:
            is_area = size > 0.2 or (usual and size > (0.01 if touching else 0.08))
        if is_area:
            areas.append(land)
        elif land.fill and land.tag in ("path", "polygon") and (usual or (touching and size > 0.1)):
            scenery.append(land.outline)
    return areas, scenery


def _fewer(areas: list[Land], scenery: list[Outline]) -> tuple[list[Land], list[Outline]]:
    """Makes scenery of a few specks, or else plays the groups, if either is enough."""
    by_size = sorted(areas, key=lambda land: land.outline.area)
    specks = by_size[: -SIZES[-1]]
    if len(specks) <= 20 and specks[-1].outline.area < _typical_size(areas) / 5:
        gone = {id(land) for land in specks}
        return [x for x in areas if id(x) not in gone], [*scenery, *_outlines(specks)]
    groups = _by_outer_groups(areas)
    return [_merged(own)._replace(label=label) for label, own in groups] or areas, scenery


def _by_outer_groups(lands: list[Land]) -> list[tuple[Label, list[Land]]]:
    """The lands by their named groups, at the first depth where those would make a board."""
    for depth in range(max(len(land.groups) for land in lands)):
        found: dict[Label, list[Land]] = defaultdict(list)
        for land in lands:
            found[land.groups[depth].label if depth < len(land.groups) else land.label].append(land)
        if len(found) in SIZES and all(label.text for label in found):
            return [*found.items()]
    return []


def _named_by_text(areas: list[Land], texts: Sequence[tuple[Point, str]]) -> list[Land]:
    """An area without a name takes the one text that is written on it."""
    if not texts or len(areas) not in SIZES:
        return areas
    xs, ys = np.array([at for at, _ in texts]).T
    renamed = []
    for land in areas:
        inside = np.flatnonzero(shapely.contains_xy(land.outline, xs, ys)).tolist()
        written = {texts[n][1] for n in inside}
        if not land.label.text and len(written) == 1:
            land = land._replace(label=land.label._replace(name=written.pop()))
        renamed.append(land)
    return renamed
