"""Rolling America's score pad: each player's Xs at the end, and for a tie, their powers."""

from typing import NamedTuple

from dicetrip.match.score_pad import ScorePad
from dicetrip.present.pad import END, TAKE_BACK_END, UNDO, PadPresenter
from dicetrip.present.podium import told_seats
from dicetrip.present.scene import Intent, Offer, Prompt
from dicetrip.rules.america.paper import CountState, Powers, Xs
from dicetrip.rules.game import End, Event, Illegal
from dicetrip.words import sentences, tr
from dicetrip.words.areas import tr_area

FINISH = Intent("finish")


class CountField(NamedTuple):
    """A box for a number. Typing in it is `Intent(key, text)`."""

    key: str
    caption: str
    spoken: str
    digits: int
    text: str
    shown: bool


class CountLine(NamedTuple):
    xs: CountField
    powers: CountField
    crosses: int
    """How many Xs to draw beside the boxes."""
    shown: bool


class CountForm(NamedTuple):
    lines: tuple[CountLine, ...]
    finish: Offer

    @property
    def first_empty(self) -> CountField | None:
        fields = (*(line.xs for line in self.lines), *(line.powers for line in self.lines))
        return next((field for field in fields if field.shown and not field.text), None)


class _Checked(NamedTuple):
    """What is typed, as far as the rules take it, and why they take no more."""

    state: CountState
    events: list[Event]
    refusal: str = ""


class AmericaPadPresenter(PadPresenter[CountForm]):
    """Writes the counts on the pad only as a whole, so that a correction can be given up."""

    def __init__(self, pad: ScorePad) -> None:
        super().__init__(pad)
        state: CountState = pad.view.state
        self._correcting = False
        self._texts = {
            _key(kind, seat): "" if count is None else str(count)
            for kind, counts in ((Xs, state.counted), (Powers, state.powers))
            for seat, count in enumerate(counts)
        }

    @property
    def _ended(self) -> bool:
        return self.pad.view.finished and not self._correcting

    @property
    def _can_undo(self) -> bool:
        return self._ended or self.pad.view.state.ended_early

    def _prompt(self) -> Prompt:
        if self._ended:
            return Prompt(None, "", "")
        state, _, refusal = self._check()
        heading = tr("How many Xs does everyone have?")
        if refusal:
            return Prompt(None, heading, refusal, refused=True)
        if state.tied:
            advice = tr("Fewer powers break a tie. Count the power boxes that each has used.")
            return Prompt(None, tr("There is a tie"), advice)
        advice = tr_area(state.board.word, "Cross every blank area first. Those Xs count too.")
        early = tr("The game ends here.") if state.ended_early else ""
        whole = tr("Enter all of them: head starts come off afterward.")
        return Prompt(None, heading, sentences(early, advice, whole * any(state.head_starts)))

    def _form(self) -> CountForm:
        state, names = self._check().state, self.pad.record.names
        lines = tuple(self._line(seat, name, seat in state.tied) for seat, name in enumerate(names))
        caption = tr("Name the winner") if len(names) > 1 else tr("Keep the score")
        return CountForm(lines, Offer(FINISH, caption, state.finished))

    def _handle(self, intent: Intent) -> bool:
        if intent.kind in self._texts:
            self._texts[intent.kind] = intent.what
        elif intent == UNDO and self._ended:
            self._correcting = True
        elif intent == END:  # What has been typed stays in the form, as when it is taken back.
            self.pad.rewrite([End()])
        elif intent in (UNDO, TAKE_BACK_END):
            self.pad.rewrite([])
        elif intent == FINISH and (checked := self._check()).state.finished:
            self.pad.rewrite(checked.events)
            self._correcting = False
            return True
        return False

    def _line(self, seat: int, name: str, tied: bool) -> CountLine:
        def field(key: str, caption: str, spoken: str, digits: int, shown: bool) -> CountField:
            shown = shown and not self._ended
            return CountField(key, caption, spoken, digits, self._texts[key], shown)

        state: CountState = self.pad.view.state
        xs = field(
            _key(Xs, seat), tr("Xs"), tr("Xs of {name}", name=name), len(str(state.most_xs)), True
        )
        spent = tr("Powers spent by {name}", name=name)
        powers = field(_key(Powers, seat), tr("Powers"), spent, len(str(state.most_spent)), tied)
        # A class's rows of Xs would show at a glance who came last.
        told = not self._ended or seat in told_seats(state.places)
        return CountLine(xs, powers, min(int(xs.text or 0), state.most_xs), told)

    def _check(self) -> _Checked:
        record = self.pad.record
        events: list[Event] = [End()] * record.ended_early
        state: CountState = record.played(record.state_after(0), events)
        for kind in (Xs, Powers):
            for seat in range(len(record.players)) if kind is Xs else state.tied:
                if text := self._texts[_key(kind, seat)]:
                    count = kind(seat, int(text))
                    try:
                        state = record.game.apply(state, count)
                    except Illegal as refusal:
                        return _Checked(state, events, str(refusal))
                    events.append(count)
        return _Checked(state, events)


def _key(kind: type[Xs | Powers], seat: int) -> str:
    return f"{kind.__name__} {seat}"
