import json
from dataclasses import replace

import pytest

from dicetrip.match.record import Aid, Outfit, Player
from dicetrip.storage.archive import BadArchive, pack
from dicetrip.storage.deals import past_of
from dicetrip.storage.deletion import Bin
from dicetrip.storage.games import SavedGames
from dicetrip.storage.importing import import_file
from dicetrip.storage.jobs import finish
from dicetrip.storage.people import People
from tests.games import NAMES, new_game, random_game

PINK_CAT = Outfit("pink", "cat")


@pytest.fixture
def people(tmp_path):
    return People(tmp_path)


def sit(people, *names):
    return people.seated([Player(name) if isinstance(name, str) else name for name in names])


def rename(people, old, new):
    people.edit(person := people.called(old), new, person.outfit)


def names(people, *players):
    """Of players of different games."""
    return [people.dress([player])[0].name for player in players]


def test_everyone_looks_different_and_keeps_their_look_in_any_seat(people, tmp_path):
    table = sit(people, *NAMES[:6], Player("Robin", "easy"), Player("Dot", "expert"))
    assert len({player.outfit.color for player in table}) == 8
    assert len({player.outfit.token for player in table[:6]}) == 6
    assert sit(People(tmp_path), *(Player(*p[:2]) for p in table[::-1])) == table[::-1]


def test_trying_on_notes_nobody_and_shows_what_they_will_wear(people):
    sit(people, "Ada")
    typed = [Player("Bo"), Player("ada")]
    tried = people.seated(typed, persist=False)
    assert len(people.all) == 1 and [player.name for player in tried] == ["Bo", "ada"]
    assert [p.outfit for p in tried] == [p.outfit for p in people.seated(typed)]


def test_a_name_that_was_given_up_keeps_its_old_games_and_is_free_for_someone_new(people):
    (first,) = sit(people, "Player 2")
    rename(people, "Player 2", "Bo")
    (second,) = sit(people, "Player 2")
    rename(people, "Player 2", "Cy")
    assert names(people, Player("player  2"), first, second) == ["Bo", "Bo", "Cy"]


def test_another_computers_players_go_by_todays_names_and_then_follow_changes(people):
    sit(people, "Player 1", "Bo")
    rename(people, "Player 1", "Ada")
    people.meet(theirs := [Player("Player 1", person="a1"), Player("bo", person="b2")])
    rename(people, "Bo", "Bob")
    assert names(people, *theirs) == ["Player 1", "Bob"]


def test_renaming_back_gives_back_a_strangers_games(people):
    sit(people, "Ada")
    rename(people, "Ada", "Bo")
    rename(people, "Bo", "Ada")
    assert people.person_of(Player("Bo")) is None


def test_undoing_a_merge_also_parts_the_games_played_meanwhile(people, tmp_path):
    before = sit(people, "Ada", "Adda")
    people.merge(people.called("Adda"), people.called("Ada"))
    meanwhile = [sit(people, name)[0] for name in ("Ada", "Adda")]
    assert names(people, *before, *meanwhile) == ["Ada"] * 4
    assert [player.name for player in people.dress(before)] == ["Ada", "Adda"]

    people = People(tmp_path)
    people.separate(*people.merged_into(people.called("Ada")))
    assert names(people, *before, *meanwhile) == ["Ada", "Adda"] * 2


def test_two_people_never_come_to_share_a_name(people):
    sit(people, "Ada", "Adda")
    people.merge(people.called("Ada"), people.called("Adda"))
    rename(people, "Adda", "Ada")
    people.separate(*people.merged_into(people.called("Ada")))
    assert sorted(person.name for person in people.everyone) == ["Ada", "Ada 2"]


def test_a_guest_who_takes_a_known_name_is_that_person(people):
    ada, typo = sit(people, "Ada", "Adda")
    assert people.tailor(typo, "Ada", typo.outfit) == ada
    assert names(people, people.tailor(typo, "Addy", PINK_CAT), typo) == ["Addy", "Addy"]


@pytest.mark.parametrize(
    "listed",
    [3, [3], [{"id": "a"}], [{"id": "../", "name": "A"}], [{"id": "a", "name": "A"}] * 2],
)
def test_a_damaged_file_is_set_aside(tmp_path, listed):
    (tmp_path / "people.json").write_text(text := json.dumps({"version": 1, "people": listed}))
    people = People(tmp_path)
    assert not people.all and people.set_aside.read_text() == text


