"""Says why one play beats another, from where the network's two forecasts differ."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dicetrip.bots.america.forecast import Forecast
from dicetrip.rules.america.events import Cross, Power, Write
from dicetrip.rules.game import Move
from dicetrip.words import N_, Listing, Phrase, listed
from dicetrip.words.areas import AreaPhrase

# A point that makes up less than this, in Xs, isn't worth a sentence.
_SLIGHT = 0.04
# A named state teaches more than its region, which is told only if it explains far more.
_VAGUE = 0.5
_POWERS = {
    Power.COLOR_CHANGE: (N_("a Color Change"), N_("two Color Changes")),
    Power.GUARD: (N_("a Guard"), N_("two Guards"), N_("three Guards"), N_("four Guards")),
    Power.DUPE: (N_("a Dupe"), N_("two Dupes")),
}


class PlayLine(NamedTuple):
    """A play, and where it leads."""

    moves: Sequence[Move]
    ahead: Forecast


class Ground(NamedTuple):
    """One thing that speaks for the better play."""

    weight: float
    """How much of the difference it explains, in Xs."""
    praise: Phrase
    """Said of the better play."""
    blame: Phrase
    """Said of the worse."""
    about: frozenset[str] = frozenset()
    """The states that it covers."""
    price: bool = False
    """Whether it says that a power was worth spending."""


def grounds(better: PlayLine, worse: PlayLine) -> list[Ground]:
    """The main ground, and a second if it adds something."""
    one, other = better.ahead, worse.ahead
    found = [
        *_powers(one, other),
        *_places(better, worse),
        *_blanks(one, other),
        *_regions(one, other),
    ]
    # The regions' differences add up to the whole, so there is always one.
    main, *rest = sorted((g for g in found if g.weight > 0), key=lambda g: -g.weight)
    least = max(main.weight / 3, _SLIGHT)
    told = [main, *[g for g in rest if g.weight >= least and not g.about & main.about][:1]]
    # What a power buys on the map teaches more than its price, so that comes first.
    return told[::-1] if main.price else told


def _powers(better: Forecast, worse: Forecast) -> Iterator[Ground]:
    gap = worse.xs - better.xs
    (kept, saved), (spent, price) = _kept(better, worse), _kept(worse, better)
    facts: dict[str, object]
    if kept.items and spent.items:
        if saved - price > _SLIGHT:
            facts = {"kept": kept, "spent": spent, "more": saved, "less": price}
            yield Ground(
                saved - price,
                Phrase(
                    "Keeps {kept} (worth {more:.2f} Xs) and spends {spent} ({less:.2f}).", **facts
                ),
                Phrase(
                    "Spends {kept} (worth {more:.2f} Xs) to keep {spent} ({less:.2f}).", **facts
                ),
            )
    elif kept.items and saved > gap + _SLIGHT:
        facts = {"powers": kept, "more": saved, "less": saved - gap}
        yield Ground(
            saved,
            Phrase("Keeps {powers}: worth {more:.2f} Xs later, and only {less:.2f} now.", **facts),
            Phrase(
                "Spends {powers} too soon: worth {more:.2f} Xs later, and only {less:.2f} now.",
                **facts,
            ),
        )
    elif kept.items:
        facts = {"powers": kept, "worth": saved}
        yield Ground(
            saved,
            Phrase("Keeps {powers}, worth {worth:.2f} Xs later.", **facts),
            Phrase("Spends {powers}, worth {worth:.2f} Xs later.", **facts),
        )
    elif spent.items and round(price, 2) == 0:
        facts = {"powers": spent, "worth": gap}
        yield Ground(
            gap,
            Phrase("Spends {powers}: worth {worth:.2f} Xs now, and nothing later.", **facts),
            Phrase(
                "Keeps {powers} too long: worth {worth:.2f} Xs now, and nothing later.", **facts
            ),
            price=True,
        )
    elif spent.items:
        facts = {"powers": spent, "more": price + gap, "less": price}
        yield Ground(
            price + gap,
            Phrase("Spends {powers}: worth {more:.2f} Xs now, and only {less:.2f} later.", **facts),
            Phrase(
                "Keeps {powers} too long: worth {more:.2f} Xs now, and only {less:.2f} later.",
                **facts,
            ),
            price=True,
        )


def _kept(one: Forecast, other: Forecast) -> tuple[Listing, float]:
    """The powers of which one has more left, and what those boxes are worth."""
    boxes = {p: count for p in Power if (count := one.sheet.left(p) - other.sheet.left(p)) > 0}
    names = tuple(Phrase(_POWERS[power][count - 1]) for power, count in boxes.items())
    return Listing(listed, names), sum(one.worth[power] * count for power, count in boxes.items())


def _places(better: PlayLine, worse: PlayLine) -> Iterator[Ground]:
    """Where each die went instead."""
    one, other = better.ahead, worse.ahead
    instead = {move.die: move for move in worse.moves if isinstance(move, Write | Cross)}
    for move in better.moves:
        if not isinstance(move, Write | Cross):
            continue
        rival = instead.get(move.die)
        filled = [state for state in _states(move) if state in other.risk]
        left = [state for state in _states(rival) if state in one.risk]
        here = max(filled, key=other.fate, default=None)
        there = min(left, key=one.fate, default=None)
        if isinstance(rival, Cross) and one.fate(rival.state) < 1 and isinstance(move, Write):
            yield _rescue(rival.state, one)
        elif here and there and type(move) is type(rival):
            yield _swap(here, there, one, other, crosses=isinstance(move, Cross))
        elif here and isinstance(move, Write):
            yield _extra(here, other)


def _states(move: Write | Cross | None) -> Sequence[str]:
    return () if move is None else move.states if isinstance(move, Write) else (move.state,)


def _rescue(state: str, better: Forecast) -> Ground:
    if state in better.risk:
        facts = {"state": better.sheet.board.named[state], "risk": better.risk[state]}
        praise = Phrase("Avoids an X in {state}, whose risk is then {risk:.0%}.", **facts)
        blame = Phrase("Crosses {state}, whose risk could be only {risk:.0%}.", **facts)
    else:
        praise = AreaPhrase(
            better.sheet.board.word,
            "Fills {state} instead of crossing it.",
            state=better.sheet.board.named[state],
        )
        blame = Phrase(
            "Crosses {state}, which could be filled.", state=better.sheet.board.named[state]
        )
    return Ground(1 - better.fate(state), praise, blame, frozenset([state]))


def _extra(state: str, worse: Forecast) -> Ground:
    facts = {"state": worse.sheet.board.named[state], "risk": worse.risk[state]}
    return Ground(
        worse.risk[state],
        Phrase("Also fills {state}, which was at {risk:.0%} risk.", **facts),
        Phrase("Leaves {state} blank, at {risk:.0%} risk.", **facts),
        frozenset([state]),
    )


def _swap(here: str, there: str, better: Forecast, worse: Forecast, *, crosses: bool) -> Ground:
    """Either play leaves the other's state blank."""
    more, less = worse.risk[here], better.risk[there]
    facts = {
        "state": better.sheet.board.named[here],
        "other": better.sheet.board.named[there],
        "more": more,
        "less": less,
    }
    gain = more - less
    if crosses:
        praise = Phrase(
            "Gives up {state} ({more:.0%} risk anyway), not {other} ({less:.0%}).", **facts
        )
        blame = Phrase(
            "Gives up {other} (only {less:.0%} risk), not {state} ({more:.0%}).", **facts
        )
    # If the better play spends more, `xs_with` would count that power as the island's worth.
    elif not (better.sheet.board.neighbours[there] or _kept(worse, better)[0].items):
        gain = better.xs_with(there, instead_of=here) - better.xs
        facts = {
            "state": better.sheet.board.named[here],
            "other": better.sheet.board.named[there],
            "worth": gain,
        }
        praise = Phrase(
            "Keeps {other}, where any number fits, and fills {state}: worth {worth:.2f} Xs.",
            **facts,
        )
        blame = Phrase(
            "Uses up {other}, where any number fits: that costs {worth:.2f} Xs.", **facts
        )
    else:
        praise = Phrase(
            "Fills {state} ({more:.0%} risk), since {other} ({less:.0%}) can wait.", **facts
        )
        blame = Phrase(
            "Fills {other} ({less:.0%} risk), but {state} ({more:.0%}) is more urgent.", **facts
        )
    return Ground(_telling(gain), praise, blame, frozenset([here, there]))


