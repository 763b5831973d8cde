"""In the smallest window, what decides a choice is whole, also with long names that are alike."""

import pytest
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QPushButton

from dicetrip.match.record import Player
from dicetrip.rules.game import End
from dicetrip.ui.shell.language import install_language
from dicetrip.words.catalogs import best_language
from tests.games import america_on_paper
from tests.ui.driver import heading_of, open_record, settle
from tests.ui.fitting import assert_unclipped
from tests.ui.positions import LONG_NAMES, OPENING, america, dodge, lost_round, opening, write
from tools.phones.screens import ALIKE

POSITIONS = {
    "give": lambda: [opening(0, "green", 8, "give")],
    "two people's buttons": lambda: [opening(0, "green", 2, "chip")],
    "a round's end": lambda: lost_round(0, "green"),
    "a play-off": lambda: lost_round(0, "red", "triple"),
}


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize("language", ["es", "de"])
def test_no_button_or_status_is_cut_short(launch, monkeypatch, language, position):
    window = launch(size=(960, 500))
    install_language(best_language([language]))
    page = open_record(window, dodge(*POSITIONS[position](), players=ALIKE))
    settle()
    cut, elided = [], QFontMetrics.elidedText

    def noting(metrics, text, *how):
        shown = elided(metrics, text, *how)
        cut.extend([text] * (shown != text))
        return shown

    monkeypatch.setattr(QFontMetrics, "elidedText", noting)
    window.grab()
    assert not {player.status for player in page.scene.players} & set(cut)
    assert not [text for text in cut if heading_of(page) in text]
    for button in filter(QPushButton.isVisible, page.buttons.findChildren(QPushButton)):
        assert "…" not in button.text()
        assert button.fontMetrics().size(0, button.text()).width() < button.width()
    assert_unclipped(window, (960, 500))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("on_paper", [True, False])
def test_the_results_of_a_three_way_tie_can_be_read_whole(launch, language, on_paper):
    window = launch(size=(960, 500))
    install_language(best_language([language]))
    players = [Player(name, head_start=3) for name in LONG_NAMES[:3]]
    if on_paper:
        record = america_on_paper(players, [9, 9, 9], {0: 1, 1: 1, 2: 1})
    else:
        moves = [
            write(*move, seat=n) for n in range(3) for move in (("blue", "MT"), ("wild", "HI"))
        ]
        record = america(OPENING, *moves, End(), players=players)
    open_record(window, record)
    assert_unclipped(window, (960, 500))
