"""The logic of a score pad's screen, as far as it is the same for every game."""

from typing import Generic, NamedTuple, TypeVar

from dicetrip.match.score_pad import ScorePad
from dicetrip.present.narrator import spoken
from dicetrip.present.players import ending_of, player_rows
from dicetrip.present.scene import Cue, Ending, Intent, Offer, PlayerRow, Prompt
from dicetrip.present.words import verdict
from dicetrip.words import tr

Form = TypeVar("Form")

UNDO, REDO = Intent("undo"), Intent("redo")
END, TAKE_BACK_END = Intent("end"), Intent("take_back_end")


class PadScene(NamedTuple, Generic[Form]):
    players: tuple[PlayerRow, ...]
    prompt: Prompt
    form: Form
    """The game's own controls for entering scores."""
    ending: Ending | None
    """The results, while they are shown."""
    can_undo: bool
    can_redo: bool
    can_end: bool

    @property
    def ended(self) -> bool:
        return self.ending is not None

    @property
    def speech(self) -> str:
        """What a screen reader says."""
        ranked = self.ending.standings if self.ending else ()
        prompt = self.prompt
        return spoken(prompt.news, prompt.heading, prompt.message, *(p.spoken for p in ranked))


class PadPresenter(Generic[Form]):
    """Holds an entry until it is whole, and then writes it on the pad. Each game subclasses it."""

    def __init__(self, pad: ScorePad) -> None:
        self.pad = pad

    def scene(self) -> PadScene[Form]:
        view, prompt, ending = self.pad.view, self._prompt(), None
        if self._ended:
            prompt = Prompt.of(view, view.state.winners[0], verdict(view), prompt.message)
            ending = ending_of(view, Offer(Intent("again"), tr("Play again")))
        players = tuple(player_rows(view))
        can_end = not (ending or view.state.ended_early)
        return PadScene(
            players, prompt, self._form(), ending, self._can_undo, self.pad.can_redo, can_end
        )

    def intend(self, intent: Intent) -> Cue | None:
        """Carries out a press, and returns a sound if it wrote on the pad. Raises `Illegal`."""
        if not self._handle(intent):
            return None
        return Cue.WIN if self._ended and len(self.pad.record.players) > 1 else Cue.PENCIL

    @property
    def _ended(self) -> bool:
        return self.pad.view.finished

    @property
    def _can_undo(self) -> bool:
        raise NotImplementedError

    def _prompt(self) -> Prompt:
        """What to do next. At the end, only its message is shown, under the verdict."""
        raise NotImplementedError

    def _form(self) -> Form:
        raise NotImplementedError

    def _handle(self, intent: Intent) -> bool:
        """Carries out a press, and returns whether something new is on the pad."""
        raise NotImplementedError
