"""Presents Rolling America at one screen, whose people take turns."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.change import Change
from dicetrip.present.america import prompts, real_dice, words
from dicetrip.present.america.entering import RollInProgress, entry_form
from dicetrip.present.america.hand import Hand
from dicetrip.present.america.reveal import effects_between, reveal_of, veiled
from dicetrip.present.america.rows import rows_of
from dicetrip.present.america.scene import (
    AmericaBoard,
    Check,
    MistakeRow,
    Overlay,
    PowerRow,
    RollEntryForm,
    Tray,
    filled_this_roll,
    mistake_words,
    named_for_next_roll,
    revealed,
    sketch_of,
    state_rows,
    tray_of,
)
from dicetrip.present.america.turns import Turns
from dicetrip.present.hints import Question
from dicetrip.present.presenter import Action, Presenter, SceneParts, is_display
from dicetrip.present.reveal import Moment, Reveal
from dicetrip.present.scene import Effects, Intent, Offer, Prompt, Scene
from dicetrip.present.tutor import Attempt
from dicetrip.present.words import explained
from dicetrip.rules.america.events import WILD, Cross, Pass, Power, Roll, Write
from dicetrip.rules.america.fouls import Rule
from dicetrip.rules.america.moves import narrowed_by, objection
from dicetrip.rules.america.state import AmericaState, Mistake
from dicetrip.rules.boards import Board
from dicetrip.rules.game import Move
from dicetrip.words import sentences, tr, tr_as, trn


@cache
def _state_intents(board: Board) -> dict[str, Intent]:
    return {code: Intent("state", code) for code in board.codes}


@lru_cache(maxsize=64)
def _look_offers(names: tuple[str, ...], shown: int) -> tuple[Offer, ...]:
    seats = enumerate(names)
    return tuple(Offer(Intent("look", str(n)), name, chosen=n == shown) for n, name in seats)


class AmericaPresenter(Presenter[AmericaBoard]):
    hand: Hand | None = None
    """The move that the player on screen is putting together."""
    _looking_at: int | None = None
    _blamed: tuple[str, ...] = ()
    _entering = RollInProgress()

    @property
    def _state(self) -> AmericaState:
        state: AmericaState = self.view.state
        return state

    @property
    def seat_shown(self) -> int:
        # Whoever has left their seat to a bot still follows their own map.
        wanted = (self._looking_at, self.view.seat, *self.table.own, 0)
        return next(seat for seat in wanted if seat is not None)

    def _seat_on_screen(self) -> int | None:
        public, here = self.table.view(None), self.table.here
        if queue := Turns(public, here).queue:
            return queue[0]
        wanted = (*public.state.winners, public.state.next_roller if public.roll_due else None)
        return next((seat for seat in (*wanted, self.view.seat, *here) if seat in here), None)

    def _start_afresh(self) -> None:
        seat, self._entering = self.view.seat, RollInProgress()
        self.hand = None if seat is None else Hand.pick_up(self._state, seat)
        if seat is not None:
            self._looking_at = None

    def _forget_refusal(self) -> None:
        super()._forget_refusal()
        self._blamed = ()

    def _question(self) -> Question | None:
        seat = self.view.seat
        if seat is None or self._state.pencil or not self._state.waiting[seat]:
            return None
        return Question(seat, self._state)

    def _undo(self) -> Action | None:
        """Once the player on screen has nothing left to undo, it reaches back through Next."""
        view = self.view
        if view.can_undo:
            return self._doing(ActKind.UNDO, view.seat)
        done = [seat for seat in Turns(view, self.table.here).order if seat not in view.to_act]
        if done and view.to_act and self.table.is_host and not view.table_info.rolls_ahead:
            return self._doing(ActKind.REOPEN, done[-1])
        return None

    def _effects_of(self, change: Change) -> Effects:
        shown = self.seat_shown
        moves = [e for e in change.events if isinstance(e, (Write, Cross)) and e.player == shown]
        written = (
            code for m in moves for code in (m.states if isinstance(m, Write) else (m.state,))
        )
        roller = self._state.roller if change.rolled else None
        return Effects(rolled=change.rolled, written=tuple(written), roller=roller)

    def _reveal(self, shown: int | None) -> Reveal:
        return reveal_of(self._state, shown or 0, self._aids.keyboard)

    def veiled(
        self, scene: Scene[AmericaBoard], reveal: Reveal, moment: Moment
    ) -> Scene[AmericaBoard]:
        return veiled(scene, self._state, reveal, moment)

    def effects_between(self, reveal: Reveal, before: Moment, now: Moment) -> Effects:
        return effects_between(reveal, before, now)

    def _scene_parts(self) -> SceneParts[AmericaBoard]:
        view, state, shown = self.view, self._state, self.seat_shown
        turns = Turns(view, self.table.here)
        hand = self._hand_shown()
        targets = hand.targets() if hand else frozenset()
        if hand:
            intents = _state_intents(state.board).items()
            self._actions |= {intent: partial(self._choose, hand, code) for code, intent in intents}
        seats, display = range(len(view.bots)), is_display(self.table)
        passing = self._pass(hand)
        main = passing if passing and hand and hand.must_pass else self._main(turns)
        rows, overlay = state_rows(state, shown), self._overlay(hand, targets)
        if self._looking_at is None and (advice := self._advice_shown):
            from dicetrip.present.america.comparison import compared_map

            rows, overlay = compared_map(advice[0], shown, advice[1])
            overlay = overlay._replace(blamed=self._blamed)
        board = AmericaBoard(
            board=state.board,
            shown=shown,
            states=rows,
            overlay=overlay,
            region=hand.reach if hand else None,
            targets=targets,
            tray=self._tray(turns),
            picks=self._picks(hand),
            powers=tuple([self._power(power, hand) for power in Power]),
            cross=self._cross(hand),
            pass_die=None if passing is main else passing,
            cancel=self._cancel(hand),
            looks=self._looks(view.record.names, shown),
            entry=self._entry(),
            take_back=self._take_back(),
            solo_score="" if seats[1:] or view.finished else words.solo_progress(state),
            check=self._check() if view.finished and state.pencil else None,
            for_all=display,
            this_roll=filled_this_roll(view, shown),
            frame=turns.frame(shown),
            revealed=revealed(view) if display and not view.finished else (),
        )
        your_move = bool(turns.queue or (view.roll_due and self.table.here))
        prompt = self._prompt(turns, bool(targets))
        # A computer's people choose their own map to see their score. A guest sees no other's.
        told = [self._own_seat if display or self._aids.personal else shown]
        marked = (state.winners if view.finished else view.to_act) if display else (shown,)
        players = rows_of(turns, marked, told)
        return SceneParts(
            board,
            prompt,
            players,
            main,
            your_move,
            way_on=prompts.way_on(hand) if hand else "",
            no_hint=prompts.no_hint(view),
            no_undo=prompts.no_undo(view),
        )

    def _hand_shown(self) -> Hand | None:
        """While a hint is shown, the die in hand is the one that its reason is about."""
        hand = self.hand if self._looking_at is None else None
        reason = advice[1].reason if (advice := self._advice_shown) else None
        if hand and reason:
            for die in self._state.waiting[hand.seat]:
                if die.color == reason.die and die != hand.die:
                    return hand.emptied(die)
        return hand

    def _tray(self, turns: Turns) -> Tray:
        view, state = self.view, self._state
        bag, to_play = state.bag, state.waiting[self.seat_shown]
        tray = tray_of(bag, to_play, state.rounds_done, turns.note)
        return named_for_next_roll(tray, bag) if view.roll_due and view.record.real_dice else tray

    def _overlay(self, hand: Hand | None, targets: frozenset[str]) -> Overlay:
        aids, state = self._aids, self._state
        plain = Overlay(
            blamed=self._blamed, show_allowed=aids.allowed, show_dead_ends=aids.dead_ends
        )
        if hand is None:
            return plain
        lit = frozenset() if state.pencil else targets
        return plain._replace(
            lit=lit,
            crossing=hand.crosses,
            sketch=sketch_of(state, (hand.first,) if hand.first else ()),
            previews={code: narrowed_by(state, hand.move_to(code)) for code in lit if aids.preview},
        )

    def _main(self, turns: Turns) -> Offer:
        view, roll = self.view, tr_as("button", "Roll")
        if view.table_info.bots_held:
            return self._offer(Intent("go_on"), roll, self._doing(ActKind.GO_ON))
        if view.roll_due:
            rolls = (self.table.here or self.table.is_host) and not view.record.real_dice
            return self._offer(Intent("roll"), roll, self._doing(ActKind.ROLL) if rolls else None)
        ready = view.seat in turns.queue and self.hand is None
        confirm = self._doing(ActKind.CONFIRM, view.seat) if ready else None
        # In pencil, a warning would give a mistake away.
        if confirm and view.can_undo and not self._state.pencil:
            confirm = self._tutored(view.seat, self._attempt, confirm)
        return self._offer(Intent("confirm"), turns.caption, confirm)

    def _attempt(self) -> Attempt:
        record, seat = self.view.record, self.view.seat or 0
        events = record.events
        rolled = next(n for n in range(len(events), 0, -1) if isinstance(events[n - 1], Roll))
        moves = [e for e in events[rolled:] if isinstance(e, Move) and e.player == seat]
        return Attempt(seat, self._state.bag, tuple(moves), partial(record.state_after, rolled))

    def _take_back_attempt(self) -> None:
        while self.view.can_undo:
            self.table.act(Act(ActKind.UNDO, self.view.seat))

    def _prompt(self, turns: Turns, any_target: bool) -> Prompt:
        view, keyboard = self.view, self._aids.keyboard
        seat: int | None = self.seat_shown
        if is_display(self.table) and (view.finished or view.to_act):
            seat, heading, message = prompts.for_all(view)
        elif view.finished:
            heading, message = prompts.at_the_end(view, self.seat_shown)
        elif view.roll_due and self._looking_at is None:
            seat, heading, message = prompts.to_roll(view, self.table.here, keyboard)
        elif self._looking_at is not None or view.seat not in turns.queue:
            heading, message = prompts.looking_on(view, self.seat_shown)
        else:
            heading = tr("{name}'s turn", name=view.record.names[self.seat_shown])
            hand = self.hand
            message = prompts.for_hand(hand, any_target) if hand else prompts.done(turns, keyboard)
            if self._advice_shown:
                message = tr("Play the hint, or close it and choose for yourself.")
        # Whoever has begun to play the roll has seen who entered it.
        if not view.finished and (view.roll_due or self._state.waiting[self.seat_shown][1:]):
            message = sentences(real_dice.roll_news(view, self.table), message)
        news = explained(view) if view.finished else words.roll_news(self._state.bag)
        return Prompt.of(view, seat, heading, message, news)

    def _picks(self, hand: Hand | None) -> tuple[Offer, ...]:
        return tuple(
            self._offer(
                Intent("die", die.color),
                words.die_name(die),
                partial(self._hold, hand.emptied(die))
                if hand and die in self._state.waiting[hand.seat]
                else None,
                chosen=hand is not None and hand.die == die,
            )
            for die in self._state.bag.dice
        )

    def _power(self, power: Power, hand: Hand | None) -> PowerRow:
        name, left = words.power_name(power), self._state.sheets[self.seat_shown].left(power)
        pending, armed = (hand.pending(power), power in hand.armed) if hand else (0, False)
        toggle = partial(self._toggle, hand, power) if hand and (armed or left > pending) else None
        offer = self._offer(Intent("power", power.name.lower()), name, toggle, chosen=armed)
        spoken = trn("{power}, {count} left", "{power}, {count} left", left, power=name)
        return PowerRow(
            offer,
            *words.power_help(self._state.board, power),
            self._state.board.boxes,
            left,
            pending,
            spoken,
        )

    def _cross(self, hand: Hand | None) -> Offer | None:
        # The wild die is never crossed.
        if not (hand and self._state.pencil) or hand.die.color == WILD or hand.must_pass:
            return None
        toggle = partial(self._hold, replace(hand.emptied(), crossing=not hand.crossing))
        return self._offer(Intent("cross"), tr("Cross"), toggle, chosen=hand.crossing)

    def _pass(self, hand: Hand | None) -> Offer | None:
        if hand is None or not hand.plain:
            return None
        move = Pass(hand.seat, hand.die.color)
        if objection(self._state, move):
            return None
        return self._offer(Intent("pass"), tr("Pass"), partial(self._play, hand.seat, move))

    def _cancel(self, hand: Hand | None) -> Offer | None:
        # Escape also leaves hints, crossing and another's map, for which no button is needed.
        offer = self._offer(Intent("cancel"), tr("Cancel"), self._put_down)
        if self._looking_at is not None and self.view.seat in self.view.to_act:
            return offer._replace(caption=tr("Back to my map"))
        return offer if hand and hand.armed else None

    def _looks(self, names: tuple[str, ...], shown: int) -> tuple[Offer, ...]:
        self._actions |= self._ways_to_look
        return _look_offers(names, shown)

    @cached_property
    def _ways_to_look(self) -> dict[Intent, Action]:
        seats = range(len(self.view.bots))
        return {Intent("look", str(seat)): partial(self._look_at, seat) for seat in seats}

    def _take_back(self) -> Offer | None:
        if not real_dice.may_take_back(self.view, self.table):
            return None
        bag = self._state.bag
        # It names the roll, since another may be entered while the question about it is open.
        roll = "-".join([str(bag.rolls), *(f"{color}{value}" for color, value in bag.dice)])
        return self._offer(
            Intent("take_back", roll),
            tr("Take back {dice}", dice=words.dice_names(bag.dice)),
            self._doing(ActKind.TAKE_BACK),
            warning=real_dice.before_taking_back(self.view, self.table),
        )

    def _entry(self) -> RollEntryForm | None:
        if not (self.view.roll_due and self.view.record.real_dice):
            return None
        return entry_form(self._entering, self._state, self._offer, self._enter, self._refuse)

    def _check(self) -> Check:
        rows = []
        for number, mistake in enumerate(self._state.mistakes(self.seat_shown), 1):
            spoken, point_out = mistake_words(number, mistake), partial(self._point_out, mistake)
            rows.append(
                MistakeRow(self._offer(Intent("mistake", str(number)), spoken, point_out), spoken)
            )
        found = trn(
            "The check found {count} mistake, which costs an X.",
            "The check found {count} mistakes, and each costs an X.",
            len(rows),
        )
        return Check(found if rows else tr("The check found no mistakes."), tuple(rows))

    def _choose(self, hand: Hand, code: str) -> None:
        move = hand.move_to(code)
        if hand.first and code in hand.first.states:
            self._hold(hand.with_first(None))
        elif foul := objection(self._state, move):
            region = self._state.board.region_of[code]
            other = [die for die in self._state.waiting[hand.seat] if die.color == region]
            tips = other if foul.rule is Rule.OUTSIDE and hand.plain else []
            self._refuse(foul, *map(words.pick_instead, tips))
            self._blamed = (foul.neighbour,) if foul.neighbour else ()
        elif isinstance(move, Write) and hand.wants_second_copy:
            self._hold(hand.with_first(move))
        else:
            self._play(hand.seat, move)

    def _toggle(self, hand: Hand, power: Power) -> None:
        hand = hand.toggled(power)
        # The state is of no account: this refusal comes before any that depends on it.
        foul = objection(self._state, hand.write_to(self._state.board.codes[0]))
        if foul and foul.rule is Rule.WILD_RECOLOR:
            self._refuse(foul)
        else:
            self._hold(hand)

    def _put_down(self) -> None:
        self._looking_at = None
        self._hold(self.hand and self.hand.emptied())

    def _hold(self, hand: Hand | None) -> None:
        self.hand = hand
        self._forget_hints()

    def _look_at(self, seat: int) -> None:
        self._looking_at = None if seat == self.view.seat else seat

    def _point_out(self, mistake: Mistake) -> None:
        _, foul, where = mistake
        self._blamed = tuple(filter(None, {where, foul.state, foul.neighbour}))

    def _enter(self, entering: RollInProgress) -> None:
        self._entering = entering
        if roll := entering.roll:
            self.table.act(Act(ActKind.ROLL, events=(roll,)))


PRESENTER = AmericaPresenter