def _blanks(better: Forecast, worse: Forecast) -> Iterator[Ground]:
    """The states that both plays leave blank, and that fewer numbers fit after the worse."""
    gains = {
        state: gain
        for state, risk in better.risk.items()
        if state in worse.risk and (gain := _telling(worse.risk[state] - risk)) > 0
        if len(better.sheet.allowed(state)) > len(worse.sheet.allowed(state))
    }
    if not gains:
        return
    states = sorted(gains, key=lambda state: -gains[state])[:3]
    states = [state for state in states if gains[state] >= gains[states[0]] / 2]
    gain = sum(gains[state] for state in states)
    facts: dict[str, object]
    if states[1:]:
        facts = {
            "states": Listing(listed, tuple(better.sheet.board.named[s] for s in states)),
            "worth": gain,
        }
        praise = Phrase("Lets more numbers fit {states}, which saves {worth:.2f} Xs.", **facts)
        blame = Phrase("Lets fewer numbers fit {states}, which costs {worth:.2f} Xs.", **facts)
    else:
        (state,) = states
        facts = {
            "state": better.sheet.board.named[state],
            "more": worse.risk[state],
            "less": better.risk[state],
        }
        if worse.sheet.allowed(state):
            praise = Phrase(
                "Lets more numbers fit {state}: {less:.0%} risk instead of {more:.0%}.", **facts
            )
            blame = Phrase(
                "Lets fewer numbers fit {state}: {more:.0%} risk instead of {less:.0%}.", **facts
            )
        else:
            praise = Phrase(
                "Leaves a number for {state}: {less:.0%} risk instead of {more:.0%}.", **facts
            )
            blame = Phrase(
                "Leaves no number for {state}: {more:.0%} risk instead of {less:.0%}.", **facts
            )
            if worse.sheet.left(Power.GUARD):
                blame = Phrase(
                    "Leaves {state} needing a Guard: {more:.0%} risk instead of {less:.0%}.",
                    **facts,
                )
    yield Ground(gain, praise, blame, frozenset(states))


