"""A screen that knows a game only by its scenes, as JSON carries them."""

import json
from random import Random

from dicetrip.bots import brain_for
from dicetrip.match.table import Table
from dicetrip.present.presenter import presenter_class
from dicetrip.present.scene import Aids, Intent, plain


class Screen:
    def __init__(self, record, **aids):
        self.table, self.effects = Table.of(record), []
        self.presenter = presenter_class(record.game.id)(
            self.table, lambda _: Aids(**aids), self.show
        )

    def show(self, scene, effects):
        self.effects.append(effects)

    @property
    def scene(self):
        return json.loads(json.dumps(plain(self.presenter.scene)))

    def offered(self):
        scene = self.scene
        states = [Intent("state", code) for code in scene["board"].get("targets", ())]
        return [*_enabled(scene), *states]

    def intend(self, kind, what=""):
        self.presenter.intend(Intent(kind, what))

    def let_a_bot_move(self):
        table = self.table
        if table.bot_pause is None:
            return False
        turn, moves = table.bot_turn, ()
        if turn.has_choice:
            moves = brain_for(table.setup.game.id).choose(
                turn.state, turn.seat, turn.level, Random(0)
            )
        table.act(turn.act(table.view(None), moves))
        return True


def _enabled(value):
    if isinstance(value, dict):
        if value.get("enabled"):
            yield Intent(**value["intent"])
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _enabled(inner)
