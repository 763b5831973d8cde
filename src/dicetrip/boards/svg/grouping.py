"""Puts together the shapes that are one area, such as a coast and its islands."""

import re
from collections import Counter, defaultdict

import shapely

from dicetrip.boards.svg.figures import SvgGroup
from dicetrip.boards.svg.lands import NEAR, Land, merged, outlines_of
from dicetrip.boards.svg.names import ElementName, one_line
from dicetrip.rules.boards import SIZES

MOST_NUMBERED = 4
_NUMBERED = re.compile(r"(\D{3,}[^\W\d])[- ]?\d")


def named_by_class(lands: list[Land]) -> list[Land]:
    """Some maps name an area, or each of its pieces, only by a class."""
    sizes: Counter[str] = Counter()
    for land in lands:
        sizes.update(dict.fromkeys(land.label.classes, land.outline.area))

    def renamed(land: Land) -> Land:
        own = [name for name in land.label.classes if sizes[name] == least(land)]
        return land._replace(
            label=land.label._replace(hint=one_line(" ".join(own).replace("_", " ")))
        )

    def least(land: Land) -> float:
        return min(sizes[name] for name in land.label.classes)

    def is_unnamed(land: Land) -> bool:
        return bool(land.label.classes) and not land.label.text

    hinted = [renamed(land) if is_unnamed(land) else land for land in lands]
    hints = {new.label.hint for new, old in zip(hinted, lands, strict=True) if new is not old}
    return hinted if len(hints) >= SIZES[0] else lands


def grouped(lands: list[Land]) -> list[Land]:
    """Gives the shapes of a group that is one area, such as a coast with its islands, one label."""
    members: dict[SvgGroup, list[int]] = defaultdict(list)
    for number, land in enumerate(lands):
        for group in land.groups:
            members[group].append(number)
    lands, taken = [*lands], set[int]()
    namers = (
        next((g for g in x.groups[::-1] if g.label.text), None) for x in lands if not x.label.text
    )
    by_groups = len({*namers} - {None}) >= SIZES[0]
    everything = shapely.area(outlines_of(lands)).sum()
    for group, numbers in members.items():
        if numbers[0] in taken:
            continue
        own = [lands[n] for n in numbers]
        small = shapely.area(outlines_of(own)).sum() < 0.6 * everything
        inner = {g.label for x in own for g in x.groups[x.groups.index(group) + 1 :]}
        if small and _is_one_area(group.label, own, inner, by_groups):
            taken.update(numbers)
            label = _best_label(group, own)
            lands[numbers[0]] = whole = merged(own)._replace(label=label)
            for n in numbers[1:]:
                lands[n] = whole._replace(outline=shapely.Polygon())
    return [land for land in lands if not land.outline.is_empty]


def _is_one_area(
    label: ElementName, own: list[Land], inner: set[ElementName], by_groups: bool
) -> bool:
    """`by_groups` says that it is the groups which have the names in this map."""
    if len(own) == 1:
        return True
    labels = inner | {land.label for land in own}
    if len({each.name for each in labels} - {"", label.name}) > 1:
        return False
    hints = {each.hint for each in labels} - {""}
    strangers = {h for h in hints if not (label.hint and h.startswith(label.hint))}
    if len(strangers) > 1 and not label.name:
        return False
    if not label.text and len({land.fill for land in own}) > 1:
        return False
    if by_groups and label.text and len(strangers) < 2:
        return True
    # Shapes that lie side by side are areas of their own.
    largest = sorted(outlines_of(own), key=lambda outline: -outline.area)[:6]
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


def _best_label(group: SvgGroup, own: list[Land]) -> ElementName:
    largest = max(own, key=lambda land: land.outline.area)
    inner = [g.label for g in largest.groups[largest.groups.index(group) :]]
    labels = [largest.label, *reversed(inner)] if len(own) == 1 else [*inner, largest.label]
    best = next((label for label in labels if label.text), labels[0])
    return best._replace(name=next((label.name for label in labels if label.name), ""))


def joined(lands: list[Land]) -> list[Land]:
    """Shapes of one name are one area, unless so many share it that it is no name."""
    stems = Counter(map(_stem, lands))
    alike: dict[object, list[Land]] = defaultdict(list)
    for number, land in enumerate(lands):
        numbered = len(stems) >= SIZES[0] and 1 < stems[_stem(land)] <= MOST_NUMBERED
        alike[(_stem(land) if numbered else land.label.text) or number].append(land)
    if sum(isinstance(key, str) for key in alike) >= SIZES[0]:
        return [land for key, own in alike.items() for land in _joined_by(str(key), own)]
    return [
        land if len(own) == 1 else land._replace(label=land.label._replace(name="", hint=""))
        for own in alike.values()
        for land in own
    ]


def _stem(land: Land) -> str:
    """Ids can't repeat, so pieces have ids such as Michigan1 and Michigan2."""
    found = _NUMBERED.fullmatch(land.label.hint)
    return land.label.name or (found[1] if found else land.label.hint)


def _joined_by(name: str, own: list[Land]) -> list[Land]:
    if len(own) == 1:
        return own
    whole = merged(own)
    if not whole.label.name:
        return [whole._replace(label=whole.label._replace(hint=name))]
    # Namesakes are told from pieces by ids that have nothing in common with the name.
    hints = {land.label.hint.lower() for land in own}
    namesakes = len(hints) == len(own) and all(h and h[:2] != name[:2].lower() for h in hints)
    return own if namesakes else [whole]


def by_outer_groups(lands: list[Land]) -> list[tuple[ElementName, list[Land]]]:
    """The lands by their named groups, at the first depth where those would make a board."""
    for depth in range(max(len(land.groups) for land in lands)):
        found: dict[ElementName, list[Land]] = defaultdict(list)
        for land in lands:
            found[land.groups[depth].label if depth < len(land.groups) else land.label].append(land)
        if len(found) in SIZES and all(label.text for label in found):
            return [*found.items()]
    return []
