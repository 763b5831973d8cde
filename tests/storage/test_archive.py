import io
import struct
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.writing import write_bytes
from dicetrip.storage.archive import MOST_GAMES, BadArchive
from dicetrip.storage.games import SavedGames
from dicetrip.storage.importing import Imported, import_file
from tests.games import dodge_on_paper, random_game
from tests.storage.folders import archive_of, export_from, import_into, user_at, zipped

WHOLE = random_game("dodge-dice", 2, 1)
BEGUN = replace(WHOLE, events=WHOLE.events[:6], finished=None)
OTHER = random_game("rolling-america", ["陽菜"], 2)
GOOD = write_bytes(OTHER)
MIB = 1024 * 1024


@pytest.fixture
def games(home):
    return SavedGames(home)


@pytest.fixture
def take(games, tmp_path):
    def take(data):
        (path := tmp_path / "history.zip").write_bytes(data)
        return import_into(games, path)

    return take


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_history_moves_whole_and_importing_twice_makes_no_duplicates(games, take, tmp_path):
    there = SavedGames(tmp_path / "there")
    there.store(WHOLE)
    there.store(OTHER)
    assert take(export_from(there)) == Imported(new=2)
    once = contents(games.data)
    assert take(export_from(there)) == Imported(known=2)
    assert contents(games.data) == once
    for record in (WHOLE, OTHER):
        assert read_file(games.path_of(record.id)).record.events == record.events


def test_an_archive_of_version_1_still_opens(games):
    path = Path(__file__).parents[1] / "data" / "history-v1.zip"
    assert import_into(games, path) == Imported(new=4)


def test_the_longer_game_wins_and_diverging_ones_are_both_kept(games, take):
    games.store(BEGUN)
    assert take(archive_of(WHOLE)) == Imported(updated=1)
    assert take(archive_of(BEGUN)) == Imported(known=1)
    assert read_file(games.path_of(WHOLE.id)).record == WHOLE
    rival = archive_of(replace(random_game("dodge-dice", 2, 3), id=WHOLE.id))
    assert (take(rival), take(rival)) == (Imported(new=1), Imported(known=1))


def test_ids_that_repeat_or_are_missing_inside_one_archive(games, take):
    rival = replace(random_game("dodge-dice", 2, 3), id=WHOLE.id)
    data = archive_of(BEGUN, WHOLE, BEGUN, rival, rival, replace(OTHER, id=None))
    assert (take(data), take(data)) == (Imported(new=3, known=3), Imported(known=6))
    lengths = sorted(len(read_file(path).record.events) for path in games.folder.iterdir())
    assert lengths == sorted(len(record.events) for record in (WHOLE, rival, OTHER))


def test_a_game_that_was_added_by_hand_is_not_doubled(games, take):
    games.folder.mkdir(parents=True)
    (games.folder / "from Ada.dicetrip").write_bytes(GOOD)
    assert take(export_from(games)) == Imported(known=1)


def beside_a_good_game(name, data, **how):
    return zipped({"games/good.dicetrip": GOOD, name: data}, **how)


def flipped():
    data = bytearray(beside_a_good_game("games/b.dicetrip", write_bytes(WHOLE)))
    data[data.index(b"games/b.dicetrip") + 90] ^= 0xFF
    return bytes(data)


def understated():
    data = beside_a_good_game("games/b.dicetrip", b" " * 5 * MIB)
    return data.replace(struct.pack("<I", 5 * MIB), struct.pack("<I", 100))


def illegal():
    return write_bytes(replace(WHOLE, events=WHOLE.events[1:]))


