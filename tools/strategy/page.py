"""Puts a game's ideas on the strategy page in each language, in the coach's own words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from dicetrip.bots.brain import Idea
from dicetrip.words import ENGLISH, Language, numeral, speaking
from dicetrip.words.catalogs import best_language
from tools.languages import FOLDER, HELP

# The rows of a table whose first row is the first idea's.
_ROWS = r"^\| 1\. \*\*{title}.*\n(?:\|.*\n)*"


def pages() -> Iterator[tuple[Language, Path]]:
    yield ENGLISH, HELP / "strategy.md"
    for path in sorted(FOLDER.glob("*/strategy.md")):
        yield best_language([path.parent.name]), path


def cell(number: int, idea: Idea) -> str:
    return f"| {number}. **{idea.title}.** {idea.tip} |"


def write(ideas: Sequence[Idea], worth: Mapping[str, float]) -> None:
    for language, path in pages():
        with speaking(language):
            rows = "".join(
                f"{cell(number, idea)} {numeral(worth[idea.id], '.1f')} |\n"
                for number, idea in enumerate(ideas, 1)
            )
            table = _ROWS.format(title=re.escape(str(ideas[0].title)))
        before, after = re.split(table, path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        path.write_text(before + rows + after, encoding="utf-8", newline="\n")
