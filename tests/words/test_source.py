"""What a translator needs of the texts in the source."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from dicetrip.resources import resource
from dicetrip.words.areas import PLURALS, reworded
from tests.words.reader import is_english
from tools.languages import AREA_KEYWORDS, SOURCE
from tools.languages import KEYWORDS as PLAIN_KEYWORDS

KEYWORDS = PLAIN_KEYWORDS | AREA_KEYWORDS
PLURAL = ("trn", "Counted", "trn_area")
# Calls that show a text, and which argument it is.
SHOWS = {
    **dict.fromkeys(("Label", "Line", "Button", "Text", "tooltip", "QCheckBox", "QRadioButton"), 0),
    **dict.fromkeys(("setText", "setToolTip", "setWindowTitle", "setPlaceholderText"), 0),
    **dict.fromkeys(("setAccessibleName", "setAccessibleDescription", "Illegal", "BadField"), 0),
    "show_message": 1,
    "ask": 1,
    "question_box": 1,
    "announce": 1,
    "paint_text": 2,
}
BRITISH = re.compile(
    r"\b(\w*(colour|neighbour|favour|honour|behaviour|flavour|humour|labour|harbour|armour)\w*"
    r"|\w*(centre|metre|litre|theatre)[sd]?|grey\w*|licence\w*|defence\w*|offence\w*"
    r"|(cancel|travel|label|model|level|signal|total|dial)l(ed|ing|er)s?"
    r"|\w*(organ|recogn|custom|maxim|minim|summar|apolog|memor|random|real|penal|final|synchron"
    r"|personal|optim|author|util|visual|normal|initial|special|priorit)is(e[sdr]?|ing|ation)"
    r"|analys(e|ed|ing)|practis\w+|catalogue\w*|dialogue\w*|programmes?|judgement|whilst|amongst"
    r"|learnt|spelt|anticlockwise|cheques?|draughts?|noughts?|maths|fulfil|skilful)\b",
    re.IGNORECASE,
)


@cache
def modules():
    return {
        path.relative_to(SOURCE).as_posix(): ast.parse(path.read_bytes())
        for path in SOURCE.rglob("*.py")
    }


def name_of(call):
    return getattr(call.func, "id", None) if isinstance(call, ast.Call) else None


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def texts_of(call):
    """The arguments that are texts, without the context."""
    return [call.args[place - 1] for place in KEYWORDS[name_of(call)] if isinstance(place, int)]


def facts_in(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(message):
    return message.id if message.pluralizable else (message.id,)


def is_built(node):
    """Whether a text is put together here, so that no catalog can hold it."""
    if isinstance(node, ast.Call):
        method = getattr(node.func, "attr", "")
        return name_of(node) in ("tr", "trn", "tr_as") or hasattr(str, method)
    return isinstance(node, ast.JoinedStr | ast.BinOp | ast.IfExp | ast.BoolOp)


def faults_in(tree):
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in ("tr", "trn", "tr_as") and node not in called:
            yield node, "is passed on, so its texts can't be found"
        if isinstance(node, ast.Attribute) and node.attr in ("tr", "translate") and node in called:
            if node.attr == "tr" or getattr(node.value, "id", "").startswith("Q"):
                yield node, "is Qt's translation"
        elif isinstance(node, ast.Attribute) and node.attr in ("format", "format_map"):
            if name_of(node.value) in KEYWORDS:
                yield node, "should pass its facts to the call"
        elif name_of(node) in KEYWORDS:
            yield from ((node, fault) for fault in faults_of_call(node))
        elif isinstance(node, ast.Call) and shows_plain_english(node):
            yield node, "shows a text without tr"
        elif isinstance(node, ast.FunctionDef) and is_cached(node) and translations_in(node.body):
            yield node, "keeps one language's text: use per_language"
    for call in translations_in(tree.body, on_import=True):
        yield call, "is translated on import: use N_"


def shows_plain_english(call):
    """This reaches the rare messages that no tour does."""
    place = SHOWS.get(name_of(call) or getattr(call.func, "attr", None))
    if place is None or not call.args:
        return False
    text = call.args[min(place, len(call.args) - 1)]
    parts = text.values if isinstance(text, ast.JoinedStr) else [text]
    return any(is_literal(part) and is_english(part.value) for part in parts)


def faults_of_call(call):
    texts, given = texts_of(call), {keyword.arg for keyword in call.keywords}
    if not all(map(is_literal, texts)):
        if name_of(call) in ("N_", "N_area") or any(map(is_built, texts)):
            yield "hides its text from Babel"
        return
    needed = set().union(*(facts_in(text.value) for text in texts))
    if name_of(call) in PLURAL:
        needed.discard("count")
    # With no facts at all, `tr` and `N_` give a pattern to fill in afterward.
    pattern = not given and name_of(call) in ("tr", "tr_as", "N_", "N_area")
    if needed != given and None not in given and not pattern:
        yield f"needs {sorted(needed)} but is given {sorted(given)}"


def is_cached(function):
    return any(re.match(r"(lru_)?cache\b", ast.unparse(each)) for each in function.decorator_list)


def translations_in(nodes, on_import=False):
    found = []
    for node in nodes:
        if name_of(node) in (
            "tr",
            "trn",
            "tr_as",
            "tr_area",
            "trn_area",
            "listed",
            "either",
            "series",
        ):
            found.append(node)
        waits = on_import and isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        found += translations_in([node.args] if waits else ast.iter_child_nodes(node), on_import)
    return found


def test_every_text_is_a_literal_or_marked_and_is_given_its_facts():
    faults = [
        f"{file}:{node.lineno} {fault}"
        for file, tree in modules().items()
        for node, fault in faults_in(tree)
    ]
    assert not faults, "\n".join(["See docs/translation.md.", *faults])


@pytest.mark.parametrize(
    "code",
    [
        'def f(): tr(f"{name} wins")',
        'def f(): tr("One" if one else "Many")',
        "def f(): tr(color.title())",
        "def f(): map(tr, faces)",
        'def f(): self.tr("Done")',
        'def f(): tr("{name} wins").format(name=name)',
        'def f(): tr("{name} wins", player=name)',
        'def f(): trn("{count} of {all}", "{count} of {all}", 2)',
        'def f(): Phrase("{name} wins")',
        'def f(): show_message(window, f"{name} wins")',
        'def f(): label.setText("Done")',
        "TITLE = N_(title)",
        'TITLE = tr("Done")',
        'def f(title=tr("Done")): pass',
        '@cache\ndef f(): return tr("Done")',
    ],
)
def test_each_kind_of_fault_is_seen(code):
    assert len(list(faults_in(ast.parse(code)))) == 1


def entries_for(call, text):
    """The catalog's contexts and texts."""
    if name_of(call) in AREA_KEYWORDS:
        return [(word, reworded(word, text)) for word in PLURALS]
    return [(call.args[0].value if name_of(call) == "tr_as" else None, text)]


