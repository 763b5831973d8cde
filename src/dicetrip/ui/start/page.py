"""The first screen: choose a game, or go back to one."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.dice import paint_die
from dicetrip.drawing.shapes import square
from dicetrip.match.record import Record
from dicetrip.rules import GAMES
from dicetrip.storage.settings import Setting
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.tile import Tile
from dicetrip.ui.learn.guide import start_guide
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.start import show_box
from dicetrip.ui.start.daily.tile import DailyTile
from dicetrip.ui.start.recent import RecentGames
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import sentences, tr

_OFFER_GUIDES = Setting("offer_guides", True)
_GUIDES_TAKEN: Setting[list[str]] = Setting("guides_taken", [])
_SMALL_TILE = 66


class StartPage(Page):
    can_go_back = False

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._services = shell, shell.services
        self.tiles = []
        for game in GAMES.values():
            ui = game_ui(game.id)
            players = tr("{least} to {most} players.", least=game.seats[0], most=game.seats[-1])
            tile = Tile(
                game.title, sentences(ui.words.blurb, players), ui.art, (240, 170), text_size=16
            )
            tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            tile.clicked.connect(lambda _, game=game: shell.set_up(Record(game, ())))
            self.tiles.append(tile)

        self.daily = DailyTile(shell, _SMALL_TILE)
        box = Tile(
            tr("Play with the box"),
            tr("Real dice, score pads and blank sheets."),
            None,
            _SMALL_TILE,
        )
        box.clicked.connect(lambda: show_box(shell))
        others = row((self.daily, 1), (box, 1), gap=12)
        name = column(
            Label("Dicetrip", "hero"),
            Label(
                tr("Two family dice games, no pencil needed. Phones can join any game."), "quiet"
            ),
            gap=0,
        )
        self.welcome = self._make_welcome()
        self.recent = RecentGames(shell)
        games = column(
            row(Canvas((116, 80), (84, 58), _paint_logo), name, STRETCH),
            self.welcome,
            (row(*self.tiles, gap=12), 1),
            others,
            gap=12,
        )
        self.setLayout(row((games, 1), self.recent, gap=18, margin=14))
        self._offer_guides()
        self.recent.checked.connect(self.daily.read)

    def activate(self) -> None:
        self.setAccessibleName(tr("Start screen"))
        self.setAccessibleDescription(tr("Press Tab to choose a game, and F1 for the manual."))
        self.setFocus()
        self.recent.activate()

    def shut_down(self) -> None:
        self.recent.shut_down()
        if self.daily.days:
            self.daily.days.close()

    def _make_welcome(self) -> Panel:
        self._guides = {
            game.id: Button(game.title, partial(self._take_guide, game.id), "plain")
            for game in GAMES.values()
        }
        guides = self._guides.values()
        for button in guides:
            button.setAccessibleName(tr("Guided game of {game}", game=button.caption))
        words = Label(tr("New here? Learn a game in two minutes."), "strong", wrap=True)
        decline = Button(tr("No thanks"), self._stop_offering, "plain")
        return Panel(row((words, 1), *guides, decline, gap=8, margin=10), "note")

    def _offer_guides(self) -> None:
        settings = self._services.settings
        left = [game_id for game_id in GAMES if game_id not in settings[_GUIDES_TAKEN]]
        for game_id, button in self._guides.items():
            button.setVisible(game_id in left)
        self.welcome.setVisible(settings[_OFFER_GUIDES] and bool(left))

    def _take_guide(self, game_id: str) -> None:
        settings = self._services.settings
        settings[_GUIDES_TAKEN] = [*settings[_GUIDES_TAKEN], game_id]
        self._offer_guides()
        start_guide(self._shell, game_id)

    def _stop_offering(self) -> None:
        self._services.settings[_OFFER_GUIDES] = False
        self.welcome.hide()


def _paint_logo(painter: QPainter, rect: QRectF) -> None:
    painter.scale(rect.height() / 84, rect.height() / 84)
    for color, value, x, y, turn in (("orange", 3, 36, 46, -14), ("blue", 5, 80, 38, 12)):
        painter.save()
        painter.translate(x, y)
        painter.rotate(turn)
        paint_die(painter, square(QPointF(), 54), color, value)
        painter.restore()
