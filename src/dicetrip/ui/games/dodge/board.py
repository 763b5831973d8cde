"""The Dodge Dice table: seats around the felt, and the dice upon it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.fonts import font
from dicetrip.drawing.map_painter import fitted
from dicetrip.drawing.shapes import LEFT, inset, paint_box, paint_text
from dicetrip.match.change import Change
from dicetrip.match.view import View
from dicetrip.present.comparison import Comparison
from dicetrip.present.dodge.scene import DiceArea, DieRow, effects_of, felt_of, seats_of
from dicetrip.present.dodge.story import RoundNews
from dicetrip.present.scene import Effects, PlayerRow
from dicetrip.rules.dodge.state import DODGE_DICE
from dicetrip.ui.games.dodge.pieces import ChipPile, DiePiece, FlyingChips, SeatPiece, TablePiece
from dicetrip.ui.games.dodge.table_layout import table_layout
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.table.board import BoardView
from dicetrip.words import tr
from dicetrip.words.direction import left_to_right


class DodgeView(BoardView):
    def __init__(self, players: RowsModel[PlayerRow] | None = None, *, large: bool = False) -> None:
        """Builds the table. A `large` one is to be read from across a room."""
        super().__init__()
        self._large = large
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Table"))
        self.players: RowsModel[PlayerRow] = players or RowsModel(self)
        self.dice: RowsModel[DieRow] = RowsModel(self)
        self.dice_pieces = [DiePiece(self, (-1) ** n) for n in range(DODGE_DICE + 2)]
        self.seats: list[SeatPiece] = []
        self.centre = ChipPile(self)
        self.chips = FlyingChips(self)
        self._felt: DiceArea | None = None
        look.changed.connect(self._place_pieces)
        self.dice.changed.connect(self._show_dice)
        self.players.changed.connect(self._show_players)

    def show_view(self, view: View, comparison: Comparison | None = None) -> None:
        self.players.set_rows(seats_of(view, view.state.turn))
        self.show_felt(felt_of(RoundNews.of(view), comparison.moves if comparison else ()))

    def animate(self, change: Change) -> None:
        self.show_effects(effects_of(change))

    def show_felt(self, felt: DiceArea) -> None:
        self._felt = felt
        self.dice.set_rows(felt.dice)
        self.centre.show_chips(felt.center, felt.center_words)
        for number, seat in enumerate(self.seats):
            seat.marked = number in felt.marked
        self._place_pieces()
        self.update()

    def show_effects(self, effects: Effects) -> None:
        for piece in self.dice_pieces:
            if effects.rolled and piece.row.thrown:
                piece.tumbling.play()
        centre, flights = QPointF(self.centre.geometry().center()), []
        for seat, gained in zip(self.seats, effects.chips, strict=False):
            home = QPointF(seat.geometry().center())
            flights += [(home, centre)] * -gained + [(centre, home)] * gained
        if flights:
            self.chips.throw(flights, 13 * self._to_screen().m11())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_pieces()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, places = look.theme, table_layout(large=self._large)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_screen())
            paint_box(painter, places.felt, places.corner * 5, theme.felt_rim)
            paint_box(
                painter, inset(places.felt, places.corner * 0.6), places.corner * 4.4, theme.felt
            )
            paint_box(painter, places.well, places.corner, theme.felt_well)
            paint_box(painter, places.aside, places.corner, theme.felt_well)
            if self._felt:
                self._paint_captions(painter, self._felt)

    def _paint_captions(self, painter: QPainter, felt: DiceArea) -> None:
        ink, places = look.theme.on_felt, table_layout(large=self._large)
        for area, caption in ((places.well, felt.in_play), (places.aside, felt.set_aside)):
            line = QRectF(area.x() + places.corner, area.y() + places.corner / 3, area.width(), 22)
            paint_text(painter, line, caption, places.text, ink, LEFT, bold=True)
        for die, shown in ((places.penalty, felt.penalty), (places.action, felt.action)):
            left = die.center().x() - places.column / 2
            line = QRectF(left, places.well.y() + places.corner / 3, places.column, 22)
            paint_text(painter, line, shown.title, places.text, ink, bold=True)
            line.moveTop(die.bottom() + places.corner / 4)
            paint_text(painter, line, shown.name, places.text * 1.4, ink, bold=True)
            painter.setFont(font(places.text))
            painter.setPen(QColor(ink))
            below = QRectF(
                left, line.y() + (places.text * 1.8 if shown.name else 0), places.column, 90
            )
            centered = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(below, centered, left_to_right(shown.effect))

    def _to_screen(self) -> QTransform:
        return fitted(table_layout(large=self._large).size, QRectF(self.rect()))

    def _show_dice(self) -> None:
        for piece, row in zip(self.dice_pieces, self.dice.rows, strict=True):
            if row != piece.row:
                piece.show_die(row)

    def _show_players(self) -> None:
        for player in self.players.rows:
            if player.seat < len(self.seats):
                self.seats[player.seat].show_player(player)
            else:
                self.seats.append(SeatPiece(self, player, large=self._large))
                self.seats[-1].show()

    def _place_pieces(self) -> None:
        penalty, action, *dodge = self.dice_pieces
        places = table_layout(large=self._large)
        rooms: dict[TablePiece, QRectF] = {
            penalty: places.penalty,
            action: places.action,
            self.centre: places.center,
        }
        aside = [piece for piece in dodge if piece.row.aside]
        in_play = [piece for piece in dodge if not piece.row.aside]
        rooms |= {piece: places.in_well(n, len(in_play)) for n, piece in enumerate(in_play)}
        rooms |= {piece: places.set_aside(n) for n, piece in enumerate(aside)}
        rooms |= {seat: places.seat_room(n, len(self.seats)) for n, seat in enumerate(self.seats)}

        to_screen = self._to_screen()
        for thing, room in rooms.items():
            thing.room = room
            thing.setGeometry(to_screen.mapRect(room).toRect())
        self.chips.setGeometry(self.rect())
