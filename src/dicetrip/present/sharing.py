"""A result as lines for a chat, and the way back from such lines to a deal."""

import re
from collections.abc import Mapping
from unicodedata import category, decimal, normalize

from dicetrip.match.lineups import daily_day, follows_its_seed, is_made_up
from dicetrip.match.view import View
from dicetrip.present.challenge import outcome
from dicetrip.present.par import par_words
from dicetrip.present.players import told_marks, told_standings
from dicetrip.present.wording import wording_of
from dicetrip.present.words import chosen, streak_words
from dicetrip.words import ENGLISH, speaking, tr
from dicetrip.words.catalogs import best_language, catalogs

# Digits, and all further ones that so little parts from them that they may be the same number.
_NUMBER = r"[0-9]+(?:(?:[^0-9\n]|[^\w\n]{2,3}(?=[0-9]{3})|\n(?=[0-9]+$))[0-9]+)*"
# People and chat programs put all sorts of signs between groups of digits, but always the same.
_WHOLE = r"[0-9]+|[0-9]{1,4}([ ,.'\u2019_\-\u2010-\u2013])(?:[0-9]{2,4}\1)*[0-9]{3,4}"


def result_text(view: View, streak: int = 0, par: Mapping[str, int] | None = None) -> str:
    """It tells no roll and no move, so the reader can still play the deal."""
    record, words = view.record, wording_of(view.record.game.id)
    usual = {choices[0] for choices in record.game.options.values()}
    options = [c.title for _, c in chosen(record.game.id, record.options) if c.value not in usual]
    name = record.game.title
    if day := daily_day(record):
        name = tr("Daily map of {day}", day=day.isoformat())
    lines = [" · ".join(["Dicetrip", name, *options])]
    for player in told_standings(view):
        lines.append(
            tr("{title}: {value}", title=" ".join(player.name.split()), value=player.summary)
        )
    if not (record.players[1:] or record.game.on_paper):
        lines.append(words.glance(view.state))
    if par:
        lines.append(par_words(record, par))
    notes = (
        tr("played late") if is_made_up(record) else "",
        *told_marks(view, None),
        tr("real dice") if record.real_dice else "",
        tr("played on paper") if record.game.on_paper else "",
        streak_words(streak) if streak > 1 else "",
    )
    answered = record.challenge and not record.ended_early
    lines += [" · ".join(filter(None, notes)), outcome(record) if answered else ""]
    if follows_its_seed(record):
        lines.append(tr("Deal {number}", number=record.seed))
    return "\n".join(filter(None, lines))


def named_deal(text: str) -> str:
    """The digits of "Deal 123", as an ending or a copied result has it in any language."""
    found = _named(_plain(text))
    return _digits(found) if found else ""


def pasted_deal(text: str) -> str:
    """The deal's digits, or none if there is any doubt about them.

    Failing a name, a single line's longest number is taken. In a result, that is a score.
    """
    text = _plain(text)
    if found := _named(text):
        return _digits(found)
    numbers = [] if "\n" in text else list(re.finditer(f"({_NUMBER})", text))
    numbers.sort(key=lambda number: -len(number[1]))
    tied = numbers[1:] and len(numbers[0][1]) == len(numbers[1][1])
    return _digits(numbers[0]) if numbers and not tied else ""


def _plain(text: str) -> str:
    """Without what can't be seen, and with plain spaces and digits."""
    signs = (sign for sign in normalize("NFKC", text) if category(sign) not in ("Cf", "Mn"))
    lines = "".join(str(decimal(sign, sign)) for sign in signs).strip().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def _named(text: str) -> re.Match[str] | None:
    for tag in (ENGLISH.code, *catalogs()):
        with speaking(best_language([tag])):
            before, after = map(re.escape, tr("Deal {number}", number="\0").split("\0"))
        pattern = f"{before}({_NUMBER}){after}"
        if found := list(re.finditer(pattern, text, re.IGNORECASE | re.MULTILINE)):
            return found[-1]
    return None


def _digits(found: re.Match[str]) -> str:
    """None if it may be only part of a number, as after a minus or before an ellipsis."""
    before, after = found.string[: found.start(1)], found.string[found.end(1) :]
    part = re.search(r"(\w|-|\.\.)\Z", before) or re.match(r"\w|\.\.", after)
    return "" if part or not re.fullmatch(_WHOLE, found[1]) else re.sub("[^0-9]", "", found[1])
