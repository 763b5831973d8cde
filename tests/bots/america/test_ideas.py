from statistics import mean

from dicetrip.words import speaking
from tests.bots.america.positions import BRAIN
from tools.strategy import america, page


def test_a_player_who_follows_only_the_ideas_averages_at_most_nine_xs():
    ideas = frozenset(idea.id for idea in BRAIN.ideas)
    assert len(ideas) <= 8 and ideas == america.TIPS.keys()
    # The ideas were chosen on other deals.
    score = mean(america.result(deal, ideas) for deal in range(500_000, 501_000))
    assert score <= 9


def test_the_strategy_page_has_the_ideas_word_for_word_in_each_language():
    pages = list(page.pages())
    assert {language.code for language, _ in pages} >= {"en", "es", "de"}
    for language, path in pages:
        text = path.read_text(encoding="utf-8")
        with speaking(language):
            assert all(page.cell(n, idea) in text for n, idea in enumerate(BRAIN.ideas, 1))
