"""Every word on a phone that is not a presenter's. resources/phone/types.js has the same shapes."""

from dataclasses import dataclass
from typing import Any

from dicetrip.match.names import is_placeholder, name_key
from dicetrip.match.record import LONGEST_NAME
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.match.view import View
from dicetrip.present.browser.feedback import Cues, Speech, SpokenLine
from dicetrip.present.browser.par import ParCard, TablePar
from dicetrip.present.browser.problems import Problem, problem_words
from dicetrip.present.marks import house_rules_of, with_head_start
from dicetrip.present.night import NightBoard, told_night_board
from dicetrip.present.players import told_marks
from dicetrip.present.podium import is_class
from dicetrip.present.scene import Badge, Intent, Offer, Scene
from dicetrip.present.seating import absence_words, rematch_words
from dicetrip.present.shared import Shared
from dicetrip.present.words import chosen, level_name, verdict
from dicetrip.words import capitalized, language, per_language, sentences, series, tr, tr_as, trn


@dataclass(frozen=True)
class ClaimOffer:
    badge: Badge
    offer: Offer


@dataclass(frozen=True)
class ListedName:
    badge: Badge
    offer: Offer
    taken: bool
    """One that is taken keeps its place, so that no other moves under a finger."""


@dataclass(frozen=True)
class JoinScreen:
    """For a phone without a seat."""

    heading: str
    message: str
    problem: str
    asks_code: bool = False
    asks_name: bool = False
    claims: tuple[ClaimOffer, ...] = ()
    names: tuple[ListedName, ...] = ()
    withdraw: Offer | None = None
    longest_name: int = LONGEST_NAME


@dataclass(frozen=True)
class LobbyRow:
    badge: Badge
    note: str
    you: bool


@dataclass(frozen=True)
class LastGame:
    id: str | None
    verdict: str


@dataclass(frozen=True)
class LobbyScreen:
    heading: str
    message: str
    game: str
    options: str
    people: tuple[LobbyRow, ...]
    last: LastGame | None
    night: NightBoard | None
    not_me: Offer | None
    """For a name that was picked from a list, the way back to that list."""


@dataclass(frozen=True)
class PlayScreen:
    id: str | None
    stamp: str
    you: int
    scene: Scene[Any]
    awaited: tuple[int, ...]
    notice: str
    cues: Cues
    speech: SpokenLine
    night: NightBoard | None
    par: ParCard | None


# Its verdict takes a replay of the game.
_last_games: Shared[LastGame] = Shared(8)


def opening_words() -> dict[str, str]:
    """For the page as it is before any script has run."""
    return {
        "connecting": tr("Looking for the table…"),
        "no_script": tr("Dicetrip needs JavaScript. Allow it for this page, then reload."),
    }


@per_language
def labels() -> dict[str, str]:
    return {
        "name": tr("Your name"),
        "code": tr("The table's code"),
        "join": tr("Join"),
        "taken": tr_as("a name on a list", "taken"),
        "unlisted": tr("My name is not on the list"),
        "leave": tr("Leave the table"),
        "profile": tr("My name, color and token"),
        "rename": tr("Correct my name"),
        "pass_on": tr("Someone else is playing"),
        "type_first": tr("First type the name of whoever is playing now."),
        "color": tr("Color"),
        "token": tr("Token"),
        "confirm": tr("Are you sure?"),
        "players": tr("Players"),
        "scores": tr("Scores"),
        "round": tr("Round"),
        "rules": tr("How to play"),
        "mute": tr("Mute"),
        "close": tr("Close"),
        "map": tr_as("a small button that shows the whole map", "Map"),
        "wholeMap": tr("The whole map"),
        "myMap": tr("Back to my map"),
        "takeBack": tr("Take back the roll"),
        "enterRoll": tr("Enter the roll"),
        "regions": tr("Choose a region"),
        "dice": tr("Dice"),
        "powers": tr("Powers"),
        "hints": tr("Hints"),
        "hint": tr("Hint"),
        "undo": tr_as("a small button", "Undo"),
        "standings": tr("Standings"),
        "par": tr("Par on these dice"),
        "deal": tr("Deal number"),
        "copy": tr("Copy"),
        "copied": tr("Copied"),
        "keep": tr("Keep my sheet"),
        "keepLast": tr("Keep the last game's sheet"),
        "sheet": tr("Your sheet"),
        "drawing": tr("Drawing your sheet…"),
        "picture": tr("Save picture"),
        "pdf": tr("Save PDF"),
        "gameFile": tr("Save game"),
        "gameFileOpens": tr("The game opens in your own Dicetrip."),
        "keepFailed": tr("Your sheet could not be fetched from the host."),
        "keepClosed": tr(
            "The table is closed, so your sheet can't be fetched. Ask the host for it."
        ),
        "tryAgain": tr("Try again"),
        "stop": tr_as("on the Action die, in four or five letters", "STOP"),
        "offline": tr("Looking for the table… Your seat is kept."),
        "options": tr("Options"),
        "names": tr("Full names on the map"),
        "allowed": tr("Allowed numbers on the map"),
        "dead_ends": tr("Mark where nothing fits"),
        "details": tr("Details"),
        "preview": tr("Preview a move's effect"),
        "odds": tr("Show the odds"),
        "tutor": tr("Tutor warns of costly moves"),
        "none": tr_as("no number fits, in five letters", "none"),
        "nothingFits": tr("nothing fits"),
        "canWrite": tr("The die can go here."),
        "canCross": tr("It can be crossed."),
        "keys": tr("Keys"),
        "sayGame": tr("Hear the turn, the dice and the scores, with a screen reader"),
        "actionDie": tr("The Action die"),
        "playHere": tr("Play here"),
    }


