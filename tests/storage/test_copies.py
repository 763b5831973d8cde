"""The one rule for copies, wherever they meet and in whatever order."""

from dataclasses import replace
from itertools import count, permutations

import pytest

from dicetrip.jobs import finish
from dicetrip.match.catching_up import with_latecomer
from dicetrip.match.corrections import with_events, with_seat_given
from dicetrip.match.match import Match
from dicetrip.match.reading import read_bytes
from dicetrip.match.record import Aid, Player
from dicetrip.match.score_pad import ScorePad
from dicetrip.match.writing import write_bytes
from dicetrip.storage.copies import Relation, compare
from dicetrip.storage.deletion import Trash
from dicetrip.storage.games import SavedGames
from dicetrip.storage.importing import Imported
from tests.games import america_on_paper, dodge_on_paper, random_game
from tests.storage.folders import export_from, import_into, versions_in

ADA, BO, CY, DEE = (Player(name, person=name.lower()) for name in ("Ada", "Bo", "Cy", "Dee"))


def seated(record, game_id="a" * 32):
    return replace(record, players=(ADA, BO), id=game_id)


def after(events, game):
    return replace(game, events=game.events[:events], finished=None)


def corrected(record, *rounds):
    """Undoes the last round on a pad, and enters these."""
    pad = ScorePad(record, lambda: None)
    pad.undo()
    for event in dodge_on_paper(2, *rounds).events:
        pad.note(event)
    return pad.record


WHOLE = seated(random_game("rolling-america", 2, 1))
OTHER_ENDING = seated(random_game("rolling-america", 2, 2))
PAD = seated(dodge_on_paper(2, "0 red", "1 red", "0 red", "1 red", "0 red"))
ONCE = corrected(PAD, "1 red")
TWICE = corrected(ONCE, "1 red double")
BACK_AGAIN = corrected(TWICE, "0 red")
UNENDED = corrected(PAD)
ELSEWHERE = corrected(PAD, "0 red double")
UNNOTED = replace(ONCE, taken_back=())
GIVEN = with_seat_given(WHOLE, 1, CY)
GIVEN_BACK = with_seat_given(GIVEN, 1, BO)
GIVEN_ELSEWHERE = with_seat_given(WHOLE, 1, DEE)
XS = seated(america_on_paper(2, (5, 9)))
XS_CORRECTED = with_events(XS, america_on_paper(2, (9, 5)).events)
LATE = with_latecomer(after(9, WHOLE), CY)
LATE_AT_THE_END = with_latecomer(replace(WHOLE, drafting=(0,), finished=None), CY)
NO_ID = replace(WHOLE, id=None)
ODD_ID = [seated(game, "../陽 菜") for game in (WHOLE, OTHER_ENDING, after(9, OTHER_ENDING))]

# The copies, those that are listed, and how many of them count.
CASES = {
    "longer": ([after(3, WHOLE), after(9, WHOLE), WHOLE], [WHOLE], 1),
    "two endings": ([WHOLE, OTHER_ENDING, after(9, OTHER_ENDING)], [WHOLE, OTHER_ENDING], 2),
    "odd ids": (ODD_ID, ODD_ID[:2], 2),
    "no id": ([NO_ID, NO_ID, after(9, NO_ID)], [NO_ID, after(9, NO_ID)], 2),
    "a late-comer": ([after(4, WHOLE), after(9, WHOLE), LATE], [LATE], 1),
    "a late-comer to a finished game": ([WHOLE, LATE_AT_THE_END], [WHOLE, LATE_AT_THE_END], 2),
    "corrected twice": ([PAD, ONCE, TWICE], [TWICE], 1),
    "a step missing": ([after(3, PAD), PAD, TWICE], [TWICE], 1),
    "corrected back": ([PAD, TWICE, BACK_AGAIN], [BACK_AGAIN], 1),
    "the end undone": ([PAD, UNENDED], [UNENDED], 1),
    "ended anew": ([PAD, UNENDED, ONCE], [ONCE], 1),
    "Xs corrected": ([XS, XS_CORRECTED], [XS_CORRECTED], 1),
    "corrected on two computers": ([PAD, ONCE, ELSEWHERE], [ONCE, ELSEWHERE], 1),
    "corrected without a note": ([PAD, UNNOTED], [PAD, UNNOTED], 1),
    "a seat given": ([after(9, WHOLE), WHOLE, GIVEN], [GIVEN], 1),
    "a seat given back": ([WHOLE, GIVEN, GIVEN_BACK], [GIVEN_BACK], 1),
    "a seat given early": ([with_seat_given(after(9, WHOLE), 1, CY), WHOLE], [GIVEN], 1),
    "a seat given twice": ([WHOLE, GIVEN, GIVEN_ELSEWHERE], [GIVEN, GIVEN_ELSEWHERE], 1),
    "a seat given twice, once early": (
        [with_seat_given(after(9, WHOLE), 1, CY), WHOLE, GIVEN_ELSEWHERE],
        [GIVEN, GIVEN_ELSEWHERE],
        1,
    ),
    "a seat given in one ending": ([GIVEN, OTHER_ENDING], [GIVEN, OTHER_ENDING], 2),
    "a seat and a round": ([with_seat_given(PAD, 1, CY), ONCE], [with_seat_given(ONCE, 1, CY)], 1),
}


