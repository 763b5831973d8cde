"""Gives a guest the latest finished game to keep: as a picture, a PDF and a saved game."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from dicetrip.match.record import Record
from dicetrip.match.seats import Seat
from dicetrip.match.secrets import without_secrets
from dicetrip.match.table import Table
from dicetrip.match.writing import write_bytes
from dicetrip.net.browser_seat import BrowserSeat
from dicetrip.net.client import send_json
from dicetrip.net.connection import HttpConnection, HttpError
from dicetrip.present.presenter import Action, Think
from dicetrip.words import speaking


class SheetFiles(NamedTuple):
    name: str
    """For a file, without a suffix."""
    png: bytes
    pdf: bytes


DrawSheet = Callable[[Record, int], SheetFiles]
"""Draws one seat's score sheet of a finished game. It is called off the window's thread."""


class Downloads:
    def __init__(self, table: Table, think: Think, draw: DrawSheet) -> None:
        self._table, self._think, self._draw = table, think, draw
        self._waiting: dict[tuple[Seat, str | None], list[HttpConnection]] = {}

    def serve(self, connection: HttpConnection, guest: BrowserSeat | None) -> None:
        """Answers once the sheet is drawn. Only a game's own players get it."""
        record = self._table.latest_finished
        if not (guest and record) or (number := guest.seat.place_in(record)) is None:
            raise HttpError(HTTPStatus.NOT_FOUND)
        players = self._table.context.resolve_players(record.players, True)
        record = replace(without_secrets(record), players=tuple(players))
        key, reader = (guest.seat, record.id), guest.reader

        def draw() -> Action:
            try:
                with speaking(reader):
                    name, png, pdf = self._draw(record, number)
            except Exception as fault:
                return partial(give_up, fault)
            files = {"png": png, "pdf": pdf, "game": write_bytes(record)}
            return partial(send, name, {k: b64encode(data).decode() for k, data in files.items()})

        def send(name: str, files: dict[str, str]) -> None:
            for waiting in self._waiting.pop(key):
                send_json(waiting, name=name, **files)

        def give_up(fault: Exception) -> None:
            for waiting in self._waiting.pop(key):
                waiting.refuse(HTTPStatus.INTERNAL_SERVER_ERROR)
            raise fault

        self._waiting.setdefault(key, []).append(connection)
        if len(self._waiting[key]) == 1:
            self._think(draw)
