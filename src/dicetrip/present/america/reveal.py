"""The end of Rolling America, told bit by bit: blank states are crossed, then Xs are counted."""

from dicetrip.present.america.scene import AmericaBoard, Overlay, state_rows
from dicetrip.present.america.words import xs
from dicetrip.present.podium import is_class, told_seats
from dicetrip.present.reveal import Moment, Reveal, podium_timetable, timetable
from dicetrip.present.scene import Cue, Effects, Ending, Prompt, Scene
from dicetrip.rules.america.state import AmericaState
from dicetrip.words import tr, trn

_Scene = Scene[AmericaBoard]


def reveal_of(state: AmericaState, shown: int, keyboard: bool) -> Reveal:
    codes = state.board.codes
    blanks = tuple(tuple(code for code in codes if code not in s.marks) for s in state.sheets)
    most, places = max(map(len, blanks)), state.places
    seats = told_seats(places)
    totals = [state.scores[seat] for seat in seats]
    if is_class(len(places)):
        times = podium_timetable(most, totals, [places[seat] for seat in seats])
    else:
        times = timetable(most, totals, len(state.winners))
    return Reveal(
        tr("Counting the Xs…"),
        tr("Click or press any key to skip.") if keyboard else tr("Tap to skip."),
        shown,
        blanks,
        *times,
    )


def veiled(scene: _Scene, state: AmericaState, reveal: Reveal, moment: Moment) -> _Scene:
    """The last scene, without what is not told yet. What is spoken of the players stays whole."""
    assert scene.ending is not None
    lines = zip(scene.ending.standings, moment.tallies, strict=True)
    named = {player.seat for player, tally in lines if tally.named and scene.players[1:]}
    players = []
    for player in scene.players:
        blank = reveal.still_blank(player.seat, moment)
        marks = {code: mark for code, mark in state.marks(player.seat).items() if code not in blank}
        summary = player.summary if player.seat in named else ""
        current = player.seat == reveal.shown and not scene.board.for_all
        players.append(player._replace(summary=summary, status="", current=current, detail=marks))
    blank = reveal.still_blank(reveal.shown, moment)
    rows = tuple(
        row._replace(mark=None if row.code in blank else row.mark, mistaken=None)
        for row in state_rows(state, reveal.shown)
    )
    board = scene.board._replace(shown=reveal.shown, states=rows, overlay=Overlay(), check=None)
    if board.for_all:
        crossed = (
            tuple(code for code in blanks if code not in reveal.still_blank(seat, moment))
            for seat, blanks in enumerate(reveal.blanks)
        )
        board = board._replace(revealed=tuple(crossed))
    ending = scene.ending._replace(verdict="", explanation="", own_place="", tallies=moment.tallies)
    return scene._replace(
        prompt=_prompt(scene.ending, reveal, moment),
        players=tuple(players),
        ending=ending,
        board=board,
    )


def _prompt(ending: Ending, reveal: Reveal, moment: Moment) -> Prompt:
    """It follows the total that was begun last."""
    for player, (score, named) in zip(ending.standings, moment.tallies, strict=True):
        tied = next((len(step.badges) for step in ending.podium if step.place == player.place), 1)
        if score is not None and named and tied > 1:
            heading = trn(
                "{count} player has {xs}", "{count} players have {xs}", tied, xs=xs(score)
            )
            return Prompt(None, heading, reveal.message)
        if score is not None and named:
            heading = tr("{name} has {xs}", name=player.name, xs=xs(score))
            return Prompt(player.badge, heading, reveal.message)
        if score is not None:
            return Prompt(None, tr("Who has {xs}?", xs=xs(score)), reveal.message)
    return Prompt(None, reveal.heading, reveal.message)


def effects_between(reveal: Reveal, before: Moment, now: Moment) -> Effects:
    was, still = (reveal.still_blank(reveal.shown, moment) for moment in (before, now))
    begun = [sum(tally.score is not None for tally in m.tallies) for m in (before, now)]
    due = {Cue.PENCIL: now.strokes > before.strokes, Cue.COUNT: begun[1] > begun[0]}
    return Effects(
        written=tuple(code for code in was if code not in still),
        cues=tuple(cue for cue, wanted in due.items() if wanted),
    )