def test_merges_in_a_circle_or_into_nobody_end_somewhere(tmp_path):
    listed = [{"id": one, "name": one, "into": other} for one, other in ("ab", "ba", "cz")]
    (tmp_path / "people.json").write_text(json.dumps({"version": 1, "people": listed}))
    people = People(tmp_path)
    assert people.called("a") == people.called("b") != people.called("c")


def test_a_newer_file_is_left_alone(tmp_path):
    (path := tmp_path / "people.json").write_text('{"version": 2}')
    assert sit(People(tmp_path), "Ada")[0].outfit == ("teal", "fox")
    assert path.read_text() == '{"version": 2}'


def exported(folder, people, *records):
    games = SavedGames(folder)
    for record in records:
        games.save(record)
    (path := folder / "history.zip").write_bytes(finish(pack(games, games.names(), people.all)))
    return path


def test_people_travel_with_their_names_looks_and_merges(people, tmp_path):
    old = random_game("dodge-dice", ["Player 1", "Adda", "Bo"], 1)
    people.meet(old.players, [Player("Ada")])
    people.edit(people.called("Player 1"), "Zoe", PINK_CAT)
    people.merge(people.called("Adda"), people.called("Ada"))
    archive = exported(tmp_path, people, old)

    fresh, synced, own = (People(tmp_path / name) for name in "abc")
    synced.meet(old.players)
    own.meet([Player("Zoe")])
    own.edit(own.called("Zoe"), "Zoe", Outfit("red", "owl"))
    for other in (fresh, synced, own):
        finish(import_file(SavedGames(tmp_path / "games there"), archive, other))
        once = other.all
        finish(import_file(SavedGames(tmp_path / "games there"), archive, other))
        assert other.all == once and len(other.everyone) == 3
        assert other.dressed(old).names == ("Zoe", "Ada", "Bo")
    assert [p.called("Zoe").outfit.token for p in (fresh, synced, own)] == ["cat", "cat", "owl"]
    fresh.separate(*fresh.merged_into(fresh.called("Ada")))
    finish(import_file(SavedGames(tmp_path / "games there"), archive, fresh))
    assert fresh.dressed(old).names[1] == "Adda"


def test_two_families_first_players_stay_two_people(people, tmp_path):
    ours = People(tmp_path / "ours")
    for book, name in ((people, "Zoe"), (ours, "Ada")):
        record = replace(random_game("rolling-america", 1, 1), players=sit(book, "Player 1"))
        rename(book, "Player 1", name)
        if book is people:
            theirs, archive = record, exported(tmp_path, people, record)
    finish(import_file(SavedGames(tmp_path / "ours"), archive, ours))
    assert names(ours, *theirs.players, *record.players) == ["Zoe", "Ada"]


def test_a_history_with_damaged_people_is_refused_whole(people, tmp_path):
    sit(people, "Ada")
    games = SavedGames(tmp_path)
    games.save(random_game("dodge-dice", 2, 1))
    (path := tmp_path / "h.zip").write_bytes(finish(pack(games, games.names(), people.all * 2)))
    with pytest.raises(BadArchive, match="list of people"):
        finish(import_file(other := SavedGames(tmp_path / "other"), path, People()))
    assert not other.names()


def test_a_deal_is_known_only_to_those_who_played_it_even_once_it_is_erased(people, tmp_path):
    games = SavedGames(tmp_path)
    games.save(random_game("dodge-dice", ["Ada", Player("Cy", "easy")], 42))
    sit(people, "Ada")
    rename(people, "Ada", "Zoe")
    new = new_game("dodge-dice", sit(people, "Ada", "Zoe", "Cy"), 42)

    def knowing():
        marked = past_of(games, "dodge-dice", 42).marked(new, people)
        assert marked.replayed
        return [Aid.REPLAYED in marked.aids_of(seat) for seat in range(3)]

    assert knowing() == [False, True, False]
    finish(Bin(games).delete(games.names()))
    assert knowing() == [False, True, False]
    (deletion,) = (tmp_path / "deleted").iterdir()
    ages = {"version": 1, "looked": 0, "ages": {deletion.name: 10**9}}
    (tmp_path / "deletions.json").write_text(json.dumps(ages))
    finish(Bin(games).erase_old())
    assert not deletion.exists() and knowing() == [False, True, False]
    # The first release noted only the number.
    (tmp_path / "deals.json").write_text('{"version": 1, "dodge-dice": [42]}')
    assert knowing() == [True] * 3
