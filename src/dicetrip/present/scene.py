"""All that a screen shows of a game, as plain values. Widgets and the phone's page only draw it."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum, StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from dicetrip.match.outfits import shown_outfit
from dicetrip.match.record import Outfit, Player
from dicetrip.match.seats import SeatInfo
from dicetrip.match.view import View
from dicetrip.present.reveal import Reveal, Tally
from dicetrip.rules.boards import Board
from dicetrip.words import series

GamePart = TypeVar("GamePart")


class Intent(NamedTuple):
    """What a press means, such as ("state", "TX"). Only the presenter knows what comes of it."""

    kind: str
    what: str = ""


class Caution(NamedTuple):
    """A question to ask first, since something can't be undone."""

    question: str
    go_ahead: str


class Offer(NamedTuple):
    """A button."""

    intent: Intent
    caption: str
    enabled: bool = True
    chosen: bool = False
    advised: bool = False
    """Whether the hint advises this."""
    warning: Caution | None = None


class Badge(NamedTuple):
    seat: int
    name: str
    bot: bool
    outfit: Outfit

    @classmethod
    def of(cls, seat: int, player: Player | SeatInfo, bot: str | None = None) -> "Badge":
        """A player's badge. `bot` is one that stands in."""
        return cls(seat, player.name, bool(bot or player.bot), shown_outfit(player.outfit, seat))

    @classmethod
    def at(cls, view: View, seat: int) -> "Badge":
        """A seat's badge in this view. A stand-in shows only while it plays."""
        return cls.of(seat, view.record.players[seat], None if view.finished else view.bots[seat])


class Prompt(NamedTuple):
    """Whose move it is, and what to do."""

    badge: Badge | None
    heading: str
    message: str
    news: str = ""
    """For screen readers alone: what others see on the board, such as a roll."""
    refused: bool = False
    """Whether the message says why a move was refused."""

    @classmethod
    def of(
        cls, view: View, seat: int | None, heading: str, message: str, news: str = ""
    ) -> "Prompt":
        badge = None
        if seat is not None:
            badge = Badge.at(view, seat)
        return cls(badge, heading, message, news)


class PlayerRow(NamedTuple):
    seat: int
    name: str
    bot: str | None
    score: int
    place: int
    """0 for a lone player, who is not ranked, and where it is not told."""
    summary: str
    """How the player stands, in a few words."""
    status: str
    """Such as "thinking" or "done"."""
    current: bool
    detail: Any
    """What the game shows beside the score: a map's marks, or a number of chips."""
    detail_words: str
    spoken: str
    badge: Badge
    head_start: str = ""
    """In words, to be shown with the score, from which it has been taken."""

    def without_score(self) -> "PlayerRow":
        spoken = series([part for part in (self.name, self.status.removeprefix("✓ ")) if part])
        return self._replace(score=0, place=0, summary="", head_start="", spoken=spoken)


class PodiumStep(NamedTuple):
    """One step of a podium, and all who stand on it."""

    place: int
    score: int
    badges: tuple[Badge, ...]
    short_names: tuple[str, ...]
    """For a step that is too crowded for whole ones."""


class PlayWords(NamedTuple):
    title: str
    moves: str
    figure: str
    """What is expected after it. Empty unless details are wanted."""
    advised: bool
    """The advised play is drawn solid, with a check mark, and the other one dashed."""


class Explanation(NamedTuple):
    """One or two plays, and why the first is better."""

    plays: tuple[PlayWords, ...]
    reason: str
    key: str
    """What the numbers in the named areas mean, if there are any."""
    spoken: str


class Hints(NamedTuple):
    explanation: Explanation
    another: Offer | None
    """Shows the next of the plays that are about as good, if there are any."""
    take: Offer
    close: Offer


class TutorWarning(NamedTuple):
    """About a move that isn't final yet. Meanwhile, the prompt says what to do."""

    explanation: Explanation
    take_back: Offer
    go_on: Offer


class Ending(NamedTuple):
    verdict: str
    explanation: str
    footnote: str
    standings: tuple[PlayerRow, ...]
    """The best first. Of a class, only those on the podium."""
    again: Offer
    same_dice: bool
    """Whether these dice can be dealt again at this screen."""
    tallies: tuple[Tally, ...] = ()
    """While the end is being revealed, all that may be shown of the standings."""
    deal: str = ""
    """Its number, as text, since a browser would round one so long."""
    podium: tuple[PodiumStep, ...] = ()
    """Only a class has one."""
    own_place: str = ""
    """In a class, tells the one player at this screen how they did."""


class Seating(NamedTuple):
    """Who is catching up or has a stand-in, and what this screen can do about it."""

    note: str = ""
    due: tuple[Offer, ...] = ()
    """To be shown with the note."""
    rests: tuple[Offer, ...] = ()
    """For each person here, the way to leave their seat to a bot. A menu is enough for these."""
    go_without: Offer | None = None
    """At the host, the way to go on without those who are still writing."""


class Scene(NamedTuple, Generic[GamePart]):
    game: str
    title: str
    your_move: bool
    """Whether the game waits for someone at this screen."""
    prompt: Prompt
    players: tuple[PlayerRow, ...]
    main: Offer
    undo: Offer
    redo: Offer
    hint: Offer | None
    hints: Hints | None
    ending: Ending | None
    board: GamePart
    seating: Seating
    tutor: TutorWarning | None = None


class Cue(StrEnum):
    """A sound. Each is a file in resources/sounds/."""

    DICE = "dice"
    PENCIL = "pencil"
    CHIPS = "chips"
    REFUSAL = "refusal"
    TURN = "turn"
    COUNT = "count"
    WIN = "win"


class Effects(NamedTuple):
    """What has just happened, to be animated or said once. A scene alone never tells."""

    rolled: bool = False
    written: tuple[str, ...] = ()
    """The states just filled on the map that is shown."""
    chips: tuple[int, ...] = ()
    """What each seat has gained or, below zero, paid."""
    refused: bool = False
    ended: bool = False
    roller: int | None = None
    """Whose roll it was."""
    cues: tuple[Cue, ...] = ()
    """To be played one after another."""
    reveal: Reveal | None = None
    """A screen that animates shows this first, and keeps the other effects for its end."""


class Aids(NamedTuple):
    """How a player likes a game to be shown."""

    allowed: bool = False
    dead_ends: bool = False
    preview: bool = False
    odds: bool = False
    tutor: bool = False
    details: bool = False
    """Whether advice comes with its figures and the risk map."""
    names: bool = False
    """Whether a browser is sent the places of the areas' full names."""
    keyboard: bool = True
    """Whether prompts speak of clicks and keys, in place of taps."""
    personal: bool = False
    """Whether it is one of many screens in a room, as a phone is."""


def plain(value: Any) -> Any:
    """A scene, or any part of one, as JSON can hold it."""
    value = opened(value)
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list) else value


def opened(value: Any) -> Any:
    """As `plain`, but whatever it holds is left as it is."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return value._asdict() if hasattr(value, "_asdict") else list(value)
    if isinstance(value, Board):  # The page gets its geometry apart from the scene.
        return value.id
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Mapping):
        return dict(value)
    return sorted(value) if isinstance(value, Set) else list(value)
