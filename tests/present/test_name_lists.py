import pytest

from dicetrip.present.name_lists import names_in
from dicetrip.present.words import place_name, some_names
from dicetrip.words import speaking
from dicetrip.words.catalogs import best_language

FIRST = ["Ada", "Bo", "Zoë"]
FULL = ["Ada Byron", "Bo de Wit", "Zoë O'Neil"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBo\nZoë",
        "\ufeffAda\r\n\r\n \u00a0Bo\u00a0\r\nZoë\r\n",
        "Ada\rBo\u2028Zoë",
        "Ada, Bo,Zoë,",
        "Ada; Bo, Zoë",
        "Ada, Bo\nZoë",
        "Ada,\nBo,\nZoë",
        "Ada\uff0cBo\u3001Zoë",
        "Ada\tBo\tZoë\n",
        "1. Ada\n2) Bo\n3\tZoë",
        "1.Ada\n(2) Bo\n#3 - Zoë\n4.",
        "1 Ada, 2 Bo, 3 Zoë",
        "• Ada\n- Bo\n\uf0b7\tZoë",
        "1\tAda\n2\tBo\n\t\n3\tZoë",
        "1,Ada\n2,Bo\n3,Zoë",
        "Name\nAda\nBo\nZoë",
        "Class 4b:\nAda\nBo\nZoë",
        "No.\tStudent\tRoom\n1\tAda\tOak\n2\tBo\tElm\n3\tZoë\tAsh",
        "Ada\tf\t4b\nBo\tm\t4b\nZoë\tf\t4b",
        "Ada <ada@example.org>; Bo <bo@example.org>; Zoë <z@example.org>",
    ],
)
def test_first_names(text):
    assert names_in(text) == FIRST


@pytest.mark.parametrize(
    "text",
    [
        "Ada Byron, Bo\u00a0de Wit, Zoë O'Neil",
        "Byron, Ada\nde Wit, Bo\nO'Neil, Zoë",
        "1. Byron, Ada\n2. de Wit, Bo\n3. O'Neil, Zoë",
        "Byron, Ada; de Wit, Bo; O'Neil, Zoë",
        '"Byron, Ada"\r\n"de Wit, Bo"\r\n"O\'Neil, Zoë"',
        'Name\tAge\n"Byron, Ada"\t9\n"Bo\nde Wit"\t9\nO\'Neil, Zoë\t10',
        "Ada\tByron\nBo\tde Wit\nZoë\tO'Neil",
        "7\tAda\tByron\ta@example.org\n8\tBo\tde Wit\tb@example.org\n9\tZoë\tO'Neil\t",
        "Last name\tFirst name\nByron\tAda\nde Wit\tBo\nO'Neil\tZoë",
        "Klasse 4b;;\nNr.;Name;Vorname\n1;Byron;Ada\n2;de Wit;Bo\n3;O'Neil;Zoë",
        "Nombre,Apellidos\nAda,Byron\nBo,de Wit\nZoë,O'Neil",
    ],
)
def test_whole_names(text):
    assert names_in(text) == FULL


@pytest.mark.parametrize(
    "names",
    [
        [],
        ["Sam", "Sam"],
        ["Pupil 1", "Pupil 2", "R2D2", "J"],
        ['"Bo" Diddley', 'Ann "Annie" Lee', '"Cy'],
        ["王芳", "ليلى", "🦊"],
    ],
)
def test_names_stay_as_they_are(names):
    assert names_in("\n".join(names)) == names


def test_several_names_to_a_line_are_no_table():
    assert names_in("Ada, Bo, Cy\nDi, Ed, Flo\nGus, J, Ivy") == [
        "Ada",
        "Bo",
        "Cy",
        "Di",
        "Ed",
        "Flo",
        "Gus",
        "J",
        "Ivy",
    ]
    assert names_in("Martin King, Jr., Ada") == ["Martin King Jr.", "Ada"]


def test_every_seat_has_a_place():
    places = (1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 30, 32)
    assert (
        " ".join(map(place_name, places))
        == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 30th 32nd"
    )
    for code, last in (("de", "32."), ("es", "32.º")):
        with speaking(best_language([code])):
            assert place_name(32) == last


def test_many_names_are_counted():
    assert some_names(FIRST) == "Ada, Bo, and Zoë"
    assert some_names(FIRST * 10) == "Ada, Bo, and 28 others"


@pytest.mark.parametrize("stray", ["\t", ";"])
def test_one_stray_sign_does_not_change_how_a_table_is_parted(stray):
    text = f'First name,Last name,Note\nAda,Byron,"late{stray}ill"\nBo,Lind,\nCy,Young,\n'
    assert names_in(text) == ["Ada Byron", "Bo Lind", "Cy Young"]


def test_headings_alone_are_no_names():
    assert names_in("No,First name,Last name\n") == []
