"""One open page, as the server knows it, and the JSON replies that it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from dicetrip.net.admission import Visitor
from dicetrip.net.browser_seat import BrowserSeat
from dicetrip.net.connection import HttpConnection
from dicetrip.present.browser.patches import Patch, compact, patches
from dicetrip.present.browser.problems import Problem, problem_words
from dicetrip.words import Language, speaking

_HEADERS = (("Content-Type", "application/json"), ("Cache-Control", "no-store"))


@dataclass(eq=False)
class Client:
    """It lasts from a page's hello until its next one, over any number of connections."""

    visitor: Visitor
    reader: Language
    call: int
    """Counts the page's hellos, so that a late request of an earlier one is told apart."""
    chosen: int
    """When the person last turned to this tab, by their browser's clock."""
    heard: float
    """When its latest poll, or its hello, arrived."""
    seat: BrowserSeat | None = None
    poll: HttpConnection | None = None
    """Waits for news."""
    stale: bool = False
    """Whether its screen may have changed, and it is to be told at once."""
    behind: bool = False
    """Whether there is small news, which goes with its next sign of life."""
    _shown: dict[str, Any] | None = None
    _replies: int = 0

    def changes_to(self, screen: dict[str, Any]) -> list[Patch]:
        """Gives the patches that bring the page to this screen. They must then be sent."""
        changes, self._shown = patches(self._shown, screen), screen
        self.stale = self.behind = False
        return changes

    def reply(
        self, connection: HttpConnection, changes: Sequence[Patch] = (), **fields: object
    ) -> None:
        """Replies are numbered, since those on two connections can overtake each other."""
        body = compact({"number": self._replies} | fields)
        if changes:
            body = f'{body[:-1]},"patches":[{",".join(changes)}]}}'
        connection.respond(HTTPStatus.OK, _HEADERS, body.encode())
        self._replies += 1

    def end_poll(self, changes: Sequence[Patch] = ()) -> None:
        poll, self.poll = self.poll, None
        if poll:
            self.reply(poll, changes)


def send_json(connection: HttpConnection, **fields: object) -> None:
    connection.respond(HTTPStatus.OK, _HEADERS, compact(fields).encode())


def send_goodbye(connection: HttpConnection, problem: Problem, reader: Language) -> None:
    with speaking(reader):
        send_json(connection, goodbye=problem, words=problem_words(problem))
