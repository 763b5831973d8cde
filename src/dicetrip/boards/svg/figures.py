"""Walks through an SVG document, and lists the shapes and texts that it shows."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import svgelements
from svgelements import Length, Matrix, Viewbox

from dicetrip.boards.geometry import Box, Point
from dicetrip.boards.svg import MOST_BYTES
from dicetrip.boards.svg.document import DEEPEST, MOST_ELEMENTS, too_intricate
from dicetrip.boards.svg.names import ElementName, label_of, one_line
from dicetrip.boards.svg.path_data import PathReader, Subpaths
from dicetrip.boards.svg.styles import StyleSheet

MOST_FIGURES = 6000
MOST_VISITS = MOST_ELEMENTS // 4
PIXELS_PER_INCH = 96

_GROUPS = {"svg", "g", "a", "switch", "use"}
_BASIC = {"rect": svgelements.Rect, "circle": svgelements.Circle, "ellipse": svgelements.Ellipse}
_SHAPES = {"path", "polygon", "polyline", *_BASIC}
_LENGTHS = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
# svgelements has no error of its own for a value that makes no sense.
_NONSENSE = (ValueError, TypeError, IndexError, AttributeError, ArithmeticError)


class SvgGroup(NamedTuple):
    number: int
    label: ElementName


class Figure(NamedTuple):
    """One shape, in the page's pixels."""

    tag: str
    subpaths: Subpaths
    fill: str
    """Empty for a bare outline."""
    even_odd: bool
    label: ElementName
    groups: tuple[SvgGroup, ...]
    """Those around it, from the outermost."""


class Picture(NamedTuple):
    figures: list[Figure]
    texts: list[tuple[Point, str]]
    page: Box | None


class _Context(NamedTuple):
    matrix: Matrix
    style: dict[str, str]
    size: Point
    """What percentages refer to."""
    groups: tuple[SvgGroup, ...] = ()
    path: tuple[Element, ...] = ()


def read_picture(root: Element, report: Callable[[float], None]) -> Picture:
    """`report` is told which share of the document has been read."""
    return _Walk(root, report).picture()


class _Walk:
    def __init__(self, root: Element, report: Callable[[float], None]) -> None:
        self._root, self._report = root, report
        self._sheet, self._paths = StyleSheet(root), PathReader()
        self._by_id = {e.get("id"): e for e in reversed([*root.iter()])}
        self._figures: list[Figure] = []
        self._texts: list[tuple[Point, str]] = []
        self._visits = self._characters = 0
        self._all_characters = sum(map(_characters, root.iter())) or 1

    def picture(self) -> Picture:
        page = None
        with suppress(*_NONSENSE):
            page = _page(self._root)
        size = page[2:] if page else (1000, 1000)
        style = {"fill": "black"} | self._sheet.style_of(self._root)
        self._visit_all(self._root, _Context(Matrix(), style, size))
        return Picture(self._figures, self._texts, page)

    def _visit_all(self, elements: Iterable[Element], context: _Context) -> None:
        for element in elements:
            self._spend(element, len(context.path))
            if element.tag in _GROUPS or element.tag in _SHAPES or element.tag == "text":
                # A browser leaves out an element that makes no sense, and draws the rest.
                with suppress(*_NONSENSE):
                    self._visit(element, context)

    def _spend(self, element: Element, depth: int) -> None:
        """Counts what `use` repeats each time, so that a small file can't be endless."""
        self._visits += 1
        self._characters += _characters(element) + 20 * len(element)
        if (
            self._visits > MOST_VISITS
            or self._characters > MOST_BYTES * 1.2
            or depth > DEEPEST
            or len(self._figures) > MOST_FIGURES
        ):
            raise too_intricate()

    def _visit(self, element: Element, outer: _Context) -> None:
        style = outer.style | {"display": "", "opacity": "1"}
        style |= {k: v for k, v in self._sheet.style_of(element).items() if v != "inherit"}
        if style["display"] == "none" or _is_zero(style["opacity"]) or element in outer.path:
            return
        matrix = outer.matrix
        if transform := element.get("transform"):
            matrix = _matrix(transform, outer.size) * matrix
        context = _Context(matrix, style, outer.size, outer.groups, (*outer.path, element))
        if element.tag in _SHAPES:
            self._add_figure(element, context)
        elif element.tag == "text":
            self._add_text(element, context)
        else:
            groups = (*outer.groups, SvgGroup(self._visits, label_of(element)))
            context = context._replace(groups=groups)
            if element.tag == "use":
                self._use(element, context)
            elif element.tag == "svg":
                self._visit_all(element, _inside(element, element, _moved(element, context)))
            else:
                self._visit_all(element, context)

    def _use(self, use: Element, context: _Context) -> None:
        link = next((v for k, v in use.attrib.items() if k.rpartition(":")[2] == "href"), "")
        target = self._by_id.get(link[1:]) if link.startswith("#") else None
        if target is None:
            return
        context, before = _moved(use, context), len(self._figures)
        outer_groups = context.groups[:-1]
        if target.tag == "symbol":
            groups = (*context.groups, SvgGroup(-self._visits, label_of(target)))
            self._visit_all(target, _inside(target, use, context._replace(groups=groups)))
        else:
            self._visit_all([target], context)
        # A copy goes by its own name, since its original's is that of every copy.
        label = label_of(use)
        if label.text and len(self._figures) == before + 1:
            figure = self._figures[-1]
            label = label._replace(name=label.name or figure.label.name)
            self._figures[-1] = figure._replace(label=label, groups=outer_groups)

    def _add_figure(self, element: Element, context: _Context) -> None:
        style, m = context.style, context.matrix
        if style.get("visibility") in ("hidden", "collapse"):
            return
        subpaths = self._paths.read(_path_data(element, context.size))
        if subpaths is None or len(subpaths.corners) < 3:
            return
        corners = subpaths.corners @ np.array([[m.a, m.b], [m.c, m.d]], float) + (m.e, m.f)
        if not np.abs(corners).max() < 1e12:
            return
        bare = style["fill"] in ("none", "transparent") or _is_zero(style.get("fill-opacity", "1"))
        self._figures.append(
            Figure(
                element.tag,
                subpaths._replace(corners=corners),
                "" if bare else style["fill"],
                style.get("fill-rule") == "evenodd",
                label_of(element),
                context.groups,
            )
        )
        self._report(min(1, self._characters / self._all_characters))

    def _add_text(self, element: Element, context: _Context) -> None:
        parts = [*element.iter()]
        for part in parts:
            self._spend(part, 0)
        placed = next((part for part in parts if "x" in part.attrib), element)
        x, y = (placed.get(key, "0").replace(",", " ").split()[0] for key in "xy")
        at = context.matrix.point_in_matrix_space((_pixels(x, 0), _pixels(y, 0)))
        if text := one_line(" ".join(element.itertext())):
            self._texts.append(((float(at.x), float(at.y)), text))