def test_only_the_default_boards_own_texts_say_state_on_every_board(template):
    """Those are the game's cover and the guided game."""
    said = [
        text
        for message in template
        for text in forms(message)
        if message.context != "state" and re.search(r"(?<!\{)\bstates?\b", text, re.IGNORECASE)
        if not any(re.match("maps/|ui/learn/guide/", file) for file, _ in message.locations)
    ]
    assert said == ["Fill fifty states with numbers that get along. The fewest Xs wins."]


def test_babel_finds_exactly_the_literals(template):
    written = {
        entry
        for tree in modules().values()
        for node in ast.walk(tree)
        if name_of(node) in KEYWORDS
        for text in texts_of(node)
        if is_literal(text)
        for entry in entries_for(node, text.value)
    }
    in_source = [m for m in template if any(file.endswith(".py") for file, _ in m.locations)]
    found = {(message.context, text) for message in in_source for text in forms(message)}
    assert len(found) > 700
    assert found == written, "Babel misses a text inside an f-string: give it a line of its own."


def test_every_fact_has_a_name(template):
    texts = [text for message in template for text in forms(message)]
    assert [text for text in texts if not all(map(str.isidentifier, facts_in(text)))] == []


def test_spelling_is_american(template):
    texts = [text for message in template for text in forms(message)]
    pages = [path.read_text(encoding="utf-8") for path in resource("help").glob("*.md")]
    assert len(pages) >= 3
    lines = [line for text in (*texts, *pages) for line in text.splitlines()]
    assert [found[0] for found in map(BRITISH.search, lines) if found] == [], "Use US spelling."
