"""The few choices beside the preview."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QPlainTextEdit, QWidget

from dicetrip.match.reading import BadRecord
from dicetrip.match.record import Record
from dicetrip.present.marks import with_head_start
from dicetrip.present.name_lists import names_in
from dicetrip.present.podium import is_class
from dicetrip.printing.job import INK_SAVING, PAPER, PrintJob, blank_job, night_job, sheets_job
from dicetrip.printing.layouts import SHEET_LAYOUTS
from dicetrip.printing.output import local_paper
from dicetrip.printing.printer import loaded_paper
from dicetrip.printing.printout import PrintOptions
from dicetrip.rules import GAMES
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.boards import Board, board_for
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.state import PUBLISHED_TARGET
from dicetrip.storage.games import file_name_of
from dicetrip.storage.last_setup import last_players
from dicetrip.storage.nights import Night
from dicetrip.storage.settings import Settings
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.look import px
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


class PrintForm(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, title: str, *, offers_picture: bool) -> None:
        super().__init__()
        self.title = title
        self.offers_picture = offers_picture
        self.confidential = False
        """Whether its pages tell a class's places, which a projector must not show unasked."""
        self._settings = settings
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(px(8))
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def job(self) -> PrintJob:
        """On the paper that is shown, even if the user has never touched that choice."""
        return self._job()._replace(paper=self._paper.currentData())

    def _job(self) -> PrintJob:
        raise NotImplementedError

    def _show_what_applies(self) -> None:
        """Hides the choices that mean nothing beside the others."""

    def _add_choice(self, label: str, items: Iterable[tuple[str, object]]) -> QComboBox:
        box = ComboBox(label.replace("&", ""))
        # A long name must not widen the dialog.
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for text, value in items:
            box.addItem(text, value)
        self._rows.addRow(label, box)
        return box

    def _finish(self) -> None:
        """Adds the choices that every sheet has, and starts to follow them all."""
        papers = [(tr("A4"), "a4"), (tr("Letter"), "letter")]
        self._paper = self._add_choice(tr("P&aper"), papers)
        usual = self._settings[PAPER] or loaded_paper() or local_paper()
        self._paper.setCurrentIndex(self._paper.findData(usual))
        self._paper.currentIndexChanged.connect(self._remember_paper)
        ink = QCheckBox(tr("Save &ink: no color or shading"))
        ink.setChecked(self._settings[INK_SAVING])
        ink.toggled.connect(self._remember_ink)
        self._rows.addRow(ink)
        for box in self.findChildren(QComboBox):
            box.currentIndexChanged.connect(self._follow)
        self._show_what_applies()

    def _remember_paper(self) -> None:
        self._settings[PAPER] = self._paper.currentData()

    def _remember_ink(self, saving: bool) -> None:
        self._settings[INK_SAVING] = saving
        self.changed.emit()

    def _follow(self) -> None:
        self._show_what_applies()
        self.changed.emit()


class SheetsForm(PrintForm):
    def __init__(self, settings: Settings, record: Record, seat: int | None) -> None:
        super().__init__(settings, tr("Score sheet"), offers_picture=True)
        self._record = record
        four = tr("Up to four maps to a page"), PrintOptions(per_page=4)
        one = tr("Only this player"), None
        self._layouts = [four, (tr("A page each"), PrintOptions(per_page=1)), one]
        has_maps, players = SHEET_LAYOUTS[record.game].has_maps, len(record.players)
        if is_class(players):
            self.confidential = True
            self._layouts = [
                (tr("Standings and all sheets"), PrintOptions()),
                (tr("Only the standings"), PrintOptions(standings_only=True)),
                *([four, one] if has_maps else []),
            ]
        self._has_choice = is_class(players) or (has_maps and players > 1)
        self._layout = self._add_choice(tr("&Layout"), ((text, None) for text, _ in self._layouts))
        self._player = self._add_choice(tr("Pla&yer"), ((n, None) for n in record.names))
        self._player.setCurrentIndex(seat or 0)
        self._finish()

    @property
    def _for_all(self) -> PrintOptions | None:
        """None if only one player's sheet is wanted."""
        return self._layouts[self._layout.currentIndex()][1]

    def _job(self) -> PrintJob:
        choices = self._for_all or PrintOptions(seat=self._player.currentIndex())
        return sheets_job(self._settings, self._record, choices)

    def _show_what_applies(self) -> None:
        self._rows.setRowVisible(self._layout, self._has_choice)
        self._rows.setRowVisible(self._player, self._for_all is None)


