"""With the head start that Even the odds proposes, Easy and the Expert are a fair match."""

from dataclasses import replace

import pytest

from dicetrip.bots.simulation import Simulation
from dicetrip.match.record import Player, Record
from dicetrip.present.even_odds import even_odds
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.boards import shipped_board
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.directory import Directory
from dicetrip.storage.games import SavedGames
from tools.maps.generated import random_board

LEVELS = ("easy", "expert")
BOARDS = {
    "classic": lambda: shipped_board("classic"),
    "west": lambda: shipped_board("west"),
    "japan": lambda: shipped_board("japan"),
    "imported": lambda: random_board(3, 30),
}


def duel(board, games, folder):
    """Easy's head start, and its share of the wins. The games are not those behind the means."""
    options = ROLLING_AMERICA.in_force({"board": board.option})
    setup = Record(ROLLING_AMERICA, tuple(Player(level, level) for level in LEVELS), options)
    proposed = even_odds(setup, Catalog(SavedGames(folder)), Directory(), lambda *_: None)
    players = tuple(each.player._replace(head_start=each.head_start) for each in proposed)
    simulation, won = Simulation(ROLLING_AMERICA.id, LEVELS, games, 1, options), 0
    for number in range(games):
        winners = replace(simulation.play(number), players=players).state_after().winners
        won += (0 in winners) / len(winners)
    return proposed[0].head_start, won / games


@pytest.mark.parametrize("board", BOARDS)
def test_easy_beats_the_expert_about_half_the_time(board, tmp_path):
    _, share = duel(BOARDS[board](), 100, tmp_path)
    assert 0.35 <= share <= 0.65
