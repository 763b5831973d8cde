"""The preview of one of the user's boards, where it can be changed, played, sent or deleted."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from dicetrip.boards.areas import LONGEST_NAME
from dicetrip.boards.files import write_bytes
from dicetrip.present.board_editor import BoardEditor, EditorScene
from dicetrip.rules.boards import REGIONS
from dicetrip.storage.files import cause_of, write_atomically
from dicetrip.storage.naming import board_stem
from dicetrip.ui.boards.controls import AreaList, Swatch
from dicetrip.ui.boards.map import EditorMap
from dicetrip.ui.games.america.map_view import StatesModel
from dicetrip.ui.kit.buttons import Button, Command, MenuButton
from dicetrip.ui.kit.dialogs import question_box, show_message
from dicetrip.ui.kit.file_dialogs import BOARD, choose_target
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.inputs import ComboBox, LineEdit
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, column, restyle, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.paper import print_blank
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import sentences, tr, tr_as
from dicetrip.words.areas import PLURALS


class BoardPage(Page):
    def __init__(self, shell: Shell, editor: BoardEditor) -> None:
        super().__init__()
        self._shell, self.editor = shell, editor
        self.scene = editor.scene
        self._fields: dict[LineEdit, Callable[[str], None]] = {}
        self.name = self._field(tr("The board's name"), LONGEST_NAME, editor.name_board)
        self.word = ComboBox(tr("Kind of map"))
        self.word.set_items(self.scene.words)
        self.word.activated.connect(lambda number: self._do(editor.choose_word, number))
        self._summary = Label(role="strong")
        self.map = EditorMap(StatesModel(self, editor.board))
        self.map.chosen.connect(self._press_area)
        self.advice = Label(wrap=True)
        self._ready = Label(tr("Your board is ready"), "heading", wrap=True)
        self._area_panel = self._make_area_panel()
        self.status = Label(wrap=True)
        self._undo = Button(tr("Undo"), self.undo, "plain", repeats=True)
        self._redo = Button(tr("Redo"), self.redo, "plain", repeats=True)
        self._more = MenuButton(tr("More"), self._more_choices, "plain")
        self._set_up = Button(tr("Choose players…"), partial(self._use, False), "large")
        self.play_button = Button(tr_as("button", "Play"), partial(self._use, True), "main")
        self.areas = AreaList(self._press_area)
        parts = (self._ready, self._area_panel, self.advice, self._neighbors)
        side = ScrollArea(column(*parts, (self.areas, 100), STRETCH, gap=8))
        card = Panel(column(side, margin=12), "card", width=(330, 300))
        self.setLayout(
            column(
                row(Label(tr("Board"), "heading"), (self.name, 1), self.word, self._summary),
                (row((self.map, 1), card), 1),
                row(
                    *(self._undo, self._redo, self._more),
                    (self.status, 1),
                    *(self._set_up, self.play_button),
                ),
                gap=8,
            )
        )
        look.changed.connect(self._fit_list)
        self._show()

    def activate(self) -> None:
        self.play_button.setFocus()
        scene = self.scene
        announce(self, sentences(f"{scene.board.name}: {scene.summary}.", scene.advice))

    def undo(self) -> None:
        self._do(self.editor.undo)

    def redo(self) -> None:
        self._do(self.editor.redo)

    def shut_down(self) -> None:
        self._take_typing()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape gives up what is being typed, then the borders, the area, and at last the page."""
        typing = [field for field in self._fields if field.isModified()]
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif typing:
            self._show()
        elif self.scene.area:
            self._do(self.editor.step_back)
            announce(self, self.scene.advice or self.scene.neighbors)
        else:
            event.ignore()

    def _make_area_panel(self) -> Panel:
        editor = self.editor
        self.area_name = self._field(tr("Name"), LONGEST_NAME, editor.name_area)
        self.area_code = self._field(tr("Code on the map"), 3, editor.code_area)
        set_tooltip(self.area_code, tr("A code is two or three letters from A to Z."))
        self.swatches = {color: Swatch(color) for color in REGIONS}
        group = QButtonGroup(self)
        for color, swatch in self.swatches.items():
            group.addButton(swatch)
            swatch.clicked.connect(partial(self._move_area, color))
        self._borders = Button("", self._change_borders)
        self._leave_out = Button(tr("Leave it out"), self._leave_area_out, "plain")
        self._neighbors = Label(role="quiet", wrap=True)
        return Panel(
            column(
                Label(tr("Name and code"), "strong"),
                row((self.area_name, 1), Panel(column(self.area_code), width=64), gap=6),
                Label(tr("Region"), "strong"),
                row(*((swatch, 1) for swatch in self.swatches.values()), gap=2),
                self._borders,
                self._leave_out,
                gap=6,
            )
        )

    def _field(self, name: str, longest: int, take: Callable[[str], None]) -> LineEdit:
        field = LineEdit(name)
        field.setMaxLength(longest)
        # Queued, since the map must not make its buttons anew while one is taking the focus.
        field.editingFinished.connect(self._finish_typing, Qt.ConnectionType.QueuedConnection)
        self._fields[field] = take
        return field

    def _take_typing(self) -> bool:
        """Returns whether anything was typed. A click on a button leaves the focus in a field."""
        typed = [field for field in self._fields if field.isModified()]
        for field in typed:
            field.setModified(False)
            self._fields[field](field.text())
        return bool(typed)

    def _finish_typing(self) -> bool:
        """Returns False if what was typed is refused."""
        if not self._take_typing():
            return True
        self._show()
        announce(self, self.scene.news)
        return not self.scene.refused

    def _do(self, step: Callable[..., object], *details: object) -> None:
        self._take_typing()
        step(*details)
        self._show()
        announce(self, self.scene.news)

    def _press_area(self, code: str) -> None:
        was_changing = self.scene.changing_borders
        self._finish_typing()
        if code not in self.areas.codes:  # It has just been given another.
            return
        self._do(self.editor.press_area, code)
        if not was_changing and code in self.scene.board.codes:
            name = self.scene.board.name_of(code)
            announce(self, tr("You can now change {name}.", name=name))

    def _move_area(self, color: str) -> None:
        self._do(self.editor.move_area, color)

    def _change_borders(self) -> None:
        self._do(self.editor.toggle_border_changing)
        if self.scene.changing_borders:
            self.map.take_focus()
            announce(self, self.scene.advice)
        else:
            announce(self, self.scene.neighbors)

    def _leave_area_out(self) -> None:
        self.map.take_focus()
        self._do(self.editor.leave_out)

    def _use(self, at_once: bool) -> None:
        if self._finish_typing():
            # A game carries its board, so it can be played even if the board can't be stored.
            kept = self.editor.keep()
            self._shell.set_up_on(self.editor.board, at_once)
            if not kept:
                show_news(self._shell.window, self.editor.scene.news, whole=True)

    def _more_choices(self) -> Iterator[Command]:
        self._finish_typing()
        yield tr("Send as a file…"), self._send
        yield tr("Print blank sheets…"), self._print
        if self.scene.stored:
            yield tr("Delete this board…"), self._delete

    def _print(self) -> None:
        self._do(self.editor.keep)  # So that Dice only offers it.
        print_blank(self._shell, self.editor.board)

    @flow
    async def _send(self) -> None:
        self._do(self.editor.keep)
        board, settings = self.editor.board, self._shell.services.settings
        path = await choose_target(self, settings, tr("Send the board"), BOARD, board_stem(board))
        try:
            write_atomically(path, write_bytes(board))
        except OSError as error:
            failure = tr("{name} was not written.", name=path.name)
            show_message(self, f"{failure}\n\n{cause_of(error)}.")
        else:
            show_news(self, tr("Saved as {path}.", path=path))

    @flow
    async def _delete(self) -> None:
        name = self.editor.board.name
        question = tr("Delete the board {name}? Games that were played on it stay.", name=name)
        await accepted(question_box(self, question, tr("Delete")))
        if self.editor.delete():
            self._shell.back()
        else:
            self._show()

    def _show(self) -> None:
        scene = self.scene = self.editor.scene
        board = scene.board
        self.title = board.name
        _fill(self.name, board.name)
        self.word.setCurrentIndex([*PLURALS].index(board.word))
        self._summary.setText(scene.summary)
        if not scene.area and self._area_panel.isAncestorOf(self.focusWidget() or self):
            self.map.take_focus()
        self.map.show_scene(scene)
        self._show_area(scene)
        self.areas.show_scene(scene)
        self._fit_list()
        self.advice.setText(scene.advice)
        self.advice.setVisible(bool(scene.advice))
        self.status.setText(scene.news)
        restyle(self.status, "role", "error" if scene.refused else "quiet")
        self.can_undo, self.can_redo = scene.can_undo, scene.can_redo
        self._undo.setEnabled(scene.can_undo)
        self._redo.setEnabled(scene.can_redo)
        self._order_tabs()
        self.actions_changed.emit()

    def _show_area(self, scene: EditorScene) -> None:
        area = scene.area
        self._ready.setVisible(not area)
        self._area_panel.setVisible(bool(area))
        self._neighbors.setText(scene.neighbors)
        self._neighbors.setVisible(bool(area))
        if area:
            _fill(self.area_name, area.name)
            _fill(self.area_code, area.code)
            for choice in scene.regions:
                self.swatches[choice.color].show_choice(choice, choice.color == area.region)
            changing = scene.changing_borders
            self._borders.set_caption(tr("Done") if changing else tr("Add or remove borders"))
            restyle(self._borders, "role", "primary" if changing else "plain")

    def _fit_list(self) -> None:
        """A compact window has room for the list or for one area's details."""
        shown = not (look.compact and self.scene.area)
        if self.areas.hasFocus() and not shown:
            self.area_name.setFocus()
        self.areas.setVisible(shown)

    def _order_tabs(self) -> None:
        """Again after each edit, since the map makes its buttons anew."""
        controls: list[QWidget] = [self.name, self.word, *self.map.buttons.values()]
        controls += [self.area_name, self.area_code, *self.swatches.values()]
        controls += [self._borders, self._leave_out, self.areas]
        controls += [self._undo, self._redo, self._more]
        for before, after in pairwise([*controls, self._set_up, self.play_button]):
            self.setTabOrder(before, after)


def _fill(field: LineEdit, text: str) -> None:
    if field.text() != text:
        field.setText(text)
        field.setCursorPosition(0)
    field.setModified(False)
