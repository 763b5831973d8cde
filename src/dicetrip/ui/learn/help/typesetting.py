"""Spaces and colours a document made from Markdown, which no style sheet reaches."""

from collections.abc import Iterator

from PySide6.QtGui import (
    QColor,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)

from dicetrip.drawing.fonts import font
from dicetrip.ui.kit.look import look, px

_TEXT_SIZE = 16
_HEADING_SIZES = {1: 32, 2: 22, 3: 18}
_LEADING = 4


def typeset(document: QTextDocument) -> None:
    document.setIndentWidth(px(24))
    whole = QTextCursor(document)
    whole.beginEditBlock()
    for block in blocks(document):
        _set_margins(block)
        for run in _runs(block):
            _set_font(run, block.blockFormat().headingLevel())
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _set_borders(frame)
    whole.endEditBlock()


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def pictures(document: QTextDocument) -> list[QTextCursor]:
    runs = (run for block in blocks(document) for run in _runs(block))
    return [run for run in runs if run.charFormat().isImageFormat()]


def _runs(block: QTextBlock) -> list[QTextCursor]:
    """Selects each stretch of the block that has one format."""
    runs = []
    for stretch in block.textFormats():
        run = QTextCursor(block)
        run.setPosition(block.position() + stretch.start)
        run.setPosition(run.position() + stretch.length, QTextCursor.MoveMode.KeepAnchor)
        runs.append(run)
    return runs


def _set_margins(block: QTextBlock) -> None:
    cursor, form = QTextCursor(block), block.blockFormat()
    above, below = 10, 10
    if cursor.currentTable():
        above = below = 0
    elif block.textList():
        above = below = 4
    elif form.headingLevel():
        above, below = 24 if block.position() else 0, 4
    form.setTopMargin(px(above))
    form.setBottomMargin(px(below))
    form.setLineHeight(px(_LEADING), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    cursor.setBlockFormat(form)


def _set_font(run: QTextCursor, heading: int) -> None:
    form = run.charFormat()
    if form.isImageFormat():
        return
    size = px(_HEADING_SIZES.get(heading, _TEXT_SIZE))
    code = form.fontFixedPitch()
    lettering = font(size, bold=bool(heading) or code or form.fontWeight() > 600)
    form.clearProperty(QTextFormat.Property.FontSizeAdjustment)
    form.clearProperty(QTextFormat.Property.FontPointSize)
    form.setFont(
        lettering, QTextCharFormat.FontPropertiesInheritanceBehavior.FontPropertiesSpecifiedOnly
    )
    if code:
        form.setFontFixedPitch(False)
        form.setBackground(QColor(look.theme.sunken))
    if form.isAnchor():
        form.setForeground(QColor(look.theme.focus))
        form.setFontUnderline(True)
    run.setCharFormat(form)


def _set_borders(table: QTextTable) -> None:
    form = table.format()
    form.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    form.setBorder(1)
    form.setBorderStyle(form.BorderStyle.BorderStyle_Solid)
    form.setBorderBrush(QColor(look.theme.edge))
    form.setBorderCollapse(True)
    form.setCellSpacing(0)
    form.setCellPadding(px(7))
    form.setTopMargin(px(8))
    form.setBottomMargin(px(8))
    table.setFormat(form)
    for column in range(table.columns()):
        cell = table.cellAt(0, column)
        heading = cell.format()
        heading.setBackground(QColor(look.theme.sunken))
        cell.setFormat(heading)
