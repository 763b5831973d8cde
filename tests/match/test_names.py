from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from dicetrip.match.names import is_placeholder, name_key

LANGUAGES = Path(__file__).parents[2] / "resources" / "languages"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Chlo\u00e9", "Chloe\u0301"),
        ("D'Or", "D\u2019Or"),
        ("D`Or", "d\u00b4or"),
        ("Ada  Lee", " ADA\u00a0lee"),
        ("Ada", "\u200eA\u200bd\u00ada\ufe0f"),
        ("Chlo\u00e9", "Chloe\u200d\u0301"),
        ("Ada", "\uff21\uff44\uff41"),
        ("Stra\u00dfe", "STRASSE"),
        ("\u0130rem", "irem"),
    ],
)
def test_two_spellings_of_a_name_have_one_key(one, other):
    assert name_key(one) == name_key(other) == name_key(name_key(other))


@pytest.mark.parametrize(("one", "other"), [("Rene", "Ren\u00e9"), ("Jo Ann", "Joann")])
def test_other_letters_make_another_name(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize("catalog", sorted(LANGUAGES.glob("*.po")), ids=lambda path: path.stem)
def test_the_names_that_any_language_makes_up_are_placeholders(catalog):
    with catalog.open("rb") as file:
        messages = read_po(file)
    for english in ("Player {number}", "Friend"):
        assert is_placeholder(messages[english].string.format(number=3))
    assert not is_placeholder("Player One")