BAD = {
    "empty": (lambda: b"", "It is empty"),
    "a bad single game": (illegal, "Event 0"),
    "another zip": (lambda: zipped({}, format="other"), "not a Dicetrip history"),
    "cut short": (lambda: archive_of(OTHER)[:-40], "damaged"),
    "a flipped byte": (flipped, "damaged"),
    "newer": (lambda: zipped({}, version=2), "newer version"),
    "no version": (lambda: zipped({}, version=True), "no valid version"),
    "a game missing": (lambda: zipped({"games/a.dicetrip": GOOD}, games=2), "as many games"),
    "a bad record": (lambda: beside_a_good_game("games/b.dicetrip", illegal()), "b.dice.*Event 0"),
    "a newer record": (
        lambda: beside_a_good_game("games/b.dicetrip", GOOD.replace(b'sion": 1', b'sion": 99')),
        "newer version",
    ),
    "climbing": (lambda: beside_a_good_game("games/../../b.dicetrip", GOOD), "no history has"),
    "absolute": (lambda: beside_a_good_game("/b.dicetrip", GOOD), "no history has"),
    "backslashes": (lambda: beside_a_good_game("games/a\\..\\b.dicetrip", GOOD), "no history has"),
    "a huge game": (lambda: beside_a_good_game("games/b.dicetrip", b" " * 5 * MIB), "4 MiB"),
    "a false size": (understated, "damaged"),
    "a bomb": (
        lambda: zipped({f"games/{n}.dicetrip": GOOD + b" " * 3 * MIB for n in range(22)}),
        "far more than real games",
    ),
    "endless contents": (lambda: b"PK\1\2" * MOST_GAMES * 3, "more than 100,000"),
    "another packing": (lambda: zipped({"games/a.dicetrip": GOOD}, ZIP_BZIP2), "packed in a way"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_archive_is_refused_with_its_cause_and_nothing_changes(games, take, kind):
    make, cause = BAD[kind]
    games.save(BEGUN)
    before = contents(games.data)
    with pytest.raises((BadArchive, BadRecord), match=cause):
        take(make())
    assert contents(games.data) == before


def test_no_damaged_byte_gets_past_or_raises_anything_else(games, take):
    begun = replace(WHOLE, events=(), finished=None)
    data = archive_of(begun)
    games.store(begun)
    for place in range(len(data)):
        try:
            counts = take(data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :])
        except (BadArchive, BadRecord):
            continue
        assert counts == Imported(known=1)


def test_a_missing_archive_is_named_as_such(games, tmp_path):
    with pytest.raises(BadRecord, match="can't be read"):
        import_into(games, tmp_path / "gone.zip")


def test_a_cancelled_import_changes_nothing(games, tmp_path):
    games.save(BEGUN)
    before = contents(games.data)
    (path := tmp_path / "history.zip").write_bytes(archive_of(WHOLE, OTHER))
    job = import_file(user_at(games.data), path)
    assert [next(job), next(job)] == [(1, 2), (2, 2)]
    job.close()
    assert contents(games.data) == before


@pytest.mark.parametrize(("name", "count"), [("folder", 1), ("mac", 1), ("backslash", 2)])
def test_a_history_that_was_zipped_again_imports(games, name, count):
    path = Path(__file__).parents[1] / "data" / "rezipped" / f"{name}.zip"
    assert import_into(games, path) == Imported(new=count)


@pytest.mark.parametrize("folder", ["./", "Downloads/My games/", "陽菜\\all\\", ".backup/"])
def test_enclosing_folders_and_litter_are_passed_over(take, folder):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as again, ZipFile(io.BytesIO(archive_of(WHOLE, OTHER))) as first:
        for name in first.namelist():
            again.writestr(folder + name, first.read(name))
            again.writestr(f"__MACOSX/{folder}{name}", b"litter")
        files = ("Thumbs.db", "games/Desktop.ini", "games/._0.dicetrip", ".directory")
        for name in (*files, ".Trashes/501/old", "games/@eaDir/1.dicetrip/index"):
            again.writestr(folder + name, b"litter")
    assert take(packed.getvalue()) == Imported(new=2)


def test_one_game_imports_whatever_its_name(take):
    assert (take(GOOD), take(GOOD)) == (Imported(new=1), Imported(known=1))


def test_a_game_on_paper_travels_in_a_history_and_extends_its_saved_start(games, take):
    whole = dodge_on_paper(2, "0 blue", "1 red triple")
    games.save(replace(whole, events=whole.events[:1], finished=None))
    take(zipped({"games/a.dicetrip": write_bytes(whole)}))
    (name,) = games.names()
    assert read_file(games.folder / name).record == whole
