"""Stands between a table and one screen: it gives scenes, and turns intents into acts."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, Generic, NamedTuple

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.change import Change, Changes, TableAccess
from dicetrip.match.record import Aid, Player
from dicetrip.match.view import View
from dicetrip.present.comparison import Comparison
from dicetrip.present.cues import cues_of
from dicetrip.present.hints import Answer, HintRequest, Question
from dicetrip.present.players import ending_of
from dicetrip.present.reveal import Moment, Reveal
from dicetrip.present.scene import (
    Aids,
    Caution,
    Cue,
    Effects,
    GamePart,
    Hints,
    Intent,
    Offer,
    PlayerRow,
    Prompt,
    Scene,
    TutorWarning,
)
from dicetrip.present.seating import seating_of
from dicetrip.present.tutor import Attempt, Tutor
from dicetrip.present.wording import FOLDERS
from dicetrip.present.words import game_name
from dicetrip.rules.game import Event, Illegal
from dicetrip.words import Language, language, sentences, speaking, tr, tr_as

Action = Callable[[], object]
Think = Callable[[Callable[[], Action]], object]
"""Runs slow work, perhaps on another thread, and then on this one the action that it returns."""

NOTHING = Effects()
_REFUSED = Effects(refused=True, cues=(Cue.REFUSAL,))


class SceneParts(NamedTuple, Generic[GamePart]):
    """What a game's presenter adds to the parts of a scene that all games share."""

    board: GamePart
    prompt: Prompt
    players: tuple[PlayerRow, ...]
    main: Offer
    your_move: bool
    way_on: str = ""
    """An instruction that is repeated after a refusal, since nothing else leads on."""
    no_hint: str = ""
    """Hint's caption while it is off, if that is to say why. `no_undo` is Undo's."""
    no_undo: str = ""


