"""The form's choice of game, with its board, its other options and its dice."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QValidator
from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from dicetrip.drawing.shapes import inset, paint_box, pen
from dicetrip.present.setup import SetupPresenter
from dicetrip.present.setup_scene import Dice, SetupScene
from dicetrip.present.wording import Option
from dicetrip.rules import GAMES
from dicetrip.rules.boards import Board, board_for
from dicetrip.ui.boards import choose_map, edit_board
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import ComboBox, LineEdit
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, ShownWhen, column
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.setup.board_picker import BoardPicker, BoardTile
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import GameUi, game_ui
from dicetrip.words import tr

_MOST_DIGITS = 40


class GameCard(Panel):
    def __init__(self, shell: Shell, presenter: SetupPresenter) -> None:
        super().__init__(role="card")
        self._shell, self._presenter = shell, presenter
        self._games = {game.id: QRadioButton() for game in presenter.scene.games}
        for game_id, button in self._games.items():
            button.clicked.connect(partial(presenter.choose_game, game_id))
        self._about = Label(wrap=True)
        self._options: dict[str, _Options] = {}
        self._options_column = column()
        self._dice_heading = Panel(column(_heading(tr("Dice"))))
        self.dice = ComboBox(tr("Dice"), shrinks=True)
        self.dice.activated.connect(self._choose_dice)
        self.deal = LineEdit(tr("Deal number"), example=tr("Deal number"))
        self.deal.setValidator(_Digits(self))
        self.deal.inputRejected.connect(
            lambda: show_news(self, tr("That can't be read as a deal number."))
        )
        self.deal.textEdited.connect(presenter.type_deal)
        self._hints = QCheckBox(tr("Allow hints for everyone"))
        self._hints.clicked.connect(presenter.allow_hints)
        self.foot = column()
        self.setLayout(
            column(
                _heading(tr("Game")),
                column(*self._games.values(), gap=0),
                self._about,
                (self._options_column, 1),
                self._dice_heading,
                self.dice,
                self.deal,
                self._hints,
                self.foot,
                gap=6,
                margin=12,
            )
        )

    def show_scene(self, scene: SetupScene) -> None:
        for game in scene.games:
            button = self._games[game.id]
            button.setText(game.caption)
            button.setEnabled(game.enabled)
            button.setChecked(game.id == scene.game)
        self._about.setText(scene.about)
        self._about.setVisible(bool(scene.about))
        self._show_options(scene)
        for part in (self._dice_heading, self.dice):
            part.setVisible(bool(scene.dice_choices))
        self.dice.set_items([choice.title for choice in scene.dice_choices])
        self.dice.setCurrentIndex([*Dice].index(scene.dice))
        self.deal.setVisible(scene.deal is not None)
        if self.deal.text() != (scene.deal or ""):
            self.deal.setText(scene.deal)
        self._hints.setVisible(scene.hints is not None)
        self._hints.setChecked(bool(scene.hints))

    def _show_options(self, scene: SetupScene) -> None:
        options = [option for option, _ in scene.options]
        shown = self._options.get(scene.game)
        if shown is None or not shown.offers(options):
            if shown:
                shown.hide()
                shown.deleteLater()
            made = _Options(
                self._shell, game_ui(scene.game), options, self._presenter.choose_option
            )
            self._options[scene.game] = made
            self._options_column.addWidget(made)
            for before, after in pairwise([[*self._games.values()][-1], *made.controls]):
                self.setTabOrder(before, after)
        for game_id, panel in self._options.items():
            panel.setVisible(game_id == scene.game)
        for option, value in scene.options:
            self._options[scene.game].show_choice(option, value)

    def _choose_dice(self, number: int) -> None:
        self._presenter.choose_dice([*Dice][number])


class _Options(Panel):
    """One game's options: pictures where the choices have them, and otherwise a list."""

    def __init__(
        self,
        shell: Shell,
        ui: GameUi,
        options: list[Option],
        choose: Callable[[str, str | Board], object],
    ) -> None:
        parts = column(gap=4)
        super().__init__(parts)
        self.controls: list[QWidget] = []
        self._shell, self._choose, self._offered = shell, choose, options
        self._board = board_for()
        self._pickers: dict[str, BoardPicker] = {}
        self._lists: dict[str, ComboBox] = {}
        self._words = {option.key: Label(role="quiet", wrap=True) for option in options}
        if not options:
            parts.addWidget(Canvas(0, 0, ui.art), 1)
        for option in options:
            if option.key == GAMES[ui.game_id].board_option:
                parts.addWidget(self._pictures(ui, option), 100)
                parts.addWidget(self._edit_button())
            else:
                parts.addWidget(self._list(option))
            parts.addWidget(self._words[option.key])
        parts.addStretch(bool(options))

    def offers(self, options: list[Option]) -> bool:
        """Whether its controls are for just these choices."""
        return options == self._offered

    def show_choice(self, option: Option, value: str | Board) -> None:
        number = [choice.value for choice in option.choices].index(value)
        self._words[option.key].setText(words := option.choices[number].words)
        self._words[option.key].setVisible(bool(words))
        if combo := self._lists.get(option.key):
            combo.setCurrentIndex(number)
            combo.setAccessibleDescription(words)
        else:
            self._pickers[option.key].show_choice(value)
            self._board = board_for(value)
            self._edit.setVisible(not self._board.shipping)

    def _pictures(self, ui: GameUi, option: Option) -> BoardPicker:
        assert ui.board_art
        picker = BoardPicker(option.choices, ui.board_art, partial(self._choose, option.key))
        self._pickers[option.key] = picker
        own = BoardTile(tr("Your map…"), tr("SVG file"), _paint_plus)
        set_tooltip(own, tr("Make a board of any SVG map. You can also drop one on the window."))
        own.clicked.connect(lambda: choose_map(self._shell))
        picker.add_tile(own)
        self.controls += picker.tiles
        return picker

    def _edit_button(self) -> Button:
        self._edit = Button(
            tr("Edit, send or delete…"), lambda: edit_board(self._shell, self._board), "small"
        )
        self.controls.append(self._edit)
        return self._edit

    def _list(self, option: Option) -> ComboBox:
        combo = self._lists[option.key] = ComboBox(option.title, shrinks=True)
        for choice in option.choices:
            combo.addItem(tr("{option}: {choice}", option=option.title, choice=choice.title))
        combo.activated.connect(lambda n: self._choose(option.key, option.choices[n].value))
        self.controls.append(combo)
        return combo


def _paint_plus(painter: QPainter, rect: QRectF) -> None:
    ink, middle, arm = look.theme.quiet, rect.center(), min(rect.height() / 4, 12)
    paint_box(painter, inset(rect, 1), 7, None, pen(ink, 1.2, dashed=True))
    painter.setPen(pen(ink, 3))
    for way in (QPointF(arm, 0), QPointF(0, arm)):
        painter.drawLine(middle - way, middle + way)


def _heading(text: str) -> QWidget:
    return ShownWhen("roomy", Label(text, "heading"))


class _Digits(QValidator):
    """Of whatever is pasted into the field, it leaves only the deal's number."""

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        strays = sum(sign not in "0123456789" for sign in text)
        digits = text
        if strays:
            from dicetrip.present.sharing import pasted_deal

            digits = pasted_deal(text)
            if not digits:
                return QValidator.State.Invalid, text, cursor
        if len(digits) > _MOST_DIGITS:
            return QValidator.State.Invalid, text, cursor
        return QValidator.State.Acceptable, digits, min(cursor, len(digits))
