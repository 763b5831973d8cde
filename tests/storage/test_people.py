import json
from dataclasses import replace
from itertools import pairwise, permutations
from pathlib import Path
from zipfile import ZipFile

import pytest

from dicetrip.jobs import finish
from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid, Outfit, Player
from dicetrip.match.writing import write_text
from dicetrip.rules import GAMES
from dicetrip.storage.archive import BadArchive
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.deals import past_of
from dicetrip.storage.deletion import Trash
from dicetrip.storage.exporting import export_games
from dicetrip.storage.files import take_set_aside
from dicetrip.storage.games import SavedGames
from dicetrip.storage.importing import import_file
from dicetrip.storage.last_setup import identify_names, known_people, last_players
from dicetrip.storage.people import People
from dicetrip.storage.person import read_people
from dicetrip.storage.settings import Settings
from tests.games import NAMES, new_game, random_game
from tests.storage.folders import archive_of, import_into, user_at


@pytest.fixture
def people(tmp_path):
    return People(tmp_path)


def sit(people, *names):
    return people.resolve_players(
        [Player(name) if isinstance(name, str) else name for name in names]
    )


def rename(people, old, new):
    people.rename(people.find(old), new)


def names(people, *players):
    """Of players of different games."""
    return [people.current([player])[0].name for player in players]


def test_everyone_looks_different_and_keeps_their_look_in_any_seat(people, tmp_path):
    table = sit(people, *NAMES[:6], Player("Robin", "easy"), Player("Dot", "expert"))
    assert len({player.outfit.color for player in table}) == 8
    assert len({player.outfit.token for player in table[:6]}) == 6
    assert sit(People(tmp_path), *(Player(*p[:2]) for p in table[::-1])) == table[::-1]


def test_trying_on_notes_nobody_and_shows_what_they_will_wear(people):
    sit(people, "Ada")
    typed = [Player("Bo"), Player("ada")]
    tried = people.resolve_players(typed, persist=False)
    assert len(people.all) == 1 and [player.name for player in tried] == ["Bo", "ada"]
    assert [p.outfit for p in tried] == [p.outfit for p in people.resolve_players(typed)]


def test_a_name_that_was_given_up_keeps_its_old_games_and_is_free_for_someone_new(people):
    (first,) = sit(people, "Player 2")
    rename(people, "Player 2", "Bo")
    (second,) = sit(people, "Player 2")
    rename(people, "Player 2", "Cy")
    assert names(people, Player("player  2"), first, second) == ["Bo", "Bo", "Cy"]


def test_another_computers_players_are_other_people_whatever_their_names(people):
    sit(people, "Player 1", "Bo")
    people.note_players(theirs := [Player("Player 1", person="a1"), Player("bo", person="b2")])
    assert [people.labeled(player).name for player in theirs] == ["Player 1 (2)", "bo (2)"]
    assert [player.name for player in sit(people, "Bo (2)", "Bo")] == ["bo (2)", "Bo"]
    rename(people, "Player 1", "Ada")
    rename(people, "Bo", "Bob")
    assert names(people, *theirs) == ["Player 1", "bo"]
    assert sit(people, "Player 1")[0].person != "a1"


def test_a_record_without_ids_stays_with_whoever_it_was_matched_to(people):
    people.note_players([Player("Chlo\u00e9", person="a1")], [old := Player("CHLOE\u0301")])
    rename(people, "Chlo\u00e9", "Zoe")
    sit(people, "Chlo\u00e9")
    assert names(people, old) == ["Zoe"]


@pytest.mark.parametrize("name", ["Player 1", "Jugador 2", "spieler 12"])
def test_a_merge_is_proposed_once_and_never_for_a_placeholder(people, tmp_path, name):
    (sam, _) = sit(people, "Sam", name)
    people.note_players([Player(name, person="a1"), Player("SAM", person="b2")])
    pair = people.merge_to_propose()
    assert [person.id for person in pair] == ["b2", sam.person]
    people.mark_proposed(*pair)
    assert People(tmp_path).merge_to_propose() is None


def test_undoing_a_merge_also_parts_the_games_played_meanwhile(people, tmp_path):
    before = sit(people, "Ada", "Adda")
    people.merge(people.find("Adda"), people.find("Ada"))
    meanwhile = [sit(people, name)[0] for name in ("Ada", "Adda")]
    assert names(people, *before, *meanwhile) == ["Ada"] * 4
    assert [player.name for player in people.current(before)] == ["Ada", "Adda"]

    people = People(tmp_path)
    people.undo_merge(*people.merged_into(people.find("Ada")))
    assert names(people, *before, *meanwhile) == ["Ada", "Adda"] * 2


def computers(*clocks):
    """Each knows Ada, Bo and Cy, and its clock stands still."""
    found = [People(clock=lambda now=now: now) for now in clocks]
    sit(found[0], "Ada", "Bo", "Cy")
    for other in found[1:]:
        send(found[0], other)
    return found


def send(source, target):
    target.take_in(read_people(json.loads(json.dumps([p.fields() for p in source.to_export()]))))


