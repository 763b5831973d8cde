"""A game in words alone, for those who play by ear. It knows nothing that the scene doesn't."""

from enum import Enum, auto
from importlib import import_module
from typing import Any, Generic

from dicetrip.present.scene import Effects, GamePart, Intent, Scene
from dicetrip.present.wording import FOLDERS
from dicetrip.words import sentences, stopped, tr


class Topic(Enum):
    """What a player can ask to hear again."""

    TURN = auto()
    TABLE = auto()
    SCORES = auto()
    NEIGHBORS = auto()
    KEYS = auto()


class Narrator(Generic[GamePart]):
    """One for each game at each screen, since it remembers what it has said."""

    def __init__(self, in_browser: bool = False) -> None:
        self._in_browser = in_browser
        """A browser keeps its function keys, so there 7, 8 and 9 ask to hear things again."""
        self.names_keys = True
        """A guided game names the keys itself, and a phone has none."""
        self._said: tuple[str, ...] = ()

    def follow(self, scene: Scene[GamePart], effects: Effects) -> str:
        """What is new since the last scene, as one utterance."""
        parts = self._parts(scene)
        # Two rolls or two refusals in a row may well sound the same.
        again = {scene.prompt.news} if effects.rolled else set()
        again |= {scene.prompt.message} if effects.rolled or effects.refused else set()
        fresh = [part for part in parts if part and (part in again or part not in self._said)]
        self._said = parts
        keys = self._keys_to_mention(scene, bool(fresh)) if self.names_keys else ""
        return spoken(*fresh, keys)

    def recall(self, scene: Scene[GamePart], topic: Topic, cursor: str = "") -> str:
        """`cursor` is the state that the player is at, if there is a map."""
        match topic:
            case Topic.TURN:
                return spoken(*self._parts(scene), "" if scene.ending else self._choices(scene))
            case Topic.TABLE:
                return self._table(scene)
            case Topic.SCORES:
                return scores(scene)
            case Topic.NEIGHBORS:
                return self._neighbors(scene, cursor)
            case Topic.KEYS:
                return sentences(self._keys(scene), self._asking_keys())

    def why_not(self, scene: Scene[GamePart], intent: Intent) -> str:
        """For a key whose intent isn't offered."""
        return spoken(tr("That can't be done now."), scene.prompt.heading, scene.prompt.message)

    def _asking_keys(self) -> str:
        if self._in_browser:
            return tr("7 says the turn again, with the dice and the scores.")
        asking = tr("F5 says the turn again, F6 the dice, and F7 the scores.")
        return sentences(asking, tr("F2 gives a hint."))

    def _where_keys_are_told(self) -> str:
        return tr("{key} says all the keys.", key="9" if self._in_browser else "F9")

    def _parts(self, scene: Scene[GamePart]) -> tuple[str, ...]:
        prompt, ending = scene.prompt, scene.ending
        if ending is None:
            return (prompt.news, prompt.heading, prompt.message, self._aside(scene))
        before, after = self._last_words(scene)
        return (before, ending.verdict, scores(scene), ending.explanation, after)

    # What each game provides.

    def _aside(self, scene: Scene[GamePart]) -> str:
        """What others would notice now, without being told."""
        return ""

    def _last_words(self, scene: Scene[GamePart]) -> tuple[str, str]:
        """To come before and after the result."""
        raise NotImplementedError

    def _keys_to_mention(self, scene: Scene[GamePart], any_news: bool) -> str:
        raise NotImplementedError

    def _choices(self, scene: Scene[GamePart]) -> str:
        raise NotImplementedError

    def _table(self, scene: Scene[GamePart]) -> str:
        raise NotImplementedError

    def _neighbors(self, scene: Scene[GamePart], code: str) -> str:
        return tr("This game has no map.")

    def _keys(self, scene: Scene[GamePart]) -> str:
        raise NotImplementedError


def spoken(*parts: str) -> str:
    return sentences(*map(stopped, parts))


def scores(scene: Scene[Any]) -> str:
    title = tr("Final scores") if scene.ending else tr("Scores")
    players = scene.ending.standings if scene.ending else scene.players
    own = scene.ending.own_place.replace(" ·", ",") if scene.ending else ""
    return spoken(title, *(player.spoken for player in players), own)


def narrator_for(game_id: str, *, in_browser: bool = False) -> Narrator[Any]:
    narrator: Narrator[Any] = import_module(f"{FOLDERS[game_id]}.narrator").NARRATOR(in_browser)
    return narrator
