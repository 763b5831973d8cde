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
from dicetrip.present.dodge.story import RoundNews, kept
from dicetrip.present.hints import Question
from dicetrip.present.presenter import Action, Presenter, SceneParts
from dicetrip.present.scene import Effects, Intent, Offer, Prompt
from dicetrip.present.tutor import Attempt
from dicetrip.present.words import explained, verdict
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.state import IGNORE_COST, DodgeState
from dicetrip.rules.game import Move, Throw
from dicetrip.words import sentences, tr, tr_as


class DodgePresenter(Presenter[DodgeBoard]):
    def _seat_on_screen(self) -> None:
        return None

    def _question(self) -> Question | None:
        state = self.view.ahead
        mine = not state.finished and state.turn in self.table.here
        return Question(state.turn, state) if mine else None

    def _undo(self) -> Action | None:
        slipped = [seat for seat in self.table.here if self.table.view(seat).can_undo]
        return self._doing(ActKind.UNDO, slipped[0]) if slipped else None

    def _effects_of(self, change: Change) -> Effects:
        return effects_of(change)

    def _scene_parts(self) -> SceneParts[DodgeBoard]:
        view, story, here = self.view, RoundNews.of(self.view), self.table.here
        state: DodgeState = view.state
        ahead: DodgeState = view.ahead
        felt, gives = felt_of(story, self._sketched), self._gives()
        board = DodgeBoard(
            felt,
            self._round_name(),
            story.round_over,
            words.goal(state),
            score_lines(state),
            self._odds(),
            self._ignore(),
            self._skip(),
            gives if gives[1:] else (),
            words.action_key(),
            shows_undo=bool(self._undo()) if view.finished else view.table_info.forgiving,
        )
        your_move = ahead.turn in here and not view.finished
        prompt, seats = self._prompt(story, felt), seats_of(view, ahead.turn)
        return SceneParts(
            board,
            prompt,
            seats,
            self._main(gives),
            your_move,
            no_hint=tr("Hint: not your move"),
            no_undo=tr("Undo: rolls are final") if state.rolls else tr("Undo: no move yet"),
        )

    def _odds(self) -> str | None:
        """The line keeps its room on the turn of someone here who plays without it."""
        ahead, here = self.view.ahead, self.table.here
        helped = [seat for seat in here or (None,) if self._aids_at(seat).odds]
        if self.view.finished or not helped:
            return None
        unaided = ahead.turn in here and ahead.turn not in helped
        return "" if ahead.roll or unaided else words.chances(ahead)

    @property
    def _shared_by_two(self) -> bool:
        """Whether Ignore is still the roller's, while Roll and Skip are the next player's."""
        view = self.view
        return bool(view.implied) and {view.state.turn, view.ahead.turn} <= set(self.table.here)

    def _whose(self, caption: str, seat: int) -> str:
        if not self._shared_by_two:
            return caption
        return tr("{move} ({name})", move=caption, name=self.view.record.names[seat])

    def _ignore(self) -> Offer:
        state, here, intent = self.view.state, self.table.here, Intent("ignore")
        if not (state.outcome and state.turn in here):
            is_next = self.view.ahead.turn in here
            why = tr("Ignore: roll first") if is_next else tr("Ignore: not your move")
            return self._move(intent, why, None)
        if state.can_ignore:
            return self._move(intent, self._whose(words.ignore(), state.turn), Ignore(state.turn))
        # The seat already shows the chip that this roll earns.
        too_late = kept(state).chips[state.turn] >= IGNORE_COST
        why = tr("Ignore: chip came too late") if too_late else tr("Ignore: too few chips")
        return self._move(intent, self._whose(why, state.turn), None)

    def _skip(self) -> Offer:
        ahead, intent = self.view.ahead, Intent("skip")
        if ahead.finished or ahead.turn not in self.table.here:
            return self._move(intent, tr("Skip: not your move"), None)
        if ahead.roll:
            return self._move(intent, tr("Skip: already rolled"), None)
        if not ahead.can_skip:
            return self._move(intent, self._whose(tr("Skip: no chips"), ahead.turn), None)
        return self._move(intent, self._whose(words.skip(), ahead.turn), Skip(ahead.turn))

    def _move(self, intent: Intent, caption: str, move: Move | None) -> Offer:
        action = None
        if move:
            play = partial(self._play, move.player, move)
            action = self._tutored(move.player, partial(self._attempt, move), play)
        return self._offer(intent, caption, action, advised=move in self._sketched)

    def _attempt(self, move: Move) -> Attempt:
        state = self.view.ahead if isinstance(move, Throw | Skip) else self.view.state
        return Attempt(move.player, state, (move,), lambda: state)

    def _gives(self) -> tuple[Offer, ...]:
        state, names = self.view.state, self.view.record.names
        outcome = state.outcome
        if not (outcome and outcome.gives and state.turn in self.table.here):
            return ()
        return tuple(
            self._move(Intent("give", str(s)), words.give(outcome, names[s]), Keep(state.turn, s))
            for s in state.rivals
        )

    def _main(self, gives: tuple[Offer, ...]) -> Offer:
        view, state = self.view, self.view.ahead
        mine = state.turn in self.table.here and not state.finished
        if mine and not state.roll:
            roll = self._whose(tr_as("button", "Roll"), state.turn)
            return self._move(Intent("roll"), roll, Throw(state.turn))
        if gives:
            return (
                self._move(Intent("give"), tr("Give it to whom?"), None) if gives[1:] else gives[0]
            )
        if mine:
            return self._move(Intent("keep"), words.keep(state.outcome), Keep(state.turn))
        if self.view.table_info.bots_held:
            return self._offer(Intent("go_on"), tr("Go on"), self._doing(ActKind.GO_ON))
        waiting = tr("Waiting for {name}", name=view.record.names[state.turn])
        return self._move(Intent("roll"), waiting, None)

    def _prompt(self, story: RoundNews, felt: DiceArea) -> Prompt:
        view, state, names = self.view, story.state, self.view.record.names
        if view.finished:
            told = story.told(names)
            return Prompt.of(view, state.winners[0], verdict(view), told, explained(view))
        current = view.ahead.turn
        if state.play_off:
            heading = tr("Play-off: {name}'s turn")
        elif story.round_over:
            heading = tr("Round {round} is over. {name} is next")
        else:
            heading = tr("{name}'s turn")
        heading = heading.format(round=len(state.rounds), name=names[current])
        message = sentences(story.told(names), self._awaited())
        return Prompt.of(view, current, heading, message, dice_news(felt) if state.roll else "")

    def _awaited(self) -> str:
        """Says what must happen next, where the turn alone doesn't."""
        view, state = self.view, self.view.state
        name = view.record.names[state.turn]
        if view.table_info.bots_held:
            return tr("Play waits for Go on.")
        if not state.can_ignore or state.outcome.ends_round or view.bots[state.turn]:
            return ""
        if view.implied:
            return tr("{name} can still ignore that roll.", name=name)
        if state.turn in self.table.here:
            return tr("Keep it to pass the dice on.")
        return tr("{name} may keep or ignore it.", name=name)

    def _round_name(self) -> str:
        state = self.view.state
        if self.view.finished:
            return tr("Final scores")
        return tr("Play-off") if state.play_off else tr("Round {round}", round=state.round)


PRESENTER = DodgePresenter