def groups(people):
    return {p.name: sorted(o.name for o in people.merged_into(p)) for p in people.everyone}


def test_a_change_that_knew_of_another_is_later_whatever_the_clocks_say():
    fast, slow = computers(4e9, 1e9)
    fast.merge(fast.find("Bo"), fast.find("Ada"))
    fast.delete([fast.find("Cy")])
    rename(fast, "Ada", "Adele")
    send(fast, slow)
    assert groups(slow) == {"Adele": ["Bo"]}
    slow.undo_merge(*slow.merged_into(slow.find("Adele")))
    slow.restore(slow.deleted)
    rename(slow, "Adele", "Addy")
    send(fast, slow)
    send(slow, fast)
    assert groups(fast) == groups(slow) == {"Addy": [], "Bo": [], "Cy": []}


def test_changes_made_apart_end_alike_in_any_order_even_merges_in_a_circle():
    sources = computers(1e9, 1e9, 1e9)
    for source, (one, other) in zip(sources, pairwise(["Ada", "Bo", "Cy", "Ada"]), strict=True):
        source.set_outfit(source.find("Ada"), Outfit(one.lower(), "cat"))
        source.merge(source.find(one), source.find(other))
    ends = []
    for order in permutations(sources):
        target = People()
        for source in order:
            send(source, target)
        ends.append(sorted(target.all))
    assert all(end == ends[0] for end in ends) and len(target.everyone) == 1
    for person in target.merged_into(target.everyone[0]):
        target.undo_merge(person)
    assert groups(target) == {"Ada": [], "Bo": [], "Cy": []}


def test_an_earlier_releases_links_become_merges_and_its_file_stays_until_a_change(tmp_path):
    listed = [{"id": "a1", "name": "Sam", "names": ["sam"], "also": ["b2"]}]
    (path := tmp_path / "people.json").write_text(
        old := json.dumps({"version": 1, "people": listed})
    )
    friend = Player("Samira", person="b2")
    people = People(tmp_path)
    assert names(people, friend) == ["Sam"] and path.read_text() == old
    people.note_history([friend])
    people = People(tmp_path)
    assert groups(people) == {"Sam": ["Samira"]}
    people.undo_merge(people.with_id("b2"))
    people.take_in(read_people(listed))
    assert names(People(tmp_path), friend, Player("Sam")) == ["Samira", "Sam"]


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_kill_while_remembered_names_get_their_ids_loses_nobody(tmp_path, monkeypatch, writes):
    old = {"version": 1, "people": ["Bo", "Ada"], "players": [["Ada", None], ["Dot", "easy"]]}
    (tmp_path / "settings.json").write_text(json.dumps(old))
    left, really = iter(range(writes)), Path.replace
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(Path, "replace", lambda part, path: (next(left), really(part, path)))
        identify_names(Settings(tmp_path), People(tmp_path))
    identify_names(settings := Settings(tmp_path), people := People(tmp_path))
    rename(people, "Ada", "Zoe")
    sit(people, "Ada")
    assert [player.name for player in known_people(settings, people)] == ["Bo", "Zoe"]
    assert [p.name for p in last_players(settings, people, GAMES["dodge-dice"])] == ["Zoe", "Dot"]
    assert len(people.all) == 3


@pytest.mark.parametrize(
    "listed",
    [3, [3], [{"id": "a"}], [{"id": "../", "name": "A"}], [{"id": "a", "name": "A"}] * 2],
)
def test_a_damaged_file_is_set_aside(tmp_path, listed):
    (tmp_path / "people.json").write_text(text := json.dumps({"version": 1, "people": listed}))
    people = People(tmp_path)
    assert not people.all and take_set_aside(tmp_path)[0].read_text() == text


def test_merges_in_a_circle_or_into_nobody_end_somewhere(tmp_path):
    listed = [{"id": one, "name": one, "into": other} for one, other in ("ab", "ba", "cz")]
    (tmp_path / "people.json").write_text(json.dumps({"version": 1, "people": listed}))
    people = People(tmp_path)
    assert people.find("a") == people.find("b") != people.find("c")


def test_a_newer_file_is_left_alone(tmp_path):
    (path := tmp_path / "people.json").write_text('{"version": 3}')
    assert sit(People(tmp_path), "Ada")[0].outfit == ("teal", "fox")
    assert path.read_text() == '{"version": 3}'


def exported(folder, people, *records):
    games = SavedGames(folder)
    for record in records:
        games.save(record)
    (path := folder / "history.zip").write_bytes(
        finish(export_games(user_at(folder)._replace(people=people))).data
    )
    return path


def test_two_families_first_players_stay_two_people(people, tmp_path):
    ours = People(tmp_path / "ours")
    for book, name in ((people, "Zoe"), (ours, "Ada")):
        record = replace(random_game("rolling-america", 1, 1), players=sit(book, "Player 1"))
        rename(book, "Player 1", name)
        if book is people:
            theirs, archive = record, exported(tmp_path, people, record)
    finish(import_file(user_at(tmp_path / "ours")._replace(people=ours), archive))
    assert names(ours, *theirs.players, *record.players) == ["Zoe", "Ada"]