def _characters(element: Element) -> int:
    """Roughly the work of reading it. An attribute takes time even if it is empty."""
    return (
        sum(map(len, element.attrib.values())) + 20 * len(element.attrib) + len(element.text or "")
    )


def _is_zero(number: str) -> bool:
    return bool(number) and not number.strip("0.%")


def _pixels(length: str, whole: float) -> float:
    value = Length(length[:40]).value(ppi=PIXELS_PER_INCH, relative_length=whole, font_size=16)
    return float(value)


def _matrix(transform: str, size: Point) -> Matrix:
    if len(transform) > 500:
        raise ValueError
    return Matrix(transform, ppi=PIXELS_PER_INCH, width=size[0], height=size[1])


def _page(root: Element) -> Box | None:
    """The part of the drawing that is shown."""
    if view := _view_box(root):
        return view.x, view.y, view.width, view.height
    width, height = (_pixels(root.get(key, "0"), 0) for key in ("width", "height"))
    return (0, 0, width, height) if 0 < width < 1e12 and 0 < height < 1e12 else None


def _view_box(element: Element) -> Viewbox | None:
    view = Viewbox(element.get("viewBox", "")[:200], element.get("preserveAspectRatio"))
    numbers = (view.x, view.y, view.width, view.height)
    sound = all(n is not None and abs(n) < 1e12 for n in numbers) and min(numbers[2:]) > 0
    return view if sound else None


def _moved(element: Element, context: _Context) -> _Context:
    x, y = (_pixels(element.get(k, "0"), n) for k, n in zip("xy", context.size, strict=True))
    return context._replace(matrix=Matrix.translate(x, y) * context.matrix)


def _inside(viewport: Element, sized: Element, context: _Context) -> _Context:
    """The context within an inner `svg` or a `symbol`."""
    if not (view := _view_box(viewport)):
        return context
    width, height = (
        _pixels(sized.get(key) or viewport.get(key, "100%"), whole)
        for key, whole in zip(("width", "height"), context.size, strict=True)
    )
    fit = Viewbox.viewbox_transform(
        0, 0, width, height, view.x, view.y, view.width, view.height, view.preserve_aspect_ratio
    )
    return context._replace(matrix=Matrix(fit) * context.matrix, size=(view.width, view.height))


def _path_data(element: Element, size: Point) -> str:
    if element.tag == "path":
        return element.get("d", "")
    if element.tag not in _BASIC:
        return "M" + element.get("points", "") + "Z" * (element.tag == "polygon")
    lengths = {
        key: _pixels(element.attrib[key], size["y" in key or key == "height"])
        for key in _LENGTHS
        if key in element.attrib
    }
    if element.tag == "rect":
        # Round corners would only part a tile from its neighbors.
        lengths = {key: value for key, value in lengths.items() if not key.startswith("r")}
    return str(_BASIC[element.tag](lengths).d())
