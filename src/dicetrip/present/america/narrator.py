"""Rolling America by ear."""

from dicetrip.present.america.scene import AmericaBoard, StateRow
from dicetrip.present.narrator import Narrator, spoken
from dicetrip.present.scene import Intent, Scene
from dicetrip.words import capitalized, either, listed, sentences, series, tr, trn
from dicetrip.words.areas import tr_area, trn_area

_Scene = Scene[AmericaBoard]
# A longer list is of no use to the ear.
_MOST_NAMED = 10


class AmericaNarrator(Narrator[AmericaBoard]):
    _map_explained = False

    def why_not(self, scene: _Scene, intent: Intent) -> str:
        board = scene.board
        if board.region is not None:
            for power in board.powers:
                if power.offer.intent == intent:
                    return tr("No {power} box is left.", power=power.offer.caption)
            if intent.kind == "die":
                return tr("That die is played.")
            if intent.kind == "pass":
                return spoken(tr("This die can't be passed."), scene.prompt.message)
        return super().why_not(scene, intent)

    def _last_words(self, scene: _Scene) -> tuple[str, str]:
        board, whose = scene.board, ""
        if board.for_all:
            return "", ""
        if scene.players[1:]:
            whose = tr("This is {name}'s map.", name=scene.players[board.shown].name)
        return "", sentences(whose, board.check.title if board.check else "")

    def _keys_to_mention(self, scene: _Scene, any_news: bool) -> str:
        if self._map_explained or scene.board.region is None:
            return _how_to_pass(scene) if any_news else ""
        self._map_explained = True
        return sentences(
            _how_to_pass(scene), self._how_the_map_works(scene), self._where_keys_are_told()
        )

    def _choices(self, scene: _Scene) -> str:
        if advice := scene.hints or scene.tutor:
            return advice.explanation.spoken
        names = [row.name for row in _targets(scene.board) if row.code in scene.board.overlay.lit]
        if len(names) > _MOST_NAMED:
            return trn_area(
                scene.board.board.word, "{count} area is lit.", "{count} areas are lit.", len(names)
            )
        return (
            tr("You can choose {states}.", states=either(names)) if names else _how_to_pass(scene)
        )

    def _table(self, scene: _Scene) -> str:
        tray = scene.board.tray
        return spoken(
            tray.round_name,
            tray.roll_name,
            *(capitalized(die.spoken) for die in tray.rolled),
            tray.bag.spoken,
            tray.out.spoken,
            *(power.spoken for power in scene.board.powers if not scene.board.for_all),
        )

    def _neighbors(self, scene: _Scene, code: str) -> str:
        if scene.board.for_all:
            return tr_area(
                scene.board.board.word,
                "No area is chosen here, since nobody plays at this computer.",
            )
        rows = {row.code: row for row in scene.board.states}
        if code not in rows:
            return ""
        near = [rows[other] for other in scene.board.board.neighbours[code]]
        if not near:
            return tr("{state} has no neighbors.", state=rows[code].name)
        count = trn(
            "{state} has {count} neighbor.",
            "{state} has {count} neighbors.",
            len(near),
            state=rows[code].name,
        )
        blank = listed(sorted(row.name for row in near if not row.mark))
        return spoken(
            count,
            *sorted(series([row.name, row.holds]) for row in near if row.mark),
            blank and tr_area(scene.board.board.word, "Blank: {states}.", states=blank),
        )

    def _how_the_map_works(self, scene: _Scene) -> str:
        return tr_area(
            scene.board.board.word,
            "Page Down and Page Up step through the areas that you can choose, and Enter plays "
            "there. {key} reads an area's neighbors.",
            key="8" if self._in_browser else "F8",
        )

    def _keys(self, scene: _Scene) -> str:
        return sentences(
            self._how_the_map_works(scene),
            tr_area(
                scene.board.board.word,
                "The arrows move across the map, and an area's letters jump to it.",
            ),
            tr("1 and 2 pick a die. 3 is Color Change, 4 is Guard, and 5 is Dupe."),
            tr("6 passes, 0 crosses in pencil, and Escape cancels. Space goes on."),
        )


def next_target(board: AmericaBoard, code: str, step: int) -> str | None:
    """The next state that the move can go to, in a ring by name. A step of -1 goes back."""
    here = next(row.name for row in board.states if row.code == code)
    ring = _targets(board)[::step]
    beyond = [row for row in ring if (row.name > here if step > 0 else row.name < here)]
    return (beyond or ring)[0].code if ring else None


def _targets(board: AmericaBoard) -> list[StateRow]:
    return sorted((row for row in board.states if row.code in board.targets), key=lambda r: r.name)


def _how_to_pass(scene: Scene[AmericaBoard]) -> str:
    return tr("Press 6 to pass.") if scene.main.intent.kind == "pass" else ""


NARRATOR = AmericaNarrator