class Presenter(Generic[GamePart]):
    """One for each game at each screen. Only what its latest scene offers can be intended."""

    def __init__(
        self,
        table: TableAccess,
        aids_of: Callable[[Player | None], Aids],
        show: Callable[[Scene[GamePart], Effects], object],
        think: Think = lambda work: work()(),
        reader: Language | None = None,
    ) -> None:
        """`show` is given each scene after the first. `aids_of` gets None for an onlooker."""
        self.table, self._show = table, show
        self._aids_of, self._think, self._reader = aids_of, think, reader
        self._asking: HintRequest | None = None
        self._tutor = Tutor(table.record.game.id, self._consult, self._carry_out, self._mark_hinted)
        self._refusal: tuple[object, ...] = ()
        self._actions: dict[Intent, Action] = {}
        self._closed = False
        with speaking(reader or language()):
            self._title = game_name(table.record)
        self.view: View = table.view(None)
        """That of the seat on screen."""
        self.view = table.view(self._seat_on_screen())
        self._start_afresh()
        self._compose()
        self._stop_watching = table.watch(self._follow)

    @property
    def seat_shown(self) -> int | None:
        """Whose sheet is on screen."""
        return self.view.seat

    def close(self) -> None:
        self._stop_watching()
        self._closed, self._actions = True, {}

    def offers(self, intent: Intent) -> bool:
        return intent in self._actions

    def intend(self, intent: Intent) -> None:
        if action := self._actions.get(intent):
            self._carry_out(action)

    def refresh(self) -> None:
        """Shows the scene anew, since someone's aids have changed."""
        self._present()

    # What each game provides.

    def _seat_on_screen(self) -> int | None:
        raise NotImplementedError

    def _scene_parts(self) -> SceneParts[GamePart]:
        raise NotImplementedError

    def _question(self) -> Question | None:
        """The choice that a person here faces, if a hint could help with it."""
        raise NotImplementedError

    def _effects_of(self, change: Change) -> Effects:
        raise NotImplementedError

    def _reveal(self, shown: int | None) -> Reveal | None:
        """How the game's end is told, if not at once. `shown` was on screen before it."""
        return None

    def veiled(self, scene: Scene[GamePart], reveal: Reveal, moment: Moment) -> Scene[GamePart]:
        raise NotImplementedError

    def effects_between(self, reveal: Reveal, before: Moment, now: Moment) -> Effects:
        raise NotImplementedError

    def _start_afresh(self) -> None:
        """Drops any half-made move. The player on screen, or their position, has changed."""

    def _undo(self) -> Action | None:
        raise NotImplementedError

    def _take_back_attempt(self) -> None:
        """Undoes whatever of the attempt that the tutor warned of is on the board already."""

    # What each game may use.

    def _aids_at(self, seat: int | None) -> Aids:
        return self._aids_of(None if seat is None else self.view.record.players[seat])

    @property
    def _aids(self) -> Aids:
        """Those of whoever is on screen."""
        return self._aids_at(self.view.seat)

    @property
    def _own_seat(self) -> int | None:
        """The one player whose screen this is, unless several look at it."""
        own = self.table.own
        return own[0] if len(own) == 1 and not is_display(self.table) else None

    @property
    def _sketched(self) -> tuple[Event, ...]:
        """The moves that the hint advises."""
        hint = self._asking.comparison if self._asking else None
        return hint.moves if hint else ()

    @property
    def _advice_shown(self) -> tuple[Any, Comparison] | None:
        """The tutor's warning or the hint, with the position that it is about."""
        if warned := self._tutor.warned_of:
            state, comparison = warned[0].state, warned[1]
        elif self._asking and (hint := self._asking.comparison):
            state, comparison = self._asking.question.state, hint
        else:
            return None
        return state, comparison._replace(detailed=self._aids.details)

    def _tutored(
        self, seat: int | None, attempt: Callable[[], Attempt], make_final: Action
    ) -> Action | None:
        """Lets the tutor look first, if there is one. It is off wherever hints are."""
        if not (self._aids_at(seat).tutor and self.view.table_info.hints):
            return make_final
        return self._tutor.guarded(attempt(), make_final)

    def _offer(
        self,
        intent: Intent,
        caption: str,
        action: Action | None,
        *,
        chosen: bool = False,
        advised: bool = False,
        warning: Caution | None = None,
    ) -> Offer:
        """Makes a button, and notes what its intent does. With no action, it is disabled."""
        if action:
            self._actions[intent] = action
        return Offer(intent, caption, action is not None, chosen, advised, warning)

    def _doing(self, kind: ActKind, seat: int | None = None, *events: Event) -> Action:
        return partial(self.table.act, Act(kind, seat, events))

    def _play(self, seat: int, *moves: Event) -> None:
        self.table.act(Act.of(seat, *moves))

    def _refuse(self, *reasons: object) -> None:
        """Notes why a move was refused. Each reason is put into words when it is shown."""
        self._refusal = reasons

    def _forget_refusal(self) -> None:
        self._refusal = ()

    def _forget_hints(self) -> None:
        self._asking = None
        self._tutor.forget()

    def _carry_out(self, action: Action) -> None:
        scene = self.scene
        self._forget_refusal()
        try:
            action()
        except Illegal as refusal:
            self._refuse(refusal.reason)
        # An act that was applied has brought its scene already.
        if self.scene is scene:
            self._present(_REFUSED if self._refusal else NOTHING)

    def _follow(self, changes: Changes) -> None:
        # Another game has another presenter.
        if not changes or changes[None].before is None:
            return
        # A guest's draft changes nothing here, and must not disturb the screen.
        here = self.table.here
        seen = [seat for seat in here if changes.mover in (None, seat)]
        if all(changes[seat].empty for seat in (None, *seen)):
            return
        was_on_screen, change = self.view.seat, changes[self._seat_on_screen()]
        was_shown, self.view = self.seat_shown, change.after
        if change.moved or self.view.seat != was_on_screen:
            self._forget_refusal()
            self._start_afresh()
        refusals = [changes.refusals.get(seat) for seat in here]
        if refusal := next(filter(None, refusals), None):
            self._refuse(refusal)
        had_move = self.scene.your_move and self.view.seat == was_on_screen
        self._compose()
        effects = self._effects_of(change)._replace(refused=bool(refusal), ended=change.ended)
        came = self.scene.your_move and not had_move
        cues = cues_of(change, effects, self.table.here, came=came, personal=self._aids.personal)
        with speaking(self._reader or language()):
            reveal = self._reveal(was_shown) if change.ended else None
        self._show(self.scene, effects._replace(cues=cues, reveal=reveal))

    def _present(self, effects: Effects = NOTHING) -> None:
        if not self._closed:
            self._compose()
            self._show(self.scene, effects)

    def _compose(self) -> None:
        self._actions = {}
        self._tutor.begin_scene()
        with speaking(self._reader or language()):
            self.scene: Scene[GamePart] = self._scene()

    def _scene(self) -> Scene[GamePart]:
        view = self.view
        question = self._question() if view.table_info.hints else None
        if self._asking and self._asking.question != question:
            self._forget_hints()
        parts = self._scene_parts()
        self._tutor.end_scene()
        prompt, warning = parts.prompt, self._warning()
        if warning:
            message = sentences(
                tr("Take your move back, or play it anyway."),
                tr("The tutor's warning counts as a hint."),
            )
            prompt = prompt._replace(heading=tr("Have another look"), message=message)
        if self._refusal:
            message = sentences(*map(str, self._refusal), parts.way_on)
            prompt = prompt._replace(message=message, refused=True)
        undo = self._undo()
        if view.state.ended_early and self.table.is_host:
            undo = self._doing(ActKind.TAKE_BACK_END)
        undo_caption = (
            parts.no_undo if parts.no_undo and not undo else tr_as("a small button", "Undo")
        )
        redo = self._doing(ActKind.REDO, view.seat) if view.can_redo else None
        hint = ending = None
        if view.finished:
            ending = ending_of(view, self._again(), self._own_seat)
        elif view.table_info.hints:
            ask = partial(self._ask, question) if question else None
            caption = parts.no_hint if parts.no_hint and not ask else tr("Hint")
            hint = self._offer(Intent("hint"), caption, ask, warning=_before_hint(view, question))
        return Scene(
            view.record.game.id,
            self._title,
            parts.your_move,
            prompt,
            parts.players,
            parts.main,
            self._offer(Intent("undo"), undo_caption, undo),
            self._offer(Intent("redo"), tr_as("a small button", "Redo"), redo),
            hint,
            self._hints(),
            ending,
            parts.board,
            seating_of(view, self.table, self._seat_offer),
            warning,
        )

    def _again(self) -> Offer:
        infos = self.view.table_info.seat_infos
        if infos and any(infos[seat].again for seat in self.table.own):
            withdraw = self._doing(ActKind.NOT_AGAIN)
            return self._offer(Intent("not_again"), tr("Don't play again"), withdraw, chosen=True)
        return self._offer(Intent("again"), tr("Play again"), self._doing(ActKind.AGAIN))

    def _seat_offer(self, kind: ActKind, seat: int | None, caption: str) -> Offer:
        intent = Intent(kind.value, "" if seat is None else str(seat))
        return self._offer(intent, caption, self._doing(kind, seat))

    def _hints(self) -> Hints | None:
        asking, shown = self._asking, self._advice_shown
        if not (asking and shown):
            return None
        state, comparison = shown
        another = None
        if asking.has_another:
            another = self._offer(Intent("another_hint"), tr("Another play"), asking.show_another)
        take = partial(self._play, asking.question.seat, *comparison.moves)
        return Hints(
            comparison.explained(self.view.record, state),
            another,
            self._offer(Intent("take_hint"), tr("Play it"), take),
            self._offer(Intent("close_hints"), tr("Close"), self._forget_hints),
        )

    def _warning(self) -> TutorWarning | None:
        shown = self._advice_shown
        if not (shown and self._tutor.warned_of):
            return None
        state, comparison = shown
        explanation = comparison.explained(self.view.record, state)
        return self._tutor.warning(explanation, self._offer, self._take_back_attempt)

    def _ask(self, question: Question) -> None:
        asking, game_id = HintRequest(question), self.view.record.game.id
        self._asking = asking
        self._tutor.forget()
        self._mark_hinted(question.seat)
        self._think(lambda: partial(self._advise, asking, question.answer(game_id)))

    def _advise(self, asking: HintRequest, answer: Answer) -> None:
        if asking is self._asking:
            asking.answer = answer
            self._present()

    def _mark_hinted(self, seat: int) -> None:
        self.table.act(Act(ActKind.HINT, seat))

    def _consult(self, work: Callable[[], Action]) -> None:
        """Runs the tutor's slow work, in place of any hint's."""
        self._asking = None
        self._think(work)


def is_display(table: TableAccess) -> bool:
    """Whether the screen is a host's that nobody plays at, so that it is for all to watch."""
    info = table.view(None).table_info
    if not (table.is_host and info.shared) or table.here:
        return False
    return not any(seat.lent and not seat.guest for seat in info.seat_infos)


def _before_hint(view: View, question: Question | None) -> Caution | None:
    if question is None or Aid.HINTED in view.record.aids_of(question.seat):
        return None
    warning = tr(
        "With a hint, this game sets no personal best for {name}, and stays out of their "
        "mean score.",
        name=view.record.names[question.seat],
    )
    return Caution(warning, tr("Take a hint"))


def presenter_class(game_id: str) -> type[Presenter[Any]]:
    found: type[Presenter[Any]] = import_module(f"{FOLDERS[game_id]}.presenter").PRESENTER
    return found
