"""What menus and buttons can ask for. Each feature is imported only when it is first used."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from dicetrip import __version__
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Player, Record
from dicetrip.match.view import View
from dicetrip.match.writing import write_bytes
from dicetrip.rules.game import Game
from dicetrip.storage.files import cause_of, is_zip, write_atomically
from dicetrip.storage.settings import Settings
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.kit.notices import report_saved
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr

if TYPE_CHECKING:
    from dicetrip.match.fork import Fork
    from dicetrip.storage.nights import Night
    from dicetrip.ui.table.copy_result import ResultCopier


class Commands:
    """The navigator, and so the only part of the program that knows every feature."""

    def __init__(self, pages: PageStack, services: Services) -> None:
        self._pages, self._services = pages, services
        self._copier: ResultCopier | None = None

    @property
    def _window(self) -> QWidget:
        return self._pages.window()

    def show_start(self) -> None:
        from dicetrip.ui.start.page import StartPage

        self._services.autosave.flush()
        self._pages.show_only(lambda: StartPage(self, self._services))

    def back(self) -> None:
        if self._pages.stacked:
            self._pages.pop()
        else:
            self.show_start()

    def play(self, record: Record) -> None:
        self._pages.leave_then(lambda: self._sit_down(record))

    def open_file(self, path: Path) -> bool:
        """Plays a copy of a game, or imports a history. Returns whether it could be read."""
        cause: Exception | None = None
        if is_zip(path):
            from dicetrip.storage.archive import fault_of

            if not (cause := fault_of(path)):
                self._import([path])
        else:
            try:
                record = read_file(path).record
            except BadRecord as refusal:
                cause = refusal
            else:
                self._services.autosave.flush()
                self.play(self._services.games.resumed(record))
        if cause:
            words = tr("{name} can't be opened, and was left as it is.\n\n{cause}")
            tell(self._window, words.format(name=path.name, cause=cause))
        return cause is None

    def open_files(self, paths: Sequence[Path]) -> None:
        """Only one game can be played, so several files are imported."""
        if len(paths) == 1:
            self.open_file(paths[0])
        elif paths:
            self._import(paths)

    def host(self, record: Record | None = None) -> None:
        from dicetrip.ui.hosting import host_game

        host_game(self, self._services, self._pages, record)

    def replay(self, whole: View, seat: int) -> None:
        from dicetrip.ui.learn.replay.page import ReplayPage

        self._pages.open_over(lambda: ReplayPage(self, whole, seat))

    def new_game(self, game: Game[Any]) -> None:
        from dicetrip.ui.setup.page import SetupPage

        self._pages.show_only(lambda: SetupPage(self, self._services, game))

    def daily_map(self, name: str | None = None) -> None:
        from dicetrip.storage.last_setup import usual_name
        from dicetrip.ui.setup.deals import play_daily_map

        (player,) = self._services.people.seated(
            [Player(name or usual_name(self._services.settings))]
        )
        play_daily_map(self._pages.front, self, self._services, player)

    def daily_calendar(self, player: Player, day: date | None = None) -> None:
        from dicetrip.ui.start.daily.page import DailyPage

        if isinstance(self._pages.front, DailyPage):
            self._pages.pop()
        self._pages.open_over(lambda: DailyPage(self, self._services, player, day))

    def challenge(self, finished: Record, seat: int) -> None:
        from dicetrip.match.challenges import invitation
        from dicetrip.storage.naming import challenge_stem
        from dicetrip.ui.kit.file_dialogs import GAME, choose_target

        stem = challenge_stem(finished, seat)
        write = partial(self._write, invitation(finished, seat, tr("Friend")))
        title = tr("Save a challenge to send")
        choose_target(self._window, self._services.settings, title, GAME, stem, write)

    def compare(self, finished: Record, *, just_ended: bool = False) -> None:
        from dicetrip.ui.table.challenge import BothMapsPage

        self._pages.open_over(lambda: BothMapsPage(self, finished))
        if just_ended and isinstance(page := self._pages.front, BothMapsPage):
            page.cheer()

    def copy_result(self, finished: Record) -> None:
        from dicetrip.ui.table.copy_result import ResultCopier

        self._copier = self._copier or ResultCopier(self._pages, self._services)
        self._copier.copy(finished)

    def dice_only(self) -> None:
        from dicetrip.ui.games.america.dice_only import DiceOnlyPage

        self._pages.show_only(lambda: DiceOnlyPage(self, self._services.settings))

    def score_pad(self, game: Game[Any], players: Sequence[Player] = ()) -> None:
        from dicetrip.ui.setup.pad_setup import PadSetupPage

        make = partial(PadSetupPage, self, self._services, game, players)
        if self._pages.owner or self._pages.stacked:
            self._pages.show_only(make)
        else:
            self._pages.open_over(make)

    def history(self) -> None:
        from dicetrip.ui.history.page import HistoryPage

        self._services.autosave.flush()
        self._pages.show_only(lambda: HistoryPage(self, self._services))

    def night(self) -> None:
        from dicetrip.ui.night.page import NightPage

        if not isinstance(self._pages.front, NightPage):
            ended = self._pages.preferences_changed.emit
            self._pages.open_over(lambda: NightPage(self, self._services, ended))

    def people(self, player: Player | None = None) -> None:
        from dicetrip.ui.people import show_people

        show_people(self._window, self._services, player or self._pages.front.chosen_player())

    def review(self, record: Record, seat: int | None) -> None:
        from dicetrip.ui.learn.review.page import ReviewPage

        self._pages.open_over(lambda: ReviewPage(self, record, seat))

    def play_on(self, fork: "Fork") -> None:
        from dicetrip.ui.learn.practice import play_on

        play_on(self, self._services, self._pages, fork)

    def puzzles(self, forks: "Sequence[Fork]") -> None:
        from dicetrip.ui.learn.practice import set_puzzles

        set_puzzles(self, self._services, self._pages, forks)

    def guide(self, game: Game[Any]) -> None:
        from dicetrip.ui.learn.guide import start_guide

        start_guide(self, self._services.settings, self._pages, game)

    def help(self, topic: str) -> None:
        """`topic` is "manual", "strategy" or a game's id."""
        from dicetrip.ui.learn.help import show_help

        show_help(self._window, topic)

    def about(self) -> None:
        words = tr(
            "Dicetrip {version}\n\nRolling America and Dodge Dice are Gamewright's games. "
            "Dicetrip is unofficial, and its artwork and wording are its own.\n\nFree software "
            "under the MIT license, made with Qt for Python (LGPL). The Atlas board is drawn from "
            "US Census Bureau boundaries, by way of us-atlas. The typeface is Nunito (Open Font "
            "License)."
        )
        tell(self._window, words.format(version=__version__))

    def open(self) -> None:
        from dicetrip.ui.kit.file_dialogs import choose_games

        title = tr("Open a game or a history")
        choose_games(self._window, self._services.settings, title, self.open_file)

    def save_copy(self, record: Record | None = None) -> None:
        from dicetrip.storage.naming import file_stem
        from dicetrip.ui.kit.file_dialogs import GAME, choose_target

        if copy := record or self._pages.front.whole_record():
            settings, write = self._services.settings, partial(self._write, copy)
            choose_target(self._window, settings, tr("Save a copy"), GAME, file_stem(copy), write)

    def print_sheets(self) -> None:
        from dicetrip.ui.paper import print_sheets

        self._on_paper(print_sheets)

    def preview(self) -> None:
        from dicetrip.ui.paper import preview_sheets

        self._on_paper(preview_sheets)

    def save_pdf(self) -> None:
        from dicetrip.ui.paper import save_pdf

        self._on_paper(save_pdf)

    def save_picture(self) -> None:
        from dicetrip.ui.paper import save_picture

        self._on_paper(save_picture)

    def print_record(self, record: Record) -> None:
        from dicetrip.ui.paper import print_sheets

        print_sheets(
            self._window, self._services.settings, self._services.people.dressed(record), None
        )

    def print_night(self, night: "Night") -> None:
        from dicetrip.ui.paper import print_night

        print_night(self._window, self._services.settings, night)

    def print_blank(self) -> None:
        from dicetrip.ui.paper import print_blank

        print_blank(self._window, self._services.settings)

    def _import(self, paths: Sequence[Path]) -> None:
        from dicetrip.ui.history.page import HistoryPage

        def importing() -> None:
            self._pages.open_over(lambda: HistoryPage(self, self._services))
            self._import(paths)

        self._services.autosave.flush()
        if self._pages.any_open and isinstance(page := self._pages.front, HistoryPage):
            page.history_actions.import_files(*paths)
        else:
            self._pages.leave_then(importing)

    def _sit_down(self, record: Record) -> None:
        if (challenge := record.challenge) and record.is_invitation:
            from dicetrip.ui.setup.challenge import InvitationPage

            self._pages.open_over(lambda: InvitationPage(self, self._services, challenge))
        elif record.game.on_paper:
            from dicetrip.ui.table.session import PadSession

            PadSession(self, self._services, self._pages, record)
        elif self._services.network_games.hosted(record.id) is not None:
            from dicetrip.ui.hosting import resume_game

            resume_game(self, self._services, self._pages, record)
        else:
            from dicetrip.ui.table.session import LocalSession

            LocalSession(self, self._services, self._pages, record)

    def _on_paper(self, command: Callable[[QWidget, Settings, Record, int | None], object]) -> None:
        if shown := self._pages.front.shown_record():
            command(self._window, self._services.settings, *shown)

    def _write(self, record: Record, path: Path) -> None:
        try:
            write_atomically(path, write_bytes(record))
        except OSError as error:
            words = tr("{name} can't be written: {cause}.", name=path.name, cause=cause_of(error))
            tell(self._window, words)
        else:
            report_saved(self._window, path)
