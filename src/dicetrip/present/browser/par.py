"""Par on a page's ending. The bots play a table's dice once, and a guest sees only their own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dicetrip.jobs import unwatched
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.par import Rung, dice_have_par, own_placing
from dicetrip.present.presenter import Action, Think
from dicetrip.words import sentences, stopped, tr

if TYPE_CHECKING:
    from dicetrip.bots.par import Par


class ParCard(NamedTuple):
    rungs: tuple[Rung, ...]
    """None until the bots have played."""
    remark: str
    spoken: str = ""


class TablePar:
    def __init__(self, think: Think, known: Callable[[], object]) -> None:
        """`known` is called when the cards that were given so far are out of date."""
        self._think, self._known = think, known
        self._game: tuple[object, ...] = ()
        self._par: Par | None = None

    def card(self, view: View) -> ParCard | None:
        """The first one for a finished game sets the bots going."""
        if not (view.finished and view.seat is not None and dice_have_par(view.record)):
            return None
        record = view.record
        if (game := (record.id, record.seed)) != self._game:
            self._game, self._par = game, None
            self._think(partial(self._play_out, game, record))
        if self._par is None:
            return ParCard((), tr("The bots are playing these dice…"))
        rungs, remark, _ = own_placing(record, view.seat, view.state.xs[view.seat], self._par)
        title = stopped(tr("Par on these dice"))
        return ParCard(rungs, remark, sentences(title, *(rung.spoken for rung in rungs), remark))

    def _play_out(self, game: tuple[object, ...], record: Record) -> Action:
        from dicetrip.bots.par import par_for

        return partial(self._keep, game, par_for(record, unwatched))

    def _keep(self, game: tuple[object, ...], par: "Par") -> None:
        if game == self._game:
            self._par = par
            self._known()
