"""Taking turns at one screen. That is only its custom: in the match, all play at once."""

from dicetrip.match.view import View
from dicetrip.present.america.real_dice import bag_holder
from dicetrip.present.america.scene import Frame
from dicetrip.present.scene import Badge
from dicetrip.words import tr, tr_as


class Turns:
    def __init__(self, view: View, here: tuple[int, ...]) -> None:
        self.view = view
        seats, roller = len(view.bots), view.state.roller
        self.order = sorted(here, key=lambda seat: (seat - roller) % seats)
        """The people here, starting with the roller."""
        self.queue = [seat for seat in self.order if seat in view.to_act]
        """Those of them who have yet to confirm this roll."""

    @property
    def caption(self) -> str:
        """For the button that ends a turn."""
        if len(self.queue) > 1:
            return tr("Next: {name}", name=self.view.record.names[self.queue[1]])
        if self.view.table_info.shared:
            return tr("Done")
        return tr("Finish") if self.view.state.bag.spent else tr_as("button", "Roll")

    @property
    def note(self) -> str:
        """Who leads this roll, where that matters."""
        view, names = self.view, self.view.record.names
        if view.record.real_dice and names[1:]:
            return tr("{name} has the bag", name=names[bag_holder(view)])
        return tr("{name} writes first", name=names[self.order[0]]) if self.order[1:] else ""

    def frame(self, shown: int) -> Frame | None:
        view, player = self.view, self.view.record.players[shown]
        if view.finished or len(self.order) < 2:
            return None
        if self.queue[:1] == [shown]:
            return Frame(player.name, Badge.of(shown, player))
        return Frame(tr("{name}'s map", name=player.name), None)

    def status(self, seat: int) -> str:
        view = self.view
        if view.finished:
            return tr("winner") if seat in view.state.winners and len(view.bots) > 1 else ""
        if view.lost_touch(seat):
            return tr("lost touch")
        if seat not in view.to_act:
            return "" if view.roll_due else tr("✓ done")
        if seat in self.queue:
            return tr("playing") if seat == self.queue[0] else tr("waiting")
        return tr("thinking…")
