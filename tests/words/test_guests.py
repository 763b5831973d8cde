"""A guest reads a refusal in their own language, whatever the host's is."""

import pytest

from dicetrip.words import speaking
from dicetrip.words.catalogs import best_language
from tests.net.tabs import refusal, table_of

GREEN_4_BLUE_5 = 3


@pytest.mark.parametrize(
    ("languages", "said"),
    [
        ("en", "Maine is not in the green region."),
        ("de", "Maine gehört nicht zur grünen Region."),
    ],
)
def test_a_refused_move(languages, said):
    room, _ = table_of("rolling-america", GREEN_4_BLUE_5, ["Bo"])
    with speaking(best_language(["es"])):
        bo = room.open(room.table.seats[0].token, languages=languages)
        bo.intend("state", "ME")
    assert refusal(bo) == said
