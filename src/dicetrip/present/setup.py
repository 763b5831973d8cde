"""The logic of setting up a game, whether for this computer, for phones, or for a score pad."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import randrange
from typing import Any

from dicetrip.match.lineups import starting_with
from dicetrip.match.names import name_key
from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LONGEST_NAME, Player, Record
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.present.house_rules import HouseRules
from dicetrip.present.podium import is_class
from dicetrip.present.roster import Roster
from dicetrip.present.setup_scene import Dice, GameChoice, ListedPlayer, SetupScene, dice_choices
from dicetrip.present.wording import Option, board_choice, wording_of
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.rules.boards import Board, board_for
from dicetrip.rules.game import Game
from dicetrip.storage import last_setup
from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from dicetrip.words import tr, trn


def remembered(wanted: Record, settings: Settings, people: People, boards: OwnBoards) -> Record:
    """Fills in the players and options that a record lacks from the last game."""
    game = wanted.game
    players = [player._replace(aids=frozenset()) for player in wanted.players]
    players = players or last_setup.last_players(settings, people, game)
    return replace(
        wanted,
        players=tuple(player for player in players if not (player.bot and game.on_paper)),
        options=wanted.options or last_setup.last_options(settings, game, boards),
    )


class SetupPresenter:
    """Edits the next game of a table. The table tells its watchers of every change.

    Guests sit down by themselves, through the same table, if it has a code.
    """

    def __init__(
        self,
        table: Table,
        settings: Settings,
        people: People,
        boards: OwnBoards,
        play: Callable[[Record], object],
    ) -> None:
        """`play` starts a game that has no guests."""
        self.table, self._settings, self._people, self._play = table, settings, people, play
        self._boards = boards
        self.house_rules = HouseRules(table, settings, people)
        self.roster = Roster(table, people)
        seed = table.setup.seed
        self._deal = None if seed is None else str(seed)
        self._starter: Seat | None = None
        self._at_random = settings[last_setup.STARTER] == "random"

    @property
    def scene(self) -> SetupScene:
        table, game, seats = self.table, self._game, self.table.seats
        words = wording_of(game.id, table.setup.board)
        paper, hosted = game.on_paper, table.code is not None
        many, most = is_class(len(seats)), game.seats[-1]
        count = tr("{taken} of {most} seats", taken=len(seats), most=most)
        starts = not paper and len(seats) > 1
        title = tr("Score pad for {game}") if paper else tr("New game of {game}")
        about = tr("You play at a real table. Dicetrip keeps the score, and names the winner.")
        return SetupScene(
            title=title.format(game=game.title),
            players=tuple(ListedPlayer.of(table, number) for number in range(len(seats))),
            known_names=tuple(self._known_names),
            free_seats=most - len(seats),
            crowded=many,
            seat_count=count if many or table.full else "",
            may_remove=hosted or len(seats) > 1,
            may_clear=any(
                not seat.token and (many or self._people.is_pupil(seat.player)) for seat in seats
            ),
            takes_bots=not paper,
            starters=(*(seat.name for seat in seats), tr("Someone at random")) if starts else (),
            starter=len(seats) if self._at_random else self._first,
            starting_custom=words.custom,
            games=tuple(map(self._game_choice, GAMES.values())),
            game=game.id,
            about=about if paper else "",
            options=tuple(
                self._with_choice(option, table.setup.options.get(option.key))
                for option in words.options()
                if option.key in game.options
            ),
            dice_choices=() if paper else dice_choices(real=words.real_dice),
            dice=self._dice,
            deal=self._deal,
            hints=table.hints if hosted else None,
            takes_phones=not paper,
            house_rules=self.house_rules.summary,
            problem=self.problem,
            note=self._note,
            start=tr("Open the score pad") if paper else tr("Start the game"),
        )

    @property
    def problem(self) -> str:
        """Why the game can't start, or nothing."""
        game, seats = self._game, self.table.seats
        if problem := self._name_problem():
            return problem
        if self.table.code and not any(seat.token for seat in seats):
            return tr("Waiting for a guest to join.")
        if self.table.players_present < game.seats[0]:
            return trn(
                "{game} needs at least {count} player.",
                "{game} needs at least {count} players.",
                game.seats[0],
                game=game.title,
            )
        return tr("Enter the deal's number.") if self._deal == "" else ""

    @property
    def record(self) -> Record:
        """The game as it is set up, with the players in the order of the list."""
        players = tuple(seat.player for seat in self.table.seats)
        seed = int(self._deal) if self._deal else None
        return replace(self.table.setup, players=players, seed=seed)

    @property
    def without_guests(self) -> Record:
        own = tuple(seat.player for seat in self.table.seats if seat.listed or not seat.token)
        return replace(self.record, players=own)

    def add_person(self) -> None:
        numbers = range(len(self.table.seats) + 1, 2 * self._game.seats[-1] + 1)
        known = [] if self._people.class_at(self.record.players) else self._known_names
        self._add([*known, *(tr("Player {number}", number=n) for n in numbers)], None)

    def add_bot(self) -> None:
        self._add(last_setup.BOT_NAMES, "normal")

    def edit_player(self, number: int, name: str, bot: str | None) -> None:
        seat, name = self.table.seats[number], tidy_name(name)
        if (name, bot) != (seat.name, seat.bot):
            seat.give_to(Player(name))
            seat.bot, seat.listed = bot, seat.listed and not bot
            self.table.notify()

    def play_here(self, number: int) -> None:
        """Has a listed name played at this computer, so that no guest need pick it."""
        self.table.seats[number].listed = False
        self.table.notify()

    def move_player(self, number: int, by: int) -> None:
        seats = self.table.seats
        seats.insert(number + by, seats.pop(number))
        self.table.notify()

    def remove_player(self, number: int) -> None:
        self.table.let_go(self.table.seats[number])

    def clear(self) -> None:
        """Takes everyone but the guests off the list. A class makes way for the family."""
        table, players = self.table, [last_setup.usual_player(self._settings, self._people)]
        if self._people.class_at(self.record.players):
            players = last_setup.last_players(
                self._settings, self._people, self._game, pupils=False
            )
        own = [Seat.of(p) for p in players if not (p.bot and self._game.on_paper)]
        table.seats = [seat for seat in table.seats if seat.token] if table.code else own
        table.notify()

    def seat_to_edit(self, number: int) -> Seat:
        """Returns a listed seat. All players are stored first, so that no other badge changes."""
        if not self._name_problem():
            self.roster.correct_names()
            self._people.resolve_players(self.record.players)
            self.table.notify()
        return self.table.seats[number]

    def follow_people(self) -> None:
        """Brings the list up to date with a rename, a merge or a deletion."""
        people, kept, listed = self._people, [], set()
        for seat in self.table.seats:
            if seat.person and (person := people.person_of(seat.player)):
                if not seat.token and (person in listed or person not in people.everyone):
                    continue
                listed.add(person)
                seat.name = people.label(person)
            kept.append(seat)
        if not kept and self.table.seats:
            self.clear()
        else:
            self.table.seats = kept
            self.table.notify()

    def follow_board(self, old: Board, new: Board | None) -> None:
        """One of the user's boards has been changed or deleted."""
        for key, value in self.table.setup.options.items():
            if value == old:
                self.choose_option(key, (new or board_for()).option)

    def choose_starter(self, number: int) -> None:
        """Takes a place in the scene's `starters`."""
        self._at_random = number == len(self.table.seats)
        # Whoever heads the list starts, until someone else is chosen.
        self._starter = None if self._at_random or not number else self.table.seats[number]
        self.table.notify()

    def choose_game(self, game_id: str) -> None:
        if game_id != self._game.id:
            game = (ON_PAPER if self._game.on_paper else GAMES)[game_id]
            self._set_up(
                Record(game, (), last_setup.last_options(self._settings, game, self._boards))
            )

    def choose_option(self, key: str, value: str | Board) -> None:
        setup = self.table.setup
        self._set_up(replace(setup, options={**setup.options, key: value}))

    def choose_dice(self, dice: Dice) -> None:
        self._deal = self._deal or "" if dice is Dice.DEAL else None
        self._set_up(replace(self.table.setup, real_dice=dice is Dice.REAL))

    def type_deal(self, digits: str) -> None:
        self._deal = digits
        self.table.notify()

    def allow_hints(self, allowed: bool) -> None:
        self.table.hints = allowed
        self.table.notify()

    def start(self, record: Record) -> None:
        """Starts `self.record`, to which the caller has added marks for a deal that is known."""
        table = self.table
        if self.problem:  # A guest may have left while the deal was looked up.
            return
        self._remember(table.context.resolve_players(self.record.players, True))
        first = randrange(len(table.seats)) if self._at_random else self._first
        if table.code:
            table.setup = record
            table.start(first)
        else:
            players = self._people.resolve_players(record.players)
            order = players if record.game.on_paper else starting_with(players, first)
            self._play(replace(record, players=order))

    @property
    def _game(self) -> Game[Any]:
        return self.table.setup.game

    @property
    def _note(self) -> str:
        table = self.table
        if unpicked := len(table.seats) - table.players_present:
            return trn(
                "{count} name is not picked yet. That player can join late.",
                "{count} names are not picked yet. Those players can join late.",
                unpicked,
            )
        display = tr("Nobody plays at this computer, so it will show the table for everyone.")
        return display if table.code and not table.here else ""

    @property
    def _dice(self) -> Dice:
        if self._deal is not None:
            return Dice.DEAL
        return Dice.REAL if self.table.setup.real_dice else Dice.FRESH

    @property
    def _first(self) -> int:
        seats = self.table.seats
        return seats.index(self._starter) if self._starter in seats else 0

    @property
    def _known_names(self) -> list[str]:
        return last_setup.known_names(self._settings, self._people, self.record.players)

    def _game_choice(self, game: Game[Any]) -> GameChoice:
        fits = len(self.table.seats) <= game.seats[-1]
        too_many = tr("{game} (up to {most})", game=game.title, most=game.seats[-1])
        return GameChoice(game.id, game.title if fits else too_many, fits)

    def _with_choice(self, option: Option, value: str | Board | None) -> tuple[Option, str | Board]:
        """Adds the user's boards, and one that came with a game, while it is the one chosen."""
        if option.key == self._game.board_option:
            boards = self._boards.all()
            if isinstance(value, Board) and value not in boards:
                boards.append(value)
            option = option._replace(choices=(*option.choices, *map(board_choice, boards)))
        return option, value or option.choices[0].value

    def _name_problem(self) -> str:
        seen = set()
        for number, seat in enumerate(self.table.seats, 1):
            if not (name := seat.name):
                return tr("Player {number} needs a name.", number=number)
            if len(name) > LONGEST_NAME:
                too_long = tr("Player {number}'s name is over {most} characters.")
                return too_long.format(number=number, most=LONGEST_NAME)
            person = None if seat.bot or seat.person else self._people.find(name)
            meant = self._people.label(person) if person else name
            if name_key(name) in seen:
                return tr("Two players are called {name}.", name=name)
            if name_key(meant) in seen:
                return tr("{name} is another name of {person}'s.", name=name, person=meant)
            seen |= {name_key(name), name_key(meant)}
        return ""

    def _add(self, names: Sequence[str], bot: str | None) -> None:
        """Adds a player under the first of these names that is free."""
        table = self.table
        if not table.full:
            table.seats.append(Seat(next(n for n in names if not table.has_name(n)), bot))
            table.notify()

    def _set_up(self, setup: Record) -> None:
        self.table.setup = setup
        self.table.notify()

    def _remember(self, players: Sequence[Player]) -> None:
        settings, setup = self._settings, self.table.setup
        last_setup.remember_options(settings, setup.game, setup.options, self._boards)
        settings[last_setup.STARTER] = "random" if self._at_random else "custom"
        people, table = self._people, self.table
        last_setup.remember_head_starts(settings, setup.game, people, players)
        if people.class_at(players):
            # Another guest would be back as a player at the projector.
            guests = {p for p, seat in zip(players, table.seats, strict=True) if seat.token}
            stay = [p for p in players if p not in guests or people.is_pupil(p)]
            last_setup.remember_lineup(settings, people, stay)
        # A computer that only shows the table keeps the line-up of those who play at it.
        elif table.here or not table.code:
            own = [p for p, seat in zip(players, table.seats, strict=True) if not seat.token]
            last_setup.remember_lineup(settings, people, own)
