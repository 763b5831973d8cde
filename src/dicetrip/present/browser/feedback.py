"""What a page animates, sounds or says once. It is counted, so any screen can be sent again."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from dicetrip.present.narrator import Topic, narrator_for
from dicetrip.present.reveal import Script
from dicetrip.present.scene import Cue, Effects, Intent, Scene
from dicetrip.words import sentences

# No change has more.
_SOUNDS_KEPT = 3
_TOPICS = {
    "game": (Topic.TURN, Topic.TABLE, Topic.SCORES),
    "neighbors": (Topic.NEIGHBORS,),
    "keys": (Topic.KEYS,),
}


@dataclass(frozen=True)
class Cues:
    rolls: int = 0
    calls: int = 0
    """How often it has become the player's move."""
    refusals: int = 0
    written: tuple[str, ...] = ()
    sounded: int = 0
    sounds: tuple[Cue, ...] = ()
    """The latest of those that `sounded` counts."""
    reveal: Script | None = None

    def after(self, effects: Effects, *, called: bool, reveal: Script | None) -> "Cues":
        return replace(
            self,
            rolls=self.rolls + effects.rolled,
            calls=self.calls + called,
            refusals=self.refusals + effects.refused,
            written=effects.written or (() if effects.rolled else self.written),
            sounded=self.sounded + len(effects.cues),
            sounds=(self.sounds + effects.cues)[-_SOUNDS_KEPT:],
            reveal=reveal,
        )


class SpokenLine(NamedTuple):
    number: int
    """Tells it from the one before, which may have the same words."""
    words: str


class Speech:
    """Gives a page's screen reader what the narrator says of one game."""

    def __init__(self, game_id: str, cues: Cues) -> None:
        self._narrator = narrator_for(game_id, in_browser=True)
        self._latest = SpokenLine(0, "")
        self._cues = cues
        self._answers: list[Callable[[Scene[Any]], str]] = []

    def name_keys(self, wanted: bool) -> None:
        self._narrator.names_keys = wanted

    def follow(self, scene: Scene[Any], cues: Cues) -> SpokenLine:
        """The latest utterance, which is a new one if there is anything new to say."""
        before, self._cues = self._cues, cues
        effects = Effects(rolled=cues.rolls > before.rolls, refused=cues.refusals > before.refusals)
        news, answers = self._narrator.follow(scene, effects), self._answers
        if words := sentences(news, *(answer(scene) for answer in answers)):
            self._latest = SpokenLine(self._latest.number + 1, words)
        self._answers = []
        return self._latest

    def explain(self, intent: Intent) -> None:
        """The next utterance says why a key did nothing."""
        self._answers = [partial(self._narrator.why_not, intent=intent)]

    def ask(self, question: str) -> None:
        """`question` is a topic and, after a space, the state that the cursor is at."""
        name, _, cursor = question.partition(" ")
        recall = self._narrator.recall
        self._answers = [partial(recall, topic=t, cursor=cursor) for t in _TOPICS.get(name, ())]
