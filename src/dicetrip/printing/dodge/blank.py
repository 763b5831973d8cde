"""An empty table of rounds, above a reminder of the rules."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import CENTRE
from dicetrip.present.dodge.words import action_name, color_name, short_effects, short_rules
from dicetrip.present.marks import length_words
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, paint_within
from dicetrip.printing.dodge.sheets import beside_action
from dicetrip.printing.inks import GRAY, Inks, inks_for
from dicetrip.printing.parts import paint_blank, swatch
from dicetrip.printing.printout import PagePainter, PrintOptions
from dicetrip.printing.text import Text
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import POINTS
from dicetrip.words import capitalized, tr, tr_as

_LINE, _GAP, _NAMES = 8.0, 4.0, 11.0


def lay_out(choices: PrintOptions, size: QSizeF) -> list[PagePainter]:
    inks = inks_for(choices.ink_saving)
    title = Text(DODGE_DICE.title, 8, inks.accent, bold=True)
    ends = [Text(capitalized(length_words(choices.length)), 4, bold=True)] if choices.length else []
    top = SideBySide(
        [
            (None, Stack([title, *ends])),
            (48, _blank(tr("Date"))),
            (4, Drawing()),
            (62, _blank(tr_as("a blank for a name", "Winner"))),
        ],
        0,
    )
    label = Text(tr("Name"), bold=True, align=CENTRE)
    total = _line(Text(tr("Total"), bold=True, align=CENTRE), 11, inks.band, 0.4)
    below: list[Block] = [total, Drawing(4), _reminder(inks, choices.length)]
    spare = size.height() - Stack([top, *below]).height(size.width()) - _GAP - _NAMES
    count = int(spare // _LINE)
    rounds = [
        _line(Text(str(number), color=GRAY, align=CENTRE), spare / count, None, 0.15)
        for number in range(1, count + 1)
    ]

    def paint(names: Sequence[str], painter: QPainter) -> None:
        above: list[Block] = [top, Drawing(_GAP), _line(label, _NAMES, inks.band, 0.4, names)]
        Stack([*above, *rounds, *below]).paint(painter, QRectF(QPointF(), size))

    # More players than one game takes are shared evenly among tables.
    names = choices.names
    tables = max(ceil(len(names) / DODGE_DICE.seats[-1]), 1)
    cuts = [len(names) * table // tables for table in range(tables + 1)]
    return [partial(paint, names[first:end]) for first, end in pairwise(cuts)]


def _paint_name(name: Text, painter: QPainter, rect: QRectF) -> None:
    paint_within(painter, SideBySide([(None, name), (0, Drawing(_NAMES - 1.5))]), rect)


def _blank(label: str) -> Block:
    return Drawing(6, lambda painter, rect: paint_blank(painter, rect, label))


def _line(
    label: Text, height: float, fill: str | None, rule: float, names: Sequence[str] = ()
) -> Block:
    texts = (Text(name, 3.6, bold=True, align=CENTRE, smallest=2.4) for name in names)
    seats = [(None, Drawing(height, partial(_paint_name, text))) for text in texts]
    seats += [(None, Drawing(height))] * (DODGE_DICE.seats[-1] - len(names))
    return SideBySide([(16, label), *seats], padding=0, fill=fill, rule=rule, grid=True)


def _reminder(inks: Inks, length: int | None) -> Block:
    turn, end = short_rules(length)
    penalties = [
        SideBySide([(5.4, swatch(color, inks, 4.2)), (None, Text(_penalty(color), 2.9))], 0.3)
        for color in POINTS
    ]
    rules: list[Block] = [
        Text(tr("How to play"), bold=True),
        Text(turn, 2.8),
        SideBySide([(None, penalty) for penalty in penalties], padding=0),
        Text(end, 2.8),
    ]
    actions = [Text(tr("The Action die"), bold=True), *_actions(inks)]
    return SideBySide(
        [(None, Stack(rules, 1.2)), (8, Drawing()), (None, Stack(actions, 0.5))], 0, from_top=True
    )


def _penalty(color: str) -> str:
    return capitalized(
        tr_as("a penalty's points", "{color} {value}", color=color_name(color), value=POINTS[color])
    )


def _actions(inks: Inks) -> list[Block]:
    rows = []
    for action, effect in short_effects().items():
        name = Text(action_name(action), 2.8, bold=True)
        rows.append(
            beside_action(action, SideBySide([(14, name), (None, Text(effect, 2.8))], 0.3), inks)
        )
    return rows
