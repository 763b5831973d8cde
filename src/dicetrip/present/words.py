"""What is said alike of every game."""

from collections import Counter
from collections.abc import Sequence

from dicetrip.match.lineups import is_daily
from dicetrip.match.record import LONGEST_NAME, Record
from dicetrip.match.view import View
from dicetrip.present.wording import Choice, Option, board_choice, wording_of
from dicetrip.rules import GAMES
from dicetrip.rules.boards import Board, shipped_board, shipped_ids
from dicetrip.rules.game import Options
from dicetrip.words import listed, per_language, sentences, series, tr, tr_as, trn

_MOST_FULL_TITLES = 3
_MOST_NAMED = 4


def on_paper(title: str) -> str:
    return tr("{game} on paper", game=title)


def game_name(record: Record) -> str:
    if record.game.on_paper:
        return on_paper(record.game.title)
    if record.challenge:
        return challenge_name(record.challenge.names[0])
    return tr("Daily map") if is_daily(record) else record.game.title


def challenge_name(challenger: str) -> str:
    return tr("Challenge from {name}", name=" ".join(challenger.split()))


def streak_words(days: int) -> str:
    return trn("{count:,} day in a row", "{count:,} days in a row", days)


def level_name(level: str) -> str:
    return {"easy": tr("Easy bot"), "normal": tr("Normal bot"), "expert": tr("Expert bot")}[level]


def color_names() -> dict[str, str]:
    """Of the colors that players wear."""
    return {
        "teal": tr_as("a player's color", "Teal"),
        "orange": tr_as("a player's color", "Orange"),
        "violet": tr_as("a player's color", "Violet"),
        "green": tr_as("a player's color", "Green"),
        "pink": tr_as("a player's color", "Pink"),
        "blue": tr_as("a player's color", "Blue"),
        "brown": tr_as("a player's color", "Brown"),
        "gray": tr_as("a player's color", "Gray"),
        "red": tr_as("a player's color", "Red"),
        "plum": tr_as("a player's color", "Plum"),
    }


@per_language
def place_name(place: int) -> str:
    """Such as "22nd". A translation may word all four endings alike."""
    special = {1: tr("{place}st"), 2: tr("{place}nd"), 3: tr("{place}rd")}
    ending = 0 if place // 10 == 1 else place % 10
    return special.get(ending, tr("{place}th")).format(place=place)


def some_names(names: Sequence[str]) -> str:
    """All of a few names, or of many, such as "Ada, Bo, and 27 others"."""
    if len(names) <= _MOST_NAMED:
        return listed(names)
    first, others = series(names[:2]), len(names) - 2
    return trn("{names}, and {count} other", "{names}, and {count} others", others, names=first)


def signed(number: int, plus: str = "") -> str:
    """With a true minus sign."""
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def chosen(game_id: str, options: Options) -> list[tuple[Option, Choice]]:
    """What was chosen for each of a game's options."""
    found = []
    for option in wording_of(game_id).options():
        value = options.get(option.key)
        offered = (board_choice(value),) if isinstance(value, Board) else option.choices
        found += [(option, choice) for choice in offered if choice.value == value]
    return found


def verdict(view: View) -> str:
    """The headline of a finished game."""
    names, winners = view.record.names, view.state.winners
    if len(names) == 1:
        score = wording_of(view.record.game.id).score_words(view.state.scores[0])
        return tr("Finished with {score}", score=score)
    return winners_verdict(names, winners)


def winners_verdict(names: Sequence[str], winners: Sequence[int]) -> str:
    if len(winners) == 1:
        return tr("{name} wins!", name=names[winners[0]])
    together = listed([names[seat] for seat in winners])
    if len(together) <= LONGEST_NAME:
        return tr("{names} share the win!", names=together)
    return trn("{count} player wins!", "{count} players share the win!", len(winners))


def explained(view: View) -> str:
    words = wording_of(view.record.game.id).result_words(view.state, view.record.names)
    netted = tr("Head starts are already taken off.") if any(view.record.head_starts) else ""
    return sentences(words, netted)


def short_names(names: Sequence[str]) -> list[str]:
    """Each one's first name, or that and an initial, or else the whole name."""
    forms = []
    for name in names:
        first, *others = name.split() or [name]
        initial = f"{first} {others[-1][0]}." if others and others[-1][0].isalpha() else name
        forms.append((first.rstrip(","), initial))
    uses = Counter(form.casefold() for own in forms for form in set(own))
    return [
        next((form for form in own if uses[form.casefold()] == 1), name)
        for own, name in zip(forms, names, strict=True)
    ]


def name_with_level(name: str, bot: str | None) -> str:
    name = " ".join(name.split())
    return tr("{name} ({level})", name=name, level=level_name(bot)) if bot else name


@per_language
def board_title(game_id: str, results_id: str) -> str:
    """The game, and its board if it has several."""
    board_id, _, name = results_id.partition(" ")
    if board_id in shipped_ids():
        name = shipped_board(board_id).title
    return " · ".join(filter(None, (GAMES[game_id].title, name)))


def board_titles(boards: Sequence[tuple[str, str]]) -> list[str]:
    """For tabs. Many leave out their game's title, and those that read alike are numbered."""
    titles = [board_title(*board) for board in boards]
    if len(boards) > _MOST_FULL_TITLES:
        titles = [title.partition(" · ")[2] or title for title in titles]
    numbers = [titles[:place].count(title) + 1 for place, title in enumerate(titles)]
    return [
        title if number == 1 else tr("{name} ({number})", name=title, number=number)
        for title, number in zip(titles, numbers, strict=True)
    ]