def join_screen(
    table: Table, knows_code: bool, problem: Problem | None, namesake: Seat | None
) -> JoinScreen:
    """The form for joining. Without the code, it tells nothing of the table.

    `namesake` is the seat that has the name that the browser asked for.
    """
    heading, said = tr("Join the table"), problem_words(problem)
    if not knows_code:
        message = tr("The code is on the host's screen.")
        return JoinScreen(heading, message, said, asks_code=True, asks_name=True)
    is_open = table.has_room and not (table.match or table.closed)
    names = () if table.closed else _listed_names(table)
    named = problem is Problem.NAME_TAKEN and namesake in table.seats
    if named:
        said = tr("That name has a seat. If that is you, take it below. If not, choose another.")

    def is_offered(seat: Seat) -> bool:
        # Someone who is listed at the host would otherwise join a second time, as Tommy for Tom.
        listed_at_host = not (seat.token or is_placeholder(seat.name))
        if named or (names and seat.listed):
            return named and seat is namesake
        return not seat.unpicked and (listed_at_host or not is_open)

    claims = tuple(
        ClaimOffer(
            _badge(number, seat),
            Offer(Intent("claim", seat.name), tr("I am {name}", name=seat.name)),
        )
        for number, seat in enumerate(table.seats)
        if table.may_be_claimed(seat) and is_offered(seat)
    )
    if table.closed:
        message = tr("If you have a seat, take it back. If not, ask the host to let you in.")
        return JoinScreen(tr("The table is closed to newcomers"), message, said, claims=claims)
    if names and (table.has_room or any(seat.unpicked for seat in table.seats)):
        return JoinScreen(
            tr("Pick your name"), table.setup.game.title, said, False, table.has_room, claims, names
        )
    if is_open:
        return JoinScreen(heading, table.setup.game.title, said, asks_name=True, claims=claims)
    if table.has_room and table.playing:
        message = tr("You can still join. If you have a seat, take it back.") if claims else ""
        return JoinScreen(tr("A game is under way"), message, said, asks_name=True, claims=claims)
    if table.has_room:
        message = tr("The game is over. You can join the next one.")
        return JoinScreen(heading, message, said, asks_name=True, claims=claims)
    if claims or names:
        message = tr("If you have a seat, take it back. If not, ask the host to make room.")
    else:
        message = tr("Ask the host to make room. You can then join here.")
    most = table.setup.game.seats[-1]
    return JoinScreen(
        tr("No seat is free just now"),
        sentences(
            trn("This game seats {count} player.", "This game seats {count} players.", most),
            message,
        ),
        "" if problem is Problem.FULL else said,
        claims=claims,
        names=names,
    )


def _listed_names(table: Table) -> tuple[ListedName, ...]:
    seats = enumerate((*table.seats, *table.waiting.seats, *table.absent))
    names = (
        ListedName(
            _badge(number, seat), Offer(Intent("join", seat.name), seat.name), not seat.unpicked
        )
        for number, seat in seats
        if seat.listed and seat.name and not (seat.bot or seat.left)
    )
    return tuple(sorted(names, key=lambda name: name_key(name.badge.name)))