class NightForm(PrintForm):
    def __init__(self, services: Services, night: Night) -> None:
        super().__init__(services.settings, tr("Game night"), offers_picture=True)
        self._services, self._night = services, night
        self._records: list[Record] = []
        self._sheets = QCheckBox(tr("Add every game's score &sheet"))
        self._sheets.toggled.connect(self._add_sheets)
        self._rows.addRow(self._sheets)
        self._finish()

    def _job(self) -> PrintJob:
        return night_job(self._settings, self._night, self._records)

    def _add_sheets(self, wanted: bool) -> None:
        games, people = self._services.games, self._services.people
        unsaved = {file_name_of(id or ""): r for id, r in self._services.autosave.unsaved.items()}
        self._records, faults = [], []
        for entry in self._night.games if wanted else ():
            try:
                record = unsaved.get(entry.file) or games.version_in(entry.file).record
                self._records.append(people.with_current_names(record))
            except BadRecord as error:
                faults.append(f"{entry.file}: {error}")
        self.changed.emit()
        if faults:
            heading = tr("These games can't be read, so their sheets are left out:")
            show_message(self, "\n\n".join([heading, *faults]))


class BlankForm(PrintForm):
    def __init__(
        self, services: Services, board: Board | None = None, setup: Record | None = None
    ) -> None:
        """`setup` is a game that is yet to begin, whose players each get a sheet."""
        super().__init__(services.settings, tr("Blank sheets"), offers_picture=False)
        self._game = self._add_choice(
            tr("&Game"), ((game.title, game.id) for game in GAMES.values())
        )
        if setup:
            self._game.setCurrentIndex(self._game.findData(setup.game.id))
        board = board or board_for()
        self._boards = [*dict.fromkeys([*services.boards.with_shipped(), board])]
        self._board = self._add_choice(tr("&Board"), ((each.title, None) for each in self._boards))
        self._board.setCurrentIndex(self._boards.index(board))
        lengths = DODGE_DICE.lengths
        self._length = self._add_choice(tr("&Ends at"), ((str(n), n) for n in lengths))
        chosen = setup.other_length if setup else None
        self._length.setCurrentIndex(lengths.index(chosen or PUBLISHED_TARGET))
        self._setup = setup
        counts = [(tr("One"), 1), (tr("Two"), 2), (tr("Four"), 4)]
        self._per_page = self._add_choice(tr("&Maps to a page"), counts)
        players = (
            setup.players
            if setup
            else last_players(self._settings, services.people, ROLLING_AMERICA)
        )
        self._known = [player.name for player in players if not player.bot]
        self._names = QPlainTextEdit("\n".join(self._known))
        self._names.setAccessibleName(tr("Names, one to a line"))
        self._names.setPlaceholderText(tr("Names, one to a line"))
        self._names.setTabChangesFocus(True)
        self._names.textChanged.connect(self.changed)
        self._named = QCheckBox(tr("A sheet for each of these &names"))
        self._named.setChecked(setup is not None)
        self._named.toggled.connect(self._follow)
        self._rows.addRow(self._named)
        self._rows.addRow(self._names)
        self._finish()

    def _job(self) -> PrintJob:
        game = GAMES[self._game.currentData()]
        board = self._boards[self._board.currentIndex()].option if game.board_option else None
        choices = PrintOptions(
            self._per_page.currentData(),
            board=board,
            names=tuple(self._with_head_start(name, game.id) for name in self._listed_names()),
            length=game.other_length({"target": self._length.currentText()}),
        )
        return blank_job(self._settings, game, choices)

    def _listed_names(self) -> list[str]:
        """A player's name stays as it is, even if it looks like a list."""
        lines = self._names.toPlainText().splitlines() if self._named.isChecked() else []
        pasted = "\n".join(line for line in lines if line not in self._known)
        return [line for line in lines if line in self._known] + names_in(pasted)

    def _with_head_start(self, name: str, game_id: str) -> str:
        players = self._setup.players if self._setup and self._setup.game.id == game_id else ()
        amount = next((player.head_start for player in players if player.name == name), 0)
        return with_head_start(name, amount)

    def _show_what_applies(self) -> None:
        game = GAMES[self._game.currentData()]
        self._rows.setRowVisible(self._board, bool(game.board_option))
        self._rows.setRowVisible(self._length, bool(game.length_option))
        self._rows.setRowVisible(self._per_page, SHEET_LAYOUTS[game].has_maps)
        self._rows.setRowVisible(self._names, self._named.isChecked())