def _regions(better: Forecast, worse: Forecast) -> Iterator[Ground]:
    regions = better.sheet.board.regions
    less = {color: _sum(better, states) for color, states in regions.items()}
    more = {color: _sum(worse, states) for color, states in regions.items()}
    color = max(regions, key=lambda color: more[color] - less[color])
    other = min(regions, key=lambda color: more[color] - less[color])
    gain, loss = more[color] - less[color], less[other] - more[other]
    if loss > _SLIGHT and gain > loss + _SLIGHT and _uses(worse, other) > _uses(better, other):
        facts = {"color": Phrase(color), "other_color": Phrase(other), "more": gain, "less": loss}
        yield Ground(
            gain - loss,
            Phrase(
                "Helps the {color} region by {more:.2f} Xs, "
                "instead of the {other_color} by {less:.2f}.",
                **facts,
            ),
            Phrase(
                "Helps the {other_color} region by only {less:.2f} Xs, "
                "instead of the {color} by {more:.2f}.",
                **facts,
            ),
            frozenset(regions[color] + regions[other]),
        )
    else:
        facts = {"color": Phrase(color), "more": more[color], "less": less[color]}
        yield Ground(
            min(gain, worse.xs - better.xs) * _VAGUE,
            Phrase("The {color} region is safer: {less:.2f} Xs instead of {more:.2f}.", **facts),
            Phrase("The {color} region is riskier: {more:.2f} Xs instead of {less:.2f}.", **facts),
            frozenset(regions[color]),
        )


def _sum(ahead: Forecast, states: Iterable[str]) -> float:
    return sum(map(ahead.fate, states))


def _uses(ahead: Forecast, color: str) -> int:
    return sum(ahead.sheet.board.region_of[state] == color for state in ahead.sheet.marks)


def _telling(gain: float) -> float:
    return gain if gain >= _SLIGHT else 0
