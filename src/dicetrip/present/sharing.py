"""A result as lines for a chat, and the way back from such lines to a deal."""

import re

from dicetrip.match.lineups import follows_its_seed, is_daily
from dicetrip.match.view import View
from dicetrip.present.challenge import outcome
from dicetrip.present.marks import marks_in
from dicetrip.present.players import player_rows
from dicetrip.present.wording import wording_of
from dicetrip.present.words import chosen, streak_words
from dicetrip.words import ENGLISH, speaking, tr
from dicetrip.words.catalogs import best_language, catalogs

# People and chat programs put all sorts of signs between groups of digits.
_NUMBER = r"[0-9]+(?:[ ,.'\-\u00a0\u2009\u202f][0-9]{3,4}(?![0-9]))*"


def result_text(view: View, streak: int = 0) -> str:
    """It tells no roll and no move, so the reader can still play the deal."""
    record, words = view.record, wording_of(view.record.game.id)
    usual = {choices[0] for choices in record.game.options.values()}
    options = [c.title for _, c in chosen(record.game.id, record.options) if c.value not in usual]
    name = record.game.title
    if record.started and is_daily(record):
        name = tr("Daily map of {day}", day=record.started.date().isoformat())
    lines = [" · ".join(["Dicetrip", name, *options])]
    for player in sorted(player_rows(view), key=lambda player: player.place):
        lines.append(
            tr("{title}: {value}", title=" ".join(player.name.split()), value=player.summary)
        )
    if not (record.players[1:] or record.game.on_paper):
        lines.append(words.glance(view.state))
    notes = (
        *marks_in(record),
        tr("real dice") if record.real_dice else "",
        tr("played on paper") if record.game.on_paper else "",
        streak_words(streak) if streak > 1 else "",
    )
    lines += [" · ".join(filter(None, notes)), outcome(record) if record.challenge else ""]
    if follows_its_seed(record):
        lines.append(tr("Deal {number}", number=record.seed))
    return "\n".join(filter(None, lines))


def named_deal(text: str) -> str:
    """The digits of "Deal 123", as an ending or a copied result has it in any language."""
    for tag in (ENGLISH.code, *catalogs()):
        with speaking(best_language([tag])):
            before, after = map(re.escape, tr("Deal {number}", number="\0").split("\0"))
        if found := re.findall(f"{before}({_NUMBER}){after}", text, re.IGNORECASE):
            return _digits(found[-1])
    return ""


def pasted_deal(text: str) -> str:
    """Failing a name, a single line's longest number is taken. In a result, that is a score."""
    numbers = map(_digits, [] if "\n" in text.strip() else reversed(re.findall(_NUMBER, text)))
    return named_deal(text) or max(numbers, key=len, default="")


def _digits(number: str) -> str:
    return re.sub("[^0-9]", "", number)
