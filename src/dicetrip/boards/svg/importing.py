"""Makes a board of an SVG map. docs/maps.md says what is read."""

from collections.abc import Callable

import numpy as np
from shapely.errors import GEOSException

from dicetrip.boards.files import BadBoard, make_board
from dicetrip.boards.making.codes import make_codes
from dicetrip.boards.making.coverage import draw_map
from dicetrip.boards.making.placing import laid_out
from dicetrip.boards.making.regions import six_regions
from dicetrip.boards.svg.document import parse_svg, too_intricate
from dicetrip.boards.svg.figures import read_picture
from dicetrip.boards.svg.names import one_line, readable
from dicetrip.boards.svg.outlines import read_pieces
from dicetrip.boards.svg.picking import pick_areas
from dicetrip.jobs import Progress, unwatched
from dicetrip.rules.boards import SIZES, Area, Board
from dicetrip.words import Phrase, tr

STEPS = 100


def import_svg(data: bytes, name: str, progress: Progress = unwatched) -> Board:
    """The same board for the same file. Raises `BadBoard`."""
    try:
        with np.errstate(all="ignore"):
            return _import(data, one_line(name) or tr("My map"), _Meter(progress))
    except GEOSException:
        raise too_intricate() from None


class _Meter:
    def __init__(self, progress: Progress) -> None:
        self._progress, self._done = progress, -1

    def reach(self, done: int) -> None:
        if done > self._done:
            self._done = done
            self._progress(done, STEPS)

    def stage(self, start: int, end: int) -> Callable[[float], None]:
        """Takes the share of the stage that is done."""
        self.reach(start)
        return lambda share: self.reach(int(start + share * (end - start)))


def _import(data: bytes, name: str, meter: _Meter) -> Board:
    meter.reach(0)
    picture = read_picture(parse_svg(data), meter.stage(5, 35))
    lands, scenery = pick_areas(*read_pieces(picture, meter.stage(35, 55)))
    _check_count(len(lands))
    hints = readable([land.label.hint for land in lands])
    names = [land.label.name or hint for land, hint in zip(lands, hints, strict=True)]
    codes = make_codes([*zip(hints, names, strict=True)])
    outlines = {code: land.outline for code, land in zip(codes, lands, strict=True)}
    geometry, borders = draw_map(outlines, scenery, meter.stage(60, 85))
    _check_count(len(geometry.shapes))
    meter.reach(85)
    geometry = laid_out(geometry)
    meter.reach(92)
    regions = six_regions(geometry, borders)
    meter.reach(99)
    areas = [
        Area(code, text or tr("Area {code}", code=code), regions[code], land.label.id)
        for code, text, land in zip(codes, names, lands, strict=True)
        if code in regions
    ]
    return make_board(name, areas, borders, geometry)


def _check_count(count: int) -> None:
    if not count:
        raise BadBoard(
            Phrase(
                "No outlines were found in it. Choose a map in which each area is a closed shape,"
                " not part of a photo."
            )
        )
    if count < SIZES[0]:
        raise BadBoard(
            Phrase(
                "A board needs at least {least} areas, and this map has {count}."
                " Choose a map with more, each drawn as a shape of its own.",
                least=SIZES[0],
                count=count,
            )
        )
    if count > SIZES[-1]:
        raise BadBoard(
            Phrase(
                "A board has at most {most} areas, and this map has {count}."
                " Choose a map with fewer, or delete some in a drawing program.",
                most=SIZES[-1],
                count=count,
            )
        )
