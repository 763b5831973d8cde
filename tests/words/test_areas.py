"""Sentences in each board's own word, and names that stay text."""

import pytest

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import geometry_of
from dicetrip.rules.america.fouls import Foul, Rule
from dicetrip.words import speaking
from dicetrip.words.areas import reworded, tr_area, trn_area
from dicetrip.words.catalogs import best_language
from tools.maps.generated import random_board


def test_the_english_takes_the_word_with_its_article_plural_and_capital():
    text = "An area's {area}: Areas, and a second area in an area."
    assert reworded("area", text) == text
    assert reworded("country", text) == (
        "A country's {area}: Countries, and a second country in a country."
    )


@pytest.mark.parametrize(
    ("word", "tag", "lit", "filled"),
    [
        ("prefecture", "en", "in a lit prefecture.", "of 47 prefectures filled."),
        ("country", "es", "en un país iluminado.", "de 47 países rellenados."),
        ("prefecture", "es", "en una prefectura iluminada.", "de 47 prefecturas rellenadas."),
        ("state", "de", "in einen leuchtenden Staat.", "von 47 Staaten gefüllt."),
        ("country", "de", "in ein leuchtendes Land.", "von 47 Ländern gefüllt."),
        ("province", "de", "in eine leuchtende Provinz.", "von 47 Provinzen gefüllt."),
    ],
)
def test_gender_case_and_plural(word, tag, lit, filled):
    with speaking(best_language([tag])):
        assert tr_area(word, "Write the {die} in a lit area.", die=3).endswith(lit)
        text = "{count} of {all} areas filled."
        assert trn_area(word, text, text, 40, all=47).endswith(filled)


@pytest.mark.parametrize("name", ["Guard", "California", "{state} <b>"])
def test_a_name_on_a_users_board_is_neither_translated_nor_filled_in(name):
    plain = random_board(5, 12)
    areas = [area._replace(name=name) for area in plain.areas]
    board = make_board(name, areas, plain.borders, geometry_of(plain), "state")
    with speaking(best_language(["de"])):
        assert board.title == name
        assert str(Foul(Rule.TAKEN, board.codes[0], board=board)) == f"{name} ist schon gefüllt."
