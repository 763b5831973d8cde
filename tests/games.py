"""Games to test with, and the real command to run on them."""

import os
import random
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

from dicetrip.match.match import Match, now
from dicetrip.match.record import Player, Record
from dicetrip.match.score_pad import ScorePad
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.rules.america.events import Cross, Pass, Write
from dicetrip.rules.america.moves import objection
from dicetrip.rules.america.paper import Powers, Xs
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.paper import Take
from dicetrip.rules.game import Throw
from tests.fifty_states import REGIONS

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
SAFE_FIRST_ROLL = 1
"""A seed whose first roll of Dodge Dice doesn't end the round."""


def new_game(game_id, players, seed, **options):
    """A record with no events. `players` is a count, or names, or `Player`s."""
    seats = NAMES[:players] if isinstance(players, int) else players
    seats = tuple(Player(seat) if isinstance(seat, str) else seat for seat in seats)
    return Record(GAMES[game_id], seats, options, seed=seed)


def random_game(game_id, players, seed, events=None, **options):
    """Random legal play, to the end or for so many events. One seed gives one list of events."""
    match = Match(new_game(game_id, players, seed, **options))
    rng = random.Random(seed)
    while not match.finished and (events is None or len(match.record.events) < events):
        random_step(match, rng)
    record = match.record
    if events is not None and len(record.events) > events:  # A move can force others.
        return replace(record, events=record.events[:events], drafting=(), finished=None)
    return record


def america_on_paper(players, xs, powers=None):
    """`powers` are by seat."""
    events = [Xs(*each) for each in enumerate(xs)] + [Powers(*p) for p in (powers or {}).items()]
    return _on_paper(new_game("rolling-america", players, None, board="classic"), events)


def dodge_on_paper(players, *rounds):
    """Each round is like "1 red" or "0 blue double"."""
    events = [Take(int(seat), *rest) for seat, *rest in map(str.split, rounds)]
    return _on_paper(new_game("dodge-dice", players, None), events)


def ended_ago(record, minutes):
    return replace(record, finished=now() - timedelta(minutes=minutes))


def _on_paper(record, events):
    pad = ScorePad(replace(record, game=ON_PAPER[record.game.id]))
    pad.rewrite(events)
    return pad.record


def random_step(match, rng):
    """Makes the roll that is due, or one move of the first seat that has one."""
    if match.roll_due:
        match.roll()
    else:
        seat = min(match.to_act)
        match.play(seat, random_move(match.game.id, match.view(seat).state, seat, rng))
    for seat in match.to_act if match.game.simultaneous else ():
        if seat not in match.view(seat).state.to_act:
            match.confirm(seat)


def random_move(game_id, state, seat, rng):
    return {"rolling-america": _america_move, "dodge-dice": _dodge_move}[game_id](state, seat, rng)


def _america_move(state, seat, rng):
    sheet, die = state.sheets[seat], rng.choice(state.waiting[seat])
    fitting, blanks = sheet.fitting(*die), sheet.blanks(die.color)
    # Sometimes a wild guess: a mix of powers, or with pencil checking, a mistake.
    for _ in range(rng.random() < 0.1 if fitting else 2):
        recolor = rng.choice(list(REGIONS)) if rng.random() < 0.35 else None
        open_states = sheet.blanks(recolor or die.color)
        states = rng.sample(open_states, min(len(open_states), rng.choice((1, 1, 2))))
        guarded = [code for code in states if rng.random() < 0.35]
        guess = Write(seat, die.color, tuple(states), tuple(guarded), recolor)
        if objection(state, guess) is None:
            return guess
    if fitting:
        return Write(seat, die.color, (rng.choice(fitting),))
    if blanks and die.color in REGIONS:
        return Cross(seat, die.color, rng.choice(blanks))
    return Pass(seat, die.color)


def _dodge_move(state, seat, rng):
    if state.roll is None:
        return Skip(seat) if state.can_skip and rng.random() < 0.15 else Throw(seat)
    if state.can_ignore and rng.random() < (0.4 if state.outcome.ends_round else 0.03):
        return Ignore(seat)
    return Keep(seat, rng.choice(state.rivals) if state.outcome.gives else None)


def run_dicetrip(*args, env=None, **kw):
    """Runs the command in a real process. `env` adds to the environment; output is text."""
    defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.run(
        [sys.executable, "-m", "dicetrip", *map(str, args)],
        env=os.environ
        | {"PYTHONIOENCODING": "utf-8"}
        | {k: str(v) for k, v in (env or {}).items()},
        **defaults | {"timeout": 120} | kw,
    )
