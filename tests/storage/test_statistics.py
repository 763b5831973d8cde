from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from operator import eq, gt, lt

import pytest

from dicetrip.match.corrections import with_early_end
from dicetrip.match.record import Aid, Player
from dicetrip.rules import GAMES
from dicetrip.storage.directory import Who
from dicetrip.storage.family import duels, standings
from dicetrip.storage.games import SavedGames
from dicetrip.storage.people import People
from dicetrip.storage.statistics import (
    DiceCounts,
    Figures,
    careers,
    chi_squared_tail,
    seats_of,
    tallies,
)
from tests.games import random_game
from tests.storage.helpers import refreshed

SOLO = sorted(
    (random_game("rolling-america", 1, seed) for seed in range(6)),
    key=lambda record: record.state_after().scores,
)
SCORES = [record.state_after().scores[0] for record in SOLO]


@pytest.fixture
def catalog_of(tmp_path):
    """Makes a history of these games, played on successive days."""
    folders = (tmp_path / str(number) for number in count())

    def make(*records):
        games, start = SavedGames(next(folders)), datetime(2026, 1, 1).astimezone()
        for n, record in enumerate(records):
            day = start + timedelta(days=n)
            games.store(replace(record, id=f"{n:08}", started=day, finished=None))
        return refreshed(games)

    return make


@pytest.fixture
def seats_in(catalog_of):
    """Each player's games, which are all on one board."""

    def find(*records):
        catalog, people = catalog_of(*records), People()
        found = careers(catalog, people)
        return [seats_of(catalog, people, career.who, *career.boards) for career in found]

    return find


@pytest.fixture
def figures_of(seats_in):
    return lambda *records: Figures.of(seats_in(*records)[0])


def test_spellings_are_one_player_but_a_bot_is_another(catalog_of):
    players = [Player("Ada Lee"), Player("Ada Lee", "easy"), Player(" ADA  lee")]
    found = careers(catalog_of(*(replace(SOLO[0], players=(p,)) for p in players)), People())
    assert [(career.who, career.name, career.boards.total()) for career in found] == [
        (Who("ada lee", ""), " ADA  lee", 2),
        (Who("ada lee", "easy"), "Ada Lee", 1),
    ]


def test_boards_and_games_are_counted_apart(catalog_of):
    atlas, dodge = (
        random_game("rolling-america", 1, 1, board="atlas"),
        random_game("dodge-dice", 2, 1),
    )
    boards = careers(catalog_of(SOLO[0], atlas, dodge, SOLO[1]), People())[0].boards
    assert boards == {
        ("rolling-america", "classic"): 2,
        ("rolling-america", "atlas"): 1,
        ("dodge-dice", ""): 1,
    }


def test_figures_count_finished_games_and_solo_ones_are_not_wins(figures_of):
    figures = figures_of(*SOLO[::-1], random_game("rolling-america", 1, 9, events=5))
    assert figures.scores == SCORES[::-1]
    assert (figures.best, figures.mean) == (SCORES[0], sum(SCORES) / 6)
    assert (figures.wins, figures.contests) == (0, 0)


def test_wins_are_the_rules_winners(seats_in):
    records = [random_game("dodge-dice", 2, seed) for seed in range(5)]
    wins = Counter(record.state_after().winners[0] for record in records)
    found = [Figures.of(seats) for seats in seats_in(*records)]
    assert [(each.wins, each.contests) for each in found] == [(wins[0], 5), (wins[1], 5)]


@pytest.mark.parametrize("flag", ["hinted", "real_dice", "replayed"])
def test_an_aided_game_sets_no_record(flag, figures_of):
    aided = replace(SOLO[0], **{flag: True})
    assert SCORES[0] < SCORES[-1]
    assert figures_of(aided).best is None
    figures = figures_of(aided, SOLO[-1])
    assert (figures.best, figures.aided, len(figures.scores)) == (SCORES[-1], 1, 2)


def test_the_trend_is_a_running_mean():
    assert Figures(4, [1, 2, 6, 4], 0, 0, 0, 0).trend(2) == [(2, 1.5), (3, 4), (4, 5)]
    assert Figures(4, [1, 2, 6, 4], 0, 0, 0, 1, {2}).trend(2) == [(2, 1.5), (4, 3)]


def test_a_deal_counts_once_and_real_dice_not_at_all(seats_in):
    again, real = replace(SOLO[0], replayed=True), replace(SOLO[1], real_dice=True)
    (tally,) = tallies("rolling-america", seats_in(SOLO[0], again, real)[0])
    dice = [die for event in SOLO[0].events for die in getattr(event, "dice", ())]
    assert tally.seen == Counter(str(die.value) for die in dice)
    assert set(tally.expected.values()) == {8}


