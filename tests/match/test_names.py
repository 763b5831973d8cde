import pytest

from dicetrip.match.names import name_key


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
