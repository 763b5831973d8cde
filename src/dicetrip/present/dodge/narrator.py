"""Dodge Dice by ear."""

from dicetrip.present.dodge.scene import DodgeBoard
from dicetrip.present.narrator import Narrator, scores, spoken
from dicetrip.present.scene import Intent, Scene
from dicetrip.words import sentences, tr

_Scene = Scene[DodgeBoard]


class DodgeNarrator(Narrator[DodgeBoard]):
    _mentioned = ""
    _keys_explained = False

    def why_not(self, scene: _Scene, intent: Intent) -> str:
        if intent.kind == "skip" and not scene.ending:
            return tr("You can skip only in place of your roll, and it takes a chip.")
        if intent.kind == "ignore" and not scene.ending:
            return tr("You can ignore only a roll that you have just made, and it takes two chips.")
        return sentences(super().why_not(scene, intent), self._choices(scene))

    def _aside(self, scene: _Scene) -> str:
        return scores(scene) if scene.board.round_over else scene.board.odds or ""

    def _last_words(self, scene: _Scene) -> tuple[str, str]:
        return scene.prompt.message, ""

    def _keys_to_mention(self, scene: _Scene, any_news: bool) -> str:
        before, choices = self._mentioned, self._choices(scene)
        self._mentioned = choices
        if choices and not self._keys_explained:
            self._keys_explained = True
            return sentences(choices, self._where_keys_are_told())
        return choices if any_news or choices != before else ""

    def _choices(self, scene: _Scene) -> str:
        board = scene.board
        keys = [(tr("Space"), scene.main), ("S", board.skip), ("I", board.ignore)]
        keys += [(str(int(offer.intent.what) + 1), offer) for offer in board.gives]
        return sentences(
            *(
                tr("{key}: {action}.", key=key, action=offer.caption)
                for key, offer in keys
                if offer.enabled
            )
        )

    def _table(self, scene: _Scene) -> str:
        board, felt = scene.board, scene.board.felt
        penalty, action = felt.dice[:2]
        return spoken(
            board.round_name,
            penalty.spoken,
            action.spoken,
            felt.in_play,
            felt.set_aside,
            *(tr("{name} has {chips}.", name=p.name, chips=p.detail_words) for p in scene.players),
            felt.center_words,
            board.odds or "",
        )

    def _keys(self, scene: _Scene) -> str:
        return tr(
            "Space rolls, keeps a roll, or goes on. S skips, and I ignores. A seat's number gives "
            "it the penalty."
        )


NARRATOR = DodgeNarrator