@pytest.fixture
def new_folder(tmp_path):
    numbers = count()
    return lambda: SavedGames(tmp_path / str(next(numbers)))


def by_import(games, record):
    games.data.mkdir(exist_ok=True)
    (path := games.data / "sent").write_bytes(write_bytes(record))
    return import_into(games, path)


def by_opening(games, record):
    assert games.save(games.open(read_bytes(write_bytes(record)).record)) is None


def by_syncing(games, record):
    name = games.path_of(record.id).name if record.id else "mailed.dicetrip"
    copies = len(games.names())
    games.store(record, name.replace(".", f" (conflicted copy {copies}).") if copies else name)


def gist(records):
    return sorted(repr((r.events, r.ahead, [p.person for p in r.players])) for r in records)


def listed(games):
    return gist(version.record for version in versions_in(games))


def counted(games):
    return gist(version.record for version in versions_in(games) if version.counted)


@pytest.mark.parametrize("case", CASES)
def test_neither_the_way_nor_the_order_in_which_copies_meet_matters(case, new_folder):
    copies, right, counting = CASES[case]
    results = []
    for meet in (by_import, by_opening, by_syncing):
        for order in permutations(copies):
            games = new_folder()
            for copy in order:
                meet(games, copy)
            assert listed(games) == gist(right), meet.__name__
            results.append(counted(games))
        assert {by_import(games, copy) for copy in copies} == {Imported(known=1)}
        (archive := games.data / "all.zip").write_bytes(export_from(games))
        restored = new_folder()
        assert import_into(restored, archive) == Imported(new=len(right))
        assert listed(restored) == gist(right)
        results.append(counted(restored))
    assert len(results[0]) == counting and results == results[:1] * len(results)


@pytest.mark.parametrize("meet", [by_import, by_opening])
@pytest.mark.parametrize(
    ("early", "later"), [(PAD, (ONCE, ELSEWHERE)), (after(0, WHOLE), (WHOLE, OTHER_ENDING))]
)
def test_a_seat_that_was_given_early_reaches_every_later_copy(early, later, meet, new_folder):
    for order in permutations([with_seat_given(early, 1, CY), *later]):
        games = new_folder()
        for record in order:
            meet(games, record)
        assert listed(games) == gist(with_seat_given(record, 1, CY) for record in later)


@pytest.mark.parametrize("meet", [by_import, by_opening])
def test_a_hint_in_a_common_beginning_marks_both_games(meet, new_folder):
    for order in permutations([after(0, WHOLE).aided(Aid.HINTED, 1), WHOLE, OTHER_ENDING]):
        games = new_folder()
        for record in order:
            meet(games, record)
        assert [v.record.aids_of(1) for v in versions_in(games)] == [{Aid.HINTED}] * 2


@pytest.mark.parametrize("choice", [0, 1])
@pytest.mark.parametrize("rivals", [(ONCE, ELSEWHERE), (PAD, UNNOTED), (GIVEN, GIVEN_ELSEWHERE)])
def test_a_choice_between_rivals_holds_wherever_they_meet_again(rivals, choice, new_folder):
    here, there = new_folder(), new_folder()
    for rival in rivals:
        by_import(here, rival)
    (name,) = (v.name for v in versions_in(here) if gist([v.record]) == gist([rivals[choice]]))
    here.choose_version(name)
    by_import(there, rivals[1 - choice])
    (archive := here.data / "all.zip").write_bytes(export_from(here))
    assert import_into(there, archive) == Imported(updated=1)
    assert {by_import(here, rival) for rival in rivals} == {Imported(known=1)}
    assert listed(here) == listed(there) == gist([rivals[choice]])