def test_a_history_with_damaged_people_is_refused_whole(people, tmp_path):
    sit(people, "Ada")
    twice = [person.fields() for person in people.all * 2]
    (path := tmp_path / "h.zip").write_bytes(
        archive_of(random_game("dodge-dice", 2, 1), people=twice)
    )
    with pytest.raises(BadArchive, match="list of people"):
        import_into(other := SavedGames(tmp_path / "other"), path)
    assert not other.names()


def test_a_deal_is_known_only_to_those_who_played_it_even_once_it_is_erased(people, tmp_path):
    games = SavedGames(tmp_path)
    games.save(random_game("dodge-dice", ["Ada", Player("Cy", "easy")], 42))
    sit(people, "Ada")
    rename(people, "Ada", "Zoe")
    new = new_game("dodge-dice", sit(people, "Ada", "Zoe", "Cy"), 42)

    def knowing():
        marked = past_of(Catalog(games), "dodge-dice", 42).marked(new, people)
        assert marked.replayed
        return [Aid.REPLAYED in marked.aids_of(seat) for seat in range(3)]

    assert knowing() == [False, True, False]
    finish(Trash(games).delete(games.names()))
    assert knowing() == [False, True, False]
    (deletion,) = (tmp_path / "deleted").iterdir()
    ages = {"version": 1, "looked": 0, "ages": {deletion.name: 10**9}}
    (tmp_path / "deletions.json").write_text(json.dumps(ages))
    finish(Trash(games).erase_old())
    assert not deletion.exists() and knowing() == [False, True, False]
    # The first release noted only the number.
    (tmp_path / "deals.json").write_text('{"version": 1, "dodge-dice": [42]}')
    assert knowing() == [True] * 3


def test_a_deleted_persons_seats_keep_a_name_that_is_free_for_someone_new(people):
    (old,) = sit(people, "Sam")
    people.delete([people.find("Sam")])
    (new,) = sit(people, "Sam")
    assert [people.labeled(player).name for player in (old, new)] == ["Sam (2)", "Sam"]
    assert [people.is_deleted(people.who(player)) for player in (old, new)] == [True, False]


def test_an_old_archives_games_without_ids_go_to_its_own_people(tmp_path):
    ours, theirs = (random_game("rolling-america", ["Player 1"], seed) for seed in (1, 2))
    here = user_at(tmp_path / "here")
    here.games.save(ours)
    ada = {"id": "a1", "name": "Ada", "names": ["player 1", "ada"], "edited": True}
    manifest = {"format": "dicetrip-history", "version": 1, "games": 1, "people": [ada]}
    with ZipFile(path := tmp_path / "old.zip", "w") as archive:
        archive.writestr("history.json", json.dumps(manifest))
        archive.writestr("games/000001.dicetrip", write_text(theirs))
    finish(import_file(here, path))
    saved = (read_file(here.games.path_of(game.id)).record for game in (ours, theirs))
    assert [here.people.with_current_names(game).names for game in saved] == [
        ("Player 1",),
        ("Ada",),
    ]


def imported(folder, *archives):
    user = user_at(folder)
    folder.mkdir()
    for archive in archives:
        (path := folder / "sent.zip").write_bytes(archive)
        finish(import_file(user, path))
    return user.people


def game_of(*players):
    return archive_of(*(random_game("rolling-america", [player], 1, 1) for player in players))


SAM, OTHER_SAM = Player("Sam", person="a1"), Player("Sam", person="b2")


@pytest.mark.parametrize(("namesakes", "count"), [([SAM], 1), ([SAM, OTHER_SAM], 3)])
def test_a_name_without_an_id_goes_to_its_only_bearer_in_any_order(tmp_path, namesakes, count):
    for number, order in enumerate(permutations(map(game_of, [Player("SAM"), *namesakes]))):
        people = imported(tmp_path / str(number), *order)
        assert len(people.everyone) == count
        assert (people.who(Player("SAM")) == people.who(SAM)) == (count == 1)


def test_someone_who_has_played_here_since_is_not_given_to_a_namesake(tmp_path):
    people = imported(tmp_path / "here", game_of(Player("Sam")))
    (ours,) = sit(people, "Sam")
    people.note_players([SAM])
    assert people.who(Player("Sam")) == people.who(ours) != people.who(SAM)
    assert people.merge_to_propose()


def test_a_match_by_name_outlasts_a_rename_and_can_be_undone(tmp_path):
    people = imported(tmp_path / "here", game_of(Player("Sam")), game_of(SAM))
    rename(people, "Sam", "Samira")
    assert names(people, Player("Sam"), SAM) == ["Samira", "Samira"]
    people.undo_merge(*people.merged_into(people.find("Samira")))
    assert names(People(tmp_path / "here"), Player("Sam"), SAM) == ["Sam", "Samira"]
