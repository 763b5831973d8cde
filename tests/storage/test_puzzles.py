import json
from datetime import date, timedelta

import pytest

from dicetrip.match.fork import Fork
from dicetrip.storage.files import take_set_aside
from dicetrip.storage.puzzles import MOST_PUZZLES, PuzzleBook
from tests.games import random_game

DAY = date(2026, 3, 1)


def puzzle(game_id="rolling-america", seat=0):
    return Fork(random_game(game_id, 2, 3, 30), seat, 1).as_puzzle()


def day(number):
    return DAY + timedelta(number)


@pytest.mark.parametrize("game_id", ["rolling-america", "dodge-dice"])
def test_a_miss_returns_after_one_three_and_seven_days(tmp_path, game_id):
    book, missed = PuzzleBook(tmp_path), puzzle(game_id)
    book.note(missed, DAY, solved=True)
    assert not book.path.exists()
    book.note(missed, DAY, solved=False)
    book.note(missed, DAY, solved=True)
    returns = []
    for number in range(40):
        for due in PuzzleBook(tmp_path).due(day(number)):
            assert due == missed
            returns.append(number)
            book.note(due, day(number), solved=True)
    assert returns == [1, 4, 11]


def test_another_miss_starts_again_and_makes_no_copy(tmp_path):
    book, missed = PuzzleBook(tmp_path), puzzle()
    for number, solved in ((0, False), (1, True), (4, False), (4, False)):
        book.note(missed, day(number), solved=solved)
    assert (book.due(day(4)), book.due(day(5))) == ([], [missed])


def test_a_day_set_by_a_wrong_clock_does_not_hide_it(tmp_path):
    book, missed = PuzzleBook(tmp_path), puzzle()
    book.note(missed, day(4000), solved=False)
    assert book.due(DAY) == [missed]


def test_the_oldest_make_room(tmp_path):
    book, last = PuzzleBook(tmp_path), puzzle()
    book.note(puzzle(), DAY, solved=False)
    (entry,) = json.loads(book.path.read_text())["puzzles"]
    full = [entry | {"id": str(number)} for number in range(MOST_PUZZLES)]
    book.path.write_text(json.dumps({"version": 1, "puzzles": full}))
    book.note(last, DAY, solved=False)
    kept = json.loads(book.path.read_text())["puzzles"]
    assert (len(kept), kept[0]["id"], book.due(day(1))[-1]) == (MOST_PUZZLES, "1", last)


@pytest.mark.parametrize(
    "damage",
    [{"due": 3}, {"seat": 5}, {"at": 0}, {"at": 3}, {"at": 99}, {"solved": -1}, {"record": "{"}],
)
def test_a_damaged_puzzle_is_set_aside_and_the_others_stay(tmp_path, damage):
    book, whole = PuzzleBook(tmp_path), puzzle(seat=1)
    for missed in (puzzle(), whole):
        book.note(missed, DAY, solved=False)
    fields = json.loads(book.path.read_text())
    fields["puzzles"][0] |= damage
    book.path.write_text(json.dumps(fields))
    assert book.due(day(1)) == [whole] == PuzzleBook(tmp_path).due(day(1))
    assert json.loads(take_set_aside(tmp_path)[0].read_text()) == fields


def test_a_newer_file_is_left_alone(tmp_path):
    book, text = PuzzleBook(tmp_path), '{"version": 2, "puzzles": 7}'
    book.path.write_text(text)
    with pytest.raises(OSError, match="newer Dicetrip"):
        book.note(puzzle(), DAY, solved=False)
    assert (book.due(day(1)), book.path.read_text()) == ([], text)