@pytest.mark.parametrize("rivals", [(PAD, UNNOTED), (GIVEN, GIVEN_ELSEWHERE)])
def test_rivals_may_be_kept_as_two_games(rivals, new_folder):
    games = new_folder()
    for rival in rivals:
        by_syncing(games, rival)
    games.choose_version(games.names()[0], keep_rivals=True)
    assert {by_import(games, rival) for rival in rivals} == {Imported(known=1)}
    assert listed(games) == counted(games) == gist(rivals)


def test_deleting_one_of_two_games_leaves_the_other_and_what_it_hides(new_folder):
    games = new_folder()
    for record in (WHOLE, OTHER_ENDING, after(9, WHOLE), after(0, WHOLE)):
        by_syncing(games, record)
    assert len(finish(Trash(games).delete([games.path_of(WHOLE.id).name]))) == 2
    assert listed(games) == gist([OTHER_ENDING])
    finish(Trash(games).delete([version.name for version in versions_in(games)]))
    assert games.names() == []
    finish(Trash(games).undo())
    finish(Trash(games).undo())
    assert listed(games) == gist([WHOLE, OTHER_ENDING])


def test_playing_on_in_a_conflict_copy_leaves_the_other_game_alone(new_folder):
    games = new_folder()
    for record in (WHOLE, after(9, OTHER_ENDING)):
        by_syncing(games, record)
    (name,) = games.unusual_names()
    opened = games.open(after(9, OTHER_ENDING), name)
    assert games.save(replace(OTHER_ENDING, id=opened.id)) is None
    assert listed(games) == gist([WHOLE, OTHER_ENDING]) and len(games.names()) == 2


def test_a_hidden_copy_hands_on_its_marks_and_ids(new_folder):
    games = new_folder()
    by_syncing(games, replace(WHOLE, players=(Player("Ada"), Player("Bo"))))
    by_syncing(games, after(9, WHOLE).aided(Aid.HINTED, 1))
    (version,) = versions_in(games)
    assert version.record == WHOLE.aided(Aid.HINTED, 1)


def test_a_stale_window_does_not_undo_a_correction(new_folder):
    games = new_folder()
    games.save(after(9, WHOLE))
    SavedGames(games.data).give_seat(games.names()[0], 1, CY)
    assert games.save(WHOLE) is None and listed(games) == gist([GIVEN])

    games = new_folder()
    games.save(PAD)
    SavedGames(games.data).save(UNENDED)
    assert games.save(PAD).theirs == UNENDED and listed(games) == gist([UNENDED])


def test_the_order_in_which_players_wrote_in_one_roll_makes_no_second_game():
    roll, *moves = WHOLE.events[:5]
    reordered = (roll, *sorted(moves, key=lambda move: move.player == moves[0].player))
    assert reordered != WHOLE.events[:5]
    assert compare(WHOLE, replace(after(0, WHOLE), events=reordered)) is Relation.LATER


@pytest.mark.parametrize(("bot", "relation"), [("easy", "LATER"), (None, "DIVERGED")])
def test_only_a_persons_draft_makes_a_second_game(bot, relation):
    game = replace(WHOLE, players=(ADA, Player("Bo", bot)))
    own = next(event for event in game.events[1:] if event.player == 1)
    match = Match(after(1, game))
    match.play(
        1, replace(own, states=own.states[:1], guarded=() if own.guarded else own.states[:1])
    )
    assert compare(game, match.record) is Relation[relation]


@pytest.mark.parametrize("strange", ["7", '"abc"', '[1, null, "xyz"]', "{}"])
def test_strange_notes_of_corrections_are_ignored(strange):
    keys = f'"taken_back": {strange}, "seat_changes": {strange}, "events"'.encode()
    assert read_bytes(write_bytes(WHOLE).replace(b'"events"', keys)).record == WHOLE
