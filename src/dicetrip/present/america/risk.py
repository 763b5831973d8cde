"""The risk map: each blank state's chance of ending as an X."""

from collections.abc import Sequence

from dicetrip.present.america.scene import Overlay, StateRow
from dicetrip.present.america.words import xs
from dicetrip.present.comparison import Play
from dicetrip.rules.america.state import AmericaState, Mark
from dicetrip.words import series, tr, trn

# In percent. Stripes for less would be only a haze, and from HIGH up a figure stands out.
STRIPED, HIGH = 5, 25


def with_risk(
    rows: Sequence[StateRow], overlay: Overlay, play: Play, after: AmericaState, seat: int
) -> tuple[tuple[StateRow, ...], Overlay]:
    """Adds a play's chances to a map. `after` is the position that it leads to."""
    sheet = after.sheets[seat]
    marks, mistakes = sheet.marks, len(sheet.mistakes)
    chances = {code: chance for code, chance in play.risk.items() if code not in marks}
    if not chances:
        return tuple(rows), overlay
    percents = {code: round(100 * chance) for code, chance in chances.items()}
    to_come, crossed = round(sum(chances.values()), 1), [*marks.values()].count(Mark())
    sums = {"risks": to_come, "xs": xs(crossed), "total": to_come + crossed + mistakes}
    if mistakes:
        key = trn(
            "% = risk of an X. Risks {risks:.1f} + {xs} + {count} mistake = {total:.1f} Xs.",
            "% = risk of an X. Risks {risks:.1f} + {xs} + {count} mistakes = {total:.1f} Xs.",
            mistakes,
            **sums,
        )
    else:
        key = tr("% = risk of an X. Risks {risks:.1f} + {xs} so far = {total:.1f} Xs.", **sums)
    told = (_told(row, percents[row.code]) if row.code in percents else row for row in rows)
    return tuple(told), overlay._replace(
        risk=percents,
        risk_key=tr("{title}: {value}", title=play.title, value=key),
        striped=frozenset(code for code, percent in percents.items() if percent >= STRIPED),
        high_risk=frozenset(code for code, percent in percents.items() if percent >= HIGH),
    )


def _told(row: StateRow, percent: int) -> StateRow:
    chance = tr("{percent}% risk of an X", percent=percent)
    return row._replace(spoken=series([row.spoken, chance]))