def claiming(seat: Seat) -> JoinScreen:
    return JoinScreen(
        tr("Asking the host…"),
        tr("Someone at the computer must agree that you are {name}.", name=seat.name),
        "",
        withdraw=Offer(Intent("withdraw"), tr("Cancel")),
    )


def waiting(table: Table, seat: Seat) -> JoinScreen:
    """A waiting guest's screen. It promises a seat only while the next game has one for them."""
    heading, problem = tr("Waiting for the next game"), ""
    if seat not in table.next_seats:
        heading = tr("No seat is free just now")
        message = tr("There is no room for you yet, {name}. You get a seat when one is free.")
        problem = problem_words(Problem.NAME_TAKEN) if table.has_name(seat.name) else ""
    elif table.playing:
        message = tr("The host may seat you now, {name}. If not, you are in the next game.")
    else:
        message = tr("You are in the next game, {name}.")
    cancel = Offer(Intent("withdraw"), _not_me(seat) if seat.listed else tr("Cancel"))
    return JoinScreen(heading, message.format(name=seat.name), problem, withdraw=cancel)


def lobby(table: Table, own: Seat) -> LobbyScreen:
    setup, ended = table.setup, table.latest_finished
    choices = [choice.title for _, choice in chosen(setup.game.id, setup.options)]
    in_class = is_class(len(table.seats))
    people = tuple(
        LobbyRow(_badge(number, seat), _lobby_note(seat, own, in_class), seat is own)
        for number, seat in enumerate(table.seats)
        if not seat.unpicked
    )
    return LobbyScreen(
        tr("You're in, {name}", name=own.name),
        tr("The game starts here when the host starts it."),
        setup.game.title,
        series([*choices, *map(capitalized, house_rules_of(setup, seats=()))]),
        people,
        _last_games.get(
            ended, language(), lambda: LastGame(ended.id, verdict(View.of_record(ended)))
        )
        if ended and own.place_in(ended) is not None
        else None,
        told_night_board(table.night, own.player) if table.night else None,
        Offer(Intent("leave"), _not_me(own)) if own.listed else None,
    )


def _lobby_note(seat: Seat, own: Seat, in_class: bool) -> str:
    who = tr("You") if seat is own else level_name(seat.bot) if seat.bot else ""
    # Head starts would tell a class who its weakest are.
    return who if in_class and seat is not own else with_head_start(who, seat.head_start)


def play(
    table: Table,
    view: View,
    scene: Scene[Any],
    stamp: str,
    cues: Cues,
    speech: Speech,
    par: TablePar,
) -> PlayScreen:
    assert view.seat is not None
    is_own = scene.prompt.badge and scene.prompt.badge.seat == view.seat
    if scene.your_move and is_own and not scene.tutor:
        scene = scene._replace(prompt=scene.prompt._replace(heading=tr("Your move")))
    elif view.record.game.simultaneous and view.to_act and is_own and view.seat not in view.to_act:
        scene = scene._replace(prompt=scene.prompt._replace(heading=tr("Your moves are in")))
    if scene.ending:
        # The deal has a row of its own.
        marks = capitalized(" · ".join(told_marks(view, view.seat)))
        scene = scene._replace(title="", ending=scene.ending._replace(footnote=marks))
    awaited, night, notice = tuple(sorted(view.to_act)), table.night, _notice(table, view, scene)
    board = None
    if night and scene.ending and night.follows(view.record):
        board = told_night_board(night, table.seats[view.seat].player)
    return PlayScreen(
        view.record.id,
        stamp,
        view.seat,
        scene,
        awaited,
        notice,
        cues,
        speech.follow(scene, cues),
        board,
        par.card(view),
    )


def _notice(table: Table, view: View, scene: Scene[Any]) -> str:
    """Says why play stands still, or who plays in this guest's place."""
    if view.finished:
        return rematch_words(table, table.seats[view.seat or 0])
    if scene.your_move:
        untouched = view.table_info.seat_infos[view.seat or 0].skipped and not view.can_undo
        return sentences(scene.seating.note, scene.prompt.message) if untouched else ""
    others = [info for seat, info in enumerate(view.table_info.seat_infos) if seat != view.seat]
    lost = absence_words(others)
    way_on = tr("The host can let a bot play for them.") if lost else ""
    return sentences(scene.seating.note, lost, way_on)


def _not_me(seat: Seat) -> str:
    return tr("I am not {name}", name=seat.name)


def _badge(number: int, seat: Seat) -> Badge:
    return Badge.of(number, seat.player)
