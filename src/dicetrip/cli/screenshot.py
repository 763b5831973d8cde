"""`dicetrip screenshot`."""

from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from dicetrip.cli.preflight import qt_problem
from dicetrip.cli.terminal import complain
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Record
from dicetrip.storage.files import cause_of, write_atomically
from dicetrip.storage.home import Home


def run(args: Namespace) -> int:
    output = Path(args.output)
    if output.resolve() == Path(args.file).resolve():
        args.parser.error("the picture would overwrite the record")
    try:
        record = read_file(args.file).record
    except BadRecord as refusal:
        return complain(f"{args.file}: {refusal}")
    if problem := qt_problem(needs_display=False):
        return complain(problem)
    # A home of its own leaves the user's games and settings alone.
    with TemporaryDirectory() as folder:
        picture = _photograph(record, Home.at(Path(folder)), *args.size)
    try:
        write_atomically(output, picture)
    except OSError as error:
        return complain(f"{args.output} can't be written: {cause_of(error)}.")
    return 0


def _photograph(record: Record, home: Home, width: int, height: int) -> bytes:
    from PySide6.QtCore import QBuffer, QSize, Qt

    from dicetrip.match.score_pad import ScorePad
    from dicetrip.match.table import Table
    from dicetrip.ui.app import make_application
    from dicetrip.ui.kit.look import SMALLEST, look
    from dicetrip.ui.table.game_ui import game_ui
    from dicetrip.ui.table.page import USUAL
    from dicetrip.ui.window import MainWindow

    app = make_application()
    size = QSize(width, height)
    # A picture smaller than the window can be is a larger one, scaled down.
    roomy = size.scaled(size.expandedTo(SMALLEST), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    window = MainWindow(home, roomy.boundedTo(QSize(9999, 9999)))
    look.animated = False
    # The picture shows the record as it is, so nothing drives the bots.
    ui = game_ui(record.game.id)
    if record.game.on_paper:
        window.pages.push(ui.make_pad(window.shell, ScorePad(record)))
    else:
        window.pages.push(ui.make_table_page(window.shell, Table.of(record), USUAL))
    window.show()
    app.processEvents()
    picture = window.grab()
    if picture.size() != size:
        picture = picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    buffer = QBuffer()
    picture.save(buffer, "PNG")
    window.close()
    return bytes(buffer.data().data())
