"""Presents Dodge Dice at one screen, where nothing is secret."""

from functools import partial

from dicetrip.match.acts import ActKind
from dicetrip.match.change import Change
from dicetrip.present.dodge import words
from dicetrip.present.dodge.scene import (
    DiceArea,
    DodgeBoard,
    dice_news,
    effects_of,
    felt_of,
    score_lines,
    seats_of,
)
from dicetrip.present.dodge.story import RoundNews
from dicetrip.present.hints import Question
from dicetrip.present.presenter import Action, Layout, Presenter
from dicetrip.present.scene import Effects, Intent, Offer, Prompt
from dicetrip.present.tutor import Attempt
from dicetrip.present.words import explained, verdict
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import Move, Throw
from dicetrip.words import listed, sentences, tr, tr_as


class DodgePresenter(Presenter[DodgeBoard]):
    def _seat_on_screen(self) -> None:
        return None

    def _question(self) -> Question | None:
        for state in (self.view.ahead, self.view.state):
            if not state.finished and state.turn in self.side.here:
                return Question(state.turn, state)
        return None

    def _undo(self) -> Action | None:
        slipped = [seat for seat in self.side.here if self.side.view(seat).can_undo]
        return self._doing(ActKind.UNDO, slipped[0]) if slipped else None

    def _effects_of(self, change: Change) -> Effects:
        return effects_of(change)

    def _lay_out(self) -> Layout[DodgeBoard]:
        view, story, here = self.view, RoundNews.of(self.view), self.side.here
        state: DodgeState = view.state
        ahead: DodgeState = view.ahead
        # While a safe roll can still be ignored, a bot's turn hasn't begun.
        current = state.turn if view.bots[ahead.turn] else ahead.turn
        to_roll = ahead.turn in here and not (ahead.roll or ahead.finished)
        may_ignore = state.turn in here and state.can_ignore
        ignore = words.ignore()
        if to_roll and may_ignore:  # The other two buttons are the next player's.
            ignore = tr("{ignore} ({name})", ignore=ignore, name=view.record.names[state.turn])
        skip = Skip(ahead.turn) if to_roll and ahead.can_skip else None
        felt, gives = felt_of(story, self._sketched), self._gives()
        odds = None
        if self._aids.odds and not view.finished:
            odds = "" if ahead.roll else words.chances(ahead)
        board = DodgeBoard(
            felt,
            self._round_name(story),
            story.round_over,
            words.goal(),
            score_lines(state),
            odds,
            self._move(Intent("ignore"), ignore, Ignore(state.turn) if may_ignore else None),
            self._move(Intent("skip"), words.skip(), skip),
            gives if gives[1:] else (),
            words.action_key(),
        )
        main = self._main(ahead.turn if to_roll else None, gives)
        prompt = self._prompt(story, felt, current, may_ignore, bool(board.gives))
        your_move = current in here and not view.finished
        return Layout(board, prompt, seats_of(view, current), main, your_move)

    def _move(self, intent: Intent, caption: str, move: Move | None) -> Offer:
        action = None
        if move:
            play = partial(self._play, move.player, move)
            action = self._tutored(partial(self._attempt, move), play)
        return self._offer(intent, caption, action, advised=move in self._sketched)

    def _attempt(self, move: Move) -> Attempt:
        state = self.view.ahead if isinstance(move, Throw | Skip) else self.view.state
        return Attempt(move.player, state, (move,))

    def _gives(self) -> tuple[Offer, ...]:
        state, names = self.view.state, self.view.record.names
        outcome = state.outcome
        if not (outcome and outcome.gives and state.turn in self.side.here):
            return ()
        return tuple(
            self._move(Intent("give", str(s)), words.give(outcome, names[s]), Keep(state.turn, s))
            for s in state.rivals
        )

    def _main(self, roller: int | None, gives: tuple[Offer, ...]) -> Offer:
        state, roll = self.view.state, tr_as("button", "Roll")
        if roller is not None:
            return self._move(Intent("roll"), roll, Throw(roller))
        if gives:
            return (
                self._move(Intent("give"), tr("Give it to whom?"), None) if gives[1:] else gives[0]
            )
        if state.outcome and state.turn in self.side.here:
            return self._move(Intent("keep"), words.keep(state.outcome), Keep(state.turn))
        if self.view.table_info.bots_held:
            return self._offer(Intent("go_on"), tr("Go on"), self._doing(ActKind.GO_ON))
        return self._move(Intent("roll"), roll, None)

    def _prompt(
        self, story: RoundNews, felt: DiceArea, current: int, may_ignore: bool, must_give: bool
    ) -> Prompt:
        view, state, names = self.view, story.state, self.view.record.names
        heading, more = tr("{name}'s turn", name=names[current]), ""
        if view.finished:
            current, heading = state.winners[0], verdict(view)
        elif story.round_over and state.play_off:
            heading = tr("Play-off!")
            more = tr("Still in: {names}.", names=listed([names[s] for s in state.still_in]))
        elif story.round_over:
            over = tr("Round {round} is over. {name} is next")
            heading = over.format(round=len(state.rounds), name=names[current])
        elif may_ignore and current != state.turn:
            more = tr("{name} can still ignore that roll.", name=names[state.turn])
        elif may_ignore and view.implied and not view.table_info.bots_held:
            more = tr("The bot goes on in a moment, unless you ignore the roll.")
        elif must_give:
            more = tr("Who takes the penalty?")
        news = explained(view) if view.finished else dice_news(felt) if state.roll else ""
        return Prompt.of(view, current, heading, sentences(story.told(names), more), news)

    def _round_name(self, story: RoundNews) -> str:
        if self.view.finished:
            return tr("Final scores")
        return (
            tr("Play-off") if story.state.play_off else tr("Round {round}", round=story.dice.round)
        )


PRESENTER = DodgePresenter