def test_in_dodge_dice_each_player_has_their_own_rolls(seats_in):
    record = random_game("dodge-dice", 2, 1)
    colors, actions = tallies("dodge-dice", seats_in(record)[1])
    rolls = [e for e in record.events if isinstance(e, record.game.roll_type) and e.player == 1]
    assert Counter(actions.seen) == Counter(roll.action for roll in rolls)
    faces = [face for roll in rolls for face in (roll.penalty, *roll.dodge) if face]
    assert colors.seen == Counter(faces)
    assert list(colors.expected.values()) == pytest.approx([len(faces) / n for n in (2, 3, 6)])


@pytest.mark.parametrize(
    ("distance", "freedom", "chance"),
    [(0, 5, 1), (3.841, 1, 0.05), (5.991, 2, 0.05), (11.070, 5, 0.05), (20.515, 5, 0.001)],
)
def test_chi_squared_agrees_with_the_printed_tables(distance, freedom, chance):
    assert chi_squared_tail(distance, freedom) == pytest.approx(chance, rel=0.002)


def test_too_few_dice_get_no_verdict():
    (kind,) = GAMES["rolling-america"].dice
    assert DiceCounts(kind, dict.fromkeys(kind.faces, 4)).chance is None
    assert DiceCounts(kind, dict.fromkeys(kind.faces, 5)).chance == 1


def test_one_players_hint_leaves_the_others_figures_alone(seats_in):
    record = random_game("dodge-dice", 2, 1)
    ada, bo = (Figures.of(seats) for seats in seats_in(record.aided(Aid.HINTED, 0)))
    score = record.state_after().scores[1]
    assert (ada.best, ada.mean, ada.assisted) == (None, None, {0})
    assert (bo.best, bo.mean, bo.assisted) == (score, score, set())


def test_a_stand_in_wins_nothing_for_anyone(catalog_of, seats_in):
    record = random_game("dodge-dice", 2, 1)
    (winner,) = record.state_after().winners
    catalog = catalog_of(record := record.aided(Aid.STAND_IN, winner))
    figures = Figures.of(seats_in(record)[winner])
    assert (figures.wins, figures.contests, figures.best, figures.mean) == (0, 0, None, None)
    assert [duels(catalog, People(), Who(name), None) for name in ("ada", "bo")] == [[], []]


def test_head_to_head_goes_by_the_rules_places(catalog_of):
    records = [random_game("rolling-america", 3, seed) for seed in range(6)]
    places = [record.state_after().places for record in records]
    catalog = catalog_of(*records, SOLO[0])
    assert {d.rival.name: d[1:] for d in duels(catalog, People(), Who("ada"), None)} == {
        records[0].names[rival]: tuple(
            sum(how(p[0], p[rival]) for p in places) for how in (lt, eq, gt)
        )
        for rival in (1, 2)
    }
    wins = [row.wins for row in standings(catalog, People(), None)]
    assert wins == sorted((sum(p[seat] == 1 for p in places) for seat in range(3)), reverse=True)


def test_the_family_table_agrees_with_each_players_figures_also_after_a_merge(catalog_of):
    records = [random_game("rolling-america", 1 + seed % 3, seed) for seed in range(9)]
    aided = records[1].aided(Aid.HINTED, 0), replace(records[2], real_dice=True)
    catalog, people = catalog_of(*records, *records[:4], *aided), People()
    people.note_history(catalog.players())
    people.merge(people.find("Bo"), people.find("Ada"))
    rows = standings(catalog, people, board := ("rolling-america", "classic"))
    assert sorted(row.games for row in rows) == [5, 15]
    for row in rows:
        own = Figures.of(seats_of(catalog, people, row.who, board))
        assert (row.contests, row.wins, row.best) == (own.contests, own.wins, own.best)
        assert (row.games, row.mean) == (len(own.scores), own.mean)


def _row_and_figures(catalog):
    (career, *_) = (c for c in careers(catalog, People()) if c.name == "Ada")
    (board,) = career.boards
    (row,) = (r for r in standings(catalog, People(), board) if r.player.name == "Ada")
    return row, Figures.of(seats_of(catalog, People(), career.who, board))


def test_bests_and_means_count_the_xs_themselves(catalog_of):
    helped = replace(SOLO[-1], players=(Player("Ada", head_start=15),))
    for figures in _row_and_figures(catalog_of(SOLO[0], helped)):
        assert (figures.best, figures.mean) == (SCORES[0], (SCORES[0] + SCORES[-1]) / 2)


def test_games_of_another_length_count_only_as_played_and_won(catalog_of):
    usual = random_game("dodge-dice", 2, 1)
    bent = (
        random_game("dodge-dice", 2, 2, target="50"),
        random_game("dodge-dice", ["Ada", Player("Bo", head_start=10)], 3),
        with_early_end(random_game("dodge-dice", 2, 5, 31)),
    )
    wins = sum(0 in record.state_after().winners for record in (usual, *bent))
    score = usual.state_after().scores[0]
    for figures in _row_and_figures(catalog_of(usual, *bent)):
        assert (figures.games, figures.wins, figures.best, figures.mean) == (4, wins, score, score)
    for figures in _row_and_figures(catalog_of(*bent)):
        assert (figures.best, figures.mean) == (None, None)
