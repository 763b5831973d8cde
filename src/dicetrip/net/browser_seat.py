"""Keeps a presenter for a guest's seat, so that a move in hand outlives their page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicetrip.match.acts import Act, position_of
from dicetrip.match.change import Watcher, Watchers
from dicetrip.match.record import Player, Record
from dicetrip.match.seats import Actor, Seat
from dicetrip.match.table import Table
from dicetrip.match.view import View
from dicetrip.net.invitation import new_token
from dicetrip.present.browser import screens
from dicetrip.present.browser.feedback import Cues, Speech
from dicetrip.present.browser.geometry import geometry_of
from dicetrip.present.browser.par import TablePar
from dicetrip.present.browser.problems import Problem
from dicetrip.present.presenter import Presenter, Think, presenter_class
from dicetrip.present.scene import Aids, Effects, Intent, Scene
from dicetrip.present.wording import wording_of
from dicetrip.words import Language, Phrase, speaking

# The fields of `Aids` that depend on the device. The others are the person's.
_OF_DEVICE = ("details", "keyboard", "names")


class _Playing(NamedTuple):
    access: "GuestAccess"
    presenter: Presenter[Any]
    speech: Speech
    reader: Language


class GuestAccess:
    """One game at the table, as a guest's presenter reaches it.

    It lags until `follow` is called, so that the host's window comes first.
    """

    is_host = False

    def __init__(self, table: Table, seat: Seat) -> None:
        self.match = table.match
        self.number = table.seats.index(seat)
        self.refusal: Phrase | None = None
        """One that the table has given since `follow` was last called."""
        self._table, self._seat = table, seat
        self._watchers = Watchers()
        self.follow()

    @property
    def here(self) -> tuple[int, ...]:
        return () if self._seat.stand_in else (self.number,)

    @property
    def own(self) -> tuple[int, ...]:
        return (self.number,)

    @property
    def record(self) -> Record:
        return self.view(self.number).record

    @property
    def position(self) -> str:
        return position_of(self.view(self.number))

    def view(self, seat: int | None) -> View:
        return self._watchers.views[seat]

    def watch(self, watcher: Watcher) -> Callable[[], None]:
        return self._watchers.add(watcher)

    def act(self, act: Act) -> None:
        self._table.act(act._replace(seat=self.number, by=Actor.GUEST, position=self.position))
        self.follow()

    def follow(self) -> None:
        if self._table.match is self.match:
            views = {seat: self._table.view(seat) for seat in (None, self.number)}
            refusals = dict.fromkeys(views, self.refusal) if self.refusal else {}
            self.refusal = None
            self._watchers.notify(self._watchers.compare(views, refusals))


class BrowserSeat:
    def __init__(
        self, table: Table, seat: Seat, think: Think, par: TablePar, reader: Language
    ) -> None:
        self.seat, self.reader = seat, reader
        self.heard = table.clock()
        """When it was last known to be connected."""
        self.problem: Problem | None = None
        """Why the guest's latest change of name was refused."""
        self._table, self._think, self._par = table, think, par
        self._playing: _Playing | None = None
        self._device: list[str] = []
        self._aids = Aids()
        self._cues, self._your_move = Cues(), False
        self._obeyed: dict[tuple[str, Intent], str] = {}
        """The latest intent's answer, since a page that missed it sends the intent again."""
        # No count of an earlier run of the host can match this one's.
        self._run, self._intents = new_token()[:8], 0

    def note_refusal(self, refusal: Phrase) -> None:
        """Keeps it for the next screen. The presenter follows later, as that is built."""
        if self._playing and (access := self._playing.access).match is self._table.match:
            access.refusal = refusal

    def intend(self, intent: Intent, stamp: str, *, stale: bool) -> str | None:
        """Obeys the intent, unless the choice that `stamp` names has passed.

        Returns the stamp of the choice that follows from it alone. The page gives that to the
        presses that it has queued behind this one. Unless its screen is `stale`, nothing has
        happened that changes what it offers.
        """
        playing = self._follow() if stale else self._playing
        if intent.kind == "device":
            self._device = [name for name in _OF_DEVICE if name in intent.what.split()]
        elif intent.kind in ("aid_on", "aid_off"):
            if intent.what in self._own_aids():
                self._table.context.switch_aid(self._holder, intent.what, intent.kind == "aid_on")
        elif playing and intent.kind == "say":
            playing.speech.ask(intent.what)
        elif playing and stamp == self._stamp(playing.access):
            access, presenter, speech, _ = playing
            if presenter.offers(intent):
                self._intents += 1
                presenter.intend(intent)
                self._obeyed = {(stamp, intent): self._stamp(access)}
            else:
                speech.explain(intent)
        return self._obeyed.get((stamp, intent))

    def screen(self) -> dict[str, Any]:
        playing, table = self._follow(), self._table
        with speaking(self.reader):
            always = {
                "aids": [name for name, on in self._own_aids().items() if on],
                "device": self._device,
                "keys": wording_of(table.setup.game.id, table.setup.board).keys,
            }
            if playing is None:
                return {"lobby": screens.lobby(table, self.seat), **always}
            access, presenter, speech, _ = playing
            view, stamp = access.view(access.number), self._stamp(access)
            speech.name_keys(self._aids.keyboard)
            play = screens.play(table, view, presenter.scene, stamp, self._cues, speech, self._par)
            geometry = geometry_of(view, names=self._aids.names)
            return {"play": play, "geometry": geometry, **always}

    @property
    def _holder(self) -> Player:
        """Who has the phone in hand."""
        return self.seat.next_player or self.seat.player

    def _own_aids(self) -> dict[str, bool]:
        return self._table.context.aids_of(self._holder)

    def _stamp(self, access: GuestAccess) -> str:
        """Names the choice that the phone faces. Each can be answered only once."""
        return f"{self._run}-{self._intents}-{access.position}"

    def _follow(self) -> _Playing | None:
        match, playing, before = self._table.match, self._playing, self._aids
        device = {name: name in self._device for name in _OF_DEVICE}
        self._aids = Aids(personal=True, **device, **self._own_aids())
        if playing and playing.access.match is match and playing.reader == self.reader:
            playing.access.follow()
            if self._aids != before:
                playing.presenter.refresh()
            return playing
        self._playing, self._your_move = None, False
        if match is None:
            return None
        access = GuestAccess(self._table, self.seat)
        presenter = presenter_class(match.game.id)(
            access, lambda _: self._aids, self._cue, self._think, self.reader
        )
        self._cue(presenter.scene, Effects())
        self._playing = _Playing(access, presenter, Speech(match.game.id, self._cues), self.reader)
        return self._playing

    def _cue(self, scene: Scene[Any], effects: Effects) -> None:
        all_write = self._table.setup.game.simultaneous
        called = scene.your_move and (not self._your_move or (effects.rolled and all_write))
        self._your_move = scene.your_move
        reveal = self._cues.reveal if scene.ending else None
        if effects.reveal and self._playing:
            reveal = effects.reveal.script(self._playing.presenter.seat_shown or 0)
        self._cues = self._cues.after(effects, called=called, reveal=reveal)
