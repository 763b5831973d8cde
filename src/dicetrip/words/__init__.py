"""Every text that a player reads, in their language: for the window, the sheets and the phone.

Texts are looked up with gettext, and found in the source by Babel. So each is a literal, a whole
sentence or label, whose facts have names: `tr("{name} wins!", name=name)`.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from gettext import NullTranslations
from string import Formatter
from typing import Any, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Language(NamedTuple):
    code: str
    catalog: NullTranslations


ENGLISH = Language("en", NullTranslations())

# A word that joins a list, what it turns into, and before what: "Utah u Ohio".
_EUPHONY = {"es": ((" y ", " e ", "h?[ií](?![aeou])"), (" o ", " u ", "h?[oó]"))}

_usual = ENGLISH
_readers: ContextVar[Language | None] = ContextVar("language", default=None)


def language() -> Language:
    """That of whoever is being spoken to."""
    return _readers.get() or _usual


def choose_language(chosen: Language) -> None:
    """For this computer's window and sheets."""
    global _usual
    _usual = chosen


@contextmanager
def speaking(theirs: Language) -> Iterator[None]:
    """For a reader elsewhere, or for output that programs read."""
    token = _readers.set(theirs)
    try:
        yield
    finally:
        _readers.reset(token)


def tr(text: str, /, **facts: object) -> str:
    worded = language().catalog.gettext(text)
    return _filled(worded, facts) if facts else worded


def tr_as(context: str, text: str, /, **facts: object) -> str:
    """For English that has several meanings, such as the button "Roll" and the noun."""
    worded = language().catalog.pgettext(context, text)
    return _filled(worded, facts) if facts else worded


def trn(one: str, many: str, count: int, /, **facts: object) -> str:
    """The form that suits `count`, which is also a fact by that name."""
    return _filled(language().catalog.ngettext(one, many, count), {"count": count, **facts})


def trn_as(context: str, one: str, many: str, count: int, /, **facts: object) -> str:
    worded = language().catalog.npgettext(context, one, many, count)
    return _filled(worded, {"count": count, **facts})


def numeral(value: float, spec: str = ",") -> str:
    """As `format` gives it, with the reader's signs: 1,234.5 or 1.234,5."""
    digits = format(value, spec)
    if language() is ENGLISH:
        return digits
    signs = {",": tr_as("between thousands", ","), ".": tr_as("before decimals", ".")}
    digits = digits.translate(str.maketrans(signs))
    return tr("{value}%", value=digits[:-1]) if digits.endswith("%") else digits


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec and isinstance(value, int | float):
            return numeral(value, format_spec)
        # A name on a user's own board has no other form.
        return (
            value
            if isinstance(value, str) and format_spec == "inflected"
            else format(value, format_spec)
        )


def _filled(text: str, facts: Mapping[str, object]) -> str:
    if ":" in text and language() is not ENGLISH:
        return _Filler().vformat(text, (), facts)
    return text.format_map(facts)


def N_(text: str) -> str:
    """Marks a text for Babel, where it is too early to know the reader."""
    return text


def listed(items: Sequence[str]) -> str:
    """Such as "Ada, Bo, and Cy"."""
    return _joined(items, tr("{first} and {second}"), tr("{others}, and {last}"))


def either(items: Sequence[str]) -> str:
    """Such as "Ada, Bo, or Cy"."""
    return _joined(items, tr("{first} or {second}"), tr("{others}, or {last}"))


def series(items: Sequence[str]) -> str:
    """Such as "Ada, Bo, Cy"."""
    return tr_as("between the items of a list", ", ").join(items)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(part for part in parts if part)


def stopped(text: str) -> str:
    """A heading or a label, as a sentence that another can follow."""
    return text if not text or text[-1] in ".!?…" else text + "."


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def _joined(items: Sequence[str], two: str, more: str) -> str:
    if len(items) < 2:
        return "".join(items)
    for joint, other, start in _EUPHONY.get(language().code.partition("-")[0], ()):
        if re.match(start, items[-1], re.IGNORECASE):
            two, more = two.replace(joint, other), more.replace(joint, other)
    if len(items) == 2:
        return two.format(first=items[0], second=items[1])
    return more.format(others=series(items[:-1]), last=items[-1])


def _inflected() -> dict[str, str]:
    return {
        # Translators: what {color:inflected} gives, here and for the other colors.
        "orange": tr_as("inflected", "orange"),
        "blue": tr_as("inflected", "blue"),
        "green": tr_as("inflected", "green"),
        "yellow": tr_as("inflected", "yellow"),
        "red": tr_as("inflected", "red"),
        "purple": tr_as("inflected", "purple"),
        "wild": tr_as("inflected", "wild"),
        # Translators: what {here:inflected} gives for this country, as it stands after "in".
        "Netherlands": tr_as("inflected", "Netherlands"),
        "Slovakia": tr_as("inflected", "Slovakia"),
        "Switzerland": tr_as("inflected", "Switzerland"),
        "Türkiye": tr_as("inflected", "Türkiye"),
        "Ukraine": tr_as("inflected", "Ukraine"),
        "United Kingdom": tr_as("inflected", "United Kingdom"),
    }


class Phrase:
    """A code and its facts, which `str` turns into a sentence in the reader's language.

    The code is the English text, or a member of a `StrEnum` of such texts. A fact that needs
    translating too is itself a phrase. Babel finds a literal here as it does in `tr`.
    """

    __slots__ = ("code", "facts")

    def __init__(self, code: str, /, **facts: object) -> None:
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return tr(str(self.code), **self.facts)

    def __format__(self, spec: str) -> str:
        """A translation may ask for the form beside a noun, or after "in": `{x:inflected}`."""
        if spec == "inflected":
            return _inflected().get(self.code) or str(self)
        return format(str(self), spec)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.code, self.facts) == (other.code, other.facts)

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"Phrase({self.code!r}, **{self.facts!r})"


class PhraseAs(Phrase):
    """A phrase with a context, as with `tr_as`."""

    __slots__ = ("context",)

    def __init__(self, context: str, code: str, /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.context = context

    def __str__(self) -> str:
        return tr_as(self.context, self.code, **self.facts)


class Counted(Phrase):
    """A phrase whose form suits its `count`, as with `trn`."""

    __slots__ = ("many",)

    def __init__(self, one: str, many: str, count: int, /, **facts: object) -> None:
        super().__init__(one, count=count, **facts)
        self.many = many

    def __str__(self) -> str:
        facts: dict[str, Any] = dict(self.facts)
        return trn(self.code, self.many, facts.pop("count"), **facts)


class Listing(NamedTuple):
    """A phrase's fact that is a list, to be joined by `listed` or `either` when it is shown."""

    join: Callable[[Sequence[str]], str]
    items: tuple[object, ...]

    def __format__(self, spec: str) -> str:
        if spec == "inflected":
            return self.join([_Filler().format_field(item, spec) for item in self.items])
        return format(self.join([str(item) for item in self.items]), spec)


def per_language(worded: Callable[P, T]) -> Callable[P, T]:
    """`functools.cache`, for a result that holds translated text."""

    @cache
    def kept(_: Language, *arguments: Hashable) -> T:
        plain: Any = worded
        result: T = plain(*arguments)
        return result

    @wraps(worded)
    def looked_up(*arguments: P.args, **unused: P.kwargs) -> T:
        return kept(language(), *arguments)

    return looked_up
