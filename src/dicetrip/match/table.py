"""The table: its seats, one match after another, and every act of everyone at it."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from dicetrip.match import pacing
from dicetrip.match.acts import Act, ActKind, TableRefusal, position_of
from dicetrip.match.change import Views, Watcher, Watchers
from dicetrip.match.context import NO_CONTEXT, TableContext
from dicetrip.match.dice import new_secret_seed
from dicetrip.match.lineups import next_game
from dicetrip.match.match import Match
from dicetrip.match.names import name_key
from dicetrip.match.night import NightTally
from dicetrip.match.real_dice import RollNews
from dicetrip.match.record import Aid, Outfit, Player, Record
from dicetrip.match.seat_moves import make_move
from dicetrip.match.seats import USUAL_STAND_IN, Actor, ProfileRequest, Seat, SeatInfo
from dicetrip.match.view import TableInfo, View
from dicetrip.match.waiting import WaitingList
from dicetrip.rules.game import Illegal
from dicetrip.words import Phrase

Clock = Callable[[], float]

# A person may do these whoever plays their seat, and wherever the game stands.
_ALWAYS_OWN = (ActKind.HINT, ActKind.AGAIN, ActKind.NOT_AGAIN, ActKind.REST, ActKind.RETURN)
_MOVES = (ActKind.PLAY, ActKind.UNDO, ActKind.REDO, ActKind.CONFIRM)


class Table:
    """Seats, and one match after another. Play at one computer is a table without guests."""

    is_host = True

    def __init__(
        self,
        setup: Record,
        code: str | None = None,
        clock: Clock = monotonic,
        context: TableContext = NO_CONTEXT,
    ) -> None:
        self.setup = setup
        """The next game's options. Its players are the seats'."""
        self.seats = [Seat.of(player) for player in setup.players]
        self.waiting = WaitingList()
        self.listed: list[Player] = []
        """While a game is on the table: the names that were there to pick as it began."""
        self.closed = False
        """Whether newcomers are turned away."""
        self.code = code
        """What a guest must know to sit down. None if there can be no guests."""
        self.clock = clock
        self.hints = code is None
        self.pace = "normal"
        self.context = context
        self.match: Match | None = None
        """None in the lobby."""
        self.previous: Record | None = None
        """The last game that was finished and cleared away, which its guests may still keep."""
        self.superseded: Record | None = None
        """The game as it was before the latest removal of a player, which gave it a new id."""
        self.finishers: set[str] = set()
        """The ids of the people who have finished a game at this table."""
        self.night: NightTally | None = None
        """As the host has counted it, for its guests to see."""
        self.bot_turn: pacing.BotTurn | None = None
        self.bot_pause: float | None = None
        """The seconds before `bot_turn` is played. None while it is held."""
        self._released: pacing.BotTurn | None = None
        self._refusals: dict[int | None, Phrase] = {}
        self._roll_news: RollNews | None = None
        self._watchers = Watchers()

    @classmethod
    def of(cls, record: Record, context: TableContext = NO_CONTEXT) -> "Table":
        """A table without guests, with this game on it."""
        table = cls(record, context=context)
        table.load(record)
        return table

    @property
    def seat_infos(self) -> tuple[SeatInfo, ...]:
        return tuple(seat.info for seat in self.seats)

    @property
    def here(self) -> tuple[int, ...]:
        """The seats that are played at this computer just now."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.played_by is Actor.HOST)

    @property
    def own(self) -> tuple[int, ...]:
        """The seats of the people at this computer, whoever plays them."""
        return tuple(n for n, s in enumerate(self.seats) if not (s.bot or s.token or s.listed))

    @property
    def players_present(self) -> int:
        """How many would play, if the game started now."""
        return sum(not (seat.unpicked and self.code) for seat in self.seats)

    @property
    def absent(self) -> list[Seat]:
        """A new seat for each listed name that was left out of this game, and is still free."""
        seats = [seat for seat in (*self.seats, *self.waiting.seats) if not seat.left]
        taken = {key for seat in seats for key in (seat.person, name_key(seat.name)) if key}
        return [
            replace(Seat.of(player), listed=True)
            for player in self.listed
            if taken.isdisjoint((player.person, name_key(player.name)))
        ]

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.setup.game.seats[-1]

    @property
    def next_seats(self) -> list[Seat]:
        """Those who would play the next game, with the waiting guests for whom there is room."""
        staying = [seat for seat in self.seats if not seat.left]
        return self.waiting.seated_with(staying, self.setup.game.seats[-1])

    @property
    def has_room(self) -> bool:
        """Whether one more person could play the next game, if need be in place of a bot."""
        return sum(not seat.bot for seat in self.next_seats) < self.setup.game.seats[-1]

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.finished

    @property
    def deciders(self) -> list[Seat]:
        """Those who must all want a rematch, for it to start without a press at the host."""
        return [seat for seat in self.seats if not (seat.bot or seat.left)]

    @property
    def record(self) -> Record:
        return self._match.record

    @property
    def latest_finished(self) -> Record | None:
        if self.match and self.match.finished:
            return self.match.record
        return self.previous

    def has_name(self, name: str) -> bool:
        return any(seat.has_name(name) for seat in self.seats)

    def check_name(self, name: str, own: Seat | None = None) -> None:
        """Raises `Illegal` if another seat has this name."""
        if any(seat.has_name(name) for seat in self.seats if seat is not own):
            raise TableRefusal.NAME_TAKEN.refusal()

    def guest_named(self, name: str) -> Player:
        """Whom a guest means by a name. At a class's table, that is never one of the family."""
        others = [seat.player for seat in (*self.seats, *self.absent) if not seat.has_name(name)]
        return Player(name, person=self.context.pupil(name, others))

    def may_be_claimed(self, seat: Seat) -> bool:
        """Whether a browser may ask for this seat: a guest's, or in the lobby any person's."""
        return bool(seat.token) or not (self.match or seat.bot)

    def view(self, seat: int | None) -> View:
        return self._watchers.views[seat]

    def watch(self, watcher: Watcher) -> Callable[[], None]:
        return self._watchers.add(watcher)

    def act(self, act: Act) -> None:
        """Carries out an act, or raises `Illegal`. A guest's refusal comes with the change."""
        try:
            if self._still_applies(act):
                self._apply(act)
        except Illegal as error:
            if act.by is not Actor.GUEST:
                raise
            self._refusals[act.seat] = error.reason
        if self.match:  # No act changes who sits at a game.
            self._publish(act.seat if act.kind in _MOVES else None)
        else:
            self.notify()

    def start(self, first: int = 0) -> None:
        self._resolve_players(persist=True)
        for seat in self.seats:
            if seat.head_start not in self.setup.game.head_starts:  # It was for another game.
                seat.head_start = 0
        self.listed = [seat.player for seat in self.seats if seat.listed and not seat.bot]
        self.seats = [s for s in self.seats[first:] + self.seats[:first] if not s.unpicked]
        marked = ((seat, seat.place_in(self.setup)) for seat in self.seats)
        players = tuple(
            seat.player._replace(aids=frozenset() if n is None else self.setup.players[n].aids)
            for seat, n in marked
        )
        seed = self.setup.seed
        if seed is None and self.code:
            seed = new_secret_seed()
        self.load(replace(self.setup, players=players, seed=seed))

    def load(self, record: Record) -> None:
        """Puts a new or a saved game on the table. Its players are the seats'."""
        self.match = Match(record, self.seats, forgiving=self.code is None)
        self.notify()

    def back_to_lobby(self) -> None:
        """Takes the game off the table, finished or not. Everyone keeps their seat."""
        self._clear()
        self.notify()

    def hand_over(self, seat: Seat, stand_in: str | None) -> None:
        """Has a stand-in play a person's seat, or with None, gives it back."""
        self._set_stand_in(seat, stand_in)
        self.notify()

    def bring_head_start(self, seat: Seat) -> None:
        """Gives a seat the head start that its player was last given in this game."""
        seat.head_start = self.context.head_start_of(seat.player, self.setup.game)

    def stop_waiting(self, seat: Seat | None) -> None:
        self.waiting.remove(seat)
        self.notify()

    def mark(self, seat: Seat, aid: Aid) -> None:
        self._match.mark(self.seats.index(seat), aid)
        self.notify()

    def let_go(self, seat: Seat) -> None:
        """Lets a guest leave between games. At a finished one, their seat stays until the next."""
        if self.match is None and seat.listed and seat.token:
            seat.token, seat.present = None, False
            seat.give_to(seat.player)
        elif self.match is None:
            self.seats.remove(seat)
        else:
            seat.left, seat.again = True, False
            self._play_again_if_agreed()
        self.notify()

    def notify(self) -> None:
        """Tells the watchers. Call this after changing the seats, the set-up or the pace."""
        if self.match is None:
            self._seat_those_waiting()
        self._resolve_players(persist=self.match is not None)
        self._publish()

    def _publish(self, mover: int | None = None) -> None:
        refusals, self._refusals = self._refusals, {}
        views = self._build_views()
        self._schedule_bot(views)
        if self.bot_turn and self.bot_pause is None:
            views = self._match.views(views[None].table_info._replace(bots_held=True))
        changes = self._watchers.compare(views, refusals, mover)
        if changes and changes[None].ended:
            for seat in self.seats:
                seat.result_unseen = seat.token is not None
            self.finishers.update(seat.person for seat in self.seats)
        self._watchers.notify(changes)

    @property
    def _match(self) -> Match:
        if self.match is None:
            raise TableRefusal.NO_GAME.refusal()
        return self.match

    def _seat_those_waiting(self) -> None:
        if self.waiting.seats:
            for seat in self.waiting.seats:
                self.bring_head_start(seat)
            self.seats = self.next_seats
            self.waiting.remove(*self.seats)

    def _resolve_players(self, *, persist: bool) -> None:
        for seat in self.seats:
            if seat.token and not seat.person:
                seat.person = self.guest_named(seat.name).person
        players = self.context.resolve_players([seat.player for seat in self.seats], persist)
        for seat, player in zip(self.seats, players, strict=True):
            seat.name, seat.person = player.name, player.person
            if player.outfit != seat.stored_outfit:
                seat.outfit, seat.stored_outfit = player.outfit, None

    def _set_stand_in(self, seat: Seat, stand_in: str | None, *, asked: bool = False) -> None:
        match = self.match
        behind = match and match.rolls_ahead and self.seats.index(seat) in match.to_act
        seat.hand_to(stand_in, asked=asked, lent=bool(stand_in and behind))

    def _confirm(self, act: Act) -> None:
        seat = self.seats[act.seat or 0]
        # It is returned first, since only a table with people at it rolls without a press.
        if seat.lent and not self._match.rolls_ahead:
            seat.hand_to(seat.lender)
        make_move(self._match, act)
        seat.skipped &= act.by is Actor.BOT

    def _build_views(self) -> Views:
        """Returns each seat's view, and the onlooker's."""
        if self.match is None:
            return {}
        table_info = TableInfo(
            self.seat_infos,
            shared=self.code is not None,
            hints=self.hints,
            rolls_ahead=self.match.rolls_ahead,
            roll_news=None if self.match.rolls_ahead else self._roll_news,
            forgiving=self.match.forgiving,
        )
        return self.match.views(table_info)

    def _schedule_bot(self, views: Views) -> None:
        """Sets which bot moves next, and after what pause."""
        self.bot_turn = self.bot_pause = None
        if views and (turn := pacing.next_bot_turn(views)):
            pause = pacing.pause_before(turn, views[None], self.pace)
            self.bot_turn, self.bot_pause = turn, 0 if turn == self._released else pause

    def _still_applies(self, act: Act) -> bool:
        """Checks that the seat and the position are as when the act was made. Raises `Illegal`."""
        if act.seat is None or act.kind in _ALWAYS_OWN:
            return True
        for_all = act.kind in (ActKind.GO_ON, ActKind.ROLL, ActKind.TAKE_BACK)
        if not for_all and act.by is not self.seats[act.seat].played_by:
            raise TableRefusal.STAND_IN.refusal()
        if act.position is None or act.position == position_of(self.view(act.seat)):
            return True
        # Anyone may press these two, so it is no fault to be second.
        if act.kind in (ActKind.ROLL, ActKind.GO_ON):
            return False
        raise TableRefusal.MOVED_ON.refusal()

    def _apply(self, act: Act) -> None:
        match, seat = self._match, act.seat or 0
        rolls = match.rolls
        guest = act.seat if act.by is Actor.GUEST else None
        match act.kind:
            case ActKind.ROLL:
                match.roll(*act.events[:1])
                self._roll_news = RollNews(guest, act.events[0]) if act.events else None
            case ActKind.GO_ON if self.bot_pause is None:
                self._released = self.bot_turn
            case ActKind.TAKE_BACK:
                self._take_back_roll(guest)
            case ActKind.END | ActKind.TAKE_BACK_END if act.by is not Actor.HOST:
                raise TableRefusal.HOST_ENDS.refusal()
            case ActKind.END:
                match.end()
            case ActKind.TAKE_BACK_END:
                match.take_back_end()
                for other in self.seats:
                    other.again = other.result_unseen = False
                    other.left &= bool(other.bot)  # A removed player's bot still has to go.
            case ActKind.HINT if self.hints and not match.finished:
                match.mark(seat, Aid.HINTED)
            case ActKind.REST if not (match.finished or self.seats[seat].bot):
                self._set_stand_in(self.seats[seat], USUAL_STAND_IN, asked=True)
            case ActKind.GO_WITHOUT if act.by is Actor.HOST:
                for number in self.view(None).still_writing:
                    self.seats[number].skip()
            case ActKind.CONFIRM:
                self._confirm(act)
            case ActKind.RETURN:
                self.seats[seat].skipped = False
                self._set_stand_in(self.seats[seat], None)
            case ActKind.AGAIN if match.finished and act.by is Actor.GUEST:
                self.seats[seat].again = True
                self._play_again_if_agreed()
            case ActKind.NOT_AGAIN:
                self.seats[seat].again = False
            case ActKind.AGAIN if match.finished:
                self._play_again()
            case _:
                make_move(match, act)
        if match.rolls != rolls:
            for other in self.seats:
                if other.lent and not match.rolls_ahead:
                    other.hand_to(other.lender)

    def _take_back_roll(self, guest: int | None) -> None:
        news = self._roll_news
        if guest is not None and not (news and news.by == guest and not news.taken_back):
            raise TableRefusal.NOT_YOURS_TO_TAKE_BACK.refusal()
        roll, moves = self._match.take_back_roll()
        erased = any(not self.seats[move.player].bot for move in moves)
        self._roll_news = RollNews(guest, roll, taken_back=True, erased_moves=erased)

    def _play_again_if_agreed(self) -> None:
        """Starts the next game once all have asked, so that nobody has to walk to the host."""
        if self.deciders and all(seat.again for seat in self.deciders):
            self._play_again()

    def _play_again(self) -> None:
        """Starts the next game, or goes back to the lobby if a guest is missing."""
        self._clear()
        complete = not any(info.away for info in self.seat_infos)
        self._seat_those_waiting()
        if complete and self.players_present in self.setup.game.seats:
            self.start()

    def _clear(self) -> None:
        record, seats = self._match.record, self.seats
        if self._match.finished:
            self.previous = record
            seats = seats[1:] + seats[:1]
        self.setup, self.match, self._roll_news = next_game(record), None, None
        self.seats = [seat for seat in seats if not seat.left]
        self.seats += self.absent[: max(0, self.setup.game.seats[-1] - len(self.next_seats))]
        self.listed = []
        for seat in self.seats:
            seat.stand_in, seat.again, seat.lent, seat.skipped = None, False, False, False
            if player := seat.next_player:
                seat.give_to(player)
                (stored,) = self.context.resolve_players([player], False)
                if player.person and player.outfit not in (stored.outfit, Outfit()):
                    seat.stored_outfit, seat.requests[ProfileRequest.OUTFIT] = stored.outfit, ""
            if player or record.seat_changes:  # The seat's head start may be someone else's.
                self.bring_head_start(seat)
